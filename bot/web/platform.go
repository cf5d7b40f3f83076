package web

import (
	"referee/bot/web/internal/markup"
	"referee/bot/web/internal/roster"
	"referee/commands"
)

// Platform says what the classroom can show. Make its service with this.
func Platform() commands.Platform {
	return commands.Platform{
		Name: roster.Platform, Title: "Referee", Markup: markup.Chat, ServerIsClass: true,
		Has: commands.Abilities{Buttons: true, PrivateReplies: true, Forms: true, Edits: true, Taps: true, Pages: true},
		Limits: commands.Limits{
			Text: 20_000, Alt: 20_000, Download: 8 << 20,
			Rows: 60, RowButtons: 30, ListItems: 500, ControlID: 4000,
			Label: 300, Prompt: 300, ItemText: 300, FormText: 300,
		},
	}
}

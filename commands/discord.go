package commands

import (
	"fmt"
	"time"

	"referee/commands/internal/chat"
	"referee/rules/say"
)

// discord is the platform of a service whose [Config] names none.
var discord = chat.Platform{
	Title: "Discord", ManagerRight: say.T("Manage Server|#the name of a permission on Discord"),
	Markup: say.Markup{
		User:  func(id string) string { return "<@" + id + ">" },
		Place: func(id string) string { return "<#" + id + ">" },
		Role:  func(id string) string { return "<@&" + id + ">" },
		Time:  func(at time.Time) string { return fmt.Sprintf("<t:%d:R>", at.Unix()) },
		Small: func(line string) string { return "-# " + line },
	},
	Has: chat.Abilities{Buttons: true, PrivateReplies: true, Forms: true, Threads: true, Edits: true},
	Limits: chat.Limits{
		Text: MaxText, Alt: MaxAlt, Download: 8 << 20,
		Rows: 5, RowButtons: 5, ListItems: 25, ControlID: 100,
		Label: 80, Prompt: 150, ItemText: 100, FormText: 45, ThreadName: 100,
	},
}

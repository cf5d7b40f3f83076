// Package admin is users' and servers' settings, and a user's right to see and
// delete their data.
package admin

import (
	"context"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules/say"
	"referee/store"
)

// Needs is all that this package is given.
type Needs struct {
	Host
	Store *store.Store
}

// A Host is what this package asks of a [core.Service].
type Host interface {
	ExportPart(doc store.Document, user string) (part any, known bool)
	NoteConfigured(change *store.Change, server *store.Server)
	NoteForgetting(change *store.Change, doc store.Document, user string)
	NoteLeaving(ctx context.Context, user string) (err error)
	OwnLanguage(r chat.Request) *say.Language
	SharedLanguage(guild string) *say.Language
	Platform() chat.Platform
	Report(doing string, err error)
	Save(ctx context.Context, change *store.Change) error
	UpdateMatch(ctx context.Context, id string, cause string, act func(*core.Edit) error) (*core.Edit, error)
	UpdatePreferences(ctx context.Context, r chat.Request, change func(*store.Preferences)) (*store.Preferences, error)
	UpdateServer(ctx context.Context, guild string, cause string, act func(*store.Server, *store.Change) error) (*store.Server, error)
}

// A service answers this package's commands, controls and tasks.
type service Needs

// Features returns what this package adds to the bot.
func Features(needs Needs) []core.Feature {
	s := (*service)(&needs)
	return []core.Feature{s.settingsFeature(), s.privacyFeature()}
}

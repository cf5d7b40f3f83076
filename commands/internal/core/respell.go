package core

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// Users may type in their own language, or in the one that their board is in.

func (s *Service) typedLanguages(r chat.Request) []*say.Language {
	return []*say.Language{s.OwnLanguage(r), s.SharedLanguage(r.Guild)}
}

// RespellMove puts a move that a request's user typed into the standard notation.
func (s *Service) RespellMove(r chat.Request, state rules.State, seat rules.Seat, typed string) string {
	return rules.RespellMove(state, seat, typed, s.typedLanguages(r)...)
}

// respellSetups rewrites a setup, or a list of them, that names a game by its
// translated title or as a server's invention.
func (s *Service) respellSetups(r chat.Request, inventions []store.Invention, typed string) string {
	return strings.Join(chat.Each(strings.Split(typed, ";"), func(setup string) string {
		return s.config.Games.Respell(s.spellInvention(inventions, setup), s.typedLanguages(r)...)
	}), ";")
}

// RespellSetup does the same for a setup that a feature has found inside an option.
func (s *Service) RespellSetup(ctx context.Context, r chat.Request, typed string) string {
	return s.respellSetups(r, s.inventionsOf(ctx, r.Guild), typed)
}

// suggestInOwnWords completes an option. If that names a game, it first offers the
// inventions and the translated titles that match.
func (s *Service) suggestInOwnWords(ctx context.Context, r chat.Request, o chat.Option, typed string) []chat.Item {
	if !slices.Contains(setupOptions, o.Name) {
		return o.Suggest(ctx, r, typed)
	}
	inventions := s.inventionsOf(ctx, r.Guild)
	items := suggestInventions(inventions, typed)
	typed = s.respellSetups(r, inventions, typed)
	if _, err := s.config.Games.Find(typed); err != nil && strings.TrimSpace(typed) != "" {
		for _, game := range s.config.Games.SearchIn(s.OwnLanguage(r), typed) {
			offered := o.Suggest(ctx, r, game.Name)
			items = append(items, offered[:min(len(offered), 1)]...)
		}
	}
	return s.keepLongSetup(append(items, o.Suggest(ctx, r, typed)...), typed)
}

// keepLongSetup makes sure that taking the top suggestion never changes a setup that
// is about as long as a suggestion can be. If it is longer, nothing is suggested, so
// that it is sent as it was typed.
func (s *Service) keepLongSetup(items []chat.Item, typed string) []chat.Item {
	const dotAndEllipsis = 4 // characters, which a label needs after its setup to be read back
	room := s.config.Platform.Limits.ItemText
	switch {
	case utf8.RuneCountInString(typed) > room, len(items) > 0 && utf8.RuneCountInString(items[0].Value) > room:
		return nil
	case len(items) > 0 && utf8.RuneCountInString(items[0].Value) > room-dotAndEllipsis:
		items[0].Label = say.Plain(items[0].Value)
	}
	return items
}

package core

import (
	"context"
	"slices"
	"strings"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/say"
)

// Users may type in their own language, or in the one that their board is in.

func (s *Service) typedLanguages(r chat.Request) []*say.Language {
	return []*say.Language{s.OwnLanguage(r), s.SharedLanguage(r.Guild)}
}

// RespellMove puts a move that a request's user typed into the standard notation.
func (s *Service) RespellMove(r chat.Request, state rules.State, seat rules.Seat, typed string) string {
	return rules.RespellMove(state, seat, typed, s.typedLanguages(r)...)
}

// respellSetups puts games' names in place of their translated titles, in a setup
// or a list of them.
func (s *Service) respellSetups(r chat.Request, typed string) string {
	return strings.Join(chat.Each(strings.Split(typed, ";"), func(setup string) string {
		return s.config.Games.Respell(setup, s.typedLanguages(r)...)
	}), ";")
}

// suggestInOwnWords completes an option. If that names a game, it also offers
// those whose translated titles match.
func (s *Service) suggestInOwnWords(ctx context.Context, r chat.Request, o chat.Option, typed string) []chat.Item {
	if !slices.Contains(setupOptions, o.Name) || strings.TrimSpace(typed) == "" {
		return o.Suggest(ctx, r, typed)
	}
	typed = s.respellSetups(r, typed)
	var items []chat.Item
	if _, err := s.config.Games.Find(typed); err != nil {
		for _, game := range s.config.Games.SearchIn(s.OwnLanguage(r), typed) {
			offered := o.Suggest(ctx, r, game.Name)
			items = append(items, offered[:min(len(offered), 1)]...)
		}
	}
	return append(items, o.Suggest(ctx, r, typed)...)
}

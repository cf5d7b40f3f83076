package commands

import (
	"context"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"referee/rules"
	"referee/rules/match"
)

// The limits of a list of suggestions.
const (
	maxSuggestions = 25
	maxSuggestion  = 100 // characters
)

// Suggest completes the option of a command that a user is typing.
func (s *Service) Suggest(ctx context.Context, r Request, option string) []Item {
	c, _ := s.commandNamed(r.Command)
	o, _ := c.option(option)
	if !o.Suggests() || s.pacer.check(r.User) != nil {
		return nil
	}
	items, err := guarded(func() ([]Item, error) {
		return o.suggest(ctx, r, s.valueOfLabel(ctx, r, o, r.Options[option])), nil
	})
	s.report("suggest", err)

	var fit []Item
	for _, item := range items {
		fresh := !slices.ContainsFunc(fit, func(earlier Item) bool { return earlier.Value == item.Value })
		if fresh && len(fit) < maxSuggestions && utf8.RuneCountInString(item.Value) <= maxSuggestion {
			fit = append(fit, Item{Label: clip(item.Label, maxSuggestion), Value: item.Value})
		}
	}
	return fit
}

func (s *Service) suggestGames(_ context.Context, _ Request, typed string) []Item {
	games := s.config.Games.Search(typed)
	if setup, err := s.config.Games.ParseSetup(typed); err == nil && setup.Seeded {
		// A team game has a table for each deal.
		return []Item{{Label: setup.Short(), Value: setup.Short()}}
	}
	return each(games, func(g *rules.Game) Item { return Item{Label: g.Title, Value: g.Name} })
}

// suggestSetups puts what has been typed first, if it is more than a game's name,
// so that taking the top suggestion never changes it.
func (s *Service) suggestSetups(_ context.Context, _ Request, typed string) []Item {
	var items []Item
	add := func(setup string, about string) {
		items = append(items, Item{Label: dotted(setup, about), Value: setup})
	}
	games := s.config.Games.Search(typed)
	if setup, err := s.config.Games.ParseSetup(typed); err == nil {
		if numbers, options := spelledOut(setup.Game, typed); !numbers && !options {
			add(setup.Game.FeaturedSetup().Short(), setup.Game.Summary)
		}
		add(setup.Short(), setup.Game.Summary)
	}
	if game, err := s.config.Games.Find(typed); err == nil {
		if items == nil {
			// Leave a setup with a mistake to be sent, and refused with the reason.
			add(strings.TrimSpace(typed), "")
		}
		games = rules.Catalogue{game}
	}
	for _, g := range games {
		add(g.FeaturedSetup().Short(), g.Summary)
	}
	if len(games) <= 3 {
		for _, g := range games {
			for _, example := range g.Examples {
				add(example, "")
			}
		}
	}
	return items
}

func (s *Service) suggestClocks(_ context.Context, _ Request, typed string) []Item {
	var items []Item
	for _, text := range []string{typed, "3+2", "5m", "10m", "15s", "1d"} {
		if c, err := match.ParseTimeControl(text); err == nil {
			items = append(items, Item{Label: dotted(c.String(), describeClock(c)), Value: c.String()})
		}
	}
	return items
}

func (s *Service) suggestMoves(ctx context.Context, r Request, typed string) []Item {
	l, _ := s.shortlist(ctx, r, (*table).mover)
	var moves []rules.Move
	for _, t := range l.tables {
		moves = append(moves, t.movesLike(t.seatOf(r.User), typed)...)
	}
	return each(moves, func(m rules.Move) Item { return Item{Label: string(m), Value: string(m)} })
}

// movesLike lists the move that typed means, and then others that contain it.
func (t *table) movesLike(seat rules.Seat, typed string) []rules.Move {
	if s, ok := t.play.View(seat).(rules.Suggester); ok {
		return s.Suggest(typed)
	}
	var moves []rules.Move
	state := t.play.State()
	if _, err := t.play.Play(seat, typed, time.Time{}, chance()); err == nil {
		move, _ := rules.ReadMove(state, seat, typed)
		moves = append(moves, move)
	}
	listed, _ := rules.FirstMoves(state.Moves(seat), rules.MaxListed)
	parts := strings.Fields(strings.ToLower(typed))
	for _, move := range listed {
		lacks := func(part string) bool { return !strings.Contains(strings.ToLower(string(move)), part) }
		if !slices.ContainsFunc(parts, lacks) {
			moves = append(moves, move)
		}
	}
	return moves
}

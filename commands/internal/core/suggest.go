package core

import (
	"context"
	"slices"
	"strings"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
)

// SuggestGames completes a game's name.
func (s *Service) SuggestGames(_ context.Context, _ chat.Request, typed string) []chat.Item {
	games := s.config.Games.Search(typed)
	if setup, err := s.config.Games.ParseSetup(typed); err == nil && setup.Seeded {
		// A team game has a table for each deal.
		return []chat.Item{{Label: say.Plain(setup.Short()), Value: setup.Short()}}
	}
	return chat.Each(games, func(g *rules.Game) chat.Item { return chat.Item{Label: chat.Title(g), Value: g.Name} })
}

// SuggestSetups puts what has been typed first, if it is more than a game's name,
// so that taking the top suggestion never changes it.
func (s *Service) SuggestSetups(_ context.Context, _ chat.Request, typed string) []chat.Item {
	var items []chat.Item
	add := func(setup string, about string) {
		items = append(items, chat.Item{Label: say.Dotted(say.Plain(setup), say.Marked(about)), Value: setup})
	}
	games := s.config.Games.Search(typed)
	if setup, err := s.config.Games.ParseSetup(typed); err == nil {
		if numbers, options := SpelledOut(setup.Game, typed); !numbers && !options {
			add(setup.Game.FeaturedSetup().Short(), setup.Game.Summary)
		}
		if setup.IsVariant() {
			add(setup.Short(), "")
		} else {
			add(setup.Short(), setup.Game.Summary)
		}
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

func (s *Service) suggestClocks(_ context.Context, _ chat.Request, typed string) []chat.Item {
	var items []chat.Item
	for _, text := range []string{typed, "3+2", "5m", "10m", "15s", "1d"} {
		if c, err := match.ParseTimeControl(text); err == nil {
			items = append(items, chat.Item{Label: say.Dotted(say.Plain(c.String()), describeClock(c)), Value: c.String()})
		}
	}
	return items
}

// SuggestGamesThat completes the name of a game that suits a feature.
func (s *Service) SuggestGamesThat(suits func(*rules.Game) bool) func(context.Context, chat.Request, string) []chat.Item {
	return func(_ context.Context, _ chat.Request, typed string) []chat.Item {
		return chat.Each(GamesThat(s.config.Games.Search(typed), suits), func(g *rules.Game) chat.Item { return chat.Item{Label: chat.Title(g), Value: g.Name} })
	}
}

// GamesThat returns the games that suit a feature.
func GamesThat(games rules.Catalogue, suits func(*rules.Game) bool) rules.Catalogue {
	return slices.DeleteFunc(slices.Clone(games), func(g *rules.Game) bool { return !suits(g) })
}

// LevelNames lists the levels as they are typed.
func LevelNames() []string {
	return chat.Each(rules.Levels(), func(l rules.Level) string { return string(l) })
}

// ClockOption is the option of any command that starts games with clocks.
func (s *Service) ClockOption() chat.Option {
	return chat.Option{Name: "clock", About: say.T("Each player's time: 3+2, 10m, 15s, or 1d for a day a move"), Suggest: s.suggestClocks}
}

// SpelledOut reports what a setup of a game gives beyond its name, even where
// that is the same as the default.
func SpelledOut(game *rules.Game, text string) (numbers, options bool) {
	bare := *game
	bare.Numbers.Default, bare.Settle, bare.Seats = nil, nil, nil
	bare.Options = chat.Each(game.Options, func(o rules.Option) rules.Option {
		o.Default = ""
		return o
	})
	if game.Sum != nil {
		bare.Sum = nil // so that any parts are text that cannot be read
	}
	typed, err := rules.Catalogue{&bare}.ParseSetup(text)
	// Text that cannot be read is more than a name.
	return err != nil || len(typed.Numbers) > 0, len(typed.Options) > 0 || typed.Seeded
}

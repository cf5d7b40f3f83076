package rules

import (
	"cmp"
	"slices"
	"strings"

	"referee/rules/say"
)

// SameRules reports whether two games are played by the same rules, whatever
// their stories. What is learnt about either then bears on the other. To compare
// variants, give it the games of their setups: see [Game.Identity].
func (g *Game) SameRules(other *Game) bool {
	return slices.ContainsFunc(g.ruleNames(), func(name string) bool { return slices.Contains(other.ruleNames(), name) })
}

func (g *Game) ruleNames() []string { return strings.Split(cmp.Or(g.variant, g.RuleSet, g.Name), "|") }

// rules is the first name of the game's rules.
func (g *Game) rules() string { return g.ruleNames()[0] }

// identify gives a variant a copy of its game that knows which variant it is.
func (s *Setup) identify() {
	if s.Game.Identity == nil {
		return
	}
	if variant := s.Game.Identity(*s); variant != s.Game.variant {
		game := *s.Game
		game.variant = variant
		s.Game = &game
	}
}

// RulesText says how the setup is played, and who wins.
func (s Setup) RulesText() say.Text {
	if text := s.wording(); !text.IsZero() {
		return text
	}
	return say.Marked(s.Game.Manual.Rules)
}

// IsVariant reports whether the setup has other rules than its game's manual gives.
func (s Setup) IsVariant() bool { return !s.wording().IsZero() }

// RulesName is a short text that stands for the setup's rules: the game's name,
// or for a variant the whole setup.
func (s Setup) RulesName() string {
	if !s.IsVariant() {
		return s.Game.Name
	}
	s.Seeded = false
	return s.Short()
}

func (s Setup) wording() say.Text {
	if s.Game.Wording == nil {
		return say.Text{}
	}
	return s.Game.Wording(s)
}

// ParseRules is like [Catalogue.ParseSetup], for text that is about a game's
// rules and need not give its numbers. A list of two is then always a list.
func (c Catalogue) ParseRules(text string) (Setup, error) { return c.parse(text, true) }

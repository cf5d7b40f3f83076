// Package sum plays up to four games at once. Each turn is a move in any one of
// them, and whoever has no move in any loses.
//
// A part in which both players have the same moves is worth one Nim pile, so such
// parts are solved one at a time, and never together. Only those in which the
// players have different moves are searched, beside one pile that stands for the rest.
package sum

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"referee/rules"
	"referee/rules/internal/lastmove"
	"referee/rules/internal/summand"
	"referee/rules/say"
)

const maxParts = 4

// Of returns the game of sums of some games, whose states must be parts as package
// summand has them. The others are the rest of the catalogue.
func Of(games, others rules.Catalogue) *rules.Game {
	return &rules.Game{
		Name: "sum", Title: say.Mark("Sums of Games"), Family: rules.Paper,
		Summary: say.Mark("Play up to four games at once. Move in any one, and do not run out of moves."),
		Manual: rules.Manual{
			Story: say.Mark("Why play one game, when you can play several at once?"),
			Rules: say.Mark("Set up two to four games with `+` between them. Each turn, make a move in any one of these parts. Whoever has no move in any part loses."),
			Moves: say.Mark("Type `part 2: take 3`, or just `2: take 3`. Leave the part out if the move fits only one."),
			Rulings: []string{
				say.Mark("A part can be any pile game, or `chomp`, `domineering`, `cram` or `toads`, as in `coins 10 take=1,3,4 + nim 3 5 + cram 3 4`."),
				say.Mark("A sum takes no `last=loses`, so `poison` and `houses` need `last=wins`. In `chomp` the poisoned square is never eaten."),
				say.Mark("The first player has the upright dominoes and the toads, in every part."),
			},
			Credit:   say.Mark("The theory is by Roland Sprague and Patrick Grundy, from the 1930s."),
			Question: say.Mark("Two copies of one game cancel out. Could two different games cancel too? How would you tell?"),
			Answer: say.Mark("If both players have the same moves in a part, it plays like one pile in Nim. Its size is the smallest number that no move can leave. " +
				"Work out each part's pile, and play Nim with those."),
		},
		Sum:      &rules.Sum{Of: games, Others: others, Most: maxParts, Default: "coins 10 take=1,3,4 + nim 3 5"},
		Featured: "coins 10 take=1,3,4 + nim 3 5 + cram 3 4",
		Examples: []string{
			"coins 10 take=1,3,4 + nim 3 5 + cram 3 4", "chomp 3 4 + kayles 7 shape=row", "domineering 3 4 + toads + nim 2",
			"puppies 3 5 + grundy 8 + subdivvy 12 + daisy 6", "corner 4 3 + octal 7 + euclid 9 4 + fibonacci 8",
		},
		Settle: settle, Wording: wording, Deal: deal, Start: start,
	}
}

func settle(s *rules.Setup) error {
	for _, part := range s.Parts {
		if lastmove.Loses(part) {
			return rules.RefuseWith(say.T("A sum takes no `last=loses`, which is the rule in {part}. Give that part `last=wins`.", "part", say.Code(part.Short())))
		}
	}
	// No deal decides whether there is a first move, so any will do.
	first, err := start(*s, deal(*s, rand.New(rand.NewPCG(1, 1))))
	if err == nil && len(first.Movers()) == 0 {
		return rules.RefuseWith(say.T("The first player would have no move in any part of that sum."))
	}
	return err
}

func wording(s rules.Setup) say.Text {
	lines := []say.Text{say.T("Each turn, make a move in any one part. Whoever has no move in any part loses.")}
	for i, part := range s.Parts {
		lines = append(lines, say.T("**Part {n}, {game}.** {rules}", "n", i+1, "game", say.Marked(part.Game.Title), "rules", part.RulesText()))
	}
	return say.Lines(lines...)
}

// betweenDeals parts the deals of a sum's parts, of which any may be empty.
const betweenDeals = ";"

func deal(s rules.Setup, rng *rand.Rand) string {
	deals := make([]string, len(s.Parts))
	for i, part := range s.Parts {
		if part.Game.Deal != nil {
			deals[i] = part.Game.Deal(part, rng)
		}
	}
	return strings.TrimRight(strings.Join(deals, betweenDeals), betweenDeals)
}

func start(s rules.Setup, dealt string) (rules.State, error) {
	var p position
	p.turn.LastWins = true
	for _, setup := range s.Parts {
		var own string
		own, dealt, _ = strings.Cut(dealt, betweenDeals)
		first, err := setup.Game.Start(setup, own)
		if err != nil {
			return nil, fmt.Errorf("part %s: %w", setup, err)
		}
		state, ok := first.(summand.Part)
		if !ok {
			return nil, fmt.Errorf("%s cannot be a part", setup.Game.Name)
		}
		p.parts = append(p.parts, part{&setup, state.InSum(0).(summand.Part)})
	}
	return p, nil
}

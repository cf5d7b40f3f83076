package lastmove

import (
	"iter"
	"maps"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

// Loses reports whether the last move of a setup loses.
func Loses(s rules.Setup) bool { return !impartial.FirstTurn(s).LastWins }

// Ending says who wins.
func Ending(lastLoses bool) say.Text {
	if lastLoses {
		return say.T("Whoever has no move **wins**: the last move loses.")
	}
	return say.T("Whoever has no move loses.")
}

// Outcome serves [rules.State.Outcome].
func Outcome(turn impartial.Turn, over bool, lang *say.Language) rules.Outcome {
	switch {
	case !over:
		return rules.Outcome{}
	case turn.LastWins:
		return turn.Outcome(true, lang.T("Whoever has no move loses."))
	}
	return turn.Outcome(true, lang.T("Whoever makes the last move loses."))
}

// OtherEnding serves [rules.Game.Next]. It offers the same board with the rule of
// the last move reversed, if a button has room for that.
func OtherEnding(s rules.Setup) []rules.Offer {
	last, label := "loses", say.T("Try it where the last move loses")
	if Loses(s) {
		last, label = "wins", say.T("Try it where the last move wins")
	}
	s.Options, s.Seeded = maps.Clone(s.Options), false
	if s.Options["last"] = last; len(s.String()) > rules.MaxPayload {
		return nil
	}
	return []rules.Offer{{Label: s.Language.Say(label), Setup: s.String()}}
}

// Refuse gives a reason, and then the first of the moves that would do.
func Refuse(reason say.Text, moves iter.Seq[rules.Move]) error {
	for move := range moves {
		return rules.RefuseWith(reason, say.T("Try {move}.", "move", say.Code(move)))
	}
	return rules.RefuseWith(reason)
}

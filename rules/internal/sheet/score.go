package sheet

import (
	"referee/rules"
	"referee/rules/internal/scored"
	"referee/rules/internal/search"
	"referee/rules/say"
)

// Lead is how far the mover's numbers add up to more than the other seat's.
func (s Sheet) Lead() int { return s.Held[s.Mover].Sum() - s.Held[s.Mover.Other()].Sum() }

// BySum is the outcome of a game that the higher sum wins. Once it is over,
// reason says why, given the higher score and the lower.
func (s Sheet) BySum(over bool, reason func(high, low int) say.Text) rules.Outcome {
	first, second := s.Held[0].Sum(), s.Held[1].Sum()
	if !over {
		return scored.Running(float64(first), float64(second))
	}
	return scored.Final(float64(first), float64(second), s.Language.Say(reason(max(first, second), min(first, second))))
}

var unproved = say.T("I cannot see to the end from here, so I have not proved who wins or which move is best.")

// Forecast tells the mover how a game with scores will end, given the value
// of what is still to come.
func (s Sheet) Forecast(value int, proved bool) say.Text {
	switch margin := s.Lead() + value; {
	case !proved:
		return unproved
	case margin > 0:
		return say.T("With best play on both sides you win by {n}.", "n", margin)
	case margin < 0:
		return say.T("If your opponent makes no mistake, you lose by at least {n}.", "n", -margin)
	}
	return say.T("With best play on both sides it is a draw.")
}

// Standing tells the mover how a game with no score will end.
func Standing(value int, proved bool) say.Text {
	switch {
	case !proved:
		return unproved
	case value == search.Win:
		return say.T("You can force a win.")
	case value == -search.Win:
		return say.T("You lose if your opponent makes no mistake.")
	}
	return say.T("With best play on both sides this is a draw.")
}

// Package scored has what is common to games in which two players take turns,
// the higher score wins, and the referee searches ahead.
package scored

import (
	"referee/rules"
	"referee/rules/internal/search"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// Movers lists the seat whose turn it is, or none once the game is over.
func Movers(mover rules.Seat, over bool) []rules.Seat {
	if over {
		return nil
	}
	return []rules.Seat{mover}
}

// Running is the outcome of a game that is still being played.
func Running(first, second float64) rules.Outcome {
	return rules.Outcome{Scores: []float64{first, second}}
}

// Final is the outcome of a game that has ended with these scores.
func Final(first, second float64, reason string) rules.Outcome {
	o := rules.Outcome{Over: true, Scores: []float64{first, second}, Reason: reason}
	switch {
	case first > second:
		o.Winners = []rules.Seat{0}
	case first < second:
		o.Winners = []rules.Seat{1}
	}
	return o
}

var mostNodes = map[rules.Level]int64{rules.Easy: 20_000, rules.Medium: 80_000, rules.Hard: 300_000}

// Budget cuts a budget down to what a level may spend. The expert keeps it all.
func Budget(level rules.Level, budget rules.Budget) rules.Budget {
	if nodes, limited := mostNodes[level]; limited {
		return search.Cap(budget, nodes)
	}
	return budget
}

// Conclusion ends a hint that gives a move, by saying how the game will end for
// a player whose final lead would be margin. The game writes an amount of its
// score with format.
func Conclusion[N ~int](proved bool, margin N, format func(N) say.Text) say.Text {
	if !proved {
		return say.T("It is the best that I found by looking ahead, but I have not proved it.")
	}
	return words.Forecast(int(margin), format(max(margin, -margin)))
}

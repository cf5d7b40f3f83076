// Package level gives the referee's levels the same character in every game.
//
// A learner sees the end of a game clearly and its start dimly. So each level
// has a horizon, inside which it makes no mistake, and beyond which it finds
// the best move only some of the time.
package level

import (
	"math/rand/v2"

	"referee/rules"
)

type skill struct {
	horizon int     // in moves, both sides' counted
	insight float64 // the chance of finding the best move beyond the horizon
}

var skills = map[rules.Level]skill{
	rules.Easy:   {horizon: 2, insight: 0.1},
	rules.Medium: {horizon: 4, insight: 0.4},
	rules.Hard:   {horizon: 6, insight: 0.75},
	rules.Expert: {insight: 1},
}

// Sees reports whether a player of this level finds the best move, when good
// play would end the game in about movesLeft moves.
func Sees(level rules.Level, movesLeft int, rng *rand.Rand) bool {
	s := skills[level]
	return movesLeft <= s.horizon || rng.Float64() < s.insight
}

// Horizon is how many moves ahead a level below expert looks.
func Horizon(level rules.Level) int { return skills[level].horizon }

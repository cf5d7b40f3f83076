package geoboard

import (
	"referee/rules"
	"referee/rules/internal/words"
)

// finish is shorthand for all the stretches that are left, once only one band
// can move.
const finish = "finish"

func isFinish(text string) bool {
	return words.SaysOnly(text, finish, "it", "the", "my", "game", "band", "for", "me")
}

// mayFinish reports whether only the mover has moves left. A band that is
// stuck stays so, since the free ground only shrinks.
func (p position) mayFinish() bool { return p.skipped && !p.over() }

// finishingMoves stretches the band until the game ends. It takes whatever looks
// best one move ahead, and asks no solver, so it does not count as a hint.
func (p position) finishingMoves() []rules.Move {
	var moves []rules.Move
	for s := newEngine(p); !p.over(); {
		var best action
		most := Area(-1)
		for _, m := range p.legal {
			next := p.board
			next.apply(m)
			safe, contested := s.safeAndContested(&next)
			if score := next.territories[p.mover].area() + safe[p.mover] + contested/2; score > most {
				best, most = m, score
			}
		}
		moves, p = append(moves, best.move()), p.after(best)
	}
	return moves
}

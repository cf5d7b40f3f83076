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

// mayFinish reports whether the mover plays alone from here. A band that is
// stuck stays so, since the free ground only shrinks.
func (p position) mayFinish() bool { return p.skipped && !p.over() }

// finishing stretches the band until the game ends. It takes whatever looks
// best one move ahead, and asks no solver, so it does not count as a hint.
func (p position) finishing() []rules.Move {
	var moves []rules.Move
	for s := newSurvey(p); !p.over(); {
		var best play
		most := Area(-1)
		for _, m := range p.legal {
			next := p.board
			next.apply(m)
			safe, contested := s.prospects(&next)
			if score := next.lands[p.mover].area() + safe[p.mover] + contested/2; score > most {
				best, most = m, score
			}
		}
		moves, p = append(moves, best.move()), p.after(best)
	}
	return moves
}

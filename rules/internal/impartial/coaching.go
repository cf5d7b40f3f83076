package impartial

import (
	"iter"
	"math/rand/v2"

	"referee/rules"
	"referee/rules/internal/nudge"
	"referee/rules/say"
)

// Spell yields the move that each of some items stands for.
func Spell[T any](items []T, move func(T) rules.Move) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for _, item := range items {
			if !yield(move(item)) {
				return
			}
		}
	}
}

// Careful serves [Position.Guess]. It plays what pick gives, but thinks again a few
// times if that would let the opponent decide the game at once.
func Careful(p Position, rng *rand.Rand, pick func(*rand.Rand) rules.Move) (move rules.Move) {
	const tries = 8
	for range tries {
		move = pick(rng)
		if next, err := p.Play(p.Movers()[0], move); err == nil && next.(Position).MovesLeft() > 2 {
			break
		}
	}
	return move
}

// Advice is what the hints of a solved game say about one position.
type Advice struct {
	Question say.Text // something to think about, which does not tell who is winning
	Idea     say.Text // the strategy, as it bears on the position

	Move rules.Move // a winning one, or "" if there is none
	Why  say.Text   // why it wins, or why nothing does

	// Scene returns the picture with the idea's marks, and with any move that is advised.
	Scene func(advised rules.Move) any
}

// Hint gives one step of some advice.
func (a Advice) Hint(p Position, lang *say.Language, step rules.HintStep) rules.Hint {
	text := func(parts ...say.Text) string { return lang.Say(say.Sentences(parts...)) }
	switch {
	case step == rules.Nudge:
		return nudge.Hint(lang, Standing(a.Move != ""), a.Question)
	case step == rules.Idea && a.Move == "":
		return rules.Hint{Text: text(a.Idea, say.T("Sadly what has been left for you is safe, so best play beats you from here.")), Scene: a.Scene("")}
	case step == rules.Idea:
		return rules.Hint{Text: text(a.Idea, say.T("Which move leaves something safe?")), Scene: a.Scene("")}
	case a.Move != "":
		return rules.Hint{Text: text(say.T("Play {move}.", "move", say.Code(a.Move)), a.Why), Move: a.Move, Scene: a.Scene(a.Move)}
	}
	move := Hardest(p)
	advice := say.T("Play {move}, and watch for a slip.", "move", say.Code(move))
	if p.MovesLeft() <= 2 {
		advice = say.T("There is nothing better than {move}.", "move", say.Code(move))
	}
	return rules.Hint{Text: text(a.Why, advice), Move: move, Scene: a.Scene("")}
}

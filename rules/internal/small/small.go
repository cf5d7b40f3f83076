// Package small lets a small game write only its rules.
//
// The game gives a [Position], with eight methods, and [Start] adds the rest of
// a [rules.State] and a [rules.View]: reading moves, refusals, a menu, languages,
// a solver, levels and hints. A game that wants its own parser or menu can write
// its own state, and still embed an [Engine] in its view.
package small

import (
	"iter"
	"slices"

	"referee/rules"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// A Position is a position of a game that suits an [Engine], and has few enough
// moves to list. It never changes once made. P is its own type.
type Position[P any] interface {
	// Mover is the seat to move. It is not asked once the game is over.
	Mover() rules.Seat

	// Moves lists the legal moves in a fixed order, and none once the game is
	// over. Each also names its own target in the picture.
	Moves() []rules.Move

	// Play returns the position after a move that Moves lists.
	Play(move rules.Move) P

	// Outcome gives any scores so far. Once the game is over it gives the
	// winners too, and a sentence that says why. Over and Reason are filled in.
	Outcome() (outcome rules.Outcome, reason say.Text)

	// Label is what a move's button says.
	Label(move rules.Move) say.Text

	Key() string      // as [rules.State.Key]
	Scene() any       // as [rules.View.Scene]
	Prompt() say.Text // as [rules.Menu.Prompt]
}

// Start makes a state of a game's first position.
func Start[P Position[P]](first P) rules.State { return stateOf(first, nil) }

type state[P Position[P]] struct {
	position P
	moves    []rules.Move
	lang     *say.Language
}

func stateOf[P Position[P]](p P, lang *say.Language) state[P] { return state[P]{p, p.Moves(), lang} }

func (s state[P]) In(lang *say.Language) rules.State {
	s.lang = lang
	return s
}

func (s state[P]) Key() string { return s.position.Key() }

func (s state[P]) Movers() []rules.Seat {
	if len(s.moves) == 0 {
		return nil
	}
	return []rules.Seat{s.position.Mover()}
}

func (s state[P]) Moves(rules.Seat) iter.Seq[rules.Move] { return slices.Values(s.moves) }

// Parse finds the move with the same words and numbers as the text. The verb
// may be left out, if the rest tells the move from all others.
func (s state[P]) Parse(_ rules.Seat, text string) (rules.Move, error) {
	typed := words.Split(text)
	var verbless []rules.Move
	for _, move := range s.moves {
		switch tokens := words.Split(string(move)); {
		case slices.EqualFunc(tokens, typed, alike):
			return move, nil
		case len(tokens) > 1 && !tokens[0].IsNumber && slices.EqualFunc(tokens[1:], typed, alike):
			verbless = append(verbless, move)
		}
	}
	if len(verbless) > 1 {
		return "", rules.RefuseWith(say.T("That could mean {moves}. Type the one that you mean.", "moves", say.Or(say.Each(verbless, say.Code)...)))
	}
	if len(verbless) == 0 {
		return "", s.refuse(text)
	}
	return verbless[0], nil
}

func alike(a, b words.Token) bool {
	return a.Text == b.Text || a.IsNumber && b.IsNumber && a.Number == b.Number
}

func (s state[P]) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	if !slices.Contains(s.moves, move) {
		return nil, s.refuse(string(move))
	}
	return stateOf(s.position.Play(move), s.lang), nil
}

func (s state[P]) refuse(text string) error {
	const examples = 6
	return rules.RefuseWith(say.T("You cannot play {text} here. Try {moves}.",
		"text", rules.Quoted(text), "moves", say.Or(say.Each(s.moves[:min(len(s.moves), examples)], say.Code)...)))
}

func (s state[P]) Outcome() rules.Outcome {
	outcome, reason := s.position.Outcome()
	if len(s.moves) > 0 {
		return rules.Outcome{Scores: outcome.Scores}
	}
	outcome.Over, outcome.Reason = true, s.lang.Say(reason)
	return outcome
}

func (s state[P]) View(rules.Seat) rules.View { return view[P]{Engine{s, s.lang}, s} }

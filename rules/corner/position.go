package corner

import (
	"fmt"
	"iter"
	"slices"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/quadrant"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// A position has no secrets, so it is its own view.
type position struct {
	*solver
	look Look
	lang *say.Language
	turn impartial.Turn

	start, at quadrant.Square
	from      quadrant.Square // where the last move began; the same as at before the first
}

func start(s rules.Setup) position {
	look, piece := pieceOf(s)
	at, turn := squareOf(s.Numbers), impartial.FirstTurn(s)
	return position{solver: newSolver(piece, turn.LastWins, at), look: look, turn: turn, start: at, at: at, from: at}
}

func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
}

func (p position) InSum(mover rules.Seat) rules.State {
	p.turn = p.turn.Summed(mover)
	return p
}

func moveTo(s quadrant.Square) rules.Move { return rules.Move(fmt.Sprintf("move %d %d", s.X, s.Y)) }

// reachable lists the squares that one move can reach.
func (p position) reachable() []quadrant.Square { return slices.Collect(p.piece.Moves(p.at)) }

func (p position) over() bool { return p.piece.Stuck(p.at) }

func (p position) Movers() []rules.Seat { return p.turn.Movers(p.over()) }

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] {
	return impartial.Spell(p.reachable(), moveTo)
}

func (p position) CountMoves(rules.Seat) (n int64) {
	for _, step := range p.piece.Steps {
		n += int64(p.piece.Most(p.at, step))
	}
	return n
}

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	return impartial.Parse(text, p.read, moveTo)
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	return impartial.Play(move, p.read, p.after)
}

func (p position) after(to quadrant.Square) position {
	p.turn, p.from, p.at = p.turn.Next(), p.at, to
	return p
}

var directions = map[string]quadrant.Square{"left": {X: 1}, "down": {Y: 1}, "diagonal": {X: 1, Y: 1}, "diagonally": {X: 1, Y: 1}}

// read finds the square that a move goes to, and checks that it may.
func (p position) read(text string) (quadrant.Square, error) {
	const few = 6
	reachable := p.reachable()
	if len(reachable) == 0 {
		return p.at, rules.NotOnOffer()
	}
	example := say.Code(moveTo(reachable[0]))
	to, ok := p.destination(words.Split(text).Without("move", "go", "to", "square", "squares", "and", string(p.look)))
	switch {
	case !ok:
		return to, rules.RefuseWith(say.T("I cannot read {text} as a move.", "text", rules.Quoted(text)),
			say.T("Give the square to go to, across and then up, as in {move}.", "move", example))
	case slices.Contains(reachable, to):
		return to, nil
	}
	advice := say.T("It goes in a straight line towards the corner, as in {move}.", "move", example)
	if !p.piece.Slides || len(reachable) <= few {
		advice = say.T("It can go to {squares}.", "squares", say.Or(say.Each(reachable, squareText)...))
	}
	return to, rules.RefuseWith(say.T("The piece cannot go from {from} to {to}.", "from", squareText(p.at), "to", squareText(to)), advice)
}

// destination reads a square, or some distances with their directions.
func (p position) destination(tokens words.Tokens) (quadrant.Square, bool) {
	if slices.ContainsFunc(tokens, func(t words.Token) bool { return t.Number > maxTyped || t.Number < -maxTyped }) {
		return p.at, false
	}
	if numbers, ok := tokens.Numbers(); ok && len(numbers) == 2 {
		return squareOf(numbers), true
	}
	to := p.at
	for pair := range slices.Chunk(tokens, 2) {
		word, distance := pair[0], pair[len(pair)-1]
		if word.IsNumber {
			word, distance = distance, word
		}
		step, known := directions[word.Text]
		if !known || !distance.IsNumber || distance.Number < 0 {
			return to, false
		}
		to = to.Less(step, int(distance.Number))
	}
	return to, len(tokens) > 0
}

// maxTyped keeps a typed number well inside an int.
const maxTyped = 1_000_000

func (p position) Outcome() rules.Outcome {
	return p.turn.Outcome(p.over(), p.lang.Say(ending(p.piece, p.turn)))
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return fmt.Sprint(p.at) }

func (p position) Charts() []rules.Chart {
	return []rules.Chart{{Axes: []string{say.Mark("squares across"), say.Mark("squares up")}, Reach: p.reach}}
}

func (p position) Plot() (chart int, numbers []int64) {
	return 0, []int64{int64(p.at.X), int64(p.at.Y)}
}

// reach gets to a square that has no move by making the last one.
func (p position) reach(numbers []int64) ([]int64, []rules.Move) {
	at := squareOf(numbers)
	if !p.piece.Stuck(at) {
		return numbers, nil
	}
	before := at.Less(p.piece.Steps[0], -1)
	return []int64{int64(before.X), int64(before.Y)}, []rules.Move{moveTo(at)}
}

package factor

import (
	"fmt"
	"iter"

	"referee/rules"
	"referee/rules/internal/sheet"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// A step is one of the three parts of a turn.
type step uint8

const (
	moving     step = iota // the mover claims a square
	responding             // the other player claims its factors
	countering             // the mover claims the factors that were missed
)

// factorsOf holds each number's proper factors, and relatives holds both its
// proper factors and its multiples.
var factorsOf, relatives = func() (factors, relatives [maxSize + 1]sheet.Set) {
	for f := 1; f <= maxSize; f++ {
		for n := 2 * f; n <= maxSize; n += f {
			factors[n] = factors[n].With(f)
			relatives[n], relatives[f] = relatives[n].With(f), relatives[f].With(n)
		}
	}
	return factors, relatives
}()

// A position has no secrets, so it is its own view.
type position struct {
	sheet           sheet.Sheet
	auto, classroom bool

	step   step
	square int       // claimed by the mover of this turn, or of the last
	given  sheet.Set // the factors of it that have been claimed since
}

func (p position) In(lang *say.Language) rules.State {
	p.sheet.Language = lang
	return p
}

// freeFactors returns the factors of this turn's square that nobody has claimed.
func (p position) freeFactors() sheet.Set { return factorsOf[p.square].And(p.sheet.Free()) }

// claimable returns the squares that a mover may claim.
func claimable(free sheet.Set, classroom bool) sheet.Set {
	open := free
	if classroom {
		for n := range free.All() {
			if factorsOf[n].And(free).Empty() {
				open = open.Without(n)
			}
		}
	}
	return open
}

func (p position) over() bool {
	return p.step == moving && claimable(p.sheet.Free(), p.classroom).Empty()
}

func (p position) Movers() []rules.Seat { return p.sheet.Turn(p.over()) }

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] {
	if p.step == moving {
		return sheet.Claims(claimable(p.sheet.Free(), p.classroom))
	}
	return func(yield func(rules.Move) bool) {
		for claim := range subsets(p.freeFactors()) {
			if !yield(claim.Move()) {
				return
			}
		}
	}
}

func (p position) CountMoves(rules.Seat) int64 {
	if p.step == moving {
		return int64(claimable(p.sheet.Free(), p.classroom).Len())
	}
	return 1 << p.freeFactors().Len()
}

// subsets yields every subset, from the whole set down to the empty one.
func subsets(s sheet.Set) iter.Seq[sheet.Set] {
	return func(yield func(sheet.Set) bool) {
		numbers := s.List()
		for omitted := range 1 << len(numbers) {
			subset := s
			for i, n := range numbers {
				if omitted>>i&1 == 1 {
					subset = subset.Without(n)
				}
			}
			if !yield(subset) {
				return
			}
		}
	}
}

// Parse does not check that the numbers are factors, so autocomplete can use it
// without giving them away.
func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	claim, err := p.read(text)
	if err != nil {
		return "", err
	}
	return claim.Move(), nil
}

func (p position) read(text string) (sheet.Set, error) {
	tokens := words.Split(text)
	passes := len(tokens) > 0 && len(tokens.Without("claim", "i")) == 1 && tokens.Has("pass", "skip", "none", "nothing")
	switch {
	case p.step == moving && passes:
		return sheet.Set{}, rules.RefuseWith(say.T("You are the mover now, and the mover cannot pass. Claim one free square."))
	case p.step == moving:
		n, err := p.sheet.ReadOne(text)
		return sheet.Of(n), err
	case passes:
		return sheet.Set{}, nil
	}
	return p.sheet.Read(text, say.T("Type `claim` and then every factor of {n} that you can find, or `pass`.", "n", p.square))
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	claim, err := p.read(string(move))
	if err != nil {
		return nil, err
	}
	if p.step == moving {
		return p.claimSquare(claim.Max())
	}
	if stray := claim.Minus(factorsOf[p.square]); !stray.Empty() {
		return nil, p.refuseFactor(stray.List()[0])
	}
	return p.claimFactors(claim), nil
}

func (p position) claimSquare(n int) (rules.State, error) {
	if open := claimable(p.sheet.Free(), p.classroom); !open.Has(n) {
		advice := say.T("Choose a square that a smaller free number divides exactly.")
		if p.auto {
			advice = say.T("These have one: {squares}.", "squares", sheet.Summary(open))
		}
		return nil, rules.RefuseWith(say.T("Under classroom rules a square must still have a free proper factor, and {n} has none.", "n", n), advice)
	}
	p.sheet, p.square, p.given = p.sheet.Claim(sheet.Of(n)), n, sheet.Set{}
	if p.step = responding; p.auto || p.freeFactors().Empty() {
		return p.claimFactors(p.freeFactors()), nil
	}
	return p, nil
}

// claimFactors plays the second or third step. The responder is the next mover.
func (p position) claimFactors(claim sheet.Set) position {
	responder := p.sheet.Mover
	p.sheet, p.given = p.sheet.Claim(claim), p.given.Or(claim)
	switch {
	case p.step == countering:
		p.step = moving
	case p.freeFactors().Empty():
		p.step, p.sheet.Mover = moving, responder
	default:
		p.step = countering
	}
	return p
}

func (p position) refuseFactor(n int) error {
	why := say.T("{n} is not a factor of {square}: {square} ÷ {n} = {quotient} remainder {remainder}.",
		"n", n, "square", p.square, "quotient", p.square/n, "remainder", p.square%n)
	if n > p.square {
		why = say.T("{n} is not a factor of {square}: it is larger, and {square} ÷ {n} is less than 1.", "n", n, "square", p.square)
	}
	return rules.RefuseWith(why, say.T("Nothing has been claimed, so try again without it."))
}

func (p position) Outcome() rules.Outcome {
	return p.sheet.BySum(p.over(), func(high, low int) say.Text {
		if p.classroom {
			return say.T("No square has a free factor left, and the score is {high} to {low}.", "high", high, "low", low)
		}
		return say.T("Every square has been claimed, and the score is {high} to {low}.", "high", high, "low", low)
	})
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string {
	if p.step == moving {
		return fmt.Sprint(p.sheet.Free(), p.auto, p.classroom)
	}
	return fmt.Sprint(p.sheet.Free(), p.classroom, p.step, p.freeFactors())
}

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
	moving step = iota
	responding
	countering
)

// factorsOf holds each number's proper factors, and relatives its multiples too.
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

// owed returns the free factors of the square, in the two steps that claim them.
func (p position) owed() sheet.Set { return factorsOf[p.square].And(p.sheet.Free()) }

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
		for claim := range subsets(p.owed()) {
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
	return 1 << p.owed().Len()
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

// Parse does not ask what is a factor, so that autocomplete can use it.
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
		return sheet.Set{}, rules.Refuse("You are the mover now, and the mover cannot pass. Claim one free square.")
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
		advice := "Choose a square that a smaller free number divides exactly."
		if p.auto {
			advice = "These have one: " + sheet.Summary(open).String() + "."
		}
		return nil, rules.Refuse("Under classroom rules a square must still have a free proper factor, and %d has none. %s", n, advice)
	}
	p.sheet, p.square, p.given = p.sheet.Claim(sheet.Of(n)), n, sheet.Set{}
	if p.step = responding; p.auto || p.owed().Empty() {
		return p.claimFactors(p.owed()), nil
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
	case p.owed().Empty():
		p.step, p.sheet.Mover = moving, responder
	default:
		p.step = countering
	}
	return p
}

func (p position) refuseFactor(n int) error {
	const retry = "Nothing has been claimed, so try again without it."
	if n > p.square {
		return rules.Refuse("%d is not a factor of %d: it is larger, and %[2]d ÷ %[1]d is less than 1. %[3]s", n, p.square, retry)
	}
	return rules.Refuse("%d is not a factor of %d: %[2]d ÷ %[1]d = %[3]d remainder %d. %s", n, p.square, p.square/n, p.square%n, retry)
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
	return fmt.Sprint(p.sheet.Free(), p.classroom, p.step, p.owed())
}

package sonar

import (
	"fmt"
	"slices"

	"referee/rules/internal/geom"
	"referee/rules/say"
)

// A Sort is a sort of question.
type Sort int

// The sorts.
const (
	SweepX Sort = iota // has any corner the x of At?
	SweepY             // has any corner the y of At?
	Spy                // which ship is at At?
	Report             // has a ship in Quadrant the Trait?
	Guess              // does the fleet lie as in Layout?
)

// A Question is a turn's worth of asking. Fields that its sort does not use
// are zero.
type Question struct {
	Sort     Sort
	At       Point
	Quadrant Quadrant
	Trait    Trait
	Layout   Layout
}

func sweep(sort Sort, n int) Question {
	if sort == SweepX {
		return Question{Sort: sort, At: geom.Pt(n, 0)}
	}
	return Question{Sort: sort, At: geom.Pt(0, n)}
}

func spy(at Point) Question { return Question{Sort: Spy, At: at} }

func report(q Quadrant, t Trait) Question { return Question{Sort: Report, Quadrant: q, Trait: t} }

func guess(l Layout) Question { return Question{Sort: Guess, Layout: l} }

// onAxis reports whether a sweep or a spy looks where no ship can be.
func (q Question) onAxis() bool {
	switch q.Sort {
	case SweepX, SweepY:
		return q.At == Point{}
	case Spy:
		return q.At.X == 0 || q.At.Y == 0
	default:
		return false
	}
}

// questions holds every question that may be asked, in the order that moves are listed.
var questions = func() (all []Question) {
	for _, sort := range []Sort{SweepX, SweepY} {
		for n := -Reach; n <= Reach; n++ {
			all = append(all, sweep(sort, n))
		}
	}
	for x := -Reach; x <= Reach; x++ {
		for y := -Reach; y <= Reach; y++ {
			all = append(all, spy(geom.Pt(x, y)))
		}
	}
	for q := range quadrants {
		for t := range traits {
			all = append(all, report(q, t))
		}
	}
	return append(all, each(layouts, guess)...)
}()

// String is the question as a move, without the seat that it is put to.
func (q Question) String() string {
	switch q.Sort {
	case SweepX:
		return fmt.Sprintf("sweep x=%d", q.At.X)
	case SweepY:
		return fmt.Sprintf("sweep y=%d", q.At.Y)
	case Spy:
		return "spy " + spell(q.At)
	case Report:
		return fmt.Sprintf("report %s %s", q.Quadrant, q.Trait)
	default:
		return "guess " + q.Layout.String()
	}
}

// An Answer is what the referee says. A spy who finds a ship is told its kind.
type Answer string

// The answers that name no ship.
const (
	Unheard Answer = "" // somebody else was told
	Yes     Answer = "yes"
	No      Answer = "no"
	Nothing Answer = "nothing"
	Correct Answer = "right"
	Wrong   Answer = "wrong"
)

// A match translates the answers that it repeats, so each is marked here.
var _ = []string{say.Mark("yes"), say.Mark("no"), say.Mark("nothing"), say.Mark("right"), say.Mark("wrong")}

func (a Answer) text() say.Text { return say.Marked(string(a)) }

// Ship returns the kind that an answer names, if it names one.
func (a Answer) Ship() (Kind, bool) {
	for k := range kinds {
		if a == Answer(k.String()) {
			return k, true
		}
	}
	return 0, false
}

// A Clue is a question about one fleet, and its answer.
type Clue struct {
	Question Question
	Answer   Answer
}

// answer tells the truth about a whole fleet.
func (f fleet) answer(q Question) Answer {
	i := slices.IndexFunc(f[:], q.finds)
	switch {
	case q.Sort == Guess && q.Layout == f.layout():
		return Correct
	case q.Sort == Guess:
		return Wrong
	case q.Sort == Spy && i >= 0:
		return Answer(f[i].Kind.String())
	case q.Sort == Spy:
		return Nothing
	case i >= 0:
		return Yes
	}
	return No
}

// finds reports whether a sweep, spy or report picks a ship up.
func (q Question) finds(s Ship) bool {
	switch q.Sort {
	case SweepX:
		return slices.ContainsFunc(s.Corners, func(c Point) bool { return c.X == q.At.X })
	case SweepY:
		return slices.ContainsFunc(s.Corners, func(c Point) bool { return c.Y == q.At.Y })
	case Spy:
		return s.Corners.Locate(q.At) != geom.Outside
	case Report:
		return s.Quadrant() == q.Quadrant && s.has(q.Trait)
	default:
		return false
	}
}

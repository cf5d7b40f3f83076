// Package coins is the engine of Dots and Boxes, which it sees as Strings and
// Coins: each box is a coin, and each undrawn line a string that ties it to a
// neighbour or to the ground.
//
// A box with two open sides offers no choice, so it is only counted. What is
// left is a [Web]: junctions, which are boxes with three or four open sides,
// and the ropes of boxes that run between them. A move cuts a whole rope.
//
// Every value is the net number of boxes still to come for the player to move.
package coins

// An End is where a rope stops: a junction, which has a number from 1 up that
// is its own, or the ground.
type End uint8

// The ends that are not junctions.
const (
	Ground End = 0   // the edge of the board
	Round  End = 255 // both ends of a loop
)

// Long is the length from which a rope, once opened, can be double-dealt.
const Long = 3

// A Rope is a run of boxes with two open sides each. One with no boxes is a
// single line that gives nothing away.
type Rope struct {
	a, b  End // a ≤ b
	boxes uint8
	_     uint8 // lets a rope be copied and compared as one word
}

// Tie returns the rope of so many boxes between two ends.
func Tie(a, b End, boxes int) Rope { return Rope{a: min(a, b), b: max(a, b), boxes: uint8(boxes)} }

// Boxes is the rope's length.
func (r Rope) Boxes() int { return int(r.boxes) }

// Loop reports whether the rope has no ends.
func (r Rope) Loop() bool { return r.a == Round }

// loose reports whether the rope touches no junction.
func (r Rope) loose() bool { return r.b == Ground || r.a == Round }

// beyond returns the end that is not this one.
func (r Rope) beyond(end End) End { return r.a ^ r.b ^ end }

// A Web is a position in which there is nothing to take.
type Web []Rope

// Tangle counts the ropes that touch a junction. Each one more makes a proof
// nearly twice as long, while loose chains and loops cost next to nothing.
func (w Web) Tangle() int {
	n := 0
	for _, r := range w {
		if !r.loose() {
			n++
		}
	}
	return n
}

// boxes counts the boxes in ropes and at junctions.
func (w Web) boxes() int {
	counted := [256]bool{Ground: true, Round: true}
	n := 0
	for _, r := range w {
		n += r.Boxes()
		for _, end := range [...]End{r.a, r.b} {
			if !counted[end] {
				counted[end] = true
				n++
			}
		}
	}
	return n
}

// An Offer is any position: some boxes for the taking, and the web that is
// left when they are gone. Only two plays are worth considering. The mover
// takes them all and moves next in the rest; or double-deals, leaving the last
// few so that the opponent has to.
type Offer struct {
	Boxes int
	Fee   int // what a double-deal leaves: 2, or 4 of a loop; 0 if there is none
	Rest  Web
}

// worth is the value of the offer, given that of the rest.
func (o Offer) worth(rest int) int {
	if o.declines(rest) {
		return o.Boxes - 2*o.Fee - rest
	}
	return o.Boxes + rest
}

// declines reports whether to double-deal, given the value of the rest.
func (o Offer) declines(rest int) bool { return o.Fee > 0 && rest < -o.Fee }

// fee is what it costs to keep control when this rope is opened. A rope of two
// is opened in the middle, so that it cannot be handed back.
func (r Rope) fee() int {
	switch {
	case r.Loop():
		return 4
	case r.boxes >= Long:
		return 2
	}
	return 0
}

// cut returns what the opponent faces once rope i is opened. The rest is built
// in buffer, which may be w itself.
func (w Web) cut(i int, buffer Web) Offer {
	r := w[i]
	o := Offer{Boxes: r.Boxes(), Fee: r.fee(), Rest: append(append(buffer[:0], w[:i]...), w[i+1:]...)}
	if r.loose() {
		return o
	}
	o.mend(r.b)
	if r.a != Ground && r.a != r.b {
		o.mend(r.a)
	}
	return o
}

// mend does away with a junction if it has fewer than three ropes left.
func (o *Offer) mend(junction End) {
	w := o.Rest
	var at [2]int
	ends := 0
	for i, r := range w {
		if r.a != junction && r.b != junction {
			continue
		}
		if ends == 2 || ends == 1 && r.a == r.b {
			return
		}
		at[ends] = i
		if ends++; r.a == r.b {
			at[1], ends = i, 2
		}
	}
	first, second := w[at[0]], w[at[1]]
	switch {
	case ends == 1:
		// The rope that was cut began and ended here, so the stem goes with it.
		o.Boxes += 1 + first.Boxes()
		o.Rest = w.without(at[0])
		if foot := first.beyond(junction); foot != Ground {
			o.mend(foot)
		}
	case at[0] == at[1]:
		w[at[0]] = Tie(Round, Round, first.Boxes()+1)
	default:
		w[at[0]] = Tie(first.beyond(junction), second.beyond(junction), first.Boxes()+1+second.Boxes())
		o.Rest = w.without(at[1])
	}
}

// without removes rope i in place, and puts the last rope there.
func (w Web) without(i int) Web {
	last := len(w) - 1
	w[i] = w[last]
	return w[:last]
}

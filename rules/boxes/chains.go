package boxes

import (
	"slices"

	"referee/rules/boxes/internal/coins"
)

// A capture is a run of lines that one player can draw in one turn, taking squares.
type capture struct {
	lines []line
	taken int // squares
	drawn set // afterwards
}

// captureAll draws lines that score for as long as there are any. If spare is not
// nil, it says which of them to leave undrawn.
func (g *grid) captureAll(drawn set, spare func(set, line) bool) capture {
	return g.captureInto(nil, drawn, spare)
}

// takeable is like [grid.captureAll], but does not list the lines, so that a search
// can call it without allocating.
func (g *grid) takeable(drawn set) (taken int, after set) {
	var buffer [mostLines]line
	c := g.captureInto(buffer[:0], drawn, nil)
	return c.taken, c.drawn
}

func (g *grid) captureInto(buffer []line, drawn set, spare func(set, line) bool) capture {
	c := capture{lines: buffer, drawn: drawn}
	for taken := -1; c.taken > taken; {
		taken = c.taken
		for s := range g.squares {
			gaps := g.gaps(c.drawn, s)
			if gaps.size() != 1 {
				continue
			}
			if l := gaps.first(); spare == nil || !spare(c.drawn, l) {
				c.lines, c.taken, c.drawn = append(c.lines, l), c.taken+g.completes(c.drawn, l), c.drawn.with(l)
			}
		}
	}
	return c
}

// handover finds the line that ends a double-deal, given all the boxes that
// could be taken, and its fee, which is how many boxes it leaves: 2 or 4, or 0
// if there is no such line. It is one that the capture uses, but that scores nothing
// yet. At the end of a chain it has one captured box beside it, and within a loop two.
func (g *grid) handover(drawn set, all capture) (handover line, fee int) {
	for _, l := range all.lines {
		if leaves := 2 * g.lacking(all.drawn, l, 0); g.completes(drawn, l) == 0 && (fee == 0 || leaves < fee) {
			handover, fee = l, leaves
		}
	}
	return handover, fee
}

// doubleDeal takes all but the last two boxes of a chain, or four of a loop,
// and hands those over. It also returns how many that is, or 0 if it cannot.
func (g *grid) doubleDeal(drawn set) (capture, int) {
	all := g.unit.captureAll(drawn, nil)
	last, fee := g.unit.handover(drawn, all)
	if fee == 0 {
		return capture{}, 0
	}
	c := g.captureAll(drawn, func(now set, l line) bool {
		return slices.ContainsFunc(g.unit.lines[last].squares, func(box int) bool {
			gaps := g.gaps(now, box)
			return gaps.has(l) && gaps.size() <= 2 && g.gaps(all.drawn, box).empty()
		})
	})
	// Larger squares can spoil it, by scoring too soon or by raising the fee.
	if g.completes(c.drawn, last) > 0 || g.captureAll(c.drawn.with(last), nil).taken != fee {
		return capture{}, 0
	}
	c.lines, c.drawn = append(c.lines, last), c.drawn.with(last)
	return c, fee
}

// A survey is a board of plain boxes, as the engine sees it: what can be taken now,
// and the rest as ropes, which are runs of undrawn lines (see package coins).
type survey struct {
	coins.Offer
	ropes [][]line // the lines along each rope of the rest, in order
}

func (g *grid) survey(drawn set) survey {
	all := g.captureAll(drawn, nil)
	s := survey{Offer: coins.Offer{Boxes: all.taken}}
	_, s.Fee = g.handover(drawn, all)
	seen := all.drawn
	for _, l := range g.outwards {
		if seen.has(l) {
			continue
		}
		rope, lines := g.trace(all.drawn, l)
		s.Rest, s.ropes = append(s.Rest, rope), append(s.ropes, lines)
		for _, l := range lines {
			seen = seen.with(l)
		}
	}
	return s
}

// opener returns the line that opens a rope: in the middle, so that a rope of
// two cannot be handed back.
func (s survey) opener(rope int) line { return s.ropes[rope][len(s.ropes[rope])/2] }

// trace returns the rope that a line is part of, and its lines.
func (g *grid) trace(drawn set, start line) (coins.Rope, []line) {
	box := g.lines[start].squares[0]
	lines, a := g.follow(drawn, start, box)
	slices.Reverse(lines)
	lines = append(lines, start)
	if a == coins.Round {
		return coins.Tie(a, a, len(lines)), lines
	}
	onward, b := g.follow(drawn, start, g.across(start, box))
	lines = append(lines, onward...)
	return coins.Tie(a, b, len(lines)-1), lines
}

// offBoard stands for the box beyond the edge.
const offBoard = -1

// across returns the box on the other side of a line.
func (g *grid) across(l line, box int) int {
	if beside := g.lines[l].squares; len(beside) == 2 {
		return beside[0] + beside[1] - box
	}
	return offBoard
}

// follow goes from a line into a box, and on through boxes with two open sides.
func (g *grid) follow(drawn set, start line, box int) (lines []line, end coins.End) {
	for l := start; box != offBoard; box = g.across(l, box) {
		ways := g.gaps(drawn.with(l), box)
		if ways.size() > 1 {
			return lines, coins.End(box + 1)
		}
		if l = ways.first(); l == start {
			return lines, coins.Round
		}
		lines = append(lines, l)
	}
	return lines, coins.Ground
}

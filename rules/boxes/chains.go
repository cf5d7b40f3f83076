package boxes

import (
	"slices"

	"referee/rules/boxes/internal/coins"
)

// A haul is a run of lines that one player can draw in one turn.
type haul struct {
	lines []line
	taken int // squares
	drawn set // afterwards
}

// harvest draws lines that score for as long as there are any, bar those that
// spare, if it is not nil, says to leave.
func (g *grid) harvest(drawn set, spare func(set, line) bool) haul {
	return g.harvestInto(nil, drawn, spare)
}

// takeable is a whole harvest less its list of lines, which a search has no use
// for and would leave as garbage.
func (g *grid) takeable(drawn set) (taken int, after set) {
	var buffer [mostLines]line
	h := g.harvestInto(buffer[:0], drawn, nil)
	return h.taken, h.drawn
}

func (g *grid) harvestInto(buffer []line, drawn set, spare func(set, line) bool) haul {
	h := haul{lines: buffer, drawn: drawn}
	for taken := -1; h.taken > taken; {
		taken = h.taken
		for s := range g.squares {
			gaps := g.gaps(h.drawn, s)
			if gaps.size() != 1 {
				continue
			}
			if l := gaps.first(); spare == nil || !spare(h.drawn, l) {
				h.lines, h.taken, h.drawn = append(h.lines, l), h.taken+g.completes(h.drawn, l), h.drawn.with(l)
			}
		}
	}
	return h
}

// handover finds the line that ends a double-deal, given all the boxes that
// could be taken, and says how many it leaves: 2 or 4, or 0 if there is no such
// line. It is one that the haul uses, but that scores nothing yet. At the foot
// of a chain it has one box of the haul beside it, and within a loop two.
func (g *grid) handover(drawn set, all haul) (handover line, fee int) {
	for _, l := range all.lines {
		if leaves := 2 * g.lacking(all.drawn, l, 0); g.completes(drawn, l) == 0 && (fee == 0 || leaves < fee) {
			handover, fee = l, leaves
		}
	}
	return handover, fee
}

// doubleDeal takes all but the last two boxes of a chain, or four of a loop,
// and hands those over. It also returns how many that is, or 0 if it cannot.
func (g *grid) doubleDeal(drawn set) (haul, int) {
	all := g.unit.harvest(drawn, nil)
	last, fee := g.unit.handover(drawn, all)
	if fee == 0 {
		return haul{}, 0
	}
	h := g.harvest(drawn, func(now set, l line) bool {
		return slices.ContainsFunc(g.unit.lines[last].squares, func(box int) bool {
			gaps := g.gaps(now, box)
			return gaps.has(l) && gaps.size() <= 2 && g.gaps(all.drawn, box).empty()
		})
	})
	// Larger squares can spoil it, by scoring too soon or by raising the fee.
	if g.completes(h.drawn, last) > 0 || g.harvest(h.drawn.with(last), nil).taken != fee {
		return haul{}, 0
	}
	h.lines, h.drawn = append(h.lines, last), h.drawn.with(last)
	return h, fee
}

// A survey is a board of plain boxes, as the engine sees it.
type survey struct {
	coins.Offer
	ropes [][]line // the lines along each rope of the rest, in order
}

func (g *grid) survey(drawn set) survey {
	all := g.harvest(drawn, nil)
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

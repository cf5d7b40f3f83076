package notebook

import "referee/rules"

// Establish is like [Page.Fill], but marks only what follows from a player's own
// work. It asks no engine. A position that they have met is unsafe if it can move
// to one that is settled as safe, and safe once all its moves are settled as
// unsafe. Endings are settled by the rules, and so are claims that were defended.
func (p Page) Establish(met []Entry, claims []Claim) Sheet {
	r := reasoning{open: map[Entry]bool{}, marks: map[Entry]Mark{}}
	for _, e := range met {
		r.open[e] = true
	}
	for _, claim := range claims {
		if claim.Defended {
			r.marks[claim.Entry] = Safe
		}
	}
	sheet := p.blank(p.sizeFor(met))
	sheet.Established = true
	for i, c := range sheet.Cells {
		entry := EntryOf(c.State())
		if !c.position.Over() {
			sheet.Cells[i].Mark = r.settle(c.State())
		} else if r.open[entry] {
			sheet.Cells[i].Mark = ending(c.position)
		}
		if sheet.Cells[i].Mark == Blank && r.open[entry] {
			sheet.Cells[i].Mark = Unsettled
		}
	}
	return sheet
}

// A reasoning works up from the end of the game, through the positions that are open to it.
type reasoning struct {
	open  map[Entry]bool
	marks map[Entry]Mark
}

// settle marks an unfinished position, or leaves it [Blank].
func (r reasoning) settle(s rules.State) Mark {
	entry := EntryOf(s)
	mark, known := r.marks[entry]
	if known || !r.open[entry] {
		return mark
	}
	mark = Safe
	mover := s.Movers()[0]
	for move := range s.Moves(mover) {
		if left := r.leftBy(s, mover, move); left == Safe {
			mark = Unsafe
			break
		} else if left == Blank {
			mark = Blank
		}
	}
	r.marks[entry] = mark
	return mark
}

// leftBy marks what a move leaves.
func (r reasoning) leftBy(s rules.State, mover rules.Seat, move rules.Move) Mark {
	next, err := s.Play(mover, move)
	switch {
	case err != nil:
		return Blank
	case len(next.Movers()) > 0:
		return r.settle(next)
	case next.Outcome().Won(mover):
		return Safe
	}
	return Unsafe
}

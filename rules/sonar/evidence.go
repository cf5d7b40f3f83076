package sonar

import "slices"

// Evidence is what some clues prove about one fleet. Nothing here is an
// estimate, so the true layout is always among the possible ones.
type evidence struct {
	yes      yesSet
	fitting  [kinds][quadrants][]int32 // the ships that no clue contradicts, by their place in the index
	possible []Layout
}

// deduce rules a layout out when a ship has nowhere to lie in its quadrant, or
// when no ship that could lie there would explain some yes.
func deduce(clues []Clue) *evidence {
	e := new(evidence)
	var no yesSet
	var spied [kinds][quadrants]spyFindings
	for _, c := range clues {
		switch bit, ok := c.Question.yesBit(); {
		case ok && c.Answer == Yes:
			e.yes |= 1 << bit
		case ok:
			no |= 1 << bit
		case c.Question.Sort == Spy:
			noteSpy(&spied, c)
		}
	}
	var possibleYeses [kinds][quadrants]yesSet
	for k := range kinds {
		for q := range quadrants {
			e.fitting[k][q], possibleYeses[k][q] = spied[k][q].filter(allShips().ships[k], q, no)
		}
	}
	for _, l := range layouts {
		var explained yesSet
		allFit := true
		for k, q := range l {
			explained |= possibleYeses[k][q]
			allFit = allFit && len(e.fitting[k][q]) > 0
		}
		misguessed := func(c Clue) bool {
			return c.Question.Sort == Guess && (c.Question.Layout == l) != (c.Answer == Correct)
		}
		if allFit && e.yes&^explained == 0 && !slices.ContainsFunc(clues, misguessed) {
			e.possible = append(e.possible, l)
		}
	}
	return e
}

// spyFindings is what spies say of one kind of ship in one quadrant.
type spyFindings struct {
	on, off   pointSet // the points that it covers, and those that it does not
	elsewhere bool
}

func noteSpy(spied *[kinds][quadrants]spyFindings, c Clue) {
	at, inside := quadrantOf(c.Question.At)
	if !inside {
		return
	}
	found, isShip := c.Answer.Ship()
	for k := range kinds {
		if !isShip || k != found {
			spied[k][at].off.add(c.Question.At)
			continue
		}
		spied[k][at].on.add(c.Question.At)
		for q := range quadrants {
			spied[k][q].elsewhere = q != at
		}
	}
}

// filter returns the ships that fit the spies' findings and say yes to nothing in
// no. It also returns every question that any of them says yes to.
func (s spyFindings) filter(ships []indexedShip, q Quadrant, no yesSet) (fitting []int32, possibleYeses yesSet) {
	if s.elsewhere {
		return nil, 0
	}
	fitting = make([]int32, 0, len(ships))
	for i := range ships {
		h := &ships[i]
		if made := h.yesSet(q); made&no == 0 && h.cover.holds(s.on) && !h.cover.meets(s.off) {
			fitting, possibleYeses = append(fitting, int32(i)), possibleYeses|made
		}
	}
	return fitting, possibleYeses
}

// places lists the quadrants where a kind of ship may still be.
func (e *evidence) places(kind Kind) (open []Quadrant) {
	for q := range quadrants {
		if slices.ContainsFunc(e.possible, func(l Layout) bool { return l[kind] == q }) {
			open = append(open, q)
		}
	}
	return open
}

package sonar

import "slices"

// Evidence is what some clues prove about one fleet. Nothing here is an
// estimate, so the true layout is always among the possible ones.
type evidence struct {
	yes      echoes
	fitting  [kinds][quadrants][]int32 // the ships that no clue contradicts, by their place in the yard
	possible []Layout
}

// weigh rules a layout out when a ship has nowhere to lie in its quadrant, or
// when no ship that could lie there would explain some yes.
func weigh(clues []Clue) *evidence {
	e := new(evidence)
	var no echoes
	var spied [kinds][quadrants]sighting
	for _, c := range clues {
		switch bit, ok := c.Question.echoBit(); {
		case ok && c.Answer == Yes:
			e.yes |= 1 << bit
		case ok:
			no |= 1 << bit
		case c.Question.Sort == Spy:
			noteSpy(&spied, c)
		}
	}
	var audible [kinds][quadrants]echoes
	for k := range kinds {
		for q := range quadrants {
			e.fitting[k][q], audible[k][q] = spied[k][q].filter(shipyard().hulls[k], q, no)
		}
	}
	for _, l := range layouts {
		var explained echoes
		afloat := true
		for k, q := range l {
			explained |= audible[k][q]
			afloat = afloat && len(e.fitting[k][q]) > 0
		}
		misguessed := func(c Clue) bool {
			return c.Question.Sort == Guess && (c.Question.Layout == l) != (c.Answer == Correct)
		}
		if afloat && e.yes&^explained == 0 && !slices.ContainsFunc(clues, misguessed) {
			e.possible = append(e.possible, l)
		}
	}
	return e
}

// A sighting is what spies say of one kind of ship in one quadrant.
type sighting struct {
	on, off   patch // the points that it covers, and those that it does not
	elsewhere bool
}

func noteSpy(spied *[kinds][quadrants]sighting, c Clue) {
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

// filter returns the hulls that fit a sighting and make none of the echoes in
// no, and every echo that any of them makes.
func (s sighting) filter(hulls []hull, q Quadrant, no echoes) (fitting []int32, audible echoes) {
	if s.elsewhere {
		return nil, 0
	}
	fitting = make([]int32, 0, len(hulls))
	for i := range hulls {
		h := &hulls[i]
		if made := h.echoes(q); made&no == 0 && h.cover.holds(s.on) && !h.cover.meets(s.off) {
			fitting, audible = append(fitting, int32(i)), audible|made
		}
	}
	return fitting, audible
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

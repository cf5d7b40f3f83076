// Package placings ranks a tournament's entrants. Its table, its download, its
// trophy and its next Swiss round all come from [Of].
//
// Games that were not played are treated as in FIDE's chess tournaments, with a
// pairing of two games in the place of one game.
package placings

import (
	"cmp"
	"slices"

	"referee/rules/pairing"
	"referee/store"
)

// GamesPerPairing is how many games a pairing has, each for one point.
const GamesPerPairing = 2

// A Row is one entrant's line of the table.
type Row struct {
	Entrant int

	// Place counts from 1, and equals share it. It is 0 for one who has missed
	// more than half of a round robin, and whose games count for nobody.
	Place int

	Points   float64 // those that count
	TieBreak float64 // in a Swiss

	// Separated is set if the tie-break parts them from somebody on the same points.
	Separated bool
}

// A Table is rows, best first.
type Table []Row

// Of ranks a tournament as it stands. Whoever has left keeps their points and
// their place, except on a ladder, where they have given up their rung.
func Of(t *store.Tournament) Table {
	var table Table
	if t.Format == store.Ladder {
		for rung, i := range t.Ladder {
			table = append(table, Row{Entrant: i, Place: rung + 1, Points: t.Entrants[i].Points})
		}
		return table
	}
	for i, e := range t.Entrants {
		table = append(table, Row{Entrant: i, Points: e.Points})
	}
	annulled := make([]bool, len(table))
	if t.Format == store.RoundRobin {
		annulled = annul(t, table)
	} else {
		addTieBreaks(t, table)
	}
	var placed, unplaced Table
	for i, row := range table {
		if annulled[i] {
			unplaced = append(unplaced, row)
		} else {
			placed = append(placed, row)
		}
	}
	placed.rank()
	return append(placed, unplaced...)
}

// rank sorts the rows and gives them their places.
func (t Table) rank() {
	compare := func(a, b Row) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.TieBreak, a.TieBreak))
	}
	slices.SortStableFunc(t, compare)
	for n, row := range t {
		t[n].Place = 1 + slices.IndexFunc(t, func(other Row) bool { return compare(other, row) == 0 })
		t[n].Separated = slices.ContainsFunc(t, func(other Row) bool { return other.Points == row.Points && other.TieBreak != row.TieBreak })
	}
}

// Leaders returns the rows in first place.
func (t Table) Leaders() Table {
	return slices.DeleteFunc(slices.Clone(t), func(row Row) bool { return row.Place != 1 })
}

// Annulled reports whether an entrant's games count for nobody.
func (t Table) Annulled(entrant int) bool {
	return slices.ContainsFunc(t, func(row Row) bool { return row.Entrant == entrant && row.Place == 0 })
}

func finished(p store.Pairing) bool { return p.Scored >= GamesPerPairing }

// missed counts the games of a pairing that one side was not there to play.
func missed(p store.Pairing, side int) int {
	// Pairings stored before Missed existed say only who never moved.
	if finished(p) && !p.Came[side] && p.Points[side] == 0 {
		return GamesPerPairing
	}
	return p.Missed[side]
}

// Forfeited reports whether none of a pairing was played, because somebody was absent.
func Forfeited(p store.Pairing) bool {
	return p.Entrants[1] != pairing.Bye && max(missed(p, 0), missed(p, 1)) == GamesPerPairing
}

// annul finds who has missed more than half of a round robin, or has left and
// so will, and takes away the points scored against them. The table is in the
// order of the entrants.
func annul(t *store.Tournament, table Table) []bool {
	games := GamesPerPairing * (len(table) - 1)
	attended, lost := make([]int, len(table)), make([]int, len(table))
	meetings := slices.DeleteFunc(slices.Clone(t.Pairings), func(p store.Pairing) bool { return p.Entrants[1] == pairing.Bye })
	for _, p := range meetings {
		for side, i := range p.Entrants {
			attended[i] += p.Scored - missed(p, side)
			lost[i] += missed(p, side)
		}
	}
	annulled := make([]bool, len(table))
	for i, e := range t.Entrants {
		annulled[i] = 2*lost[i] > games || e.Out && 2*attended[i] < games
	}
	for _, p := range meetings {
		for side, i := range p.Entrants {
			if annulled[p.Entrants[1-side]] && !annulled[i] {
				table[i].Points -= p.Points[side]
			}
		}
	}
	return annulled
}

// addTieBreaks adds up the points of each entrant's opponents (Buchholz), over
// the rounds that are complete. The table is in the order of the entrants.
func addTieBreaks(t *store.Tournament, table Table) {
	rounds := t.Round
	if slices.ContainsFunc(t.Pairings, func(p store.Pairing) bool { return !finished(p) }) {
		rounds--
	}
	lastRound, opponents := make([]int, len(table)), make([][]int, len(table))
	for _, p := range t.Pairings {
		for side, i := range p.Entrants {
			if i == pairing.Bye {
				continue
			}
			lastRound[i] = p.Round
			if other := p.Entrants[1-side]; p.Round <= rounds && other != pairing.Bye && !Forfeited(p) {
				opponents[i] = append(opponents[i], other)
			}
		}
	}
	for i := range table {
		// A round that they did not play counts as one against their equal.
		table[i].TieBreak = float64(rounds-len(opponents[i])) * table[i].Points
		for _, other := range opponents[i] {
			// An opponent who left is taken to have drawn every round since.
			table[i].TieBreak += table[other].Points + float64(max(rounds-lastRound[other], 0))*GamesPerPairing/2
		}
	}
}

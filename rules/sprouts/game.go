// Package sprouts is Conway and Paterson's Sprouts.
//
// A position is topology alone: which live spots lie round each region, and in
// what order. It is a position on a sphere, so no region is the outside, and
// it forgets whatever no curve can reach any more. Where the curves run is for
// the picture to decide, from the moves in a [Scene].
package sprouts

import (
	"fmt"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

const (
	maxSpots = 12 // at the start

	// fullLives is how many line ends a spot takes.
	fullLives = 3
)

// Sprouts returns the game.
func Sprouts() *rules.Game {
	return &rules.Game{
		Name: "sprouts", Title: say.Mark("Sprouts"), Family: rules.Paper,
		Summary: say.Mark("Join two spots with a curve that crosses nothing, and grow a new spot on it. The last move wins."),
		Manual: rules.Manual{
			Story: say.Mark("A few seeds lie on a sheet of paper. Every shoot that joins them grows a bud of its own, and yet the garden always runs out of room."),
			Rules: say.Mark("Take turns to draw a curve from one spot to another, or from a spot back to itself. A new spot grows in the middle of the curve. " +
				"A curve may not cross anything. A spot takes at most **three** line ends, so a new spot has room for just one more. " +
				"A spot is hollow until it is full, with a leaf for each line end that it can still take. " +
				"Whoever makes the last move wins, or with `last=loses` loses."),
			Moves: say.Mark("Tap two spots, and I draw the curve. If it could go really different ways, I show them, and you choose.\n" +
				"Or type `1-2`, `1-1` for an empty loop, or `1-1 round 2 3`. When `1-2` could mean several curves, I list them: " +
				"`1-2 left 3` has spot 3 on its left on the way from 1 to 2, and `4a` and `4b` are the two sides of spot 4."),
			Rulings: []string{
				say.Mark("The referee draws the curves, and nudges the drawing to keep it open. That never changes what can be joined."),
				say.Mark("Inside and outside are alike: fencing some spots in is the same move as fencing all the others in. " +
					"A loop goes round the spots that you name if it can, and any other curve takes the shorter way."),
				say.Mark("Curves that differ only in how they pass full spots are one move, and so are mirror images that leave the same spots together."),
			},
			Figures: []rules.Figure{{
				Title: say.Mark("Reading the picture"),
				Text: say.Mark("Each leaf is a line end that its spot can still take. A full spot shrinks to a dot. " +
					"A green patch has no move left in it, so the grey spot inside can never be used again. The newest curve glows."),
				Scene: example(),
			}},
			Credit:   say.Mark("By John Conway and Michael Paterson, Cambridge, 1967."),
			Question: say.Mark("Every move adds a spot, so why must the game end? How long can a game of three spots last?"),
			Answer: say.Mark("Count **lives**: the line ends that the spots can still take. Three spots start with 9. A move uses two and its new spot brings one, " +
				"so each move costs one life. The last new spot keeps its own, so there are at most 8 moves; there are always at least 6. " +
				"The number of moves is 9 less the number of spots left hollow at the end, so the fight is over whether that number is odd or even, " +
				"and you fight by fencing spots off. When the last move wins, the first player can force a win with 3, 4, 5, 9, 10 or 11 spots, " +
				"and the second with 1, 2, 6, 7, 8 or 12. Nobody knows whether that pattern goes on for ever."),
		},
		Numbers: rules.Numbers{
			About:   say.Mark("the number of spots"),
			Default: []int64{3}, Fewest: 1, Most: 1, Min: 1, Max: maxSpots,
		},
		Options:  []rules.Option{impartial.LastOption("wins")},
		Examples: []string{"sprouts 2", "sprouts 6", "sprouts 4 last=loses"},
		Start:    start,
		Next:     next,
	}
}

func start(s rules.Setup, _ string) (rules.State, error) {
	return position{board: newBoard(int(s.Numbers[0])), turn: impartial.FirstTurn(s)}, nil
}

// example is a game with one of everything in its picture.
func example() Scene {
	p := position{board: newBoard(3)}
	for _, move := range []string{"1-1", "1b-4a", "2-3"} {
		w, _ := p.read(move)
		p = p.play(w)
	}
	return p.scene()
}

// next offers one more spot, and the other ending.
func next(s rules.Setup) []rules.Offer {
	spots, last := s.Numbers[0], s.Options["last"]
	offer := func(label string, spots int64, last string) rules.Offer {
		return rules.Offer{Label: label, Setup: fmt.Sprintf("sprouts %d last=%s", spots, last)}
	}
	var offers []rules.Offer
	if spots < maxSpots {
		offers = append(offers, offer(s.Language.T("Try {n, plural, other {# spots}}", "n", spots+1), spots+1, last))
	}
	if last == "loses" {
		return append(offers, offer(s.Language.T("Last move wins"), spots, "wins"))
	}
	return append(offers, offer(s.Language.T("Last move loses"), spots, "loses"))
}

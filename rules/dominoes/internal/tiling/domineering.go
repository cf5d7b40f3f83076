package tiling

import (
	"math/bits"

	"referee/rules/internal/lastmove"
	"referee/rules/internal/search"
	"referee/rules/internal/summand"
)

// Domineering returns the rules for positions in which the mover lays upright
// dominoes. The board is transposed after each move, so that this stays true.
func Domineering(lastLoses bool) lastmove.Game[uint64] {
	game := lastmove.Game[uint64]{
		Next: func(free uint64, buffer []uint64) []uint64 {
			free = Transpose(free)
			for domino := range Flat.Dominoes(free) {
				buffer = append(buffer, free&^domino)
			}
			return buffer
		},
		Key:       func(free uint64) search.Key { return search.Key{leastImage(usable(free))} },
		Estimate:  func(free uint64) int { return Lead(free).Estimate() },
		LastLoses: lastLoses, Blur: 4 * summand.GuessPerMove, Cost: 2,
	}
	if lastLoses {
		// Moves that the opponent cannot take away are now a burden.
		game.Estimate = func(free uint64) int { return -Lead(free).Guess }
	}
	return game
}

// Lead says what a board is worth to the player of upright dominoes.
func Lead(free uint64) summand.Lead {
	mine, theirs := prospectsOf(free), prospectsOf(Transpose(free))
	return summand.Lead{
		Least: mine.sure - min(theirs.room, mine.leftOver),
		Most:  min(mine.room, theirs.leftOver) - theirs.sure,
		Guess: summand.GuessPerMove/2*(mine.room+mine.reserved-theirs.room-theirs.reserved) + mine.choices - theirs.choices,
	}
}

// prospects are one player's, in moves.
type prospects struct {
	choices  int // that are legal now
	room     int // the most that they could ever make
	reserved int // that the opponent cannot spoil
	sure     int // that they can force, even if the opponent starts
	leftOver int // the most that the opponent could make, if they do force those
}

// prospectsOf marks out places for upright dominoes, none overlapping another.
// Beyond the reserved ones, a flat domino spoils two places that lie side by side,
// or one that lies apart. So the player gets a third of the first sort, and half of
// the second. Of two nooks the player gets one, which is good for two moves.
func prospectsOf(free uint64) prospects {
	exposed := Flat.reach(free)
	reserved := Upright.pack(free &^ exposed)
	rest := free &^ Upright.cover(reserved)
	nooks := pairsOfNooks(free)
	open := Upright.pack(rest &^ nooks)
	crowded := Flat.reach(Upright.cover(open) | nooks)
	sideBySide := bits.OnesCount64(open & (crowded | crowded>>Upright))
	apart := bits.OnesCount64(open) - sideBySide
	won := sideBySide/3 + apart/2
	if sideBySide%3 > 0 && apart%2 > 0 {
		won++
	}
	// Each place won takes two squares from the opponent, or one if it is half sheltered.
	spared := min(won, bits.OnesCount64(Upright.cover(open)&^exposed))
	won += bits.OnesCount64(nooks) / 4
	return prospects{
		choices:  bits.OnesCount64(Upright.starts(free)),
		room:     Upright.Room(free),
		reserved: bits.OnesCount64(reserved),
		sure:     bits.OnesCount64(reserved) + won,
		leftOver: (bits.OnesCount64(exposed) - 2*won + spared) / 2,
	}
}

// pairsOfNooks returns the squares of an even number of nooks, no two side by side.
// A nook is 2 by 2, with a wall to its left or right. An upright domino in its outer
// half reserves the half by the wall.
func pairsOfNooks(free uint64) (paired uint64) {
	flat := Flat.starts(free)
	walled := Upright.starts(free&^(flat<<1)) | Upright.starts(free&^flat)>>1
	var taken uint64
	for starts, odd := Upright.starts(flat)&walled, true; starts != 0; starts &= starts - 1 {
		nook := Flat.cover(Upright.cover(starts & -starts))
		if beside := nook | (nook&^lastColumn)<<1 | (nook&^firstColumn)>>1; beside&taken != 0 {
			continue
		}
		if taken, odd = taken|nook, !odd; odd {
			paired = taken
		}
	}
	return paired
}

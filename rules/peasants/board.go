package peasants

import "referee/rules/internal/sheet"

const columns, spots = 5, 20

// castle holds the spots inside the walls.
var castle = sheet.Of(8, 13)

// adjacent holds the spots next to each spot, with no wall between.
var adjacent = func() (next [spots + 1]sheet.Set) {
	corners := map[sheet.Set]bool{sheet.Of(3, 7): true, sheet.Of(3, 9): true, sheet.Of(12, 18): true, sheet.Of(14, 18): true}
	near := func(a, b int) bool { return max(a-b, b-a) <= 1 }
	outer := sheet.UpTo(spots).Minus(castle)
	for a := range outer.All() {
		for b := range outer.Without(a).All() {
			if near((a-1)/columns, (b-1)/columns) && near((a-1)%columns, (b-1)%columns) && !corners[sheet.Of(a, b)] {
				next[a] = next[a].With(b)
			}
		}
	}
	return next
}()

// sums holds the pairs that answer each spot on an empty board.
var sums = func() (pairs [spots + 1][]sheet.Set) {
	for n := range pairs {
		for a := 1; 2*a < n; a++ {
			if pair := sheet.Of(a, n-a); pair.And(adjacent[n]).Empty() {
				pairs[n] = append(pairs[n], pair)
			}
		}
	}
	return pairs
}()

// A board is a position without its scores.
type board struct {
	free sheet.Set
	spot int // to be answered; 0 if a mover is to claim one
}

// claims appends what each legal move would claim, larger spots first.
func (b board) claims(claims []sheet.Set) []sheet.Set {
	if b.spot != 0 {
		return b.replies(b.spot, claims)
	}
	for n := spots; n > 0; n-- {
		if b.free.Has(n) && !castle.Has(n) {
			claims = append(claims, sheet.Of(n))
		}
	}
	return claims
}

// replies appends the pairs that answer a spot.
func (b board) replies(spot int, pairs []sheet.Set) []sheet.Set {
	for _, pair := range sums[spot] {
		if pair.Minus(b.free).Empty() {
			pairs = append(pairs, pair)
		}
	}
	return pairs
}

func (b board) answerable(spot int) bool {
	for _, pair := range sums[spot] {
		if pair.Minus(b.free).Empty() {
			return true
		}
	}
	return false
}

// unanswerable returns the spots that a mover could claim and not be answered.
func (b board) unanswerable() sheet.Set {
	var found sheet.Set
	for n := range b.free.Minus(castle).All() {
		if !b.answerable(n) {
			found = found.With(n)
		}
	}
	return found
}

func (b board) after(claim sheet.Set) board {
	next := board{free: b.free.Minus(claim)}
	if n := claim.Max(); b.spot == 0 && next.answerable(n) {
		next.spot = n
	}
	return next
}

func (b board) over() bool { return b.spot == 0 && b.free.Minus(castle).Empty() }

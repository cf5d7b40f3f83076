package toads

import (
	"context"
	"math/bits"
	"slices"

	"referee/rules"
	"referee/rules/internal/lastmove"
	"referee/rules/internal/search"
	"referee/rules/internal/summand"
)

var _ summand.Partisan = position{}

// sides is a row as its mover sees it, with a bit for each square. The mover goes
// towards the higher bits.
type sides struct{ mine, theirs, free uint32 }

// In one word, each of the three sets takes maxSquares bits.
const setMask = 1<<maxSquares - 1

func unpack(p uint64) sides {
	return sides{uint32(p & setMask), uint32(p >> maxSquares & setMask), uint32(p >> (2 * maxSquares))}
}

func (s sides) pack() uint64 {
	return uint64(s.mine) | uint64(s.theirs)<<maxSquares | uint64(s.free)<<(2*maxSquares)
}

// passed is the row as the other player sees it.
func (s sides) passed() sides {
	reverse := func(set uint32) uint32 { return bits.Reverse32(set) >> (32 - maxSquares) }
	return sides{reverse(s.theirs), reverse(s.mine), reverse(s.free)}
}

// movable is the mover's animals that can step or jump.
func (s sides) movable() uint32 { return s.mine & (s.free>>1 | s.theirs>>1&(s.free>>2)) }

func next(p uint64, buffer []uint64) []uint64 {
	s := unpack(p)
	for movable := s.movable(); movable != 0; movable &= movable - 1 {
		from := movable & -movable
		to := from << 1
		if to&s.theirs != 0 {
			to <<= 1
		}
		buffer = append(buffer, sides{s.mine ^ from ^ to, s.theirs, s.free ^ from ^ to}.passed().pack())
	}
	return buffer
}

// inHand counts the steps of the animals that have no rival ahead, which nobody can stop.
func (s sides) inHand() (moves int) {
	for past := s.mine >> bits.Len32(s.theirs) << bits.Len32(s.theirs); past != 0; past &= past - 1 {
		moves += bits.OnesCount32(s.free >> bits.TrailingZeros32(past))
	}
	return moves
}

// most is a limit on the mover's moves: each animal could at best reach the far
// end, behind those ahead of it, one square at a time.
func (s sides) most() (moves int) {
	for animals := s.mine; animals != 0; animals &= animals - 1 {
		moves += bits.OnesCount32((s.free | s.theirs) >> bits.TrailingZeros32(animals))
	}
	return moves
}

func lead(p uint64) summand.Lead {
	mine := unpack(p)
	theirs := mine.passed()
	return summand.Lead{
		Least: mine.inHand() - theirs.most(), Most: mine.most() - theirs.inHand(),
		Guess: summand.GuessPerMove*(mine.inHand()-theirs.inHand()) + bits.OnesCount32(mine.movable()) - bits.OnesCount32(theirs.movable()),
	}
}

func (p position) sides() sides {
	var s sides
	for i, holds := range p.row {
		switch holds {
		case Toad:
			s.mine |= 1 << i
		case Frog:
			s.theirs |= 1 << i
		default:
			s.free |= 1 << i
		}
	}
	if p.turn.Mover == 1 {
		return s.passed()
	}
	return s
}

func (p position) engine() lastmove.Engine[uint64] {
	game := lastmove.Game[uint64]{
		Next: next, Key: func(p uint64) search.Key { return search.Key{p} },
		Estimate:  func(p uint64) int { return lead(p).Estimate() },
		LastLoses: !p.turn.LastWins, Blur: 4 * summand.GuessPerMove, Cost: 1,
	}
	if game.LastLoses {
		game.Estimate = func(p uint64) int { return -lead(p).Guess }
	}
	return lastmove.Engine[uint64]{Game: game, Position: p.sides().pack(), Length: p.sides().most(), Spell: func(next uint64) rules.Move {
		hops := p.hops()
		return hops[slices.IndexFunc(hops, func(hop Hop) bool { return p.after(hop).sides().pack() == next })].move()
	}}
}

func (p position) Judge(ctx context.Context, budget rules.Budget) rules.Verdict {
	return p.engine().Judge(ctx, budget)
}

func (p position) Choose(ctx context.Context, level rules.Level, budget rules.Budget) rules.Move {
	return p.engine().Choose(ctx, level, budget)
}

func (p position) MovesLeft() int { return p.engine().MovesLeft() }

func (p position) Packed() summand.Packed {
	return summand.Packed{
		Engine: p.engine(), Longest: p.sides().most() + p.sides().passed().most(),
		Pass: func(p uint64) uint64 { return unpack(p).passed().pack() }, Lead: lead,
	}
}

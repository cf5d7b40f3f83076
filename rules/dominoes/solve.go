package dominoes

import (
	"context"
	"math/bits"

	"referee/rules"
	"referee/rules/dominoes/internal/tiling"
	"referee/rules/internal/lastmove"
	"referee/rules/internal/search"
	"referee/rules/internal/summand"
)

var (
	_ summand.Partisan = domineering{}
	_ summand.Valued   = cram{}
)

// asSeenBy turns a board so that a seat's dominoes are upright, or turns it back.
func asSeenBy(seat rules.Seat, free uint64) uint64 {
	if wayOf(seat) == tiling.Flat {
		return tiling.Transpose(free)
	}
	return free
}

func (p position) engine() lastmove.Engine[uint64] {
	lastLoses, mover := !p.turn.LastWins, p.turn.Mover
	length := max(tiling.Upright.Room(p.free), tiling.Flat.Room(p.free))
	if !p.eitherWay {
		return lastmove.Engine[uint64]{
			Game: tiling.Domineering(lastLoses), Position: asSeenBy(mover, p.free), Length: length,
			Spell: func(next uint64) rules.Move { return spell(p.free &^ asSeenBy(mover.Other(), next)) },
		}
	}
	e := lastmove.Engine[uint64]{
		Game: tiling.Cram(lastLoses), Position: p.free, Length: length,
		Spell: func(next uint64) rules.Move { return spell(p.free &^ next) },
	}
	if !lastLoses {
		e.Oracle = func(budget rules.Budget) lastmove.Oracle[uint64] { return tiling.NewValuer(budget) }
	}
	return e
}

func (p position) Judge(ctx context.Context, budget rules.Budget) rules.Verdict {
	return p.engine().Judge(ctx, budget)
}

func (p position) Choose(ctx context.Context, level rules.Level, budget rules.Budget) rules.Move {
	return p.engine().Choose(ctx, level, budget)
}

func (p position) MovesLeft() int { return p.engine().MovesLeft() }

func (d domineering) Packed() summand.Packed {
	return summand.Packed{Engine: d.engine(), Longest: bits.OnesCount64(d.free) / 2, Pass: tiling.Transpose, Lead: tiling.Lead}
}

// An appraisal has a domino that leaves each value below the board's own.
type appraisal struct {
	leaving []uint64
	proved  bool
}

func (c cram) appraise(ctx context.Context, budget rules.Budget) appraisal {
	return search.Recall(budget.Proof, func() (a appraisal, proved bool) {
		valuer, spend := tiling.NewValuer(budget), search.NewMeter(ctx, budget).Spend
		defer valuer.Release()
		value, proved := valuer.Value(c.free, spend)
		for less := 0; less < value && proved; less++ {
			var domino uint64
			domino, proved = valuer.Leaving(c.free, less, spend)
			a.leaving = append(a.leaving, domino)
		}
		a.proved = proved
		return a, proved
	})
}

func (c cram) NimValue(ctx context.Context, budget rules.Budget) (value int64, proved bool) {
	a := c.appraise(ctx, budget)
	return int64(len(a.leaving)), a.proved
}

func (c cram) Leaving(ctx context.Context, value int64, budget rules.Budget) (moves []rules.Move, complete bool) {
	if value > int64(tiling.Upright.Room(c.free)+tiling.Flat.Room(c.free)) {
		return nil, true // no game is worth more than the moves that it can last
	}
	var known uint64
	if a := c.appraise(ctx, budget); a.proved && value < int64(len(a.leaving)) {
		known = a.leaving[value]
	}
	valuer, spend := tiling.NewValuer(budget), search.NewMeter(ctx, budget).Spend
	defer valuer.Release()
	complete = true
	for _, domino := range c.dominoes() {
		leaves, proved := true, true
		if domino != known {
			leaves, proved = valuer.IsWorth(c.free&^domino, int(value), spend)
		}
		if complete = complete && proved; leaves {
			moves = append(moves, spell(domino))
		}
	}
	return moves, complete
}

package sum

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/internal/lastmove"
	"referee/rules/internal/search"
	"referee/rules/internal/summand"
)

// A worth is what one part counts for.
type worth struct {
	kind  worthKind
	value int64       // of a pile
	proof rules.Proof // what the part's own engine found
}

type worthKind int

const (
	pile     worthKind = iota // both players have the same moves, and its Nim pile is known
	tooBig                    // likewise, but it is not known
	partisan                  // the players have different moves
)

type worths []worth

// appraise values the parts one after another, each with the whole budget.
func (p position) appraise(ctx context.Context, budget rules.Budget) worths {
	all := make(worths, len(p.parts))
	for i, part := range p.parts {
		w := &all[i]
		switch valued, ok := p.part(i).(summand.Valued); {
		case part.finished():
		case !ok:
			w.kind = partisan
		default:
			budget.Proof = &w.proof
			if value, proved := valued.NimValue(ctx, budget); proved {
				w.value = value
			} else {
				w.kind = tooBig
			}
		}
	}
	return all
}

// of lists the parts of some kind.
func (ws worths) of(kind worthKind) (parts []int) {
	for i, w := range ws {
		if w.kind == kind {
			parts = append(parts, i)
		}
	}
	return parts
}

// total is the nim-sum of the piles that are known.
func (ws worths) total() (total int64) {
	for _, w := range ws {
		total ^= w.value
	}
	return total
}

// A finding is expert's move, and what led to it.
type finding struct {
	lastmove.Advice
	worths worths
}

func (p position) find(ctx context.Context, budget rules.Budget) finding {
	return search.Recall(budget.Proof, func() (finding, bool) {
		budget.Proof = nil
		ws := p.appraise(ctx, budget)
		advice := p.advise(ctx, ws, budget)
		return finding{advice, ws}, advice.Result != rules.Unknown
	})
}

func (p position) advise(ctx context.Context, ws worths, budget rules.Budget) lastmove.Advice {
	unknown, searched := ws.of(tooBig), ws.of(partisan)
	switch {
	case len(unknown) == 1 && searched == nil && ws.total() == 0:
		// The rest cancel, so whoever wins this part wins the sum.
		v := p.part(unknown[0]).View(p.turn.Mover).Judge(ctx, budget)
		return lastmove.Advice{Result: v.Result, Move: play{unknown[0], v.Best[0]}.spell()}
	case unknown != nil:
		// A move there brings the part nearer to being understood.
		return lastmove.Advice{Result: rules.Unknown, Move: p.guessIn(ctx, unknown[0], budget)}
	case searched != nil:
		return p.adviseBySearch(ctx, ws, budget)
	case ws.total() == 0:
		return lastmove.Advice{Result: rules.Loss, Move: p.hardest()}
	}
	return p.lowering(ctx, ws, 0, rules.Win, budget)
}

// lowering advises a move that brings the piles' nim-sum down to a smaller total,
// as some move always can. That move is proved to have the given result.
func (p position) lowering(ctx context.Context, ws worths, total int64, result rules.Result, budget rules.Budget) lastmove.Advice {
	const recalling = 100 // nodes, which are enough for a part that has kept its moves in its proof
	for _, tried := range []rules.Budget{search.Cap(budget, recalling), budget} {
		for i, w := range ws {
			if w.value^ws.total()^total >= w.value {
				continue
			}
			if moves, _ := p.leaving(ctx, ws, i, total, tried); len(moves) > 0 {
				return lastmove.Advice{Result: result, Move: moves[0]}
			}
		}
	}
	return lastmove.Advice{Result: rules.Unknown, Move: p.hardest()}
}

// leaving lists the moves in one pile's part after which the piles have some nim-sum.
func (p position) leaving(ctx context.Context, ws worths, i int, total int64, budget rules.Budget) (moves []rules.Move, complete bool) {
	budget.Proof = new(ws[i].proof)
	moves, complete = p.part(i).(summand.Valued).Leaving(ctx, ws[i].value^ws.total()^total, budget)
	return spellAll(i, moves), complete
}

func (p position) Judge(ctx context.Context, budget rules.Budget) rules.Verdict {
	f := p.find(ctx, budget)
	v := rules.Verdict{Result: f.Result, Exact: f.Result != rules.Unknown, Best: []rules.Move{f.Move}}
	if f.Result != rules.Win {
		v.Complete = v.Exact && p.CountMoves(p.turn.Mover) == 1
		return v
	}
	budget.Proof = nil
	wins, complete := p.wins(ctx, f.worths, budget)
	if slices.Contains(wins, f.Move) {
		v.Best, v.Complete = wins[:min(len(wins), rules.MaxListed)], complete && len(wins) <= rules.MaxListed
	}
	return v
}

// wins lists the winning moves of a position that is proved to have some.
func (p position) wins(ctx context.Context, ws worths, budget rules.Budget) (wins []rules.Move, complete bool) {
	switch {
	case ws.of(tooBig) != nil:
		return nil, false
	case ws.of(partisan) != nil:
		return p.winsBySearch(ctx, ws, budget)
	}
	complete = true
	for _, i := range p.open() {
		moves, all := p.leaving(ctx, ws, i, 0, budget)
		wins, complete = append(wins, moves...), complete && all
	}
	return wins, complete
}

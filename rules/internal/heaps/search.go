package heaps

import (
	"context"
	"encoding/binary"
	"slices"

	"referee/rules"
)

// nimLikeness says which piles play exactly as a Nim pile does, in any company, when
// the last move loses. It is what keeps a search small.
type nimLikeness struct {
	size     []int       // of that Nim pile, or unlikeNim
	smallest map[int]int // by the size of a Nim pile, the smallest pile that is like it
}

const unlikeNim = -1

// findNimLikeness uses two of Conway's rules. A Nim pile beside one of 0 or 1 is like
// the pile of their nim-sum. A pile whose moves all leave Nim piles is like the least
// that none leaves, provided that one leaves 0 or 1.
func (s *Solver) findNimLikeness() nimLikeness {
	like := nimLikeness{size: make([]int, s.largest+1), smallest: map[int]int{}}
	for size := range like.size {
		moves, lowest := 0, s.largest
		for c := range s.Cuts(size) {
			a, b := like.size[c.Small], like.size[c.Large]
			if moves++; min(a, b) == unlikeNim || min(a, b) > 1 {
				lowest = s.largest
				break
			}
			lowest = min(lowest, a^b)
		}
		if like.size[size] = s.value(size); moves > 0 && lowest > 1 {
			like.size[size] = unlikeNim
		} else if _, met := like.smallest[like.size[size]]; !met {
			like.smallest[like.size[size]] = size
		}
	}
	return like
}

// A search decides positions in which the last move loses. It is for one goroutine.
type search struct {
	*Solver
	like  nimLikeness
	known map[string]bool // whether the mover loses

	nodes, bytes int64 // what may still be spent
	visits       int
	stopped      bool
}

func (s *Solver) newSearch(b rules.Budget) *search {
	if b.Nodes == 0 {
		b.Nodes = 1 << 62
	}
	return &search{Solver: s, like: s.nimLike(), known: map[string]bool{}, nodes: b.Nodes, bytes: b.Bytes}
}

// simplify returns in order the fewest and smallest piles that play as some others
// do, and how many pieces are in those that are unlike Nim. It writes over its argument.
func (s *search) simplify(piles []int) (simple []int, unlike int) {
	simple, single := piles[:0], false
	for _, size := range piles {
		switch nim := s.like.size[size]; nim {
		case unlikeNim:
			simple, unlike = append(simple, size), unlike+size
		case 0:
		case 1:
			single = !single
		default:
			simple = append(simple, s.like.smallest[nim])
		}
	}
	if single {
		simple = append(simple, s.like.smallest[1])
	}
	slices.Sort(simple)
	return simple, unlike
}

// lost reports whether the mover loses some piles, which it writes over. The answer
// means nothing once the search has stopped.
func (s *search) lost(ctx context.Context, piles []int) bool {
	const (
		hopeless     = 400 // pieces, in piles that can be broken
		entryBytes   = 96  // a place in the map as it grows, less the key
		betweenLooks = 1024
	)
	piles, unlike := s.simplify(piles)
	if unlike == 0 {
		return s.tally(piles...).lost(false)
	}
	key := make([]byte, 0, 32)
	for _, size := range piles {
		key = binary.AppendUvarint(key, uint64(size))
	}
	s.visits++
	lost, ok := s.known[string(key)]
	if s.nodes--; !ok {
		s.bytes -= entryBytes + int64(len(key))
	}
	if s.nodes < 0 || s.bytes < 0 || unlike > hopeless && s.rule.splits() || s.visits%betweenLooks == 0 && ctx.Err() != nil {
		s.stopped = true
	}
	if !ok && !s.stopped {
		lost = !s.wins(ctx, piles)
		s.known[string(key)] = lost
	}
	return lost
}

// wins looks for a winning move, first among those that leave a total of 0 or 1.
func (s *search) wins(ctx context.Context, piles []int) bool {
	before, after := s.tally(piles...), make([]int, 0, len(piles)+1)
	for _, likely := range []bool{true, false} {
		for i, size := range slices.Backward(piles) {
			if i > 0 && piles[i-1] == size {
				continue
			}
			for c := range s.Cuts(size) {
				if (s.after(before, c).total <= 1) != likely {
					continue
				}
				after = append(append(after[:0], piles...), c.Small)
				if after[i] = c.Large; s.lost(ctx, after) || s.stopped {
					return true
				}
			}
		}
	}
	return false
}

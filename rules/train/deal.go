package train

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"referee/rules"
)

// deal names the blocks of a random loop in random order. The first of them
// starts the train, which any block of a loop can do.
func deal(s rules.Setup, rng *rand.Rand) string {
	loop := randomLoop(&graphs[s.Int("differ")], int(s.Numbers[0]), rng)
	names := make([]string, len(loop))
	for i, at := range rng.Perm(len(loop)) {
		names[i] = loop[at].String()
	}
	return strings.Join(names, ", ")
}

// randomLoop lets a path wander until it has the right length and its ends
// meet. The head steps to any neighbour: a new block is added, and pushes the
// oldest out of a full path; one already there turns the blocks after it round
// (Pósa's rotation). Steps of one block reach odd lengths as well as even.
func randomLoop(g *graph, size int, rng *rand.Rand) []block {
	path := []block{wholeSet.random(rng)}
	for {
		head := path[len(path)-1]
		if len(path) == size && g[head].has(path[0]) {
			return path
		}
		next := g[head].random(rng)
		if i := slices.Index(path, next); i >= 0 {
			slices.Reverse(path[i+1:])
		} else if path = append(path, next); len(path) > size {
			path = path[1:]
		}
	}
}

// mostUnsorted is the largest hand that is shown in the order dealt.
const mostUnsorted = 20

func start(s rules.Setup, deal string) (rules.State, error) {
	var blocks []block
	var seen set
	for name := range strings.SplitSeq(deal, ", ") {
		b, ok := named[name]
		if !ok || seen.has(b) {
			return nil, fmt.Errorf("%q is no block, or is dealt twice", name)
		}
		blocks, seen = append(blocks, b), seen|only(b)
	}
	if int64(len(blocks)) != s.Numbers[0] {
		return nil, fmt.Errorf("%d blocks are dealt", len(blocks))
	}
	p := position{differ: s.Int("differ"), dealt: blocks[1:], train: blocks[:1], hand: seen &^ only(blocks[0])}
	if p.fitting() == 0 {
		return nil, errors.New("no block fits the first")
	}
	if len(p.dealt) > mostUnsorted {
		slices.Sort(p.dealt) // nobody should have to hunt through a heap
	}
	for seat := range rules.Seat(s.Seats) {
		p.team = append(p.team, seat)
	}
	return p, nil
}

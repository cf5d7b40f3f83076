package search_test

import (
	"context"
	"fmt"
	"math/rand/v2"

	"referee/rules"
	"referee/rules/internal/search"
)

// Coins lie in a row, and the players take turns to keep one from either end.
func Example() {
	coins := []int{3, 9, 1, 2, 7, 4}
	type row struct{ from, to int }
	game := search.Game[row, rules.Move]{
		Moves: func(r row, moves []rules.Move) []rules.Move {
			if r.from == r.to {
				return moves
			}
			return append(moves, "left", "right")
		},
		Play: func(r row, end rules.Move) (row, int, bool) {
			if end == "left" {
				return row{r.from + 1, r.to}, coins[r.from], false
			}
			return row{r.from, r.to - 1}, coins[r.to-1], false
		},
		Key:   func(r row) search.Key { return search.Key{uint64(r.from), uint64(r.to)} },
		Spell: func(end rules.Move) rules.Move { return end },
		Unit:  1,
	}

	budget := rules.Budget{Nodes: 2000, Bytes: 1 << 20, Rand: rand.New(rand.NewPCG(1, 1))}
	s, start := search.New(context.Background(), game, budget), row{0, len(coins)}
	fmt.Printf("%+v\n", s.Judge(start, 0))
	fmt.Printf("%+v\n", s.Rank(start, search.ToEnd))
	fmt.Println(s.Choose(start, rules.Expert))
	// Output:
	// {Result:win Exact:true Margin:4 Best:[right] Complete:true}
	// [{Move:right Value:4 Proved:true} {Move:left Value:-4 Proved:true}]
	// right
}

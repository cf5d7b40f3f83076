package small

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"math"
	"slices"

	"referee/rules"
	"referee/rules/internal/search"
	"referee/rules/say"
)

// An Engine judges, plays at each level and gives hints, knowing nothing of a
// game but its [rules.State]. A view can embed one.
//
// The game must be for two, with no secrets, and always come to an end. If it
// has scores they are in whole quarters, and the higher wins. In a game of only a
// few moves, the hard level sees to the end, and is as strong as expert.
type Engine struct {
	State    rules.State
	Language *say.Language // of the hints
}

// quarter is the points that the search counts as 1.
const quarter = 0.25

// A node is a state, and the seat for which the search values it: the mover, or
// once the game is over, the seat that did not move last.
type node struct {
	state rules.State
	seat  rules.Seat
}

func (e Engine) root() node { return node{e.State, e.State.Movers()[0]} }

// lead is how far a seat is ahead, in quarters.
func lead(s rules.State, seat rules.Seat) int {
	scores := s.Outcome().Scores
	if scores == nil {
		return 0
	}
	return int(math.Round((scores[seat] - scores[seat.Other()]) / quarter))
}

func (n node) moves(buffer []rules.Move) []rules.Move {
	if len(n.state.Movers()) == 0 {
		return buffer
	}
	return slices.AppendSeq(buffer, n.state.Moves(n.seat))
}

func (n node) play(move rules.Move) (next node, gain int, again bool) {
	state, err := n.state.Play(n.seat, move)
	if err != nil {
		panic("small: a state refuses a move that it lists: " + err.Error())
	}
	next = node{state, n.seat.Other()}
	if movers := state.Movers(); len(movers) > 0 {
		next.seat = movers[0]
	}
	return next, lead(state, n.seat) - lead(n.state, n.seat), next.seat == n.seat
}

// final is the value of a finished game, beyond any points that were scored.
func (n node) final() int {
	switch outcome := n.state.Outcome(); {
	case outcome.Scores != nil || outcome.Won(n.seat) == outcome.Won(n.seat.Other()):
		return 0
	case outcome.Won(n.seat):
		return search.Win
	}
	return -search.Win
}

func (n node) key() search.Key {
	sum := sha256.Sum256([]byte(n.state.Key()))
	return search.Key{binary.LittleEndian.Uint64(sum[:]), binary.LittleEndian.Uint64(sum[8:])}
}

func (e Engine) scored() bool { return e.State.Outcome().Scores != nil }

func (e Engine) searcher(ctx context.Context, budget rules.Budget) *search.Searcher[node, rules.Move] {
	game := search.Game[node, rules.Move]{
		Moves: node.moves, Play: node.play, Key: node.key, Final: node.final,
		Spell: func(move rules.Move) rules.Move { return move },
		Cost:  2,
	}
	if e.scored() {
		game.Unit, game.Blur = quarter, 4/quarter
	}
	return search.New(ctx, game, budget)
}

// Judge serves [rules.View.Judge].
func (e Engine) Judge(ctx context.Context, budget rules.Budget) rules.Verdict {
	s, root := e.searcher(ctx, budget), e.root()
	defer s.Release()
	return s.Judge(root, lead(root.state, root.seat))
}

// Choose serves [rules.View.Choose].
func (e Engine) Choose(ctx context.Context, level rules.Level, budget rules.Budget) rules.Move {
	s := e.searcher(ctx, budget)
	defer s.Release()
	return s.Choose(e.root(), level)
}

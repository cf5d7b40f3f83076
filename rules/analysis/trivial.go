package analysis

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"referee/rules"
	"referee/rules/internal/pattern"
	"referee/rules/match"
	"referee/rules/say"
)

// Trivial says why a game of two is too simple to be worth playing, if a quick look
// shows that it is. What that cannot settle is not trivial. A setup with no move at
// all never gets this far, since it is refused when it is read.
func Trivial(ctx context.Context, setup rules.Setup) (why say.Text, trivial bool) {
	m, err := match.Start(setup, 1)
	if err != nil || setup.Seats != 2 || setup.Game.Team || setup.Game.Private != "" {
		return say.Text{}, false
	}
	first := m.State()
	if winner, fixed := fixedWinner(ctx, first); fixed && winner == 0 {
		return say.T("Whoever goes first wins this game, whatever either of them plays."), true
	} else if fixed {
		return say.T("Whoever goes second wins this game, whatever either of them plays."), true
	}
	if move, won := winsAtOnce(ctx, first); won {
		return say.T("Whoever goes first can settle this game at once, with {move}.", "move", say.Code(move)), true
	}
	if onlyParity(ctx, setup) {
		return say.T("All that matters in this game is whether a pile is odd or even."), true
	}
	return say.Text{}, false
}

// fixedWinner reports whether one seat wins every playing of a position.
func fixedWinner(ctx context.Context, first rules.State) (winner rules.Seat, fixed bool) {
	winner = rules.Spectator
	seen, steps := map[string]bool{}, 20_000
	var same func(rules.State) bool
	same = func(s rules.State) bool {
		movers := s.Movers()
		if winners := s.Outcome().Winners; len(movers) == 0 {
			if len(winners) == 1 && winner == rules.Spectator {
				winner = winners[0]
			}
			return len(winners) == 1 && winners[0] == winner
		}
		key, moves := fmt.Sprint(movers, s.Outcome().Scores, s.Key()), s.Moves(movers[0])
		if seen[key] || moves == nil {
			return moves != nil
		}
		seen[key] = true
		for move := range moves {
			next, err := s.Play(movers[0], move)
			if steps--; steps < 0 || err != nil || ctx.Err() != nil || !same(next) {
				return false
			}
		}
		return true
	}
	fixed = same(first)
	return winner, fixed
}

// winsAtOnce finds a first move that wins, or leaves only moves that lose on the spot.
func winsAtOnce(ctx context.Context, first rules.State) (rules.Move, bool) {
	const fewReplies = 20
	budget := rules.Budget{Nodes: 20_000, Bytes: 1 << 20, Rand: rand.New(rand.NewPCG(1, 0))}
	won := func(s rules.State) bool {
		return s.Outcome().Over && slices.Equal(s.Outcome().Winners, []rules.Seat{0})
	}
	for _, move := range first.View(0).Judge(ctx, budget).Best {
		next, err := first.Play(0, move)
		if err != nil {
			continue
		}
		settled := won(next)
		if slices.Equal(next.Movers(), []rules.Seat{1}) {
			var replies []rules.Move
			replies, settled = rules.FirstMoves(next.Moves(1), fewReplies)
			settled = settled && !slices.ContainsFunc(replies, func(reply rules.Move) bool {
				last, err := next.Play(1, reply)
				return err != nil || !won(last)
			})
		}
		if settled {
			return move, true
		}
	}
	return "", false
}

// onlyParity reports whether the safe piles are the odd ones or the even ones, and
// several piles hold no further secret.
func onlyParity(ctx context.Context, setup rules.Setup) bool {
	const terms, bytes, oddities = 512, 1 << 18, 2
	series, ok := seriesOf(setup, bytes)
	if !ok {
		return false
	}
	p := pattern.Find(ctx, series, 0, terms)
	return p.Safe.Period == 2 && p.Safe.From <= oddities && (len(setup.Numbers) == 1 && !series.Breaks || p.Repeat.Period == 2 && series.Valued)
}

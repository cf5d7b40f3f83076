package sprouts

import (
	"context"
	"math/rand/v2"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/say"
)

// Question implements [answer.Asker].
func (p position) Question() say.Text {
	return say.T("Every move adds a spot, so why must the game end? How long can a game of {n, plural, one {# spot} other {# spots}} last?", "n", p.drawing().Start)
}

// Explain implements [answer.Explainer].
func (p position) Explain(ctx context.Context, _ rules.Setup, budget rules.Budget) []answer.Stage {
	start := p.fresh(p.drawing().Start)
	stages := []answer.Stage{start.explainLives(), start.explainSurvivors()}
	if p.turn.LastWins {
		stages = append(stages, p.fresh(2).explainLoop(), p.fresh(2).explainJoin())
	} else {
		stages = append(stages, p.fresh(1).explainOneSpot())
	}
	return append(stages, p.explainWinners(ctx, budget))
}

// fresh is a game of so many spots, with the same ending.
func (p position) fresh(spots int) position {
	p.board, p.turn.Mover, p.curves = newBoard(spots), 0, nil
	return p
}

// everyGame reports whether something is true at each move of some random games.
func (p position) everyGame(holds func(position) bool) bool {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 10 {
		for game := p; !game.over(); {
			moves, _ := rules.FirstMoves(game.Moves(game.turn.Mover), 50)
			if game = claim.After(game, moves[rng.IntN(len(moves))]); !holds(game) {
				return false
			}
		}
	}
	return true
}

func (p position) explainLives() answer.Stage {
	var c claim.List
	lives := p.livesLeft()
	first, _ := rules.FirstMoves(p.Moves(0), 1)
	return c.Stage(say.T("Count the lives"), say.Lines(
		say.T("Call each leaf a **life**: a line end that a spot can still take. A new game of {n, plural, one {# spot} other {# spots}} has {lives} lives.", "n", p.spots, "lives", lives),
		c.Fact(say.T("A curve uses two lives, one at each end, and its new spot brings one. So **every move costs one life**. Count the leaves in the picture: {left} are left.", "left", lives-1),
			func() bool { return p.everyGame(func(q position) bool { return q.livesLeft() == lives-len(q.curves) }) }),
		c.Fact(say.T("The last new spot keeps its life, so the game must end within {most} moves.", "most", lives-1),
			func() bool { return p.everyGame(func(q position) bool { return len(q.curves) < lives }) })), claim.After(p, first...).scene())
}

func (p position) explainSurvivors() answer.Stage {
	const mostDrawn = 4
	var c claim.List
	lives, end := p.livesLeft(), p.fresh(min(p.spots, mostDrawn))
	for !end.over() {
		moves, _ := rules.FirstMoves(end.Moves(end.turn.Mover), rules.MaxListed)
		end = claim.After(end, moves[len(moves)/2])
	}
	scene := end.scene()
	scene.Marked = end.stranded()
	firstWantsOdd := (lives%2 == 0) == p.turn.LastWins
	aim := say.T("So in your game the first player wants an **even** number of survivors, and the second wants an odd number.")
	if firstWantsOdd {
		aim = say.T("So in your game the first player wants an **odd** number of survivors, and the second wants an even number.")
	}
	return c.Stage(say.T("Count the survivors"), say.Lines(
		say.T("At the end, some spots still have a life, but are fenced off from each other. Call them **survivors**. Each has just one life, or it could be joined to itself."),
		say.T("All the other lives were spent, one on each move. The game in the picture began with {lives} lives and has {left, plural, one {# survivor} other {# survivors}}, so it lasted {moves} moves.",
			"lives", len(end.curves)+len(scene.Marked), "left", len(scene.Marked), "moves", len(end.curves)),
		say.Sentences(say.T("The first player draws the last curve if the number of moves is odd."), c.Fact(aim, func() bool {
			return p.everyGame(func(q position) bool {
				return !q.over() || q.Outcome().Won(0) == (len(q.stranded())%2 == 1 == firstWantsOdd)
			})
		}))), scene)
}

// explainLoop and explainJoin between them prove the game of two spots.
func (p position) explainLoop() answer.Stage {
	var c claim.List
	looped := claim.After(p, "1-1")
	return c.Stage(say.T("Two spots: if they draw a loop"), say.Lines(
		c.Safe(say.T("With two spots, the second player can always make the game last exactly 4 moves, and so win. There are only two sorts of first move."), p),
		say.T("If they draw a loop, such as {first}, join its two spots on the side away from the other spot: {reply}. "+
			"Your new spot is shut in for good. What is left is one fresh spot, which always lasts 2 moves: a loop, and a line across it.",
			"first", c.Line(p, "1-1"), "reply", c.Best(looped, acrossTheLoop))), claim.After(looped, acrossTheLoop).scene())
}

const acrossTheLoop rules.Move = "1b-3a"

func (p position) explainJoin() answer.Stage {
	var c claim.List
	joined := claim.After(p, "1-2")
	return c.Stage(say.T("Two spots: if they join them"), say.Lines(
		say.T("If they play {first}, join the same two spots again. That makes a ring of four spots, each with one life.", "first", c.Line(p, "1-2")),
		c.Safe(say.T("They have to join two of the four, either inside the ring or outside it. Join the other two on the **other** side. "+
			"The two new spots can never reach each other, so yours was the last move."), claim.After(joined, "1-2"))), claim.After(joined, "1-2").scene())
}

func (p position) explainOneSpot() answer.Stage {
	var c claim.List
	end := claim.After(p, "1-1")
	second, _ := rules.FirstMoves(end.Moves(1), 1)
	return c.Stage(say.T("One spot"), c.Unsafe(say.T("With one spot, the first move has to be a loop. The second has to join the loop's two spots, and then nothing is left to join. "+
		"The second player has made the last move, so the first player wins."), p), claim.After(end, second...).scene())
}

func (p position) explainWinners(ctx context.Context, budget rules.Budget) answer.Stage {
	var c claim.List
	spots, winners := []answer.Cell{answer.Heading(say.T("spots"))}, []answer.Cell{answer.Heading(say.T("player"))}
	for n := 1; n <= maxSpots; n++ {
		cell, game := answer.Cell{Label: say.Plain("?"), Mark: answer.Boxed}, p.fresh(n)
		if result, _ := game.analyse(ctx, budget, nil).solve(); result == rules.Win {
			cell = answer.Box(1)
			c.Unsafe(say.Text{}, game)
		} else if result == rules.Loss {
			cell = answer.Box(2)
			c.Safe(say.Text{}, game)
		}
		cell.Lit = n == p.drawing().Start
		spots, winners = append(spots, answer.Heading(say.Number(n))), append(winners, cell)
	}
	return c.Stage(say.T("Bigger games"), say.T("In a bigger game the fight is the same: fence spots off, so that the number of survivors comes out your way. "+
		"But nobody knows a simple plan for it. The picture shows which player can force a win, as a computer finds by trying every reply. Can you see a pattern? Nobody has proved one!"),
		answer.Diagram{Title: say.T("Who wins"), Rows: claim.Table(6, spots, winners)})
}

package dominoes

import (
	"context"

	"referee/rules"
	"referee/rules/answer"
	"referee/rules/internal/claim"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

func (p position) Question() say.Text {
	switch {
	case !p.turn.LastWins:
		return say.T("What changes when the last domino loses? Try the smallest boards first.")
	case p.eitherWay && p.holes != 0:
		return say.T("When can you win just by copying your opponent? And what happens once the board falls into separate regions?")
	}
	return say.Text{}
}

func (p position) Explain(context.Context, rules.Setup, rules.Budget) []answer.Stage {
	switch {
	case p.eitherWay && p.turn.LastWins:
		return []answer.Stage{p.explainCopying(), p.explainTheMiddle(), p.explainRegions()}
	case p.eitherWay:
		return []answer.Stage{p.explainLosingCram()}
	case p.turn.LastWins:
		return []answer.Stage{p.explainReserving(), p.explainSquares()}
	}
	return []answer.Stage{p.explainLosingDomineering()}
}

// on returns the start of the same game on an empty board.
func (p position) on(rows, columns int) position {
	b := board{rows: rows, columns: columns}
	return position{board: b, turn: impartial.Turn{LastWins: p.turn.LastWins}, eitherWay: p.eitherWay, free: b.squares()}
}

// playing returns the position after some moves that an answer has chosen.
func (p position) playing(moves ...rules.Move) position {
	return claim.After(p.state(), moves...).View(0).(position)
}

// copying is the strategy of answering each domino with its image.
func (p position) copying(_ rules.State, theirs rules.Move) rules.Move {
	domino, _ := p.read(string(theirs))
	return spell(p.halfTurn(domino))
}

func (p position) explainCopying() answer.Stage {
	var c claim.List
	start := p.on(4, 4)
	moves := []rules.Move{"a1-a2", "d3-d4", "b3-b4", "c1-c2"}
	scene := start.playing(moves...).scene()
	scene.Pivot = true
	return c.Stage(say.T("Even by even"), say.Sentences(
		c.Strategy(say.T("If a board has no holes and both its sides are even, go second, and answer each domino with its image after a half turn of the board."), start, 1, start.copying),
		say.T("The picture shows {moves}. After each answer the board looks the same both ways up. So wherever your opponent finds room, there is room for you too.",
			"moves", c.Line(start, moves...)),
	), scene)
}

func (p position) explainTheMiddle() answer.Stage {
	var c claim.List
	start := p.on(3, 4)
	shown := start.playing("b2-c2")
	scene := shown.scene()
	scene.Pivot = true
	return c.Stage(say.T("Even by odd"), say.Sentences(
		say.T("If just one side is even, one domino is its own image: that on the two middle squares. Go first, and take it: here, {move}.", "move", c.Best(start, "b2-c2")),
		c.Strategy(say.T("From then on, copy as before."), shown, 0, start.copying),
		c.Safe(c.Unsafe(say.T("Odd by odd has no such trick. The first player loses 3 by 3, but wins 3 by 5."), p.on(3, 5)), p.on(3, 3)),
	), scene)
}

func (p position) explainRegions() answer.Stage {
	var c claim.List
	shown, strip := p.on(3, 4).playing("a2-b2", "c2-d2"), p.on(1, 4)
	scene := shown.scene()
	scene.Regions = []Region{{squaresIn(strip.free), 2}, {squaresIn(shown.free &^ strip.free), 2}}
	return c.Stage(say.T("Regions"), say.Sentences(
		say.T("Once the board falls into regions, each plays like a pile in Nim. A strip of 2 or 3 squares is worth a pile of {small}, a strip of 4 a pile of {four}, and a strip of 5 a pile of {five}.",
			"small", c.Worth(c.Worth(say.Number(1), p.on(1, 2), 1), p.on(1, 3), 1),
			"four", c.Worth(say.Number(2), strip, 2), "five", c.Worth(say.Number(0), p.on(1, 5), 0)),
		c.Safe(say.T("Leave regions whose piles cancel, as the two in the picture do."), shown),
	), scene)
}

func (p position) explainLosingCram() answer.Stage {
	var c claim.List
	shown := p.on(2, 3).playing("a1-a2", "b1-b2")
	return c.Stage(say.T("When the last domino loses"), say.Sentences(
		c.Unsafe(say.T("Copying your opponent now gives you the last domino, which you do not want: on 2 by 2, it is the first player who wins."), p.on(2, 2)),
		say.T("No simple rule is known, so count the moves that are left, and leave an odd number."),
		c.Safe(say.T("In the picture just one move is left, so whoever must make it loses."), shown),
	), shown.scene())
}

func (p position) explainReserving() answer.Stage {
	var c claim.List
	start := p.on(4, 4)
	shown := start.playing("b2-b3")
	scene := shown.scene()
	scene.Reserved = shown.reserved(0)
	return c.Stage(say.T("Reserve places"), say.Sentences(
		say.T("On 4 by 4, start with {move}.", "move", c.Best(start, "b2-b3")),
		c.Fact(say.T("That leaves a gap by the wall which no flat domino can enter, so it is reserved for you."), func() bool { return len(scene.Reserved) == 1 }),
		say.T("Make such places for yourself, and spoil your opponent's before they are made. Use your own last: they are the moves that you have in hand when the rest run out."),
	), scene)
}

func (p position) explainSquares() answer.Stage {
	var c claim.List
	table := answer.Diagram{Title: say.T("Square boards"), Rows: [][]answer.Cell{nil}}
	for side := 2; side <= 6; side++ {
		table.Rows[0] = append(table.Rows[0], c.Cell(say.Number(side), p.on(side, side), side == 5))
	}
	return c.Stage(say.T("Square boards"), say.Sentences(
		c.Safe(say.T("Of the empty square boards from 2 by 2 to 6 by 6, the first player loses only 5 by 5, which has the star."), p.on(5, 5)),
		say.T("No rule is known that tells this from the size alone. Each board has had to be searched."),
	), table)
}

func (p position) explainLosingDomineering() answer.Stage {
	var c claim.List
	start := p.on(2, 2)
	return c.Stage(say.T("When the last domino loses"), say.Sentences(
		say.T("Now you want to run out of moves, so a place that only you can use is a burden."),
		c.Safe(say.T("On 2 by 2 the first player loses: either domino leaves the other player with no move."), start),
		say.T("Use up your own room, and leave gaps that only your opponent can fill. No simple rule is known that does this perfectly."),
	), start.playing("a1-a2").scene())
}

package corner

import (
	"referee/rules/internal/quadrant"
	"referee/rules/say"
)

// How far the search for a pattern goes. A pattern that starts by latestStart, and
// holds for a period and a step beyond that, holds on a board of any size: farther
// out, every square has the same moves as the one a period nearer.
const (
	latestStart   = 12
	longestPeriod = 24
	surveyed      = latestStart + longestPeriod + longestStep + 4
)

// repeats reports whether every square from some column and row on is as safe as
// the one a shift farther out, in all that is surveyed.
func repeats(t quadrant.Table, from, shift quadrant.Square) bool {
	for y := from.Y; y+shift.Y <= surveyed; y++ {
		for x := from.X; x+shift.X <= surveyed; x++ {
			if at := (quadrant.Square{X: x, Y: y}); t.Safe(at) != t.Safe(at.Less(shift, -1)) {
				return false
			}
		}
	}
	return true
}

// period returns the least number of times that a direction must be taken for the
// safe squares to repeat, from so far along it on, or 0.
func period(t quadrant.Table, direction quadrant.Square, from int) int {
	var corner quadrant.Square
	for n := 1; n <= longestPeriod; n++ {
		if repeats(t, corner.Less(direction, -from), corner.Less(direction, -n)) {
			return n
		}
	}
	return 0
}

// knownRule gives the safe squares of a chess piece, in words and as a test.
func (p position) knownRule() (say.Text, func(quadrant.Square) bool) {
	switch lastWins := p.turn.LastWins; {
	case p.look == Rook && lastWins:
		return say.T("The safe squares are those on the **diagonal** from the corner: (0, 0), (1, 1), (2, 2) and so on. Whenever your opponent leaves it, move back to it."),
			func(s quadrant.Square) bool { return s.X == s.Y }
	case p.look == Rook:
		return say.T("The safe squares are (0, 1) and (1, 0), and those on the **diagonal** from (2, 2) on."),
			func(s quadrant.Square) bool { return s.X+s.Y == 1 || s.X == s.Y && s.X > 1 }
	case p.look == King && lastWins:
		return say.T("The safe squares are those whose two numbers are **both even**. Whatever step your opponent takes, take the same one."),
			func(s quadrant.Square) bool { return s.X%2 == 0 && s.Y%2 == 0 }
	case p.look == Queen:
		text := say.T("The safe squares are (0, 0), (1, 2), (3, 5), (4, 7), (6, 10) and so on, either way round. " +
			"Each new one starts with the smallest number not used yet, and its gap is one more than the last. They never repeat.")
		if !lastWins {
			text = say.T("The safe squares are (0, 1), (2, 2), and then (3, 5), (4, 7), (6, 10) and so on, either way round. " +
				"From there, each starts with the smallest number not used yet, and its gap is one more than the last. They never repeat.")
		}
		return text, func(s quadrant.Square) bool { return bySieve(min(s.X, s.Y), max(s.X, s.Y), lastWins) }
	}
	return say.Text{}, nil
}

// bySieve is the rule of the queen's safe squares.
func bySieve(smaller, larger int, lastWins bool) bool {
	if !lastWins && larger <= 2 {
		return smaller+larger == 1 || smaller == 2
	}
	used := map[int]bool{}
	for n, gap := 0, 0; n <= smaller; n++ {
		if used[n] {
			continue
		}
		if n == smaller {
			return larger == n+gap
		}
		used[n+gap], gap = true, gap+1
	}
	return false
}

// patternText says which squares are safe, and how sure that is.
func (p position) patternText() say.Text {
	if text, _ := p.knownRule(); !text.IsZero() {
		return text
	}
	t := p.wide()
	for from := range latestStart + 1 {
		across, up := period(t, directions["left"], from), period(t, directions["down"], from)
		if across == 0 || up == 0 {
			continue
		}
		text := say.T("The safe squares make a pattern like tiles, which **repeats every {across} across and every {up} up**.", "across", across, "up", up)
		if from > 0 {
			text = say.Sentences(text, say.T("That holds once you are {from} squares from each edge.", "from", from))
		}
		return say.Sentences(text, say.T("That is **proved** for every board, however big."))
	}
	for from := range latestStart + 1 {
		if n := period(t, directions["diagonal"], from); n > 0 {
			return say.T("From {start} outwards, the safe squares **repeat along the diagonals**: go {n} across and {n} up from one, and you are on another. "+
				"I have seen that hold out to {far}, but it is **not proved** for bigger boards.",
				"start", squareText(quadrant.Square{X: from, Y: from}), "n", n, "far", squareText(quadrant.Square{X: surveyed, Y: surveyed}))
		}
	}
	return say.T("I have worked out every square out to {far}, and found **no repeating pattern** in the safe ones.", "far", squareText(quadrant.Square{X: surveyed, Y: surveyed}))
}

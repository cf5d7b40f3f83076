package sprouts

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/internal/words"
)

func (p position) Hint(ctx context.Context, step rules.HintStep, b rules.Budget) rules.Hint {
	t := p.think(ctx, b, nil)
	if step == rules.Solution {
		result, best := t.advise()
		scene := p.scene(best)
		scene.Advised = true
		return rules.Hint{Text: t.solution(result, best), Move: best.move(), Scene: scene}
	}
	result, _ := t.solve()
	if step == rules.Nudge {
		return rules.Hint{Text: standings[result] + " " + p.nudge()}
	}
	hint := rules.Hint{Text: t.idea(result)}
	if scene := p.scene(); len(p.stranded()) > 0 {
		scene.Marked = p.stranded()
		hint.Scene = scene
	}
	return hint
}

var standings = map[rules.Result]string{
	rules.Win:     "You can force a win from here.",
	rules.Loss:    "From here you lose if your opponent makes no mistake.",
	rules.Unknown: "I could not work out in time who wins from here.",
}

// livesLeft counts the line ends that all the spots can still take.
func (b *board) livesLeft() int { return b.livesOf(b.playable()) + len(b.stranded()) }

func lives(n int) string {
	if n == 1 {
		return "1 life"
	}
	return fmt.Sprintf("%d lives", n)
}

func nameSpots(spots []int) string {
	return words.Plural(len(spots), "spot") + " " + words.And(words.Numbers(spots))
}

func (p position) nudge() string {
	switch longest := p.longest(); {
	case longest == 1:
		return "There is just one move left in the game."
	case longest <= 3:
		return fmt.Sprintf("The game can last at most %d more moves, so try each of yours in your head. Which hollow spots could still reach each other?", longest)
	}
	return fmt.Sprintf("Count the leaves: there are %d. How does a move change that number? And which spots could you fence off, so that their leaves are never used?", p.livesLeft())
}

func (t *thought) idea(result rules.Result) string {
	total, stranded := t.livesLeft(), t.stranded()
	// The mover makes the last move if an odd number of moves are left.
	want := "an **odd**"
	if (total%2 == 1) == t.turn.LastWins {
		want = "an **even**"
	}
	text := []string{fmt.Sprintf("Each leaf is a **life**, and a move uses two and adds one. There are %s now, and each spot that is still hollow at the end keeps one. "+
		"So the moves still to come are %d less the number of those survivors, and you want %s number of survivors.", lives(total), total, want)}
	if len(stranded) > 0 {
		text = append(text, fmt.Sprintf("Already cut off, and sure to survive: %s (marked).", nameSpots(stranded)))
	}
	if lands := t.lands(); len(lands) == 1 {
		text = append(text, "The spots still in play will leave at least one survivor, and each group that is fenced off from the rest leaves one more.")
	} else {
		text = append(text, fmt.Sprintf("The spots still in play are in %d separate groups, and each will leave at least one survivor.", len(lands)))
		if values := t.values(t.board); values != "" {
			text = append(text, "Each group plays like a pile in Nim: "+values+". A winning move leaves piles that cancel out.")
		}
	}
	if result == rules.Loss {
		text = append(text, "Sadly, with best play your opponent can always make the count come out their way.")
	}
	return strings.Join(text, " ")
}

// values says what each land of a board is worth, or is "" if that is not known.
func (t *thought) values(b *board) string {
	t.allowance = trapNodes
	var values []string
	for _, l := range b.lands() {
		nimber, ok := t.solver.Nimber(t.solver.Position(l.sketch()))
		if !ok {
			return ""
		}
		values = append(values, fmt.Sprintf("the one with spot %d is worth %d", l.playable()[0], nimber))
	}
	return words.And(values)
}

func (t *thought) solution(result rules.Result, w way) string {
	play := fmt.Sprintf("`%s`, the curve in the picture", w.move())
	next := t.after(w)
	switch {
	case result == rules.Unknown:
		return fmt.Sprintf("I could not prove a win in time, so this is only my best guess: %s.", play)
	case result == rules.Loss && t.longest() <= 2:
		return fmt.Sprintf("No move wins: the count of moves left comes out against you whatever you draw. There is nothing better than %s.", play)
	case result == rules.Loss:
		return fmt.Sprintf("No move wins against best play. Try %s, and watch for a slip.", play)
	case len(next.regions) == 0:
		return fmt.Sprintf("Play %s. After it nothing can be joined, so it is the last move, and wins.", play)
	}
	text := []string{fmt.Sprintf("Play %s.", play)}
	before := t.stranded()
	if cut := slices.DeleteFunc(next.stranded(), func(spot int) bool { return slices.Contains(before, spot) }); len(cut) > 0 {
		text = append(text, fmt.Sprintf("It cuts %s off for good.", nameSpots(cut)))
	}
	return strings.Join(append(text, t.reason(next)), " ")
}

// reason says why the opponent has lost a board.
func (t *thought) reason(b *board) string {
	lands := len(b.lands())
	if b.longest() == lands {
		last := "you get the last"
		if !t.turn.LastWins {
			last = "your opponent has to make the last"
		}
		return fmt.Sprintf("That leaves exactly %s, whatever anyone draws, so %s.", words.Count(lands, "move"), last)
	}
	if values := t.values(b); lands > 1 && values != "" {
		return fmt.Sprintf("That leaves %d separate groups, each like a pile in Nim: %s. They cancel out, so whatever your opponent does, you can restore the balance.", lands, values)
	}
	want := "even"
	if (b.livesLeft()%2 == 1) == t.turn.LastWins {
		want = "odd"
	}
	return fmt.Sprintf("That leaves %s, and I have checked that you can answer every reply so that the number of survivors ends up %s, which wins for you.", lives(b.livesLeft()), want)
}

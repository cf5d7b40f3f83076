package question

import (
	"context"
	"fmt"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/lesson/evidence"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/notebook"
	"referee/store"
)

// "Mark the safe positions" lists spots of a notebook's page where the game has
// one. Otherwise it shows a few pictures, one at a time.

const (
	setLine, setGrid = 20, 5 // how many numbers of each axis lead up to the position that is set
	dealtSpots       = 12
	pictures         = 4
)

func digest(parts ...any) string { return chat.IDFrom(fmt.Sprint(parts...))[:8] }

// A judgedSpot is a position on a page that is still to be played from.
type judgedSpot struct {
	notebook.Spot
	safe bool
}

// judgeSpots judges the spots from low to high, row by row from the top of a graph.
func judgeSpots(ctx context.Context, page notebook.Page, low, high notebook.Spot, budget rules.Budget) (spots []judgedSpot) {
	for y := high.Y; y >= max(low.Y, 0); y-- {
		for x := max(low.X, 0); x <= high.X; x++ {
			at := notebook.Spot{X: x, Y: y}
			if m := page.Position(at); m != nil && !m.Over() {
				if verdict := judge(ctx, m, budget); verdict.Exact {
					spots = append(spots, judgedSpot{at, verdict.Result == rules.Loss})
				}
			}
		}
	}
	return spots
}

// PageOf returns the page that a position is on, and its spot there.
func PageOf(book notebook.Book, state rules.State) (page notebook.Page, at notebook.Spot) {
	page = book.Pages([]notebook.Entry{notebook.EntryOf(state)})[0]
	if charted, ok := state.(rules.Charted); ok {
		_, numbers := charted.Plot()
		numbers = append(slices.Clip(numbers[:min(len(numbers), len(page.Axes()))]), 0, 0)
		at = notebook.Spot{X: int(numbers[0]), Y: int(numbers[1])}
	}
	return page, at
}

func (o Order) safeSpots(ctx context.Context, book notebook.Book, budget rules.Budget) (store.Attempt, float64) {
	page, at := PageOf(book, o.Set.State())
	var spots []judgedSpot
	switch line := len(page.Axes()) == 1; {
	case o.Dealt && line:
		from := 10 + 8*min(o.Streak, 6) + budget.Rand.IntN(12)
		spots = scatter(judgeSpots(ctx, page, notebook.Spot{X: from}, notebook.Spot{X: from + 35}, budget), budget)
	case o.Dealt:
		reach := 11 + 2*min(o.Streak, 5)
		spots = scatter(judgeSpots(ctx, page, notebook.Spot{X: 1, Y: 1}, notebook.Spot{X: reach, Y: reach}, budget), budget)
	case line:
		spots = judgeSpots(ctx, page, notebook.Spot{X: at.X - setLine + 1}, at, budget)
	default:
		spots = judgeSpots(ctx, page, notebook.Spot{X: at.X - setGrid + 1, Y: at.Y - setGrid + 1}, at, budget)
	}
	if len(spots) < 2 || ctx.Err() != nil {
		return store.Attempt{}, 1
	}
	q := &store.Question{Page: page.ID()}
	for _, spot := range spots {
		if q.Options = append(q.Options, page.Label(spot.Spot)); spot.safe {
			q.Right = append(q.Right, page.Label(spot.Spot))
		}
	}
	return store.Attempt{Question: q, Position: digest(q.Options)}, oneWayOf(int64(len(spots)), len(q.Right))
}

// scatter picks some spots, of which a few are safe if there are any.
func scatter(spots []judgedSpot, budget rules.Budget) (picked []judgedSpot) {
	safe := 2 + budget.Rand.IntN(3)
	budget.Rand.Shuffle(len(spots), func(i, j int) { spots[i], spots[j] = spots[j], spots[i] })
	for _, wanted := range []bool{true, false} {
		for _, spot := range spots {
			if spot.safe == wanted && len(picked) < dealtSpots && (!wanted || len(picked) < safe) {
				picked = append(picked, spot)
			}
		}
	}
	slices.SortFunc(picked, func(a, b judgedSpot) int { return 1000*(a.X-b.X) + a.Y - b.Y })
	return picked
}

// safePictures starts with the position that is set, unless all are to be dealt.
func (o Order) safePictures(ctx context.Context, budget rules.Budget) (store.Attempt, float64) {
	q, safe := &store.Question{}, rules.Loss
	if o.Setup.Game.Team {
		safe = rules.Win // whoever moves next is a team-mate
	}
	o.Own = map[string]int{}
	for range pictures {
		p := o.position(ctx, budget)
		if !p.verdict.Exact {
			break
		}
		name := evidence.Name(p.State())
		if o.Own[name] == 0 {
			addPicture(q, p.Match, p.verdict.Result == safe)
		}
		o.Own[name], o.Dealt = 1, true
	}
	if len(q.Options) < 2 {
		return store.Attempt{}, 1
	}
	// Each position is as likely to be dealt safe as not, so a guess does not know how many are.
	return store.Attempt{Question: q, Position: digest(o.Own)}, 1 / float64(int(1)<<len(q.Options))
}

func addPicture(q *store.Question, m *match.Match, safe bool) {
	letter := string(rune('A' + len(q.Options)))
	q.Positions, q.Options = append(q.Positions, m.Record()), append(q.Options, letter)
	if safe {
		q.Right = append(q.Right, letter)
	}
}

package commands

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"referee/commands/internal/core"
	"referee/rules"
	"referee/store"
)

// pickItem picks the item of a message's lists whose label starts with some text.
func (r *rig) pickItem(user string, on *posted, label string) *posted {
	r.tb.Helper()
	defer r.wait(0)
	for _, row := range on.Rows {
		if row.List == nil {
			continue
		}
		if i := slices.IndexFunc(row.List.Items, func(item Item) bool { return strings.HasPrefix(item.Label, label) }); i >= 0 {
			return r.ask(Request{User: user, Control: row.List.ID, Values: []string{row.List.Items[i].Value}, Message: on.id, OnPrivate: on.private}, on)
		}
	}
	r.tb.Fatalf("no item %q on %q: %+v", label, on.Text, on.Rows)
	return nil
}

// fillIn presses a button that opens a form, and sends the form.
func (r *rig) fillIn(user string, on *posted, label string, values ...string) *posted {
	r.tb.Helper()
	defer r.wait(0)
	for _, row := range on.Rows {
		if i := slices.IndexFunc(row.Buttons, func(b Button) bool { return b.Label == label }); i >= 0 {
			form := r.Handle(context.Background(), Request{User: user, Guild: guild, Channel: general, Control: row.Buttons[i].ID}).Form
			return r.ask(Request{User: user, Control: form.ID, Values: values, Message: on.id, OnPrivate: on.private}, on)
		}
	}
	r.tb.Fatalf("no button %q on %q", label, on.Text)
	return nil
}

// liveGame returns a user's live match that is part of something, or nil.
func (r *rig) liveGame(user string) *core.LoadedMatch {
	live, err := r.store.Live(context.Background(), user)
	r.must(err)
	for _, entry := range live {
		t, err := r.core.LoadMatch(context.Background(), entry.Match)
		if r.must(err); t.Terms.Part.Kind != "" {
			return t
		}
	}
	return nil
}

func testBudget() rules.Budget {
	return rules.Budget{Nodes: 100_000, Bytes: 4 << 20, Rand: rand.New(rand.NewPCG(1, 0))}
}

// chooseSide takes the side that does best on a pupil's board, or the other.
func (r *rig) chooseSide(user string, board *posted, well bool) {
	r.tb.Helper()
	first, err := r.liveGame(user).FirstPosition()
	r.must(err)
	lost := first.View(first.Movers()[0]).Judge(context.Background(), testBudget()).Result == rules.Loss
	r.press(user, board, map[bool]string{true: "I start", false: "Referee starts"}[lost != well])
}

// finish plays a pupil's game to its end with expert's moves.
func (r *rig) finish(user string, board *posted) {
	for t := r.liveGame(user); t != nil; t = r.liveGame(user) {
		seat := t.SeatOf(user)
		move := t.Control("m")
		move.Stamp, move.Text = t.Play.Stamp(seat), string(t.Play.View(seat).Choose(context.Background(), rules.Expert, testBudget()))
		r.ask(Request{User: user, Control: move.String(), Message: board.id}, board)
		r.wait(0)
	}
}

// playPerfectly chooses the better side, and plays it as well as can be.
func (r *rig) playPerfectly(user string, board *posted) *posted {
	r.tb.Helper()
	r.chooseSide(user, board, true)
	r.finish(user, board)
	return board
}

// openQuestion returns the question that is in front of a pupil, answer and all.
func (r *rig) openQuestion(user string) *store.Question {
	r.tb.Helper()
	docs, err := r.store.OfUser(context.Background(), user, 1000)
	r.must(err)
	for _, doc := range docs {
		if w, ok := doc.(*store.Work); ok {
			if attempts := w.In(w.Step).Attempts; len(attempts) > 0 && attempts[len(attempts)-1].Open() && attempts[len(attempts)-1].Question != nil {
				return attempts[len(attempts)-1].Question
			}
		}
	}
	r.tb.Fatal("no question is open")
	return nil
}

// answerOne answers a question that has a button for each option.
func (r *rig) answerOne(user string, page *posted, rightly bool) *posted { //nolint:unparam // a test reads better with its user named
	r.tb.Helper()
	q := r.openQuestion(user)
	i := slices.IndexFunc(q.Options, func(option string) bool { return option == q.Right[0] == rightly })
	return r.press(user, page, page.Rows[1].Buttons[i].Label)
}

// markOf returns a pupil's mark in a step of Ada's latest lesson.
func (r *rig) markOf(user string, step int) Mark {
	r.tb.Helper()
	book, err := r.Markbook(context.Background(), Request{User: ada, Guild: guild, Channel: general})
	r.must(err)
	i := slices.IndexFunc(book.Rows, func(row MarkbookRow) bool { return row.User == user })
	if i < 0 {
		r.tb.Fatalf("%s is not in the markbook", user)
	}
	return book.Rows[i].Marks[len(book.Lessons)-1][step]
}

func (r *rig) stands(user string, step int, want string) {
	r.tb.Helper()
	if got := r.markOf(user, step); got.Standing != want {
		r.tb.Fatalf("in step %d, %s has %+v; want %s", step+1, user, got, want)
	}
}

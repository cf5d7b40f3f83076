package lesson

import (
	"context"
	"fmt"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/lesson/evidence"
	"referee/commands/internal/lesson/plan"
	"referee/rules/say"
	"referee/store"
)

// loadMarks loads the work of the pupil that a control names, for their teacher.
func (s *service) loadMarks(ctx context.Context, r chat.Request, c chat.Control, step int) (l class, row namedWork, err error) {
	if l, err = s.loadAt(ctx, r, c, step); err != nil {
		return l, row, err
	}
	if !s.readsMarks(r, l.Lesson) {
		return l, row, errNotYourClass
	}
	row.name = s.plainName(ctx, l.Guild, c.Text)
	row.Work, err = s.markedWork(ctx, l, c.Text)
	return l, row, err
}

// pressPupilMarks shows one row of the markbook.
func (s *service) pressPupilMarks(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	l, row, err := s.loadMarks(ctx, r, c, 0)
	if err != nil {
		return chat.Reply{}, err
	}
	text := chat.Lines{say.Heading(3, typed(row.name, 60)), say.Small(l.heading())}
	items := make([]chat.Item, len(l.steps))
	for i, step := range l.steps {
		sum := l.summary(row.Work, i)
		symbol, _ := describe(sum.Standing, step)
		var wrote say.Text
		if row.In(i).Answer != "" && step.Kind != plan.Ask {
			wrote = say.T("wrote a rule")
		}
		text.Add(chat.After(symbol, chat.Placed(i+1, say.Dotted(label(step, 30), tally(sum), wrote))))
		items[i] = chat.Item{Label: say.Joined(". ", say.Number(i+1), plainLabel(step)), Detail: l.verdictOn(row.Work, i), Value: l.cell(verbCell, row.Pupil, i).String()}
	}
	rows := append([]chat.Row{chat.ListRow(say.T("Open a task"), items)}, chat.ButtonRows(l.control(verbMarkbook, 0).Button(say.T("Back"), chat.Plain))...)
	return chat.Panel(r, chat.Message{Text: text.Text(), Rows: rows}), nil
}

// pressCell shows all that one pupil did in one step, and leads to the review of each attempt.
func (s *service) pressCell(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	l, row, err := s.loadMarks(ctx, r, c, c.N)
	if err != nil {
		return chat.Reply{}, err
	}
	step, work, sum := l.steps[c.N], row.In(c.N), l.summary(row.Work, c.N)
	symbol, _ := describe(sum.Standing, step)
	text := chat.Lines{
		say.Heading(3, typed(row.name, 60)), chat.Placed(c.N+1, label(step, 120)),
		say.Dotted(chat.After(symbol, say.Bold(l.verdictOn(row.Work, c.N))), tally(sum)),
	}
	if sum.Run > 0 {
		text.Add(say.T("{n, plural, one {# fresh position} other {# fresh positions in a row}} with no slip or help. Random play would match that 1 time in {odds}.", "n", sum.Run, "odds", oneIn(sum)))
	}
	if slip := slipText(sum, step, say.Code); !slip.IsZero() {
		text.Add(say.T("**First slip:** {slip}", "slip", slip))
	}
	switch {
	case work.Answer != "" && step.Kind == plan.Ask:
		text.Add(say.T("**Their answer:** {text}", "text", typed(work.Answer, 1500)))
	case work.Answer != "":
		text.Add(say.T("**Their rule:** {text}", "text", typed(work.Answer, 500)))
	}
	if work.Why != "" {
		text.Add(say.T("**Why it works:** {text}", "text", typed(work.Why, 700)))
	}
	m := chat.Message{Text: text.Text()}
	buttons := []chat.Button{l.cell(verbPupilMarks, row.Pupil, 0).Button(say.T("Back"), chat.Plain)}
	if reviews, chief := s.reviewsOf(ctx, l, row.Work, c.N, sum); len(reviews) > 0 {
		m.Rows = append(m.Rows, chat.ListRow(say.T("Review an attempt"), reviews))
		buttons = append(buttons, chat.Button{ID: chief, Label: say.T("Review"), Style: chat.Agree})
	}
	m.Rows = append(m.Rows, chat.ButtonRows(buttons...)...)
	return chat.Panel(r, m), nil
}

// reviewsOf lists the latest attempts that there is something to see of. Chief is
// the control of the one with the first slip, or else of the last.
func (s *service) reviewsOf(ctx context.Context, l class, w *store.Work, step int, sum evidence.Summary) (items []chat.Item, chief string) {
	attempts := w.In(step).Attempts
	for i, a := range slices.Backward(attempts) {
		first, full := &attempts[i] == sum.FirstSlip, len(items) == s.Platform().Limits.ListItems
		if a.Open() || full && !first {
			continue
		}
		c := chat.Control{Verb: verbSeePaper, Subject: l.ID, Stamp: fmt.Sprint(step, ".", i), Text: w.Pupil}
		if a.Question == nil {
			if t, err := s.LoadMatch(ctx, a.Match); err != nil || t.Play == nil || t.Play.Moves(0)+t.Play.Moves(1) == 0 {
				continue
			}
			c = chat.Control{Verb: chat.VerbReview, Subject: a.Match}
		}
		if chief == "" || first {
			chief = c.String()
		}
		if !full {
			items = append(items, chat.Item{Label: say.Joined(". ", say.Number(i+1), attemptText(a)), Value: c.String()})
		}
	}
	return items, chief
}

func attemptText(a store.Attempt) say.Text {
	notes := []say.Text{say.T("No result")}
	switch {
	case a.Succeeded:
		notes[0] = say.T("Succeeded")
	case a.Failed:
		notes[0] = say.T("Did not succeed")
	}
	if a.Dealt {
		notes = append(notes, say.T("fresh position"))
	}
	if a.Slip != nil && a.Question == nil {
		notes = append(notes, say.T("with a slip"))
	}
	if a.Hints > 0 || a.Aided {
		notes = append(notes, say.T("with help"))
	}
	return say.Dotted(notes...)
}

// pressSeePaper shows the teacher a question as a pupil answered it.
func (s *service) pressSeePaper(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	l, row, err := s.loadMarks(ctx, r, c, 0)
	if err != nil {
		return chat.Reply{}, err
	}
	p, err := s.paperAt(r, l, row.Work, c.Stamp)
	if err != nil {
		return chat.Reply{}, err
	}
	q := p.question()
	buttons := []chat.Button{l.cell(verbCell, row.Pupil, p.step).Button(say.T("Back"), chat.Plain)}
	var picture string
	if len(p.positions) > 1 {
		picture = q.Options[c.N%len(q.Options)]
		c.N = (c.N + 1) % len(q.Options)
		buttons = append(buttons, c.Button(say.T("Next"), chat.Plain))
	}
	m, _, err := s.drawPaper(r, p, picture)
	m.Text = say.Lines(say.Heading(3, typed(row.name, 60)), m.Text, say.T("**Their answer:** {text}", "text", p.list(q.Picked)), say.T("**The answer:** {text}", "text", p.list(q.Right)))
	m.Rows, m.Taps = chat.ButtonRows(buttons...), chat.Taps{}
	return chat.Panel(r, m), err
}

package lesson

import (
	"context"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"referee/commands/internal/chat"
	"referee/commands/internal/lesson/evidence"
	"referee/commands/internal/lesson/plan"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// maxWriting is the most characters in a pupil's rule, or in their reason.
const maxWriting = 1500

func (s *service) pressTasks(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	l, err := s.loadAt(ctx, r, c, 0)
	if err != nil {
		return chat.Reply{}, err
	}
	w, err := s.markedWork(ctx, l, r.User)
	if err != nil {
		return chat.Reply{}, err
	}
	return s.showTasks(ctx, r, l, w, say.Text{}), nil
}

// lastOpened is the step that a pupil's rule and claims are about.
func (l class) lastOpened(w *store.Work) int {
	if l.OwnPace {
		return min(w.Step, len(l.steps)-1)
	}
	return l.Step
}

// showTasks privately shows a pupil how they stand in each step, and what they can do next.
func (s *service) showTasks(ctx context.Context, r chat.Request, l class, w *store.Work, remark say.Text) chat.Reply {
	text := chat.Lines{say.Heading(3, l.heading()), s.dueLine(ctx, l)}
	var items []chat.Item
	for i, step := range l.steps {
		sum := l.summary(w, i)
		text.Add(chat.After(pupilsSymbol(sum.Standing, i > l.furthest(w)), chat.Placed(i+1, label(step, 40))))
		if l.mayOpen(w, i) {
			items = append(items, l.waysInto(w, i)...)
		}
	}
	text.Add(say.Small(say.T("☑️ done"), say.T("✅ done, and shown not to be luck")), remark)
	if l.Over {
		return chat.Panel(r, chat.Message{Text: say.Lines(text.Text(), l.overLine())})
	}
	about := l.lastOpened(w)
	text.Add(l.whatNext(w, about))
	if work := w.In(about); work.Answer != "" {
		text.Add(say.T("You wrote, for step {n}: {text}", "n", about+1, "text", say.Joined(" / ", typed(work.Answer, 200), typed(work.Why, 200))))
	}
	buttons := []chat.Button{l.control(verbAttend, 0).Button(say.T("Continue"), chat.Bold), l.writeButton(about)}
	if l.OwnPace && l.stepsDone(w) == len(l.steps) && openAttempt(w, about) == nil {
		buttons[0].Disabled = true
	}
	if l.hasClaims(about) {
		buttons = append(buttons, l.claimsButton(about))
	}
	rows := append(chat.ButtonRows(buttons...), chat.ListRow(say.T("Go to a task"), items[:min(len(items), s.Platform().Limits.ListItems)]))
	return chat.Panel(r, chat.Message{Text: text.Text(), Rows: rows})
}

// pupilsSymbol tells a pupil what is done, and spares them the teacher's verdicts.
func pupilsSymbol(standing evidence.Standing, locked bool) string {
	switch {
	case standing == evidence.Found:
		return "✅"
	case standing.Done():
		return "☑️"
	case locked:
		return "🔒"
	case standing == evidence.NotStarted:
		return "⬜"
	}
	return "✏️"
}

// waysInto offers a step at the position that is set and, once that has been tried, at a fresh one.
func (l class) waysInto(w *store.Work, i int) []chat.Item {
	step, c := l.steps[i], l.control(verbOpen, i)
	items := []chat.Item{{Label: say.Joined(". ", say.Number(i+1), plainLabel(step)), Value: c.String()}}
	if len(w.In(i).Attempts) > 0 && plan.CanBeDealt(step.Setup) && !step.Fresh && step.Kind != plan.WhoWins {
		c.Stamp = stampFresh
		items = append(items, chat.Item{Label: say.Joined(". ", say.Number(i+1), say.T("A fresh position")), Value: c.String()})
	}
	return items
}

func (l class) whatNext(w *store.Work, step int) say.Text {
	var text chat.Lines
	sum := l.summary(w, step)
	switch {
	case l.OwnPace && l.stepsDone(w) == len(l.steps):
		text.Add(say.T("🎉 **You have done every task, and the extension too.**"))
	case l.OwnPace && l.finished(w):
		text.Add(say.T("🎉 **You have done every task.** The extension is there if you want more."))
	case l.OwnPace && !sum.Standing.Done() && l.furthest(w) > step:
		text.Add(say.T("That one is hard. You may go on to the next task, and come back to it."))
	}
	if _, isDrill := l.steps[step].Drill(); sum.Standing == evidence.Succeeded && (isDrill || plan.CanBeDealt(l.steps[step].Setup)) {
		text.Add(say.Small(say.T("Step {n}", "n", step+1), progressLine(sum)))
	}
	return text.Text()
}

func (l class) overLine() say.Text {
	switch {
	case !l.Over:
		return say.Text{}
	case isHomework(l.Lesson):
		return say.T("**This homework is closed.**")
	}
	return say.T("**This lesson is over.**")
}

func (l class) writeButton(step int) chat.Button {
	if l.steps[step].Kind == plan.Ask {
		return l.control(verbAskWriting, step).Button(say.T("Write my answer"), chat.Agree)
	}
	return l.control(verbAskWriting, step).Button(say.T("Write my rule"), chat.Plain)
}

func (s *service) pressAskWriting(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	l, err := s.loadAt(ctx, r, c, c.N)
	if err != nil {
		return chat.Reply{}, err
	}
	if l.Over {
		return chat.Reply{}, l.errOver()
	}
	form := &chat.Form{ID: c.With(verbWrite).String(), Title: say.T("Only your teacher reads this"), Fields: []chat.Field{{Label: say.T("Your answer")}}}
	if l.steps[c.N].Kind != plan.Ask {
		form.Fields = []chat.Field{{Label: say.T("What is your rule?")}, {Label: say.T("Why does it work?")}}
	}
	return chat.Reply{Form: form}, nil
}

// pressWrite keeps what a pupil has written, in place of what they wrote before.
// A form that was open when the class moved on, or the lesson ended, is still taken.
func (s *service) pressWrite(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	l, err := s.loadAt(ctx, r, c, c.N)
	if err != nil {
		return chat.Reply{}, err
	}
	lines := append(chat.Each(r.Values, strings.TrimSpace), "", "")[:2]
	switch {
	case typed(lines[0], maxWriting).IsZero():
		return chat.Reply{}, rules.RefuseWith(say.T("That is blank, so I have kept what you wrote before, if anything."))
	case slices.ContainsFunc(lines, func(line string) bool { return utf8.RuneCountInString(line) > maxWriting }):
		return chat.Reply{}, rules.RefuseWith(say.T("That is over {n} characters, so I have not kept it. It began: {text}", "n", maxWriting, "text", typed(strings.Join(lines, " "), maxWriting)))
	case l.Over && deskOf(l.Lesson, r.User) < 0:
		return chat.Reply{}, l.errOver()
	}
	if err := s.join(ctx, r, l, false); err != nil {
		return chat.Reply{}, err
	}
	w, err := s.reviseWork(ctx, l.Lesson, r.User, r.ID, func(w *store.Work) error {
		if c.N > l.furthest(w) {
			return chat.ErrUnknownControl
		}
		work := w.In(c.N)
		if work.Answer, work.Why = lines[0], lines[1]; work.Written.IsZero() {
			work.Written = time.Now().UTC()
		}
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return s.showTasks(ctx, r, l, w, say.T("📝 Your teacher can read that now, and nobody else can.")), nil
}

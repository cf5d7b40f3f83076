package lesson

import (
	"context"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/lesson/evidence"
	"referee/commands/internal/lesson/plan"
	"referee/commands/internal/sheets"
	"referee/rules/say"
	"referee/store"
)

// stuckTime is how long over one move shows a pupil in a live lesson to be stuck.
const stuckTime = 3 * time.Minute

// teacherRow is the teacher's buttons, of which the first has the label view. Next
// step is disabled at the last step, not removed, so that a second tap on it cannot
// land on Reveal.
func (l class) teacherRow(view say.Text) chat.Row {
	buttons := []chat.Button{l.control(verbTeacherView, l.Step).Button(view, chat.Plain)}
	if !l.Over && !l.OwnPace && len(l.steps) > 1 {
		next := l.control(verbNextStep, l.Step).Button(say.T("Next step"), chat.Plain)
		next.Disabled = l.Step == len(l.steps)-1
		buttons = append(buttons, next)
	}
	if !l.Over && !l.answerShown() {
		buttons = append(buttons, l.control(verbReveal, l.Step).Button(say.T("Reveal"), chat.Plain))
	}
	if sheets.HasBook(l.steps[l.Step].Setup) {
		buttons = append(buttons, l.control(verbClassNotebook, 0).Button(say.T("Class notebook"), chat.Plain))
	}
	return chat.Row{Buttons: buttons}
}

// teacherTools is the teacher's other buttons, which only their own view has.
func (s *service) teacherTools(r chat.Request, l class) (tools []chat.Button) {
	if s.readsMarks(r, l.Lesson) {
		tools = append(tools, l.control(verbMarkbook, 0).Button(say.T("Markbook"), chat.Bold), downloadButton())
	}
	tools = append(tools, l.control(verbAskPlanName, 0).Button(say.T("Save the plan"), chat.Plain))
	if !l.Over && l.hasClaims(l.Step) {
		tools = append(tools, l.claimsButton(l.Step))
	}
	return tools
}

func (l class) endButtons() []chat.Button {
	switch end := l.control(verbEndLesson, 0); {
	case l.Over:
		return nil
	case isHomework(l.Lesson):
		return []chat.Button{end.Button(say.T("Close the homework"), chat.Danger)}
	default:
		return []chat.Button{end.Button(say.T("End the lesson"), chat.Danger)}
	}
}

func (s *service) pressTeacherView(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	l, err := s.loadToTeach(ctx, r, c)
	if err != nil {
		return chat.Reply{}, err
	}
	return s.teacherView(ctx, r, l)
}

// teacherView says, privately, who is stuck and who has found the strategy or,
// where pupils go at their own pace, who has not finished.
func (s *service) teacherView(ctx context.Context, r chat.Request, l class) (chat.Reply, error) {
	works, err := s.currentWorks(ctx, l)
	if err != nil {
		return chat.Reply{}, err
	}
	var text chat.Lines
	if l.OwnPace {
		if text, err = s.whoHasFinished(ctx, l, works); err != nil {
			return chat.Reply{}, err
		}
	} else {
		text = s.whoHasFound(ctx, l, works)
	}
	if len(works) == 0 {
		text.Add(say.T("Nobody has joined yet."))
	}
	text.Add(l.overLine())
	rows := slices.Concat([]chat.Row{l.teacherRow(say.T("Refresh"))}, chat.ButtonRows(s.teacherTools(r, l)...), chat.ButtonRows(l.endButtons()...))
	return chat.Panel(r, chat.Message{Text: text.Text(), Rows: rows}), nil
}

// currentWorks is [service.works], with every game that has ended marked.
func (s *service) currentWorks(ctx context.Context, l class) ([]*store.Work, error) {
	works, err := s.works(ctx, l.Lesson)
	for _, game := range l.Games {
		if err != nil || game.Marked {
			continue
		}
		t, failed := s.LoadMatchIfAny(ctx, game.Match)
		for i, w := range works {
			if a := attemptOf(w, game); err == nil && failed == nil && a != nil && a.Open() && (t == nil || !t.Stage.Live()) {
				works[i], err = s.markGame(ctx, l, game, t, w.Pupil)
			}
		}
	}
	return works, err
}

// standingNow is a pupil's standing in a step, allowing for the game in front of them.
func (s *service) standingNow(ctx context.Context, l class, w *store.Work, step int) evidence.Standing {
	standing, desk := l.summary(w, step).Standing, deskOf(l.Lesson, w.Pupil)
	if standing.Done() || standing == evidence.Stuck || desk < 0 || l.Desks[desk].Step != step || l.Desks[desk].Match == "" {
		return standing
	}
	t, err := s.LoadMatch(ctx, l.Desks[desk].Match)
	if err == nil && !isHomework(l.Lesson) && t.Stage.Live() && slices.Contains(t.WaitingFor(), w.Pupil) && s.Idle(t) > stuckTime {
		return evidence.Stuck
	}
	return evidence.Trying
}

func groupLine(title say.Text, names []say.Text) say.Text {
	if len(names) == 0 {
		return say.Text{}
	}
	return say.T("**{group} ({n}):** {pupils}", "group", title, "n", len(names), "pupils", say.And(names...))
}

func (s *service) whoHasFound(ctx context.Context, l class, works []*store.Work) chat.Lines {
	step, name := l.steps[l.Step], s.Namer(ctx, l.Guild, len(works))
	groups, wrote := map[evidence.Standing][]say.Text{}, 0
	for _, w := range works {
		standing := s.standingNow(ctx, l, w, l.Step)
		groups[standing] = append(groups[standing], name(w.Pupil))
		if w.In(l.Step).Answer != "" {
			wrote++
		}
	}
	text := chat.Lines{l.stepHeading(l.Step)}
	for _, group := range standings {
		symbol, title := describe(group.Standing, step)
		text.Add(groupLine(chat.After(symbol, title), groups[group.Standing]))
	}
	if wrote > 0 {
		text.Add(say.T("📝 {n, plural, one {# pupil has} other {# pupils have}} written something, which is in the markbook.", "n", wrote))
	}
	switch {
	case step.Kind == plan.Ask:
	case step.Kind == plan.Play && !plan.CanBeDealt(step.Setup):
		text.Add(say.Small(say.T("Best play cannot be proved in this game, so it is not judged")))
	default:
		text.Add(say.Small(say.T("Found: right without help, on fresh positions, in a way that luck would match less than one time in a thousand"),
			say.T("Stuck: two failures and no success, or three minutes over a move")))
	}
	return text
}

func (s *service) whoHasFinished(ctx context.Context, l class, works []*store.Work) (chat.Lines, error) {
	absent, err := s.absentFrom(ctx, l)
	name := s.Namer(ctx, l.Guild, len(works)+len(absent))
	var finished, late []say.Text
	stuck, working := make([][]say.Text, len(l.steps)), make([][]say.Text, len(l.steps))
	for _, w := range works {
		step := 0
		for step < l.required() && l.summary(w, step).Standing.Done() {
			step++
		}
		switch {
		case step == l.required() && l.finishedLate(w):
			late = append(late, name(w.Pupil))
		case step == l.required():
			finished = append(finished, name(w.Pupil))
		case s.standingNow(ctx, l, w, step) == evidence.Stuck:
			stuck[step] = append(stuck[step], name(w.Pupil))
		default:
			working[step] = append(working[step], name(w.Pupil))
		}
	}
	text := chat.Lines{say.Heading(3, l.heading()), s.dueLine(ctx, l)}
	if unfinished := len(works) + len(absent) - len(finished) - len(late); unfinished > 0 {
		text.Add(say.T("{n, plural, one {# pupil has} other {# pupils have}} not finished.", "n", unfinished))
	}
	text.Add(groupLine(say.T("⬜ Not started, though they came before"), say.Each(absent, name)))
	for step := range l.steps {
		text.Add(groupLine(say.T("🆘 Stuck on step {n}", "n", step+1), stuck[step]), groupLine(say.T("✏️ On step {n}", "n", step+1), working[step]))
	}
	text.Add(groupLine(say.T("☑️ Finished late"), late), groupLine(say.T("☑️ Finished"), finished))
	return text, err
}

func (l class) finishedLate(w *store.Work) bool {
	for step := range l.steps {
		if l.late(w, step) {
			return true
		}
	}
	return false
}

// absentFrom lists the pupils who have not joined a lesson, but came to one of its
// teacher's last few in the same channel. A chat has no other list of the class.
func (s *service) absentFrom(ctx context.Context, l class) (absent []string, err error) {
	const lookBack = 6
	all, err := s.Store.EveryLesson(ctx, l.Guild)
	all = slices.DeleteFunc(all, func(other *store.Lesson) bool {
		return other.Teacher != l.Teacher || other.Notice.Channel != l.Notice.Channel || other.Created.After(l.Created)
	})
	slices.SortFunc(all, func(a, b *store.Lesson) int { return b.Created.Compare(a.Created) })
	for _, earlier := range all[:min(len(all), lookBack+1)] {
		for _, pupil := range classOf(earlier) {
			if pupil != l.Teacher && deskOf(l.Lesson, pupil) < 0 && !slices.Contains(absent, pupil) && len(absent)+len(l.Desks) < maxPupils {
				absent = append(absent, pupil)
			}
		}
	}
	return absent, err
}

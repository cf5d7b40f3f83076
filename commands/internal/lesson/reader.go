package lesson

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/lesson/evidence"
	"referee/commands/internal/lesson/plan"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// A Reader tells one user how their lessons stand, as data for a platform that has pages.
type Reader struct {
	s *service
	r chat.Request
}

// ReaderFor returns the reader for whoever made a request.
func ReaderFor(needs Needs, r chat.Request) Reader { return Reader{(*service)(&needs), r} }

func (rd Reader) say(text say.Text) string { return rd.s.OwnLanguage(rd.r).Say(text) }

// Assignments lists what is open in the user's channel: the live lesson, and then
// the homework that is due soonest.
func (rd Reader) Assignments(ctx context.Context) (list []Assignment, err error) {
	running, err := rd.s.Store.LessonsIn(ctx, rd.r.Guild, rd.r.Channel)
	slices.SortFunc(running, func(a, b *store.Lesson) int { return a.Due.Compare(b.Due) })
	for _, stored := range running {
		l, err := rd.s.read(stored)
		if err != nil {
			return nil, err
		}
		w, err := rd.s.markedWork(ctx, l, rd.r.User)
		if err != nil {
			return nil, err
		}
		list = append(list, rd.ownAssignment(ctx, l, w))
	}
	return list, err
}

// A Call stands for work that pupils should be told of, wherever they are.
type Call struct {
	Lesson string `json:"lesson"`
	Step   int    `json:"step,omitempty"` // set if the class has moved on to a question, which no board leads to

	// Moved is when the teacher last started, moved on or revealed a live lesson.
	Moved time.Time `json:"-"`
}

// Calls lists what is open in the user's channel. It costs far less than [Reader.Assignments].
func (rd Reader) Calls(ctx context.Context) (calls []Call, err error) {
	running, err := rd.s.Store.LessonsIn(ctx, rd.r.Guild, rd.r.Channel)
	for _, stored := range running {
		call := Call{Lesson: stored.ID}
		if !isHomework(stored) {
			call.Moved = rd.s.WallTime(stored.Lapses.Add(-lessonLapse))
		}
		if !stored.OwnPace && stored.Step > 0 {
			if l, err := rd.s.read(stored); err == nil && l.steps[l.Step].Kind != plan.Play {
				call.Step = l.Step
			}
		}
		calls = append(calls, call)
	}
	return calls, err
}

func (rd Reader) assignment(ctx context.Context, l class) Assignment {
	a := Assignment{
		ID: l.ID, Title: rd.say(l.title(say.Plain)), Homework: isHomework(l.Lesson), OwnPace: l.OwnPace, Over: l.Over,
		Set: l.Created, Due: l.Due, Tasks: rd.tasks(l.steps), Step: l.Step,
	}
	if days, err := rd.s.CalendarOf(ctx, l.Guild); err == nil {
		a.Set, a.Due = days.Local(l.Created), days.Local(l.Due)
	}
	return a
}

func (rd Reader) tasks(steps []plan.Step) []Task {
	return chat.Each(steps, func(step plan.Step) Task {
		return Task{Kind: cmp.Or(step.Kind, playWord), Label: rd.say(plainLabel(step)), Extension: step.Extension}
	})
}

const playWord = "play"

func (rd Reader) ownAssignment(ctx context.Context, l class, w *store.Work) Assignment {
	a, desk := rd.assignment(ctx, l), deskOf(l.Lesson, w.Pupil)
	a.Step, a.Joined, a.Finished = l.present(w), desk >= 0, l.finished(w)
	if a.Joined && l.Desks[desk].Step == a.Step {
		if t, err := rd.s.LoadMatch(ctx, l.Desks[desk].Match); err == nil && t.Stage.Live() {
			a.Match = t.ID
		}
	}
	for step := range l.steps {
		a.Marks = append(a.Marks, rd.ownMark(l, w, step))
	}
	open := say.T("Join")
	if a.Joined {
		open = say.T("Continue")
	}
	buttons := []chat.Button{l.control(verbAttend, 0).Button(open, chat.Bold), l.tasksButton()}
	if about := l.lastOpened(w); a.Joined {
		if buttons = append(buttons, l.writeButton(about)); l.hasClaims(about) {
			buttons = append(buttons, l.claimsButton(about))
		}
	}
	if l.Pairs {
		buttons = append(buttons, l.control(verbAlone, 0).Button(say.T("Play the referee instead"), chat.Plain))
	}
	a.Actions = rd.actions(buttons)
	return a
}

// ownMark tells a pupil what is done, and spares them the teacher's verdicts.
func (rd Reader) ownMark(l class, w *store.Work, step int) Mark {
	sum := l.summary(w, step)
	if sum.Standing == evidence.Stuck {
		sum.Standing = evidence.Trying
	}
	_, name := describe(sum.Standing, l.steps[step])
	if sum.Standing.Done() && sum.Standing != evidence.Found {
		name = say.T("Done")
	}
	m := Mark{Standing: string(sum.Standing), Symbol: pupilsSymbol(sum.Standing, step > l.furthest(w)), Label: rd.say(name), Attempts: sum.Attempts, Hints: sum.Hints, Late: l.late(w, step)}
	if l.mayOpen(w, step) {
		c := l.control(verbOpen, step)
		if sum.Standing.Done() {
			c.Stamp = stampFresh
		}
		m.Control = c.String()
	}
	return m
}

var actionNames = map[chat.Verb]string{
	verbAttend: "open", verbTasks: "tasks", verbAskWriting: "write", verbClaims: "claims", verbAlone: "alone",
	verbTeacherView: "view", verbNextStep: "next", verbReveal: "reveal", verbClassNotebook: "notebook",
	verbMarkbook: "markbook", verbDownload: "download", verbAskPlanName: "save", verbEndLesson: "end",
}

func (rd Reader) actions(buttons []chat.Button) (actions []Action) {
	for _, b := range buttons {
		if c, _ := chat.ParseControl(b.ID); !b.Disabled {
			actions = append(actions, Action{Name: actionNames[c.Verb], Label: rd.say(b.Label), Control: b.ID})
		}
	}
	return actions
}

// mark is a cell of the markbook. Standing may be more recent than the work's own.
func (rd Reader) mark(l class, w *store.Work, step int, standing evidence.Standing) Mark {
	sum := l.summary(w, step)
	symbol, name := describe(standing, l.steps[step])
	if standing == sum.Standing {
		name = l.verdictOn(w, step)
	}
	m := Mark{Standing: string(standing), Symbol: symbol, Label: rd.say(name), Attempts: sum.Attempts, Hints: sum.Hints, Late: l.late(w, step)}
	if rd.s.readsMarks(rd.r, l.Lesson) {
		m.Slip, m.Wrote = rd.say(slipText(sum, l.steps[step], say.Plain)), strings.TrimSpace(w.In(step).Answer+"\n"+w.In(step).Why)
		m.Control = l.cell(verbCell, w.Pupil, step).String()
	}
	return m
}

// Wall returns a lesson's pupils as they stand now, for somebody who may run it.
func (rd Reader) Wall(ctx context.Context, id string) (Wall, error) {
	l, err := rd.s.loadToTeach(ctx, rd.r, chat.Control{Subject: id})
	if err != nil {
		return Wall{}, err
	}
	rows, err := rd.s.rowsOf(ctx, l)
	wall := Wall{Assignment: rd.assignment(ctx, l)}
	wall.Actions = rd.actions(slices.Concat(l.teacherRow(say.T("Teacher's view")).Buttons, rd.s.teacherTools(rd.r, l), l.endButtons()))
	for _, row := range rows {
		step := l.lastOpened(row.Work)
		p := WallPupil{User: rd.s.Platform().Bare(row.Pupil), Name: row.name, Step: step, Finished: l.finished(row.Work)}
		p.Mark = rd.mark(l, row.Work, step, rd.s.standingNow(ctx, l, row.Work, step))
		if desk := deskOf(l.Lesson, row.Pupil); desk >= 0 && l.Desks[desk].Step == step {
			p.Match = l.Desks[desk].Match
		}
		wall.Pupils = append(wall.Pupils, p)
	}
	return wall, err
}

// Markbook returns the marks that the user may read, which for a pupil are none.
func (rd Reader) Markbook(ctx context.Context) (Markbook, error) {
	term, err := rd.s.term(ctx, rd.r)
	if err != nil {
		return Markbook{}, err
	}
	rows, err := rd.s.termRows(ctx, term)
	book := Markbook{Lessons: chat.Each(term, func(l class) Assignment { return rd.assignment(ctx, l) }), Download: downloadButton().ID}
	for _, row := range rows {
		marks := make([][]Mark, len(term))
		for i, l := range term {
			w := cmp.Or(row.works[i], &store.Work{Pupil: row.pupil})
			for step := range l.steps {
				marks[i] = append(marks[i], rd.mark(l, w, step, l.summary(w, step).Standing))
			}
		}
		book.Rows = append(book.Rows, MarkbookRow{User: rd.s.Platform().Bare(row.pupil), Name: row.name, Marks: marks})
	}
	return book, err
}

// Plans lists the user's saved plans, and then the ready-made ones.
func (rd Reader) Plans(ctx context.Context) (list []Plan, err error) {
	plans, err := rd.s.Store.Plans(ctx, rd.r.User)
	if err != nil {
		return nil, err
	}
	for _, p := range plans.Saved {
		list = append(list, Plan{Name: savedPrefix + p.Name, Title: p.Name, Text: p.Steps, Saved: true, Delete: chat.Control{Verb: verbDeletePlan, Subject: planKey(p.Name)}.String()})
	}
	for _, g := range rd.s.Games {
		if g.Course != nil {
			list = append(list, Plan{Name: g.Name, Title: rd.say(chat.Title(g)), Text: strings.Join(g.Course, "; ")})
		}
	}
	for i, p := range list {
		steps, _ := plan.Read(rd.s.Games, p.Text, core.NewRand()) // one that cannot be read says why when it is used
		list[i].Tasks = rd.tasks(steps)
	}
	return list, nil
}

// StepKinds lists the kinds of step.
func (rd Reader) StepKinds() (kinds []StepKind) {
	names := func(games rules.Catalogue) []string {
		return chat.Each(games, func(g *rules.Game) string { return g.Name })
	}
	provable := names(core.GamesThat(rd.s.Games, func(g *rules.Game) bool { return plan.CanBeDealt(g.Default()) }))
	for _, kind := range []struct {
		name  string
		about say.Text
		games []string
	}{
		{plan.Play, say.T("Pupils play this position, and then fresh ones like it."), names(rd.s.Games)},
		{plan.WhoWins, say.T("Pupils say who wins this position, and then fresh ones like it."), provable},
		{plan.WinningMoves, say.T("Pupils list the moves that win, and are not told how many there are."), provable},
		{plan.Safe, say.T("Pupils pick out the positions from which the mover loses."), provable},
		{plan.Ask, say.T("Pupils write an answer, which only you can read."), nil},
	} {
		k := StepKind{Name: cmp.Or(kind.name, playWord), Label: rd.say(plan.KindTitle(kind.name)), About: rd.say(kind.about), Words: kind.name == plan.Ask, Games: kind.games}
		if k.Example = rd.s.Games[0].Default().Short(); k.Words {
			k.Example = rd.say(say.T("Why does it work?"))
		}
		kinds = append(kinds, k)
	}
	for _, g := range rd.s.Games {
		for _, d := range g.Drills {
			about := say.T("Pupils practise this, one question after another, for {game}.", "game", chat.Title(g))
			kinds = append(kinds, StepKind{Name: d.Name, Label: rd.say(d.Title), About: rd.say(about), Example: g.Name, Games: []string{g.Name}})
		}
	}
	return kinds
}

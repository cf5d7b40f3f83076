package lesson

import (
	"context"
	"slices"
	"strings"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/lesson/evidence"
	"referee/commands/internal/lesson/plan"
	"referee/commands/internal/lesson/question"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// maxAttempts at one step bounds a pupil's work.
const maxAttempts = 200

// stampFresh asks for a dealt position, in place of the one that is set.
const stampFresh = "fresh"

// A lesson's match notes which buttons its board is to have, as words in [store.Part.Note].
const (
	noteOwnPace = "+onward"
	noteSet     = "+fresh" // it starts from the position that is set, and others can be dealt
)

// part says what a new match of a step belongs to, and captions its board.
func (l class) part(step int, works []*store.Work, dealt bool) store.Part {
	caption := say.T("Lesson: step {n} of {total}", "n", step+1, "total", len(l.steps))
	if isHomework(l.Lesson) {
		caption = say.T("Homework: step {n} of {total}", "n", step+1, "total", len(l.steps))
	}
	var notes []string
	switch {
	case dealt && len(works) == 1:
		caption = say.Dotted(caption, progressLine(l.summary(works[0], step)))
	case dealt:
		caption = say.Dotted(caption, say.T("A fresh position"))
	case plan.CanBeDealt(l.steps[step].Setup):
		notes = append(notes, noteSet)
	}
	if l.OwnPace {
		notes = append(notes, noteOwnPace)
	}
	return store.Part{Kind: partLesson, ID: l.ID, Note: strings.Join(notes, " "), Caption: caption}
}

// boardButtons go on a lesson's match once it has ended.
func boardButtons(t *core.LoadedMatch) (buttons []chat.Button) {
	if t.Terms.Part.Kind != partLesson || t.Stage.Live() {
		return nil
	}
	c, notes := chat.Control{Subject: t.Terms.Part.ID, Text: t.ID}, strings.Fields(t.Terms.Part.Note)
	lost := t.Play == nil || t.Result.Void || t.Undone() || slices.ContainsFunc(t.People(), func(seat rules.Seat) bool { return t.Points(seat) == 0 })
	buttons = append(buttons, c.With(verbAgain).Button(say.T("Play again"), chat.Bold))
	switch {
	case lost && slices.Contains(notes, noteSet):
		buttons = append(buttons, c.With(verbFresh).Button(say.T("Another position"), chat.Plain))
	case !lost && slices.Contains(notes, noteOwnPace):
		buttons = append(buttons, c.With(verbOnward).Button(say.T("Next task"), chat.Agree))
	}
	return append(buttons, chat.Control{Verb: verbTasks, Subject: c.Subject}.Button(say.T("My tasks"), chat.Plain))
}

// A visit is a pupil's wish to work on one step.
type visit struct {
	class
	work  *store.Work
	step  int
	dealt bool // any new attempt is to be at a dealt position
}

// pressAttend gives a pupil something to do: what they are in the middle of, or a
// new attempt.
func (s *service) pressAttend(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	l, err := s.loadAt(ctx, r, c, c.N)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case l.Over:
		return chat.Reply{}, l.errOver()
	case r.Channel != l.Notice.Channel:
		return chat.Reply{}, chat.ErrUnknownControl
	}
	v, err := s.planVisit(ctx, r, c, l)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case l.OwnPace && (c.Verb == verbOnward || c.Verb == verbAttend) && openAttempt(v.work, v.step) == nil && l.summary(v.work, v.step).Standing.Done():
		return s.showTasks(ctx, r, l, v.work, say.Text{}), nil // there is no task left
	case l.steps[v.step].Kind == plan.Play:
		return s.openGame(ctx, r, c, v)
	}
	if err := s.join(ctx, r, l, c.Verb == verbAlone); err != nil {
		return chat.Reply{}, err
	}
	return s.openQuestion(ctx, r, v)
}

// planVisit decides which step a press leads to, and at which sort of position.
func (s *service) planVisit(ctx context.Context, r chat.Request, c chat.Control, l class) (v visit, err error) {
	v.class = l
	if v.work, err = s.markedWork(ctx, l, r.User); err != nil {
		return v, err
	}
	v.step = l.present(v.work)
	if c.Text != "" || c.Verb == verbAgain {
		i := slices.IndexFunc(l.Games, func(g store.LessonGame) bool { return g.Match == c.Text && slices.Contains(g.Pupils, r.User) })
		if i < 0 {
			return v, chat.RefuseWithButtons(say.T("That board is somebody else's."), l.control(verbAttend, 0).Button(say.T("Open my own"), chat.Bold))
		}
		if l.OwnPace {
			v.step = l.Games[i].Step
		}
	}
	switch {
	case c.Verb == verbOnward:
		v.step = l.furthest(v.work)
	case c.Verb == verbOpen && l.mayOpen(v.work, c.N):
		v.step = c.N
	}
	attempts := v.work.In(v.step).Attempts
	if len(attempts) >= maxAttempts && openAttempt(v.work, v.step) == nil {
		return v, rules.RefuseWith(say.T("You have had {n} tries at this step, which is the most there can be.", "n", maxAttempts))
	}
	switch step := l.steps[v.step]; {
	case step.Fresh, len(attempts) > 0 && step.Kind == plan.WhoWins: // its answer is known after one try
		v.dealt = true
	case c.Verb == verbOpen && c.N == v.step:
		v.dealt = c.Stamp == stampFresh
	case len(attempts) > 0:
		// To repeat a success shows nothing new.
		v.dealt = c.Verb == verbFresh || attempts[len(attempts)-1].Dealt || attempts[len(attempts)-1].Succeeded
	}
	return v, nil
}

// join makes a user one of a lesson's pupils, without starting a game.
func (s *service) join(ctx context.Context, r chat.Request, l class, alone bool) error {
	if deskOf(l.Lesson, r.User) >= 0 && !alone {
		return nil
	}
	_, err := s.lessons().Update(ctx, l.ID, "", func(l *store.Lesson, change *store.Change) error {
		i, moved, err := s.takeSeat(ctx, l, r.User, alone)
		if err != nil {
			return err
		}
		if moved && !l.OwnPace {
			l.Desks[i].Step = needsNewGame // if the class is playing
		}
		_, err = s.stagedWorks(ctx, l, []string{r.User}, change)
		return err
	})
	return err
}

// openGame shows a pupil their game of a step, starting one if they have none.
func (s *service) openGame(ctx context.Context, r chat.Request, c chat.Control, v visit) (chat.Reply, error) {
	var dealt *match.Match
	if v.dealt && openAttempt(v.work, v.step) == nil {
		pupils := []string{r.User}
		if i := deskOf(v.Lesson, r.User); i >= 0 && c.Verb != verbAlone {
			pupils = v.Desks[i].Pupils
		}
		var err error
		if dealt, err = s.dealGame(ctx, v.class, v.step, pupils); err != nil {
			return chat.Reply{}, err
		}
	}
	var e *core.Edit
	_, err := s.lessons().Update(ctx, v.ID, r.ID, func(l *store.Lesson, change *store.Change) (err error) {
		if e, err = s.gameFor(ctx, r.User, c.Verb == verbAlone, class{l, v.steps}, v.step, dealt, change); err != nil {
			return err
		}
		on := r
		if c.Text == "" {
			on.Message = "" // only a board gives way to the next; the notice stays as it is
		}
		if err := e.Carry(on); err != nil {
			return err
		}
		return s.StageMatch(ctx, e)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := s.CarriedReply(e)
	if reply.Mode == chat.Public {
		reply.Message.Notify = core.OthersThan(r.User, e.Players)
	}
	return reply, err
}

func (s *service) gameFor(ctx context.Context, user string, alone bool, l class, step int, dealt *match.Match, change *store.Change) (*core.Edit, error) {
	switch {
	case l.Over:
		return nil, l.errOver()
	case !l.OwnPace && l.Step != step:
		return nil, l.errMovedOn()
	}
	i, moved, err := s.takeSeat(ctx, l.Lesson, user, alone)
	if err != nil {
		return nil, err
	}
	t, err := s.LoadMatchIfAny(ctx, l.Desks[i].Match)
	switch {
	case err != nil:
		return nil, err
	case !moved && t != nil && t.Stage.Live() && l.Desks[i].Step == step:
		return s.BeginEdit(t, change), nil
	}
	return s.startDeskGame(ctx, l, i, step, dealt, change)
}

func (l class) errMovedOn() error {
	return chat.RefuseWithButtons(say.T("The class has moved on already, to step {n} of {total}.", "n", l.Step+1, "total", len(l.steps)),
		l.control(verbAttend, l.Step).Button(say.T("Go there"), chat.Bold))
}

// dealGame deals a desk a position to play. It gives nil if best play cannot be
// proved, and the desk then plays the position that is set.
func (s *service) dealGame(ctx context.Context, l class, step int, pupils []string) (*match.Match, error) {
	if !plan.CanBeDealt(l.steps[step].Setup) {
		return nil, nil
	}
	order, err := s.orderFor(ctx, l, step, pupils)
	if err != nil {
		return nil, err
	}
	return core.Think(ctx, s.Thinker, order.Position)
}

// orderFor asks for a position of a step that is new to some pupils, and to the class.
func (s *service) orderFor(ctx context.Context, l class, step int, pupils []string) (order question.Order, err error) {
	order = question.Order{Step: l.stepFor(step, len(pupils)), Dealt: true, Own: map[string]int{}, Class: map[string]int{}}
	if order.Set, err = l.setPosition(step, len(pupils)); err != nil {
		return order, err
	}
	order.Own[evidence.Name(order.Set.State())]++
	works, err := s.Store.WorkIn(ctx, l.ID)
	for _, w := range works {
		met := order.Class
		if slices.Contains(pupils, w.Pupil) {
			sum := l.summary(w, step)
			met, order.Streak = order.Own, max(order.Streak, sum.Run, sum.Streak-1)
		}
		for _, a := range w.In(step).Attempts {
			met[a.Position]++
		}
	}
	return order, err
}

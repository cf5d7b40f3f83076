package lesson

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/lesson/evidence"
	"referee/rules"
	"referee/rules/deal"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// A desk is a pupil or a pair. It has one message for the whole lesson, and each
// new game takes the last one's place in it. So thirty pupils make thirty messages,
// however many games they play, and nobody has to hunt for their next board.

// maxLessonGames bounds a lesson's document.
const maxLessonGames = 3000

func deskOf(l *store.Lesson, user string) int {
	return slices.IndexFunc(l.Desks, func(d store.Desk) bool { return slices.Contains(d.Pupils, user) })
}

// takeSeat gives a user a desk if they have none, or one of their own if they ask
// to play alone. It reports whether the desk is new to them.
func (s *service) takeSeat(ctx context.Context, l *store.Lesson, user string, alone bool) (desk int, moved bool, err error) {
	switch i := deskOf(l, user); {
	case i < 0 && len(classOf(l)) >= maxPupils:
		return 0, false, rules.RefuseWith(say.T("This lesson has {n} pupils, which is the most that one can have.", "n", maxPupils))
	case i < 0:
	case alone && len(l.Desks[i].Pupils) > 1:
		// The partner keeps the desk, and the lesson's task gives it a new game.
		l.Desks[i].Pupils, l.Desks[i].Step = core.OthersThan(user, l.Desks[i].Pupils), needsNewGame
	default:
		l.Desks[i].Alone = l.Desks[i].Alone || alone
		return i, false, nil
	}
	return s.enrol(ctx, l, user, alone), true, nil
}

// needsNewGame is the step of a desk that needs a new game, whatever the class is on.
const needsNewGame = -1

// enrol seats a pupil, and returns their desk. In pairs, they join anyone alone
// who is not in the middle of a game; otherwise they play the referee for now.
func (s *service) enrol(ctx context.Context, l *store.Lesson, user string, alone bool) int {
	for i, desk := range l.Desks {
		if !l.Pairs || alone || !wantsPartner(desk) {
			continue
		}
		if t, err := s.LoadMatchIfAny(ctx, desk.Match); err == nil && (t == nil || t.Play == nil || t.Play.Over() || t.Play.Moves(t.People()[0]) == 0) {
			l.Desks[i].Pupils = append(l.Desks[i].Pupils, user)
			return i
		}
	}
	l.Desks = append(l.Desks, store.Desk{Pupils: []string{user}, Step: l.Step, Alone: alone})
	return len(l.Desks) - 1
}

func wantsPartner(d store.Desk) bool {
	return len(d.Pupils) == 1 && !d.Alone && !store.Forgotten(d.Pupils[0])
}

// pairUp pairs the pupils who are alone, and tells those who change desks. The
// desks that they leave are cleared by the lesson's task.
func (s *service) pairUp(l *store.Lesson, change *store.Change) {
	var moved []string
	waiting := -1
	for i, desk := range l.Desks {
		switch {
		case !l.Pairs || !wantsPartner(desk):
		case waiting < 0:
			waiting = i
		default:
			l.Desks[waiting].Pupils, moved = append(l.Desks[waiting].Pupils, desk.Pupils...), append(moved, desk.Pupils...)
			l.Desks[i].Pupils, waiting = nil, -1
		}
	}
	if moved != nil {
		text := say.Paged(say.T("{pupils}: you have a partner now, and share their board. `/board` brings it here.", "pupils", chat.Mentions(moved)),
			say.T("You have a partner now, and share their board."))
		core.OweMessage(change, l.ID, fmt.Sprint("pairs ", l.Step), s.GameTime(), l.Guild, l.Notice.Channel, text, moved...)
	}
}

// startDeskGame puts a new game of a step on a desk, in the message of its last one.
// It starts from the position that is set, unless one has been dealt. The new match
// is left for the caller to stage.
func (s *service) startDeskGame(ctx context.Context, l class, i, step int, dealt *match.Match, change *store.Change) (*core.Edit, error) {
	if len(l.Games) >= maxLessonGames && (l.OwnPace || l.Desks[i].Step == step) {
		return nil, rules.RefuseWith(say.T("This lesson has had {n} games, which is the most that one can have.", "n", maxLessonGames))
	}
	desk := &l.Desks[i]
	message, err := s.clearDesk(ctx, l.Lesson, desk, change, true)
	if err != nil {
		return nil, err
	}
	server, err := s.Store.Server(ctx, l.Guild)
	if err != nil {
		return nil, err
	}
	// A pair takes turns at choosing, or at starting.
	pupils := slices.DeleteFunc(slices.Clone(desk.Pupils), store.Forgotten)
	if played := len(gamesOf(l.Lesson, pupils[0])); played%2 == 1 {
		slices.Reverse(pupils)
	}
	works, err := s.stagedWorks(ctx, l.Lesson, pupils, change)
	if err != nil {
		return nil, err
	}
	start := dealt
	if dealt == nil || dealt.Setup().Game.Team && dealt.Setup().Seats != len(pupils) {
		if start, err = l.setPosition(step, len(pupils)); err != nil {
			return nil, err
		}
	}
	terms := store.Terms{
		Host: pupils[0], Invited: pupils[1:], Level: l.Level, First: core.FirstMe, Seed: l.seedOf(step),
		Part: l.part(step, works, start == dealt), NoUndo: start == dealt,
	}
	setup := l.steps[step].Setup
	if start == dealt || l.steps[step].Moves != nil {
		setup, terms.From = start.Setup(), new(start.Record())
	}
	if deal.Suits(setup) {
		terms.Chooser = pupils[0]
	}
	desk.Match, desk.Step = chat.IDFrom(fmt.Sprint(l.ID, " game ", len(l.Games))), step
	l.Games = append(l.Games, store.LessonGame{Match: desk.Match, Step: step, Pupils: pupils})
	for _, w := range works {
		begin(w, step, store.Attempt{Match: desk.Match, Position: evidence.Name(start.State()), Dealt: start == dealt})
	}
	e := s.NewMatch(change, desk.Match, server, l.Notice.Channel, setup, terms)
	e.Players, e.Boards[core.ChannelBoard].Message = pupils, message
	return e, s.BeginMatch(e)
}

// clearDesk stops a desk's match. With reuse, it takes the desk's message away
// from that match, and returns it for whatever comes next.
func (s *service) clearDesk(ctx context.Context, l *store.Lesson, desk *store.Desk, change *store.Change, reuse bool) (message string, err error) {
	t, err := s.LoadMatchIfAny(ctx, desk.Match)
	message = desk.Message
	if desk.Match, desk.Message = "", ""; t == nil {
		return message, err
	}
	remark := say.T("The class has moved on.")
	if l.OwnPace && !l.Over {
		remark = say.T("This game was put aside for another task.")
	}
	e := s.BeginEdit(t, change)
	if err := e.Stop(remark); err != nil {
		return "", err
	}
	if reuse {
		board := e.Boards[core.ChannelBoard]
		message = board.Message
		// A post of the old board may be under way. Raising Posts makes that one out
		// of date, so it is removed when it arrives.
		e.Boards[core.ChannelBoard] = store.Board{Channel: board.Channel, Version: board.Version, Posts: board.Posts + 1, Refused: true}
	}
	return message, s.StageMatch(ctx, e)
}

// taskDesk turns a desk's message, which is its note, into the way to a question.
const taskDesk = "lesson-desk"

// showQuestionOnDesk is that task. The question itself is private, so that nobody
// can copy an answer.
func (s *service) showQuestionOnDesk(ctx context.Context, c chat.Courier, task store.Task) error {
	l, err := s.load(ctx, task.Subject)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(l.Desks, func(d store.Desk) bool { return d.Message == task.Note })
	if i < 0 {
		return nil
	}
	err = c.Edit(ctx, l.Notice.Channel, task.Note, chat.Message{
		Text:     say.Lines(l.stepHeading(l.Step), say.T("{pupils}: this step is a question, which each of you answers alone.", "pupils", chat.Mentions(l.Desks[i].Pupils))),
		Rows:     chat.ButtonRows(l.control(verbAttend, l.Step).Button(say.T("Open the question"), chat.Bold)),
		Language: s.SharedLanguage(l.Guild),
	})
	if errors.Is(err, chat.ErrMessageGone) {
		return nil // the notice has the same button
	}
	return err
}

func gamesOf(l *store.Lesson, pupil string) []store.LessonGame {
	return slices.DeleteFunc(slices.Clone(l.Games), func(g store.LessonGame) bool { return !slices.Contains(g.Pupils, pupil) })
}

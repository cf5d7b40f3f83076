package lesson

import (
	"context"
	"fmt"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/deal"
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

func againButton(t *core.LoadedMatch) []chat.Button {
	if t.Terms.Part.Kind != partLesson || t.Stage.Live() {
		return nil
	}
	return []chat.Button{chat.Control{Verb: verbAgain, Subject: t.Terms.Part.ID, Text: t.ID}.Button(say.T("Play again"), chat.Bold)}
}

// pressAttend gives a pupil a game to play: the one that they have, or a new one.
func (s *service) pressAttend(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	var e *core.Edit
	_, err := s.lessons().Update(ctx, c.Subject, r.ID, func(l *store.Lesson, change *store.Change) (err error) {
		if e, err = s.attend(ctx, r, c, l, change); err != nil {
			return err
		}
		on := r
		if c.Verb != verbAgain {
			on.Message = "" // the notice stays as it is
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

func (s *service) attend(ctx context.Context, r chat.Request, c chat.Control, l *store.Lesson, change *store.Change) (*core.Edit, error) {
	i := deskOf(l, r.User)
	switch {
	case l.Over:
		return nil, errLessonOver
	case r.Channel != l.Notice.Channel:
		return nil, chat.ErrUnknownControl
	case c.Verb == verbAgain && !slices.ContainsFunc(l.Games, func(g store.LessonGame) bool { return g.Match == c.Text && slices.Contains(g.Pupils, r.User) }):
		return nil, rules.RefuseWith(say.T("That board is somebody else's. `/lesson` brings back the **Join** button, which gives you your own."))
	case i < 0 && len(classOf(l)) >= maxPupils:
		return nil, rules.RefuseWith(say.T("This lesson has {n} pupils, which is the most that one can have.", "n", maxPupils))
	case i < 0:
		return s.startDeskGame(ctx, l, s.enrol(ctx, l, r.User, c.Verb == verbAlone), change)
	case c.Verb == verbAlone && len(l.Desks[i].Pupils) > 1:
		// The partner keeps the desk, and the lesson's task gives it a new game.
		l.Desks[i].Pupils, l.Desks[i].Step = core.OthersThan(r.User, l.Desks[i].Pupils), needsNewGame
		return s.startDeskGame(ctx, l, s.enrol(ctx, l, r.User, true), change)
	}
	l.Desks[i].Alone = l.Desks[i].Alone || c.Verb == verbAlone
	t, err := s.LoadMatchIfAny(ctx, l.Desks[i].Match)
	switch {
	case err != nil:
		return nil, err
	case t != nil && t.Stage.Live() && l.Desks[i].Step == l.Step:
		return s.BeginEdit(t, change), nil
	}
	return s.startDeskGame(ctx, l, i, change)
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
	l.Desks = append(l.Desks, store.Desk{Pupils: []string{user}, Alone: alone})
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
		text := say.T("{pupils}: you have a partner now, and share their board. `/board` brings it here.", "pupils", chat.Mentions(moved))
		core.OweMessage(change, l.ID, fmt.Sprint("pairs ", l.Step), s.GameTime(), l.Guild, l.Notice.Channel, text, moved...)
	}
}

// startDeskGame puts a new game on a desk, in the message of its last one. The new
// match is left for the caller to stage.
func (s *service) startDeskGame(ctx context.Context, l *store.Lesson, i int, change *store.Change) (*core.Edit, error) {
	if len(l.Games) >= maxLessonGames && l.Desks[i].Step == l.Step {
		return nil, rules.RefuseWith(say.T("This lesson has had {n} games, which is the most that one can have.", "n", maxLessonGames))
	}
	desk := &l.Desks[i]
	board, err := s.clearDesk(ctx, desk, change, true)
	if err != nil {
		return nil, err
	}
	setup, err := s.setupAt(l, l.Step)
	if err != nil {
		return nil, err
	}
	server, err := s.Store.Server(ctx, l.Guild)
	if err != nil {
		return nil, err
	}
	// A pair takes turns at choosing, or at starting.
	pupils := slices.DeleteFunc(slices.Clone(desk.Pupils), store.Forgotten)
	if played := len(gamesOf(l, pupils[0])); played%2 == 1 {
		slices.Reverse(pupils)
	}
	terms := store.Terms{
		Host: pupils[0], Invited: pupils[1:], Level: l.Level, First: core.FirstMe, Seed: l.Seed + uint64(l.Step),
		Part: core.CaptionedPart(partLesson, l.ID, say.T("Lesson: step {n} of {total}", "n", l.Step+1, "total", len(l.Setups))),
	}
	if deal.Suits(setup) {
		terms.Chooser = pupils[0]
	}
	desk.Match, desk.Step = chat.IDFrom(fmt.Sprint(l.ID, " game ", len(l.Games))), l.Step
	l.Games = append(l.Games, store.LessonGame{Match: desk.Match, Step: l.Step, Pupils: pupils})
	e := s.NewMatch(change, desk.Match, server, l.Notice.Channel, setup, terms)
	e.Players, e.Boards[core.ChannelBoard].Message = pupils, board.Message
	return e, s.BeginMatch(e)
}

// clearDesk stops a desk's match. With reuse, it takes the board's message away
// from that match, and returns it for the next one.
func (s *service) clearDesk(ctx context.Context, desk *store.Desk, change *store.Change, reuse bool) (board store.Board, err error) {
	t, err := s.LoadMatchIfAny(ctx, desk.Match)
	if desk.Match = ""; t == nil {
		return board, err
	}
	e := s.BeginEdit(t, change)
	if err := e.Stop(say.T("The class has moved on.")); err != nil {
		return board, err
	}
	if reuse {
		board = e.Boards[core.ChannelBoard]
		// A post of the old board may be under way. Raising Posts makes that one out
		// of date, so it is removed when it arrives.
		e.Boards[core.ChannelBoard] = store.Board{Channel: board.Channel, Version: board.Version, Posts: board.Posts + 1, Refused: true}
	}
	return board, s.StageMatch(ctx, e)
}

func gamesOf(l *store.Lesson, pupil string) []store.LessonGame {
	return slices.DeleteFunc(slices.Clone(l.Games), func(g store.LessonGame) bool { return !slices.Contains(g.Pupils, pupil) })
}

package vote

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/thinking"
	"referee/rules"
	"referee/rules/deal"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// leftAlone is how long a vote lasts after its teacher's last move.
const leftAlone = 2 * time.Hour

var (
	errForTeacher = rules.RefuseWith(say.T("That is for the teacher."))
	errNoVote     = rules.RefuseWith(say.T("The class vote is over."))
	errMovedOn    = rules.RefuseWith(say.T("The class has moved already. Look at the board, and choose again."))
)

// A loadedVote is a stored vote, with its record replayed.
type loadedVote struct {
	*store.Vote
	play *match.Match
}

func (s Hall) replay(v *store.Vote) (loadedVote, error) {
	if v.ID == "" {
		return loadedVote{}, errNoVote
	}
	play, err := match.Replay(s.Games, v.Record)
	return loadedVote{v, play}, err
}

// round names the move that is being voted on.
func round(v *store.Vote) string { return fmt.Sprint(v.ID, "-", len(v.Record.Actions)) }

// open replays a vote, for a control that must have been made for its present move.
func (s Hall) open(v *store.Vote, c chat.Control) (loadedVote, error) {
	l, err := s.replay(v)
	if err == nil && (c.Stamp != round(v) || l.play.Over()) {
		err = errMovedOn
	}
	return l, err
}

func (v loadedVote) mover() rules.Seat { return v.play.Movers()[0] }

// plays reports whether a seat is the class's. In a team, they all are.
func (v loadedVote) plays(seat rules.Seat) bool { return seat == v.Seat || v.play.Setup().Game.Team }

func ballotOf(v *store.Vote, user string) rules.Move {
	if i := slices.IndexFunc(v.Ballots, func(b store.Ballot) bool { return b.User == user }); i >= 0 {
		return v.Ballots[i].Move
	}
	return ""
}

func checkSuits(setup rules.Setup) error {
	if setup.Game.Private != "" {
		return rules.RefuseWith(say.T("{game} has secrets, and a whole class cannot keep one. Choose a game in which everything can be seen.", "game", chat.Title(setup.Game)))
	}
	return nil
}

func (s Hall) suggestSetups(ctx context.Context, r chat.Request, typed string) []chat.Item {
	return slices.DeleteFunc(s.SuggestSetups(ctx, r, typed), func(item chat.Item) bool {
		setup, err := s.Games.ParseSetup(item.Value)
		return err == nil && checkSuits(setup) != nil
	})
}

func (s Hall) revise(ctx context.Context, r chat.Request, act func(*store.Vote, *store.Change) error) (*store.Vote, error) {
	return core.Revise(ctx, s, r.ID, func() (*store.Vote, error) { return s.Store.Vote(ctx, r.Guild) }, act)
}

// start begins a vote, in place of any that the class has.
func (s Hall) start(ctx context.Context, r chat.Request) (chat.Reply, error) {
	if !r.Manager {
		return chat.Reply{}, errForTeacher
	}
	setup, err := s.Games.ParseSetup(r.Options["game"])
	if err != nil {
		return chat.Reply{}, err
	}
	first, err := match.Start(setup, deal.Seed(core.NewRand()))
	if err = cmp.Or(checkSuits(setup), err); err != nil {
		return chat.Reply{}, err
	}
	_, err = s.revise(ctx, r, func(v *store.Vote, change *store.Change) error {
		v.ID, v.Teacher, v.Level, v.Seat = chat.IDFrom(r.ID), r.User, cmp.Or(rules.Level(r.Options["level"]), rules.Expert), 0
		if r.Options["second"] == "true" {
			v.Seat = 1
		}
		return s.moveOn(ctx, r, loadedVote{v, first}, change)
	})
	return chat.Shown(say.T("The class vote has begun.")), err
}

// moveOn makes the referee's moves, and opens the vote on the class's next one.
func (s Hall) moveOn(ctx context.Context, r chat.Request, v loadedVote, change *store.Change) error {
	for !v.play.Over() && !v.plays(v.mover()) {
		if err := s.Advise(ctx, core.Advice{To: r, Game: v.play.Setup().Game, Positions: []rules.State{v.play.State()}, Move: true}); err != nil {
			return err
		}
		move, err := s.Thinker.Move(ctx, thinking.Turn{Match: v.ID, Player: r.User, Play: v.play, Seat: v.mover(), Level: v.Level})
		if err != nil {
			return err
		}
		if v.play, err = v.play.Play(v.mover(), string(move), change.At, core.NewRand()); err != nil {
			return err
		}
	}
	v.Record, v.Ballots = v.play.Record(), nil
	core.Schedule(change, v.Guild, taskEnd, s.GameTime().Add(leftAlone))
	return nil
}

// pressBallot votes for a move, in place of any that the user voted for before.
func (s Hall) pressBallot(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	var v loadedVote
	_, err := s.revise(ctx, r, func(stored *store.Vote, _ *store.Change) (err error) {
		if v, err = s.open(stored, c); err != nil {
			return err
		}
		move, err := rules.ReadMove(v.play.State(), v.mover(), strings.Join(append([]string{c.Text}, r.Values...), " "))
		v.Ballots = slices.DeleteFunc(v.Ballots, func(b store.Ballot) bool { return b.User == r.User })
		v.Ballots = append(v.Ballots, store.Ballot{User: r.User, Move: move})
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	m, err := s.ballotPaper(r, v, "")
	return chat.Panel(r, m), err
}

func (s Hall) load(ctx context.Context, r chat.Request, c chat.Control) (loadedVote, error) {
	v, err := s.Store.Vote(ctx, r.Guild)
	if err != nil {
		return loadedVote{}, err
	}
	return s.open(v, c)
}

func (s Hall) pressDraft(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	v, err := s.load(ctx, r, c)
	if err != nil {
		return chat.Reply{}, err
	}
	m, err := s.ballotPaper(r, v, c.Text)
	return chat.Panel(r, m), err
}

func (s Hall) pressForm(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	v, err := s.load(ctx, r, c)
	if err != nil {
		return chat.Reply{}, err
	}
	menu, err := v.play.In(s.OwnLanguage(r)).View(v.mover()).Menu(c.Text)
	if form := chat.ChoiceNumbered(menu, c.N).Form; form != nil {
		return chat.Reply{Form: chat.FormOf(form, c.With(verbBallot))}, nil
	}
	return chat.Reply{}, cmp.Or(err, chat.ErrUnknownControl)
}

// pressPlay plays the class's move.
func (s Hall) pressPlay(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	if !r.Manager {
		return chat.Reply{}, errForTeacher
	}
	_, err := s.revise(ctx, r, func(stored *store.Vote, change *store.Change) error {
		v, err := s.open(stored, c)
		if err != nil {
			return err
		}
		if v.play, err = v.play.Play(v.mover(), c.Text, change.At, core.NewRand()); err != nil {
			return err
		}
		return s.moveOn(ctx, r, v, change)
	})
	return chat.Shown(say.T("The class has moved.")), err
}

func (s Hall) pressEnd(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	if !r.Manager {
		return chat.Reply{}, errForTeacher
	}
	if c.N == 0 {
		return chat.Confirm(say.T("End the class vote? Its game is not finished."), say.T("Yes, end it"), c), nil
	}
	return chat.Shown(say.T("The class vote is over.")), s.end(ctx, r.Guild)
}

func (s Hall) end(ctx context.Context, guild string) error {
	_, err := core.Retrying(func() (any, error) {
		v, err := s.Store.Vote(ctx, guild)
		if err != nil || v.ID == "" {
			return nil, err
		}
		change := core.NewChange("")
		change.Delete = []store.Document{v}
		return nil, s.Save(ctx, change)
	})
	return err
}

package coach

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/deal"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

const (
	verbMaster      chat.Verb = "km"  // its text is a game
	verbDropAttempt chat.Verb = "kmx" // asks first, unless n is 1
)

// partMastery is the kind of a match for a badge.
const partMastery = "mastery"

// masteryGrades has the size of each position that must be won, in a row.
var masteryGrades = [...]deal.Grade{2, 4, 6}

func (s *service) masteryFeature() core.Feature {
	return core.Feature{
		Commands: []chat.Command{{Name: "master", About: say.T("Earn a game's badge: choose who starts, and beat the expert three times running"), Public: true, Options: []chat.Option{
			{Name: "game", About: say.T("The game"), Required: true, Suggest: s.SuggestGamesThat(canBeMastered)},
		}, Run: func(ctx context.Context, r chat.Request) (chat.Reply, error) {
			return s.pressMaster(ctx, r, chat.Control{Text: r.Options["game"]})
		}}},
		Verbs:           core.VerbTable{verbMaster: s.pressMaster, verbDropAttempt: s.pressDropAttempt},
		Concluded:       s.markAttempt,
		UnplayedButtons: attemptButtons,
		AfterButtons:    masteryButtons,
		Caption:         func(t *core.LoadedMatch) say.Text { return t.CaptionIn(partMastery) },
	}
}

func canBeMastered(g *rules.Game) bool { return deal.Suits(g.Default()) }

// masteryButtons go on a finished match: the next step after an attempt at a
// badge, or the offer of an attempt after a win against the referee.
func masteryButtons(t *core.LoadedMatch) []chat.Button {
	people, master := t.People(), chat.Control{Verb: verbMaster, Text: t.Game().Name}
	won := len(people) == 1 && t.Points(people[0]) == 1
	switch {
	case t.Terms.Part.Kind == partMastery && t.Result.Badge:
		return []chat.Button{chat.Control{Verb: verbProfile}.Button(say.T("My profile"), chat.Bold)}
	case t.Terms.Part.Kind == partMastery && won:
		return []chat.Button{master.Button(say.T("Next position"), chat.Bold)}
	case t.Terms.Part.Kind == partMastery:
		return []chat.Button{master.Button(say.T("Try again"), chat.Bold)}
	case t.Terms.Part.Kind == "" && won && canBeMastered(t.Game()):
		return []chat.Button{master.Button(say.T("Go for the badge"), chat.Plain)}
	}
	return nil
}

// attemptButtons go on an attempt that has not been played: Drop while it waits,
// and Try again once it has been dropped.
func attemptButtons(t *core.LoadedMatch) []chat.Button {
	switch {
	case t.Terms.Part.Kind != partMastery:
		return nil
	case t.Stage.Live():
		return []chat.Button{t.Control(verbDropAttempt).Button(say.T("Drop this position"), chat.Plain)}
	}
	return []chat.Button{chat.Control{Verb: verbMaster, Text: t.Game().Name}.Button(say.T("Try again"), chat.Bold)}
}

// pressDropAttempt gives up a position that has not been started. That ends the
// run, or a player could drop positions until they met one that they knew.
func (s *service) pressDropAttempt(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	e, err := s.UpdateMatch(ctx, c.Subject, r.ID, func(e *core.Edit) error {
		switch {
		case e.Terms.Part.Kind != partMastery:
			return chat.ErrUnknownControl
		case r.User != e.Terms.Host:
			return rules.RefuseWith(say.T("That position is for {player}. `/master` deals you your own.", "player", chat.Mention(e.Terms.Host)))
		case e.Stage != store.Choosing:
			return rules.RefuseWith(say.T("That position is no longer waiting. If you are playing it, `/resign` gives it up."))
		case c.N == 0:
			return core.ErrUnchanged
		}
		return e.Stop(say.Text{})
	})
	switch {
	case err != nil:
		return chat.Reply{}, err
	case c.N == 0:
		return chat.Confirm(say.T("Drop this position? Your run of wins for the badge starts again."), say.T("Yes, drop it"), c), nil
	}
	return chat.Panel(r, chat.Message{Text: say.T("You have dropped that position."), Rows: chat.ButtonRows(attemptButtons(e.LoadedMatch)...)}), nil
}

// pressMaster deals the next position, or brings back the one that is waiting.
func (s *service) pressMaster(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	setup, err := s.Games.ParseSetup(c.Text)
	game := setup.Game
	switch {
	case err != nil:
		return chat.Reply{}, err
	case !canBeMastered(game):
		return chat.Reply{}, rules.RefuseWith(say.T("{game} has no badge. A badge is for a game of two with no secrets, in which choosing who starts is the test.", "game", chat.Title(game)))
	case setup.String() != game.Default().String():
		reason := say.T("A badge is for the usual rules, on positions that I deal, so that it means the same for everyone. To practise that setup, use `/contest {setup}`.", "setup", setup.Short())
		return chat.Reply{}, chat.RefuseWithButtons(reason, chat.Control{Verb: verbMaster, Text: game.Name}.Button(say.T("Go for the badge"), chat.Bold))
	}
	return core.Retrying(func() (chat.Reply, error) {
		progress, err := s.Store.Progress(ctx, r.Guild, r.User)
		if err != nil {
			return chat.Reply{}, err
		}
		mastery, waiting, err := s.currentRun(ctx, progress.Mastery[game.Name])
		switch {
		case err != nil:
			return chat.Reply{}, err
		case waiting != nil && waiting.Channel != r.Channel:
			t, err := s.LoadMatch(ctx, waiting.ID)
			if err != nil {
				return chat.Reply{}, err
			}
			return chat.Reply{}, chat.RefuseWithButtons(say.T("You have a position for this badge already, in {channel}.", "channel", say.Place(t.Channel)), s.UnplayedButtons(t)...)
		case waiting != nil:
			return s.PressBoard(ctx, r, chat.Control{Subject: waiting.ID})
		}
		e, err := s.newAttempt(ctx, r, game, mastery)
		if err != nil {
			return chat.Reply{}, err
		}
		mastery.Match = e.ID
		progress.Mastery[game.Name] = mastery
		e.Change.Put = append(e.Change.Put, progress)
		if err := s.CommitMatch(ctx, e); err != nil {
			return chat.Reply{}, err
		}
		return s.CarriedReply(e)
	})
}

// currentRun returns a player's run of wins, and the attempt under way, if any. An
// attempt that ended with no result has broken the run.
func (s *service) currentRun(ctx context.Context, m store.Mastery) (_ store.Mastery, waiting *store.Match, err error) {
	if m.Match == "" {
		return m, nil, nil
	}
	switch attempt, err := s.Store.Match(ctx, m.Match); {
	case err == nil && attempt.Stage.Live():
		return m, attempt, nil
	case err == nil || errors.Is(err, store.ErrNotFound):
		return store.Mastery{Earned: m.Earned}, nil, nil
	default:
		return m, nil, err
	}
}

// newAttempt deals the position that follows a run of wins.
func (s *service) newAttempt(ctx context.Context, r chat.Request, game *rules.Game, mastery store.Mastery) (*core.Edit, error) {
	server, err := s.Admit(ctx, r)
	if err = cmp.Or(err, s.CheckRoom(ctx, r.User), s.CheckServerRoom(ctx, r.Guild)); err != nil {
		return nil, err
	}
	run, shouldStart := mastery.Run, core.NewRand().IntN(2) == 0
	// A full run needs both a position to start in and one to go second in.
	if len(run) == len(masteryGrades)-1 && !slices.Contains(run, !run[0]) {
		shouldStart = !run[0]
	}
	order := deal.Order{Grade: masteryGrades[len(run)], Result: rules.Loss, Before: mastery.Opening}
	if shouldStart {
		order.Result = rules.Win
	}
	from, err := core.Think(ctx, s.Thinker, func(ctx context.Context, b rules.Budget) *match.Match {
		return deal.Proved(ctx, game, order, b)
	})
	if err != nil || from == nil {
		return nil, cmp.Or(err, errNoProof(game))
	}
	pips := strings.Repeat("●", len(run)) + strings.Repeat("○", len(masteryGrades)-len(run))
	caption := chat.After(badgeEmoji, say.T("**Mastery** {pips} Position {n} of {total}. One side can force a win: take that side, and show how.",
		"pips", pips, "n", len(run)+1, "total", len(masteryGrades)))
	e := s.NewMatch(core.NewChange(r.ID), chat.IDFrom(r.ID), server, r.Channel, from.Setup(), store.Terms{
		Host: r.User, Chooser: r.User, First: core.FirstMe, From: new(from.Record()),
		Level: rules.Expert, NoHints: true, NoUndo: true, Part: core.CaptionedPart(partMastery, "", caption),
	})
	e.Carried = core.ChannelBoard
	return e, s.BeginMatch(e)
}

func errNoProof(game *rules.Game) error {
	return rules.RefuseWith(say.T("I deal only positions that I have proved, and I found none of {game} in time. Nothing is lost: please try again.", "game", chat.Title(game)))
}

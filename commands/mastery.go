package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/deal"
	"referee/rules/match"
	"referee/store"
)

const (
	verbMaster      verb = "km"  // its text is a game
	verbDropAttempt verb = "kmx" // asks first, unless n is 1
)

// partMastery is the kind of a match for a badge. Its note is its caption.
const partMastery = "mastery"

// masteryGrades has the size of each position that must be won, in a row.
var masteryGrades = [...]deal.Grade{2, 4, 6}

func (s *Service) masteryFeature() feature {
	return feature{
		commands: []Command{{Name: "master", About: "Earn a game's badge: choose who starts, and beat the expert three times running", Public: true, Options: []Option{
			{Name: "game", About: "The game", Required: true, suggest: s.suggestGamesThat(canBeMastered)},
		}, run: func(ctx context.Context, r Request) (Reply, error) {
			return s.pressMaster(ctx, r, control{text: r.Options["game"]})
		}}},
		verbs:           verbTable{verbMaster: s.pressMaster, verbDropAttempt: s.pressDropAttempt},
		concluded:       s.markAttempt,
		unplayedButtons: (*table).attemptButtons,
		afterButtons:    (*table).masteryButtons,
		caption: func(t *table) string {
			if t.Terms.Part.Kind != partMastery {
				return ""
			}
			return t.Terms.Part.Note
		},
	}
}

func canBeMastered(g *rules.Game) bool { return deal.Suits(g.Default()) }

// masteryButtons lead on from an attempt, and to one from a good win.
func (t *table) masteryButtons() []Button {
	people, master := t.people(), control{verb: verbMaster, text: t.game().Name}
	won := len(people) == 1 && t.points(people[0]) == 1
	switch {
	case t.Terms.Part.Kind == partMastery && strings.HasPrefix(t.Result.Remark, badgeEmoji):
		return []Button{control{verb: verbProfile}.button("My profile", Bold)}
	case t.Terms.Part.Kind == partMastery && won:
		return []Button{master.button("Next position", Bold)}
	case t.Terms.Part.Kind == partMastery:
		return []Button{master.button("Try again", Bold)}
	case t.Terms.Part.Kind == "" && won && canBeMastered(t.game()):
		return []Button{master.button("Go for the badge", Plain)}
	}
	return nil
}

// attemptButtons give up a position that is waiting, or lead on from one that was given up.
func (t *table) attemptButtons() []Button {
	switch {
	case t.Terms.Part.Kind != partMastery:
		return nil
	case t.Stage.Live():
		return []Button{t.control(verbDropAttempt).button("Drop this position", Plain)}
	}
	return []Button{control{verb: verbMaster, text: t.game().Name}.button("Try again", Bold)}
}

// pressDropAttempt gives up a position that has not been started. That ends the
// run, or a player could drop positions until they met one that they knew.
func (s *Service) pressDropAttempt(ctx context.Context, r Request, c control) (Reply, error) {
	e, err := s.update(ctx, c.subject, r.ID, func(e *edit) error {
		switch {
		case e.Terms.Part.Kind != partMastery:
			return errUnknownControl
		case r.User != e.Terms.Host:
			return rules.Refuse("That position is for %s. `/master` deals you your own.", mention(e.Terms.Host))
		case e.Stage != store.Choosing:
			return rules.Refuse("That position is no longer waiting. If you are playing it, `/resign` gives it up.")
		case c.n == 0:
			return errUnchanged
		}
		return e.stop("")
	})
	switch {
	case err != nil:
		return Reply{}, err
	case c.n == 0:
		return confirm("Drop this position? Your run of wins for the badge starts again.", "Yes, drop it", c), nil
	}
	return panel(r, Message{Text: "You have dropped that position.", Rows: buttonRows(e.attemptButtons()...)}), nil
}

// pressMaster deals the next position, or brings back the one that is waiting.
func (s *Service) pressMaster(ctx context.Context, r Request, c control) (Reply, error) {
	setup, err := s.config.Games.ParseSetup(c.text)
	game := setup.Game
	switch {
	case err != nil:
		return Reply{}, err
	case !canBeMastered(game):
		return Reply{}, rules.Refuse("%s has no badge. A badge is for a game of two with no secrets, in which choosing who starts is the test.", game.Title)
	case setup.String() != game.Default().String():
		reason := fmt.Sprintf("A badge is for the usual rules, on positions that I deal, so that it means the same for everyone. To practise that setup, use `/contest %s`.", setup.Short())
		return Reply{}, refuseWith(reason, control{verb: verbMaster, text: game.Name}.button("Go for the badge", Bold))
	}
	return retrying(func() (Reply, error) {
		progress, err := s.store.Progress(ctx, r.Guild, r.User)
		if err != nil {
			return Reply{}, err
		}
		mastery, waiting, err := s.runOf(ctx, progress.Mastery[game.Name])
		switch {
		case err != nil:
			return Reply{}, err
		case waiting != nil && waiting.Channel != r.Channel:
			t, err := s.load(ctx, waiting.ID)
			if err != nil {
				return Reply{}, err
			}
			return Reply{}, refuseWith(fmt.Sprintf("You have a position for this badge already, in %s.", channelLink(t.Channel)), s.unplayedButtons(t)...)
		case waiting != nil:
			return s.pressBoard(ctx, r, control{subject: waiting.ID})
		}
		e, err := s.newAttempt(ctx, r, game, mastery)
		if err != nil {
			return Reply{}, err
		}
		mastery.Match = e.ID
		progress.Mastery[game.Name] = mastery
		e.change.Put = append(e.change.Put, progress)
		if err := s.commit(ctx, e); err != nil {
			return Reply{}, err
		}
		return s.carriedReply(e)
	})
}

// runOf returns a mastery as it stands, and the attempt under way, if any. An
// attempt that died with no result has broken the run.
func (s *Service) runOf(ctx context.Context, m store.Mastery) (_ store.Mastery, waiting *store.Match, err error) {
	if m.Match == "" {
		return m, nil, nil
	}
	switch attempt, err := s.store.Match(ctx, m.Match); {
	case err == nil && attempt.Stage.Live():
		return m, attempt, nil
	case err == nil || errors.Is(err, store.ErrNotFound):
		return store.Mastery{Earned: m.Earned}, nil, nil
	default:
		return m, nil, err
	}
}

// newAttempt deals the position that follows a run of wins.
func (s *Service) newAttempt(ctx context.Context, r Request, game *rules.Game, mastery store.Mastery) (*edit, error) {
	server, err := s.admit(ctx, r)
	if err = cmp.Or(err, s.checkRoom(ctx, r.User), s.checkServerRoom(ctx, r.Guild)); err != nil {
		return nil, err
	}
	run, shouldStart := mastery.Run, chance().IntN(2) == 0
	if len(run) == len(masteryGrades)-1 && !slices.Contains(run, !run[0]) {
		shouldStart = !run[0]
	}
	order := deal.Order{Grade: masteryGrades[len(run)], Result: rules.Loss, Before: mastery.Opening}
	if shouldStart {
		order.Result = rules.Win
	}
	from, err := think(ctx, s.thinker, func(ctx context.Context, b rules.Budget) *match.Match {
		return deal.Proved(ctx, game, order, b)
	})
	if err != nil || from == nil {
		return nil, cmp.Or(err, errNoProof(game))
	}
	pips := strings.Repeat("●", len(run)) + strings.Repeat("○", len(masteryGrades)-len(run))
	note := fmt.Sprintf("%s **Mastery** %s Position %d of %d. One side can force a win: take that side, and show how.", badgeEmoji, pips, len(run)+1, len(masteryGrades))
	e := s.newMatch(newChange(r.ID), idFrom(r.ID), server, r.Channel, from.Setup(), store.Terms{
		Host: r.User, Chooser: r.User, First: firstMe, From: new(from.Record()),
		Level: rules.Expert, NoHints: true, NoUndo: true, Part: store.Part{Kind: partMastery, Note: note},
	})
	e.carried = channelBoard
	return e, s.begin(e)
}

func errNoProof(game *rules.Game) error {
	return rules.Refuse("I deal only positions that I have proved, and I found none of %s in time. Nothing is lost: please try again.", game.Title)
}

// badgeEmoji starts the remark of the match that earns a badge.
const badgeEmoji = "🏅"

// markAttempt extends or breaks a run, and awards the badge.
func (s *Service) markAttempt(ctx context.Context, e *edit) error {
	if e.Terms.Part.Kind != partMastery {
		return nil
	}
	seat, name := e.people()[0], e.game().Name
	progress, err := s.store.Progress(ctx, e.Guild, e.Players[seat])
	if err != nil || progress.Mastery[name].Match != e.ID {
		return err
	}
	mastery := progress.Mastery[name]
	mastery.Match = ""
	if e.points(seat) < 1 {
		mastery = store.Mastery{Earned: mastery.Earned}
		e.Result.Remark = "The run starts again. Was it the choice, or a move? Review shows which."
	} else {
		mastery.Run, mastery.Opening = append(mastery.Run, e.play.Rewind().Awaits(seat)), len(e.Record.Opening)
		e.Result.Remark = fmt.Sprintf("That is %d of %d. Ready for the next?", len(mastery.Run), len(masteryGrades))
	}
	if len(mastery.Run) == len(masteryGrades) {
		mastery = store.Mastery{Earned: cmp.Or(mastery.Earned, e.now())}
		err = s.awardBadge(ctx, e, seat)
	}
	progress.Mastery[name] = mastery
	e.change.Put = append(e.change.Put, progress)
	return err
}

func (s *Service) awardBadge(ctx context.Context, e *edit, seat rules.Seat) error {
	e.Result.Remark = fmt.Sprintf("%s Three in a row: you have mastered %s!", badgeEmoji, e.game().Title)
	if e.Guild == "" {
		return nil
	}
	p, err := s.standingsOf(ctx, e, seat)
	if err == nil && p.game.Badges == 0 {
		p.game.Badges++
		p.overall.Badges++
		e.announce("badge", fmt.Sprintf("%s %s has mastered **%s**!", badgeEmoji, mention(e.Players[seat]), e.game().Title))
	}
	return err
}

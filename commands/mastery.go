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

const verbMaster verb = "km" // its text is a game

// partMastery is the kind of a match for a badge. Its note is its caption.
const partMastery = "mastery"

// masteryGrades has the size of each position that must be won, in a row.
var masteryGrades = [...]deal.Grade{2, 4, 6}

func masteryFeature() feature {
	return feature{
		commands: []Command{{Name: "master", About: "Earn a game's badge: choose who starts, and beat the expert three times running", Public: true, Options: []Option{
			{Name: "game", About: "The game", Required: true, suggest: suggestGamesThat(canBeMastered)},
		}, run: func(s *Service, ctx context.Context, r Request) (Reply, error) {
			return s.pressMaster(ctx, r, control{text: r.Options["game"]})
		}}},
		verbs:        verbTable{verbMaster: (*Service).pressMaster},
		concluded:    (*Service).markAttempt,
		advising:     (*Service).guardAttempts,
		afterButtons: (*table).masteryButtons,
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

// pressMaster deals the next position, or brings back the one that is waiting.
func (s *Service) pressMaster(ctx context.Context, r Request, c control) (Reply, error) {
	game, err := s.config.Games.Find(c.text)
	if err != nil {
		return Reply{}, err
	}
	if !canBeMastered(game) {
		return Reply{}, rules.Refuse("%s has no badge. A badge is for a game of two with no secrets, in which choosing who starts is the test.", game.Title)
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
	switch won := e.points(seat) == 1; {
	case !won:
		mastery = store.Mastery{Earned: mastery.Earned}
		e.Result.Remark = "The run starts again. Was it the choice, or a move? Review shows which."
	case s.rehearsed(ctx, e):
		e.Result.Remark = "This one does not count, as you had me play the same position in another game. Your run stands."
	default:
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

// rehearsed reports whether, since an attempt was dealt, its player has set the
// referee one of its positions in another match, to copy the moves.
func (s *Service) rehearsed(ctx context.Context, e *edit) bool {
	const lookBack = 50
	live, liveErr := s.store.Live(ctx, e.Terms.Host)
	history, historyErr := s.store.History(ctx, e.Terms.Host, lookBack)
	positions, err := e.play.Positions()
	s.report("look for a rehearsal", errors.Join(liveErr, historyErr, err))

	history = slices.DeleteFunc(history, func(m *store.Match) bool { return !m.Created.After(e.Created) })
	var starts []rules.State
	for _, id := range append(each(live, func(l store.Entry) string { return l.Match }), each(history, func(m *store.Match) string { return m.ID })...) {
		t, err := s.load(ctx, id)
		if err == nil && t.play != nil && t.Created.After(e.Created) && slices.Contains(t.Players, store.Referee) {
			starts = append(starts, t.play.Rewind().State())
		}
	}
	return slices.ContainsFunc(positions, func(p *match.Match) bool { return !p.Over() && bearsOn(starts, p.State()) })
}

// guardAttempts refuses advice that would help with an attempt under way: any
// on its position, and any on its game but a hint in some other match.
func (s *Service) guardAttempts(ctx context.Context, a advice) error {
	attempts, err := s.livePositions(ctx, a.to.User, func(t *table) bool { return t.Terms.Part.Kind == partMastery })
	for t, state := range attempts {
		if a.within == nil && sameRules(a.game, t.game()) || bearsOn(a.positions, state) {
			return rules.Refuse("That would help with your try for the %s badge, in %s. Finish that game first.", t.game().Title, channelLink(t.Channel))
		}
	}
	return err
}

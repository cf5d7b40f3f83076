package tournament

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/placings"
	"referee/rules/match"
	"referee/rules/pairing"
	"referee/rules/say"
	"referee/store"
)

const gamesPerPairing = placings.GamesPerPairing

func unfinished(p store.Pairing) bool { return p.Scored < gamesPerPairing }

// pairingTime is how long a pairing has for its games. On a ladder, a player
// gets as long for a move as for a reply.
func pairingTime(t *store.Tournament) time.Duration {
	if t.Format == store.Ladder {
		return patienceShare * t.Allowed
	}
	return t.Allowed
}

// tournamentAlarm looks often enough to notice a no-show, and an end date
// whatever downtime there has been.
func (s *service) tournamentAlarm(t *store.Tournament) time.Duration {
	if !t.Stage.Live() {
		return 0
	}
	wait := time.Hour
	if t.Stage == store.Gathering || t.Format == store.Ladder {
		wait = min(wait, time.Until(t.Ends))
	}
	for _, p := range t.Pairings {
		if unfinished(p) {
			wait = min(wait, p.Deadline.Sub(s.GameTime()), t.Allowed/10)
		}
	}
	return max(wait, core.PollEvery)
}

// stepTournament moves one pairing on, or when all are done, the tournament.
func (s *service) stepTournament(ctx context.Context, c chat.Courier, t *store.Tournament, change *store.Change) error {
	if s.isPaused(ctx, t) {
		return core.ErrUnchanged
	}
	if clearGhosts(t) {
		return nil
	}
	for i, p := range t.Pairings {
		if p.Message != "" && !awaitsReply(&p) {
			s.closeChallenge(t, &t.Pairings[i], change)
			return nil
		}
		if unfinished(p) {
			if err := s.stepPairing(ctx, c, t, &t.Pairings[i], change); !errors.Is(err, core.ErrUnchanged) {
				return err
			}
		}
	}
	ended := !time.Now().Before(t.Ends)
	left := slices.DeleteFunc(slices.Clone(t.Entrants), func(e store.Entrant) bool { return e.Out })
	switch {
	case t.Stage == store.Gathering && ended:
		t.Stage = store.Lapsed
	case t.Stage != store.Playing || slices.ContainsFunc(t.Pairings, unfinished) || t.Format == store.Ladder && !ended:
		return core.ErrUnchanged
	case t.Round < t.Rounds && (len(left) > 1 || t.Format == store.RoundRobin):
		// A round robin runs to its end, since whoever stays is owed the forfeits.
		s.pairRound(t)
	default:
		t.Stage = store.Finished
		if text := s.trophyText(ctx, t); !text.IsZero() {
			core.OweMessage(change, t.ID, "winner", s.GameTime(), t.Guild, t.Notice.Channel, text)
		}
	}
	return nil
}

func (s *service) stepPairing(ctx context.Context, c chat.Courier, t *store.Tournament, p *store.Pairing, change *store.Change) error {
	game, err := s.LoadMatchIfAny(ctx, p.Match)
	if err != nil {
		// A damaged match must not stall the round.
		s.Report("load a tournament's match", err)
	}
	if game != nil {
		noteWhoCame(t, p, game)
	}
	if p.Match != "" && err == nil && (game == nil || !game.Stage.Live()) {
		scoreGame(t, p, game)
		return nil
	}

	switch r := s.adjudicate(t, p, game); {
	case r != nil && game != nil:
		e := s.BeginEdit(game, change)
		if err := enforce(e, *r); err != nil {
			return err
		}
		return s.StageMatch(ctx, e)
	case r != nil:
		if p.Answer == challengeTimedOut {
			s.announceTimeOut(t, p, change)
		}
		return nil
	case p.Offered || p.Match != "":
		return core.ErrUnchanged
	case p.Channel == "":
		return s.openThread(ctx, c, t, p)
	}
	return s.startGame(ctx, t, p, change)
}

// sideOf returns which of a pairing's two entrants a user is.
func sideOf(t *store.Tournament, p *store.Pairing, user string) int {
	if t.Entrants[p.Entrants[0]].User == user || store.Forgotten(user) && store.Forgotten(t.Entrants[p.Entrants[0]].User) {
		return 0
	}
	return 1
}

func noteWhoCame(t *store.Tournament, p *store.Pairing, game *core.LoadedMatch) {
	if game.Play == nil {
		return
	}
	for _, seat := range game.People() {
		if user := game.Players[seat]; game.Play.Moves(seat) > 0 || game.Play.Left(seat) == match.Resigned || user == game.Terms.Chooser {
			p.Came[sideOf(t, p, user)] = true
		}
	}
}

// scoreGame counts a game that has ended by itself.
func scoreGame(t *store.Tournament, p *store.Pairing, game *core.LoadedMatch) {
	if game == nil || game.Play == nil || game.Play.CalledOff() {
		if hasLeft(t, p, 0) || hasLeft(t, p, 1) {
			p.Match = "" // it is forfeited with the rest
		} else {
			award(t, p, [2]float64{0.5, 0.5})
		}
		return
	}
	var points [2]float64
	for _, seat := range game.People() {
		points[sideOf(t, p, game.Players[seat])] = game.Points(seat)
	}
	award(t, p, points)
}

// award scores a pairing's next game.
func award(t *store.Tournament, p *store.Pairing, points [2]float64) {
	p.Scored, p.Match = p.Scored+1, ""
	for side, i := range p.Entrants {
		if p.Points[side] += points[side]; i == pairing.Bye {
			continue
		}
		e := &t.Entrants[i]
		e.Points += points[side]
		core.AddResult(&e.Games, points[side])
		if p.Came[side] {
			e.Absences = 0
		}
	}
	if !unfinished(*p) && p.Points[0] > p.Points[1] {
		t.Ladder = pairing.Climb(t.Ladder, p.Entrants[0], p.Entrants[1])
	}
}

// openThread gives a pairing a thread, or where the bot may not make one, the
// tournament's own channel.
func (s *service) openThread(ctx context.Context, c chat.Courier, t *store.Tournament, p *store.Pairing) (err error) {
	p.Channel, err = c.StartThread(ctx, t.Notice.Channel, s.SharedLanguage(t.Guild).Say(s.pairingTitle(t, p)))
	if err != nil && ctx.Err() == nil {
		s.Log.Debug("a pairing has no thread", "tournament", t.ID, "err", err)
		p.Channel, err = t.Notice.Channel, nil
	}
	return err
}

// startGame starts a pairing's next game. In a team game, each has one alone.
func (s *service) startGame(ctx context.Context, t *store.Tournament, p *store.Pairing, change *store.Change) error {
	setup, err := s.Games.ParseSetup(t.Setup)
	if err != nil {
		return err
	}
	server, err := s.Store.Server(ctx, t.Guild)
	if err != nil {
		return err
	}
	players := []string{t.Entrants[p.Entrants[p.Scored]].User, t.Entrants[p.Entrants[1-p.Scored]].User}
	if p.Turned {
		slices.Reverse(players)
	}
	terms := store.Terms{
		Host: players[0], First: core.FirstRandom, Rated: true, Seed: p.Seed, Clock: t.Clock, Fresh: t.Fresh, NoUndo: true,
		NoHints: !allowsHints(t, setup.Game, server),
		Part:    core.CaptionedPart(partTournament, t.ID, say.Dotted(s.pairingTitle(t, p), say.T("game {number} of {games}", "number", p.Scored+1, "games", gamesPerPairing))),
	}
	if setup.Game.Team {
		// The second must not be able to copy the first.
		players, terms.Seed = players[:1], p.Seed+uint64(p.Scored)
	}
	terms.Invited, terms.Seating, terms.Clock.FirstFree = players[1:], players, true
	if t.Fresh {
		if terms.From, err = s.DealFresh(ctx, setup); err != nil {
			return err
		}
	}
	p.Match = chat.IDFrom(fmt.Sprint(t.ID, " pairing ", p.Number, " game ", p.Scored, p.Turned))
	e := s.NewMatch(change, p.Match, server, p.Channel, setup, terms)
	if err := s.BeginMatch(e); err != nil {
		return err
	}
	if e.Stage == store.Choosing {
		// The tournament's own deadlines come first.
		e.LapseAfter(2 * pairingTime(t))
	}
	return s.StageMatch(ctx, e)
}

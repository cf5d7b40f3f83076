package commands

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"referee/commands/internal/placings"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/pairing"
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
func (s *Service) tournamentAlarm(t *store.Tournament) time.Duration {
	if !t.Stage.Live() {
		return 0
	}
	wait := time.Hour
	if t.Stage == store.Gathering || t.Format == store.Ladder {
		wait = min(wait, time.Until(t.Ends))
	}
	for _, p := range t.Pairings {
		if unfinished(p) {
			wait = min(wait, p.Deadline.Sub(s.uptime()), t.Allowed/10)
		}
	}
	return max(wait, pollEvery)
}

// stepTournament moves one pairing on, or when all are done, the tournament.
func (s *Service) stepTournament(ctx context.Context, c courier, t *store.Tournament, change *store.Change) error {
	if clearGhosts(t) {
		return nil
	}
	for i, p := range t.Pairings {
		if p.Message != "" && !awaitsReply(&p) {
			s.closeChallenge(t, &t.Pairings[i], change)
			return nil
		}
		if unfinished(p) {
			if err := s.stepPairing(ctx, c, t, &t.Pairings[i], change); !errors.Is(err, errUnchanged) {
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
		return errUnchanged
	case t.Round < t.Rounds && (len(left) > 1 || t.Format == store.RoundRobin):
		// A round robin runs to its end, since whoever stays is owed the forfeits.
		s.pairRound(t)
	default:
		t.Stage = store.Finished
		if text := s.trophyText(ctx, t); text != "" {
			say(change, t.ID, "winner", s.uptime(), t.Notice.Channel, text)
		}
	}
	return nil
}

func (s *Service) stepPairing(ctx context.Context, c courier, t *store.Tournament, p *store.Pairing, change *store.Change) error {
	game, err := s.loadIfAny(ctx, p.Match)
	if err != nil {
		// A damaged match must not stall the round.
		s.report("load a tournament's match", err)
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
		e := s.edit(game, change)
		if err := e.enforce(*r); err != nil {
			return err
		}
		return s.stage(ctx, e)
	case r != nil:
		if p.Answer == challengeTimedOut {
			s.announceTimeOut(t, p, change)
		}
		return nil
	case p.Offered || p.Match != "":
		return errUnchanged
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

func noteWhoCame(t *store.Tournament, p *store.Pairing, game *table) {
	if game.play == nil {
		return
	}
	for _, seat := range game.people() {
		if user := game.Players[seat]; game.play.Moves(seat) > 0 || game.play.Left(seat) == match.Resigned || user == game.Terms.Chooser {
			p.Came[sideOf(t, p, user)] = true
		}
	}
}

// scoreGame counts a game that has ended by itself.
func scoreGame(t *store.Tournament, p *store.Pairing, game *table) {
	if game == nil || game.play == nil || game.play.CalledOff() {
		if hasLeft(t, p, 0) || hasLeft(t, p, 1) {
			p.Match = "" // it is forfeited with the rest
		} else {
			award(t, p, [2]float64{0.5, 0.5})
		}
		return
	}
	var points [2]float64
	for _, seat := range game.people() {
		points[sideOf(t, p, game.Players[seat])] = game.points(seat)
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
		addResult(&e.Games, points[side])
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
func (s *Service) openThread(ctx context.Context, c courier, t *store.Tournament, p *store.Pairing) (err error) {
	p.Channel, err = c.StartThread(ctx, t.Notice.Channel, clip(s.pairingTitle(t, p), 100))
	if err != nil && ctx.Err() == nil {
		s.config.Log.Debug("a pairing has no thread", "tournament", t.ID, "err", err)
		p.Channel, err = t.Notice.Channel, nil
	}
	return err
}

// startGame starts a pairing's next game. In a team game, each has one alone.
func (s *Service) startGame(ctx context.Context, t *store.Tournament, p *store.Pairing, change *store.Change) error {
	setup, err := s.config.Games.ParseSetup(t.Setup)
	if err != nil {
		return err
	}
	server, err := s.store.Server(ctx, t.Guild)
	if err != nil {
		return err
	}
	players := []string{t.Entrants[p.Entrants[p.Scored]].User, t.Entrants[p.Entrants[1-p.Scored]].User}
	if p.Turned {
		slices.Reverse(players)
	}
	terms := store.Terms{
		Host: players[0], First: firstRandom, Rated: true, Seed: p.Seed, Clock: t.Clock, Fresh: t.Fresh, NoUndo: true,
		NoHints: !allowsHints(t, setup.Game, server),
		Part:    store.Part{Kind: partTournament, ID: t.ID, Note: dotted(s.pairingTitle(t, p), fmt.Sprintf("game %d of %d", p.Scored+1, gamesPerPairing))},
	}
	if setup.Game.Team {
		// The second must not be able to copy the first.
		players, terms.Seed = players[:1], p.Seed+uint64(p.Scored)
	}
	terms.Invited, terms.Seating, terms.Clock.FirstFree = players[1:], players, true
	if t.Fresh {
		if terms.From, err = s.dealFresh(ctx, setup); err != nil {
			return err
		}
	}
	p.Match = idFrom(fmt.Sprint(t.ID, " pairing ", p.Number, " game ", p.Scored, p.Turned))
	e := s.newMatch(change, p.Match, server, p.Channel, setup, terms)
	if err := s.begin(e); err != nil {
		return err
	}
	if e.Stage == store.Choosing {
		// The tournament's own deadlines come first.
		e.lapseAfter(2 * pairingTime(t))
	}
	return s.stage(ctx, e)
}

// waitingFor lists the people who must act for a match to go on.
func (t *table) waitingFor() []string {
	switch t.Stage {
	case store.Choosing:
		return []string{t.Terms.Chooser}
	case store.Playing:
		return each(t.awaited(), func(seat rules.Seat) string { return t.Players[seat] })
	default:
		return nil
	}
}

package tournament

import (
	"slices"
	"time"

	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/pairing"
	"referee/rules/say"
	"referee/store"
)

const (
	// Whoever misses this many pairings in a row is taken to have left.
	mostAbsences = 2

	// Whoever keeps a game waiting for this part of a pairing's time forfeits it.
	patienceShare = 3
)

// A ruling ends a game that cannot be played out. Its points have been awarded.
type ruling struct {
	remark say.Text
	loser  string     // if one player is at fault
	how    match.Kind // Resigned or Flagged
}

// enforce ends a game. One that both players have moved in is lost as any other
// would be, rating and all, so that walking out of a bad position gains nothing.
func enforce(e *core.Edit, r ruling) error {
	seat := e.SeatOf(r.loser)
	switch {
	case seat == rules.Spectator || !contested(e.LoadedMatch):
		return e.Stop(r.remark)
	case r.how == match.Resigned:
		return e.Advance(e.Play.Resign(seat, e.Now()))
	}
	return e.Advance(e.Play.Flag(seat, e.Now()))
}

// contested reports whether a game is a duel in which both players have moved.
func contested(game *core.LoadedMatch) bool {
	return game != nil && game.Play != nil && game.IsDuel() && game.Play.Moves(0) > 0 && game.Play.Moves(1) > 0
}

// hasLeft reports whether nobody is there for one side of a pairing.
func hasLeft(t *store.Tournament, p *store.Pairing, side int) bool {
	return p.Entrants[side] == pairing.Bye || t.Entrants[p.Entrants[side]].Out
}

// adjudicate decides what cannot be played out, or returns nil. Game is the
// pairing's live match, if it has one.
func (s *service) adjudicate(t *store.Tournament, p *store.Pairing, game *core.LoadedMatch) *ruling {
	late := !s.GameTime().Before(p.Deadline)
	closing := t.Format == store.Ladder && !time.Now().Before(t.Ends)
	switch {
	case t.Stage.Live() && p.Entrants[1] == pairing.Bye && (t.Format == store.RoundRobin || !hasLeft(t, p, 0)):
		// In a round robin even a leaver gets their bye, so that byes change no place.
		return forfeit(t, p, 1, nil)
	case !t.Stage.Live() || hasLeft(t, p, 0) && hasLeft(t, p, 1) || closing && p.Offered:
		if t.Stage.Live() {
			noteMissed(p, 0, game)
			noteMissed(p, 1, game)
		}
		answerChallenge(p, challengeVoid)
		p.Scored, p.Match = gamesPerPairing, ""
		return &ruling{remark: say.T("The tournament has no more need of it.")}
	case hasLeft(t, p, 0):
		return forfeit(t, p, 0, game)
	case hasLeft(t, p, 1):
		return forfeit(t, p, 1, game)
	case p.Offered && late:
		answerChallenge(p, challengeTimedOut)
		return forfeit(t, p, 1, nil)
	case game != nil && s.Idle(game) >= pairingTime(t)/patienceShare:
		if r := judgeDelay(t, p, game); r != nil {
			return r
		}
	}
	// Once one has come, the other has no second wait.
	if absent := slices.Index(p.Came[:], false); absent >= 0 && p.Came[1-absent] && (late || p.Turned) && game != nil &&
		!game.Game().Team && slices.Contains(game.WaitingFor(), t.Entrants[p.Entrants[absent]].User) {
		return forfeit(t, p, absent, game)
	}
	if late || closing {
		return s.callTime(t, p, game)
	}
	return nil
}

// judgeDelay deals with a game that has been kept waiting too long.
func judgeDelay(t *store.Tournament, p *store.Pairing, game *core.LoadedMatch) *ruling {
	waiting := game.WaitingFor()
	if len(waiting) == 0 || game.Play != nil && slices.ContainsFunc(game.Awaited(), game.OnTheClock) {
		return nil
	}
	side := sideOf(t, p, waiting[0])
	switch nobody := p.Came == [2]bool{}; {
	case game.Game().Team:
		if award(t, p, [2]float64{}); !p.Came[side] {
			noteAbsence(t, p.Entrants[side])
		}
		return &ruling{remark: say.T("It was kept waiting too long, and earns no point.")}
	case nobody && len(waiting) == 1 && !p.Turned:
		// The other has had no chance to show that they are here.
		p.Turned, p.Match = true, ""
		return &ruling{remark: say.T("The first to move did not turn up, so the other starts instead.")}
	case nobody:
		for _, entrant := range p.Entrants {
			award(t, p, [2]float64{})
			noteAbsence(t, entrant)
		}
		return &ruling{remark: say.T("Neither player turned up, so neither gets a point.")}
	case len(waiting) > 1:
		return nil
	case !p.Came[side]:
		return forfeit(t, p, side, game)
	}
	award(t, p, pointTo(1-side))
	return &ruling{remark: say.T("The tournament's point goes to the opponent of the player who took too long."), loser: waiting[0], how: match.Flagged}
}

// callTime ends a pairing whose time is up. Its games are shared, unless one
// player has used up the time.
func (s *service) callTime(t *store.Tournament, p *store.Pairing, game *core.LoadedMatch) *ruling {
	r, share := &ruling{remark: say.T("The round has ended.")}, [2]float64{0.5, 0.5}
	switch {
	case game == nil || game.Play == nil:
	case game.Game().Team:
		share = [2]float64{} // there is no half of a loop
	case game.Clock == nil:
		patience := pairingTime(t) / patienceShare
		for seat, used := range s.timeUsed(game, patience) {
			if used > 2*patience {
				r.loser, r.how = game.Players[seat], match.Flagged
				award(t, p, pointTo(1-sideOf(t, p, r.loser)))
				break
			}
		}
	}
	for unfinished(*p) {
		award(t, p, share)
	}
	return r
}

// timeUsed adds up how long each of two seats has kept a game waiting. A wait
// longer than any that is allowed was downtime.
func (s *service) timeUsed(game *core.LoadedMatch, longest time.Duration) (used [2]time.Duration) {
	last := game.Created
	for _, a := range game.Play.Line() {
		if wait := a.At.Sub(last); wait <= longest {
			used[a.Seat] += wait
		}
		last = a.At
	}
	for _, seat := range game.Awaited() {
		used[seat] += s.Idle(game)
	}
	return used
}

func pointTo(side int) (points [2]float64) {
	points[side] = 1
	return points
}

// noteMissed counts what is left of a pairing as missed by one side, but for a
// game that they have been playing.
func noteMissed(p *store.Pairing, side int, game *core.LoadedMatch) {
	if p.Missed[side] = gamesPerPairing - p.Scored; contested(game) {
		p.Missed[side]--
	}
}

// forfeit gives what is left of a pairing to the side that is not at fault.
// Game is its live match, if it has one.
func forfeit(t *store.Tournament, p *store.Pairing, side int, game *core.LoadedMatch) *ruling {
	answerChallenge(p, challengeVoid)
	noteMissed(p, side, game)
	for unfinished(*p) {
		award(t, p, pointTo(1-side))
	}
	r := &ruling{remark: say.T("One player did not turn up, and forfeits the pairing."), how: match.Resigned}
	if hasLeft(t, p, side) {
		r.remark = say.T("One player has left the tournament, and forfeits the pairing.")
	}
	if i := p.Entrants[side]; i != pairing.Bye {
		r.loser = t.Entrants[i].User
		noteAbsence(t, i)
	}
	return r
}

func noteAbsence(t *store.Tournament, entrant int) {
	if t.Entrants[entrant].Absences++; t.Entrants[entrant].Absences >= mostAbsences && t.Format != store.Ladder {
		dropOut(t, entrant)
	}
}

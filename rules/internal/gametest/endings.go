package gametest

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/match"
)

// Endings checks that a game has one sound result however it ends: played out,
// or cut short at its start, soon after, or later.
func Endings(t *testing.T, game *rules.Game) {
	t.Helper()
	for _, setup := range append([]string{game.Name}, game.Examples...) {
		r := newRun(t, game, setup, 4)
		for !r.m.Over() {
			if slices.Contains([]int{0, 3, 12}, len(r.moves)) {
				r.checkEndings()
			}
			if len(r.moves) == maxMoves {
				r.failf("play does not end")
			}
			mover := r.m.Movers()[0]
			move := r.anyMove(mover)
			next, err := r.m.Play(mover, string(move), time.Time{}, r.rng)
			if err != nil {
				r.failf("seat %d cannot play %q: %v", mover.Number(), move, err)
			}
			r.m, r.moves = next, append(r.moves, string(move))
		}
		r.checkResult(r.m)
	}
}

// checkEndings ends the match from its present position in each way that is not
// a move: every seat resigns, every seat's flag falls, and it is called off.
func (r *run) checkEndings() {
	var at time.Time
	seats := rules.Seat(r.m.Setup().Seats)
	for first := range seats {
		for _, leave := range []func(*match.Match, rules.Seat, time.Time) (*match.Match, error){(*match.Match).Resign, (*match.Match).Flag} {
			// Where the rest play on, they leave too, one by one.
			m := r.m
			for n := rules.Seat(0); !m.Over(); n++ {
				seat := (first + n) % seats
				next, err := leave(m, seat, at)
				if err != nil || next.Awaits(seat) {
					r.failf("seat %d cannot leave, or is still awaited: %v", seat.Number(), err)
				}
				m = next
			}
			if r.checkResult(m); len(m.Outcome().Winners) == 0 && !m.Setup().Game.Team {
				r.failf("seat %d was the first to leave, and nobody wins", first.Number())
			}
		}
	}
	closed, err := r.m.Close(at)
	if err != nil {
		r.failf("call off: %v", err)
	}
	if r.checkResult(closed); !closed.CalledOff() || closed.Outcome().Winners != nil {
		r.failf("a match that was called off has the outcome %+v", closed.Outcome())
	}
	r.checkTakeBack()
}

// checkTakeBack checks that a match which is resigned after a take-back ends as
// if the moves taken back had never been played.
func (r *run) checkTakeBack() {
	var at time.Time
	undone, err := r.m.TakeBack(0, at)
	if isRefusal(err) {
		return
	}
	if err != nil {
		r.failf("take back: %v", err)
	}
	positions, err := r.m.Positions()
	if err != nil {
		r.failf("positions: %v", err)
	}
	got, gotErr := undone.Resign(0, at)
	want, wantErr := positions[len(undone.Line())].Resign(0, at)
	if gotErr != nil || wantErr != nil || !reflect.DeepEqual(r.snapshot(got), r.snapshot(want)) {
		r.failf("a take-back changes how a resignation ends the match: %v, %v", gotErr, wantErr)
	}
}

// checkResult checks that a finished match has one result, which can be told in
// only one way, and which replaying its record gives again.
func (r *run) checkResult(m *match.Match) {
	setup, outcome := m.Setup(), m.Outcome()
	if !m.Over() || !outcome.Over || outcome.Scores != nil && len(outcome.Scores) != setup.Seats {
		r.failf("the match has ended, with the movers %v and the outcome %+v", m.Movers(), outcome)
	}
	var stayed, winners []rules.Seat
	for seat := range rules.Seat(setup.Seats) {
		if m.Left(seat) != "" {
			continue
		}
		if stayed = append(stayed, seat); outcome.Won(seat) {
			winners = append(winners, seat)
		}
	}
	switch {
	case !slices.Equal(winners, outcome.Winners):
		r.failf("the winners are %v; want them in order, each once, and among %v, who stayed", outcome.Winners, stayed)
	case setup.Game.Team && winners != nil && len(winners) < len(stayed):
		r.failf("only %v of the team %v win", winners, stayed)
	case !setup.Game.Team && len(winners) == setup.Seats:
		r.failf("every seat wins; want a draw to have no winners")
	}
	if _, err := m.Close(time.Time{}); !isRefusal(err) {
		r.failf("ending the match a second time gives %v; want a refusal", err)
	}
	r.checkRevealed(m)

	replayed, err := match.Replay(rules.Catalogue{setup.Game}, m.Record())
	if err != nil {
		r.failf("replay: %v", err)
	}
	if !reflect.DeepEqual(r.snapshot(replayed), r.snapshot(m)) {
		r.failf("replay gives another position")
	}
}

// checkRevealed checks that a game with secrets gives them up at the end.
func (r *run) checkRevealed(m *match.Match) {
	if m.Setup().Game.Private == "" {
		return
	}
	revealer, ok := m.State().(rules.Revealer)
	if !ok || dump(m.View(rules.Spectator).Scene()) != dump(revealer.Revealed(rules.Spectator).Scene()) {
		r.failf("the match has ended, and its secrets have not come out")
	}
}

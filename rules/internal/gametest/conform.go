package gametest

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"referee/rules"
	"referee/rules/match"
)

const (
	// conformNodes keeps engines quick, and shows that they cope with little.
	conformNodes = 2000
	maxMoves     = 3000
	maxHint      = 1500 // characters, which leaves room round it in a message
)

// Conform checks a game against the promises in package rules, by seeded play
// of its default setup and its examples.
func Conform(t *testing.T, game *rules.Game) {
	t.Helper()
	checkDescription(t, game)
	checkSetupSigns(t, game)
	for i, setup := range append([]string{game.Name}, game.Examples...) {
		t.Run(setup, func(t *testing.T) {
			newRun(t, game, setup, 1).playOut((*run).engineMove)
			newRun(t, game, setup, 2).playOut((*run).anyMove)
			if i == 0 {
				newRun(t, game, setup, 3).playOut((*run).tappedMove)
			}
		})
	}
	t.Run("languages", func(t *testing.T) { checkLanguages(t, game) })
}

// A run is one seeded match under inspection.
type run struct {
	t     *testing.T
	m     *match.Match
	seed  uint64
	rng   *rand.Rand
	moves []string
}

func newRun(t *testing.T, game *rules.Game, setup string, seed uint64) *run {
	return &run{t: t, m: Start(t, game, setup, seed), seed: seed, rng: Rand(seed)}
}

// failf stops the test with enough to replay the match.
func (r *run) failf(format string, args ...any) {
	r.t.Helper()
	r.t.Fatalf("%s\nsetup %q, seed %d, moves %q", fmt.Sprintf(format, args...), r.m.Setup(), r.seed, r.moves)
}

func (r *run) budget() rules.Budget { return Budget(conformNodes, r.rng.Uint64()) }

func (r *run) playOut(pick func(*run, rules.Seat) rules.Move) {
	for !r.m.Over() {
		if len(r.moves) == maxMoves {
			r.failf("play does not end")
		}
		movers := r.m.Movers()
		mover := movers[r.rng.IntN(len(movers))]
		before := r.snapshot(r.m)
		// Long games are sampled, so that the suite stays quick.
		if len(r.moves) < 8 || r.rng.IntN(len(r.moves)) < 4 {
			r.checkMoves(mover)
			r.checkAdvice(mover)
			r.checkMenus(mover)
		}
		move := pick(r, mover)
		if r.m.State().Moves(mover) == nil && len(r.moves) < 4 {
			r.checkSigns(mover, move)
		}
		next, err := r.m.Play(mover, string(move), time.Time{}, r.rng)
		if err != nil {
			r.failf("seat %d cannot play %q: %v", mover.Number(), move, err)
		}
		if !reflect.DeepEqual(before, r.snapshot(r.m)) {
			r.failf("an old state changed, at or before %q", move)
		}
		r.checkSecrecy(mover, next)
		r.m, r.moves = next, append(r.moves, string(move))
	}
	r.checkEnd()
}

// snapshot prints all that can be seen of a match.
func (r *run) snapshot(m *match.Match) []string {
	seen := []string{m.State().Key(), fmt.Sprint(m.Movers(), m.Outcome())}
	for viewer := rules.Spectator; int(viewer) < m.Setup().Seats; viewer++ {
		seen = append(seen, dump(m.View(viewer).Scene()))
	}
	return seen
}

func (r *run) engineMove(mover rules.Seat) rules.Move {
	levels := rules.Levels()
	return r.m.View(mover).Choose(r.t.Context(), levels[r.rng.IntN(len(levels))], r.budget())
}

// anyMove plays at random for as long as a game should last, and then leaves
// it to the engine, since some games end only when somebody tries to win.
func (r *run) anyMove(mover rules.Seat) rules.Move {
	moves, _ := rules.FirstMoves(r.m.State().Moves(mover), rules.MaxListed)
	if len(moves) == 0 || len(r.moves) > 200 {
		return r.engineMove(mover)
	}
	return moves[r.rng.IntN(len(moves))]
}

var nonsense = []string{"", "?", "xyzzy", "99999999999999999999999", "-1 -1 -1 -1 -1 -1 -1", "`@everyone` **x**", "1.5"}

func (r *run) checkMoves(mover rules.Seat) {
	s := r.m.State()
	for _, text := range nonsense {
		_, err := r.m.Play(mover, text, time.Time{}, r.rng)
		if _, direct := s.Play(mover, rules.Move(text)); !isRefusal(err) || direct == nil {
			r.failf("%q gives %v, and unparsed %v; want refusals", text, err, direct)
		}
	}
	if s.Moves(mover) == nil {
		return
	}
	moves, complete := rules.FirstMoves(s.Moves(mover), rules.MaxListed)
	if count, _ := rules.CountMoves(s, mover); len(moves) == 0 || complete != (count == int64(len(moves))) {
		r.failf("%d moves are listed (complete: %v), and %d counted", len(moves), complete, count)
	}
	if len(slices.Compact(slices.Sorted(slices.Values(moves)))) != len(moves) {
		r.failf("a move is listed twice in %q", moves)
	}
	if again, _ := rules.FirstMoves(s.Moves(mover), rules.MaxListed); !slices.Equal(moves, again) {
		r.failf("moves come in no fixed order")
	}
	for _, i := range r.rng.Perm(len(moves))[:min(len(moves), 10)] {
		r.checkSpellings(mover, moves[i])
	}
	if len(r.moves) < 8 {
		r.checkSigns(mover, moves[r.rng.IntN(len(moves))])
	}
}

func (r *run) checkSpellings(mover rules.Seat, move rules.Move) {
	s, text := r.m.State(), string(move)
	for _, loose := range append(onOtherKeyboards(text), text, strings.ToUpper(text), " `"+strings.ReplaceAll(text, " ", "  ")+"`. ") {
		if got, err := rules.ReadMove(s, mover, loose); err != nil || got != move {
			r.failf("%q reads as %q, %v; want %q", loose, got, err, move)
		}
	}
	if _, err := s.Play(mover, move); err != nil {
		r.failf("listed move %q: %v", move, err)
	}
}

func (r *run) checkAdvice(mover rules.Seat) {
	view := r.m.View(mover)
	verdict := view.Judge(r.t.Context(), Budget(conformNodes, 1))
	if again := view.Judge(r.t.Context(), Budget(conformNodes, 1)); !reflect.DeepEqual(verdict, again) {
		r.failf("equal budgets gave %+v, then %+v", verdict, again)
	}
	if n := len(verdict.Best); n == 0 || n > rules.MaxListed || verdict.Exact && verdict.Result == rules.Unknown {
		r.failf("verdict %+v is malformed", verdict)
	}
	advised := slices.Clone(verdict.Best[:min(len(verdict.Best), 3)])
	for step := rules.Nudge; step <= rules.Solution; step++ {
		hint := view.Hint(r.t.Context(), step, r.budget())
		if hint.Text == "" || utf8.RuneCountInString(hint.Text) > maxHint || strings.Contains(hint.Text, "%!") {
			r.failf("hint %d is %q", step, hint.Text)
		}
		if (hint.Move != "") != (step == rules.Solution) {
			r.failf("hint %d advises the move %q; only the solution must", step, hint.Move)
		}
		if step == rules.Solution {
			advised = append(advised, hint.Move)
		}
	}
	advised = append(advised, view.Choose(cancelled(r.t), rules.Expert, r.budget()))
	for _, move := range advised {
		if _, err := r.m.Play(mover, string(move), time.Time{}, r.rng); err != nil {
			r.failf("advised move %q: %v", move, err)
		}
	}
}

// checkSecrecy checks that a secret move shows in no other view.
func (r *run) checkSecrecy(mover rules.Seat, next *match.Match) {
	s, ok := r.m.State().(rules.Secretive)
	actions := next.Record().Actions[len(r.m.Record().Actions):]
	if !ok || slices.ContainsFunc(actions, func(a match.Action) bool { return !s.Secret(a.Move) }) {
		return
	}
	for viewer := rules.Spectator; int(viewer) < r.m.Setup().Seats; viewer++ {
		if viewer != mover && dump(r.m.View(viewer).Scene()) != dump(next.View(viewer).Scene()) {
			r.failf("viewer %d can see the secret move %q", viewer.Number(), actions[0].Move)
		}
	}
}

func (r *run) checkEnd() {
	setup, outcome := r.m.Setup(), r.m.Outcome()
	if !outcome.Over || outcome.Reason == "" || outcome.Scores != nil && len(outcome.Scores) != setup.Seats {
		r.failf("nobody may move, and the outcome is %+v", outcome)
	}
	games := rules.Catalogue{setup.Game}
	replayed, err := match.Replay(games, r.m.Record())
	if err != nil {
		r.failf("replay: %v", err)
	}
	if !reflect.DeepEqual(r.snapshot(replayed), r.snapshot(r.m)) {
		r.failf("replay gives another position")
	}
	if setup.Game.Next == nil {
		return
	}
	for _, offer := range setup.Game.Next(setup) {
		if _, err := games.ParseSetup(offer.Setup); err != nil || !fits(offer.Label, rules.MaxLabel) || len(offer.Setup) > rules.MaxPayload {
			r.failf("offer %+v: %v", offer, err)
		}
	}
}

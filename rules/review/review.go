// Package review goes back over a finished match, and finds the moves that
// threw something away. It knows no game by name.
package review

import (
	"cmp"
	"context"
	"slices"

	"referee/rules"
	"referee/rules/match"
)

// A Review is a match's positions, and what is known of them. It never changes.
type Review struct {
	Setup rules.Setup

	// Scored is set if leads are in points, and Sleuthing if the game is one of
	// finding out, whose positions have odds in place of leads.
	Scored, Sleuthing bool

	// Positions has the one before each move, and then the one after the last.
	// Setting up in secret is left out.
	Positions []Position

	// Outcome is how the match ended, which its last position cannot tell if
	// somebody left. NoResult is set if it was called off, or does not count.
	Outcome  rules.Outcome
	NoResult bool

	// Left is the resignation, or the fall of a flag, that ended the match, if one did.
	Left *match.Action

	lastView rules.View // the spectators', once the match is over
}

// A Position is one moment of a match.
type Position struct {
	State  rules.State
	Index  int          // how many actions of the match's line led here
	Played match.Action // the move made from here, if any

	// Lead is how the game would end for seat 0, or for the team, under best
	// play: the margin if there is a score, and otherwise 1, 0 or −1. It means
	// something only if it is proved.
	Lead   float64
	Proved bool
	Best   []rules.Move // the first few; if unproved, the engine's choice

	// Odds are those of the seat whose move led here.
	Odds *rules.Odds

	judged bool
}

// Leader is the seat that the lead favours. In a team game, seat 1 stands for
// the game itself.
func (p Position) Leader() rules.Seat {
	if p.Lead < 0 {
		return 1
	}
	return 0
}

// Of lays a match out, with nothing judged. Its odds and its pictures are in
// the match's language.
func Of(m *match.Match) (r Review, err error) {
	_, sleuthing := m.View(0).(rules.Sleuth)
	r = Review{Setup: m.Setup(), Scored: m.Outcome().Scores != nil, Sleuthing: sleuthing}
	if m.Over() {
		r.Outcome, r.NoResult, r.lastView = m.Outcome(), m.CalledOff(), m.View(rules.Spectator)
	}
	state := m.Rewind().State()
	last := Position{State: state}
	for i, a := range m.Line() {
		r.Left = nil
		if a.Kind == match.Resigned || a.Kind == match.Flagged {
			r.Left = &a
		}
		if a.Kind != match.Moved {
			if leaver, ok := state.(rules.Leaver); ok {
				state = leaver.Leave(a.Seat)
			}
			continue
		}
		if !sleuthing || state.Moves(a.Seat) != nil {
			r.Positions = append(r.Positions, Position{State: state, Index: i, Played: a})
		}
		if state, err = state.Play(a.Seat, a.Move); err != nil {
			return Review{}, err
		}
		last = Position{State: state, Index: i + 1}
	}
	r.Positions = append(r.Positions, last)
	return r, nil
}

// Moves counts the moves.
func (r Review) Moves() int { return len(r.Positions) - 1 }

// Scene is what spectators saw of a position. The last shows any secrets that
// came out at the end.
func (r Review) Scene(at int) any {
	if at == r.Moves() && r.lastView != nil {
		return r.lastView.Scene()
	}
	return r.Positions[at].State.View(rules.Spectator).Scene()
}

// Bare returns the review with nothing judged.
func (r Review) Bare() Review {
	r.Positions = slices.Clone(r.Positions)
	for i, p := range r.Positions {
		r.Positions[i] = Position{State: p.State, Index: p.Index, Played: p.Played}
	}
	return r
}

// Begun reports whether anything has been judged.
func (r Review) Begun() bool { return r.Positions[r.Moves()].judged }

// Done reports whether [Review.Judge] has nothing more to add.
func (r Review) Done() bool { return r.Positions[0].judged }

// How much thought each position gets, in nodes.
const deepLook, glance = 300_000, 3000

// mostBest is how many of a position's best moves are kept.
const mostBest = 6

// Judge works back from the end, where proofs are cheap, and once they keep
// failing it only glances. If ctx ends, a later call goes on from there.
func (r Review) Judge(ctx context.Context, budget rules.Budget) Review {
	const patience = 2
	r.Positions = slices.Clone(r.Positions)
	failures, fresh := 0, true
	for i, p := range slices.Backward(r.Positions) {
		if !p.judged {
			if budget.Nodes = deepLook; failures >= patience || r.Sleuthing {
				budget.Nodes = glance
			}
			p = r.judge(ctx, i, budget)
			// The first is kept even if hurried, so that every call gets somewhere.
			if ctx.Err() != nil && !fresh {
				break
			}
			p.judged, fresh = true, false
			r.Positions[i] = p
		}
		if !p.Proved {
			failures++
		}
	}
	return r
}

func (r Review) judge(ctx context.Context, i int, budget rules.Budget) Position {
	p := r.Positions[i]
	switch movers := p.State.Movers(); {
	case r.Sleuthing && i > 0:
		if odds, ok := p.State.View(r.Positions[i-1].Played.Seat).(rules.Sleuth).Odds(ctx, budget); ok {
			p.Odds = &odds
		}
	case r.Sleuthing:
	case len(movers) == 0:
		p.Lead, p.Proved = r.finalLead(p.State.Outcome()), true
	default:
		verdict := p.State.View(movers[0]).Judge(ctx, budget)
		lead := map[rules.Result]float64{rules.Win: 1, rules.Loss: -1}[verdict.Result]
		if r.Scored {
			lead = verdict.Margin
		}
		p.Lead, p.Proved = r.For(movers[0], lead), verdict.Exact
		p.Best = slices.Clone(verdict.Best[:min(len(verdict.Best), mostBest)])
	}
	return p
}

func (r Review) finalLead(o rules.Outcome) float64 {
	switch {
	case r.Setup.Game.Team && len(o.Winners) > 0:
		return 1
	case r.Setup.Game.Team:
		return -1
	case r.Scored:
		return o.Scores[0] - o.Scores[1]
	case len(o.Winners) != 1:
		return 0
	}
	return r.For(o.Winners[0], 1)
}

// For turns seat 0's lead into a seat's own, or back.
func (r Review) For(seat rules.Seat, lead float64) float64 {
	if seat == 0 || r.Setup.Game.Team {
		return lead
	}
	return 0 - lead // which is never −0
}

// A Slip is a move that is proved to have made things worse for its maker.
type Slip struct {
	At            int // the position that it was made from
	Seat          rules.Seat
	Before, After float64 // that seat's lead
}

// Decisive reports whether a slip changed the result, and not just the margin.
func (s Slip) Decisive() bool { return s.Before >= 0 && s.After <= 0 }

// SlipAt returns the slip made from a position, if there was one.
func (r Review) SlipAt(i int) (Slip, bool) {
	if i >= r.Moves() || !r.Positions[i].Proved || !r.Positions[i+1].Proved {
		return Slip{}, false
	}
	seat := r.Positions[i].Played.Seat
	slip := Slip{At: i, Seat: seat, Before: r.For(seat, r.Positions[i].Lead), After: r.For(seat, r.Positions[i+1].Lead)}
	return slip, slip.After < slip.Before
}

// Slips lists them all, in order.
func (r Review) Slips() []Slip {
	var slips []Slip
	for i := range r.Moves() {
		if slip, ok := r.SlipAt(i); ok {
			slips = append(slips, slip)
		}
	}
	return slips
}

// Worst lists up to n slips, in order: first those that changed the result,
// the latest of which decided it, and then those that cost most.
func (r Review) Worst(n int) []Slip {
	cost := func(s Slip) float64 {
		if s.Decisive() {
			return 1e9 + float64(s.At)
		}
		return s.Before - s.After
	}
	slips := r.Slips()
	slices.SortStableFunc(slips, func(a, b Slip) int { return cmp.Compare(cost(b), cost(a)) })
	slips = slips[:min(len(slips), n)]
	slices.SortFunc(slips, func(a, b Slip) int { return a.At - b.At })
	return slips
}

// Unproved counts the moves on which there is no proved judgement.
func (r Review) Unproved() int {
	n := 0
	for i := range r.Moves() {
		if !r.Positions[i].Proved || !r.Positions[i+1].Proved {
			n++
		}
	}
	return n
}

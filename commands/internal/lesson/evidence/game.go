package evidence

import (
	"context"
	"fmt"
	"slices"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/match"
	"referee/store"
)

const (
	// ProofNodes is the most that judging one position may cost. It is more than
	// a dealt position needed.
	ProofNodes = 50_000

	// mostTried is how many moves are judged in a position that has more.
	mostTried = 24

	// mostCounted is the most moves among which some can be drawn at random.
	mostCounted = 200_000
)

// Name is a digest of a position, the same wherever the same play lies ahead.
func Name(s rules.State) string {
	return chat.IDFrom(fmt.Sprint(s.Key(), s.Outcome().Scores))[:8]
}

// A Game is one pupil's part in a match that has ended.
type Game struct {
	Play  *match.Match
	Seat  rules.Seat
	Chose bool // they chose who started
}

// Mark fills in an attempt's hints, result, first slip and decisions. Best play
// keeps a proved win or a proved draw; it need not keep the widest margin.
func Mark(ctx context.Context, budget rules.Budget, g Game, a store.Attempt) store.Attempt {
	budget.Nodes = ProofNodes
	m := marker{Game: g, Attempt: a, budget: budget}
	m.Hints, m.Aided = g.Play.Hints(g.Seat), a.Aided || g.Play.TakeBacks() > 0
	setup := g.Play.Setup()
	if positions, err := g.Play.Positions(); err != nil || setup.Game.Private != "" || setup.Seats > 2 && !setup.Game.Team {
		m.Unproved = true
	} else {
		m.judge(ctx, positions)
	}
	m.settle()
	if ctx.Err() != nil || m.Slip != nil {
		// Running out of time is not the pupil's doing, so it neither adds to a run nor ends one.
		m.Decisions, m.Unproved = nil, m.Unproved && !a.Dealt
	}
	return m.Attempt
}

type marker struct {
	Game
	store.Attempt
	budget rules.Budget

	hopeful bool // the pupil has had a position that was not proved lost
}

func (m *marker) judge(ctx context.Context, positions []*match.Match) {
	if m.Chose {
		m.judgeChoice(ctx, positions[0].State())
	}
	turn := 0
	for i, action := range m.Play.Line() {
		switch state := positions[i].State(); {
		case m.Slip != nil || ctx.Err() != nil:
			return
		case action.Seat != m.Seat:
		case action.Kind == match.Moved:
			turn++
			m.judgeMove(ctx, state, action.Move, turn)
		case action.Kind == match.Resigned:
			if result := m.resultIn(ctx, state); result == rules.Win || result == rules.Draw {
				m.slip(store.Slip{Kind: store.GaveUp, Turn: turn + 1})
			}
		}
	}
}

func (m *marker) slip(s store.Slip) {
	s.Setup = m.Play.Setup().Short()
	m.Slip, m.hopeful = &s, true
}

func (m *marker) judgeChoice(ctx context.Context, start rules.State) {
	switch m.resultIn(ctx, start) {
	case rules.Loss:
		m.slip(store.Slip{Kind: store.WrongSide})
	case rules.Win:
		m.decide(Name(start)+" side", 0.5)
	default:
	}
}

func (m *marker) decide(position string, chance float64) {
	if m.Dealt && chance < 1 {
		m.Decisions = append(m.Decisions, store.Decision{Position: position, Chance: chance})
	}
}

func (m *marker) judgeMove(ctx context.Context, state rules.State, move rules.Move, turn int) {
	verdict := state.View(m.Seat).Judge(ctx, m.budget)
	if verdict.Exact && verdict.Result == rules.Loss {
		return
	}
	if m.hopeful = true; !verdict.Exact {
		// In a dealt game this says nothing either way, and the proved positions still count.
		m.Unproved = m.Unproved || !m.Dealt
		return
	}
	switch m.resultOf(ctx, state, verdict, move) {
	case verdict.Result:
		if m.Dealt {
			m.decide(Name(state), m.chanceOfKeeping(ctx, state, verdict))
		}
	case rules.Unknown:
		m.Unproved = true
	default:
		m.slip(store.Slip{Kind: store.WrongMove, Turn: turn, Move: move, Better: verdict.Best[0]})
	}
}

// resultOf is the pupil's proved result after a move, in a position with an exact verdict.
func (m *marker) resultOf(ctx context.Context, state rules.State, verdict rules.Verdict, move rules.Move) rules.Result {
	if slices.Contains(verdict.Best, move) {
		return verdict.Result
	}
	next, err := state.Play(m.Seat, move)
	if err != nil {
		return rules.Unknown
	}
	return m.resultIn(ctx, next)
}

// resultIn is the pupil's proved result in a position, whoever is to move.
func (m *marker) resultIn(ctx context.Context, state rules.State) rules.Result {
	team := m.Play.Setup().Game.Team
	switch outcome := state.Outcome(); {
	case outcome.Won(m.Seat):
		return rules.Win
	case outcome.Over && (team || len(outcome.Winners) > 0):
		return rules.Loss
	case outcome.Over:
		return rules.Draw
	}
	mover := state.Movers()[0]
	switch verdict := state.View(mover).Judge(ctx, m.budget); {
	case !verdict.Exact:
		return rules.Unknown
	case mover == m.Seat || team || verdict.Result == rules.Draw:
		return verdict.Result
	case verdict.Result == rules.Win:
		return rules.Loss
	}
	return rules.Win
}

// chanceOfKeeping is the share of the legal moves that are proved to keep a result.
//
// Among many moves it judges a random few, and counts the pupil's own with them.
// On average that never credits a random player with more than the true share would.
func (m *marker) chanceOfKeeping(ctx context.Context, state rules.State, verdict rules.Verdict) float64 {
	legal, listed := rules.CountMoves(state, m.Seat)
	switch {
	case listed && verdict.Complete && state.Outcome().Scores == nil:
		return float64(len(verdict.Best)) / float64(legal)
	case !listed || legal > mostCounted:
		return 1
	}
	tried := slices.Collect(state.Moves(m.Seat))
	kept, all := 0, len(tried)
	if len(tried) > mostTried {
		drawn := make([]rules.Move, mostTried)
		for i := range drawn {
			drawn[i] = tried[m.budget.Rand.IntN(len(tried))]
		}
		tried, kept, all = drawn, 1, mostTried+1
	}
	for _, move := range tried {
		if m.resultOf(ctx, state, verdict, move) == verdict.Result {
			kept++
		}
	}
	return float64(max(kept, 1)) / float64(all)
}

// settle says whether the pupil succeeded or failed. Neither is so in a game that
// somebody else cut short, that they took back, or that they never had a hope in.
func (m *marker) settle() {
	outcome := m.Play.State().Outcome()
	drawn := outcome.Over && len(outcome.Winners) == 0 && !m.Play.Setup().Game.Team
	switch {
	case outcome.Won(m.Seat) && !m.leftByOthers(), drawn && m.Slip == nil:
		m.Succeeded = m.Play.TakeBacks() == 0
	case outcome.Won(m.Seat):
	case outcome.Over, m.Play.Left(m.Seat) == match.Resigned:
		m.Failed = m.hopeful || m.Unproved
	}
}

func (m *marker) leftByOthers() bool {
	return slices.ContainsFunc(m.Play.Line(), func(a match.Action) bool { return a.Kind != match.Moved && a.Seat != m.Seat })
}

package question

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"referee/commands/internal/lesson/evidence"
	"referee/commands/internal/lesson/plan"
	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/match"
	"referee/store"
)

var games = catalogue.Games()

// A pupil makes attempts at one step, as a lesson would have them do.
type pupil struct {
	tb       testing.TB
	order    Order
	budget   rules.Budget
	attempts []store.Attempt
}

func newPupil(tb testing.TB, step string, seed uint64) *pupil {
	tb.Helper()
	rng := rand.New(rand.NewPCG(seed, 0))
	steps, err := plan.Read(games, step+";", rng)
	if err != nil {
		tb.Fatal(err)
	}
	set, err := steps[0].Start(seed)
	if err != nil {
		tb.Fatal(err)
	}
	return &pupil{
		tb: tb, order: Order{Step: steps[0], Set: set, Dealt: true, Own: map[string]int{}},
		budget: rules.Budget{Nodes: evidence.ProofNodes, Bytes: 4 << 20, Rand: rng},
	}
}

func (p *pupil) summary() evidence.Summary { return evidence.Weigh(p.attempts, InARow(p.order.Step)) }

func (p *pupil) record(a store.Attempt) {
	a.Marked = time.Unix(1, 0)
	p.attempts = append(p.attempts, a)
	p.order.Own[a.Position]++
	p.order.Streak = p.summary().Run
}

// play plays a dealt position against expert, perfectly or at random.
func (p *pupil) play(knows bool) {
	ctx := context.Background()
	m := p.order.Position(ctx, p.budget)
	if m == nil {
		p.tb.Fatalf("no position of %s was dealt", p.order.Setup)
	}
	start, seat, team := evidence.Name(m.State()), m.Movers()[0], p.order.Setup.Game.Team
	if !team && (knows && judge(ctx, m, p.budget).Result == rules.Loss || !knows && p.budget.Rand.IntN(2) == 0) {
		seat = seat.Other()
	}
	for !m.Over() {
		mover := m.Movers()[0]
		move := m.View(mover).Choose(ctx, rules.Expert, p.budget)
		if mover == seat && !knows {
			moves := slices.Collect(m.State().Moves(mover))
			move = moves[p.budget.Rand.IntN(len(moves))]
		}
		var err error
		if m, err = m.Play(mover, string(move), time.Time{}, p.budget.Rand); err != nil {
			p.tb.Fatal(err)
		}
	}
	p.record(evidence.Mark(ctx, p.budget, evidence.Game{Play: m, Seat: seat, Chose: !team}, store.Attempt{Position: start, Dealt: true}))
}

// answer answers a dealt question rightly, or guesses knowing how many options are right.
func (p *pupil) answer(knows bool) {
	a := p.order.Pose(context.Background(), p.budget)
	if a.Question == nil {
		p.tb.Fatalf("no question was posed for %s", p.order.Step)
	}
	q := a.Question
	if q.Picked = q.Right; !knows {
		options := slices.Clone(q.Options)
		if options == nil {
			m, _ := match.Replay(games, q.Positions[0])
			for move := range m.State().Moves(m.Movers()[0]) {
				options = append(options, string(move))
			}
		}
		p.budget.Rand.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
		q.Picked = options[:len(q.Right)]
	}
	Mark(&a, "", time.Time{})
	p.record(a)
}

// tries makes attempts until the strategy is found, and counts them. It gives 0 if that is more than most.
func (p *pupil) tries(knows bool, most int) int {
	for n := 1; n <= most; n++ {
		if p.order.Kind == plan.Play {
			p.play(knows)
		} else {
			p.answer(knows)
		}
		if p.summary().Standing == evidence.Found {
			return n
		}
	}
	return 0
}

func TestAPupilWhoKnowsIsFoundSoon(t *testing.T) {
	for step, most := range map[string]int{
		"poison 6": 3, "nim 3 5": 2, "puppies 10 7": 2, "fifteen": 5, "train 6": 8,
		"who wins: poison 6": 11, "winning moves: puppies 169 212": 3, "winning moves: toads": 14, "safe: coins 12": 3, "safe: fifteen": 4,
		"coordinates: sonar": 6, "shapes: sonar": 6,
	} {
		if newPupil(t, step, 1).tries(true, most) == 0 {
			t.Errorf("%s: a perfect pupil has not found the strategy in %d tries", step, most)
		}
	}
}

func TestAQuestionOnWinningMovesHasAMoveThatDoesNotWin(t *testing.T) {
	p := newPupil(t, "winning moves: toads", 1)
	for range 4 {
		p.answer(true)
	}
	for _, a := range p.attempts {
		m, err := match.Replay(games, a.Question.Positions[0])
		if err != nil {
			t.Fatal(err)
		}
		if legal := slices.Collect(m.State().Moves(m.Movers()[0])); len(legal) <= len(a.Question.Right) {
			t.Errorf("the moves are %q, and %q win", legal, a.Question.Right)
		}
	}
}

func TestAPupilWhoLearnsLateIsStillFound(t *testing.T) {
	p := newPupil(t, "poison 6", 1)
	if p.tries(false, 12) > 0 || p.tries(true, 5) == 0 {
		t.Errorf("after 12 games at random and 5 perfect ones, the pupil stands at %+v", p.summary())
	}
}

func TestRandomPupilsAreNotFound(t *testing.T) {
	for step, pupils := range map[string]int{"poison 6": 40, "who wins: poison 6": 4, "winning moves: nim 3 5": 2, "safe: poison 12": 2, "shapes: sonar": 40} {
		for seed := range uint64(pupils) {
			if n := newPupil(t, step, seed).tries(false, 10); n > 0 {
				t.Errorf("%s: random pupil %d found the strategy in %d tries", step, seed, n)
			}
		}
	}
}

func TestTheQuestionThatIsSet(t *testing.T) {
	for step, want := range map[string][]string{
		"who wins: poison 13":      {"loss"},
		"who wins: poison 14":      {"win"},
		"who wins: fifteen":        {"draw"},
		"winning moves: poison 13": nil,
		"winning moves: poison 14": {"take 1"},
		"safe: poison 20":          {"1", "5", "9", "13", "17"},
		"safe: coins 10":           {"3", "6", "9"},
		"safe: puppies 5 5":        {"(3, 5)", "(5, 3)", "(1, 2)", "(2, 1)"},
	} {
		p := newPupil(t, step, 1)
		p.order.Dealt = false
		if a := p.order.Pose(t.Context(), p.budget); a.Question == nil || !slices.Equal(a.Question.Right, want) || a.Decisions != nil {
			t.Errorf("%s poses %+v; want the answer %q, and no evidence", step, a.Question, want)
		}
	}
}

func TestReadOptions(t *testing.T) {
	line, grid := &store.Question{Options: []string{"1", "5", "15"}}, &store.Question{Options: []string{"(1, 2)", "(3, 5)"}}
	for _, tc := range []struct {
		q     *store.Question
		typed string
		want  []string
	}{
		{line, "1, ５ and 15", []string{"1", "5", "15"}},
		{line, "1 7", nil},
		{line, "none", nil},
		{grid, "3,5 (1 2)", []string{"(3, 5)", "(1, 2)"}},
		{grid, "3 5 1", nil},
		{&store.Question{Options: []string{"A", "B"}}, "b and a", []string{"B", "A"}},
	} {
		if got, err := ReadOptions(tc.q, tc.typed); !slices.Equal(got, tc.want) || (err == nil) != (tc.want != nil) {
			t.Errorf("%q reads as %q, %v; want %q", tc.typed, got, err, tc.want)
		}
	}
}

// BenchmarkRandomPupils reports how many of the pupils who play 20 games at random
// are ever taken to have found the strategy.
func BenchmarkRandomPupils(b *testing.B) {
	pupils, found := 0, 0
	for b.Loop() {
		pupils++
		found += min(newPupil(b, "poison 6", uint64(pupils)).tries(false, 20), 1)
	}
	b.ReportMetric(float64(found), "found")
}

// BenchmarkEveryGame reports how many fresh positions a pupil who knows a game needs.
func BenchmarkEveryGame(b *testing.B) {
	for _, game := range games {
		for _, kind := range []string{"play", plan.WhoWins, plan.WinningMoves, plan.Safe} {
			if !plan.CanBeDealt(game.Default()) {
				continue
			}
			b.Run(game.Name+"/"+kind, func(b *testing.B) {
				if p := newPupil(b, kind+": "+game.Default().String(), 1); kind == plan.WinningMoves && p.order.Pose(b.Context(), p.budget).Question == nil {
					b.Skip("no position has a few winning moves, so a lesson refuses this step")
				}
				pupils, tries := 0, 0
				for b.Loop() {
					pupils++
					n := newPupil(b, kind+": "+game.Default().String(), uint64(pupils)).tries(true, 30)
					if tries += n; n == 0 {
						b.Fatal("a perfect pupil did not reach Found in 30 tries")
					}
				}
				b.ReportMetric(float64(tries)/float64(pupils), "tries")
			})
		}
	}
}

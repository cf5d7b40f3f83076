package thinking

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/match"
	"referee/rules/review"
)

// play starts a match and makes some moves.
func play(t *testing.T, games rules.Catalogue, setup string, moves ...string) *match.Match {
	t.Helper()
	parsed, err := games.ParseSetup(setup)
	if err != nil {
		t.Fatal(err)
	}
	m, err := match.Start(parsed, 1)
	for _, move := range moves {
		if err == nil {
			m, err = m.Play(m.Movers()[0], move, time.Time{}, rand.New(rand.NewPCG(1, 1)))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// A slowState is a game whose hints and moves need a search of some length. Each
// answer is the number of searches so far.
type slowState struct {
	rules.State
	needs    time.Duration
	searches *atomic.Int64
}

type slowView struct {
	rules.View
	slowState
}

func (s slowState) View(seat rules.Seat) rules.View { return slowView{s.State.View(seat), s} }

func (s slowState) search(ctx context.Context, b rules.Budget) string {
	if b.Proof != nil && b.Proof.Found != nil {
		return b.Proof.Found.(string)
	}
	n := fmt.Sprint(s.searches.Add(1))
	select {
	case <-ctx.Done():
	case <-time.After(s.needs):
		if b.Proof != nil {
			b.Proof.Found = n
		}
	}
	return n
}

func (v slowView) Judge(ctx context.Context, b rules.Budget) rules.Verdict {
	return rules.Verdict{Best: []rules.Move{rules.Move(v.search(ctx, b))}}
}

func (v slowView) Hint(ctx context.Context, _ rules.HintStep, b rules.Budget) rules.Hint {
	return rules.Hint{Text: v.search(ctx, b)}
}

func (v slowView) Choose(ctx context.Context, _ rules.Level, b rules.Budget) rules.Move {
	return rules.Move(v.search(ctx, b))
}

func (r *rig) slowMatch(name string, needs time.Duration) (m *match.Match, searches *atomic.Int64) {
	game, _ := catalogue.Games().Find(name)
	searches = new(atomic.Int64)
	start := game.Start
	game.Start = func(s rules.Setup, deal string) (rules.State, error) {
		state, err := start(s, deal)
		return slowState{state, needs, searches}, err
	}
	return play(r.t, rules.Catalogue{game}, game.Name), searches
}

func (r *rig) hint(ctx context.Context, m *match.Match) rules.Hint {
	hint, err := r.Hint(ctx, Now(m), m.Movers()[0], rules.Solution)
	if err != nil {
		r.t.Error(err)
	}
	return hint
}

func (r *rig) move(id string, m *match.Match, level rules.Level) rules.Move {
	move, err := r.Move(r.t.Context(), Turn{Match: id, Player: id, Play: m, Seat: m.Movers()[0], Level: level})
	if err != nil {
		r.t.Error(err)
	}
	return move
}

func TestAClassSharesOneSearch(t *testing.T) {
	for name, c := range map[string]struct {
		needs time.Duration
		later int64
	}{"a proof is kept": {time.Second, 1}, "a guess is not kept for long": {time.Hour, 2}} {
		t.Run(name, func(t *testing.T) {
			withPool(t, func(r *rig) {
				m, searches := r.slowMatch("poison", c.needs)
				var class sync.WaitGroup
				for i := range 35 {
					class.Go(func() { r.hint(r.as(fmt.Sprint(i)), m) })
					time.Sleep(100 * time.Millisecond)
				}
				if class.Wait(); searches.Load() != 1 {
					t.Errorf("35 hints took %d searches", searches.Load())
				}
				time.Sleep(time.Minute)
				if r.hint(r.as("late"), m); searches.Load() != c.later {
					t.Errorf("a minute later there have been %d searches, want %d", searches.Load(), c.later)
				}
			})
		})
	}
}

func TestASearchOutlivesThePupilWhoStartedIt(t *testing.T) {
	withPool(t, func(r *rig) {
		m, _ := r.slowMatch("poison", time.Second)
		ctx, cancel := context.WithTimeout(r.as("ada"), time.Second/2)
		defer cancel()
		r.callers.Go(func() { _, _ = r.Hint(ctx, Now(m), 0, rules.Solution) })
		time.Sleep(time.Second / 4)
		if got := r.hint(r.as("ben"), m).Text; got != "1" {
			t.Errorf("the hint came from search %q, want the first", got)
		}
	})
}

func TestOnlyExpertsMovesAreShared(t *testing.T) {
	for _, level := range rules.Levels() {
		withPool(t, func(r *rig) {
			m, _ := r.slowMatch("poison", time.Second)
			first, again, other := r.move("a", m, level), r.move("a", m, level), r.move("b", m, level)
			if again != first || (other == first) != (level == rules.Expert) {
				t.Errorf("%s moved %s, %s when asked again, and %s in another match", level, first, again, other)
			}
		})
	}
}

func TestAHintAMoveAndAReviewShareOneProof(t *testing.T) {
	withPool(t, func(r *rig) {
		m, searches := r.slowMatch("poison", time.Second)
		r.hint(r.as("ada"), m)
		r.move("a", m, rules.Expert)
		played, err := m.Play(0, "take 1", time.Time{}, nil)
		if err != nil {
			t.Fatal(err)
		}
		bare, _ := review.Of(played)
		judged, err := r.Review(r.as("ada"), played, bare)
		if err != nil || !judged.Done() || searches.Load() != 1 || judged.Positions[0].State != bare.Positions[0].State {
			t.Errorf("after %d searches, got %+v and %v", searches.Load(), judged.Positions, err)
		}
		if r.move("b", m, rules.Hard); searches.Load() != 2 {
			t.Error("hard was given the proof")
		}
	})
}

func TestExpertVariesWhereThatCostsNothing(t *testing.T) {
	withPool(t, func(r *rig) {
		m, seen := play(t, catalogue.Games(), "nim 3 5 7"), map[rules.Move]bool{}
		for i := range 50 {
			seen[r.move(fmt.Sprint(i), m, rules.Expert)] = true
		}
		if len(seen) < 2 {
			t.Errorf("of three winning moves, expert played only %v", seen)
		}
	})
}

func TestAFormulaNeverWaits(t *testing.T) {
	withPool(t, func(r *rig) {
		for i := range 20 {
			r.start(fmt.Sprint(i), MoveLane)
		}
		time.Sleep(glanceTime / 2) // so that even a glance would have to wait
		began := time.Now()
		for _, setup := range []string{"poison", "coins", "houses", "nim", "puppies", "grundy", "daisy", "kayles", "subdivvy", "thirtyseven"} {
			m := play(t, catalogue.Games(), setup)
			r.move(setup, m, rules.Expert)
			r.hint(r.as("ada"), m)
			if _, err := r.Trivial(r.as("ada"), m); err != nil || time.Since(began) > 0 {
				t.Fatalf("%s gave %v after %v", setup, err, time.Since(began))
			}
		}
	})
}

func TestPositionsWithOneKeyAreNotMixedUp(t *testing.T) {
	games := catalogue.Games()
	for name, pair := range map[string][2]*match.Match{
		"moves spelled differently": {play(t, games, "sprouts 3", "1-2"), play(t, games, "sprouts 3", "2-3")},
		"different scores":          {play(t, games, "factor 12 factors=auto", "3", "5"), play(t, games, "factor 12 factors=auto", "5", "3")},
		"different options":         {play(t, games, "subdivvy 30"), play(t, games, "subdivvy 31", "1")},
	} {
		if a, b := pair[0], pair[1]; a.State().Key() != b.State().Key() || Now(a).name == Now(b).name {
			t.Errorf("%s: the keys are %q and %q, and want equal keys but different names", name, a.State().Key(), b.State().Key())
		}
	}
}

func TestAPositionHasOneNameHoweverItIsMet(t *testing.T) {
	games := catalogue.Games()
	reached, longer := play(t, games, "boxes", "a1-a2"), play(t, games, "boxes", "a1-a2", "b1-b2")
	undone, err := longer.TakeBack(1, time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	for how, at := range map[string]Position{"played on from": Now(reached.Fork()), "taken back to": Now(undone), "reviewed": Earlier(longer, 1, nil)} {
		if at.name != Now(reached).name {
			t.Errorf("a position has another name when it is %s", how)
		}
	}
}

func TestNothingOfSonarIsShared(t *testing.T) {
	withPool(t, func(r *rig) {
		m, _ := r.slowMatch("sonar", time.Second)
		// The first asks while the second does, and the third afterwards.
		given := make([]string, 6)
		askAs := func(i int) {
			given[2*i], given[2*i+1] = r.hint(r.as(fmt.Sprint(i)), m).Text, string(r.move(fmt.Sprint(i), m, rules.Expert))
		}
		r.callers.Go(func() { askAs(0) })
		askAs(1)
		r.callers.Wait()
		askAs(2)
		if slices.Sort(given); len(slices.Compact(slices.Clone(given))) != len(given) {
			t.Errorf("the answers came from the searches %v, and want one each", given)
		}
	})
	placed := play(t, catalogue.Games(), "sonar", "random")
	if names := namesOf(placed); slices.ContainsFunc(names, func(n name) bool { return n != name{} }) {
		t.Errorf("a position with a hidden fleet has a name: %x", names)
	}
}

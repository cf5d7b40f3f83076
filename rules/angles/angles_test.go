package angles

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
	"referee/rules/internal/geom"
)

func placed(t *testing.T, n int, dots string, moves ...string) rules.State {
	t.Helper()
	return gametest.Play(t, Angles(), fmt.Sprintf("angles %d dots=placed", n), append(strings.Fields(dots), moves...)...)
}

func TestReading(t *testing.T) {
	early := placed(t, 6, "0,0 10,1")
	gametest.Reads(t, early, "dot (3,7)", "3,7", "3 7", "(3, 7)", "place dot at ３，７")
	gametest.Reads(t, early, "random", "Random dot")
	gametest.Refuses(t, early, "10 1", "Dot B is already", "Try `dot (")
	gametest.Refuses(t, early, "20 2", "in line with A and B")
	gametest.Refuses(t, early, "3 21", "0 to 20", "21")
	gametest.Refuses(t, early, "-1 2", "0 to 20")
	gametest.Refuses(t, early, "angle a b c", "4 to go")

	s := placed(t, 6, "0,0 10,1 20,0 9,5 11,15 13,20")
	gametest.Reads(t, s, "angle A B C", "abc", "cba", "C-B-A", "∠ABC", "angle a, b, c", "join a to b to c")
	gametest.Refuses(t, s, "a b", "three dots")
	gametest.Refuses(t, s, "a b a", "three different")
	gametest.Refuses(t, s, "a b g", "no dot G", "A to F")
	gametest.Refuses(t, s, "random", "three dots")

	if _, err := (rules.Catalogue{Angles()}).ParseSetup("angles 9"); err == nil || !strings.Contains(err.Error(), "6, 12, 18 or 24") {
		t.Errorf("nine dots give %v", err)
	}
}

func TestAWallEndsTheGame(t *testing.T) {
	s := placed(t, 6, "0,5 10,6 20,5 9,0 11,15 5,20", "abc")
	if o := s.Outcome(); !o.Over || !o.Won(0) || !slices.Equal(o.Scores, []float64{169, 0}) {
		t.Errorf("got %+v; want a win by 169 to 0", o)
	}
	s = placed(t, 12, "0,5 10,6 20,5 9,0 11,15 5,20 2,1 17,2 18,13 3,12 14,19 15,9", "abc")
	gametest.Refuses(t, s, "d e f", "E–D would cross B–", "From E you can reach F, I, J, K and L")
	gametest.Refuses(t, s, "d b e", "B is part of `angle A B C`")
}

func TestScoresStayWithinAProtractor(t *testing.T) {
	const dots = "0,0 10,9 19,17 3,15 7,20 1,8"
	for move, want := range map[string]float64{"abc": 179, "bac": 1} {
		if got := placed(t, 6, dots, move).Outcome().Scores[0]; got != want {
			t.Errorf("%s scores %v; want %v", move, got, want)
		}
	}
}

func TestPlayStartsWhenNoDotFits(t *testing.T) {
	const twenty = "8,8 12,8 12,12 8,12 11,10 10,11 9,10 10,9 13,5 15,13 7,15 5,7 13,15 5,13 7,5 15,7 4,9 11,4 16,11 9,16"
	s := placed(t, 24, twenty)
	if count, _ := rules.CountMoves(s, 0); count != 20*19*18/2 {
		t.Errorf("there are %d moves; want every angle on twenty dots", count)
	}
	gametest.Refuses(t, s, "dot (0,1)", "Name three dots")
}

func TestDealsAreSpreadOut(t *testing.T) {
	for n := dotStep; n <= maxDots; n += dotStep {
		for seed := range uint64(25) {
			dots := gametest.Start(t, Angles(), fmt.Sprint("angles ", n), seed).State().(position).dots
			quarters := map[geom.Point]bool{}
			for _, at := range dots {
				quarters[geom.Pt(at.X/11, at.Y/11)] = true
			}
			if _, inLine := geom.ThreeInLine(dots); inLine || len(dots) != n || leastSquaredDistance(dots) < 5 || len(quarters) < min(4, n/2) {
				t.Errorf("seed %d deals %v", seed, dots)
			}
		}
	}
	for _, deal := range []string{"", "0,0 1,1 2,2 5,9 7,3 20,1", "0,0 1,2 2,1 5,9 7,3 21,1", "0,0 0,0 2,1 5,9 7,3 x"} {
		if _, err := fromDeal(6, deal); err == nil {
			t.Errorf("the deal %q is accepted", deal)
		}
	}
}

// The moves listed come from lines of sight, and those accepted from the lines drawn.
func TestListedMovesAreThoseAllowed(t *testing.T) {
	rng := gametest.Rand(1)
	for seed := range uint64(4) {
		for p := gametest.Start(t, Angles(), "angles 18", seed).State().(position); !p.over(); {
			listed := slices.Collect(p.angles())
			for i := range 18 * 18 * 18 {
				from, vertex, to := dot(i/324), dot(i/18%18), dot(i%18)
				if from >= to || vertex == from || vertex == to {
					continue
				}
				if a := p.measure(from, vertex, to); (p.checkAngle(a) == nil) != slices.Contains(listed, a) {
					t.Fatalf("seed %d, after %v: %s gives %v", seed, p.drawn, a.move(), p.checkAngle(a))
				}
			}
			p = p.withAngle(listed[rng.IntN(len(listed))])
		}
	}
}

func TestSolverAgreesWithBruteForce(t *testing.T) {
	for seed := range 4 {
		gametest.AgreesWithBruteForce(t, gametest.Play(t, Angles(), fmt.Sprint("angles 6 seed=", seed)))
	}
	gametest.AgreesWithBruteForce(t, gametest.Play(t, Angles(), "angles 12 seed=1", "a b c"))
	gametest.AgreesWithBruteForce(t, gametest.Play(t, Angles(), "angles 18 seed=2", "a b c", "p q r", "d e f"))
}

// minimax is the plainest search that there is, quick enough for twelve dots.
func minimax(e *engine, s sight, known map[sight]int) int {
	value, ok := known[s]
	if !ok {
		for i, a := range e.moves(s, nil) {
			next := s
			e.draw(&next, a)
			if v := int(a.degrees) - minimax(e, next, known); i == 0 || v > value {
				value = v
			}
		}
		known[s] = value
	}
	return value
}

func TestTwelveDotsAreSolved(t *testing.T) {
	for seed := range uint64(5) {
		p := gametest.Start(t, Angles(), "angles 12", seed).State().(position)
		want := minimax(newEngine(p), p.sight, map[sight]int{})
		if v := p.Judge(t.Context(), gametest.Budget(200_000, 1)); !v.Exact || !v.Complete || v.Margin != float64(want) {
			t.Errorf("seed %d: got %+v; want a margin of %d", seed, v, want)
		}
	}
}

func TestTheLastDotIsSolved(t *testing.T) {
	s := placed(t, 6, "0,0 10,1 20,0 9,5 11,15")
	var best []rules.Move
	margin := -1000.0
	for move := range s.Moves(1) {
		next, _ := s.Play(1, move)
		switch m := -gametest.Judge(t, next).Margin; {
		case m > margin:
			margin, best = m, []rules.Move{move}
		case m == margin:
			best = append(best, move)
		}
	}
	if v := gametest.Judge(t, s); !v.Exact || !v.Complete || v.Margin != margin || !slices.Equal(v.Best, best) {
		t.Errorf("got %+v; want %v by %q", v, margin, best)
	}
}

func TestLevels(t *testing.T) { gametest.Ladder(t, Angles(), "angles", 100_000) }

func BenchmarkLevels(b *testing.B) {
	for setup, games := range map[string]int{"angles 12": 400, "angles 18": 40} {
		b.Run(setup, func(b *testing.B) {
			for b.Loop() {
				gametest.MeasureLadder(b, Angles(), setup, games, 1_000_000)
			}
		})
	}
}

// BenchmarkFirstMove judges fresh deals.
func BenchmarkFirstMove(b *testing.B) {
	for _, setup := range []string{"angles 12", "angles 18", "angles 24"} {
		b.Run(setup, func(b *testing.B) {
			var deals, proved, won uint64
			for ; b.Loop(); deals++ {
				v := gametest.Start(b, Angles(), setup, deals).View(0).Judge(b.Context(), gametest.Budget(2_000_000, 1))
				if v.Exact {
					proved++
				}
				if v.Result == rules.Win {
					won++
				}
			}
			b.ReportMetric(100*float64(proved)/float64(deals), "%proved")
			b.ReportMetric(100*float64(won)/float64(deals), "%won")
		})
	}
}

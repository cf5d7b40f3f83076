package geoboard

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"referee/rules"
	"referee/rules/internal/gametest"
	"referee/rules/internal/geom"
	"referee/rules/internal/search"
)

// played is the usual board after moves that are parted by commas.
func played(t *testing.T, moves string) position {
	t.Helper()
	return gametest.Play(t, Geoboard(), "geoboard 5", strings.FieldsFunc(moves, func(r rune) bool { return r == ',' })...).(position)
}

// randomGame returns every position of a game, from the choice of corners on.
func randomGame(size int, rng *rand.Rand) []position {
	p := position{board: newBoard(size)}
	for p.placingObstacles() {
		p = p.withObstacle(p.randomObstacle(rng))
	}
	game := []position{p}
	for !p.over() {
		p = p.after(p.legal[rng.IntN(len(p.legal))])
		game = append(game, p)
	}
	return game
}

func TestObstacles(t *testing.T) {
	s := played(t, "")
	gametest.Reads(t, s, "obstacle b2 c2 c3", "b2c2c3", "C3, C2, B2", "c2-c3-b2-c2")
	gametest.Reads(t, s, "obstacle b2 d2 c3", "b2 c2 d2 c3")
	gametest.Reads(t, s, "random", "random obstacle")
	for text, why := range map[string]string{
		"b2 c2":       "three or more pegs",
		"corner a1":   "obstacles come first",
		"b2 c2 d2":    "not all in a line",
		"b2 c3 c2 b3": "cross or touch itself",
		"b2 d2 d4 b4": "allows an area of 2. That one has 4",
		"a1 c2 b2":    "corner's triangle",
		"a2 b1 b2":    "shut in a1",
		"b2 c2 f3":    "no peg `f3`",
		"b2 c2 c0":    "a1 to e5",
	} {
		gametest.Refuses(t, s, text, why)
	}
	gametest.Refuses(t, played(t, "b2 c2 c3"), "b2 c2 b3", "not overlap")
}

func TestASecondObstacleAlwaysFits(t *testing.T) {
	empty := position{board: newBoard(minSize)}
	everyPeg := pegsWhere(minSize, func(geom.Point) bool { return true }).pegs()
	var grow func(sketch geom.Polygon)
	grow = func(sketch geom.Polygon) {
		if len(sketch) >= 3 {
			p := empty.withObstacle(sketch)
			if !slices.ContainsFunc(everyPeg, func(at Peg) bool { return p.extends(nil, geom.Point(at)) }) {
				t.Errorf("nothing fits after %s", obstacleMove(sketch))
			}
		}
		for p := range empty.extensions(sketch).all() {
			if len(sketch) == 0 || p > pegAt(sketch[0]) {
				grow(append(slices.Clip(sketch), p.at()))
			}
		}
	}
	grow(nil)
}

const opening = "d2 e2 e3 d3, a4 b3 b4, a1, e5"

func TestStretches(t *testing.T) {
	gametest.Refuses(t, played(t, "d2 e2 e3 d3, a4 b3 b4, a1"), "a1", "`corner a5`, `corner e1` or `corner e5`")
	s := played(t, opening)
	if got, want := slices.Collect(s.Moves(s.mover)), []rules.Move{"peg a3 from a2 to b1", "peg b2 from a2 to b1", "peg c1 from a2 to b1"}; !slices.Equal(got, want) {
		t.Errorf("the first stretches are %q; want %q", got, want)
	}
	gametest.Reads(t, s, "peg b2 from a2 to b1", "b2", "peg B2 from b1 to a2", "b2 a2-b1")
	gametest.Reads(t, s, "peg c1 from a2 to b1", "peg c1 from a1 to a2")
	gametest.Refuses(t, s, "c3", "cannot get to c3", "a3, b2 and c1")
	gametest.Refuses(t, s, "a2", "already have a2")
	gametest.Refuses(t, s, "c2 a2 b1", "take in b2 too")
	gametest.Refuses(t, s, "b2 a1 b1", "give up some", "Try `peg b2 from a2 to b1`")
	gametest.Refuses(t, s, "b2 a2 c1", "two different pegs of your band")

	s = played(t, opening+", b2, d4, c1, c5, c2 b2 c1, c4 c5 d4")
	gametest.Reads(t, s, "peg b3 from a2 to c2", "b3")
	gametest.Refuses(t, s, "e3 c1 c2", "overlap an obstacle")
	gametest.Refuses(t, s, "d5 b2 c2", "overlap the other territory")
	if got := s.after(stretchesTo(pegAt(geom.Pt(1, 2)), s.legal)[0]).Outcome().Scores[0]; got != 3 {
		t.Errorf("a stretch that leaves b2 inside makes an area of %v; want 3", got)
	}
}

func TestAPegAloneTakesTheLargestGain(t *testing.T) {
	ties := 0
	var positions []position
	for seed := range uint64(20) {
		positions = append(positions, randomGame(6, gametest.Rand(seed))[2:]...)
	}
	for _, p := range positions {
		for to := range newPegs(p.legal).all() {
			if ways := stretchesTo(to, p.legal); len(ways) > 1 && ways[0].halves == ways[1].halves {
				gametest.Refuses(t, p, "peg "+to.String(), string(ways[0].move()), string(ways[1].move()))
				ties++
			} else {
				gametest.Reads(t, p, ways[0].move(), "peg "+to.String())
			}
		}
	}
	if ties == 0 {
		t.Error("no peg was tied, so that case is untested")
	}
}

// allowedStretches tries every three pegs by the letter of the rules.
func allowedStretches(p position) map[action]bool {
	allowed, land := map[action]bool{}, p.territories[p.mover]
	for to := range (pegsWhere(p.size, func(geom.Point) bool { return true }) &^ land.held).all() {
		for a := range land.band.all() {
			for b := range (land.band & (a.set() - 1)).all() {
				if m, problem := p.checkStretch(to, a, b); problem.IsZero() {
					allowed[m] = true
				}
			}
		}
	}
	return allowed
}

func TestListedStretchesAreThoseAllowed(t *testing.T) {
	rng, bridging := gametest.Rand(1), 0
	for _, size := range []int{4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 6, 6} {
		for _, p := range randomGame(size, rng)[2:] {
			if p.over() {
				continue
			}
			allowed := allowedStretches(p)
			for _, m := range p.legal {
				if line := geom.Seg(m.from.at(), m.peg.at()); line.Step() != line.Vector() {
					bridging++
				}
				if !allowed[m] {
					t.Fatalf("%s: %+v is listed, but not allowed", p.Key(), m)
				}
			}
			if len(allowed) != len(p.legal) {
				t.Fatalf("%s: %v are allowed, and %v listed", p.Key(), allowed, p.legal)
			}
		}
	}
	if bridging == 0 {
		t.Error("no stretch ran on past a peg of the band, so that case is untested")
	}
}

func TestTerritoriesNeverOverlapAndAllTheAreaIsAccountedFor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(minSize, maxSize).Draw(t, "size")
		game := randomGame(size, gametest.Rand(rapid.Uint64().Draw(t, "seed")))
		end := game[len(game)-1]
		scores := end.Outcome().Scores
		for _, p := range game[2:] {
			pieces := append([]geom.Polygon{p.territories[0].outline(nil).Corners(), p.territories[1].outline(nil).Corners()}, p.obstacles...)
			safe, _ := newEngine(p).safeAndContested(&p.board)
			for seat, land := range pieces[:2] {
				if !land.Simple() || areaOf(land) != p.territories[seat].area() || slices.ContainsFunc(pieces[seat+1:], land.Overlaps) {
					t.Fatalf("%s: territory %d is tangled, mismeasured or overlapping", p.Key(), seat+1)
				}
				if sure := areaOf(land) + safe[seat]; float64(sure) > scores[seat]*float64(square) {
					t.Fatalf("%s: seat %d was sure of %s, and ended with %v", p.Key(), seat+1, sure, scores[seat])
				}
			}
		}
		nobodys := areaOf(end.obstacles[0]) + areaOf(end.obstacles[1])
		for _, pocket := range end.pockets() {
			if pocket.Share() == [2]int{} {
				nobodys += Area(pocket.DoubleArea) * half
			}
		}
		if total := scores[0] + scores[1] + float64(nobodys)/float64(square); total != float64((size-1)*(size-1)) {
			t.Fatalf("%s: the areas add up to %v", end.Key(), total)
		}
	})
}

func TestSolverAgreesWithBruteForce(t *testing.T) {
	rng := gametest.Rand(1)
	for _, size := range []int{4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6} {
		game := randomGame(size, rng)
		gametest.AgreesWithBruteForce(t, game[max(2, len(game)-7)])
	}
}

// The search stops wherever no ground is contested. Without that it must play
// every game out, and should come to the same value.
func TestSafeGroundChangesNoValue(t *testing.T) {
	rng := gametest.Rand(2)
	for range 6 {
		p := randomGame(minSize, rng)[0]
		plain := newEngine(p).game(p.size)
		plain.Bounds = nil
		want, _ := search.New(t.Context(), plain, gametest.Budget(0, 1)).Value(p.board)
		if got, proved := p.searcher(t.Context(), gametest.Budget(0, 1)).Value(p.board); got != want || !proved {
			t.Errorf("%s is worth %d (proved: %v); want %d", p.Key(), got, proved, want)
		}
	}
}

func TestLevels(t *testing.T) { gametest.Ladder(t, Geoboard(), "geoboard 5", 6000) }

func BenchmarkLevels(b *testing.B) {
	for b.Loop() {
		gametest.MeasureLadder(b, Geoboard(), "geoboard 5", 100, 100_000)
	}
}

// BenchmarkProofs plays expert against itself, after random obstacles, and counts
// the moves that it makes without a proof.
func BenchmarkProofs(b *testing.B) {
	for _, size := range []int{5, 6, 8} {
		b.Run(fmt.Sprint("geoboard ", size), func(b *testing.B) {
			var games, unproved, all uint64
			for ; b.Loop(); games++ {
				for p := randomGame(size, gametest.Rand(games))[0]; !p.over(); all++ {
					best := p.searcher(b.Context(), gametest.Budget(2_000_000, 1)).Advise(p.board)
					if p = p.after(best.Move); !best.Proved {
						unproved++
					}
				}
			}
			b.ReportMetric(float64(unproved)/float64(games), "unproved/game")
			b.ReportMetric(float64(all)/float64(games), "moves/game")
		})
	}
}

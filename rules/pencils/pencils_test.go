package pencils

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
)

func played(tb testing.TB, setup string, moves ...string) position {
	tb.Helper()
	return gametest.Play(tb, Pencils(), setup, moves...).(position)
}

// randomGame returns every position from p on.
func randomGame(p position, rng *rand.Rand) []position {
	game := []position{p}
	for !p.over() {
		p = p.with(p.sample(rng)[0])
		game = append(game, p)
	}
	return game
}

func TestReading(t *testing.T) {
	s := played(t, "pencils")
	gametest.Reads(t, s, "place (3,-4) 45", "3 -4 45", "3,-4,45", "(3, −4) at 45°", "put a pencil at (3,-4) 45 degrees", "3 -4 225", "3 -4 -135")
	gametest.Refuses(t, s, "3 -4", "three whole numbers")
	gametest.Refuses(t, s, "3.5 -4 45", "three whole numbers")
	gametest.Refuses(t, s, "3 -4 40", "multiple of 15°", "not 40")
	gametest.Refuses(t, s, "-21 0 0", "off the left edge", "−20 to 20")
	gametest.Refuses(t, s, "0 99999999999999999999 0", "off the top edge")
	if _, err := (rules.Catalogue{Pencils()}).ParseSetup("pencils 10 5"); err == nil || !strings.Contains(err.Error(), "`length=10` or less") {
		t.Errorf("a table too small gives %v", err)
	}
}

func TestARefusalSaysWhatIsTouched(t *testing.T) {
	s := played(t, "pencils", "0 0 0", "11 10 0") // the second is flush with the edge
	gametest.Refuses(t, s, "12 -5 0", "over the right edge", "`place (11,-5) 0`")
	gametest.Refuses(t, s, "-15 -15 0", "over the left and bottom edges")
	gametest.Refuses(t, s, "3 1 0", "touch pencil 1 at `(0,0) 0`", "`place (3,2) 0`")
	gametest.Refuses(t, s, "5 7 90", "top edge", "pencil 1 at", "pencil 2 at")
}

// The free space is kept by looking up touch zones. Here it is worked out afresh.
func TestTheFreeSpaceIsExactlyWhatFits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 14)
		tab := table{size.Draw(t, "width"), size.Draw(t, "height"), rapid.IntRange(2, 12).Draw(t, "length")}
		game := randomGame(position{freeSpace: newFreeSpace(tab)}, gametest.Rand(rapid.Uint64().Draw(t, "seed")))
		for _, p := range []position{game[len(game)/3], game[len(game)-1]} {
			checkFreeSpace(t, p)
		}
		if tab.holdsOne() == (len(game) == 1) {
			t.Fatalf("%+v holds one: %v", tab, tab.holdsOne())
		}
	})
	for _, setup := range []string{"pencils", "pencils 100 99 length=40"} {
		game := randomGame(played(t, setup), gametest.Rand(1))
		checkFreeSpace(t, game[3])
	}
}

func checkFreeSpace(t rapid.TB, p position) {
	var want []placement
	for slant := range geom.Slants {
		for y := -p.height / 2; y <= p.height/2; y++ {
			for x := -p.width / 2; x <= p.width/2; x++ {
				pencil := placement{x, y, slant}
				if p.holds(pencil) && !slices.ContainsFunc(p.pencils, func(q placement) bool { return p.stick(q).Touches(p.stick(pencil)) }) {
					want = append(want, pencil)
				}
			}
		}
	}
	if got := slices.Collect(p.all()); !slices.Equal(got, want) || p.size() != len(want) {
		t.Fatalf("%+v with %v has room for %d; want %d", p.table, p.pencils, len(got), len(want))
	}
}

func TestExpertTakesTheCentreAndMirrors(t *testing.T) {
	budget := gametest.Budget(1, 1) // the mirror needs no search
	for _, setup := range []string{"pencils", "pencils 41 29 length=7", "pencils 20 20 length=24", "pencils 30 1 length=2"} {
		for range 20 {
			p, want := played(t, setup), placement{}
			for !p.over() {
				got, err := p.read(string(p.Choose(t.Context(), rules.Expert, budget)))
				if err != nil || !p.has(got) || got.x != want.x || got.y != want.y || len(p.pencils) > 0 && got != want {
					t.Fatalf("%s with %v: expert plays %v (%v); want %v", setup, p.pencils, got, err, want)
				}
				if p = p.with(got); !p.over() {
					reply := p.sample(budget.Rand)[0]
					p, want = p.with(reply), reply.image()
				}
			}
			if !p.Outcome().Won(0) {
				t.Fatalf("%s: expert starts, and loses by %v", setup, p.pencils)
			}
		}
	}
}

func TestExpertSeizesTheSymmetry(t *testing.T) {
	for name, c := range map[string]struct {
		moves []string
		want  rules.Move
	}{
		"the centre is left between two images": {[]string{"0 10 0", "0 -10 0"}, "place (0,0) 0"},
		"the starter copies instead of it":      {[]string{"0 10 0", "0 0 0", "0 -10 0", "0 5 0"}, "place (0,-5) 0"},
		"the centre is taken too soon":          {[]string{"0 10 0", "0 5 0", "0 -10 0", "0 -5 0", "0 0 0", "0 12 0"}, "place (0,-12) 0"},
		"the first pencil just misses it":       {[]string{"0 1 0"}, "place (0,-1) 0"},
		"an older pencil has no image":          {[]string{"0 10 0", "0 1 0", "0 -1 0"}, "place (0,-10) 0"},
	} {
		p := played(t, "pencils", c.moves...)
		if got := p.Choose(t.Context(), rules.Expert, gametest.Budget(1, 1)); got != c.want {
			t.Errorf("%s: expert plays %q; want %q", name, got, c.want)
		}
	}
}

func TestExpertDoesNotGiveTheSymmetryAway(t *testing.T) {
	p := played(t, "pencils", "0 10 0")
	if got := p.safest([]placement{{0, -10, 0}, {0, 0, 0}, {3, -4, 1}}); got != (placement{3, -4, 1}) {
		t.Errorf("it prefers %v", got)
	}
}

func TestSolverAgreesWithBruteForce(t *testing.T) {
	rng := gametest.Rand(1)
	for _, setup := range []string{"pencils", "pencils 12 9 length=5", "pencils 24 1 length=2", "pencils 8 6 length=2"} {
		for range 5 {
			game := randomGame(played(t, setup), rng)
			gametest.AgreesWithBruteForce(t, game[slices.IndexFunc(game, func(p position) bool { return p.size() <= 30 })])
		}
	}
	gametest.AgreesWithBruteForce(t, played(t, "pencils 6 5 length=4"))
}

func TestLevels(t *testing.T) { gametest.Ladder(t, Pencils(), "pencils 20 15 length=10", 30_000) }

func BenchmarkLevels(b *testing.B) {
	for b.Loop() {
		gametest.MeasureLadder(b, Pencils(), "pencils", 60, 500_000)
	}
}

// BenchmarkGame plays a whole game through the rules, which finds out after
// each pencil whether there is room for another.
func BenchmarkGame(b *testing.B) {
	for _, setup := range []string{"pencils", "pencils 100 100 length=2"} {
		b.Run(setup, func(b *testing.B) {
			game := randomGame(played(b, setup), gametest.Rand(1))
			pencils := game[len(game)-1].pencils
			for b.Loop() {
				var s rules.State = game[0]
				for _, pencil := range pencils {
					s, _ = s.Play(s.Movers()[0], pencil.move())
				}
			}
			b.ReportMetric(float64(len(pencils)), "pencils")
		})
	}
}

// BenchmarkEndgame judges positions of random games, by how many placements are free.
func BenchmarkEndgame(b *testing.B) {
	for _, most := range []int{150, 300, 450, promising} {
		b.Run(fmt.Sprint("up to ", most), func(b *testing.B) {
			rng, proved := gametest.Rand(1), 0
			for b.Loop() {
				var p position
				for p.rows == nil || p.size() <= most*2/3 {
					game := randomGame(played(b, "pencils"), rng)
					p = game[slices.IndexFunc(game, func(p position) bool { return p.size() <= most })]
				}
				if p.analyse(b.Context(), gametest.Budget(5_000_000, 1), false).result != rules.Unknown {
					proved++
				}
			}
			b.ReportMetric(100*float64(proved)/float64(b.N), "%proved")
		})
	}
}

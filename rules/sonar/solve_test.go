package sonar

import (
	"math"
	"slices"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
	"referee/rules/internal/geom"
)

func cluesOf(f fleet, asked ...Question) []Clue {
	return each(asked, func(q Question) Clue { return Clue{q, f.answer(q)} })
}

func TestTheTrueLayoutIsNeverRuledOut(t *testing.T) {
	for seed := range uint64(60) {
		rng := gametest.Rand(seed)
		f := anyFleet(rng)
		asked := each(rng.Perm(len(questions)), func(i int) Question { return questions[i] })
		for _, n := range []int{5, 30, 150, len(asked)} {
			b := deduce(cluesOf(f, asked[:n]...)).estimateChances(t.Context(), 1, rng)
			if !slices.ContainsFunc(b.candidates, func(th *candidate) bool { return th.layout == f.layout() && th.chance > 0 }) {
				t.Fatalf("%d answers about %v rule it out", n, f)
			}
		}
	}
}

// TestEstimatesAgreeWithCounting draws whole fleets, and keeps those that the
// referee would answer for in the same way.
func TestEstimatesAgreeWithCounting(t *testing.T) {
	clues := cluesOf(exampleFleet(), sweep(SweepX, 5), spy(geom.Pt(-4, 5)), report(NE, Right), sweep(SweepY, -4))
	var counts [kinds][quadrants]float64
	var kept float64
	for rng := gametest.Rand(1); kept < 2000; {
		f := anyFleet(rng)
		if slices.ContainsFunc(clues, func(c Clue) bool { return f.answer(c.Question) != c.Answer }) {
			continue
		}
		kept++
		for k, q := range f.layout() {
			counts[k][q]++
		}
	}
	for k, chances := range deduce(clues).estimateChances(t.Context(), mostTries, gametest.Rand(2)).chart().Chances {
		for q, got := range chances {
			if want := counts[k][q] / kept; math.Abs(got-want) > 0.035 {
				t.Errorf("the %s is in %s with a chance of %.3f; counting gives %.3f", Kind(k), Quadrant(q), got, want)
			}
		}
	}
}

// hearing lets seat 0 ask some questions in a row.
func hearing(t *testing.T, p position, moves ...string) position {
	for _, move := range moves {
		p = then(t, p, move)
		p.turn = 0
	}
	return p
}

var allFour = []string{"spy (2,2)", "spy (5,6)", "spy (-5,-5)", "spy (5,-5)"}

func TestAWinIsProvedOnlyFromWhatTheSeatHasHeard(t *testing.T) {
	won := hearing(t, startAsking(t, 2, ""), allFour...)
	equal(t, "four ships spied", gametest.Judge(t, won), rules.Verdict{Result: rules.Win, Exact: true, Best: []rules.Move{rightGuess}, Complete: true})
	equal(t, "three ships spied", gametest.Judge(t, hearing(t, startAsking(t, 2, ""), allFour[:3]...)).Result, rules.Unknown)
	equal(t, "a round of a series", gametest.Judge(t, hearing(t, startAsking(t, 2, "series=80"), allFour...)).Result, rules.Unknown)
	equal(t, "the last round's margin", gametest.Judge(t, hearing(t, startAsking(t, 2, "series=50"), allFour...)).Margin, 56.5)

	for options, want := range map[string]rules.Result{"answers=private": rules.Unknown, "answers=public": rules.Win} {
		p := hearing(t, startAsking(t, 3, options), each(allFour, func(move string) string { return move + " at 3" })...)
		p.turn = 1
		equal(t, "a bystander with "+options, gametest.Judge(t, p).Result, want)
	}
	for _, level := range rules.Levels() {
		equal(t, string(level), won.View(0).Choose(t.Context(), level, gametest.Budget(100, 1)), rightGuess)
	}
}

func TestTheExpertGamblesWhenItsOwnFleetIsFound(t *testing.T) {
	p := hearing(t, startAsking(t, 2, ""), allFour...)
	p.turn = 1
	hint := p.View(1).Hint(t.Context(), rules.Solution, gametest.Budget(2000, 1))
	if !strings.HasPrefix(string(hint.Move), "guess") || !strings.Contains(hint.Text, "gamble") {
		t.Errorf("the hint is %q", hint.Text)
	}
}

func TestEverySortOfQuestionIsWeighed(t *testing.T) {
	v := startAsking(t, 2, "").View(0).(view)
	best := map[Sort]float64{}
	for _, l := range v.usefulQuestions(v.nearestHunt(t.Context(), 0, fixedRand())) {
		best[l.Sort] = max(best[l.Sort], l.bits)
	}
	if !slices.IsSorted([]float64{0.02, best[SweepX], best[Spy], best[Report], 1}) {
		t.Errorf("at the start, the best of each sort tell %v bits", best)
	}
	move := startAsking(t, 2, "reports=0").View(0).Choose(t.Context(), rules.Expert, gametest.Budget(2000, 1))
	if !strings.HasPrefix(string(move), "spy") {
		t.Errorf("with no reports, the expert starts with %q", move)
	}
}

func TestHintsAndOdds(t *testing.T) {
	v, budget := hearing(t, startAsking(t, 2, ""), "spy (2,2)", "report NW parallel", "report SE obtuse").View(0), gametest.Budget(0, 1)
	nudge := v.Hint(t.Context(), rules.Nudge, budget).Text
	for _, want := range []string{"The triangle must be in NE.", "NW must be empty.", "leaves 9."} {
		if !strings.Contains(nudge, want) {
			t.Errorf("the nudge %q lacks %q", nudge, want)
		}
	}
	odds, ok := v.(rules.Sleuth).Odds(t.Context(), budget)
	if !ok || odds.Possible != 9 || odds.Total != 144 || odds.Likeliest < 0.1 || odds.Likeliest > 0.2 {
		t.Errorf("the odds are %+v, %v", odds, ok)
	}
	equal(t, "the idea's picture", v.Hint(t.Context(), rules.Idea, budget).Scene, odds.Scene)

	if _, ok := gametest.Play(t, Sonar(), "sonar").View(0).(rules.Sleuth).Odds(t.Context(), budget); ok {
		t.Error("there are odds while fleets are being placed")
	}
	odds, _ = startAsking(t, 3, "", rightGuess+" at 3").View(rules.Spectator).(rules.Sleuth).Odds(t.Context(), budget)
	equal(t, "layouts after the right guess", odds.Possible, 1)
}

func TestHintsFinishAFleetWithoutUndoingIt(t *testing.T) {
	for name, placed := range map[string][]string{
		"half placed":      readying(1)[:2],
		"in all quadrants": append(readying(1)[:4], "triangle (-1,1) (-5,1) (-1,4)"),
	} {
		p := gametest.Play(t, Sonar(), "sonar", placed...).(position)
		for range 3 {
			if !p.players[0].ready {
				p = then(t, p, string(p.View(0).Hint(t.Context(), rules.Solution, gametest.Budget(0, 1)).Move))
			}
		}
		equal(t, name+": ready", p.players[0].ready, true)
		equal(t, name+": the rectangle", p.players[0].fleet[Rectangle], exampleFleet()[Rectangle])
	}
}

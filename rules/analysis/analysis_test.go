package analysis_test

import (
	"slices"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/analysis"
	"referee/rules/catalogue"
	"referee/rules/internal/gametest"
	"referee/rules/internal/summand"
)

func rulesOf(t *testing.T, text string) rules.Setup {
	t.Helper()
	setup, err := catalogue.Games().ParseRules(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return setup
}

func patternOf(t *testing.T, text string, upto int) analysis.Pattern {
	t.Helper()
	p, err := analysis.Of(t.Context(), rulesOf(t, text), upto, 1<<20)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return p
}

func TestPatterns(t *testing.T) {
	for _, tc := range []struct {
		setup             string
		period, preperiod int
		proved            bool
		says              string
	}{
		{"coins take=1,3,4", 7, 0, true, "**0 or 2 more than a multiple of 7**"},
		{"coins take=1,3,4", 7, 0, true, "After you leave a multiple of 7: if they take 1, take 4; if they take 3, take 4; if they take 4, take 1."},
		{"poison", 4, 0, true, "**1 more than a multiple of 4**"},
		{"coins take=1,3", 2, 0, true, "**even**"},
		{"coins take=2,4,7", 3, 8, true, "That holds from 4 on"},
		{"coins take=powers", 3, 0, false, "not proved"},
		{"coins take=squares", 0, 0, false, "no repeating pattern"},
		{"nim", 0, 0, false, "The only safe pile is **0**. That is **proved**"},
		{"nim last=loses", 1, 2, true, "The only safe pile is **1**"},
		{"kayles shape=row", 12, 71, true, "The only safe pile is **0**. That is **proved**"},
		{"kayles shape=row last=loses", 1, 21, true, "**1, 4, 9, 12 and 20**"},
		{"daisy", 1, 3, true, "Every pile"},
		{"octal code=0.07", 34, 53, true, "5, 9, 21, 25 or 29 more than a multiple of 34"},
		{"grundy", 0, 0, false, "Only 42 piles are safe, and the biggest is **1222**"},
		{"subdivvy", 0, 0, false, "**odd**"},
		{"subdivvy last=loses", 2, 4, true, "**odd**"},
		{"fibonacci", 0, 0, false, "Fibonacci numbers"},
	} {
		p := patternOf(t, tc.setup, 100)
		if p.Period != tc.period || p.Preperiod != tc.preperiod || p.Proved != tc.proved || p.Solved != 100 {
			t.Errorf("%s: got period %d from %d (proved: %v), solved to %d; want %+v", tc.setup, p.Period, p.Preperiod, p.Proved, p.Solved, tc)
		}
		if text := p.Text().String(); !strings.Contains(text, tc.says) {
			t.Errorf("%s: got %q; want it to say %q", tc.setup, text, tc.says)
		}
	}
}

func TestTheListsAgreeWithPlay(t *testing.T) {
	const smallest, largest = 4, 16
	for _, text := range []string{
		"coins take=2,5", "nim take=primes", "nim", "daisy", "kayles shape=row", "grundy", "subdivvy", "fibonacci", "octal code=0.16", "octal code=0.123",
	} {
		for _, last := range []string{" last=wins", " last=loses"} {
			p, setup := patternOf(t, text+last, largest), rulesOf(t, text+last)
			for pile := smallest; pile <= largest; pile++ {
				setup.Numbers = []int64{int64(pile)}
				s := gametest.Play(t, setup.Game, setup.String())
				if lost := gametest.Judge(t, s).Result == rules.Loss; lost != slices.Contains(p.Losing, pile) {
					t.Errorf("%s: the losing piles are %v", setup, p.Losing)
				}
				value, _ := s.(summand.Valued).NimValue(t.Context(), gametest.Budget(0, 1))
				if (p.Values == nil) != (last == " last=loses") || p.Values != nil && int64(p.Values[pile]) != value {
					t.Errorf("%s: the values are %v", setup, p.Values)
				}
			}
		}
	}
}

func TestWhatIsOutOfReachIsLeftOut(t *testing.T) {
	if p := patternOf(t, "octal code=0.6 last=loses", 1000); p.Solved >= 1000 || p.Proved || slices.Max(p.Losing) > p.Solved {
		t.Errorf("got %+v", p)
	}
	if _, err := analysis.Of(t.Context(), rulesOf(t, "corner"), 100, 1<<20); err == nil || !strings.Contains(err.Error(), "not a game of one pile") {
		t.Errorf("a game of two numbers gives %v", err)
	}
}

func TestTrivial(t *testing.T) {
	for text, want := range map[string]string{
		"coins 21 take=1,3":        "first wins this game, whatever",
		"coins 20 take=2-2":        "second wins this game, whatever",
		"corner 6 4 steps=1/0,0/1": "second wins this game, whatever",
		"coins 20 take=20":         "`take 20`",
		"fibonacci last=loses":     "`take 19`",
		"subdivvy 30":              "odd or even",
		"coins 20 take=1,3,4":      "",
		"nim 3 5 7 take=2":         "",
		"corner 7 5 piece=king":    "",
		"octal 20":                 "",
		"sonar":                    "",
		"pencils":                  "",
	} {
		why, trivial := analysis.Trivial(t.Context(), rulesOf(t, text))
		if trivial != (want != "") || !strings.Contains(why.String(), want) {
			t.Errorf("%s: got %q, %v; want %q", text, why, trivial, want)
		}
	}
}

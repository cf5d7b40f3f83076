package rating_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"referee/rules/rating"
)

// The figures are from Glickman's "Example of the Glicko-2 system".
func TestGlickmansExample(t *testing.T) {
	got := rating.Rating{Value: 1500, Deviation: 200, Volatility: 0.06}.After(
		rating.Game{Opponent: rating.Rating{Value: 1400, Deviation: 30}, Score: 1},
		rating.Game{Opponent: rating.Rating{Value: 1550, Deviation: 100}},
		rating.Game{Opponent: rating.Rating{Value: 1700, Deviation: 300}},
	)
	want := rating.Rating{Value: 1464.06, Deviation: 151.52, Volatility: 0.05999}
	if math.Abs(got.Value-want.Value) > 0.02 || math.Abs(got.Deviation-want.Deviation) > 0.02 ||
		math.Abs(got.Volatility-want.Volatility) > 0.00001 {
		t.Errorf("got %+v; want %+v", got, want)
	}
}

func TestWinnersRiseAndLosersFall(t *testing.T) {
	ratings := rapid.Custom(func(t *rapid.T) rating.Rating {
		return rating.Rating{
			Value:      rapid.Float64Range(500, 2500).Draw(t, "value"),
			Deviation:  rapid.Float64Range(30, 350).Draw(t, "deviation"),
			Volatility: rapid.Float64Range(0.03, 0.1).Draw(t, "volatility"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		a, b := ratings.Draw(t, "a"), ratings.Draw(t, "b")
		won, lost := a.After(rating.Game{Opponent: b, Score: 1}), a.After(rating.Game{Opponent: b})
		if !(won.Value > a.Value && a.Value > lost.Value) {
			t.Errorf("%+v becomes %+v on a win, and %+v on a loss", a, won, lost)
		}
	})
}

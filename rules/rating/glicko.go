// Package rating is Mark Glickman's Glicko-2 system.
package rating

import "math"

// A Rating is what is believed of a player's strength.
type Rating struct {
	Value      float64 `json:"value"`
	Deviation  float64 `json:"deviation"`  // how unsure Value is
	Volatility float64 `json:"volatility"` // how erratic the player is
}

// Initial is the rating of a player of whom nothing is known.
func Initial() Rating { return Rating{Value: centre, Deviation: 350, Volatility: 0.06} }

// A Game is one result: 1 for a win, ½ for a draw and 0 for a loss.
type Game struct {
	Opponent Rating
	Score    float64
}

const (
	centre    = 1500
	scale     = 173.7178 // from the familiar scale to Glicko-2's own
	tau       = 0.5      // how fast volatility may change
	tolerance = 1e-6
)

// After returns the rating at the end of a period with one game or more.
func (r Rating) After(games ...Game) Rating {
	mu, phi := (r.Value-centre)/scale, r.Deviation/scale

	var information, surprise float64
	for _, game := range games {
		theirPhi := game.Opponent.Deviation / scale
		weight := 1 / math.Sqrt(1+3*theirPhi*theirPhi/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(mu-(game.Opponent.Value-centre)/scale)))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (game.Score - expected)
	}

	sigma := volatility(r.Volatility, phi*phi+1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi+sigma*sigma)+information)
	mu += phi * phi * surprise
	return Rating{Value: centre + scale*mu, Deviation: scale * phi, Volatility: sigma}
}

// volatility finds the likeliest new volatility, by the Illinois method, given
// the variance to be expected of the change in rating and the change seen.
func volatility(sigma, variance, change float64) float64 {
	prior := math.Log(sigma * sigma)
	slope := func(x float64) float64 {
		total := variance + math.Exp(x)
		return math.Exp(x)*(change*change-total)/(2*total*total) - (x-prior)/(tau*tau)
	}

	a, b := prior, prior-tau
	if excess := change*change - variance; excess > 0 {
		b = math.Log(excess)
	} else {
		for slope(b) < 0 {
			b -= tau
		}
	}
	atA, atB := slope(a), slope(b)
	for math.Abs(b-a) > tolerance {
		c := a + (a-b)*atA/(atB-atA)
		atC := slope(c)
		if atC*atB <= 0 {
			a, atA = b, atB
		} else {
			atA /= 2
		}
		b, atB = c, atC
	}
	return math.Exp(a / 2)
}

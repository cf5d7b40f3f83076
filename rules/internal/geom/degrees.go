package geom

import (
	"math"
	"math/big"
)

// Degrees measures the angle that a and b make at a vertex, to the nearest
// whole degree from 0 to 180. Neither may be the vertex itself. No angle on the
// lattice is exactly half way between two degrees, so there are no ties.
func Degrees(a, vertex, b Point) int {
	u, v := a.Sub(vertex), b.Sub(vertex)
	along, across := u.Dot(v), abs(u.Cross(v))
	// Floating point is good to twelve places, so only close calls need more.
	const closeCall = 1e-3
	estimate := math.Atan2(float64(across), float64(along)) * 180 / math.Pi
	if nearest := math.Round(estimate); math.Abs(estimate-nearest) < 0.5-closeCall {
		return int(nearest)
	}
	return (halfDegrees(along, across) + 1) / 2
}

// halfDegrees counts the whole half degrees in the direction of (x, y), for
// y > 0. That is how many half turns 360 copies of the angle make, and adding
// angles is multiplying complex numbers.
func halfDegrees(x, y int) int {
	const copies = 360
	one := winding{re: big.NewInt(int64(x)), im: big.NewInt(int64(y))}
	sum := winding{re: big.NewInt(1), im: new(big.Int)}
	for bit := 256; bit > 0; bit /= 2 {
		if sum = sum.plus(sum); copies&bit != 0 {
			sum = sum.plus(one)
		}
	}
	return sum.halfTurns
}

// A winding is an angle of any size: a direction, and the whole half turns
// that it took to get there.
type winding struct {
	re, im    *big.Int
	halfTurns int
}

func (a winding) plus(b winding) winding {
	mul := func(x, y *big.Int) *big.Int { return new(big.Int).Mul(x, y) }
	sum := winding{re: mul(a.re, b.re), im: mul(a.re, b.im), halfTurns: a.halfTurns + b.halfTurns}
	sum.re.Sub(sum.re, mul(a.im, b.im))
	sum.im.Add(sum.im, mul(a.im, b.re))
	// An odd number of half turns ends below the axis, which shows up a carry.
	below := sum.im.Sign() < 0 || sum.im.Sign() == 0 && sum.re.Sign() < 0
	if below != (sum.halfTurns%2 == 1) {
		sum.halfTurns++
	}
	return sum
}

func abs(n int) int { return max(n, -n) }

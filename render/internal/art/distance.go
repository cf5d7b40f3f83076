package art

import "math"

// Distance is how far a place is from the line between two others, which may be
// the same. Places are complex numbers. It is for keeping labels clear.
func Distance(z, from, to complex128) float64 {
	if line := to - from; line != 0 {
		share := (real(z-from)*real(line) + imag(z-from)*imag(line)) / (real(line)*real(line) + imag(line)*imag(line))
		from += line * complex(min(max(share, 0), 1), 0)
	}
	z -= from
	return math.Sqrt(real(z)*real(z) + imag(z)*imag(z))
}

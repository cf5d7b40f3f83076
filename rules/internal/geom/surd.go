package geom

import "cmp"

// A surd is a sum of whole multiples of 1, √2, √3 and √6. Four times the sine
// or cosine of any multiple of 15° is one.
type surd struct{ one, root2, root3, root6 int64 }

func whole(n int) surd { return surd{one: int64(n)} }

func (s surd) plus(t surd) surd {
	return surd{s.one + t.one, s.root2 + t.root2, s.root3 + t.root3, s.root6 + t.root6}
}

func (s surd) times(n int) surd {
	k := int64(n)
	return surd{k * s.one, k * s.root2, k * s.root3, k * s.root6}
}

func (s surd) abs() surd { return s.times(s.sign()) }

func (s surd) exceeds(t surd) bool { return s.plus(t.times(-1)).sign() > 0 }

// sign is -1, 0 or +1. It writes s as p + q√3, where p and q need only √2, and
// if those pull opposite ways it compares p² with 3q². That takes fourth powers,
// which fit while every multiple is within ±10,000.
func (s surd) sign() int {
	a, b, c, d := s.one, s.root2, s.root3, s.root6
	p, q := signWithRoot2(a, b), signWithRoot2(c, d)
	if p*q >= 0 {
		return cmp.Or(p, q)
	}
	return p * signWithRoot2(a*a+2*b*b-3*c*c-6*d*d, 2*a*b-6*c*d)
}

// signWithRoot2 is the sign of a + b√2: that of the term with the larger square.
func signWithRoot2(a, b int64) int {
	if a*a > 2*b*b {
		return cmp.Compare(a, 0)
	}
	return cmp.Compare(b, 0)
}

// cosines holds four times the cosine of 0°, 15° and so on to 90°.
var cosines = [...]surd{{one: 4}, {root2: 1, root6: 1}, {root3: 2}, {root2: 2}, {one: 2}, {root2: -1, root6: 1}, {}}

// cos4 is four times the cosine of so many steps of 15°.
func cos4(steps int) surd {
	steps = abs(steps) % (2 * Slants)
	if steps = min(steps, 2*Slants-steps); steps > Slants/2 {
		return cosines[Slants-steps].times(-1)
	}
	return cosines[steps]
}

func sin4(steps int) surd { return cos4(Slants/2 - steps) }

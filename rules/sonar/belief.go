package sonar

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

const (
	// enoughFleets that fit the evidence make an estimate good to about a percentage point.
	enoughFleets = 10_000

	// mostTries ends the search for them when such fleets are rare.
	mostTries = 4_000_000

	// poolSize is the most ships of one kind in one quadrant to draw from.
	poolSize = 2048

	// triesPerNode makes a node cost about what it does in a game tree.
	triesPerNode = 8
)

// A belief is an estimate of how likely each possible layout is. Before any
// answer all layouts are alike, and within a layout so are all legal fleets.
type belief struct {
	*evidence
	theories []*theory // likeliest first
}

// A theory is one layout, and a tally of the fleets drawn for it that fit.
type theory struct {
	layout Layout
	chance float64 // never 0

	fleets int32
	echoed [echoBits]int32
	spied  [kinds][patchSize]int32
}

// believe draws fleets for each possible layout in turn, until it has enough
// or runs out of tries or time.
func (e *evidence) believe(ctx context.Context, tries int64, rng *rand.Rand) belief {
	const batch = 16
	b := belief{e, each(e.possible, func(l Layout) *theory { return &theory{layout: l} })}
	pools := e.pools(int(min(poolSize, tries/16+1)), rng)
	for fleets := 0; len(b.theories) > 1; {
		for _, t := range b.theories {
			fleets += t.sample(pools, e.yes, batch, rng)
		}
		if tries -= int64(batch * len(b.theories)); tries <= 0 || fleets >= enoughFleets || ctx.Err() != nil {
			break
		}
	}

	// A layout for which no fleet turned up is unlikely, but not ruled out.
	const benefitOfDoubt = 0.05
	y, total := shipyard(), 0.0
	for _, t := range b.theories {
		one, other := t.layout.pair()
		t.chance = (float64(t.fleets) + benefitOfDoubt) / y.apart[one][other]
		for k, q := range t.layout {
			t.chance *= float64(len(e.fitting[k][q])) / float64(len(y.hulls[k]))
		}
		total += t.chance
	}
	for _, t := range b.theories {
		t.chance /= total
	}
	slices.SortStableFunc(b.theories, func(s, t *theory) int { return cmp.Compare(t.chance, s.chance) })
	return b
}

// pools holds ships to draw fleets from, by kind and quadrant.
type pools [kinds][quadrants][]hull

// pools copies the fitting ships, or a random share of them where they are
// many. Drawing from the whole yard would spend most of its time on cache misses.
func (e *evidence) pools(size int, rng *rand.Rand) *pools {
	p := new(pools)
	for k, hulls := range shipyard().hulls {
		for _, q := range e.places(Kind(k)) {
			fitting := e.fitting[k][q]
			p[k][q] = make([]hull, min(size, len(fitting)))
			for i := range p[k][q] {
				// One from each of equal runs, which in a short list is every ship.
				from, to := i*len(fitting)/len(p[k][q]), (i+1)*len(fitting)/len(p[k][q])
				p[k][q][i] = hulls[fitting[from+rng.IntN(to-from)]]
			}
		}
	}
	return p
}

// sample draws fleets, and counts those that are legal and explain every yes.
func (t *theory) sample(from *pools, yes echoes, tries int, rng *rand.Rand) (fleets int) {
	one, other := t.layout.pair()
	for range tries {
		var hulls [kinds]*hull
		var made echoes
		for k, q := range t.layout {
			pool := from[k][q]
			hulls[k] = &pool[rng.IntN(len(pool))]
			made |= hulls[k].echoes(q)
		}
		if yes&^made != 0 || hulls[one].touches(hulls[other]) {
			continue
		}
		fleets++
		countBits(t.echoed[:], uint64(made))
		for k, h := range hulls {
			countBits(t.spied[k][:64], h.cover[0])
			countBits(t.spied[k][64:], h.cover[1])
		}
	}
	t.fleets += int32(fleets)
	return fleets
}

func countBits(counts []int32, set uint64) {
	for ; set != 0; set &= set - 1 {
		counts[bits.TrailingZeros64(set)]++
	}
}

// A forecast holds the chance of each answer to a question. The last is no or
// nothing. The others are a spy's by kind, or else the first is yes.
type forecast [kinds + 1]float64

func (forecast) answer(q Question, i int) Answer {
	switch {
	case q.Sort == Spy && i < int(kinds):
		return Answer(Kind(i).String())
	case q.Sort == Spy:
		return Nothing
	case i == 0:
		return Yes
	}
	return No
}

// forecaster returns what each theory expects a sweep, spy or report to be told.
func forecaster(q Question) func(*theory) forecast {
	bit, echoing := q.echoBit()
	at, inside := quadrantOf(q.At)
	return func(t *theory) (f forecast) {
		fleets := float64(max(t.fleets, 1))
		f[kinds] = 1
		for k := range kinds {
			switch {
			case echoing && k == 0:
				f[k] = float64(t.echoed[bit]) / fleets
			case inside && t.layout[k] == at:
				f[k] = float64(t.spied[k][cell(q.At)]) / fleets
			}
			f[kinds] -= f[k]
		}
		return f
	}
}

// entropy is in bits.
func entropy(chances []float64) (h float64) {
	for _, p := range chances {
		if p > 0 && p < 1 {
			h -= p * math.Log2(p)
		}
	}
	return h
}

// tells is how many bits a question is expected to tell about the layout:
// the doubt over its answer, less the doubt that knowing the layout would leave.
func (b belief) tells(q Question) float64 {
	var overall forecast
	var noise, weight float64
	expect := forecaster(q)
	for _, t := range b.theories {
		if t.fleets == 0 {
			continue
		}
		f := expect(t)
		noise, weight = noise+t.chance*entropy(f[:]), weight+t.chance
		for i, p := range f {
			overall[i] += t.chance * p
		}
	}
	if weight == 0 {
		return 0
	}
	for i := range overall {
		overall[i] /= weight
	}
	return entropy(overall[:]) - noise/weight
}

// A branch is one answer that a question may get.
type branch struct {
	answer  Answer
	chance  float64
	layouts []float64 // their chances after it, highest first
}

// branches lists the answers to expect, likeliest first.
func (b belief) branches(q Question) []branch {
	var all [len(forecast{})]branch
	expect := forecaster(q)
	for _, t := range b.theories {
		f := expect(t)
		for i, p := range f {
			if p > 1e-9 {
				all[i].answer, all[i].chance, all[i].layouts = f.answer(q, i), all[i].chance+p*t.chance, append(all[i].layouts, p*t.chance)
			}
		}
	}
	open := slices.DeleteFunc(all[:], func(br branch) bool { return br.layouts == nil })
	for _, br := range open {
		for i := range br.layouts {
			br.layouts[i] /= br.chance
		}
		slices.Sort(br.layouts)
		slices.Reverse(br.layouts)
	}
	slices.SortStableFunc(open, func(s, t branch) int { return cmp.Compare(t.chance, s.chance) })
	return open
}

func (b belief) chances() []float64 {
	return each(b.theories, func(t *theory) float64 { return t.chance })
}

// chart gives the chance of each ship's being in each quadrant.
func (b belief) chart() (c Chart) {
	for _, t := range b.theories {
		for k, q := range t.layout {
			c.Chances[k][q] += t.chance
		}
	}
	c.Possible = len(b.possible)
	return c
}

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
	// enoughFleets is how many fleets that fit the evidence make an estimate
	// good to about a percentage point.
	enoughFleets = 10_000

	// mostTries ends the sampling when such fleets are rare.
	mostTries = 4_000_000

	// poolSize is the most ships of one kind in one quadrant to draw from.
	poolSize = 2048

	// triesPerNode makes a node cost about what it does in a game tree.
	triesPerNode = 8
)

// An estimate says how likely each possible layout is. Before any
// answer all layouts are alike, and within a layout so are all legal fleets.
type estimate struct {
	*evidence
	candidates []*candidate // likeliest first
}

// A candidate is one layout, and a tally of the fleets drawn for it that fit.
type candidate struct {
	layout Layout
	chance float64 // never 0

	fleets  int32
	saidYes [yesBits]int32
	spied   [kinds][quadrantPoints]int32
}

// estimateChances draws fleets for each possible layout in turn, until it has enough
// or runs out of tries or time.
func (e *evidence) estimateChances(ctx context.Context, tries int64, rng *rand.Rand) estimate {
	const batch = 16
	result := estimate{e, each(e.possible, func(l Layout) *candidate { return &candidate{layout: l} })}
	pools := e.pools(int(min(poolSize, tries/16+1)), rng)
	for fleets := 0; len(result.candidates) > 1; {
		for _, t := range result.candidates {
			fleets += t.sample(pools, e.yes, batch, rng)
		}
		if tries -= int64(batch * len(result.candidates)); tries <= 0 || fleets >= enoughFleets || ctx.Err() != nil {
			break
		}
	}

	// A layout for which no fleet turned up is unlikely, but not ruled out.
	const benefitOfDoubt = 0.05
	index, total := allShips(), 0.0
	for _, t := range result.candidates {
		one, other := t.layout.pair()
		t.chance = (float64(t.fleets) + benefitOfDoubt) / index.apart[one][other]
		for k, q := range t.layout {
			t.chance *= float64(len(e.fitting[k][q])) / float64(len(index.ships[k]))
		}
		total += t.chance
	}
	for _, t := range result.candidates {
		t.chance /= total
	}
	slices.SortStableFunc(result.candidates, func(s, t *candidate) int { return cmp.Compare(t.chance, s.chance) })
	return result
}

// pools holds ships to draw fleets from, by kind and quadrant.
type pools [kinds][quadrants][]indexedShip

// pools copies the fitting ships, or a random share of them where they are
// many. Drawing from the whole index would spend most of its time on cache misses.
func (e *evidence) pools(size int, rng *rand.Rand) *pools {
	p := new(pools)
	for k, ships := range allShips().ships {
		for _, q := range e.places(Kind(k)) {
			fitting := e.fitting[k][q]
			p[k][q] = make([]indexedShip, min(size, len(fitting)))
			for i := range p[k][q] {
				// One from each of equal runs, which in a short list is every ship.
				from, to := i*len(fitting)/len(p[k][q]), (i+1)*len(fitting)/len(p[k][q])
				p[k][q][i] = ships[fitting[from+rng.IntN(to-from)]]
			}
		}
	}
	return p
}

// sample draws fleets, and counts those that are legal and explain every yes.
func (c *candidate) sample(from *pools, yes yesSet, tries int, rng *rand.Rand) (fleets int) {
	one, other := c.layout.pair()
	for range tries {
		var ships [kinds]*indexedShip
		var made yesSet
		for k, q := range c.layout {
			pool := from[k][q]
			ships[k] = &pool[rng.IntN(len(pool))]
			made |= ships[k].yesSet(q)
		}
		if yes&^made != 0 || ships[one].touches(ships[other]) {
			continue
		}
		fleets++
		countBits(c.saidYes[:], uint64(made))
		for k, h := range ships {
			countBits(c.spied[k][:64], h.cover[0])
			countBits(c.spied[k][64:], h.cover[1])
		}
	}
	c.fleets += int32(fleets)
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

// forecaster returns what each candidate expects a sweep, spy or report to be told.
func forecaster(q Question) func(*candidate) forecast {
	bit, isYesOrNo := q.yesBit()
	at, inside := quadrantOf(q.At)
	return func(t *candidate) (f forecast) {
		fleets := float64(max(t.fleets, 1))
		f[kinds] = 1
		for k := range kinds {
			switch {
			case isYesOrNo && k == 0:
				f[k] = float64(t.saidYes[bit]) / fleets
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

// information is how many bits a question is expected to tell about the layout:
// the doubt over its answer, less the doubt that knowing the layout would leave.
func (e estimate) information(q Question) float64 {
	var overall forecast
	var noise, weight float64
	expect := forecaster(q)
	for _, t := range e.candidates {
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
func (e estimate) branches(q Question) []branch {
	var all [len(forecast{})]branch
	expect := forecaster(q)
	for _, t := range e.candidates {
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

func (e estimate) chances() []float64 {
	return each(e.candidates, func(t *candidate) float64 { return t.chance })
}

// chart gives the chance of each ship's being in each quadrant.
func (e estimate) chart() (c Chart) {
	for _, t := range e.candidates {
		for k, q := range t.layout {
			c.Chances[k][q] += t.chance
		}
	}
	c.Possible = len(e.possible)
	return c
}

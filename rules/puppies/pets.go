package puppies

import (
	"fmt"

	"referee/rules"
	"referee/rules/say"
)

// Pets is a number of each kind: those in the shop, or those bought.
type Pets struct{ Puppies, Kittens int64 }

// The three ways to buy, each as its smallest purchase.
var (
	puppy  = Pets{Puppies: 1}
	kitten = Pets{Kittens: 1}
	both   = Pets{Puppies: 1, Kittens: 1}

	ways = []Pets{puppy, kitten, both}
)

func (p Pets) total() int64       { return p.Puppies + p.Kittens }
func (p Pets) smaller() int64     { return min(p.Puppies, p.Kittens) }
func (p Pets) larger() int64      { return max(p.Puppies, p.Kittens) }
func (p Pets) gap() int64         { return p.larger() - p.smaller() }
func (p Pets) minus(q Pets) Pets  { return Pets{p.Puppies - q.Puppies, p.Kittens - q.Kittens} }
func (p Pets) times(n int64) Pets { return Pets{n * p.Puppies, n * p.Kittens} }

// most is how many times over the shop can supply one of the ways to buy.
func (p Pets) most(way Pets) int64 {
	switch way {
	case puppy:
		return p.Puppies
	case kitten:
		return p.Kittens
	}
	return p.smaller()
}

// oneMove reports whether a single move may buy exactly these.
func (p Pets) oneMove() bool {
	return p.smaller() >= 0 && p.larger() > 0 && (p.smaller() == 0 || p.gap() == 0)
}

func (p Pets) numbers() []int64  { return []int64{p.Puppies, p.Kittens} }
func (p Pets) setup() string     { return fmt.Sprintf("puppies %d %d", p.Puppies, p.Kittens) }
func (p Pets) leave() rules.Move { return rules.Move(fmt.Sprintf("leave %d %d", p.Puppies, p.Kittens)) }

func (p Pets) puppiesText() say.Text {
	return say.T("{n, plural, one {# puppy} other {# puppies}}", "n", p.Puppies)
}

func (p Pets) kittensText() say.Text {
	return say.T("{n, plural, one {# kitten} other {# kittens}}", "n", p.Kittens)
}

// inWords is "1 puppy and 0 kittens".
func (p Pets) inWords() say.Text { return say.And(p.puppiesText(), p.kittensText()) }

// briefly is like inWords, without a kind of which there are none.
func (p Pets) briefly() say.Text {
	switch {
	case p.Kittens == 0:
		return p.puppiesText()
	case p.Puppies == 0:
		return p.kittensText()
	}
	return p.inWords()
}

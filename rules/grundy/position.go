package grundy

import (
	"fmt"
	"iter"
	"slices"
	"strconv"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

// A position has no secrets, so it is its own view.
type position struct {
	lang  *say.Language
	turn  impartial.Turn
	sizes []sameSize // largest size first, and none empty
	last  split      // the zero value before the first move
}

func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
}

// A sameSize is all the piles of one size.
type sameSize struct{ size, count int }

// A split is a move: a pile's size, and the smaller of its two parts.
type split struct{ size, small int }

func (s split) large() int { return s.size - s.small }

func (s split) move() rules.Move {
	return rules.Move(fmt.Sprintf("split %d into %d %d", s.size, s.large(), s.small))
}

// numeral writes a number of coins as moves spell it, with its digits ungrouped.
func numeral(coins int) say.Text { return say.Plain(strconv.Itoa(coins)) }

// splitCount counts the splits of a pile.
func splitCount(size int) int { return (size - 1) / 2 }

func (p position) find(size int) (index int, found bool) {
	return slices.BinarySearchFunc(p.sizes, size, func(s sameSize, size int) int { return size - s.size })
}

func (p position) has(size int) bool {
	_, found := p.find(size)
	return found
}

// add changes the number of piles of a size. It writes to p.sizes, which no other
// position may share.
func (p *position) add(size, count int) {
	i, found := p.find(size)
	if !found {
		p.sizes = slices.Insert(p.sizes, i, sameSize{size: size})
	}
	if p.sizes[i].count += count; p.sizes[i].count == 0 {
		p.sizes = slices.Delete(p.sizes, i, i+1)
	}
}

// splittable returns the sizes whose piles can be split.
func (p position) splittable() []sameSize {
	end, _ := p.find(leastSplit - 1)
	return p.sizes[:end]
}

func (p position) over() bool { return len(p.splittable()) == 0 }

// splits yields every legal split, the largest pile's first.
func (p position) splits(yield func(split) bool) {
	for _, s := range p.splittable() {
		for n := range splitCount(s.size) {
			if !yield(split{s.size, n + 1}) {
				return
			}
		}
	}
}

// moves spells the legal splits that pass a test.
func (p position) moves(keep func(split) bool) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for s := range p.splits {
			if keep(s) && !yield(s.move()) {
				return
			}
		}
	}
}

func (p position) Movers() []rules.Seat { return p.turn.Movers(p.over()) }

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] {
	return p.moves(func(split) bool { return true })
}

func (p position) CountMoves(rules.Seat) int64 {
	var n int64
	for _, s := range p.splittable() {
		n += int64(splitCount(s.size))
	}
	return n
}

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	return impartial.Parse(text, p.read, split.move)
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	return impartial.Play(move, p.read, p.after)
}

func (p position) after(s split) position {
	p.turn, p.sizes, p.last = p.turn.Next(), slices.Clone(p.sizes), s
	p.add(s.size, -1)
	p.add(s.large(), 1)
	p.add(s.small, 1)
	return p
}

func (p position) Outcome() rules.Outcome {
	if !p.over() {
		return rules.Outcome{}
	}
	return p.turn.Outcome(true, p.lang.Say(p.turn.Goal(
		say.T("Only piles of 1 and 2 are left, and whoever makes the last split wins."),
		say.T("Only piles of 1 and 2 are left, and whoever makes the last split loses."))))
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return fmt.Sprint(p.splittable()) }

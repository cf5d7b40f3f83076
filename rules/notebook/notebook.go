// Package notebook lays out the positions of a [rules.Charted] game, so that
// its pattern can be seen.
//
// A [Book] is one game under one set of rules. Each of its pages is a line or a
// grid of cells, and each cell is a position. A [Sheet] is a page with marks on
// it: the truth about positions that were met, or what follows from a player's
// own claims.
package notebook

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"referee/rules"
	"referee/rules/internal/words"
	"referee/rules/match"
	"referee/rules/say"
)

// A Book is the notebook of a setup, whatever its numbers.
type Book struct {
	setup  rules.Setup
	charts []rules.Chart
}

// Open returns a setup's book, or false if its game has none.
func Open(setup rules.Setup) (Book, bool) {
	first, err := match.Start(setup, 1)
	if err != nil {
		return Book{}, false
	}
	charted, ok := first.State().(rules.Charted)
	if !ok || len(charted.Charts()) == 0 {
		return Book{}, false
	}
	setup.Numbers, setup.Seed, setup.Seeded = nil, 0, false
	setup.Parts = slices.Clone(setup.Parts)
	for i := range setup.Parts {
		setup.Parts[i].Numbers = nil
	}
	return Book{setup, charted.Charts()}, true
}

// Game returns the book's game.
func (b Book) Game() *rules.Game { return b.setup.Game }

// String is a setup with no numbers, which opens the same book.
func (b Book) String() string { return b.setup.String() }

// An Entry names a position within a book: its chart and its numbers, with
// dots between. Positions that differ only in looks have the same entry.
type Entry string

// EntryOf returns a position's entry, or "" if it is in no book.
func EntryOf(s rules.State) Entry {
	charted, ok := s.(rules.Charted)
	if !ok {
		return ""
	}
	chart, numbers := charted.Plot()
	if slices.ContainsFunc(numbers, func(n int64) bool { return n < 0 }) {
		return ""
	}
	return Entry(spell(chart, numbers))
}

// Met lists the entries of all the positions of some matches, each once.
func Met(matches ...*match.Match) ([]Entry, error) {
	met := map[Entry]bool{}
	for _, m := range matches {
		state := m.Rewind().State()
		met[EntryOf(state)] = true
		for _, a := range m.Line() {
			if a.Kind != match.Moved {
				break
			}
			var err error
			if state, err = state.Play(a.Seat, a.Move); err != nil {
				return nil, err
			}
			met[EntryOf(state)] = true
		}
	}
	delete(met, "")
	return slices.Sorted(maps.Keys(met)), nil
}

func spell(chart int, numbers []int64) string {
	text := []byte(strconv.Itoa(chart))
	for _, n := range numbers {
		text = strconv.AppendInt(append(text, '.'), n, 10)
	}
	return string(text)
}

func (b Book) read(text string) (chart int, numbers []int64, ok bool) {
	for part := range strings.SplitSeq(text, ".") {
		n, err := strconv.ParseInt(part, 10, 64)
		if err != nil || n < 0 {
			return 0, nil, false
		}
		numbers = append(numbers, n)
	}
	return int(numbers[0]), numbers[1:], numbers[0] < int64(len(b.charts))
}

// A Page is one chart, with any parts beyond its axes held fixed.
type Page struct {
	Book
	chart  int
	others []int64
}

// What a page can hold fixed. These keep its ID short.
const mostOthers, largestOther = 4, 99

// Page returns the page with an ID.
func (b Book) Page(id string) (Page, bool) {
	chart, others, ok := b.read(id)
	if !ok || len(others) > 0 && (b.charts[chart].Others == "" || len(others) > mostOthers || slices.Max(others) > largestOther) {
		return Page{}, false
	}
	return Page{b, chart, others}, true
}

// pageOf returns the page on which an entry's largest numbers are the axes.
func (b Book) pageOf(e Entry) (p Page, at []int64, ok bool) {
	chart, numbers, ok := b.read(string(e))
	if !ok {
		return Page{}, nil, false
	}
	axes := min(len(b.charts[chart].Axes), len(numbers))
	p, ok = b.Page(spell(chart, numbers[axes:]))
	return p, numbers[:axes], ok
}

// Pages lists each chart's first page, and those that some entries are on, fullest first.
func (b Book) Pages(met []Entry) []Page {
	pages, entries := make([]Page, len(b.charts)), map[string]int{}
	for chart := range pages {
		pages[chart] = Page{Book: b, chart: chart}
		entries[pages[chart].ID()] = 0
	}
	for _, e := range met {
		if p, _, ok := b.pageOf(e); ok {
			if _, listed := entries[p.ID()]; !listed {
				pages = append(pages, p)
			}
			entries[p.ID()]++
		}
	}
	slices.SortStableFunc(pages, func(p, q Page) int { return cmp.Compare(entries[q.ID()], entries[p.ID()]) })
	return pages
}

// ID names the page within its book, in at most 14 bytes.
func (p Page) ID() string { return spell(p.chart, p.others) }

// Axes says what the page's one or two numbers count, in English that
// [say.Marked] translates.
func (p Page) Axes() []string { return p.charts[p.chart].Axes }

// Title is [Page.TitleText], in English.
func (p Page) Title() string { return p.TitleText().String() }

// TitleText says what is on the page.
func (p Page) TitleText() say.Text {
	chart := p.charts[p.chart]
	if chart.Others == "" {
		return say.Capital(say.And(say.Each(chart.Axes, say.Marked)...))
	}
	args := []any{"n", len(p.others), "sizes", say.And(say.Each(p.others, say.Number)...)}
	switch chart.Others {
	case "pile":
		return say.T("{n, plural, =0 {Two piles} one {Two piles, and # more pile of {sizes}} other {Two piles, and # more piles of {sizes}}}", args...)
	case "row":
		return say.T("{n, plural, =0 {Two rows} one {Two rows, and # more row of {sizes}} other {Two rows, and # more rows of {sizes}}}", args...)
	case "run":
		return say.T("{n, plural, =0 {Two runs} one {Two runs, and # more run of {sizes}} other {Two runs, and # more runs of {sizes}}}", args...)
	}
	return say.T("{n, plural, =0 {Two parts} one {Two parts, and # more part of {sizes}} other {Two parts, and # more parts of {sizes}}}", args...)
}

// A Spot is a place on a page. On a line, Y is 0.
type Spot struct{ X, Y int }

// Label names a spot as players would: "5", or "(3, 5)".
func (p Page) Label(at Spot) string {
	if len(p.Axes()) == 1 {
		return strconv.Itoa(at.X)
	}
	return fmt.Sprintf("(%d, %d)", at.X, at.Y)
}

// ParseSpot reads a spot that a player typed, which must be on the sieve.
func (p Page) ParseSpot(text string) (Spot, error) {
	numbers, ok := words.Split(words.Clean(strings.ReplaceAll(text, ",", " "))).Numbers()
	size := p.sieveSize()
	if ok && len(numbers) == len(p.Axes()) && slices.Min(numbers) >= 0 && slices.Max(numbers) < int64(size) {
		numbers = append(numbers, 0)
		if at := (Spot{int(numbers[0]), int(numbers[1])}); p.Position(at) != nil {
			return at, nil
		}
	}
	return Spot{}, rules.RefuseWith(say.T("{text} is not on this page. Give {n, plural, one {# number} other {# numbers}} from {least} to {most}, such as {example}.",
		"text", rules.Quoted(text), "n", len(p.Axes()), "least", p.charts[p.chart].Least, "most", size-1, "example", say.Code(p.Label(Spot{5, 3}))))
}

// Position returns a match that starts at a spot, or nil if the game has no
// such position.
func (p Page) Position(at Spot) *match.Match {
	chart, setup := p.charts[p.chart], p.setup
	numbers := []int64{int64(at.X), int64(at.Y)}[:len(chart.Axes)]
	if slices.Min(numbers) < chart.Least {
		return nil
	}
	numbers, opening := chart.Reach(append(numbers, p.others...))
	if !giveNumbers(&setup, numbers) {
		return nil
	}
	m, err := match.Start(setup, 1)
	for i := 0; err == nil && i < len(opening); i++ {
		m, err = m.Play(m.Movers()[0], string(opening[i]), time.Time{}, nil)
	}
	// A game that is over before it starts, such as Cram on one square, is refused as a setup.
	if err != nil || m.Over() && len(opening) == 0 {
		return nil
	}
	return m.Fork()
}

// giveNumbers puts numbers into a setup, or one into each part of a sum. It reports
// false if they are past the game's limits.
func giveNumbers(setup *rules.Setup, numbers []int64) bool {
	if setup.Parts == nil {
		setup.Numbers = numbers
		return len(numbers) <= setup.Game.Numbers.Most && slices.Max(numbers) <= setup.Game.Numbers.Max
	}
	setup.Parts = slices.Clone(setup.Parts)
	for i := range setup.Parts {
		if !giveNumbers(&setup.Parts[i], numbers[i:i+1]) {
			return false
		}
	}
	return true
}

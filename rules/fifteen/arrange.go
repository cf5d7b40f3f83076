package fifteen

import (
	"slices"
	"strconv"
	"strings"

	"referee/rules"
	"referee/rules/say"
)

const inOrder = "123456789"

// Arrange implements notebook.Arranger: the cards lie in a square, and two taps
// swap two of them. A draft is the cards in reading order, and then any that has
// been picked up.
func (p position) Arrange(draft string) (rules.Menu, error) {
	if draft == "" {
		draft = inOrder
	}
	layout, held := draft[:min(len(draft), cards)], draft[min(len(draft), cards):]
	if string(slices.Sorted(slices.Values([]byte(layout)))) != inOrder || len(held) > 1 || !strings.Contains(inOrder, held) {
		return rules.Menu{}, rules.NotOnOffer()
	}
	lang, scene := p.sheet.Language, p.scene()
	scene.Lifted, _ = strconv.Atoi(held)
	group := rules.Group{Title: lang.T("Pick a card"), Columns: 3}
	for card := range strings.SplitSeq(layout, "") {
		next := layout + card
		if held != "" {
			next = strings.NewReplacer(held, card, card, held).Replace(layout)
		}
		n, _ := strconv.Atoi(card)
		scene.Layout = append(scene.Layout, n)
		group.Choices = append(group.Choices, rules.Choice{Label: card, Draft: next, Target: card, Primary: card == held})
	}
	return rules.Menu{Prompt: lang.Say(arrangingPrompt(scene)), Groups: []rules.Group{group}, Scene: scene}, nil
}

func arrangingPrompt(s Scene) say.Text {
	right := 0
	for _, sum := range s.LineSums() {
		if sum == 15 {
			right++
		}
	}
	switch {
	case s.Lifted > 0:
		return say.T("Now tap the card to swap with **{n}**.", "n", s.Lifted)
	case right == len(triples):
		return say.T("Every line makes 15! What does a win look like on your square?")
	}
	return say.T("Tap two cards to swap them. {n, plural, one {# line makes} other {# lines make}} 15. Can you get more?", "n", right)
}

// LineSums adds up a Layout's rows, its columns, the diagonal that falls to the
// right, and the other.
func (s Scene) LineSums() (sums [8]int) {
	for i, n := range s.Layout {
		row, column := i/3, i%3
		sums[row] += n
		sums[3+column] += n
		if row == column {
			sums[6] += n
		}
		if row+column == 2 {
			sums[7] += n
		}
	}
	return sums
}

package trainpic

import (
	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/train"
)

// Describe is the text of [Draw].
func Describe(s train.Scene) say.Text {
	if s.Key {
		return say.T("The four attributes of a block. Size: small or large. Thickness: thin or thick. " +
			"Colour: red, blue or yellow, marked R, B or Y. Shape: circle, square, triangle, rectangle or hexagon.")
	}
	text := []say.Text{describeState(s), say.T("First block: {block}.", "block", s.Train[0].Name())}
	if n := len(s.Train); n > 1 {
		text = append(text, say.T("Last of {n}: {block}, added by {player}.", "n", n, "block", s.Train[n-1].Name(), "player", canvas.Player(s.Adder)))
	}
	var hand []say.Text
	for _, place := range s.Hand {
		name := place.Block.Name()
		if place.Advised {
			text = append(text, say.T("Marked to add: {block}.", "block", name))
		}
		if s.Counted {
			name = say.T("{block} (partners: {n})", "block", name, "n", place.Partners)
		}
		if !place.Used {
			hand = append(hand, name)
		}
	}
	if len(hand) > 0 {
		text = append(text, say.T("In hand, {n}: {blocks}.", "n", len(hand), "blocks", say.Commas(hand...)))
	}
	return say.Sentences(text...)
}

func describeState(s train.Scene) say.Text {
	switch {
	case s.Closed:
		return say.T("The loop is closed.")
	case s.Stuck:
		return say.T("The train can go no further, and the loop is not closed.")
	}
	return say.T("Each step changes exactly {n} of the four attributes.", "n", s.Differ)
}

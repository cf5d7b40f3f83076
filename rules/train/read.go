package train

import (
	"maps"
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// blocksByWord gives the blocks that each word describes.
var blocksByWord = func() map[string]set {
	blocksByWord := map[string]set{}
	for b := range wholeSet.all() {
		for _, a := range attributes {
			blocksByWord[a.of(b)] |= only(b)
		}
	}
	for other, word := range map[string]string{
		"big": "large", "little": "small", "fat": "thick", "round": "circle",
		"hex": "hexagon", "rect": "rectangle", "oblong": "rectangle", "tri": "triangle",
	} {
		blocksByWord[other] = blocksByWord[word]
	}
	return blocksByWord
}()

func descriptionOf(text string) words.Tokens {
	return words.Split(text).Without("add", "play", "place", "put", "the", "a", "and", "block", "one")
}

// read returns the block that text describes. A description with attributes
// missing is matched against the whole hand, not just the blocks that fit.
func (p position) read(text string) (block, error) {
	tokens := descriptionOf(text)
	if len(tokens) == 0 {
		return 0, rules.RefuseWith(say.T("Say which block to add, by its size, thickness, colour and shape, as in {move}.", "move", say.Code(p.hand.first().add())))
	}
	described := wholeSet
	for i, t := range tokens {
		blocks, known := blocksByWord[t.Text]
		if !known {
			return 0, refuseWord(t.Text)
		}
		if described &= blocks; described == 0 {
			clash := slices.IndexFunc(tokens[:i], func(earlier words.Token) bool { return blocksByWord[earlier.Text]&blocks == 0 })
			return 0, rules.RefuseWith(say.T("No block is both {first} and {second}. Add one block at a time.",
				"first", say.Code(tokens[clash].Text), "second", say.Code(t.Text)))
		}
	}
	const mostNamed = 4
	switch matches := described & p.hand; {
	case described.size() == 1:
		return described.first(), nil
	case matches.size() == 1:
		return matches.first(), nil
	case matches == 0:
		return 0, rules.RefuseWith(say.T("No block in the hand matches {text}. Add one of those in the middle of the picture.", "text", rules.Quoted(text)))
	case matches.size() > mostNamed:
		moves, _ := rules.FirstMoves(matches.moves(), 2)
		return 0, rules.RefuseWith(say.T("That could mean {n, plural, other {# blocks}}, such as {moves}. Give the size, thickness, colour and shape.",
			"n", matches.size(), "moves", say.Or(say.Each(moves, say.Code)...)))
	default:
		moves := slices.Collect(matches.moves())
		return 0, rules.RefuseWith(say.T("That could mean {moves}. Type the one that you mean.", "moves", say.Or(say.Each(moves, say.Code)...)))
	}
}

func refuseWord(word string) error {
	advice := say.T("A block is small or large; thin or thick; red, blue or yellow; circle, square, triangle, rectangle or hexagon.")
	if near, ok := words.Nearest(word, slices.Sorted(maps.Keys(blocksByWord))); ok {
		advice = say.T("Did you mean {word}?", "word", say.Code(near))
	}
	return rules.RefuseWith(say.T("No block is {word}.", "word", rules.Quoted(word)), advice)
}

// Suggest lists every block in the hand that matches what is typed so far,
// whether or not it fits.
func (p position) Suggest(typed string) []rules.Move {
	matches := p.hand
	for _, t := range descriptionOf(typed).Legible() {
		if t.Text == "ad" { // the verb, half typed
			continue
		}
		var blocks set
		for word, described := range blocksByWord {
			if strings.HasPrefix(word, t.Text) {
				blocks |= described
			}
		}
		matches &= blocks
	}
	return slices.Collect(matches.moves())
}

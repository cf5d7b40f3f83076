package train

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/internal/words"
)

// having gives the blocks that each word describes.
var having = func() map[string]set {
	having := map[string]set{}
	for b := range wholeSet.all() {
		for _, a := range attributes {
			having[a.of(b)] |= only(b)
		}
	}
	for other, word := range map[string]string{
		"big": "large", "little": "small", "fat": "thick", "round": "circle",
		"hex": "hexagon", "rect": "rectangle", "oblong": "rectangle", "tri": "triangle",
	} {
		having[other] = having[word]
	}
	return having
}()

func descriptionOf(text string) words.Tokens {
	return words.Split(text).Without("add", "play", "place", "put", "the", "a", "and", "block", "one")
}

// read returns the block that text describes. A description with attributes
// missing is matched against the whole hand, not just the blocks that fit.
func (p position) read(text string) (block, error) {
	tokens := descriptionOf(text)
	if len(tokens) == 0 {
		return 0, rules.Refuse("Say which block to add, by its size, thickness, colour and shape, as in `%s`.", p.hand.first().add())
	}
	described := wholeSet
	for i, t := range tokens {
		blocks, known := having[t.Text]
		if !known {
			return 0, refuseWord(t.Text)
		}
		if described &= blocks; described == 0 {
			clash := slices.IndexFunc(tokens[:i], func(earlier words.Token) bool { return having[earlier.Text]&blocks == 0 })
			return 0, rules.Refuse("No block is both `%s` and `%s`. Add one block at a time.", tokens[clash].Text, t.Text)
		}
	}
	const mostNamed = 4
	switch matches := described & p.hand; {
	case described.size() == 1:
		return described.first(), nil
	case matches.size() == 1:
		return matches.first(), nil
	case matches == 0:
		return 0, rules.Refuse("No block in the hand matches %s. Add one of those in the middle of the picture.", rules.Quote(text))
	case matches.size() > mostNamed:
		moves, _ := rules.FirstMoves(matches.moves(), 2)
		return 0, rules.Refuse("That could mean %d blocks, such as %s. Give the size, thickness, colour and shape.", matches.size(), words.Or(words.Code(moves)))
	default:
		return 0, rules.Refuse("That could mean %s. Type the one that you mean.", words.Or(words.Code(slices.Collect(matches.moves()))))
	}
}

func refuseWord(word string) error {
	if near, ok := words.Nearest(word, slices.Sorted(maps.Keys(having))); ok {
		return rules.Refuse("No block is %s. Did you mean `%s`?", rules.Quote(word), near)
	}
	choices := make([]string, len(attributes))
	for i, a := range attributes {
		choices[i] = words.Or(a.values)
	}
	return rules.Refuse("No block is %s. A block is %s.", rules.Quote(word), strings.Join(choices, "; "))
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
		for word, described := range having {
			if strings.HasPrefix(word, t.Text) {
				blocks |= described
			}
		}
		matches &= blocks
	}
	return slices.Collect(matches.moves())
}

func attributeCount(n int) string { return words.Count(n, "attribute") }
func blockCount(s set) string     { return words.Count(s.size(), "block") }

// changesText is "2 attributes: size (small to large) and colour (red to blue)".
func changesText(from, to block) string {
	var changes []string
	for _, a := range differences(from, to) {
		changes = append(changes, fmt.Sprintf("%s (%s to %s)", a.name, a.of(from), a.of(to)))
	}
	return attributeCount(len(changes)) + ": " + words.And(changes)
}

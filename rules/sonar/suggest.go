package sonar

import (
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/internal/words"
)

// Suggest completes a move that is being typed. With nothing typed it shows
// one move of each sort.
func (v view) Suggest(typed string) (moves []rules.Move) {
	const most = 25
	if move, err := v.Parse(v.viewer, typed); err == nil {
		moves = append(moves, move)
	}
	parts := tokenise(typed).Legible()
	for _, move := range v.offers(len(parts) == 0) {
		if len(moves) == most {
			break
		}
		if resembles(move, parts) && !slices.Contains(moves, move) {
			moves = append(moves, move)
		}
	}
	return moves
}

// resembles reports whether some run of a move's words begin as those typed do.
func resembles(move rules.Move, typed words.Tokens) bool {
	spelt := strings.FieldsFunc(strings.ToLower(string(move)), func(r rune) bool { return strings.ContainsRune(" =(,)", r) })
	begins := func(word string, t words.Token) bool { return strings.HasPrefix(word, t.Text) }
	for ; len(spelt) >= len(typed); spelt = spelt[1:] {
		if slices.EqualFunc(spelt[:len(typed)], typed, begins) {
			return true
		}
	}
	return false
}

// offers lists moves to suggest from, or just some samples of them.
func (v view) offers(samples bool) (moves []rules.Move) {
	switch {
	case v.placing():
		moves = []rules.Move{moveRandom, moveReady}
		for k := range kinds {
			moves = append(moves, v.own().toEdit(k).move())
		}
		return append(moves, moveClear)
	case !samples:
		return slices.Collect(v.Moves(v.viewer))
	}
	for _, target := range v.rivals(v.viewer) {
		for _, q := range []Question{sweep(SweepX, 3), sweep(SweepY, -2), spy(geom.Pt(2, 3)), report(NE, Acute), guess(Layout{NE, NE, SW, SE})} {
			if q.Sort != Report || v.reportsLeft(v.viewer, target) != 0 {
				moves = append(moves, v.questionMove(q, target))
			}
		}
	}
	return moves
}

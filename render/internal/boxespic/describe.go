package boxespic

import (
	"fmt"

	"referee/render/internal/canvas"
	"referee/rules"
	"referee/rules/boxes"
	"referee/rules/say"
)

// Describe is the text of [Draw]. It lists the lines that are drawn or those
// that are not, whichever are fewer.
func Describe(s boxes.Scene) say.Text {
	var text []say.Text
	addIf := func(wanted bool, sentence say.Text) {
		if wanted {
			text = append(text, sentence)
		}
	}
	text = append(text, say.T("The dots run from {first} at the bottom left to {last} at the top right.",
		"first", boxes.Dot{}.String(), "last", boxes.Dot{X: s.Columns - 1, Y: s.Rows - 1}.String()))
	addIf(s.AnySize, say.T("Squares of every size score."))
	if len(s.Strokes) == 0 {
		text = append(text, say.T("No line is drawn yet."))
	} else {
		_, _, sentence := latestTurn(s)
		text = append(text, sentence)
	}
	addIf(len(s.Advised) > 0, say.T("Marked to draw: {lines}.", "lines", list(s.Advised)))
	addIf(len(s.Scoring) > 0, say.T("Lines that score now: {lines}.", "lines", list(s.Scoring)))
	if len(s.Strokes) <= len(s.Open) {
		addIf(len(s.Strokes) > 0, say.T("Lines drawn: {lines}.", "lines", list(s.Strokes)))
	} else {
		addIf(len(s.Open) > 0, say.T("Lines still to draw: {lines}.", "lines", list(s.Open)))
	}
	text = append(text, say.Each(s.Chains, describeChain)...)
	addIf(len(s.Safe) > 0 && len(s.Safe) < len(s.Open), say.T("Marked as safe: {lines}.", "lines", list(s.Safe)))
	for seat := range rules.Seat(2) {
		var corners []boxes.Dot
		for _, claim := range s.Claims {
			if claim.Seat == seat && claim.Size == 1 {
				corners = append(corners, claim.Corner)
			}
		}
		addIf(len(corners) > 0, say.T("Boxes of {player}, by bottom left dot: {dots}.", "player", canvas.Player(seat), "dots", list(corners)))
	}
	return say.Sentences(text...)
}

func describeChain(chain boxes.Chain) say.Text {
	if chain.Loop {
		return say.T("A loop of {n} crosses: {lines}.", "n", chain.Boxes, "lines", list(chain.Lines))
	}
	return say.T("A chain of {n} crosses: {lines}.", "n", chain.Boxes, "lines", list(chain.Lines))
}

// list names some dots or lines.
func list[T fmt.Stringer](things []T) say.Text {
	return say.Commas(say.Each(things, func(thing T) say.Text { return say.Plain(thing.String()) })...)
}

// latestTurn returns who drew the last line, and what they did in that turn: as a
// caption to follow their mark, and as a sentence.
func latestTurn(s boxes.Scene) (seat rules.Seat, caption, sentence say.Text) {
	last, taken := s.Strokes[len(s.Strokes)-1], 0
	for _, claim := range s.Claims {
		if claim.Fresh {
			taken++
		}
	}
	args := []any{"player", canvas.Player(last.Seat), "n", taken, "line", last.String()}
	switch {
	case taken == 0:
		return last.Seat, say.T("drew {line}", args...), say.T("Latest turn: {player} drew {line}.", args...)
	case s.Again:
		return last.Seat, say.T("took {n}", args...), say.T("Latest turn: {player} took {n}.", args...)
	}
	return last.Seat, say.T("took {n}, then drew {line}", args...), say.T("Latest turn: {player} took {n}, then drew {line}.", args...)
}

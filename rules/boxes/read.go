package boxes

import (
	"slices"

	"referee/rules"
	"referee/rules/internal/words"
	"referee/rules/say"
)

var directions = map[string]Dot{
	"up": {0, 1}, "north": {0, 1}, "down": {0, -1}, "south": {0, -1},
	"right": {1, 0}, "east": {1, 0}, "left": {-1, 0}, "west": {-1, 0},
}

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	if _, canonical := p.named[rules.Move(text)]; canonical {
		return rules.Move(text), nil
	}
	tokens := words.Split(text).Without("draw", "join", "line", "play", "from", "to", "and", "the")
	switch {
	case tokens.Has("leave", "but", "double", "doubledeal"):
		return p.readLeave(tokens, text)
	case tokens.Has("take", "all"):
		return p.readTake(tokens, text)
	}
	return p.readLine(tokens, text)
}

func (p position) unreadable(text string) error {
	return rules.RefuseWith(say.T("I cannot read {text} as a line. Name two neighbouring dots, as in {example}.",
		"text", rules.Quoted(text), "example", say.Code(p.example(0))))
}

// readLine reads two dots, or a dot and a direction.
func (p position) readLine(tokens words.Tokens, text string) (rules.Move, error) {
	if len(tokens) != 3 && len(tokens) != 4 {
		return "", p.unreadable(text)
	}
	from, err := p.readDot(tokens[:2], text)
	if err != nil {
		return "", err
	}
	var to Dot
	if len(tokens) == 4 {
		if to, err = p.readDot(tokens[2:], text); err != nil {
			return "", err
		}
	} else {
		step, ok := directions[tokens[2].Text]
		if !ok {
			return "", p.unreadable(text)
		}
		if to = (Dot{from.X + step.X, from.Y + step.Y}); to.X < 0 || to.Y < 0 || to.X >= p.columns || to.Y >= p.rows {
			return "", rules.RefuseWith(say.T("Going {direction, select, up {up} down {down} left {left} right {right} "+
				"north {north} south {south} east {east} other {west}} from {dot} leaves the board.",
				"direction", tokens[2].Text, "dot", from.String()), p.neighbours(from))
		}
	}
	for _, l := range []Line{{from, to}, {to, from}} {
		if _, ok := p.named[rules.Move(l.String())]; ok {
			return rules.Move(l.String()), nil
		}
	}
	return "", rules.RefuseWith(say.T("A line joins two neighbouring dots, across or down, so it cannot go from {from} to {to}.",
		"from", from.String(), "to", to.String()), p.neighbours(from))
}

// readDot reads a letter and a number, in either order.
func (p position) readDot(pair words.Tokens, text string) (Dot, error) {
	letter, number := pair[0], pair[1]
	if letter.IsNumber {
		letter, number = number, letter
	}
	if len(letter.Text) != 1 || letter.Text < "a" || letter.Text > "z" || !number.IsNumber {
		return Dot{}, p.unreadable(text)
	}
	x := int(letter.Text[0] - 'a')
	if x >= p.columns || number.Number < 1 || number.Number > int64(p.rows) {
		return Dot{}, rules.RefuseWith(say.T("There is no dot {dot}. They run from {first} at the bottom left to {last} at the top right.",
			"dot", rules.Quoted(letter.Text+number.Text), "first", Dot{}.String(), "last", Dot{p.columns - 1, p.rows - 1}.String()))
	}
	return Dot{x, int(number.Number) - 1}, nil
}

// neighbours says which lines can still be drawn from a dot.
func (p position) neighbours(d Dot) say.Text {
	free := slices.DeleteFunc(p.undrawn(p.drawn), func(l line) bool { return p.lines[l].From != d && p.lines[l].To != d })
	if len(free) == 0 {
		return say.T("Every line from {dot} is drawn. Try {example}.", "dot", d.String(), "example", say.Code(p.example(0)))
	}
	return say.T("From {dot} you can draw {lines}.", "dot", d.String(), "lines", say.Or(say.Each(p.names(free), say.Code)...))
}

// readTake reads "take all", or "take 5" when that is all.
func (p position) readTake(tokens words.Tokens, text string) (rules.Move, error) {
	numbers, ok := tokens.Without("take", "all", "them", "chain", "loop", "box", "boxes", "square", "squares").Numbers()
	all := p.captureAll(p.drawn, nil)
	switch {
	case !ok || len(numbers) > 1:
		return "", p.unreadable(text)
	case all.taken == 0:
		return "", p.nothingToTake()
	case len(numbers) == 1 && numbers[0] != int64(all.taken):
		return "", p.refuseCapture()
	}
	return takeAll, nil
}

// readLeave reads "leave 2", "take 3, leave 2", "all but two" or "double-deal".
func (p position) readLeave(tokens words.Tokens, text string) (rules.Move, error) {
	numbers, ok := tokens.Without("take", "all", "but", "leave", "last", "double", "deal", "doubledeal",
		"box", "boxes", "square", "squares").Numbers()
	deal, fee := p.doubleDeal(p.drawn)
	meant := []int64{int64(deal.taken), int64(fee)}
	switch {
	case !ok || len(numbers) > len(meant):
		return "", p.unreadable(text)
	case p.captureAll(p.drawn, nil).taken == 0:
		return "", p.nothingToTake()
	case fee == 0 || !slices.Equal(numbers, meant[len(meant)-len(numbers):]):
		return "", p.refuseCapture()
	}
	return leave(fee), nil
}

func (p position) nothingToTake() error {
	return rules.RefuseWith(p.either(
		say.T("There is nothing to take: no box is one line from complete."),
		say.T("There is nothing to take: no square is one line from complete.")),
		say.T("Draw a line, such as {example}.", "example", say.Code(p.example(0))))
}

func (p position) refuseCapture() error {
	ways := []rules.Move{takeAll}
	if _, fee := p.doubleDeal(p.drawn); fee > 0 {
		ways = append(ways, leave(fee))
	}
	all := p.captureAll(p.drawn, nil)
	return rules.RefuseWith(p.either(
		say.T("You can take {n, plural, one {# box} other {# boxes}} here.", "n", all.taken),
		say.T("You can take {n, plural, one {# square} other {# squares}} here.", "n", all.taken)),
		say.T("Say {moves}, or draw one line at a time, starting with {line}.",
			"moves", say.Or(say.Each(ways, say.Code)...), "line", say.Code(p.lines[all.lines[0]].name)))
}

package sprouts

import (
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// A typedMove is a move as it was typed, which may leave things open.
type typedMove struct {
	pair
	fromSide, toSide string // "a", "b" or ""
	word             string // one of the words for islands, or ""
	named            []int
}

var (
	fillers  = strings.Fields("join connect draw curve line link from to and at on spot spots side the of with x nothing empty")
	synonyms = map[string]string{
		leftWord: leftWord, rightWord: rightWord, roundWord: roundWord,
		"around": roundWord, "enclosing": roundWord, "enclose": roundWord, "circling": roundWord,
	}
)

func (b *board) readTyped(text string) (typedMove, error) {
	var w typedMove
	var ends []int
	var sides [2]string
	tokens := words.Split(text).Without(fillers...)
	for _, t := range tokens.Without("loop", "itself") {
		switch {
		case t.IsNumber:
			// In "1 -2" the dash is no minus sign.
			spot := t.Number
			if len(ends) == 1 {
				spot = max(spot, -spot)
			}
			if spot < 1 || spot > int64(b.spots) {
				return typedMove{}, rules.RefuseWith(say.T("There is no spot {n}. Choose from {span}.", "n", t.Quoted(), "span", say.Span(1, b.spots)))
			}
			if w.word == "" {
				ends = append(ends, int(spot))
			} else {
				w.named = append(w.named, int(spot))
			}
		case synonyms[t.Text] != "" && w.word == "":
			w.word = synonyms[t.Text]
		case t.Text == "a" && len(ends) == 0: // "draw a curve"
		case (t.Text == "a" || t.Text == "b") && w.word == "" && len(ends) > 0 && len(ends) <= len(sides):
			sides[len(ends)-1] = t.Text
		default:
			return typedMove{}, b.refuseForm(text)
		}
	}
	if len(ends) == 1 && tokens.Has("loop", "itself") {
		ends = append(ends, ends[0])
	}
	if len(ends) != 2 {
		return typedMove{}, b.refuseForm(text)
	}
	w.pair, w.fromSide, w.toSide = pair{ends[0], ends[1]}, sides[0], sides[1]
	if w.from > w.to {
		w.pair, w.fromSide, w.toSide = pair{w.to, w.from}, w.toSide, w.fromSide
		w.word = map[string]string{leftWord: rightWord, rightWord: leftWord, roundWord: roundWord}[w.word]
	}
	return w, nil
}

func (b *board) refuseForm(text string) error {
	example := rules.Move("1-2")
	for w := range b.ways {
		if example = w.move(); !w.loops() {
			break
		}
	}
	return rules.RefuseWith(say.T("I cannot read {text} as a move.", "text", rules.Quoted(text)),
		say.T("Name the two spots to join, as in {move}, or one spot twice for a loop.", "move", say.Code(example)))
}

// read finds the move that text means. Text that leaves something open will
// do if it makes no difference to the game.
func (b *board) read(text string) (way, error) {
	w, err := b.readTyped(text)
	if err != nil {
		return way{}, err
	}
	routes, err := b.routesFor(w)
	if err != nil {
		return way{}, err
	}
	ways := w.waysAlong(routes)
	switch {
	case len(ways) == 0:
		keywords := say.Or(say.Code(roundWord), say.Code(leftWord), say.Code(rightWord))
		return way{}, rules.RefuseWith(say.T("A curve from {from} to {to} cannot go that way: after {words} come only spots that it fences off, and that are not joined to it.",
			"from", w.from, "to", w.to, "words", keywords), offer(waysOf(routes)))
	case !b.alike(ways):
		return way{}, rules.RefuseWith(say.T("That curve could go really different ways."), offer(ways))
	}
	return ways[0], nil
}

// offer names the first of some moves.
func offer(ways []way) say.Text {
	const most = 4
	moves := say.Each(ways[:min(len(ways), most)], func(w way) say.Text { return say.Code(w.move()) })
	if len(ways) == 1 {
		return say.T("Type {move}.", "move", moves[0])
	}
	choices := say.T("It can be {moves}.", "moves", say.Or(moves...))
	if more := len(ways) - most; more > 0 {
		choices = say.T("It can be {moves} or {n, plural, one {# other} other {# others}}.", "moves", say.Commas(moves...), "n", more)
	}
	return say.Sentences(choices, say.T("Tap the two spots on the board to see the ways and choose."))
}

// routesFor returns the routes that fit a typed move, of which there is at least one.
func (b *board) routesFor(w typedMove) ([]route, error) {
	if err := b.checkPair(w.pair); err != nil {
		return nil, err
	}
	routes := b.routes(w.pair)
	misfit := func(r route) bool {
		from, to := r.ends()
		return w.fromSide != "" && w.fromSide != from.side() || w.toSide != "" && w.toSide != to.side()
	}
	if fit := slices.DeleteFunc(slices.Clone(routes), misfit); len(fit) > 0 {
		return fit, nil
	}
	// The sides named may be those of a route that is the same move as another.
	for _, twin := range slices.DeleteFunc(b.allRoutes(w.pair), misfit) {
		if i := slices.IndexFunc(routes, func(r route) bool { return b.effect(r) == b.effect(twin) }); i >= 0 {
			return routes[i : i+1], nil
		}
	}
	return nil, rules.RefuseWith(say.T("No curve can join those sides of {from} and {to} without crossing a line.", "from", w.from, "to", w.to), offer(waysOf(routes)))
}

func (b *board) checkPair(p pair) error {
	for _, spot := range []int{p.from, p.to} {
		if b.lives[spot] == 0 {
			return rules.RefuseWith(say.T("Spot {spot} is full: a spot takes at most three line ends.", "spot", spot), b.advice(p.from+p.to-spot))
		}
	}
	switch {
	case p.from == p.to && b.lives[p.from] < 2:
		return rules.RefuseWith(say.T("A loop puts two line ends on spot {spot}, which has room for only one more.", "spot", p.from), b.advice(p.from))
	case len(b.allRoutes(p)) == 0:
		return rules.RefuseWith(say.T("A curve from {from} to {to} would have to cross a line, and curves cross nothing.", "from", p.from, "to", p.to), b.advice(p.from))
	}
	return nil
}

// advice says what a spot can be joined to, or else which spots can be played.
func (b *board) advice(spot int) say.Text {
	partners := say.Each(b.partners(spot), func(other int) say.Text {
		if other == spot {
			return say.T("itself")
		}
		return say.Number(other)
	})
	if len(partners) == 0 {
		return say.T("You can still use {spots}.", "spots", listSpots(b.playable()))
	}
	return say.T("Spot {spot} can be joined to {partners}.", "spot", spot, "partners", say.Or(partners...))
}

// listSpots writes "1, 2 and 5".
func listSpots(spots []int) say.Text { return say.And(say.Each(spots, say.Number)...) }

// waysAlong returns the ways along some routes that fit the typed move, simplest first.
func (w typedMove) waysAlong(routes []route) []way {
	var ways []way
	for _, r := range routes {
		ways = append(ways, w.waysOn(r)...)
	}
	slices.SortStableFunc(ways, simpler)
	return ways
}

// waysOn returns the ways along one route that fit the typed move.
func (w typedMove) waysOn(r route) []way {
	var named boundarySet
	for _, spot := range w.named {
		at := r.region.places(spot)
		if len(at) == 0 || !r.islands().has(at[0].boundary) {
			return nil
		}
		named |= 1 << at[0].boundary
	}
	onLeft, onRight := way{r, named}, way{r, r.islands() &^ named}
	switch {
	case w.word == rightWord:
		return []way{onRight}
	case w.word == leftWord || r.loops():
		return []way{onLeft}
	case w.word == roundWord && r.islands() != 0:
		return []way{onLeft, onRight}
	}
	return slices.Collect(r.ways)
}

// Suggest completes a move. Left to the list of all moves, it would offer
// nothing but the loops at spot 1.
func (p position) Suggest(typed string) []rules.Move {
	var ways []way
	if w, err := p.readTyped(typed); err == nil {
		routes, _ := p.routesFor(w)
		ways = append(w.waysAlong(routes), waysOf(routes)...)
	} else {
		spots, _ := words.Split(typed).Legible().Numbers()
		for _, ends := range p.pairs() {
			if len(spots) == 0 || spots[0] == int64(ends.from) || spots[0] == int64(ends.to) {
				ways = append(ways, p.routes(ends)[0].simplest())
			}
		}
	}
	var moves []rules.Move
	for _, w := range ways[:min(len(ways), rules.RowOptions)] {
		if !slices.Contains(moves, w.move()) {
			moves = append(moves, w.move())
		}
	}
	return moves
}

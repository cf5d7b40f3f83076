package sprouts

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"referee/rules"
	"referee/rules/internal/words"
)

// A wish is a move as it was typed, which may leave things open.
type wish struct {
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

func (b *board) readWish(text string) (wish, error) {
	var w wish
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
				return wish{}, rules.Refuse("There is no spot %s. Choose from %s.", t, words.Span(1, b.spots))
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
			return wish{}, b.refuseForm(text)
		}
	}
	if len(ends) == 1 && tokens.Has("loop", "itself") {
		ends = append(ends, ends[0])
	}
	if len(ends) != 2 {
		return wish{}, b.refuseForm(text)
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
	return rules.Refuse("I cannot read %s as a move. Name the two spots to join, as in `%s`, or one spot twice for a loop.", rules.Quote(text), example)
}

// read finds the move that text means. Text that leaves something open will
// do if it makes no difference to the game.
func (b *board) read(text string) (way, error) {
	w, err := b.readWish(text)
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
		return way{}, rules.Refuse("A curve from %d to %d cannot go that way: after %s come only spots that it fences off, and that are not joined to it. %s",
			w.from, w.to, words.Or(words.Code([]string{roundWord, leftWord, rightWord})), offer(waysOf(routes)))
	case !b.alike(ways):
		return way{}, rules.Refuse("That curve could go really different ways. %s", offer(ways))
	}
	return ways[0], nil
}

// offer names the first of some moves.
func offer(ways []way) string {
	const most = 4
	var moves []string
	for _, w := range ways[:min(len(ways), most)] {
		moves = append(moves, fmt.Sprintf("`%s`", w.move()))
	}
	if len(ways) == 1 {
		return fmt.Sprintf("Type %s.", moves[0])
	}
	if more := len(ways) - most; more > 0 {
		moves = append(moves, words.Count(more, "other"))
	}
	return fmt.Sprintf("It can be %s. Tap the two spots on the board to see the ways and choose.", words.Or(moves))
}

// routesFor returns the routes that fit a wish, of which there is at least one.
func (b *board) routesFor(w wish) ([]route, error) {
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
	return nil, rules.Refuse("No curve can join those sides of %d and %d without crossing a line. %s", w.from, w.to, offer(waysOf(routes)))
}

func (b *board) checkPair(p pair) error {
	for _, spot := range []int{p.from, p.to} {
		if b.lives[spot] == 0 {
			return rules.Refuse("Spot %d is full: a spot takes at most three line ends. %s", spot, b.advice(p.from+p.to-spot))
		}
	}
	switch {
	case p.from == p.to && b.lives[p.from] < 2:
		return rules.Refuse("A loop puts two line ends on spot %d, which has room for only one more. %s", p.from, b.advice(p.from))
	case len(b.allRoutes(p)) == 0:
		return rules.Refuse("A curve from %d to %d would have to cross a line, and curves cross nothing. %s", p.from, p.to, b.advice(p.from))
	}
	return nil
}

// advice says what a spot can be joined to, or else which spots can be played.
func (b *board) advice(spot int) string {
	var partners []string
	for _, other := range b.partners(spot) {
		if partners = append(partners, strconv.Itoa(other)); other == spot {
			partners[len(partners)-1] = "itself"
		}
	}
	if partners == nil {
		return fmt.Sprintf("You can still use %s.", words.And(words.Numbers(b.playable())))
	}
	return fmt.Sprintf("Spot %d can be joined to %s.", spot, words.Or(partners))
}

// waysAlong returns the ways along some routes that fit the wish, simplest first.
func (w wish) waysAlong(routes []route) []way {
	var ways []way
	for _, r := range routes {
		ways = append(ways, w.shares(r)...)
	}
	slices.SortStableFunc(ways, simpler)
	return ways
}

func (w wish) shares(r route) []way {
	var named share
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
	if w, err := p.readWish(typed); err == nil {
		routes, _ := p.routesFor(w)
		ways = append(w.waysAlong(routes), waysOf(routes)...)
	} else {
		spots, _ := words.Split(typed).Legible().Numbers()
		for _, ends := range p.pairs() {
			if len(spots) == 0 || spots[0] == int64(ends.from) || spots[0] == int64(ends.to) {
				ways = append(ways, p.routes(ends)[0].plainest())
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

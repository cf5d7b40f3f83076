package sprouts

import (
	"slices"
	"strconv"

	"referee/rules"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// mostPictured is the most ways that are shown side by side. A pair never has
// more routes than this.
const mostPictured = 4

var errStaleDraft = rules.RefuseWith(say.T("That curve is not on offer here."))

// Menu asks for two spots, and then for the way if that matters. A draft is a
// spot, as in "3"; a pair, "3 5"; or a pair, which of its routes, and the
// share of islands on the left, "3 5 0 12". A pair is in the order tapped.
func (p position) Menu(draft string) (rules.Menu, error) {
	if draft == "" {
		return p.firstMenu(), nil
	}
	n, _ := words.Split(draft).Numbers()
	if spellNumbers(n...) != draft || slices.ContainsFunc(n, func(n int64) bool { return n < 0 || n >= 1<<maxSpots }) {
		return rules.Menu{}, errStaleDraft
	}
	if len(n) == 1 && slices.Contains(p.playable(), int(n[0])) {
		return p.partnerMenu(int(n[0])), nil
	}
	if len(n) < 2 {
		return rules.Menu{}, errStaleDraft
	}
	ends := tapped{int(n[0]), int(n[1])}
	if !slices.Contains(p.pairs(), ends.pair()) {
		return rules.Menu{}, errStaleDraft
	}
	switch routes := p.routes(ends.pair()); {
	case len(n) == 2:
		return p.waysMenu(ends), nil
	case len(n) == 4 && int(n[2]) < len(routes) && routes[n[2]].islands() != 0 && boundarySet(n[3])&^routes[n[2]].islands() == 0:
		return p.islandsMenu(ends, way{routes[n[2]], boundarySet(n[3])}, int(n[2])), nil
	}
	return rules.Menu{}, errStaleDraft
}

// tapped is two spots, in the order that a player chose them.
type tapped struct{ first, second int }

func (t tapped) pair() pair { return pair{min(t.first, t.second), max(t.first, t.second)} }

// label names the spots on a button.
func (t tapped) label() say.Text {
	if t.first == t.second {
		return say.T("Loop at {spot}", "spot", t.first)
	}
	return say.T("{from} to {to}", "from", t.first, "to", t.second)
}

// offersPairs reports whether so few pairs are left that one tap chooses both spots.
func (p position) offersPairs() bool { return len(p.pairs()) <= rules.RowButtons }

// draftBefore is the draft whose menu offered a pair.
func (p position) draftBefore(ends tapped) string {
	if p.offersPairs() {
		return ""
	}
	return spellNumbers(ends.first)
}

// firstMenu offers the spots. When few pairs are left it has buttons for those
// instead, and the spots can still be tapped in the picture.
func (p position) firstMenu() rules.Menu {
	pairs := p.pairs()
	if len(pairs) == 0 {
		return rules.Menu{}
	}
	var spots []rules.Choice
	for _, spot := range p.playable() {
		number := strconv.Itoa(spot)
		spots = append(spots, rules.Choice{Label: number, Draft: number, Target: number})
	}
	prompt := func(ask say.Text) string { return p.lang.Say(say.Sentences(ask, p.ending())) }
	group := rules.Group{Title: p.lang.T("Start from which spot")}
	if !p.offersPairs() {
		group.Choices = spots
		return rules.Menu{Prompt: prompt(say.T("Choose a spot to start a curve from.")), Groups: []rules.Group{group}}
	}
	group.Columns = 3
	for _, pair := range pairs {
		ends := tapped{pair.from, pair.to}
		group.Choices = append(group.Choices, p.pairChoice(p.lang.Say(ends.label()), ends))
	}
	return rules.Menu{Prompt: prompt(say.T("Choose two spots to join.")), Groups: []rules.Group{group}, Taps: spots}
}

func (p position) partnerMenu(spot int) rules.Menu {
	group := rules.Group{Title: p.lang.T("Join {spot} to which spot", "spot", spot)}
	ask := say.T("Join **{spot}** to which spot?", "spot", spot)
	for _, other := range p.partners(spot) {
		if other == spot {
			ask = say.Sentences(ask, say.T("Choose {spot} again for a loop.", "spot", spot))
		}
		choice := p.pairChoice(strconv.Itoa(other), tapped{spot, other})
		choice.Target = strconv.Itoa(other)
		group.Choices = append(group.Choices, choice)
	}
	scene := p.scene()
	scene.Chosen = []int{spot}
	return rules.Menu{Prompt: p.lang.Say(ask), Groups: []rules.Group{group}, Scene: scene}
}

// pairChoice plays at once unless there are really different ways.
func (p position) pairChoice(label string, ends tapped) rules.Choice {
	routes := p.routes(ends.pair())
	ways := waysOf(routes)
	switch {
	case p.alike(ways):
		return rules.Choice{Label: label, Move: ways[0].move()}
	case p.skipsPictures(routes):
		return ends.routeChoice(label, routes[0], 0)
	}
	return rules.Choice{Label: label, Draft: spellNumbers(ends.first, ends.second)}
}

// skipsPictures reports whether a pair leads straight to its islands: it has one
// route, and too many ways along it to show.
func (p position) skipsPictures(routes []route) bool {
	return len(routes) == 1 && p.pictured(waysOf(routes)) == nil
}

// routeChoice leads on to the islands of a pair's nth route, if it has any.
func (t tapped) routeChoice(label string, r route, n int) rules.Choice {
	if r.islands() == 0 {
		return rules.Choice{Label: label, Move: r.simplest().move()}
	}
	return rules.Choice{Label: label, Draft: t.draft(r.simplest(), n), Private: true}
}

func (t tapped) draft(w way, route int) string {
	return spellNumbers(t.first, t.second, route, int(w.left))
}

// pictured returns the ways to show side by side, or nil if there are too many.
func (p position) pictured(ways []way) []way {
	// On a blank sheet a loop round some spots and a loop round the others are
	// the same move, but nobody would take them for it.
	if len(p.curves) == 0 && len(ways) <= mostPictured {
		return ways
	}
	// At most four ways are the same move: a curve, its mirror image, and each of
	// those with inside and outside swapped.
	if len(ways) > 4*mostPictured {
		return nil
	}
	if ways = distinct(slices.Clone(ways), func(w way) string { return p.after(w).outline() }); len(ways) > mostPictured {
		return nil
	}
	return ways
}

// waysMenu shows a picture of each way, or if there are too many, of each route.
func (p position) waysMenu(ends tapped) rules.Menu {
	routes := p.routes(ends.pair())
	ways, group := p.pictured(waysOf(routes)), rules.Group{Title: p.lang.T("Which picture")}
	letter := func(i int) string { return string(rune('A' + i)) }
	ask := say.T("The curve can go different ways. Choose a picture.")
	for i, w := range ways {
		group.Choices = append(group.Choices, rules.Choice{Label: letter(i), Move: w.move()})
	}
	if ways == nil {
		ask = say.T("Choose the picture in which the curve starts and ends as you want.")
		for i, r := range routes {
			ways, group.Choices = append(ways, r.simplest()), append(group.Choices, ends.routeChoice(letter(i), r, i))
		}
	}
	for i := range group.Choices {
		group.Choices[i].Target = letter(i)
	}
	return rules.Menu{Prompt: p.lang.Say(ask), Groups: []rules.Group{group}, Scene: p.scene(ways...), Back: p.draftBefore(ends)}
}

// islandsMenu previews a way along a pair's nth route, and moves islands across it.
func (p position) islandsMenu(ends tapped, w way, n int) rules.Menu {
	islands, scene := rules.Group{Title: p.lang.T("Move a spot to the other side")}, p.scene(w)
	var taps []rules.Choice // any spot of an island moves all of it
	moved := w.left ^ w.simplest().left
	for _, name := range w.region.names() {
		i := w.region.places(name)[0].boundary
		if !w.islands().has(i) {
			continue
		}
		spots := w.region[i].spots()
		label := p.lang.Say(islandLabel(spots))
		if moved.has(i) {
			label, scene.Chosen = "✓ "+label, append(scene.Chosen, spots...)
		}
		if len(spots) > 1 {
			islands.Columns = 3 // such labels are wide
		}
		choice := rules.Choice{Label: label, Draft: ends.draft(way{w.route, w.left ^ 1<<i}, n), Detour: true}
		islands.Choices = append(islands.Choices, choice)
		for _, spot := range spots {
			choice.Target = strconv.Itoa(spot)
			taps = append(taps, choice)
		}
	}
	back := spellNumbers(ends.first, ends.second)
	if p.skipsPictures(p.routes(ends.pair())) {
		back = p.draftBefore(ends)
	}
	// The button that plays is on top, away from where the last tap was.
	return rules.Menu{
		Prompt: p.lang.T("Is this your curve? Tap a number to move that spot to its other side."),
		Groups: []rules.Group{{Choices: []rules.Choice{{Label: p.lang.T("Draw this curve"), Move: w.move(), Primary: true}}}, islands},
		Taps:   taps,
		Scene:  scene,
		Back:   back,
	}
}

// islandLabel names the first few spots of an island.
func islandLabel(spots []int) say.Text {
	const most = 2
	if len(spots) > most {
		return say.Joined("", islandLabel(spots[:most]), say.Plain("…"))
	}
	return say.Commas(say.Each(spots, say.Number)...)
}

package sprouts

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"referee/rules"
	"referee/rules/internal/words"
)

// mostPictured is the most ways that are shown side by side. A pair never has
// more routes than this.
const mostPictured = 4

var errStaleDraft = rules.Refuse("That curve is not on offer here.")

// Menu asks for two spots, and then for the way if that matters. A draft is a
// spot, as in "3"; a pair, "3 5"; or a pair, which of its routes, and the
// share of islands on the left, "3 5 0 12". A pair is in the order tapped.
func (p position) Menu(draft string) (rules.Menu, error) {
	if draft == "" {
		return p.firstMenu(), nil
	}
	n, _ := words.Split(draft).Numbers()
	if draftOf(n...) != draft || slices.ContainsFunc(n, func(n int64) bool { return n < 0 || n >= 1<<maxSpots }) {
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
	case len(n) == 4 && int(n[2]) < len(routes) && routes[n[2]].islands() != 0 && share(n[3])&^routes[n[2]].islands() == 0:
		return p.islandsMenu(ends, way{routes[n[2]], share(n[3])}, int(n[2])), nil
	}
	return rules.Menu{}, errStaleDraft
}

// tapped is two spots, in the order that a player chose them.
type tapped struct{ first, second int }

func (t tapped) pair() pair { return pair{min(t.first, t.second), max(t.first, t.second)} }

// label names the spots on a button.
func (t tapped) label() string {
	if t.first == t.second {
		return fmt.Sprintf("Loop at %d", t.first)
	}
	return fmt.Sprintf("%d to %d", t.first, t.second)
}

// offersPairs reports whether so few pairs are left that one tap chooses both spots.
func (p position) offersPairs() bool { return len(p.pairs()) <= rules.RowButtons }

// draftBefore is the draft whose menu offered a pair.
func (p position) draftBefore(ends tapped) string {
	if p.offersPairs() {
		return ""
	}
	return draftOf(ends.first)
}

func draftOf[N int | int64](numbers ...N) string { return strings.Join(words.Numbers(numbers), " ") }

// firstMenu offers the spots, or the pairs themselves when there are few.
func (p position) firstMenu() rules.Menu {
	pairs := p.pairs()
	if len(pairs) == 0 {
		return rules.Menu{}
	}
	ask, group := "Choose a spot to start a curve from.", rules.Group{Title: "Start from which spot"}
	if p.offersPairs() {
		ask, group.Columns = "Choose two spots to join.", 3
		for _, pair := range pairs {
			ends := tapped{pair.from, pair.to}
			group.Choices = append(group.Choices, p.pairChoice(ends.label(), ends))
		}
	} else {
		for _, spot := range p.playable() {
			group.Choices = append(group.Choices, rules.Choice{Label: strconv.Itoa(spot), Draft: draftOf(spot)})
		}
	}
	return rules.Menu{Prompt: ask + " " + p.ending(), Groups: []rules.Group{group}}
}

func (p position) partnerMenu(spot int) rules.Menu {
	group, ask := rules.Group{Title: fmt.Sprintf("Join %d to which spot", spot)}, "Join **%d** to which spot?"
	for _, other := range p.partners(spot) {
		if other == spot {
			ask += " Choose %[1]d again for a loop."
		}
		group.Choices = append(group.Choices, p.pairChoice(strconv.Itoa(other), tapped{spot, other}))
	}
	scene := p.scene()
	scene.Chosen = []int{spot}
	return rules.Menu{Prompt: fmt.Sprintf(ask, spot), Groups: []rules.Group{group}, Scene: scene}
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
	return rules.Choice{Label: label, Draft: draftOf(ends.first, ends.second)}
}

// skipsPictures reports whether a pair leads straight to its islands: it has one
// route, and too many ways along it to show.
func (p position) skipsPictures(routes []route) bool {
	return len(routes) == 1 && p.pictured(waysOf(routes)) == nil
}

// routeChoice leads on to the islands of a pair's nth route, if it has any.
func (t tapped) routeChoice(label string, r route, n int) rules.Choice {
	if r.islands() == 0 {
		return rules.Choice{Label: label, Move: r.plainest().move()}
	}
	return rules.Choice{Label: label, Draft: t.draft(r.plainest(), n), Private: true}
}

func (t tapped) draft(w way, route int) string { return draftOf(t.first, t.second, route, int(w.left)) }

// pictured returns the ways to show side by side, or nil if there are too many.
func (p position) pictured(ways []way) []way {
	// On a blank sheet a loop round some spots and a loop round the others are
	// the same move, but nobody would take them for it.
	if len(p.curves) == 0 && len(ways) <= mostPictured {
		return ways
	}
	// Inside for outside, and mirror images, make a way at most four times over.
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
	ways, group := p.pictured(waysOf(routes)), rules.Group{Title: "Which picture"}
	letter := func(i int) string { return string(rune('A' + i)) }
	ask := "The curve can go different ways. Choose a picture."
	for i, w := range ways {
		group.Choices = append(group.Choices, rules.Choice{Label: letter(i), Move: w.move()})
	}
	if ways == nil {
		ask = "Choose the picture in which the curve starts and ends as you want."
		for i, r := range routes {
			ways, group.Choices = append(ways, r.plainest()), append(group.Choices, ends.routeChoice(letter(i), r, i))
		}
	}
	return rules.Menu{Prompt: ask, Groups: []rules.Group{group}, Scene: p.scene(ways...), Back: p.draftBefore(ends)}
}

// islandsMenu previews a way along a pair's nth route, and moves islands across it.
func (p position) islandsMenu(ends tapped, w way, n int) rules.Menu {
	islands, scene := rules.Group{Title: "Move a spot to the other side"}, p.scene(w)
	moved := w.left ^ w.plainest().left
	for _, name := range w.region.names() {
		i := w.region.places(name)[0].boundary
		if !w.islands().has(i) {
			continue
		}
		label := listSpots(w.region[i].spots())
		if moved.has(i) {
			label, scene.Chosen = "✓ "+label, append(scene.Chosen, w.region[i].spots()...)
		}
		if len(w.region[i].spots()) > 1 {
			islands.Columns = 3 // such labels are wide
		}
		islands.Choices = append(islands.Choices, rules.Choice{Label: label, Draft: ends.draft(way{w.route, w.left ^ 1<<i}, n)})
	}
	back := draftOf(ends.first, ends.second)
	if p.skipsPictures(p.routes(ends.pair())) {
		back = p.draftBefore(ends)
	}
	// The button that plays is on top, away from where the last tap was.
	return rules.Menu{
		Prompt: "Is this your curve? Tap a number to move that spot to its other side.",
		Groups: []rules.Group{{Choices: []rules.Choice{{Label: "Draw this curve", Move: w.move(), Primary: true}}}, islands},
		Scene:  scene,
		Back:   back,
	}
}

func listSpots(spots []int) string {
	const most = 2
	if len(spots) > most {
		return listSpots(spots[:most]) + "…"
	}
	return strings.Join(words.Numbers(spots), ", ")
}

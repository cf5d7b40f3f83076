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
// share of islands on the left, "3 5 0 12".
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
	if len(n) < 2 || !slices.Contains(p.pairs(), pair{int(n[0]), int(n[1])}) {
		return rules.Menu{}, errStaleDraft
	}
	ends := pair{int(n[0]), int(n[1])}
	switch routes := p.routes(ends); {
	case len(n) == 2:
		return p.waysMenu(ends), nil
	case len(n) == 4 && int(n[2]) < len(routes) && routes[n[2]].islands() != 0 && share(n[3])&^routes[n[2]].islands() == 0:
		return p.islandsMenu(way{routes[n[2]], share(n[3])}, int(n[2])), nil
	}
	return rules.Menu{}, errStaleDraft
}

func draftOf[N int | int64](numbers ...N) string { return strings.Join(words.Numbers(numbers), " ") }

// firstMenu offers the spots, or the pairs themselves when one row holds them.
func (p position) firstMenu() rules.Menu {
	pairs := p.pairs()
	if len(pairs) == 0 {
		return rules.Menu{}
	}
	ask, group := "Choose a spot to start a curve from.", rules.Group{Title: "Start from which spot"}
	if len(pairs) <= rules.RowButtons {
		ask = "Choose two spots to join."
		for _, ends := range pairs {
			group.Choices = append(group.Choices, p.pairChoice(fmt.Sprintf("%d-%d", ends.from, ends.to), ends))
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
		group.Choices = append(group.Choices, p.pairChoice(strconv.Itoa(other), pair{min(spot, other), max(spot, other)}))
	}
	scene := p.scene()
	scene.Chosen = []int{spot}
	return rules.Menu{Prompt: fmt.Sprintf(ask, spot), Groups: []rules.Group{group}, Scene: scene}
}

// pairChoice plays at once unless there are really different ways.
func (p position) pairChoice(label string, ends pair) rules.Choice {
	routes := p.routes(ends)
	ways := waysOf(routes)
	switch {
	case p.alike(ways):
		return rules.Choice{Label: label, Move: ways[0].move()}
	case len(routes) == 1 && p.pictured(ways) == nil:
		return routeChoice(label, routes[0], 0)
	}
	return rules.Choice{Label: label, Draft: draftOf(ends.from, ends.to)}
}

// routeChoice leads on to the islands of a pair's nth route, if it has any.
func routeChoice(label string, r route, n int) rules.Choice {
	if r.islands() == 0 {
		return rules.Choice{Label: label, Move: r.plainest().move()}
	}
	return rules.Choice{Label: label, Draft: r.plainest().draft(n), Private: true}
}

func (w way) draft(route int) string {
	from, to := w.ends()
	return draftOf(from.Spot, to.Spot, route, int(w.left))
}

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
func (p position) waysMenu(ends pair) rules.Menu {
	routes := p.routes(ends)
	ways, group := p.pictured(waysOf(routes)), rules.Group{Title: "Which picture"}
	letter := func(i int) string { return string(rune('A' + i)) }
	ask := "Choose a picture. What matters is which spots the curve separates, not which side is inside."
	for i, w := range ways {
		group.Choices = append(group.Choices, rules.Choice{Label: letter(i), Move: w.move()})
	}
	if ways == nil {
		ask = "Choose the picture in which it leaves its spots on the sides that you want. Then you can say what it goes round."
		for i, r := range routes {
			ways, group.Choices = append(ways, r.plainest()), append(group.Choices, routeChoice(letter(i), r, i))
		}
	}
	return rules.Menu{Prompt: ends.title() + " can go different ways. " + ask, Groups: []rules.Group{group}, Scene: p.scene(ways...)}
}

func (p pair) title() string {
	if p.from == p.to {
		return fmt.Sprintf("A loop at **%d**", p.from)
	}
	return fmt.Sprintf("A curve from **%d** to **%d**", p.from, p.to)
}

// islandsMenu previews a way along a pair's nth route, and moves islands across it.
func (p position) islandsMenu(w way, n int) rules.Menu {
	islands, scene := rules.Group{Title: "Move across the curve"}, p.scene(w)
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
		islands.Choices = append(islands.Choices, rules.Choice{Label: label, Draft: way{w.route, w.left ^ 1<<i}.draft(n)})
	}
	from, to := w.ends()
	return rules.Menu{
		Prompt: pair{from.Spot, to.Spot}.title() + " can fence spots off. Tap a spot to move it to the other side, and draw the curve when the picture is right.",
		Groups: []rules.Group{islands, {Choices: []rules.Choice{{Label: "Draw this curve", Move: w.move(), Primary: true}}}},
		Scene:  scene,
	}
}

func listSpots(spots []int) string {
	const most = 3
	if len(spots) > most {
		return listSpots(spots[:most]) + "…"
	}
	return strings.Join(words.Numbers(spots), ", ")
}

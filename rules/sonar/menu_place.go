package sonar

import (
	"fmt"
	"strings"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/internal/words"
)

// While placing, a draft is a ship in the spelling of a move, or this.
const draftLastRound = "last"

func (v view) placingMenu(draft string) (rules.Menu, error) {
	switch {
	case v.viewer == rules.Spectator && draft == "":
		return rules.Menu{Prompt: v.placingNews()}, nil
	case v.viewer == rules.Spectator:
		return rules.Menu{}, errDraft
	case draft == "":
		return v.fleetMenu(), nil
	case draft == draftLastRound && v.previous != nil:
		menu := v.fleetMenu()
		menu.Scene = v.lastRound()
		return menu, nil
	}
	o, err := readPlacing(tokenise(draft))
	if err != nil || !o.ship.placed() {
		return rules.Menu{}, errDraft
	}
	return v.shipMenu(o.ship), nil
}

// placingNews tells the channel how the placing is going.
func (v view) placingNews() string {
	if v.previous == nil {
		return v.roundName() + "Fleets are being placed in secret. " + v.readiness()
	}
	return v.roundNews() + v.readiness()
}

// roundNews names the round, and says who won the one before.
func (v view) roundNews() string {
	if v.previous == nil {
		return v.roundName()
	}
	last, _ := v.previous.finder()
	return v.roundName() + fmt.Sprintf("Player %d won round %d. ", last.Seat.Number(), v.round-1)
}

func (v view) roundName() string {
	if v.series == 0 {
		return ""
	}
	return fmt.Sprintf("**Round %d**. ", v.round)
}

func (v view) readiness() string {
	ready := v.seatsWhere(func(s rules.Seat) bool { return v.players[s].ready })
	if ready == nil {
		return "Nobody is ready yet."
	}
	return fmt.Sprintf("Ready: %s %s.", words.Plural(len(ready), "player"), words.And(words.Numbers(each(ready, rules.Seat.Number))))
}

func (v view) fleetMenu() rules.Menu {
	f := v.own()
	flaw := f.check()
	main := []rules.Choice{{Label: "Random", Move: moveRandom, Primary: len(f.ships()) == 0}, {Label: "Ready", Move: moveReady, Primary: flaw == nil}}
	if v.previous != nil && len(f.ships()) > 0 {
		main = append(main, rules.Choice{Label: "Last round", Draft: draftLastRound})
	}
	var ships []rules.Choice
	for k := range kinds {
		ships = append(ships, rules.Choice{Label: capital(k.String()), Draft: f.toEdit(k).String()})
	}
	menu := rules.Menu{Groups: []rules.Group{{Choices: main}, {Choices: ships, Columns: 2}}}
	switch {
	case flaw == nil:
		menu.Prompt = v.roundName() + fmt.Sprintf("Your fleet's area is %s. Press **Ready**, or a ship to change it.", decimal(f.area()))
	case len(f.ships()) == 0:
		menu.Prompt = v.roundNews() + "Hide your four ships, or press **Random**."
	case f.missing() != nil:
		menu.Prompt = fmt.Sprintf("Place the **%s** next. In the end, just one quadrant must be empty.", f.missing()[0])
	default:
		menu.Prompt = fmt.Sprintf("Your fleet leaves %s. Move a ship, so that just one is.", f.layout().flaw())
	}
	return menu
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// toEdit returns a ship as it lies. One that is not placed starts as the example
// of its kind, slid outwards if it must be to clear the others.
func (f fleet) toEdit(kind Kind) Ship {
	if f[kind].placed() {
		return f[kind]
	}
	example, _ := readPlacing(tokenise(kindFacts[kind].example))
	berths := f.berths(kind)
	for n := range Reach * Reach {
		ship, err := newShip(kind, each(example.ship.Corners, geom.Pt(n/Reach, n%Reach).Add))
		if err != nil {
			continue
		}
		for _, q := range berths {
			if _, err := f.with(ship.in(q)); err == nil {
				return ship.in(q)
			}
		}
	}
	return example.ship
}

// shipMenu moves and resizes one ship. Nothing is placed until it is confirmed,
// so a ship can pass over another on its way.
func (v view) shipMenu(ship Ship) rules.Menu {
	to := func(label string, corners []Point) rules.Choice {
		if next, err := newShip(ship.Kind, corners); err == nil && next.String() != ship.String() {
			return rules.Choice{Label: label, Draft: next.String()}
		}
		return rules.Choice{Label: label}
	}
	across, up := geom.Pt(1, 0), geom.Pt(0, 1)
	slide := func(label string, by Point) rules.Choice { return to(label, each(ship.Corners, by.Add)) }
	next := (ship.Quadrant() + 1) % quadrants
	confirm := rules.Choice{Label: "Place it", Move: ship.move(), Primary: true}
	prompt := fmt.Sprintf("Move your %s, then press **Place it**.", ship.Kind)
	if _, err := v.own().with(ship); err != nil {
		confirm, prompt = rules.Choice{Label: confirm.Label}, fmt.Sprintf("Your %s touches another ship. Move it away.", ship.Kind)
	}
	form := &rules.Form{Title: "Your " + ship.Kind.String(), Verb: "place " + ship.Kind.String(), Fields: []rules.Field{{
		Label: fmt.Sprintf("Its %d corners, in any order", ship.Kind.corners()), Example: strings.Join(each(ship.Corners, spell), " "),
	}}}
	return rules.Menu{
		Prompt: prompt,
		Scene:  v.drafting(ship),
		Groups: []rules.Group{
			{Choices: []rules.Choice{slide("←", across.Mul(-1)), slide("↑", up), slide("↓", up.Mul(-1)), slide("→", across), to("Turn", ship.turned())}},
			{Choices: []rules.Choice{
				to("Wider", ship.resized(across, 1)), to("Narrower", ship.resized(across, -1)),
				to("Taller", ship.resized(up, 1)), to("Shorter", ship.resized(up, -1)),
			}},
			// The button that plays comes last, away from where the ships' buttons stood.
			{Choices: []rules.Choice{to("Flip", ship.flipped()), to("To "+next.String(), ship.in(next).Corners), {Label: "Type it", Form: form}, confirm}},
		},
	}
}

// flipped returns the corners with left and right swapped.
func (s Ship) flipped() []Point {
	low, high := bounds(s.Corners)
	return each(s.Corners, func(p Point) Point { return geom.Pt(low.X+high.X-p.X, p.Y) })
}

// turned returns the corners after a quarter turn clockwise, kept in their quadrant.
func (s Ship) turned() []Point {
	low, _ := bounds(s.Corners)
	corners := each(s.Corners, func(p Point) Point { return geom.Pt(p.Y, -p.X) })
	turnedLow, _ := bounds(corners)
	size := extent(corners)
	first, last := bounds([]Point{s.Quadrant().Signs(), s.Quadrant().Signs().Mul(Reach)})
	low = geom.Pt(max(first.X, min(low.X, last.X-size.X)), max(first.Y, min(low.Y, last.Y-size.Y)))
	return each(corners, low.Sub(turnedLow).Add)
}

// resized returns the corners of a ship one step longer along an axis, or with
// a change of −1 one step shorter. Of the ways to move some corners by a step
// and keep a legal ship, it takes that which changes the area most.
func (s Ship) resized(axis Point, change int) (best []Point) {
	want, most := extent(s.Corners).Add(axis.Mul(change)), -1.0
	for _, step := range []Point{axis.Mul(change), axis.Mul(-change)} {
		for moved := range 1 << len(s.Corners) {
			corners := make([]Point, len(s.Corners))
			for i, c := range s.Corners {
				corners[i] = c.Add(step.Mul(moved >> i & 1))
			}
			if extent(corners) != want {
				continue
			}
			if next, err := newShip(s.Kind, corners); err == nil && float64(change)*(next.Area()-s.Area()) > most {
				best, most = corners, float64(change)*(next.Area()-s.Area())
			}
		}
	}
	return best
}

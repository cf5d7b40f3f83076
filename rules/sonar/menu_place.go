package sonar

import (
	"strings"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/say"
)

// While placing, a draft is a ship in the spelling of a move, or this.
const draftLastRound = "last"

func (v view) placingMenu(draft string) (rules.Menu, error) {
	switch {
	case v.viewer == rules.Spectator && draft == "":
		return rules.Menu{Prompt: v.lang.Say(v.placingNews())}, nil
	case v.viewer == rules.Spectator:
		return rules.Menu{}, errDraft
	case draft == "":
		return v.fleetMenu(v.showsOwnFleet()), nil
	case draft == draftLastRound && v.previous != nil:
		menu := v.fleetMenu(false)
		menu.Scene = v.lastRound()
		return menu, nil
	}
	o, err := readPlacing(tokenise(draft))
	first, _, _ := strings.Cut(draft, " ")
	if _, isShip := lookUp(first, kinds); isShip && err != nil {
		return rules.Menu{}, err // it was dragged to where it cannot be
	}
	if err != nil || !o.ship.placed() {
		return rules.Menu{}, errDraft
	}
	return v.shipMenu(o.ship), nil
}

// placingNews tells the channel how the placing is going.
func (v view) placingNews() say.Text {
	if v.previous == nil {
		return say.Sentences(v.roundName(), say.T("Fleets are being placed in secret."), v.readiness())
	}
	return say.Sentences(v.roundNews(), v.readiness())
}

// roundNews names the round, and says who won the one before.
func (v view) roundNews() say.Text {
	if v.previous == nil {
		return v.roundName()
	}
	last, _ := v.previous.winningGuess()
	return say.Sentences(v.roundName(), say.T("Player {player} won round {round}.", "player", last.Seat.Number(), "round", v.round-1))
}

func (v view) roundName() say.Text {
	if v.series == 0 {
		return say.Text{}
	}
	return say.T("**Round {n}**.", "n", v.round)
}

func (v view) readiness() say.Text {
	ready := each(v.seatsWhere(func(s rules.Seat) bool { return v.players[s].ready }), rules.Seat.Number)
	if len(ready) == 0 {
		return say.T("Nobody is ready yet.")
	}
	return say.T("Ready: {n, plural, one {player} other {players}} {players}.", "n", len(ready), "players", say.And(say.Each(ready, say.Number)...))
}

// fleetMenu offers each ship to be moved. The ships have targets if the picture
// that goes with the menu is of the viewer's fleet.
func (v view) fleetMenu(pictured bool) rules.Menu {
	f := v.own()
	main := []rules.Choice{
		{Label: v.lang.T("Random"), Move: moveRandom, Primary: len(f.ships()) == 0},
		{Label: v.lang.T("Ready"), Move: moveReady, Primary: f.problem().IsZero()},
	}
	if v.previous != nil && len(f.ships()) > 0 {
		main = append(main, rules.Choice{Label: v.lang.T("Last round"), Draft: draftLastRound})
	}
	ships := make([]rules.Choice, kinds)
	for k := range kinds {
		ships[k] = rules.Choice{Label: v.lang.Say(say.Capital(k.text())), Draft: f.toEdit(k).String()}
		if pictured {
			ships[k].Target = k.String()
		}
	}
	return rules.Menu{Prompt: v.lang.Say(v.fleetPrompt()), Groups: []rules.Group{{Choices: main}, {Choices: ships, Columns: 2}}}
}

func (v view) fleetPrompt() say.Text {
	switch f := v.own(); {
	case len(f.ships()) == 0:
		return say.Sentences(v.roundNews(), say.T("Hide your four ships, or press **Random**."))
	case f.missing() != nil:
		return say.T("Place the **{ship}** next. In the end, just one quadrant must be empty.", "ship", f.missing()[0].text())
	case f.layout().legal():
		return say.Sentences(v.roundName(), say.T("Your fleet's area is {area}. Press **Ready**, or a ship to change it.", "area", decimal(f.area())))
	case f.layout().empty() == nil:
		return say.T("Your fleet leaves no quadrant empty. Move a ship, so that just one is.")
	default:
		return say.T("Your fleet leaves {quadrants} empty. Move a ship, so that just one is.", "quadrants", f.layout().emptyList())
	}
}

// toEdit returns a ship as it lies. One that is not placed starts as the example
// of its kind, slid outwards if it must be to clear the others.
func (f fleet) toEdit(kind Kind) Ship {
	if f[kind].placed() {
		return f[kind]
	}
	example, _ := readPlacing(tokenise(kindFacts[kind].example))
	allowedQuadrants := f.allowedQuadrants(kind)
	for n := range Reach * Reach {
		ship, err := newShip(kind, each(example.ship.Corners, geom.Pt(n/Reach, n%Reach).Add))
		if err != nil {
			continue
		}
		for _, q := range allowedQuadrants {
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
	slide := func(label string, by Point) rules.Choice { return detour(to(label, each(ship.Corners, by.Add))) }
	next := (ship.Quadrant() + 1) % quadrants
	confirm := rules.Choice{Label: v.lang.T("Place it"), Move: ship.move(), Primary: true}
	name := ship.Kind.text()
	prompt := say.T("Move your {ship}, then press **Place it**.", "ship", name)
	if _, err := v.own().with(ship); err != nil {
		confirm, prompt = rules.Choice{Label: confirm.Label}, say.T("Your {ship} touches another ship. Move it away.", "ship", name)
	}
	form := &rules.Form{Title: v.lang.T("Your {ship}", "ship", name), Verb: "place " + ship.Kind.String(), Fields: []rules.Field{{
		Label: v.lang.T("Its {n} corners, in any order", "n", ship.Kind.corners()), Example: strings.Join(each(ship.Corners, spell), " "),
	}}}
	return rules.Menu{
		Prompt: v.lang.Say(prompt),
		Placements: []rules.Placement{{
			Label: form.Title, Frame: mapFrame,
			Points: each(ship.Corners, func(p Point) [2]int { return [2]int{p.X, p.Y} }),
			Draft:  ship.Kind.String() + strings.Repeat(" ({x},{y})", len(ship.Corners)),
		}},
		Scene: v.drafting(ship),
		Groups: []rules.Group{
			{Choices: []rules.Choice{slide("←", across.Mul(-1)), slide("↑", up), slide("↓", up.Mul(-1)), slide("→", across), to(v.lang.T("Turn"), ship.turned())}},
			{Choices: []rules.Choice{
				to(v.lang.T("Wider"), ship.resized(across, 1)), to(v.lang.T("Narrower"), ship.resized(across, -1)),
				to(v.lang.T("Taller"), ship.resized(up, 1)), to(v.lang.T("Shorter"), ship.resized(up, -1)),
			}},
			// The button that plays comes last, away from where the ships' buttons stood.
			{Choices: []rules.Choice{
				to(v.lang.T("Flip"), ship.flipped()), detour(to(v.lang.T("To {quadrant}", "quadrant", next.text()), ship.in(next).Corners)),
				{Label: v.lang.T("Type it"), Form: form, Detour: true},
				confirm,
			}},
		},
	}
}

// detour marks a choice whose work a drag does better.
func detour(c rules.Choice) rules.Choice {
	c.Detour = true
	return c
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

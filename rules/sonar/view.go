package sonar

import (
	"slices"

	"referee/rules"
	"referee/rules/say"
)

// A Scene is what to draw: a page of the manual, a chart of odds, a quiz, or maps.
//
// Among several maps, each is a target named by its seat's number. A map that is
// alone is the frame "map". While its fleet is being placed, each kind of ship
// is a target: "triangle". Afterwards its targets are the sweeps ("x=3"), the
// quadrants ("NE") and the reports ("NE acute"), which never depend on a fleet.
type Scene struct {
	Page  Page
	Chart *Chart
	Quiz  *Quiz
	Maps  []Map

	Round    int   // the round that the maps show; 0 outside a series
	Placing  bool  // players are placing their ships
	Revealed bool  // the maps are of a round that has ended
	Last     *Turn // the latest question on the maps
}

const mapFrame = "map"

// A Map is what the viewer knows of one fleet.
type Map struct {
	Seat             rules.Seat
	Own, Ready, Left bool
	Ships            []Ship // the viewer's own, or anybody's once revealed
	Clues            []Clue // oldest first
	Unheard          int    // how many more questions were answered in private

	Draft   *Ship     // a ship being moved, which is not among Ships
	Marked  *Question // a question being chosen
	Advised bool      // the draft or the mark is a hint's
}

// A Chart estimates where the ships of one fleet are.
type Chart struct {
	Seat     rules.Seat
	Possible int // layouts not ruled out

	// Chances is by [Kind] and then [Quadrant]. Only what is proved impossible is 0.
	Chances [kinds][quadrants]float64
}

// A Page is one of the manual's figures.
type Page int

// The pages. The zero Page is none.
const (
	FleetPage Page = iota + 1
	AnglesPage
	SidesPage
	ShapesPage
	AxesPage
	BlankPage
)

// A view holds a position from which other people's secrets have been removed.
type view struct {
	position
	viewer rules.Seat
}

func (v view) own() fleet { return v.players[v.viewer].fleet }

// clues lists the answers about a fleet that both the viewer and hearer heard.
func (v view) clues(target, hearer rules.Seat) (clues []Clue) {
	for _, t := range v.turns {
		if t.Target == target && t.Answer != Unheard && v.hears(hearer, t) {
			clues = append(clues, t.Clue)
		}
	}
	return clues
}

// Scene goes on showing the last round's fleets until the viewer places a ship
// or the next round's questions begin.
func (v view) Scene() any {
	placing := v.placing() && !v.over()
	switch {
	case placing && v.showsOwnFleet():
		return v.closeUp(v.viewer)
	case placing && v.previous != nil:
		return v.lastRound()
	}
	return v.overview()
}

// showsOwnFleet reports whether, while fleets are being placed, the scene is the viewer's own.
func (v view) showsOwnFleet() bool {
	return v.viewer != rules.Spectator && (v.previous == nil || len(v.own().ships()) > 0)
}

// overview shows every fleet in the round.
func (v view) overview() Scene {
	s := Scene{Revealed: v.over(), Placing: v.placing() && !v.over()}
	if v.series > 0 {
		s.Round = v.round
	}
	if n := len(v.turns); n > 0 {
		s.Last = &v.turns[n-1]
	}
	for seat := range v.seats {
		if pl := v.players[seat]; !pl.left || s.Revealed && (pl.ready || v.seats == 2) {
			s.Maps = append(s.Maps, v.mapOf(seat))
		}
	}
	return s
}

func (v view) mapOf(seat rules.Seat) Map {
	pl := v.players[seat]
	m := Map{Seat: seat, Own: seat == v.viewer, Ready: pl.ready, Left: pl.left, Ships: pl.fleet.ships(), Clues: v.clues(seat, v.viewer)}
	for _, t := range v.turns {
		if t.Target == seat && t.Answer == Unheard {
			m.Unheard++
		}
	}
	return m
}

// closeUp shows one fleet's map alone.
func (v view) closeUp(seat rules.Seat) Scene {
	s := v.overview()
	s.Maps = []Map{v.mapOf(seat)}
	return s
}

// drafting shows the viewer's fleet with one ship somewhere new.
func (v view) drafting(ship Ship) Scene {
	s := v.closeUp(v.viewer)
	m := &s.Maps[0]
	m.Ships, m.Draft = slices.DeleteFunc(m.Ships, func(old Ship) bool { return old.Kind == ship.Kind }), &ship
	return s
}

// marking shows a question on the map of the fleet that it is for.
func (v view) marking(q Question, target rules.Seat) Scene {
	s := v.closeUp(target)
	s.Maps[0].Marked = &q
	return s
}

// lastRound shows the fleets of the round before, and who is ready for this one.
func (v view) lastRound() Scene {
	s := view{*v.previous, v.viewer}.overview()
	s.Placing = true
	for i, m := range s.Maps {
		s.Maps[i].Ready, s.Maps[i].Left = v.players[m.Seat].ready, v.players[m.Seat].left
	}
	return s
}

var errDraft = rules.RefuseWith(say.T("That button belongs to another moment of the game. Choose again from the board."))

func (v view) Menu(draft string) (rules.Menu, error) {
	if v.placing() {
		return v.placingMenu(draft)
	}
	return v.askingMenu(draft)
}

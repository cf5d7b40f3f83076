package sonar

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/internal/gametest"
)

const rightGuess = "guess rectangle=NE triangle=NE parallelogram=SW trapezoid=SE"

// readying lists the moves with which some seats each ready the example fleet.
func readying(seats int) (moves []string) {
	for range seats {
		for _, ship := range exampleFleet() {
			moves = append(moves, string(ship.move()))
		}
		moves = append(moves, "ready")
	}
	return moves
}

// startAsking plays some moves after every seat has readied the example fleet.
func startAsking(t *testing.T, seats int, options string, moves ...string) position {
	t.Helper()
	return gametest.Play(t, Sonar(), fmt.Sprintf("sonar players=%d %s", seats, options), append(readying(seats), moves...)...).(position)
}

// then plays more moves, each for the lowest seat that may move.
func then(t *testing.T, s rules.State, moves ...string) position {
	t.Helper()
	for _, text := range moves {
		mover := s.Movers()[0]
		move, err := s.Parse(mover, text)
		if err == nil {
			s, err = s.Play(mover, move)
		}
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
	}
	return s.(position)
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v; want %+v", what, got, want)
	}
}

func TestAnswers(t *testing.T) {
	p := startAsking(t, 2, "")
	for move, want := range map[string]string{
		"sweep x=5": "yes", "sweep y=-3": "yes", "sweep x=7": "no", "sweep y=-4": "no",
		"spy (2,2)": "triangle", "spy (5,1)": "triangle", "spy (3,1)": "triangle", "spy (3,3)": "nothing",
		"spy (-3,-5)": "parallelogram", "spy (-3,-6)": "nothing", "spy (8,8)": "rectangle", "spy (5,-5)": "trapezoid",
		"report NE acute": "yes", "report NE obtuse": "no", "report NE parallel": "yes", "report NW right": "no",
		"report SW perpendicular": "no", "report SE obtuse": "yes", "report SE right": "no",
		rightGuess: "right", "guess NE NE SE SW": "wrong",
	} {
		equal(t, move, then(t, p, move).Answer(rules.Spectator), want)
	}
}

func TestPerpendicularSidesNeedNotBeNeighbours(t *testing.T) {
	for _, corners := range []string{"(3,-1) (6,-1) (1,-3) (1,-6)", "(1,-1) (9,-1) (3,-3) (7,-3)"} {
		moves := slices.Insert(readying(2), 9, "place trapezoid "+corners)
		p := gametest.Play(t, Sonar(), "sonar", moves...)
		equal(t, corners+" perpendicular", then(t, p, "report SE perpendicular").Answer(0), "yes")
		equal(t, corners+" right", then(t, p, "report SE right").Answer(0), "no")
	}
}

func TestLooseSpellings(t *testing.T) {
	placing, two, three := gametest.Play(t, Sonar(), "battleship"), startAsking(t, 2, ""), startAsking(t, 3, "")
	gametest.Reads(t, placing, "place triangle (1,1) (5,1) (1,4)",
		"triangle 1,4 1,1 5,1", "PLACE my Triangle at (5, 1), (1, 1) and (1, 4)", "1 1 5 1 1 4", "tri (1,1)-(5,1)-(1,4)")
	gametest.Reads(t, placing, "place rectangle (-4,-4) (-1,-4) (-1,-1) (-4,-1)", "square −1,−1 −4,−4 −1,−4 −4,−1")
	gametest.Reads(t, placing, "random", "Random fleet", "place random")
	gametest.Reads(t, two, "sweep y=-2", "y=-2", "sweep y:−2", "Y -2", "y-2", "sweep y = - 2", "sweep at y=–２", "sweep y=-2 at 2")
	gametest.Reads(t, two, "spy (3,-4)", "3,-4", "3 -4", "spy at (3, −4)", "x=3 y=-4", "spy y=-4 x=3")
	gametest.Reads(t, two, "report NE acute", "ne acute", "report I acute", "acute angle in the north-east", "report quadrant 1 acute")
	gametest.Reads(t, two, "report SE perpendicular", "report IV perp")
	gametest.Reads(t, two, rightGuess,
		"guess ne ne sw se", "I I III IV", "trapezium:SE, tri:NE, rect:NE, para:SW", "rectangle and triangle in NE, parallelogram SW, trapezoid SE",
		"guess NE rectangle triangle SW parallelogram SE trapezoid")
	gametest.Reads(t, three, "spy (2,3) at 3", "spy 2 3 at 3", "at 3 spy (2,3)", "spy at 3 (2,3)", "2,3 @3", "spy at (2,3) at player 3")
}

func TestRefusals(t *testing.T) {
	placing, two, three := gametest.Play(t, Sonar(), "sonar"), startAsking(t, 2, ""), startAsking(t, 3, "")
	gametest.Refuses(t, placing, "ready", "rectangle, triangle, parallelogram and trapezoid")
	gametest.Refuses(t, placing, "sweep x=3", "once every fleet is ready")
	whole := then(t, placing, readying(1)[:4]...)
	gametest.Refuses(t, then(t, whole, "triangle (-1,1) (-5,1) (-1,4)"), "ready", "no quadrant empty")
	gametest.Refuses(t, then(t, whole, "trapezoid (-1,-9) (-7,-9) (-1,-8) (-8,-8)"), "ready", "NW and SE empty")

	gametest.Refuses(t, two, "random", "have sailed")
	gametest.Refuses(t, two, "sweep 3", "`sweep x=3`", "`sweep y=3`")
	gametest.Refuses(t, two, "spy 3-4", "`(3,4)`", "`(3,-4)`")
	gametest.Refuses(t, two, "sweep x=10", "−9 to 9")
	gametest.Refuses(t, two, "report NE", "`acute`")
	gametest.Refuses(t, two, "guess NE NW SW SE", "no quadrant empty", "cost you nothing")
	gametest.Refuses(t, two, "guess NE NE SW SW", "NW and SE empty")
	gametest.Refuses(t, two, "guess rectangle=NE rectangle=NE parallelogram=SW trapezoid=SE", "each of the four")
	gametest.Refuses(t, two, "guess rectangle NE SW triangle parallelogram trapezoid SE", "each of the four")
	gametest.Refuses(t, three, "sweep x=3", "`at 2` or `at 3`")
	gametest.Refuses(t, three, "sweep x=3 at 1", "your own")
	gametest.Refuses(t, three, "sweep x=3 at 4", "no player 4")
}

func TestShipsLeftWhereTheyStartMakeAFleet(t *testing.T) {
	var place func(f fleet)
	place = func(f fleet) {
		if err := f.check(); f.missing() == nil && err != nil {
			t.Errorf("%v: %v", f.ships(), err)
		}
		for _, kind := range f.missing() {
			next, err := f.with(f.toEdit(kind))
			if err != nil {
				t.Fatalf("after %v: %v", f.ships(), err)
			}
			place(next)
		}
	}
	place(fleet{})
}

func TestMovesAreListedOnlyAfterPlacing(t *testing.T) {
	if _, listed := rules.CountMoves(gametest.Play(t, Sonar(), "sonar"), 0); listed {
		t.Error("moves are listed while placing")
	}
	const each = 2*19 + 19*19 + 4*5 + 144
	n, _ := rules.CountMoves(startAsking(t, 3, ""), 0)
	equal(t, "moves against two rivals", n, 2*each)
}

func TestReportsAreLimitedForEachAskerAndFleet(t *testing.T) {
	p := startAsking(t, 3, "reports=1", "report NE acute at 2", "report NE acute at 3", "report NE acute at 2")
	gametest.Refuses(t, p, "report SW right at 2", "allows 1 report")
	then(t, p, "report SW right at 3")
	n, _ := rules.CountMoves(p, 0)
	equal(t, "moves", n, 2*563-20)
	gametest.Refuses(t, startAsking(t, 2, "reports=0"), "report SW right", "no reports")
}

func TestWhoHearsAnAnswer(t *testing.T) {
	for _, tc := range []struct {
		seats         int
		options, move string
		want          []string // the channel, and then each seat
	}{
		{2, "", "sweep x=5", []string{"yes", "yes", "yes"}},
		{2, "answers=private", "sweep x=5", []string{"", "yes", "yes"}},
		{3, "", "sweep x=5 at 3", []string{"", "yes", "", "yes"}},
		{3, "answers=public", "sweep x=5 at 3", []string{"yes", "yes", "yes", "yes"}},
		{3, "", "guess NE NE SE SW at 3", []string{"wrong", "wrong", "wrong", "wrong"}},
	} {
		p := startAsking(t, tc.seats, tc.options, tc.move)
		for i, want := range tc.want {
			viewer, name := rules.Seat(i-1), fmt.Sprint(tc.seats, " players ", tc.options, ", viewer ", i)
			equal(t, name, p.Answer(viewer), want)
			equal(t, name+" sees a clue", len(p.View(viewer).Scene().(Scene).Maps[tc.seats-1].Clues) > 0, want != "")
		}
	}
}

func TestAViewHoldsNothingThatItsViewerHasNotHeard(t *testing.T) {
	// The last question gets different answers, but only from seat 2 to seat 3.
	moves := []string{"report NE acute at 3", "sweep x=5 at 3", "spy (-5,5) at 2"}
	p := startAsking(t, 3, "", moves...)
	other := gametest.Play(t, Sonar(), "sonar players=3", slices.Concat(slices.Insert(readying(3), 9, "rectangle -1 1 -1 9 -9 9 -9 1", "trapezoid 6 6 9 6 9 9 7 9"), moves)...)
	for _, viewer := range []rules.Seat{rules.Spectator, 0} {
		equal(t, "the view", other.View(viewer), p.View(viewer))
	}
	if reflect.DeepEqual(other.View(2), p.View(2)) {
		t.Error("the seat that asked cannot tell the fleets apart")
	}
}

func TestASeries(t *testing.T) {
	p := startAsking(t, 3, "series=80", rightGuess+" at 2")
	equal(t, "after one round", p.Outcome(), rules.Outcome{Scores: []float64{56.5, 0, 0}})
	equal(t, "all place again", p.Movers(), []rules.Seat{0, 1, 2})
	equal(t, "the answer", p.Answer(2), "right")
	revealed := func(s any) int {
		return len(slices.DeleteFunc(s.(Scene).Maps, func(m Map) bool { return !s.(Scene).Revealed || len(m.Ships) < 4 }))
	}
	equal(t, "fleets that a player sees", revealed(p.View(0).Scene()), 3)

	p = then(t, p, readying(1)[0])
	equal(t, "fleets that the channel still sees", revealed(p.View(rules.Spectator).Scene()), 3)
	equal(t, "fleets beside a new ship", revealed(p.View(0).Scene()), 0)
	equal(t, "fleets behind the button", revealed(tap(t, p.View(0), "Last round").Scene), 3)

	p = then(t, p, readying(3)...)
	equal(t, "the second round starts with", p.Movers(), []rules.Seat{1})
	equal(t, "old clues", p.View(0).Scene().(Scene).Maps[1].Clues, nil)
	p = then(t, then(t, p, rightGuess+" at 1"), readying(3)...)
	equal(t, "the third round starts with", p.Movers(), []rules.Seat{2})
	outcome := then(t, p, "sweep x=1 at 1", rightGuess+" at 3").Outcome()
	equal(t, "winners", outcome.Winners, []rules.Seat{0})
	equal(t, "scores", outcome.Scores, []float64{113, 56.5, 0})
}

func TestTheRestPlayOnWhenAPlayerLeaves(t *testing.T) {
	waiting := gametest.Play(t, Sonar(), "sonar players=3", readying(2)...).(position)
	equal(t, "once the last to place leaves", waiting.Leave(2).Movers(), []rules.Seat{0})

	p := startAsking(t, 4, "").Leave(0)
	equal(t, "once the mover leaves", p.Movers(), []rules.Seat{1})
	gametest.Refuses(t, p, "sweep x=1 at 1", "has left")
	equal(t, "maps", len(p.View(rules.Spectator).Scene().(Scene).Maps), 3)
	p = then(t, p, "sweep x=1 at 3").Leave(3)
	gametest.Reads(t, p, "sweep x=1 at 2", "sweep x=1")
	p = then(t, p, "sweep x=1")
	equal(t, "round the table", p.Movers(), []rules.Seat{1})
	equal(t, "the last one left", p.(position).Leave(1).Outcome().Winners, []rules.Seat{2})
}

func TestRandomReplacesAFleetWhateverIsInTheWay(t *testing.T) {
	moves := append([]string{"rectangle 1 1 9 1 9 9 1 9"}, slices.Repeat([]string{"random"}, 30)...)
	equal(t, "movers", gametest.Play(t, Sonar(), "sonar", append(moves, "ready")...).Movers(), []rules.Seat{1})
}

// pick finds the choice with a label.
func pick(t *testing.T, menu rules.Menu, label string) rules.Choice {
	t.Helper()
	for _, group := range menu.Groups {
		if i := slices.IndexFunc(group.Choices, func(c rules.Choice) bool { return c.Label == label }); i >= 0 {
			return group.Choices[i]
		}
	}
	t.Fatalf("no %q in %+v", label, menu)
	return rules.Choice{}
}

// tap follows drafts by their labels, and returns the menu that they lead to.
func tap(t *testing.T, v rules.View, labels ...string) rules.Menu {
	t.Helper()
	menu, err := v.Menu("")
	for _, label := range labels {
		if err == nil {
			menu, err = v.Menu(pick(t, menu, label).Draft)
		}
	}
	if err != nil {
		t.Fatalf("%q: %v", labels, err)
	}
	return menu
}

func TestTaps(t *testing.T) {
	placing, playing := gametest.Play(t, Sonar(), "sonar", readying(1)[:4]...).View(0), startAsking(t, 3, "").View(0)
	for _, tc := range []struct {
		view rules.View
		taps string
		want rules.Move
	}{
		{placing, "Rectangle,←,↑,Place it", "place rectangle (3,6) (7,6) (7,9) (3,9)"},
		{placing, "Rectangle,Wider,Wider,Shorter,Place it", "place rectangle (3,5) (9,5) (9,7) (3,7)"},
		{placing, "Parallelogram,Narrower,Taller,Place it", "place parallelogram (-8,-7) (-5,-7) (-3,-2) (-6,-2)"},
		{placing, "Triangle,Flip,To NW,Place it", "place triangle (-5,1) (-1,1) (-5,4)"},
		{placing, "Trapezoid,Turn,Place it", "place trapezoid (2,-7) (7,-5) (7,-2) (2,-1)"},
		{placing, "Rectangle,↓,↓,↓,↓,Place it", ""},
		{playing, "Player 3,Sweep,y = −2", "sweep y=-2 at 3"},
		{playing, "Player 2,Spy,−3,4", "spy (-3,4) at 2"},
		{playing, "Player 2,Report,SW,Obtuse", "report SW obtuse at 2"},
		{playing, "Player 2,Guess,NE,NE,SW,SE,Make this guess", "guess NE NE SW SE at 2"},
	} {
		labels := strings.Split(tc.taps, ",")
		last := len(labels) - 1
		equal(t, tc.taps, pick(t, tap(t, tc.view, labels[:last]...), labels[last]).Move, tc.want)
	}
	equal(t, "a third ship in one quadrant", pick(t, tap(t, playing, "Player 2", "Guess", "NE", "NE"), "NE"), rules.Choice{Label: "NE"})
	if _, err := gametest.Play(t, Sonar(), "sonar").View(rules.Spectator).Menu(exampleFleet()[0].String()); err == nil {
		t.Error("the channel's board can edit a ship")
	}
}

func TestSuggestions(t *testing.T) {
	suggest := startAsking(t, 2, "").View(0).(rules.Suggester).Suggest
	equal(t, "samples", len(suggest("")), 5)
	equal(t, "rep sw p", suggest("rep sw p"), []rules.Move{"report SW parallel", "report SW perpendicular"})
	equal(t, "3 -4", suggest("3 -4"), []rules.Move{"spy (3,-4)"})
	equal(t, "part of a guess", len(suggest("guess rectangle=NE triangle=NE")), 6)
}

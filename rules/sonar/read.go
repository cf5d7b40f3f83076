package sonar

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/internal/words"
	"referee/rules/say"
)

var (
	placeUsage   = say.T("Type a ship and its corners, as in `place triangle (1,1) (5,1) (1,4)`, or `random` for a whole fleet. Then type `ready`.")
	guessExample = say.Code("guess rectangle=NE triangle=NE parallelogram=SW trapezoid=SE")
	askUsage     = say.T("Try `sweep x=3`, `spy (2,3)`, `report NE acute` or {guess}.", "guess", guessExample)
)

// A parsedMove is a move that has been read.
type parsedMove struct {
	move     rules.Move
	ship     Ship // of a place
	question Question
	target   rules.Seat
}

// synonyms maps the other words that people use to the canonical ones, and
// words that add nothing to "".
var synonyms = func() map[string]string {
	m := map[string]string{}
	for canonical, others := range map[string]string{
		"place": "put move", "random": "randomise randomize shuffle", "ready": "done", "clear": "reset",
		"sweep": "sonar scan", "report": "ask",
		"rectangle": "rect square oblong", "triangle": "tri", "parallelogram": "para pgram rhombus", "trapezoid": "trap trapezium",
		"ne": "i northeast", "nw": "ii northwest", "sw": "iii southwest", "se": "iv southeast",
		"perpendicular": "perp", "at": "@ player seat",
		"": "a an the and in is on to of my fleet ship line point quadrant q angle angles side sides",
	} {
		for other := range strings.FieldsSeq(others) {
			m[other] = canonical
		}
	}
	return m
}()

var compass = regexp.MustCompile(`(north|south)[ -](east|west)`)

// tokenise splits text into canonical words and numbers. It returns none if a
// dash might or might not be a minus sign.
func tokenise(text string) (tokens words.Tokens) {
	text = compass.ReplaceAllString(words.Clean(text), "$1$2")
	signed, _ := words.Split(text).Signed()
	for _, t := range signed {
		if canonical, ok := synonyms[t.Text]; ok {
			t.Text = canonical
		}
		if t.Text != "" {
			tokens = append(tokens, t)
		}
	}
	return tokens
}

// An enumeration counts from 0, and has a name for each value.
type enumeration interface {
	~int
	String() string
}

// lookUp finds the value below end that a word names.
func lookUp[T enumeration](word string, end T) (T, bool) {
	for v := T(0); v < end; v++ {
		if strings.EqualFold(v.String(), word) {
			return v, true
		}
	}
	return 0, false
}

// named collects the values below end that tokens name.
func named[T enumeration](tokens words.Tokens, end T) (values []T) {
	for _, t := range tokens {
		if v, ok := lookUp(t.Text, end); ok {
			values = append(values, v)
		}
	}
	return values
}

func (p position) read(mover rules.Seat, text string) (parsedMove, error) {
	if _, unclear := words.Split(text).Signed(); unclear != nil {
		x, y := unclear[0].Number, unclear[1].Number
		return parsedMove{}, rules.RefuseWith(say.T("That could mean {first} or {second}. Put a comma between the coordinates.",
			"first", say.Code(fmt.Sprintf("(%d,%d)", x, y)), "second", say.Code(fmt.Sprintf("(%d,-%d)", x, y))))
	}
	tokens := tokenise(text)
	if p.placing() {
		return readPlacing(tokens)
	}
	if tokens.Has("place", "random", "ready", "clear") {
		return parsedMove{}, rules.RefuseWith(say.T("The fleets have sailed, and cannot be changed."), askUsage)
	}
	tokens, seat := cutTarget(tokens)
	q, err := readQuestion(tokens)
	if err != nil {
		return parsedMove{}, err
	}
	target, err := p.readTarget(mover, seat, q)
	return parsedMove{move: p.questionMove(q, target), question: q, target: target}, err
}

func readPlacing(tokens words.Tokens) (parsedMove, error) {
	if tokens.Has("sweep", "spy", "report", "guess") {
		return parsedMove{}, rules.RefuseWith(say.T("Questions start once every fleet is ready."), placeUsage)
	}
	tokens = tokens.Without("place", "at")
	if len(tokens) == 1 && tokens.Has("random", "clear", "ready") {
		return parsedMove{move: rules.Move(tokens[0].Text)}, nil
	}
	kind := named(tokens, kinds)
	corners, err := readPoints(tokens.Without(each(kind, Kind.String)...), placeUsage)
	if err != nil {
		return parsedMove{}, err
	}
	if kind == nil && (len(corners) == 3 || len(corners) == 4) {
		// The corners can speak for themselves.
		outline, _ := geom.ConvexOn(corners)
		if k, ok := kindOf(outline); ok {
			kind = []Kind{k}
		}
	}
	if len(kind) != 1 {
		return parsedMove{}, rules.RefuseWith(say.T("Name one ship: rectangle, triangle, parallelogram or trapezoid."), placeUsage)
	}
	ship, err := newShip(kind[0], corners)
	return parsedMove{move: ship.move(), ship: ship}, err
}

func readCoordinate(t words.Token, usage say.Text) (int, error) {
	switch {
	case !t.IsNumber && strings.ContainsAny(t.Text, "./"):
		return 0, rules.RefuseWith(say.T("Coordinates are whole numbers, and {text} is not.", "text", t.Quoted()))
	case !t.IsNumber:
		return 0, rules.RefuseWith(say.T("I do not know what {text} means there.", "text", t.Quoted()), usage)
	case t.Number < -Reach || t.Number > Reach:
		return 0, rules.RefuseWith(say.T("Coordinates run from {span}, so {n} is off the map.", "span", say.Span(-Reach, Reach), "n", t.Quoted()))
	}
	return int(t.Number), nil
}

func readPoints(tokens words.Tokens, usage say.Text) (points []Point, err error) {
	numbers := make([]int, len(tokens))
	for i, t := range tokens {
		if numbers[i], err = readCoordinate(t, usage); err != nil {
			return nil, err
		}
	}
	for xy := range slices.Chunk(numbers, 2) {
		if len(xy) < 2 {
			return nil, rules.RefuseWith(say.T("A point has two coordinates, across and then up, and one is missing."), usage)
		}
		points = append(points, geom.Pt(xy[0], xy[1]))
	}
	return points, nil
}

// cutTarget takes "at 3" out of tokens. The "at" of "spy at (2,3)" names no
// seat: it is followed by an even number of numbers.
func cutTarget(tokens words.Tokens) (rest words.Tokens, seat *words.Token) {
	for i, t := range slices.Backward(tokens) {
		run := 0
		for i+1+run < len(tokens) && tokens[i+1+run].IsNumber {
			run++
		}
		if t.Text == "at" && run%2 == 1 {
			return slices.Concat(tokens[:i], tokens[i+2:]).Without("at"), &tokens[i+1]
		}
	}
	return tokens.Without("at"), nil
}

func (p position) readTarget(mover rules.Seat, seat *words.Token, q Question) (rules.Seat, error) {
	rivals := p.rivals(mover)
	if seat == nil && len(rivals) == 1 {
		return rivals[0], nil
	}
	for _, rival := range rivals {
		if seat != nil && seat.Number == int64(rival.Number()) {
			return rival, nil
		}
	}
	options := say.Or(say.Each(rivals, func(s rules.Seat) say.Text { return say.Code(fmt.Sprint("at ", s.Number())) })...)
	switch {
	case seat == nil:
		return 0, rules.RefuseWith(say.T("Say whose fleet you mean: add {options} after {move}.", "options", options, "move", say.Code(q.String())))
	case seat.Number == int64(mover.Number()):
		return 0, rules.RefuseWith(say.T("That is your own fleet. Put the question to another player, with {options}.", "options", options))
	case seat.Number >= 1 && seat.Number <= int64(p.seats):
		return 0, rules.RefuseWith(say.T("Player {n} has left, with their fleet. Use {options}.", "n", seat.Quoted(), "options", options))
	}
	return 0, rules.RefuseWith(say.T("There is no player {n}. Use {options}.", "n", seat.Quoted(), "options", options))
}

// readQuestion goes by the verb if there is one, and otherwise by the words.
func readQuestion(tokens words.Tokens) (Question, error) {
	readers := map[string]func(words.Tokens) (Question, error){
		"sweep": readSweep, "spy": readSpy, "report": readReport, "guess": readGuess,
	}
	switch _, numeric := tokens.Numbers(); {
	case len(tokens) > 0 && readers[tokens[0].Text] != nil:
		return readers[tokens[0].Text](tokens[1:])
	case named(tokens, traits) != nil:
		return readReport(tokens)
	case named(tokens, kinds) != nil || len(named(tokens, quadrants)) > 1:
		return readGuess(tokens)
	case tokens.Has("x") != tokens.Has("y"):
		return readSweep(tokens)
	case tokens.Has("x") || numeric && len(tokens) == 2:
		return readSpy(tokens)
	case numeric && len(tokens) == 1:
		return readSweep(tokens)
	}
	return Question{}, rules.RefuseWith(say.T("A turn is a sweep, a spy, a report or a guess."), askUsage)
}

func readSweep(tokens words.Tokens) (Question, error) {
	usage := say.T("A sweep follows one line, as in `sweep x=3` or `sweep y=-2`.")
	rest := tokens.Without("x", "y")
	if len(rest) != 1 || len(tokens) > 2 {
		return Question{}, rules.RefuseWith(usage)
	}
	n, err := readCoordinate(rest[0], usage)
	switch {
	case err != nil:
		return Question{}, err
	case tokens.Has("x"):
		return sweep(SweepX, n), nil
	case tokens.Has("y"):
		return sweep(SweepY, n), nil
	}
	return Question{}, rules.RefuseWith(say.T("That could mean {first} or {second}. Type the one that you mean.",
		"first", say.Code(sweep(SweepX, n).String()), "second", say.Code(sweep(SweepY, n).String())))
}

func readSpy(tokens words.Tokens) (Question, error) {
	usage := say.T("A spy goes to one point, as in `spy (2,3)`.")
	if len(tokens) == 4 && tokens[0].Text == "y" && tokens[2].Text == "x" {
		tokens = slices.Concat(tokens[2:], tokens[:2])
	}
	points, err := readPoints(tokens.Without("x", "y"), usage)
	if err != nil {
		return Question{}, err
	}
	if len(points) != 1 {
		return Question{}, rules.RefuseWith(usage)
	}
	return spy(points[0]), nil
}

// nameQuadrants rewrites the numbers 1 to 4 as the quadrants I to IV.
func nameQuadrants(tokens words.Tokens) words.Tokens {
	return each(tokens, func(t words.Token) words.Token {
		if t.IsNumber && t.Number >= 1 && t.Number <= int64(quadrants) {
			return words.Token{Text: Quadrant(t.Number - 1).String()}
		}
		return t
	})
}

func readReport(tokens words.Tokens) (Question, error) {
	q, t := named(nameQuadrants(tokens), quadrants), named(tokens, traits)
	if len(q) != 1 || len(t) != 1 || len(tokens) != 2 {
		return Question{}, rules.RefuseWith(say.T("A report names one quadrant (NE, NW, SW or SE) and one of `acute`, `right`, `obtuse`, `parallel` " +
			"and `perpendicular`, as in `report NE acute`."))
	}
	return report(q[0], t[0]), nil
}

// readGuess reads ships that each come before their quadrant, or each after
// it, or just four quadrants in the order of the kinds.
func readGuess(tokens words.Tokens) (Question, error) {
	tokens = nameQuadrants(tokens)
	ships, places := named(tokens, kinds), named(tokens, quadrants)
	slices.Sort(ships)
	unnamed := ships == nil && len(places) == int(kinds)
	if len(ships)+len(places) != len(tokens) || !unnamed && !slices.Equal(ships, []Kind{Rectangle, Triangle, Parallelogram, Trapezoid}) {
		return Question{}, errGuess
	}
	var l Layout
	if unnamed {
		l = Layout(places)
	} else if err := l.pairUp(tokens); err != nil {
		return Question{}, err
	}
	if l.legal() {
		return guess(l), nil
	}
	fault := say.T("No fleet can lie like that, as it leaves {quadrants} empty.", "quadrants", l.emptyList())
	if l.empty() == nil {
		fault = say.T("No fleet can lie like that, as it leaves no quadrant empty.")
	}
	return Question{}, rules.RefuseWith(fault, layoutRule, say.T("That cost you nothing: guess again."))
}

var errGuess = rules.RefuseWith(say.T("A guess gives one quadrant for each of the four ships, as in {move}.", "move", guessExample))

// pairUp reads tokens that name each kind once, and otherwise only quadrants.
func (l *Layout) pairUp(tokens words.Tokens) error {
	if _, shipsFirst := lookUp(tokens[0].Text, kinds); shipsFirst {
		slices.Reverse(tokens)
	}
	place, used := quadrants, true
	for _, t := range tokens {
		switch k, isKind := lookUp(t.Text, kinds); {
		case isKind && place < quadrants:
			l[k], used = place, true
		case isKind || !used:
			return errGuess
		default:
			place, _ = lookUp(t.Text, quadrants)
			used = false
		}
	}
	if !used {
		return errGuess
	}
	return nil
}

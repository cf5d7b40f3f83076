package corner

import (
	"fmt"
	"slices"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/quadrant"
	"referee/rules/say"
)

// A Square is so many across and up from the corner. Its target is named as in "3,5".
type Square [2]int

func (s Square) String() string { return fmt.Sprintf("%d,%d", s[0], s[1]) }

func plain(s quadrant.Square) Square { return Square{s.X, s.Y} }

// Gap stands in a [Scene] for the columns or rows that are left out.
const Gap = -1

// A Scene is what there is to draw.
type Scene struct {
	Look      Look
	At        Square
	Reachable []Square // by one move

	// Columns and Rows are those to draw, in order. Of a large board they are the
	// ones by the corner and by the piece, with a [Gap] between.
	Columns, Rows []int

	LastLoses bool
	LastMove  bool // the piece may run out of moves short of the corner
	InSum     bool // it is one part of a sum, where its last move decides nothing

	From  Square     // where the last move began; the same as At before the first
	Mover rules.Seat // who made it

	// A hint's marks.
	Safe    []Square // to leave the piece on
	Advised *Square
}

// lines lists the columns or the rows to draw, so that the piece and its moves are in sight.
func lines(start, at int, steps []int) []int {
	const fewest, most, byCorner = 4, 16, 3
	var shown []int
	if at < most {
		for n := range min(max(start+1, fewest), most) {
			shown = append(shown, n)
		}
		return shown
	}
	near := []int{at}
	for _, step := range steps {
		if at-step >= byCorner {
			near = append(near, at-step)
		}
	}
	// Show all that a step can reach if that fits, and otherwise the nearest.
	low := max(at-(most-byCorner-2), min(slices.Min(near), at-most/2))
	for n := range at + 1 {
		switch {
		case n < byCorner || n >= low:
			shown = append(shown, n)
		case n == byCorner:
			shown = append(shown, Gap)
		}
	}
	return shown
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	var across, up []int
	for _, step := range p.piece.Steps {
		across, up = append(across, step.X), append(up, step.Y)
	}
	s := Scene{
		Look: p.look, At: plain(p.at), Columns: lines(p.start.X, p.at.X, across), Rows: lines(p.start.Y, p.at.Y, up),
		LastLoses: !p.turn.LastWins, LastMove: mayStick(p.piece), InSum: p.turn.InSum, From: plain(p.from), Mover: p.turn.LastMover(),
	}
	for to := range p.piece.Moves(p.at) {
		s.Reachable = append(s.Reachable, plain(to))
	}
	return s
}

// target names a square, if the picture shows it.
func (s Scene) target(square quadrant.Square) string {
	if !slices.Contains(s.Columns, square.X) || !slices.Contains(s.Rows, square.Y) {
		return ""
	}
	return plain(square).String()
}

// A way is the part of the menu for one direction.
type way struct {
	draft      string
	label, ask say.Text
}

var ways = []way{
	{"left", say.T("← Left"), say.T("How many squares to the left?")},
	{"down", say.T("↓ Down"), say.T("How many squares down?")},
	{"diagonal", say.T("↙ Diagonal"), say.T("How many squares diagonally?")},
}

// Menu offers the squares if they are few. Otherwise it asks which way, and then how
// far. A draft is a direction. A tap on a square always moves there at once.
func (p position) Menu(draft string) (rules.Menu, error) {
	scene, reachable := p.scene(), p.reachable()
	few := len(reachable) <= mostSteps
	var open, squares []rules.Choice
	for _, w := range ways {
		step := directions[w.draft]
		if few || !slices.Contains(p.piece.Steps, step) || p.piece.Most(p.at, step) == 0 {
			continue
		}
		if draft == w.draft {
			return p.distanceMenu(scene, w), nil
		}
		open = append(open, rules.Choice{Label: p.lang.Say(w.label), Draft: w.draft})
	}
	if draft != "" {
		return rules.Menu{}, rules.NotOnOffer()
	}
	if p.over() {
		return rules.Menu{}, nil
	}
	for _, to := range reachable {
		if choice := (rules.Choice{Label: p.lang.Say(squareText(to)), Move: moveTo(to), Target: scene.target(to)}); few || choice.Target != "" {
			squares = append(squares, choice)
		}
	}
	goal := ending(p.piece, p.turn)
	if scene.LastMove {
		goal = p.turn.LastMoveGoal()
	}
	menu := rules.Menu{Prompt: p.lang.Say(say.Sentences(say.T("Move the piece on from **{square}**.", "square", squareText(p.at)), goal))}
	if few {
		menu.Groups = []rules.Group{{Title: p.lang.T("Which square"), Choices: squares, Columns: 3}}
	} else {
		menu.Groups, menu.Taps = []rules.Group{{Choices: open}}, squares
	}
	return menu, nil
}

func (p position) distanceMenu(scene Scene, w way) rules.Menu {
	step := directions[w.draft]
	most := p.piece.Most(p.at, step)
	distances := impartial.AmountMenu{
		Title: say.T("How far to move"), Most: int64(most),
		Move:   func(n int64) rules.Move { return moveTo(p.at.Less(step, int(n))) },
		Target: func(n int64) string { return scene.target(p.at.Less(step, int(n))) },
		Form: rules.Form{
			Title: p.lang.T("How far to move"), Verb: w.draft,
			Fields: []rules.Field{{Label: p.lang.T("How many? {span}", "span", say.Span(1, most)), Example: "12"}},
		},
	}
	return rules.Menu{Prompt: p.lang.Say(w.ask), Groups: distances.Groups(p.lang)}
}

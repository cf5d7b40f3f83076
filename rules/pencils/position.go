package pencils

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// A position has no secrets, so it is its own view.
type position struct {
	freeSpace
	pencils []placement // in the order placed
	lang    *say.Language
}

// In implements [rules.Translatable].
func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
}

func start(s rules.Setup, _ string) (rules.State, error) {
	return position{freeSpace: newFreeSpace(table{int(s.Numbers[0]), int(s.Numbers[1]), s.Int("length")})}, nil
}

func (p position) mover() rules.Seat { return rules.Seat(len(p.pencils) % 2) }
func (p position) over() bool        { return p.size() == 0 }

func (p position) with(pencil placement) position {
	p.freeSpace, p.pencils = p.after(pencil), append(slices.Clip(p.pencils), pencil)
	return p
}

func (p position) Movers() []rules.Seat {
	if p.over() {
		return nil
	}
	return []rules.Seat{p.mover()}
}

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for pencil := range p.all() {
			if !yield(pencil.move()) {
				return
			}
		}
	}
}

func (p position) CountMoves(rules.Seat) int64 { return int64(p.size()) }

func (p position) read(text string) (placement, error) {
	tokens, unclear := words.Split(text).Signed()
	if unclear != nil {
		return placement{}, rules.RefuseWith(say.T("I cannot tell whether the dash between {first} and {second} is a minus sign. Put a comma between the numbers, as in {move}.",
			"first", unclear[0].Quoted(), "second", unclear[1].Quoted(), "move", say.Code(p.firstGhost().move())))
	}
	tokens = tokens.Without("place", "put", "pencil", "a", "at", "angle", "deg", "degree", "degrees", "º", "cm")
	n, ok := tokens.Numbers()
	switch {
	case !ok || len(n) != 3:
		return placement{}, rules.RefuseWith(say.T("Give three whole numbers: how far right the pencil's centre is, how far up, and its angle, as in {move}.",
			"move", say.Code(p.firstGhost().move())))
	case n[2]%geom.SlantStep != 0:
		return placement{}, rules.RefuseWith(say.T("A pencil's angle is a multiple of 15°, such as 0, 15, 30 or 45, not {n}.", "n", tokens[2].Quoted()))
	case n[0] < -int64(p.width/2) || n[0] > int64(p.width/2):
		return placement{}, rules.RefuseWith(say.T("A centre at {n} is off {edge}. Across, the table runs from −{half} to {half}.",
			"n", tokens[0].Quoted(), "edge", edgeNames[edges{x: cmp.Compare(n[0], 0)}], "half", halfOf(p.width)))
	case n[1] < -int64(p.height/2) || n[1] > int64(p.height/2):
		return placement{}, rules.RefuseWith(say.T("A centre at {n} is off {edge}. Upwards, the table runs from −{half} to {half}.",
			"n", tokens[1].Quoted(), "edge", edgeNames[edges{y: cmp.Compare(n[1], 0)}], "half", halfOf(p.height)))
	}
	return placement{int(n[0]), int(n[1]), int(n[2]%180+180) % 180 / geom.SlantStep}, nil
}

// edges picks out one or two edges of the table. Each field is −1 for the left
// or the bottom, 1 for the right or the top, and 0 for neither.
type edges struct{ x, y int }

var edgeNames = map[edges]say.Text{
	{-1, 0}:  say.T("the left edge"),
	{1, 0}:   say.T("the right edge"),
	{0, -1}:  say.T("the bottom edge"),
	{0, 1}:   say.T("the top edge"),
	{-1, -1}: say.T("the left and bottom edges"),
	{-1, 1}:  say.T("the left and top edges"),
	{1, -1}:  say.T("the right and bottom edges"),
	{1, 1}:   say.T("the right and top edges"),
}

func halfOf(size int) string { return fmt.Sprint(float64(size) / 2) }

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	pencil, err := p.read(text)
	return pencil.move(), err
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	pencil, err := p.read(string(move))
	if err != nil {
		return nil, err
	}
	if !p.has(pencil) {
		return nil, rules.RefuseWith(p.obstruction(pencil),
			say.T("A pencil must lie wholly on the table, and touch no other. The nearest that fits is {move}.", "move", say.Code(p.nearest(pencil).move())))
	}
	return p.with(pencil), nil
}

// touched lists the pencils, by index, that a placement would touch.
func (p position) touched(pencil placement) []int {
	var touched []int
	for i, other := range p.pencils {
		if p.touch(other, pencil) {
			touched = append(touched, i)
		}
	}
	return touched
}

// obstruction says what is in the way of a placement that is not free.
func (p position) obstruction(pencil placement) say.Text {
	overhung, touched := p.overhung(pencil), p.touched(pencil)
	switch {
	case touched == nil:
		return say.T("That pencil would stick out over {edges}.", "edges", edgeNames[overhung])
	case overhung == edges{}:
		return say.T("That pencil would touch {pencils}.", "pencils", p.listPencils(touched))
	}
	return say.T("That pencil would stick out over {edges} and touch {pencils}.", "edges", edgeNames[overhung], "pencils", p.listPencils(touched))
}

// overhung returns the edges that a pencil would stick out over. One that sticks
// out equally on both sides counts as over the right or the top.
func (t table) overhung(pencil placement) (e edges) {
	sideways, upOrDown := t.stick(pencil).Overhangs(t.width, t.height)
	if sideways {
		e.x = cmp.Or(cmp.Compare(pencil.x, 0), 1)
	}
	if upOrDown {
		e.y = cmp.Or(cmp.Compare(pencil.y, 0), 1)
	}
	return e
}

// listPencils names the first few of some pencils, given by index, and counts the rest.
func (p position) listPencils(indexes []int) say.Text {
	const most = 4
	names := say.Each(indexes[:min(len(indexes), most)], func(i int) say.Text {
		return say.T("pencil {n} at {place}", "n", i+1, "place", say.Code(p.pencils[i].String()))
	})
	if len(indexes) > most {
		names = append(names, say.T("{n} more|#pencils, to end a list of those that one would touch", "n", len(indexes)-most))
	}
	return say.And(names...)
}

func (p position) Outcome() rules.Outcome {
	if !p.over() {
		return rules.Outcome{}
	}
	return rules.Outcome{
		Over: true, Winners: []rules.Seat{p.mover().Other()},
		Reason: p.lang.T("With {n, plural, one {# pencil} other {# pencils}} on the table, there is no room for another.", "n", len(p.pencils)),
	}
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return fmt.Sprintf("%v %x", p.table, p.rows) }

// Suggest offers what is typed, or the nearest that fits; and every placement
// once there are few.
func (p position) Suggest(typed string) []rules.Move {
	pencil, err := p.read(typed)
	if err != nil {
		pencil = p.firstGhost()
	}
	moves := []rules.Move{p.nearest(pencil).move()}
	if !p.has(pencil) {
		// Taking the top suggestion must never change a move without a word.
		moves = slices.Insert(moves, 0, pencil.move())
	}
	if p.size() <= rules.RowOptions {
		moves = slices.AppendSeq(moves, p.Moves(p.mover()))
	}
	return moves
}

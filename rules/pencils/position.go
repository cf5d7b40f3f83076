package pencils

import (
	"fmt"
	"iter"
	"slices"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/internal/words"
)

// A position has no secrets, so it is its own view.
type position struct {
	room
	pencils []placement // in the order placed
}

func start(s rules.Setup, _ string) (rules.State, error) {
	return position{room: newRoom(table{int(s.Numbers[0]), int(s.Numbers[1]), s.Int("length")})}, nil
}

func (p position) mover() rules.Seat { return rules.Seat(len(p.pencils) % 2) }
func (p position) over() bool        { return p.size() == 0 }

func (p position) with(pencil placement) position {
	return position{p.after(pencil), append(slices.Clip(p.pencils), pencil)}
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
		return placement{}, rules.Refuse("I cannot tell whether the dash between %s and %s is a minus sign. Put a comma between the numbers, as in `%s`.",
			unclear[0], unclear[1], p.firstGhost().move())
	}
	tokens = tokens.Without("place", "put", "pencil", "a", "at", "angle", "deg", "degree", "degrees", "º", "cm")
	n, ok := tokens.Numbers()
	switch {
	case !ok || len(n) != 3:
		return placement{}, rules.Refuse("Give three whole numbers: how far right the pencil's centre is, how far up, and its angle, as in `%s`.", p.firstGhost().move())
	case n[2]%geom.SlantStep != 0:
		return placement{}, rules.Refuse("A pencil's angle is a multiple of 15°, such as 0, 15, 30 or 45, not %s.", tokens[2])
	case n[0] < -int64(p.width/2) || n[0] > int64(p.width/2):
		return placement{}, rules.Refuse("A centre at %s is off the %s edge. Across, the table runs from %s.", tokens[0], side(n[0], "left", "right"), extent(p.width))
	case n[1] < -int64(p.height/2) || n[1] > int64(p.height/2):
		return placement{}, rules.Refuse("A centre at %s is off the %s edge. Upwards, the table runs from %s.", tokens[1], side(n[1], "bottom", "top"), extent(p.height))
	}
	return placement{int(n[0]), int(n[1]), int(n[2]%180+180) % 180 / geom.SlantStep}, nil
}

func side[N int | int64](coordinate N, negative, positive string) string {
	if coordinate < 0 {
		return negative
	}
	return positive
}

func extent(size int) string { return fmt.Sprintf("−%g to %[1]g", float64(size)/2) }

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
		return nil, rules.Refuse("That pencil would %s. A pencil must lie wholly on the table, and touch no other. The nearest that fits is `%s`.",
			p.obstruction(pencil), p.nearest(pencil).move())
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
func (p position) obstruction(pencil placement) string {
	var edges, faults []string
	sideways, upOrDown := p.stick(pencil).Overhangs(p.width, p.height)
	if sideways {
		edges = append(edges, side(pencil.x, "left", "right"))
	}
	if upOrDown {
		edges = append(edges, side(pencil.y, "bottom", "top"))
	}
	if edges != nil {
		faults = append(faults, fmt.Sprintf("stick out over the %s %s", words.And(edges), words.Plural(len(edges), "edge")))
	}
	const most = 4
	touched := p.touched(pencil)
	var names []string
	for _, i := range touched[:min(len(touched), most)] {
		names = append(names, fmt.Sprintf("pencil %d at `%s`", i+1, p.pencils[i]))
	}
	if len(touched) > most {
		names = append(names, fmt.Sprint(len(touched)-most, " more"))
	}
	if names != nil {
		faults = append(faults, "touch "+words.And(names))
	}
	return words.And(faults)
}

func (p position) Outcome() rules.Outcome {
	if !p.over() {
		return rules.Outcome{}
	}
	return rules.Outcome{
		Over: true, Winners: []rules.Seat{p.mover().Other()},
		Reason: fmt.Sprintf("With %s on the table, there is no room for another.", words.Count(len(p.pencils), "pencil")),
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

package rules

import (
	"strconv"
	"strings"
)

// A Placement is a piece that a player may drag anywhere in a part of the
// picture, such as a pencil or a ship. There are too many places to list as
// choices, so it says how to spell them. Not every place is legal.
type Placement struct {
	Label string // names the piece
	Frame string // names the picture's frame, whose coordinates Points are in

	// The piece as it lies, or as it would start.
	Points  [][2]int // x and y of its centre, or of each corner
	Degrees int      // anticlockwise
	Turn    int      // the degrees in one step of turning; 0 if it has no angle
	Length  int      // from end to end, if it has an angle

	// One of these is set, to a pattern. In it each point in order takes the next
	// "{x}" and the next "{y}", and the angle takes "{degrees}".
	Draft string
	Move  Move
}

// At returns the choice that puts the piece at some points, and at an angle.
func (p Placement) At(points [][2]int, degrees int) Choice {
	spell := func(pattern string) string {
		for _, point := range points {
			pattern = strings.Replace(pattern, "{x}", strconv.Itoa(point[0]), 1)
			pattern = strings.Replace(pattern, "{y}", strconv.Itoa(point[1]), 1)
		}
		return strings.Replace(pattern, "{degrees}", strconv.Itoa(degrees), 1)
	}
	return Choice{Label: p.Label, Draft: spell(p.Draft), Move: Move(spell(string(p.Move)))}
}

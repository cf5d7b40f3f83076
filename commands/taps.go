package commands

import (
	"cmp"
	"slices"

	"referee/commands/internal/chat"
	"referee/render"
	"referee/rules"
)

// A Target is a part of a picture that can be tapped, with the control that a tap presses.
type Target struct {
	render.Target
	Control string `json:"control"`
	Label   string `json:"label"`          // as its button would have
	Step    bool   `json:"step,omitempty"` // a tap makes only a part of a move

	Includes [2]string `json:"includes,omitzero"` // see [rules.Choice.Includes]
}

// A Piece is something that can be dragged about a picture, such as a pencil.
type Piece struct {
	Label string       `json:"label"`
	Frame render.Frame `json:"frame"` // whose coordinates Points are in

	// The piece as it lies, or as it would start.
	Points  [][2]int `json:"points"`  // x and y of its centre, or of each corner
	Degrees int      `json:"degrees"` // anticlockwise
	Turn    int      `json:"turn"`    // the degrees in one step of turning; 0 if it has no angle
	Length  int      `json:"length"`  // from end to end, if it has an angle

	// Control is the pattern that [Piece.At] fills in, as [rules.Placement] describes.
	Control string `json:"control"`
	Step    bool   `json:"step,omitempty"` // putting it down makes only a part of a move
}

// At returns the control that puts the piece at some points, and at an angle.
func (p Piece) At(points [][2]int, degrees int) string {
	return rules.Placement{Draft: p.Control}.At(points, degrees).Draft
}

// tapsOn joins a picture's shapes to a menu's controls. A shape that presses
// nothing is left out.
func tapsOn(f chat.File, taps chat.Taps) (targets []Target, pieces []Piece) {
	for _, target := range f.Targets {
		if control, ok := taps.Controls[target.Name]; ok {
			choice := taps.Choices[target.Name]
			targets = append(targets, Target{target, control, cmp.Or(choice.Label, target.Name), choice.Draft != "", choice.Includes})
		}
	}
	for _, p := range taps.Pieces {
		if i := slices.IndexFunc(f.Frames, func(frame render.Frame) bool { return frame.Name == p.Frame }); i >= 0 {
			pieces = append(pieces, Piece{
				Label: p.Label, Frame: f.Frames[i], Points: p.Points, Degrees: p.Degrees, Turn: p.Turn, Length: p.Length,
				Control: p.Control, Step: p.Draft != "",
			})
		}
	}
	return targets, pieces
}

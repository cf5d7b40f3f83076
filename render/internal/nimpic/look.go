package nimpic

import (
	"referee/render/internal/canvas"
	"referee/rules/nim"
)

// Draw draws a scene, in the look that it asks for.
func Draw(s nim.Scene) *canvas.Canvas {
	if s.Look == nim.Street {
		return DrawHouses(s)
	}
	return DrawNim(s)
}

// Describe is the text of [Draw].
func Describe(s nim.Scene) string {
	if s.Look == nim.Street {
		return DescribeHouses(s)
	}
	return DescribeNim(s)
}

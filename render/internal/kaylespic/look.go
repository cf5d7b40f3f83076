package kaylespic

import (
	"referee/render/internal/canvas"
	"referee/rules/kayles"
)

// Draw draws a scene, in the look that it asks for.
func Draw(s kayles.Scene) *canvas.Canvas {
	if s.Look == kayles.Flower {
		return DrawDaisy(s)
	}
	return DrawCoins(s)
}

// Describe is the text of [Draw].
func Describe(s kayles.Scene) string {
	if s.Look == kayles.Flower {
		return DescribeDaisy(s)
	}
	return DescribeCoins(s)
}

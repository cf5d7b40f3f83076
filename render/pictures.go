package render

import (
	"referee/render/internal/takeawaypic"
)

// pictures has an entry for each game in the catalogue.
var pictures = map[string]picture{
	// Piles and rings.
	"poison": pictureOf(takeawaypic.DrawHouse, takeawaypic.DescribeHouse),
	"coins":  pictureOf(takeawaypic.DrawTable, takeawaypic.DescribeTable),

	// Numbers and logic.

	// Pencil and paper.

	// Hidden information.
}

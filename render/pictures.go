package render

import (
	"referee/render/internal/fifteenpic"
	"referee/render/internal/grundypic"
	"referee/render/internal/kaylespic"
	"referee/render/internal/nimpic"
	"referee/render/internal/puppiespic"
	"referee/render/internal/subdivvypic"
	"referee/render/internal/takeawaypic"
	"referee/render/internal/trainpic"
)

// pictures has an entry for each game in the catalogue.
var pictures = map[string]picture{
	// Piles and rings.
	"poison":   pictureOf(takeawaypic.DrawHouse, takeawaypic.DescribeHouse),
	"coins":    pictureOf(takeawaypic.DrawTable, takeawaypic.DescribeTable),
	"houses":   pictureOf(nimpic.DrawHouses, nimpic.DescribeHouses),
	"nim":      pictureOf(nimpic.DrawNim, nimpic.DescribeNim),
	"puppies":  pictureOf(puppiespic.Draw, puppiespic.Describe),
	"grundy":   pictureOf(grundypic.Draw, grundypic.Describe),
	"daisy":    pictureOf(kaylespic.DrawDaisy, kaylespic.DescribeDaisy),
	"kayles":   pictureOf(kaylespic.DrawCoins, kaylespic.DescribeCoins),
	"subdivvy": pictureOf(subdivvypic.Draw, subdivvypic.Describe),

	// Numbers and logic.
	"fifteen": pictureOf(fifteenpic.Draw, fifteenpic.Describe),
	"train":   pictureOf(trainpic.Draw, trainpic.Describe),

	// Pencil and paper.

	// Hidden information.
}

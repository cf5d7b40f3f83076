package render

import (
	"referee/render/internal/anglespic"
	"referee/render/internal/boxespic"
	"referee/render/internal/factorpic"
	"referee/render/internal/fifteenpic"
	"referee/render/internal/geoboardpic"
	"referee/render/internal/grundypic"
	"referee/render/internal/kaylespic"
	"referee/render/internal/nimpic"
	"referee/render/internal/peasantspic"
	"referee/render/internal/pencilspic"
	"referee/render/internal/pickingpic"
	"referee/render/internal/puppiespic"
	"referee/render/internal/sonarpic"
	"referee/render/internal/sproutspic"
	"referee/render/internal/subdivvypic"
	"referee/render/internal/takeawaypic"
	"referee/render/internal/thirtysevenpic"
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
	"fifteen":     pictureOf(fifteenpic.Draw, fifteenpic.Describe),
	"picking":     pictureOf(pickingpic.Draw, pickingpic.Describe),
	"thirtyseven": pictureOf(thirtysevenpic.Draw, thirtysevenpic.Describe),
	"factor":      pictureOf(factorpic.Draw, factorpic.Describe),
	"peasants":    pictureOf(peasantspic.Draw, peasantspic.Describe),
	"train":       pictureOf(trainpic.Draw, trainpic.Describe),

	// Pencil and paper.
	"boxes":    pictureOf(boxespic.Draw, boxespic.Describe),
	"sprouts":  pictureOf(sproutspic.Draw, sproutspic.Describe),
	"angles":   pictureOf(anglespic.Draw, anglespic.Describe),
	"geoboard": pictureOf(geoboardpic.Draw, geoboardpic.Describe),
	"pencils":  pictureOf(pencilspic.Draw, pencilspic.Describe),

	// Hidden information.
	"sonar": pictureOf(sonarpic.Draw, sonarpic.Describe),
}

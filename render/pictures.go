package render

import (
	"referee/render/internal/anglespic"
	"referee/render/internal/boxespic"
	"referee/render/internal/chomppic"
	"referee/render/internal/coachpic"
	"referee/render/internal/cornerpic"
	"referee/render/internal/dominoespic"
	"referee/render/internal/euclidpic"
	"referee/render/internal/factorpic"
	"referee/render/internal/fibonaccipic"
	"referee/render/internal/fifteenpic"
	"referee/render/internal/geoboardpic"
	"referee/render/internal/grundypic"
	"referee/render/internal/kaylespic"
	"referee/render/internal/nimpic"
	"referee/render/internal/octalpic"
	"referee/render/internal/peasantspic"
	"referee/render/internal/pencilspic"
	"referee/render/internal/pickingpic"
	"referee/render/internal/puppiespic"
	"referee/render/internal/sonarpic"
	"referee/render/internal/sproutspic"
	"referee/render/internal/subdivvypic"
	"referee/render/internal/sumpic"
	"referee/render/internal/takeawaypic"
	"referee/render/internal/thirtysevenpic"
	"referee/render/internal/toadspic"
	"referee/render/internal/trainpic"
)

// pictures has an entry for each kind of scene.
var pictures = []picture{
	pictureOf(takeawaypic.Draw, takeawaypic.Describe),
	pictureOf(nimpic.Draw, nimpic.Describe),
	pictureOf(puppiespic.Draw, puppiespic.Describe),
	pictureOf(grundypic.Draw, grundypic.Describe),
	pictureOf(kaylespic.Draw, kaylespic.Describe),
	pictureOf(subdivvypic.Draw, subdivvypic.Describe),
	pictureOf(octalpic.Draw, octalpic.Describe),
	pictureOf(cornerpic.Draw, cornerpic.Describe),
	pictureOf(fibonaccipic.Draw, fibonaccipic.Describe),
	pictureOf(euclidpic.Draw, euclidpic.Describe),
	pictureOf(fifteenpic.Draw, fifteenpic.Describe),
	pictureOf(pickingpic.Draw, pickingpic.Describe),
	pictureOf(thirtysevenpic.Draw, thirtysevenpic.Describe),
	pictureOf(factorpic.Draw, factorpic.Describe),
	pictureOf(peasantspic.Draw, peasantspic.Describe),
	pictureOf(trainpic.Draw, trainpic.Describe),
	pictureOf(boxespic.Draw, boxespic.Describe),
	pictureOf(sproutspic.Draw, sproutspic.Describe),
	pictureOf(anglespic.Draw, anglespic.Describe),
	pictureOf(geoboardpic.Draw, geoboardpic.Describe),
	pictureOf(pencilspic.Draw, pencilspic.Describe),
	pictureOf(chomppic.Draw, chomppic.Describe),
	pictureOf(dominoespic.Draw, dominoespic.Describe),
	pictureOf(toadspic.Draw, toadspic.Describe),
	pictureOf(sumpic.Draw, sumpic.Describe),
	pictureOf(sonarpic.Draw, sonarpic.Describe),
	pictureOf(coachpic.DrawDiagram, coachpic.DescribeDiagram),
}

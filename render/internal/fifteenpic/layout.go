package fifteenpic

import (
	"slices"
	"strconv"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/render/internal/tiles"
	"referee/rules/fifteen"
	"referee/rules/say"
)

type mat struct{}

func (mat) draw(c *canvas.Canvas) {
	art.Table(c)
	art.Cloth(c, left+50, 14, width-100, squareHeight-28)
}

// drawLayout shows the cards as a player has laid them out, with the sum of each line.
func drawLayout(lang *say.Language, s fifteen.Scene) *canvas.Canvas {
	const before, after, rise = -0.85, 2.85, 44
	c, m := canvas.Start(lang, squareHeight, mat{}, mat{}.draw), marks(s)
	m.Last, m.Picked = s.Triple, tiles.One(s.Lifted)
	for i, n := range s.Layout {
		x, y := cell(float64(i/3), float64(i%3))
		m.Tile(n).Draw(c, x, y-rise, pitch-6, pitch-6)
	}
	places := [...][2]float64{{0, after}, {1, after}, {2, after}, {after, 0}, {after, 1}, {after, 2}, {after, after}, {after, before}}
	for i, sum := range s.LineSums() {
		x, y := cell(places[i][0], places[i][1])
		size, fill := float64(canvas.Small+4), canvas.Paper
		if sum == 15 {
			size, fill = canvas.Medium+6, canvas.Gold
		}
		c.Tag(strconv.Itoa(sum), x, y-rise, size, canvas.Ink, fill)
	}
	return c
}

func describeLayout(s fifteen.Scene) say.Text {
	sums := s.LineSums()
	rows := say.Each(slices.Collect(slices.Chunk(s.Layout, 3)), tiles.List)
	return say.T("The cards lie in three rows: {rows}. The rows add up to {across}, the columns to {down}, and the diagonals to {diagonals}.",
		"rows", say.Joined("; ", rows...), "across", tiles.List(sums[:3]), "down", tiles.List(sums[3:6]), "diagonals", tiles.List(sums[6:]))
}

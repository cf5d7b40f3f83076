package sproutspic

import (
	"image/color"
	"math"
	"slices"

	"referee/render/internal/sproutspic/internal/layout"
)

// flood fills a field in whole pixels, which is many times quicker than filling
// a path. Its ragged edge is hidden under the stems that are drawn round it.
func (pt painter) flood(rim []layout.Point, fill color.RGBA) {
	const rowBits = 16
	var crossings []int // of the rim with the middle of a row: the row, and then the column
	x0, y0 := pt.canvas.TransformPoint(pt.at(rim[len(rim)-1]))
	for _, p := range rim {
		x1, y1 := pt.canvas.TransformPoint(pt.at(p))
		for row := math.Round(min(y0, y1)); row < math.Round(max(y0, y1)); row++ {
			x := x0 + (x1-x0)*(row+0.5-y0)/(y1-y0)
			crossings = append(crossings, int(row)<<rowBits|int(max(x+0.5, 0)))
		}
		x0, y0 = x1, y1
	}
	slices.Sort(crossings)
	for pair := range slices.Chunk(crossings, 2) {
		pt.canvas.Row(pair[0]%(1<<rowBits), pair[0]>>rowBits, pair[1]-pair[0], fill)
	}
}

// traceSmooth strokes lines that have no corners, and so need no round joins,
// which are slow. So is one path of many lines, so each is stroked by itself.
func (pt painter) traceSmooth(lines [][]layout.Point, ink color.RGBA, width float64) {
	pt.canvas.SetLineJoinBevel()
	for _, line := range lines {
		pt.follow(line)
		pt.canvas.Trace(ink, width)
	}
	pt.canvas.SetLineJoinRound()
}

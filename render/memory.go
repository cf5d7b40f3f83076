package render

import (
	"referee/render/internal/canvas"
	"referee/render/internal/sproutspic"
)

// LimitCaches bounds what the whole process keeps from one picture to the next:
// backdrops, pieces, labels and layouts. It is 16 MB at first.
func LimitCaches(bytes int64) {
	canvas.LimitCache(bytes / 4 * 3)
	sproutspic.LimitCache(bytes / 4)
}

// easels bounds how many pictures are drawn at once, as each takes about 4 MB
// until it is encoded. That many can draw a thousand boards a second.
var easels = make(chan struct{}, canvas.MostAtOnce)

// takeEasel waits until a picture may be drawn.
func takeEasel() (leave func()) {
	easels <- struct{}{}
	return func() { <-easels }
}

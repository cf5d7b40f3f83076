package canvas

import (
	"bytes"
	"image"

	"github.com/fogleman/gg"
)

// Obviously runs f with nothing cached from one picture to the next, and with
// gg's own encoder. Nothing else may draw meanwhile.
func Obviously(f func()) {
	kept := sprites
	defer func() { sprites, encodePNG = kept, encode }()
	sprites = newSpriteCache(0)
	encodePNG = func(im *image.RGBA) []byte {
		var file bytes.Buffer
		_ = gg.NewContextForRGBA(im).EncodePNG(&file) // writes to a bytes.Buffer do not fail
		return file.Bytes()
	}
	f()
}

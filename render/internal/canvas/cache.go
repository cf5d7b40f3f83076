package canvas

import (
	"image"
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// cacheBytes bounds the pixels kept of backdrops, sprites and text together.
const cacheBytes = 24 << 20

type spriteKey struct {
	key           any
	width, height int
}

// sprites holds finished drawings, which nobody changes.
var sprites = newImageCache(cacheBytes)

// cached returns the drawing kept under a key and size, making it if need be.
func cached(key any, width, height int, paint func(*Canvas)) *image.RGBA {
	return sprites.get(spriteKey{key, width, height}, func() *image.RGBA {
		im := image.NewRGBA(image.Rect(0, 0, width, height))
		paint(wrap(im))
		return im
	})
}

// An imageCache drops the images least lately used, to stay within its room.
type imageCache struct {
	mu     sync.Mutex
	images *simplelru.LRU[any, *image.RGBA]
	room   int
}

func newImageCache(bytes int) *imageCache {
	c := &imageCache{room: bytes}
	// NewLRU fails only for a size below 1.
	c.images, _ = simplelru.NewLRU(math.MaxInt, func(_ any, im *image.RGBA) { c.room += cost(im) })
	return c
}

func cost(im *image.RGBA) int {
	const bookkeeping = 256
	return len(im.Pix) + bookkeeping
}

// get holds no lock while it draws, since one drawing may stamp another.
func (c *imageCache) get(key any, draw func() *image.RGBA) *image.RGBA {
	c.mu.Lock()
	im, ok := c.images.Get(key)
	c.mu.Unlock()
	if ok {
		return im
	}
	im = draw()

	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.images.Contains(key) {
		c.images.Add(key, im)
		for c.room -= cost(im); c.room < 0; {
			c.images.RemoveOldest()
		}
	}
	return im
}

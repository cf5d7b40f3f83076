package canvas

import (
	"image"
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"referee/rules/say"
)

type spriteKey struct {
	key           any
	lang          *say.Language
	width, height int
}

var sprites = newSpriteCache(12 << 20)

// LimitCache bounds what is kept of backdrops, sprites and text together.
func LimitCache(bytes int64) {
	sprites.mu.Lock()
	defer sprites.mu.Unlock()
	sprites.room = bytes
	sprites.trim()
}

// cached returns the drawing kept under a key, language and size, making it if need be.
func cached(key any, lang *say.Language, width, height int, paint func(*Canvas)) *sprite {
	return sprites.get(spriteKey{key, lang, width, height}, func() *sprite {
		im := &image.RGBA{Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
		// A backdrop borrows the buffer that its picture is about to take.
		if _, backdrop := key.(backdropKey); backdrop {
			pixels := buffers.take()
			defer buffers.giveBack(pixels)
			im.Pix = pixels[:im.Stride*height]
		} else {
			im.Pix = make([]byte, im.Stride*height)
		}
		c := wrap(im, lang)
		paint(c)
		s := spriteOf(c.image)
		s.contents = c.Contents
		return s
	})
}

// A spriteCache drops the sprites least lately used, to stay within its room.
type spriteCache struct {
	mu   sync.Mutex
	kept *simplelru.LRU[any, *sprite]

	room, used int64
}

func newSpriteCache(bytes int64) *spriteCache {
	c := &spriteCache{room: bytes}
	// NewLRU fails only for a size below 1.
	c.kept, _ = simplelru.NewLRU(math.MaxInt, func(_ any, s *sprite) { c.used -= s.bytes() })
	return c
}

// get holds no lock while it draws, since one drawing may stamp another.
func (c *spriteCache) get(key any, draw func() *sprite) *sprite {
	c.mu.Lock()
	s, ok := c.kept.Get(key)
	c.mu.Unlock()
	if ok {
		return s
	}
	s = draw()

	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.kept.Contains(key) {
		c.kept.Add(key, s)
		c.used += s.bytes()
		c.trim()
	}
	return s
}

func (c *spriteCache) trim() {
	for c.used > max(c.room, 0) {
		c.kept.RemoveOldest()
	}
}

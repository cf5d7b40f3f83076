// Package fonts holds the typefaces of pictures and PDFs: the Go fonts for Latin,
// Greek and Cyrillic letters, and a subset of Noto Sans CJK for Chinese. OFL.txt
// is that subset's licence, and subset.py makes it.
package fonts

import (
	_ "embed" // for the Chinese fonts
	"iter"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
)

var (
	//go:embed han-regular.ttf
	hanRegular []byte
	//go:embed han-bold.ttf
	hanBold []byte
)

// A Font is one file of glyphs. It is parsed when it is first needed.
type Font struct {
	Name string
	TTF  []byte

	// Parsed may be shared between goroutines; the faces made from it may not.
	Parsed func() *opentype.Font
}

func newFont(name string, ttf []byte) *Font {
	return &Font{Name: name, TTF: ttf, Parsed: sync.OnceValue(func() *opentype.Font {
		f, err := opentype.Parse(ttf)
		if err != nil {
			panic("fonts: " + name + " is damaged: " + err.Error())
		}
		return f
	})}
}

func (f *Font) has(r rune) bool {
	index, err := f.Parsed().GlyphIndex(nil, r)
	return err == nil && index != 0
}

// A Style is the fonts that are tried for each character, in order.
type Style []*Font

var han = newFont("han", hanRegular)

// The styles.
var (
	Regular = Style{newFont("regular", goregular.TTF), han}
	Bold    = Style{newFont("bold", gobold.TTF), newFont("hanbold", hanBold)}
	Mono    = Style{newFont("mono", gomono.TTF), han}
)

// standIns are for the spaces and signs of careful typing that no font here has.
var standIns = map[rune]rune{'\u202f': '\u00a0', '\u2009': ' ', '\u2011': '-', 'ʼ': '’'}

// Has reports whether a character can be written.
func (s Style) Has(r rune) bool {
	font, _ := s.fontFor(r)
	return font != nil
}

func (s Style) fontFor(r rune) (*Font, rune) {
	if other, ok := standIns[r]; ok {
		r = other
	}
	for _, font := range s {
		if font.has(r) {
			return font, r
		}
	}
	return nil, r
}

// Runs splits text where its font changes. What no font has is left out.
func (s Style) Runs(text string) iter.Seq2[*Font, string] {
	return func(yield func(*Font, string) bool) {
		var current *Font
		var run []rune
		for _, r := range text {
			font, r := s.fontFor(r)
			if font == nil {
				continue
			}
			if font != current && run != nil {
				if !yield(current, string(run)) {
					return
				}
				run = nil
			}
			current, run = font, append(run, r)
		}
		if run != nil {
			yield(current, string(run))
		}
	}
}

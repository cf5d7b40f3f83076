package sumpic

import (
	"slices"

	"referee/render/internal/art"
	"referee/render/internal/canvas"
	"referee/render/internal/chomppic"
	"referee/render/internal/cornerpic"
	"referee/render/internal/dominoespic"
	"referee/render/internal/puppiespic"
	"referee/render/internal/toadspic"
	"referee/rules/chomp"
	"referee/rules/corner"
	"referee/rules/dominoes"
	"referee/rules/euclid"
	"referee/rules/fibonacci"
	"referee/rules/grundy"
	"referee/rules/kayles"
	"referee/rules/nim"
	"referee/rules/octal"
	"referee/rules/puppies"
	"referee/rules/say"
	"referee/rules/subdivvy"
	"referee/rules/takeaway"
	"referee/rules/toads"
)

// A sketch is one part, drawn small and told briefly.
type sketch struct {
	draw func(c *canvas.Canvas, in art.Box, latest bool) // latest is set if the last move was in it
	text say.Text
	note say.Text // on what a move is, where the pieces do not show that
}

func sketchBy[Scene any](s Scene, draw func(*canvas.Canvas, Scene, art.Box, bool), text say.Text) sketch {
	return sketch{draw: func(c *canvas.Canvas, in art.Box, latest bool) { draw(c, s, in, latest) }, text: text}
}

func sketchOf(scene any) sketch {
	switch s := scene.(type) {
	case chomp.Scene:
		return sketchBy(s, chomppic.Sketch, chomppic.Summary(s))
	case dominoes.Scene:
		return sketchBy(s, dominoespic.Sketch, dominoespic.Summary(s))
	case toads.Scene:
		return sketchBy(s, toadspic.Sketch, toadspic.Summary(s))
	case kayles.Scene:
		return sketchBy(s, drawPlaces, describePlaces(s))
	case corner.Scene:
		return sketchBy(s, cornerpic.Sketch, say.T("The piece is {across} across and {up} up.", "across", s.At[0], "up", s.At[1]))
	}
	h := heapsOf(scene)
	return sketch{h.draw, say.Sentences(h.describe(), h.rule), h.note}
}

func heapsOf(scene any) (h heaps) {
	h.piece = counter(art.Copper)
	switch s := scene.(type) {
	case takeaway.Scene:
		h.add("", s.Left, s.Taken)
		h.limit(s.Amounts, s.Take)
		if s.Look == takeaway.House {
			h.piece = child
		}
	case nim.Scene:
		for _, pile := range s.Piles {
			h.add(pile.Letter, pile.Left, pile.Taken)
		}
		h.limit(s.Amounts, 0)
		if h.piece = counter(canvas.Stone); s.Look == nim.Street {
			h.piece = child
		}
	case puppies.Scene:
		h.all = []heap{{size: s.Left.Puppies, taken: s.Bought.Puppies}, {size: s.Left.Kittens, taken: s.Bought.Kittens}}
		h.text = say.T("{puppies, plural, one {# puppy} other {# puppies}} and {kittens, plural, one {# kitten} other {# kittens}} are left.",
			"puppies", s.Left.Puppies, "kittens", s.Left.Kittens)
		h.piece = func(c *canvas.Canvas, heap, n int, x, y, size float64) { puppiespic.Pet(c, heap == 1, n, x, y, size) }
	case grundy.Scene:
		for _, piles := range s.Piles {
			h.all = append(h.all, slices.Repeat([]heap{{size: int64(piles.Size)}}, piles.Count)...)
		}
		h.piece = counter(canvas.Grass)
	case octal.Scene:
		for _, beads := range s.Strings {
			h.add("", beads.Last-beads.First+1, 0)
		}
		h.piece = counter(canvas.Sky)
	case subdivvy.Scene:
		h.add("", s.Number, s.Subtracted)
		h.piece = func(c *canvas.Canvas, _, _ int, x, y, size float64) {
			art.ChocolateSquare(c, art.Chocolate, x, y, 0.9*size)
		}
	case euclid.Scene:
		h.add("", s.Larger, 0)
		h.add("", s.Smaller, 0)
	case fibonacci.Scene:
		h.add("", s.Left, s.Taken)
		h.limit(nil, s.Most)
	}
	return h
}

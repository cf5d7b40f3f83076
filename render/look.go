package render

import (
	"referee/rules/kayles"
	"referee/rules/nim"
	"referee/rules/takeaway"
)

// sceneOf returns a board's scene. Programs written before scenes had a Look
// leave it empty, and then the game decides.
func sceneOf(b Board) any {
	switch s := b.Scene.(type) {
	case takeaway.Scene:
		if s.Look == "" && b.Game.Name == "poison" {
			s.Look = takeaway.House
			return s
		}
	case nim.Scene:
		if s.Look == "" && b.Game.Name == "houses" {
			s.Look = nim.Street
			return s
		}
	case kayles.Scene:
		if s.Look == "" && b.Game.Name == "daisy" {
			s.Look = kayles.Flower
			return s
		}
	}
	return b.Scene
}

package render

import "referee/rules/sum"

// shownPart returns the part of a sum that a board shows alone, and its number, or 0.
func shownPart(b Board) (sum.Part, int) {
	if s, ok := b.Scene.(sum.Scene); ok && s.Shown > 0 {
		return s.Parts[s.Shown-1], s.Shown
	}
	return sum.Part{}, 0
}

// withAllParts keeps a sum from showing one part alone, so that all the pictures
// of a review have one size.
func withAllParts(scene any) any {
	if s, ok := scene.(sum.Scene); ok {
		s.Shown = 0
		return s
	}
	return scene
}

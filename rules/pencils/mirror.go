package pencils

import (
	"iter"
	"slices"
)

// unanswerable yields the free placements that could not be answered by their
// images: because the image is not free, or because the two touch.
func (r freeSpace) unanswerable() iter.Seq[placement] {
	return func(yield func(placement) bool) {
		for p := range r.all() {
			if (!r.has(p.image()) || r.touch(p, p.image())) && !yield(p) {
				return
			}
		}
	}
}

// mirrored reports whether every placement can be answered by its image. The
// free space is then mirrored again, so whoever is to move loses.
func (r freeSpace) mirrored() bool {
	for range r.unanswerable() {
		return false
	}
	return true
}

// mirroring yields the placements that leave the free space mirrored. They need not
// make the pencils symmetrical: only the free space that is left matters.
func (r freeSpace) mirroring() iter.Seq[placement] {
	return func(yield func(placement) bool) {
		spoilers := slices.Collect(r.unanswerable())
		for p := range r.all() {
			// A pencil frees nothing, so it has to block every unanswerable placement.
			missed := func(spoiler placement) bool { return !r.touch(p, spoiler) }
			if len(spoilers) > 0 && !slices.ContainsFunc(spoilers, missed) && r.after(p).mirrored() && !yield(p) {
				return
			}
		}
	}
}

// mirrorMoves lists those of [freeSpace.mirroring], with the one that people would
// expect first: the centre, or the image of the latest pencil that has none.
func (p position) mirrorMoves() []placement {
	moves := slices.Collect(p.mirroring())
	obviousness := func(m placement) int {
		if m == m.image() {
			return len(p.pencils) + 1
		}
		return slices.Index(p.pencils, m.image()) + 1
	}
	slices.SortStableFunc(moves, func(a, b placement) int { return obviousness(b) - obviousness(a) })
	return moves
}

package sproutspic

import (
	"slices"

	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/sprouts"
)

// Describe is the text of [Draw].
func Describe(s sprouts.Scene) say.Text {
	regions := say.T("No two spots can be joined.")
	if len(s.Regions) > 0 {
		regions = say.T("A curve joins two spots of one region. Now there is {regions}. "+
			"Brackets hold spots that are joined up, in order round the region.", "regions", describeRegions(s.Drawing))
	}
	var last say.Text
	if len(s.Curves) > 0 {
		last = say.T("Last move: {player} drew {move}, and added spot {spot}.",
			"player", canvas.Player(lastMover(s.Drawing)), "move", lastMove(s.Drawing), "spot", s.Start+len(s.Curves))
	}
	return say.Sentences(describeMarks(s), regions, describeLives(s.Drawing), last)
}

// describeMarks says what a hint or a draft has added to the picture, if anything.
func describeMarks(s sprouts.Scene) say.Text {
	switch {
	case s.Advised:
		return say.T("Marked to draw: {move}.", "move", lastMove(s.Ways[0]))
	case len(s.Ways) == 1:
		return say.T("A preview of {move}, which leaves {regions}.", "move", lastMove(s.Ways[0]), "regions", describeRegions(s.Ways[0]))
	case len(s.Marked) > 0:
		return say.T("Marked as cut off: {spots}.", "spots", list(s.Marked))
	case len(s.Chosen) > 0:
		return say.T("Chosen: spot {spot}.", "spot", s.Chosen[0])
	}
	ways := make([]say.Text, len(s.Ways))
	for i, way := range s.Ways {
		ways[i] = say.T("Picture {letter} is {move}, which leaves {regions}.", "letter", letter(i), "move", lastMove(way), "regions", describeRegions(way))
	}
	return say.Sentences(ways...)
}

func describeRegions(d sprouts.Drawing) say.Text {
	if len(d.Regions) == 0 {
		return say.T("no move")
	}
	return say.Joined("; ", say.Each(d.Regions, func(region sprouts.Region) say.Text {
		return say.T("a region with {spots}", "spots", say.Joined(" ", say.Each(region, describeBoundary)...))
	})...)
}

func describeBoundary(boundary sprouts.Boundary) say.Text {
	spots := say.Each(boundary, func(c sprouts.Corner) say.Text { return say.Number(c.Spot) })
	if len(spots) == 1 {
		return spots[0]
	}
	return say.Joined("", say.Plain("("), say.Commas(spots...), say.Plain(")"))
}

func describeLives(d sprouts.Drawing) say.Text {
	ends := make([]int, 1+d.Start+len(d.Curves))
	for i, c := range d.Curves {
		ends[c.From.Spot]++
		ends[c.To.Spot]++
		ends[d.Start+1+i] += 2
	}
	var text []say.Text
	for used := range fullLives {
		var spots []int
		for spot := 1; spot < len(ends); spot++ {
			if ends[spot] == used {
				spots = append(spots, spot)
			}
		}
		if spots != nil {
			text = append(text, say.T("Room for {n, plural, =1 {one more line end} =2 {two more line ends} other {three more line ends}}: {spots}.",
				"n", fullLives-used, "spots", list(spots)))
		}
	}
	return say.Sentences(text...)
}

// playable lists the spots that are in a region with a move left.
func playable(d sprouts.Drawing) []int {
	var spots []int
	for _, c := range slices.Concat(slices.Concat(d.Regions...)...) {
		spots = append(spots, c.Spot)
	}
	return spots
}

func list(spots []int) say.Text { return say.Commas(say.Each(spots, say.Number)...) }

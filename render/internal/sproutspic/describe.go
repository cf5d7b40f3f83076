package sproutspic

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"referee/render/internal/canvas"
	"referee/rules/sprouts"
)

// Describe is the text of [Draw].
func Describe(s sprouts.Scene) string {
	var b strings.Builder
	switch {
	case s.Advised:
		fmt.Fprintf(&b, "Marked to draw: %s. ", lastMove(s.Ways[0]))
	case len(s.Ways) == 1:
		fmt.Fprintf(&b, "A preview of %s, which leaves %s. ", lastMove(s.Ways[0]), describeRegions(s.Ways[0]))
	case len(s.Marked) > 0:
		fmt.Fprintf(&b, "Marked as cut off: %s. ", list(s.Marked))
	case len(s.Chosen) > 0:
		fmt.Fprintf(&b, "Chosen: spot %d. ", s.Chosen[0])
	default:
		for i, way := range s.Ways {
			fmt.Fprintf(&b, "Picture %s is %s, which leaves %s. ", letter(i), lastMove(way), describeRegions(way))
		}
	}
	if len(s.Regions) == 0 {
		b.WriteString("No two spots can be joined.")
	} else {
		fmt.Fprintf(&b, "A curve joins two spots of one region. Now there is %s. Brackets hold spots that are joined up, in order round the region.", describeRegions(s.Drawing))
	}
	describeLives(&b, s.Drawing)
	if len(s.Curves) > 0 {
		fmt.Fprintf(&b, " Last move: %s drew %s, and added spot %d.", canvas.SeatName(lastMover(s.Drawing)), lastMove(s.Drawing), s.Start+len(s.Curves))
	}
	return b.String()
}

func describeRegions(d sprouts.Drawing) string {
	if len(d.Regions) == 0 {
		return "no move"
	}
	regions := make([]string, len(d.Regions))
	for i, region := range d.Regions {
		regions[i] = "a region with"
		for _, boundary := range region {
			var spots []int
			for _, c := range boundary {
				spots = append(spots, c.Spot)
			}
			if len(spots) == 1 {
				regions[i] += " " + list(spots)
			} else {
				regions[i] += " (" + list(spots) + ")"
			}
		}
	}
	return strings.Join(regions, "; ")
}

func describeLives(b *strings.Builder, d sprouts.Drawing) {
	ends := make([]int, 1+d.Start+len(d.Curves))
	for i, c := range d.Curves {
		ends[c.From.Spot]++
		ends[c.To.Spot]++
		ends[d.Start+1+i] += 2
	}
	for used, room := range []string{"three more line ends", "two more line ends", "one more line end"} {
		var spots []int
		for spot := 1; spot < len(ends); spot++ {
			if ends[spot] == used {
				spots = append(spots, spot)
			}
		}
		if spots != nil {
			fmt.Fprintf(b, " Room for %s: %s.", room, list(spots))
		}
	}
}

// playable lists the spots that are in a region with a move left.
func playable(d sprouts.Drawing) []int {
	var spots []int
	for _, c := range slices.Concat(slices.Concat(d.Regions...)...) {
		spots = append(spots, c.Spot)
	}
	return spots
}

func list(spots []int) string {
	texts := make([]string, len(spots))
	for i, spot := range spots {
		texts[i] = strconv.Itoa(spot)
	}
	return strings.Join(texts, ", ")
}

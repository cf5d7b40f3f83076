package sonarpic

import (
	"fmt"
	"strings"

	"referee/render/internal/canvas"
	"referee/rules/sonar"
)

// Describe is the text of [Draw].
func Describe(s sonar.Scene) string {
	switch {
	case s.Page == sonar.FleetPage:
		return "An example fleet: " + describeShips(s.Maps[0])
	case s.Page != 0:
		return pages[s.Page].text
	case s.Chart != nil:
		return describeChart(*s.Chart)
	}
	var text []string
	if s.Round > 0 {
		text = append(text, fmt.Sprintf("Round %d.", s.Round))
	}
	if s.Revealed {
		text = append(text, "The fleets are revealed.")
	}
	if s.Last != nil {
		text = append(text, fmt.Sprintf("Last, %s asked player %d: %s.", canvas.SeatName(s.Last.Seat), s.Last.Target.Number(), describeClue(s.Last.Clue)))
	}
	for _, m := range s.Maps {
		text = append(text, describeMap(s, m)...)
	}
	return strings.Join(text, " ")
}

func describeMap(s sonar.Scene, m sonar.Map) (text []string) {
	name := "Fleet of " + canvas.SeatName(m.Seat)
	if m.Own {
		name = "Your fleet"
	}
	switch {
	case m.Left:
		name += ", who has left"
	case s.Placing && !s.Revealed && m.Ready:
		name += ", ready"
	case s.Placing && !s.Revealed:
		name += ", being placed"
	}
	text = append(text, name+".")
	if len(m.Ships) > 0 {
		text = append(text, "Ships: "+describeShips(m))
	}
	if m.Draft != nil {
		text = append(text, "Marked: "+describeShip(*m.Draft)+".")
	}
	if m.Marked != nil {
		text = append(text, "Marked: "+strings.TrimPrefix(m.Marked.String(), "sweep ")+".")
	}
	if m.Unheard > 0 {
		text = append(text, fmt.Sprintf("Questions answered in private: %d.", m.Unheard))
	}
	if len(m.Clues) == 0 && !s.Placing {
		return append(text, "Nothing heard of it.")
	}
	for _, clue := range m.Clues {
		text = append(text, describeClue(clue)+".")
	}
	return text
}

func describeShips(m sonar.Map) string {
	ships := make([]string, len(m.Ships))
	for i, ship := range m.Ships {
		ships[i] = describeShip(ship)
	}
	return fmt.Sprintf("%s. Total area %s.", strings.Join(ships, "; "), numeral(totalArea(m)))
}

func describeShip(ship sonar.Ship) string {
	return fmt.Sprintf("%s in %s, area %s", ship, ship.Quadrant(), numeral(ship.Area()))
}

func describeClue(clue sonar.Clue) string {
	if clue.Answer == sonar.Unheard {
		return clue.Question.String() + ", answered in private"
	}
	return fmt.Sprintf("%s: %s", clue.Question, clue.Answer)
}

func describeChart(chart sonar.Chart) string {
	text := []string{fmt.Sprintf("Where the ships of %s may be, with %d of the 144 layouts left.", canvas.SeatName(chart.Seat), chart.Possible)}
	for k, chances := range chart.Chances {
		parts := make([]string, len(chances))
		for q := range chances {
			parts[q] = fmt.Sprintf("%s %s", sonar.Quadrant(q), odds(chances, q))
		}
		text = append(text, fmt.Sprintf("The %s: %s.", sonar.Kind(k), strings.Join(parts, ", ")))
	}
	return strings.Join(text, " ")
}

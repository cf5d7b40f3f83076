package sonarpic

import (
	"referee/render/internal/canvas"
	"referee/rules/say"
	"referee/rules/sonar"
)

// Describe is the text of [Draw].
func Describe(s sonar.Scene) say.Text {
	switch {
	case s.Page == sonar.FleetPage:
		return say.Sentences(say.T("An example fleet: {ships}.", "ships", describeShips(s.Maps[0])), describeArea(s.Maps[0]))
	case s.Page != 0:
		return pages[s.Page].text
	case s.Quiz != nil:
		return describeQuiz(*s.Quiz)
	case s.Chart != nil:
		return describeChart(*s.Chart)
	}
	var text []say.Text
	if s.Round > 0 {
		text = append(text, say.T("Round {n}.", "n", s.Round))
	}
	if s.Revealed {
		text = append(text, say.T("The fleets are revealed."))
	}
	if s.Last != nil {
		text = append(text, say.T("Last, {player} asked player {n}: {clue}.",
			"player", canvas.Player(s.Last.Seat), "n", s.Last.Target.Number(), "clue", describeClue(s.Last.Clue)))
	}
	for _, m := range s.Maps {
		text = append(text, describeMap(s, m)...)
	}
	return say.Sentences(text...)
}

// describeOwner says whose fleet a map shows, and how far they have got.
func describeOwner(s sonar.Scene, m sonar.Map) say.Text {
	fleet := say.T("Fleet of {player}", "player", canvas.Player(m.Seat))
	if m.Own {
		fleet = say.T("Your fleet")
	}
	switch {
	case m.Left:
		return say.T("{fleet}, who has left.", "fleet", fleet)
	case s.Placing && !s.Revealed && m.Ready:
		return say.T("{fleet}, ready.", "fleet", fleet)
	case s.Placing && !s.Revealed:
		return say.T("{fleet}, being placed.", "fleet", fleet)
	}
	return say.T("{fleet}.", "fleet", fleet)
}

func describeMap(s sonar.Scene, m sonar.Map) []say.Text {
	text := []say.Text{describeOwner(s, m)}
	if len(m.Ships) > 0 {
		text = append(text, say.T("Ships: {ships}.", "ships", describeShips(m)), describeArea(m))
	}
	if m.Draft != nil {
		text = append(text, say.T("Marked: {ship}.", "ship", describeShip(*m.Draft)))
	}
	if m.Marked != nil {
		marked := questionName(*m.Marked, "-")
		if isSweep(*m.Marked) {
			marked = say.Plain(equation(*m.Marked)) // it may be the column of a spy
		}
		text = append(text, say.T("Marked: {question}.", "question", marked))
	}
	if m.Unheard > 0 {
		text = append(text, say.T("Questions answered in private: {n}.", "n", m.Unheard))
	}
	if len(m.Clues) == 0 && !s.Placing {
		return append(text, say.T("Nothing heard of it."))
	}
	for _, clue := range m.Clues {
		text = append(text, say.T("{clue}.", "clue", describeClue(clue)))
	}
	return text
}

func describeShips(m sonar.Map) say.Text { return say.Joined("; ", say.Each(m.Ships, describeShip)...) }

func describeArea(m sonar.Map) say.Text {
	return say.T("Total area {area}.", "area", numeral(totalArea(m)))
}

func describeShip(ship sonar.Ship) say.Text {
	corners := say.Each(ship.Corners, func(p sonar.Point) say.Text { return say.Plain(coordinates(p)) })
	return say.T("{ship} {corners} in {quadrant}, area {area}",
		"ship", kindName(ship.Kind), "corners", say.Joined(" ", corners...), "quadrant", ship.Quadrant().String(), "area", numeral(ship.Area()))
}

func describeClue(clue sonar.Clue) say.Text {
	if clue.Answer == sonar.Unheard {
		return say.T("{question}, answered in private", "question", questionName(clue.Question, "-"))
	}
	return withAnswer(questionName(clue.Question, "-"), clue.Answer)
}

func describeChart(chart sonar.Chart) say.Text {
	text := []say.Text{say.T("Where the ships of {player} may be, with {n} of the 144 layouts left.", "player", canvas.Player(chart.Seat), "n", chart.Possible)}
	for k, chances := range chart.Chances {
		parts := make([]say.Text, len(chances))
		for q := range chances {
			parts[q] = say.Joined(" ", say.Plain(sonar.Quadrant(q).String()), odds(chances, q))
		}
		text = append(text, say.T("The {ship}: {chances}.", "ship", kindName(sonar.Kind(k)), "chances", say.Commas(parts...)))
	}
	return say.Sentences(text...)
}

package sonar

import "referee/rules"

// Revealed shows the fleets of a match that was called off, as a round that is
// played out does. A fleet that was still being placed stays its owner's secret.
func (p position) Revealed(viewer rules.Seat) rules.View {
	known := p.knownTo(viewer)
	for seat, pl := range p.players {
		if pl.ready {
			known.players[seat].fleet = pl.fleet
		}
	}
	return finalView{view{known, viewer}}
}

// A finalView is of a match in which nobody will move again.
type finalView struct{ view }

func (v finalView) Scene() any {
	s := v.overview()
	if !s.Revealed {
		s.Revealed, s.Placing, s.Maps = true, false, nil
		for seat := range v.seats {
			if pl := v.players[seat]; pl.ready || !pl.left {
				s.Maps = append(s.Maps, v.mapOf(seat))
			}
		}
	}
	return s
}

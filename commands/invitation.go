package commands

import (
	"fmt"

	"referee/rules"
	"referee/store"
)

// invitation is the board of a match that has not started.
func (s *Service) invitation(t *table) Message {
	var text lines
	text.add(t.heading())
	host := mention(t.Terms.Host)
	if t.Terms.Part.Kind != "" && !t.Stage.Live() {
		text.add(s.captions(t)...)
		text.addf("The game for %s was not played.", mentions(t.Players))
		return Message{Text: text.String(), Rows: buttonRows(s.unplayedButtons(t)...)}
	}
	switch t.Stage {
	case store.Declined:
		text.addf("%s declined the challenge from %s.", mentions(t.Terms.Invited), host)
	case store.Withdrawn:
		text.addf("The challenge from %s was withdrawn.", host)
	case store.Lapsed:
		text.addf("The challenge from %s has lapsed.", host)
	default:
		text.add(t.invitationCall(), t.game().Summary)
		text.add(secretsNote(t.game()))
		text.add(small(t.whoStarts(), t.clockNote(), t.ratedNote(), "Lapses "+timestamp(s.wallTime(t.Lapses))))
		return Message{Text: text.String(), Notify: t.expected(), Rows: buttonRows(t.invitationButtons()...)}
	}
	return Message{Text: text.String()}
}

// secretsNote goes wherever people can join a game, so that no direct message
// comes unasked.
func secretsNote(g *rules.Game) string {
	if g.Private == "" {
		return ""
	}
	return "Joining brings you a direct message from me, for what you keep secret."
}

func (t *table) invitationCall() string {
	host, expected := mention(t.Terms.Host), mentions(t.expected())
	switch {
	case t.isLobby():
		_, most := t.setup.SeatRange()
		call := fmt.Sprintf("%s is gathering players. **%d of %d** seats are taken: %s.", host, len(t.Players), most, mentions(t.Players))
		if expected != "" {
			call += " A seat is kept for " + expected + "."
		}
		if !t.game().Team {
			call += fmt.Sprintf(" After **Start now** I play any empty seat, at the %s level.", t.Terms.Level)
		}
		return call
	case t.Terms.Open:
		return host + " challenges anyone. Who will accept?"
	case t.Terms.Seating != nil:
		return fmt.Sprintf("%s asks %s for a rematch.", host, expected)
	case t.game().Team:
		return fmt.Sprintf("%s asks %s to make a team.", host, expected)
	}
	return fmt.Sprintf("%s challenges %s.", host, expected)
}

func (t *table) whoStarts() string {
	switch {
	case t.Terms.Fresh:
		return "A fresh position; you take turns at choosing who starts"
	case t.Terms.Seating != nil:
		return "Seats swapped"
	case t.Terms.First == firstMe:
		return "The challenger starts"
	case t.Terms.First == firstThem:
		return "The challenger goes last"
	}
	return "Who starts is drawn by lot"
}

func (t *table) invitationButtons() []Button {
	withdraw, help := t.control(verbWithdraw).button("Withdraw", Plain), t.rulesButton()
	switch {
	case t.isLobby():
		return []Button{
			t.control(verbJoin).button("Join", Agree), t.control(verbDecline).button("Leave", Plain),
			t.control(verbBegin).button("Start now", Bold), withdraw, help,
		}
	case t.Terms.Open:
		return []Button{t.control(verbJoin).button("Accept", Agree), withdraw, help}
	}
	return []Button{t.control(verbJoin).button("Accept", Agree), t.control(verbDecline).button("Decline", Danger), withdraw, help}
}

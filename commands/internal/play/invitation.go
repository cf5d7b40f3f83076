package play

import (
	"fmt"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/store"
)

// invitation is the board of a match that has not started.
func (s *service) invitation(t *core.LoadedMatch) chat.Message {
	var text chat.Lines
	text.Add(t.Heading())
	host := chat.Mention(t.Terms.Host)
	if t.Terms.Part.Kind != "" && !t.Stage.Live() {
		text.Add(s.Captions(t)...)
		text.Addf("The game for %s was not played.", chat.Mentions(t.Players))
		return chat.Message{Text: text.String(), Rows: chat.ButtonRows(s.UnplayedButtons(t)...)}
	}
	switch t.Stage {
	case store.Declined:
		text.Addf("%s declined the challenge from %s.", chat.Mentions(t.Terms.Invited), host)
	case store.Withdrawn:
		text.Addf("The challenge from %s was withdrawn.", host)
	case store.Lapsed:
		text.Addf("The challenge from %s has lapsed.", host)
	default:
		text.Add(invitationCall(t), t.Game().Summary)
		text.Add(core.SecretsNote(t.Game()))
		text.Add(chat.Small(whoStarts(t), t.ClockNote(), ratedNote(t), "Lapses "+chat.Timestamp(s.WallTime(t.Lapses))))
		return chat.Message{Text: text.String(), Notify: t.Expected(), Rows: chat.ButtonRows(invitationButtons(t)...)}
	}
	return chat.Message{Text: text.String()}
}

func invitationCall(t *core.LoadedMatch) string {
	host, expected := chat.Mention(t.Terms.Host), chat.Mentions(t.Expected())
	switch {
	case isLobby(t):
		_, most := t.Setup.SeatRange()
		call := fmt.Sprintf("%s is gathering players. **%d of %d** seats are taken: %s.", host, len(t.Players), most, chat.Mentions(t.Players))
		if expected != "" {
			call += " A seat is kept for " + expected + "."
		}
		if !t.Game().Team {
			call += fmt.Sprintf(" After **Start now** I play any empty seat, at the %s level.", t.Terms.Level)
		}
		return call
	case t.Terms.Open:
		return host + " challenges anyone. Who will accept?"
	case t.Terms.Seating != nil:
		return fmt.Sprintf("%s asks %s for a rematch.", host, expected)
	case t.Game().Team:
		return fmt.Sprintf("%s asks %s to make a team.", host, expected)
	}
	return fmt.Sprintf("%s challenges %s.", host, expected)
}

func whoStarts(t *core.LoadedMatch) string {
	switch {
	case t.Terms.Fresh:
		return "A fresh position; you take turns at choosing who starts"
	case t.Terms.Seating != nil:
		return "Seats swapped"
	case t.Terms.First == core.FirstMe:
		return "The challenger starts"
	case t.Terms.First == core.FirstThem:
		return "The challenger goes last"
	}
	return "Who starts is drawn by lot"
}

func invitationButtons(t *core.LoadedMatch) []chat.Button {
	withdraw, help := t.Control(verbWithdraw).Button("Withdraw", chat.Plain), rulesButton(t)
	switch {
	case isLobby(t):
		return []chat.Button{
			t.Control(verbJoin).Button("Join", chat.Agree), t.Control(verbDecline).Button("Leave", chat.Plain),
			t.Control(verbBegin).Button("Start now", chat.Bold), withdraw, help,
		}
	case t.Terms.Open:
		return []chat.Button{t.Control(verbJoin).Button("Accept", chat.Agree), withdraw, help}
	}
	return []chat.Button{t.Control(verbJoin).Button("Accept", chat.Agree), t.Control(verbDecline).Button("Decline", chat.Danger), withdraw, help}
}

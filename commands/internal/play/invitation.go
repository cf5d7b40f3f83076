package play

import (
	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules/say"
	"referee/store"
)

// invitation is the board of a match that has not started.
func (s *service) invitation(t *core.LoadedMatch) chat.Message {
	text := chat.Lines{t.Heading()}
	switch {
	case t.Stage.Live():
		text.Add(invitationCall(t), summaryOf(t.Setup))
		text.Add(core.SecretsNote(t.Game()))
		text.Add(say.Small(whoStarts(t), t.ClockNote(), ratedNote(t), s.lapsesNote(t)))
		return chat.Message{Text: text.Text(), Notify: t.Expected(), Rows: chat.ButtonRows(invitationButtons(t)...)}
	case t.Terms.Part.Kind != "":
		text.Add(s.Captions(t)...)
		text.Add(whyUnplayed(t))
		return chat.Message{Text: text.Text(), Rows: chat.ButtonRows(s.UnplayedButtons(t)...)}
	}
	text.Add(whyUnplayed(t))
	return chat.Message{Text: text.Text()}
}

// whyUnplayed says what became of a match that ended before it had started.
func whyUnplayed(t *core.LoadedMatch) say.Text {
	switch host := chat.Mention(t.Terms.Host); {
	case t.Terms.Part.Kind != "":
		return say.T("The game for {players} was not played.", "players", chat.Mentions(t.Players))
	case t.Stage == store.Declined:
		return say.T("{players} declined the challenge from {host}.", "players", chat.Mentions(t.Terms.Invited), "host", host)
	case t.Stage == store.Withdrawn:
		return say.T("The challenge from {host} was withdrawn.", "host", host)
	default:
		return say.T("The challenge from {host} has lapsed.", "host", host)
	}
}

func (s *service) lapsesNote(t *core.LoadedMatch) say.Text {
	return say.T("Lapses {when}", "when", say.Time(s.WallTime(t.Lapses)))
}

func invitationCall(t *core.LoadedMatch) say.Text {
	host, expected := chat.Mention(t.Terms.Host), chat.Mentions(t.Expected())
	switch {
	case isLobby(t):
		_, most := t.Setup.SeatRange()
		text := []say.Text{say.T("{host} is gathering players. **{taken} of {seats}** seats are taken: {players}.",
			"host", host, "taken", len(t.Players), "seats", most, "players", chat.Mentions(t.Players))}
		if !expected.IsZero() {
			text = append(text, say.T("A seat is kept for {players}.", "players", expected))
		}
		if !t.Game().Team {
			text = append(text, say.T("After **Start now** I play any empty seat, at the {level} level.", "level", chat.LevelName(t.Terms.Level)))
		}
		return say.Sentences(text...)
	case t.Terms.Open:
		return say.T("{host} challenges anyone. Who will accept?", "host", host)
	case t.Terms.Seating != nil:
		return say.T("{host} asks {expected} for a rematch.", "host", host, "expected", expected)
	case t.Game().Team:
		return say.T("{host} asks {expected} to make a team.", "host", host, "expected", expected)
	}
	return say.T("{host} challenges {expected}.", "host", host, "expected", expected)
}

func whoStarts(t *core.LoadedMatch) say.Text {
	switch {
	case t.Terms.Fresh:
		return say.T("A fresh position; you take turns at choosing who starts")
	case t.Terms.Seating != nil:
		return say.T("Seats swapped")
	case t.Terms.First == core.FirstMe:
		return say.T("The challenger starts")
	case t.Terms.First == core.FirstThem:
		return say.T("The challenger goes last")
	}
	return say.T("Who starts is drawn by lot")
}

func invitationButtons(t *core.LoadedMatch) []chat.Button {
	withdraw, help := t.Control(verbWithdraw).Button(say.T("Withdraw"), chat.Plain), rulesButton(t)
	switch {
	case isLobby(t):
		return []chat.Button{
			t.Control(verbJoin).Button(say.T("Join"), chat.Agree), t.Control(verbDecline).Button(say.T("Leave"), chat.Plain),
			t.Control(verbBegin).Button(say.T("Start now"), chat.Bold), withdraw, help,
		}
	case t.Terms.Open:
		return []chat.Button{t.Control(verbJoin).Button(say.T("Accept"), chat.Agree), withdraw, help}
	}
	return []chat.Button{t.Control(verbJoin).Button(say.T("Accept"), chat.Agree), t.Control(verbDecline).Button(say.T("Decline"), chat.Danger), withdraw, help}
}

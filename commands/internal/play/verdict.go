package play

import (
	"context"
	"fmt"
	"math"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/rating"
	"referee/rules/say"
)

// verdict tells how a match ended and what it earned, and may go on to pose
// the game's question.
func verdict(t *core.LoadedMatch, ask bool) []say.Text {
	text := chat.Lines{t.Ending()}
	if t.Result.Ratings != nil {
		text.Add(say.T("Rating: {changes}", "changes", say.Dotted(ratingChange(t, 0), ratingChange(t, 1))))
	}
	text.Add(say.Small(t.Remark()))
	if t.Result.Run != nil {
		text.Add(say.T("Another team can race you with `/play {setup}`.", "setup", t.Setup.Short()))
	}
	if ask && t.Outcome().Reason != "" {
		text.Add(chat.PonderOver(t.Play))
	}
	return text
}

// ratingChange says what a rated duel did to a seat's rating, and why if it did nothing.
func ratingChange(t *core.LoadedMatch, seat rules.Seat) say.Text {
	own, theirs := t.Result.Ratings[seat], t.Result.Ratings[seat.Other()]
	after := int(math.Round(own.After.Value))
	change := say.Joined(" ", t.Name(seat), say.Plain(fmt.Sprintf("**%d** (%+d)", after, after-int(math.Round(own.Before.Value)))))
	switch {
	case own.After != own.Before:
		return change
	case own.Before.After(rating.Game{Opponent: theirs.Before, Score: t.Points(seat)}).Value > own.Before.Value:
		return say.Commas(change, say.T("no gain after a hint"))
	}
	return say.Commas(change, say.T("no loss as their opponent took a hint"))
}

// afterRows holds what can be done with a finished match.
func (s *service) afterRows(t *core.LoadedMatch, inChannel, wordy bool) []chat.Row {
	var buttons []chat.Button
	if inChannel {
		buttons = s.AfterButtons(t)
	}
	if wordy {
		buttons = append(buttons, textButton(t))
	}
	return chat.ButtonRows(buttons...)
}

// onwardButtons lead from a finished match to the answer and to the next game.
func onwardButtons(t *core.LoadedMatch) []chat.Button {
	var buttons []chat.Button
	if t.Terms.Part.Kind == "" {
		buttons = append(buttons, t.Control(verbRematch).Button(say.T("Rematch"), chat.Bold))
	}
	if t.Outcome().Reason != "" {
		buttons = append(buttons, t.Control(verbAnswer).Button(say.T("Show the answer"), chat.Plain))
	}
	if t.Game().Next == nil || t.Terms.Part.Kind != "" {
		return buttons
	}
	for i, offer := range t.Game().Next(t.Setup) {
		if len(offer.Setup) <= rules.MaxPayload {
			buttons = append(buttons, chat.Control{Verb: verbOffer, Subject: t.ID, N: i, Text: offer.Setup}.Button(say.Plain(offer.Label), chat.Plain))
		}
	}
	return buttons
}

// pressAnswer privately answers the question that a finished match poses. The
// control's N is the stage.
func (s *service) pressAnswer(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, err := s.LoadMatch(ctx, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	if t.Result == nil || t.Play == nil {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	if err := s.Advise(ctx, core.Advice{To: r, Game: t.Game(), Strategy: true}); err != nil {
		return chat.Reply{}, err
	}
	page := chat.Control{Verb: verbAnswer, Subject: t.ID, N: c.N, Text: inPlace}
	m, err := s.AnswerMessage(ctx, t.Play, page, s.OwnLanguage(r))
	if c.Text == inPlace {
		return chat.Panel(r, m), err
	}
	return chat.Reply{Message: m}, err
}

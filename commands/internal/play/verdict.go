package play

import (
	"context"
	"fmt"
	"math"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/rating"
)

// verdict tells how a match ended and what it earned, and may go on to pose
// the game's question.
func verdict(t *core.LoadedMatch, ask bool) []string {
	text := chat.Lines{t.Ending()}
	if ratings := t.Result.Ratings; ratings != nil {
		changes := make([]string, len(ratings))
		for i, r := range ratings {
			after := int(math.Round(r.After.Value))
			changes[i] = fmt.Sprintf("%s **%d** (%+d)", t.Name(rules.Seat(i)), after, after-int(math.Round(r.Before.Value)))
			if r.After == r.Before {
				changes[i] += heldBecause(t, rules.Seat(i))
			}
		}
		text.Add("Rating: " + chat.Dotted(changes...))
	}
	text.Add(chat.Small(t.Result.Remark))
	if t.Result.Run != nil {
		text.Addf("Another team can race you with `/play %s`.", t.Setup.Short())
	}
	if ask && t.Outcome().Reason != "" {
		text.Add("🤔 *" + t.Game().Manual.Question + "*")
	}
	return text
}

// heldBecause says why a rated duel left a seat's rating just as it was.
func heldBecause(t *core.LoadedMatch, seat rules.Seat) string {
	own, theirs := t.Result.Ratings[seat].Before, t.Result.Ratings[seat.Other()].Before
	if own.After(rating.Game{Opponent: theirs, Score: t.Points(seat)}).Value > own.Value {
		return ", no gain after a hint"
	}
	return ", no loss as their opponent took a hint"
}

// afterRows holds what can be done with a finished match.
func (s *service) afterRows(t *core.LoadedMatch, inChannel, wordy bool) []chat.Row {
	var buttons []chat.Button
	if inChannel {
		buttons = s.AfterButtons(t)
	}
	if wordy {
		buttons = append(buttons, t.Control(verbText).Button("Text", chat.Plain))
	}
	return chat.ButtonRows(buttons...)
}

// onwardButtons lead from a finished match to the answer and to the next game.
func onwardButtons(t *core.LoadedMatch) []chat.Button {
	var buttons []chat.Button
	if t.Terms.Part.Kind == "" {
		buttons = append(buttons, t.Control(verbRematch).Button("Rematch", chat.Bold))
	}
	if t.Outcome().Reason != "" {
		buttons = append(buttons, t.Control(verbAnswer).Button("Show the answer", chat.Plain))
	}
	if t.Game().Next == nil || t.Terms.Part.Kind != "" {
		return buttons
	}
	for i, offer := range t.Game().Next(t.Setup) {
		if len(offer.Setup) <= rules.MaxPayload {
			buttons = append(buttons, chat.Control{Verb: verbOffer, Subject: t.ID, N: i, Text: offer.Setup}.Button(offer.Label, chat.Plain))
		}
	}
	return buttons
}

// pressAnswer privately answers the question that a finished match poses.
func (s *service) pressAnswer(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, err := s.LoadMatch(ctx, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	if t.Result == nil {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	if err := s.Advise(ctx, core.Advice{To: r, Game: t.Game()}); err != nil {
		return chat.Reply{}, err
	}
	manual := t.Game().Manual
	return chat.Privately("🤔 *" + manual.Question + "*\n" + manual.Answer), nil
}

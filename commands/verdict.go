package commands

import (
	"context"
	"fmt"
	"math"
	"slices"

	"referee/rules"
	"referee/rules/match"
	"referee/rules/rating"
)

// verdict tells how a match ended and what it earned, and may go on to pose
// the game's question.
func (t *table) verdict(ask bool) []string {
	text := lines{t.ending()}
	if ratings := t.Result.Ratings; ratings != nil {
		changes := make([]string, len(ratings))
		for i, r := range ratings {
			after := int(math.Round(r.After.Value))
			changes[i] = fmt.Sprintf("%s **%d** (%+d)", t.name(rules.Seat(i)), after, after-int(math.Round(r.Before.Value)))
			if r.After == r.Before {
				changes[i] += t.heldBecause(rules.Seat(i))
			}
		}
		text.add("Rating: " + dotted(changes...))
	}
	text.add(small(t.Result.Remark))
	if t.Result.Run != nil {
		text.addf("Another team can race you with `/play %s`.", t.setup.Short())
	}
	if ask && t.outcome().Reason != "" {
		text.add("🤔 *" + t.game().Manual.Question + "*")
	}
	return text
}

// heldBecause says why a rated duel left a seat's rating just as it was.
func (t *table) heldBecause(seat rules.Seat) string {
	own, theirs := t.Result.Ratings[seat].Before, t.Result.Ratings[seat.Other()].Before
	if own.After(rating.Game{Opponent: theirs, Score: t.points(seat)}).Value > own.Value {
		return ", no gain after a hint"
	}
	return ", no loss as their opponent took a hint"
}

// ending says who left a finished match, and who won it.
func (t *table) ending() string {
	outcome := t.outcome()
	var text string
	for _, seat := range t.people() {
		switch t.play.Left(seat) {
		case match.Resigned:
			text += t.name(seat) + " resigned. "
		case match.Flagged:
			text += t.name(seat) + " ran out of time. "
		default:
		}
	}
	switch winners := outcome.Winners; {
	case t.Result.Void:
		return text + "**The game is over**, with no result."
	case len(t.Players) == 1 && len(winners) == 0:
		text += "**You lose.**"
	case t.game().Team && len(winners) > 1:
		text += "🏆 **The team wins!**"
	case t.game().Team && len(winners) == 0:
		text += "**The team loses.**"
	case len(winners) == 0:
		text += "🤝 **It is a draw.**"
	case len(winners) == 1:
		text += "🏆 " + t.names(winners) + " **wins!**"
	case !slices.ContainsFunc(t.people(), outcome.Won):
		text += "🏆 **The referee wins!**"
	default:
		text += "🏆 " + t.names(winners) + " **share the win!**"
	}
	if outcome.Reason != "" {
		text += " " + outcome.Reason
	}
	return text
}

// afterRows holds what can be done with a finished match.
func (s *Service) afterRows(t *table, inChannel, wordy bool) []Row {
	var buttons []Button
	if inChannel {
		buttons = s.afterButtons(t)
	}
	if wordy {
		buttons = append(buttons, t.control(verbText).button("Text", Plain))
	}
	return buttonRows(buttons...)
}

// onwardButtons lead from a finished match to the answer and to the next game.
func (t *table) onwardButtons() []Button {
	var buttons []Button
	if t.Terms.Part.Kind == "" {
		buttons = append(buttons, t.control(verbRematch).button("Rematch", Bold))
	}
	if t.outcome().Reason != "" {
		buttons = append(buttons, t.control(verbAnswer).button("Show the answer", Plain))
	}
	if t.game().Next == nil || t.Terms.Part.Kind != "" {
		return buttons
	}
	for i, offer := range t.game().Next(t.setup) {
		if len(offer.Setup) <= rules.MaxPayload {
			buttons = append(buttons, control{verb: verbOffer, subject: t.ID, n: i, text: offer.Setup}.button(offer.Label, Plain))
		}
	}
	return buttons
}

// pressAnswer privately answers the question that a finished match poses.
func (s *Service) pressAnswer(ctx context.Context, r Request, c control) (Reply, error) {
	t, err := s.load(ctx, c.subject)
	if err != nil {
		return Reply{}, err
	}
	if t.Result == nil {
		return Reply{}, errUnknownControl
	}
	if err := s.advise(ctx, advice{to: r, game: t.game()}); err != nil {
		return Reply{}, err
	}
	manual := t.game().Manual
	return privately("🤔 *" + manual.Question + "*\n" + manual.Answer), nil
}

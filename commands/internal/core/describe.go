package core

import (
	"fmt"
	"slices"
	"strings"

	"referee/commands/internal/chat"
	"referee/render"
	"referee/rules"
	"referee/rules/match"
	"referee/store"
)

// Roster lists the seats, each with its score and anything else to be said of it.
func (t *LoadedMatch) Roster() string {
	scores := t.Play.Outcome().Scores
	entries := make([]string, len(t.Players))
	for i, user := range t.Players {
		seat := rules.Seat(i)
		var notes []string
		if user == store.Referee {
			notes = append(notes, string(t.Terms.Level))
		}
		if hints := t.Play.Hints(seat); hints > 0 {
			notes = append(notes, chat.Count(hints, "hint"))
		}
		if t.Play.Left(seat) != "" && !t.Play.Over() {
			notes = append(notes, "left")
		}
		entries[i] = t.Name(seat)
		if len(t.Players) > 2 {
			entries[i] = fmt.Sprintf("%s %d %s", render.Mark(seat), seat.Number(), chat.Mention(user))
		}
		if notes != nil {
			entries[i] += " (" + strings.Join(notes, ", ") + ")"
		}
		if scores != nil {
			entries[i] += " **" + render.Score(scores[i]) + "**"
		}
	}
	return chat.Dotted(entries...)
}

// SecretsNote goes wherever people can join a game, so that no direct message
// comes unasked.
func SecretsNote(g *rules.Game) string {
	if g.Private == "" {
		return ""
	}
	return "Joining brings you a direct message from me, for what you keep secret."
}

// PartCaption shows the note of a match that is part of something of this kind.
func PartCaption(kind string) func(*LoadedMatch) string {
	return func(t *LoadedMatch) string {
		if t.Terms.Part.Kind != kind {
			return ""
		}
		return chat.Small(t.Terms.Part.Note)
	}
}

// Name is a seat's mark, and who sits there.
func (t *LoadedMatch) Name(seat rules.Seat) string {
	return render.Mark(seat) + " " + chat.Mention(t.Players[seat])
}

func (t *LoadedMatch) Names(seats []rules.Seat) string {
	return chat.Series(chat.Each(seats, t.Name), "and")
}

func (t *LoadedMatch) Heading() string { return chat.HeadingOf(t.Setup) }

// Ending says who left a finished match, and who won it.
func (t *LoadedMatch) Ending() string {
	outcome := t.Outcome()
	var text string
	for _, seat := range t.People() {
		switch t.Play.Left(seat) {
		case match.Resigned:
			text += t.Name(seat) + " resigned. "
		case match.Flagged:
			text += t.Name(seat) + " ran out of time. "
		default:
		}
	}
	switch winners := outcome.Winners; {
	case t.Result.Void:
		return text + "**The game is over**, with no result."
	case len(t.Players) == 1 && len(winners) == 0:
		text += "**You lose.**"
	case t.Game().Team && len(winners) > 1:
		text += "🏆 **The team wins!**"
	case t.Game().Team && len(winners) == 0:
		text += "**The team loses.**"
	case len(winners) == 0:
		text += "🤝 **It is a draw.**"
	case len(winners) == 1:
		text += "🏆 " + t.Names(winners) + " **wins!**"
	case !slices.ContainsFunc(t.People(), outcome.Won):
		text += "🏆 **The referee wins!**"
	default:
		text += "🏆 " + t.Names(winners) + " **share the win!**"
	}
	if outcome.Reason != "" {
		text += " " + outcome.Reason
	}
	return text
}

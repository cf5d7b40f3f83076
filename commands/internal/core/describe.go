package core

import (
	"cmp"
	"slices"
	"strconv"

	"referee/commands/internal/chat"
	"referee/render"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// Name is a seat's mark, and who sits there.
func (t *LoadedMatch) Name(seat rules.Seat) say.Text {
	return chat.Marked(seat, chat.Mention(t.Players[seat]))
}

// Names lists the names of some seats.
func (t *LoadedMatch) Names(seats []rules.Seat) say.Text { return say.And(say.Each(seats, t.Name)...) }

// Heading names a match's game and setup.
func (t *LoadedMatch) Heading() say.Text { return HeadingOf(t.Setup, t.Terms.Invented.Name) }

// Title is what the match's game is called.
func (t *LoadedMatch) Title() say.Text { return titleOf(t.Game(), t.Terms.Invented.Name) }

// Roster lists the seats, each with its score and anything else to be said of it.
func (t *LoadedMatch) Roster() say.Text {
	scores := t.Play.Outcome().Scores
	entries := make([]say.Text, len(t.Players))
	for i, user := range t.Players {
		seat := rules.Seat(i)
		entry := t.Name(seat)
		if len(t.Players) > 2 {
			entry = chat.Marked(seat, chat.After(strconv.Itoa(seat.Number()), chat.Mention(user)))
		}
		if notes := t.NotesOn(seat); !notes.IsZero() {
			entry = say.T("{player} ({notes})", "player", entry, "notes", notes)
		}
		if scores != nil {
			entry = say.Joined(" ", entry, say.Bold(say.Plain(render.Score(scores[i]))))
		}
		entries[i] = entry
	}
	return say.Dotted(entries...)
}

// NotesOn gives a seat's level, its hints, and whether it has left.
func (t *LoadedMatch) NotesOn(seat rules.Seat) say.Text {
	var notes []say.Text
	if t.Players[seat] == store.Referee {
		notes = append(notes, chat.LevelName(t.Terms.Level))
	}
	if hints := t.Play.Hints(seat); hints > 0 {
		notes = append(notes, say.T("{n, plural, one {# hint} other {# hints}}", "n", hints))
	}
	if t.Play.Left(seat) != "" && !t.Play.Over() {
		notes = append(notes, say.T("left"))
	}
	return say.Commas(notes...)
}

// Ending says who left a finished match, who won it, and why. The reason is in
// the match's language: see [LoadedMatch.In].
func (t *LoadedMatch) Ending() say.Text {
	var sentences []say.Text
	for _, seat := range t.People() {
		switch t.Play.Left(seat) {
		case match.Resigned:
			sentences = append(sentences, say.T("{player} resigned.", "player", t.Name(seat)))
		case match.Flagged:
			sentences = append(sentences, say.T("{player} ran out of time.", "player", t.Name(seat)))
		default:
		}
	}
	outcome := t.Outcome()
	return say.Sentences(append(sentences, t.whoWon(outcome), say.Plain(outcome.Reason))...)
}

func (t *LoadedMatch) whoWon(outcome rules.Outcome) say.Text {
	switch winners := outcome.Winners; {
	case t.Result.Void:
		return say.T("**The game is over**, with no result.")
	case len(t.Players) == 1 && len(winners) == 0:
		return say.T("**You lose.**")
	case t.Game().Team && len(winners) > 1:
		return say.T("🏆 **The team wins!**")
	case t.Game().Team && len(winners) == 0:
		return say.T("**The team loses.**")
	case len(winners) == 0:
		return say.T("🤝 **It is a draw.**")
	case len(winners) == 1:
		return say.T("🏆 {player} **wins!**", "player", t.Names(winners))
	case !slices.ContainsFunc(t.People(), outcome.Won):
		return say.T("🏆 **The referee wins!**")
	default:
		return say.T("🏆 {players} **share the win!**", "players", t.Names(winners))
	}
}

// SecretsNote goes wherever people can join a game, so that no direct message
// comes unasked.
func SecretsNote(g *rules.Game) say.Text {
	if g.Private == "" {
		return say.Text{}
	}
	return say.InChat(say.T("Joining brings you a direct message from me, for what you keep secret."))
}

// CaptionedPart returns the part of a match whose board shows a caption.
func CaptionedPart(kind, id string, caption say.Text) store.Part {
	return store.Part{Kind: kind, ID: id, Note: caption.String(), Caption: caption}
}

// CaptionIn returns the caption of a match, if it is part of something of this kind.
func (t *LoadedMatch) CaptionIn(kind string) say.Text {
	if part := t.Terms.Part; part.Kind == kind {
		return cmp.Or(part.Caption, say.Plain(part.Note))
	}
	return say.Text{}
}

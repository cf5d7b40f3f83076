package play

import (
	"context"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// playCommand is /play.
func (s *service) playCommand(ctx context.Context, r chat.Request) (chat.Reply, error) {
	terms, err := readTerms(r)
	if err != nil {
		return chat.Reply{}, err
	}
	return s.OpenMatch(ctx, r, chat.IDFrom(r.ID), terms)
}

// readTerms reads a command's [matchOptions].
func readTerms(r chat.Request) (store.Terms, error) {
	terms := store.Terms{
		Setup: r.Options["game"],
		Open:  r.Options["open"] == "true",
		Level: rules.Level(r.Options["level"]),
		First: r.Options["first"],
		Rated: r.Options["rated"] != "false",
	}
	var err error
	if terms.Clock, err = core.ReadClock(r.Options); err != nil {
		return terms, err
	}
	switch opponent := r.Options["opponent"]; opponent {
	case "", chat.Self:
	case chat.OtherBot:
		return terms, rules.RefuseWith(say.T("Other bots cannot play. Challenge a person, or leave `opponent` out to play me."))
	case r.User:
		return terms, rules.RefuseWith(say.T("You cannot challenge yourself. Leave `opponent` out to play me, or use `open:true` to let anyone accept."))
	default:
		terms.Invited = []string{opponent}
	}
	return terms, nil
}

// Who a start button starts a game against.
const (
	againstReferee = iota
	againstAnyone
)

// pressStart starts the setup on a button.
func (s *service) pressStart(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	return s.OpenMatch(ctx, r, chat.IDFrom(r.ID), store.Terms{Setup: c.Text, Open: c.N == againstAnyone, Rated: true})
}

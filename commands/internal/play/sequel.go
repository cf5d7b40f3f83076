package play

import (
	"context"
	"errors"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// pressOffer starts the setup that a finished match offers, for its players.
func (s *service) pressOffer(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, err := s.LoadMatch(ctx, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	terms := store.Terms{Setup: c.Text, Level: t.Terms.Level, Rated: t.Terms.Rated, Clock: t.Terms.Clock}
	if t.SeatOf(r.User) == rules.Spectator || r.Channel != t.Channel {
		return s.OpenMatch(ctx, r, chat.IDFrom(r.ID), terms)
	}
	terms.Invited = slices.DeleteFunc(core.OthersThan(r.User, t.Players), store.Forgotten)
	return s.openSequel(ctx, r, chat.IDFrom(t.ID+" "+c.Text), terms, nil)
}

// pressRematch offers the same game again with the seats moved on by one.
func (s *service) pressRematch(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, err := s.LoadMatch(ctx, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	if _, err := t.Player(r.User); err != nil {
		return chat.Reply{}, err
	}
	switch {
	case t.Result == nil:
		return chat.Reply{}, chat.ErrUnknownControl
	case r.Channel != t.Channel:
		return chat.Reply{}, rules.RefuseWith(say.T("Ask for a rematch where the game was played, in {channel}.", "channel", say.Place(t.Channel)))
	case slices.ContainsFunc(t.Players, store.Forgotten):
		return chat.Reply{}, rules.RefuseWith(say.T("Somebody from that game has gone. Start a new one with `/play {setup}`.", "setup", t.Setup.Short()))
	}
	played := rules.RefuseWith(say.T("This game has had its rematch. Press **Rematch** on the latest board, or use `/play`."))
	return s.openSequel(ctx, r, chat.IDFrom(t.ID), rematchTerms(t, r.User), played)
}

// openSequel opens a match that follows on from another. Its ID comes from that
// other's, so when both players press at once, the second press finds the first
// one's challenge and accepts it. If such a match has been played out already,
// and ifPlayed is not nil, that is the refusal.
func (s *service) openSequel(ctx context.Context, r chat.Request, id string, terms store.Terms, ifPlayed error) (chat.Reply, error) {
	const offers = 20
	for range offers {
		next, err := s.Store.Match(ctx, id)
		switch {
		case errors.Is(err, store.ErrNotFound):
			if reply, err := s.OpenMatch(ctx, r, id, terms); !errors.Is(err, store.ErrConflict) {
				return reply, err
			}
			continue
		case err != nil:
			return chat.Reply{}, err
		}
		show := chat.Control{Verb: chat.VerbBoard, Subject: id}.Button(say.T("Show the board"), chat.Plain)
		switch {
		case next.Stage == store.Gathering && !slices.Contains(next.Players, r.User):
			_, err := s.UpdateMatch(ctx, id, r.ID, func(e *core.Edit) error { return s.join(ctx, e, r.User) })
			if r.OnPage {
				return chat.Reply{Message: chat.Message{Match: id}}, err
			}
			return chat.Reply{Message: chat.Message{Text: say.T("You have accepted the challenge. Its board is further down."), Rows: chat.ButtonRows(show)}}, err
		case next.Stage.Live() && r.OnPage:
			return chat.Reply{Message: chat.Message{Match: id}}, nil
		case next.Stage.Live():
			return chat.Reply{}, chat.RefuseWithButtons(say.T("That game has been made already, and is further down."), show)
		case next.Stage == store.Finished && ifPlayed != nil:
			return chat.Reply{}, ifPlayed
		}
		id = chat.IDFrom(id)
	}
	return chat.Reply{}, rules.RefuseWith(say.T("That game has been offered {n} times. Use `/play` to start afresh.", "n", offers))
}

func rematchTerms(t *core.LoadedMatch, host string) store.Terms {
	terms := t.Terms
	terms.Part, terms.NoHints, terms.NoUndo, terms.Chooser = store.Part{}, false, false, ""
	// A position that somebody picked is no test.
	terms.Practice = terms.From != nil && !terms.Fresh
	if t.Terms.Fresh && t.IsDuel() {
		terms.Chooser = t.Players[t.SeatOf(t.Terms.Chooser).Other()]
	}
	terms.Open, terms.Invited = false, core.OthersThan(host, t.Players)
	terms.Seating = append(slices.Clone(t.Players[1:]), t.Players[0])
	// Otherwise resigning at once would be a way to choose one's seat.
	terms.Unearned = t.Result.Void || resignedAtOnce(t)
	terms.Clock.FirstFree = false
	terms.Return = t.IsDuel() && !t.Terms.Return
	return terms
}

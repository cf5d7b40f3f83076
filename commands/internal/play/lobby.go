package play

import (
	"context"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/store"
)

// pressJoin accepts a challenge, or takes a seat in a lobby.
func (s *service) pressJoin(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	return s.UpdateBoard(ctx, r, c.Subject, func(e *core.Edit) error { return s.join(ctx, e, r.User) })
}

func (s *service) join(ctx context.Context, e *core.Edit, user string) error {
	if err := checkGathering(e); err != nil {
		return err
	}
	_, most := e.Setup.SeatRange()
	expected := e.Expected()
	switch {
	case user == e.Terms.Host && !isLobby(e.LoadedMatch):
		return rules.Refuse("This is your own challenge, so somebody else has to accept it.")
	case slices.Contains(e.Players, user):
		return rules.Refuse("You have joined already.")
	case slices.Contains(expected, user):
	case !e.Terms.Open || len(e.Players)+len(expected) >= most:
		return rules.Refuse("This is for %s. Start your own game with `/play %s`.", chat.Mentions(expected), e.Setup.Short())
	}
	if err := s.CheckRoom(ctx, user); err != nil {
		return err
	}
	e.Players, e.Redraw[core.ChannelBoard] = append(e.Players, user), true
	if len(e.Players) == most || !e.Terms.Open && len(e.Expected()) == 0 {
		return s.BeginMatch(e)
	}
	return nil
}

// pressDecline turns a challenge down, or gives up a seat in a lobby.
func (s *service) pressDecline(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	return s.UpdateBoard(ctx, r, c.Subject, func(e *core.Edit) error {
		if err := checkGathering(e); err != nil {
			return err
		}
		switch {
		case r.User == e.Terms.Host:
			return rules.Refuse("You started this. Press **Withdraw** to call it off.")
		case !slices.Contains(e.Terms.Invited, r.User) && !slices.Contains(e.Players, r.User):
			return rules.Refuse("You are not in this game, so there is nothing for you to turn down.")
		case !e.Terms.Open:
			e.Stage, e.Terms.Invited = store.Declined, []string{r.User}
		default:
			e.Players, e.Terms.Invited = core.OthersThan(r.User, e.Players), core.OthersThan(r.User, e.Terms.Invited)
		}
		return nil
	})
}

func (s *service) pressWithdraw(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	return s.UpdateBoard(ctx, r, c.Subject, func(e *core.Edit) error {
		err := checkHost(e, r.User, "withdraw this")
		if e.Stage == store.Choosing && e.Terms.Part.Kind == "" && slices.Contains(e.Players, r.User) {
			err = nil
		}
		e.Stage = store.Withdrawn
		return err
	})
}

// pressBegin starts a lobby's match without waiting for it to fill.
func (s *service) pressBegin(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	return s.UpdateBoard(ctx, r, c.Subject, func(e *core.Edit) error {
		if err := checkHost(e, r.User, "start this game"); err != nil {
			return err
		}
		if !isLobby(e.LoadedMatch) {
			return chat.ErrUnknownControl
		}
		return s.BeginMatch(e)
	})
}

func checkGathering(e *core.Edit) error {
	switch {
	case e.Play != nil || e.Stage == store.Choosing:
		return rules.Refuse("Too late: that game has started.")
	case e.Stage == store.Gathering && e.GameTime.Before(e.Lapses):
		return nil
	case e.Stage == store.Gathering || e.Stage == store.Lapsed:
		return rules.Refuse("That challenge has lapsed. Make a new one with `/play %s`.", e.Setup.Short())
	}
	return rules.Refuse("That challenge was %s. Make a new one with `/play %s`.", e.Stage, e.Setup.Short())
}

func checkHost(e *core.Edit, user, deed string) error {
	if err := checkGathering(e); err != nil {
		return err
	}
	if user != e.Terms.Host {
		return rules.Refuse("Only %s can %s.", chat.Mention(e.Terms.Host), deed)
	}
	return nil
}

// isLobby reports whether a match gathers more than two, from whoever comes.
func isLobby(t *core.LoadedMatch) bool {
	_, most := t.Setup.SeatRange()
	return t.Terms.Open && most > 2
}

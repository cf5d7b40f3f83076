package play

import (
	"context"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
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
		return rules.RefuseWith(say.T("This is your own challenge, so somebody else has to accept it."))
	case slices.Contains(e.Players, user):
		return rules.RefuseWith(say.T("You have joined already."))
	case slices.Contains(expected, user):
	case !e.Terms.Open || len(e.Players)+len(expected) >= most:
		return rules.RefuseWith(say.T("This is for {players}. Start your own game with `/play {setup}`.",
			"players", chat.Mentions(expected), "setup", e.Setup.Short()))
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
			return rules.RefuseWith(say.T("You started this. Press **Withdraw** to call it off."))
		case !slices.Contains(e.Terms.Invited, r.User) && !slices.Contains(e.Players, r.User):
			return rules.RefuseWith(say.T("You are not in this game, so there is nothing for you to turn down."))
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
		err := checkHost(e, r.User, say.T("Only {host} can withdraw this.", "host", chat.Mention(e.Terms.Host)))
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
		if err := checkHost(e, r.User, say.T("Only {host} can start this game.", "host", chat.Mention(e.Terms.Host))); err != nil {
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
		return rules.RefuseWith(say.T("Too late: that game has started."))
	case e.Stage == store.Gathering && e.GameTime.Before(e.Lapses):
		return nil
	case e.Stage == store.Gathering || e.Stage == store.Lapsed:
		return rules.RefuseWith(say.T("That challenge has lapsed. Make a new one with `/play {setup}`.", "setup", e.Setup.Short()))
	case e.Stage == store.Declined:
		return rules.RefuseWith(say.T("That challenge was declined. Make a new one with `/play {setup}`.", "setup", e.Setup.Short()))
	}
	return rules.RefuseWith(say.T("That challenge was withdrawn. Make a new one with `/play {setup}`.", "setup", e.Setup.Short()))
}

func checkHost(e *core.Edit, user string, otherwise say.Text) error {
	if err := checkGathering(e); err != nil {
		return err
	}
	if user != e.Terms.Host {
		return rules.RefuseWith(otherwise)
	}
	return nil
}

// isLobby reports whether a match gathers more than two, from whoever comes.
func isLobby(t *core.LoadedMatch) bool {
	_, most := t.Setup.SeatRange()
	return t.Terms.Open && most > 2
}

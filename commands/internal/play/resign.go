package play

import (
	"context"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
)

// resign is /resign. Typing it is deliberate enough to need no confirmation.
func (s *service) resign(ctx context.Context, r chat.Request) (chat.Reply, error) {
	l, err := s.shortlist(ctx, r, resigner)
	if err != nil {
		return chat.Reply{}, err
	}
	if t, sure := l.only(); sure {
		return s.pressResign(ctx, r, t.Control(verbResign))
	}
	return l.ask(say.T("Resign which game?"), func(t *core.LoadedMatch) chat.Control { return t.Control(verbResign) }), nil
}

// resigner returns a user's seat, if they have a game to give up.
func resigner(t *core.LoadedMatch, user string) (rules.Seat, error) {
	if t.Play == nil {
		return 0, t.RefuseUnstarted(user, say.T("That game has not started, so there is nothing to resign."))
	}
	seat, err := t.Player(user)
	if err != nil {
		return 0, err
	}
	return seat, t.Play.CheckPlaying(seat)
}

// pressAskResign guards the board's Resign button against a stray tap.
func (s *service) pressAskResign(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, err := s.LoadMatch(ctx, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	if _, err := resigner(t, r.User); err != nil {
		return chat.Reply{}, err
	}
	question := say.Paged(say.T("Give up this game of {game}? If not, just play on.", "game", t.Title()),
		say.T("Give up this game of {game}?", "game", t.Title()))
	return chat.Privately(question, t.Control(verbResign).Button(say.T("Yes, resign"), chat.Danger)), nil
}

func (s *service) pressResign(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	e, err := s.UpdateMatch(ctx, c.Subject, r.ID, func(e *core.Edit) error {
		seat, err := resigner(e.LoadedMatch, r.User)
		if err != nil {
			return err
		}
		return e.Advance(e.Play.Resign(seat, e.Now()))
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if r.OnPage {
		return e.ToPage(), nil
	}
	resigned := say.T("You resigned `{setup}`.", "setup", e.Setup.Short())
	reply := chat.Replacing(r, chat.Privately(resigned, viewButton(e.LoadedMatch, say.T("Show the board"), chat.Plain)))
	reply.Needless = true
	return reply, nil
}

package commands

import (
	"context"

	"referee/rules"
)

// resign is /resign. Typing it is deliberate enough to need no confirmation.
func (s *Service) resign(ctx context.Context, r Request) (Reply, error) {
	l, err := s.shortlist(ctx, r, (*table).resigner)
	if err != nil {
		return Reply{}, err
	}
	if t, sure := l.only(); sure {
		return s.pressResign(ctx, r, t.control(verbResign))
	}
	return l.ask("Resign which game?", func(t *table) control { return t.control(verbResign) }), nil
}

// resigner returns a user's seat, if they have a game to give up.
func (t *table) resigner(user string) (rules.Seat, error) {
	if t.play == nil {
		return 0, rules.Refuse("That game has not started, so there is nothing to resign. Use the buttons on its challenge, which `/board` posts again.")
	}
	seat, err := t.player(user)
	if err != nil {
		return 0, err
	}
	return seat, t.play.CheckPlaying(seat)
}

// pressAskResign guards the board's Resign button against a stray tap.
func (s *Service) pressAskResign(ctx context.Context, r Request, c control) (Reply, error) {
	t, err := s.load(ctx, c.subject)
	if err != nil {
		return Reply{}, err
	}
	if _, err := t.resigner(r.User); err != nil {
		return Reply{}, err
	}
	reply := privately("Give up this game of " + t.game().Title + "? To play on, just dismiss this message.")
	reply.Message.Rows = buttonRows(t.control(verbResign).button("Yes, resign", Danger))
	return reply, nil
}

func (s *Service) pressResign(ctx context.Context, r Request, c control) (Reply, error) {
	e, err := s.update(ctx, c.subject, r.ID, func(e *edit) error {
		seat, err := e.resigner(r.User)
		if err != nil {
			return err
		}
		return e.advance(e.play.Resign(seat, e.now()))
	})
	if err != nil {
		return Reply{}, err
	}
	return replacing(r, privately("You resigned "+code(e.setup.Short())+".")), nil
}

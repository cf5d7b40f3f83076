package commands

import (
	"context"
	"fmt"
	"slices"
	"time"

	"referee/rules"
	"referee/store"
)

// pressJoin accepts a challenge, or takes a seat in a lobby.
func (s *Service) pressJoin(ctx context.Context, r Request, c control) (Reply, error) {
	return s.updateBoard(ctx, r, c.subject, func(e *edit) error { return s.join(ctx, e, r.User) })
}

func (s *Service) join(ctx context.Context, e *edit, user string) error {
	if err := e.checkGathering(); err != nil {
		return err
	}
	_, most := e.setup.SeatRange()
	expected := e.expected()
	switch {
	case user == e.Terms.Host && !e.isLobby():
		return rules.Refuse("This is your own challenge, so somebody else has to accept it.")
	case slices.Contains(e.Players, user):
		return rules.Refuse("You have joined already.")
	case slices.Contains(expected, user):
	case !e.Terms.Open || len(e.Players)+len(expected) >= most:
		return rules.Refuse("This is for %s. Start your own game with `/play %s`.", mentions(expected), e.setup.Short())
	}
	if err := s.checkRoom(ctx, user); err != nil {
		return err
	}
	e.Players, e.owed[channelBoard] = append(e.Players, user), true
	if len(e.Players) == most || !e.Terms.Open && len(e.expected()) == 0 {
		return s.begin(e)
	}
	return nil
}

// pressDecline turns a challenge down, or gives up a seat in a lobby.
func (s *Service) pressDecline(ctx context.Context, r Request, c control) (Reply, error) {
	return s.updateBoard(ctx, r, c.subject, func(e *edit) error {
		if err := e.checkGathering(); err != nil {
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
			e.Players, e.Terms.Invited = othersThan(r.User, e.Players), othersThan(r.User, e.Terms.Invited)
		}
		return nil
	})
}

func (s *Service) pressWithdraw(ctx context.Context, r Request, c control) (Reply, error) {
	return s.updateBoard(ctx, r, c.subject, func(e *edit) error {
		err := e.checkHost(r.User, "withdraw this")
		if e.Stage == store.Choosing && e.Terms.Part.Kind == "" && slices.Contains(e.Players, r.User) {
			err = nil
		}
		e.Stage = store.Withdrawn
		return err
	})
}

// pressBegin starts a lobby's match without waiting for it to fill.
func (s *Service) pressBegin(ctx context.Context, r Request, c control) (Reply, error) {
	return s.updateBoard(ctx, r, c.subject, func(e *edit) error {
		if err := e.checkHost(r.User, "start this game"); err != nil {
			return err
		}
		if !e.isLobby() {
			return errUnknownControl
		}
		return s.begin(e)
	})
}

func (e *edit) checkGathering() error {
	switch {
	case e.play != nil || e.Stage == store.Choosing:
		return rules.Refuse("Too late: that game has started.")
	case e.Stage == store.Gathering && e.uptime.Before(e.Lapses):
		return nil
	case e.Stage == store.Gathering || e.Stage == store.Lapsed:
		return rules.Refuse("That challenge has lapsed. Make a new one with `/play %s`.", e.setup.Short())
	}
	return rules.Refuse("That challenge was %s. Make a new one with `/play %s`.", e.Stage, e.setup.Short())
}

func (e *edit) checkHost(user, deed string) error {
	if err := e.checkGathering(); err != nil {
		return err
	}
	if user != e.Terms.Host {
		return rules.Refuse("Only %s can %s.", mention(e.Terms.Host), deed)
	}
	return nil
}

// isLobby reports whether a match gathers more than two, from whoever comes.
func (t *table) isLobby() bool {
	_, most := t.setup.SeatRange()
	return t.Terms.Open && most > 2
}

// expected lists those who are invited and have not yet joined.
func (t *table) expected() []string {
	return slices.DeleteFunc(slices.Clone(t.Terms.Invited), func(user string) bool { return slices.Contains(t.Players, user) })
}

// begin seats those who have joined, with the referee in any empty seat, and
// starts play unless there is a choice to be made first.
func (s *Service) begin(e *edit) error {
	e.Players = e.seating()
	// An edit alerts nobody, and after this long the host has looked away.
	if e.alerted = e.now().Sub(e.Created) > 2*time.Minute; e.alerted {
		text := fmt.Sprintf("%s: your game of %s has started. `/board` posts it again.", e.names(e.people()), e.game().Title)
		e.announce("start", text, e.people()...)
	}
	if e.Terms.Fresh && e.Terms.Chooser == "" {
		e.Terms.Chooser = e.Players[e.people()[0]]
	}
	if e.Terms.Chooser == "" {
		return e.startPlay()
	}
	e.Stage = store.Choosing
	e.lapseAfter(s.config.ChallengeLapse)
	return nil
}

func (e *edit) startPlay() error {
	if err := e.advance(e.firstPosition()); err != nil {
		return err
	}
	e.Stage, e.setup = store.Playing, e.play.Setup()
	if e.Terms.Secret && e.Guild != "" {
		for _, seat := range e.people() {
			e.Boards = append(e.Boards, store.Board{User: e.Players[seat]})
		}
	}
	for _, user := range e.Advised {
		if err := e.takeHint(e.seatOf(user), rules.Nudge); err != nil {
			return err
		}
	}
	return nil
}

func (e *edit) seating() []string {
	if e.Terms.Seating != nil {
		return slices.Clone(e.Terms.Seating)
	}
	seats := slices.Clone(e.Players)
	for fewest, _ := e.setup.SeatRange(); len(seats) < fewest; {
		seats = append(seats, store.Referee)
	}
	switch e.Terms.First {
	case firstThem:
		return append(seats[1:], seats[0])
	case firstRandom:
		chance().Shuffle(len(seats), func(i, j int) { seats[i], seats[j] = seats[j], seats[i] })
	}
	return seats
}

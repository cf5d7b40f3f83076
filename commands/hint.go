package commands

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"referee/commands/internal/thinking"
	"referee/render"
	"referee/rules"
)

// hint is /hint. Typing it is a choice, so it does not ask first.
func (s *Service) hint(ctx context.Context, r Request) (Reply, error) {
	l, err := s.shortlist(ctx, r, (*table).mover)
	if err != nil {
		return Reply{}, err
	}
	if t, sure := l.only(); sure {
		return s.giveHint(ctx, r, t.control(verbHint))
	}
	return l.ask("A hint for which game?", func(t *table) control { return t.control(verbNextHint) }), nil
}

// pressNextHint gives a hint in place of the private reply that offered it.
func (s *Service) pressNextHint(ctx context.Context, r Request, c control) (Reply, error) {
	reply, err := s.giveHint(ctx, r, c)
	return replacing(r, reply), err
}

// pressHint is a board's Hint button. It is easily tapped by mistake, so where
// a hint has a cost it asks first.
func (s *Service) pressHint(ctx context.Context, r Request, c control) (Reply, error) {
	t, _, err := s.loadForHint(ctx, r, c)
	switch {
	case err != nil:
		return Reply{}, err
	case !t.hintWouldCost(r.User):
		return s.giveHint(ctx, r, c)
	}
	text := lines{"This game is rated. Take a hint? If not, just dismiss this message.", small(hintCost)}
	return Reply{Message: Message{Text: text.String(), Rows: buttonRows(t.control(verbNextHint).button("Yes, give me a hint", Danger))}}, nil
}

// loadForHint loads a match, and the seat of a user who may have a hint in it.
func (s *Service) loadForHint(ctx context.Context, r Request, c control) (*table, rules.Seat, error) {
	t, err := s.load(ctx, c.subject)
	if err != nil {
		return nil, 0, err
	}
	seat, err := t.mover(r.User)
	if err == nil && t.Terms.NoHints {
		err = rules.Refuse("Hints are turned off for this game. You can study it once it is over, with **Review**.")
	}
	return t, seat, err
}

// giveHint gives the next hint in this position, once it is on the record.
func (s *Service) giveHint(ctx context.Context, r Request, c control) (Reply, error) {
	t, seat, err := s.loadForHint(ctx, r, c)
	if err != nil {
		return Reply{}, err
	}
	c.stamp = t.play.Stamp(seat)
	step := min(t.play.HintStep(seat)+1, rules.Solution)
	kept, _ := errors.AsType[*rules.Refusal](s.checkSecret(ctx, r.User, t.game()))
	if kept != nil {
		step = rules.Nudge
	}
	err = s.advise(ctx, advice{to: r, game: t.game(), positions: []rules.State{t.play.State()}, nudge: step == rules.Nudge, within: t.ID})
	if err != nil {
		return Reply{}, err
	}
	hint, err := s.thinker.Hint(ctx, thinking.Now(t.play), seat, step)
	if err != nil {
		return Reply{}, fmt.Errorf("hint in %s: %w", t.Record.Setup, err)
	}
	e, err := s.update(ctx, t.ID, r.ID, func(e *edit) error {
		if _, err := e.freshMover(r.User, c); err != nil {
			return err
		}
		return e.takeHint(seat, step)
	})
	if err != nil {
		return Reply{}, err
	}
	message := s.hintMessage(e.table, r.User, step, hint)
	if kept != nil {
		message.Text, message.Rows = clip(message.Text+"\n"+small(kept.Reason), MaxText), buttonRows(t.viewButton("Back to the game", Plain))
	}
	return Reply{Message: message}, nil
}

// takeHint records a hint, and tells the other players.
func (e *edit) takeHint(seat rules.Seat, step rules.HintStep) error {
	if e.play.HintStep(seat) >= step {
		return errUnchanged
	}
	if len(e.people()) > 1 {
		e.owed[channelBoard] = true
		if e.play.Hints(seat) == 0 && !e.game().Team {
			// The board keeps count from here on.
			e.announce(fmt.Sprint("hint", seat), fmt.Sprintf("💡 %s took a hint in %s.", e.name(seat), e.game().Title))
		}
	}
	return e.advance(e.play.Hint(seat, step, e.now()))
}

var hintTitles = map[rules.HintStep]string{rules.Nudge: "a nudge", rules.Idea: "the idea", rules.Solution: "the move"}

func (s *Service) hintMessage(t *table, user string, step rules.HintStep, hint rules.Hint) Message {
	var m Message
	if hint.Scene != nil {
		s.illustrate(&m, render.BoardOf(t.play, hint.Scene))
	}
	var text lines
	text.add(fmt.Sprintf("💡 **Hint %d of %d: %s**", step, rules.Solution, hintTitles[step])+" · "+code(t.setup.Short()), hint.Text)
	switch {
	case t.isDuel() && t.unratedBecause() == "":
		text.add(small("Your opponent is told. After a hint you cannot gain rating in this game, and they cannot lose any."))
	case len(t.people()) == 1 && !t.game().Team && t.Guild != "":
		text.add(small("After a hint, a win counts as a win but not as a level beaten."))
	}
	m.Text = text.String()
	// Play is kept away from where Show me stood, so that a second tap plays nothing.
	buttons := []Button{t.viewButton("Back to the game", Plain)}
	if step < rules.Solution {
		buttons = slices.Insert(buttons, 0, t.control(verbNextHint).button("Show me "+hintTitles[step+1], Bold))
	} else if len(hint.Move) <= rules.MaxPayload {
		buttons = append(buttons, t.typedControl(user, string(hint.Move)).button("Play: "+string(hint.Move), Bold))
	}
	m.Rows = buttonRows(buttons...)
	return m
}

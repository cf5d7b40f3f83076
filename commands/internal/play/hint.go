package play

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/thinking"
	"referee/rules"
	"referee/rules/say"
)

// hint is /hint. Typing it is a choice, so it does not ask first.
func (s *service) hint(ctx context.Context, r chat.Request) (chat.Reply, error) {
	l, err := s.shortlist(ctx, r, (*core.LoadedMatch).Mover)
	if err != nil {
		return chat.Reply{}, err
	}
	if t, sure := l.only(); sure {
		return s.giveHint(ctx, r, t.Control(verbHint))
	}
	return l.ask(say.T("A hint for which game?"), func(t *core.LoadedMatch) chat.Control { return t.Control(verbNextHint) }), nil
}

// pressNextHint gives a hint in place of the private reply that offered it.
func (s *service) pressNextHint(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	reply, err := s.giveHint(ctx, r, c)
	return chat.Replacing(r, reply), err
}

// pressHint is a board's Hint button. It is easily tapped by mistake, so where
// a hint has a cost it asks first.
func (s *service) pressHint(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, _, err := s.loadForHint(ctx, r, c)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case !hintWouldCost(t, r.User):
		return s.giveHint(ctx, r, c)
	}
	text := chat.Lines{say.Paged(say.T("This game is rated. Take a hint? If not, just play on."),
		say.T("This game is rated. Take a hint?")), say.Small(hintCost)}
	return chat.Reply{Message: chat.Message{Text: text.Text(), Rows: chat.ButtonRows(t.Control(verbNextHint).Button(say.T("Yes, give me a hint"), chat.Danger))}}, nil
}

// loadForHint loads a match, and the seat of a user who may have a hint in it.
func (s *service) loadForHint(ctx context.Context, r chat.Request, c chat.Control) (*core.LoadedMatch, rules.Seat, error) {
	t, err := s.LoadMatch(ctx, c.Subject)
	if err != nil {
		return nil, 0, err
	}
	seat, err := t.Mover(r.User)
	if err == nil && t.Terms.NoHints {
		err = rules.RefuseWith(say.T("Hints are turned off for this game. You can study it once it is over, with **Review**."))
	}
	return t, seat, err
}

// giveHint gives the next hint in this position, once it is on the record.
func (s *service) giveHint(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, seat, err := s.loadForHint(ctx, r, c)
	if err != nil {
		return chat.Reply{}, err
	}
	c.Stamp = t.Play.Stamp(seat)
	step := min(t.Play.HintStep(seat)+1, rules.Solution)
	kept, _ := errors.AsType[*rules.Refusal](s.CheckSecret(ctx, r, t.Game()))
	if kept != nil {
		step = rules.Nudge
	}
	err = s.Advise(ctx, core.Advice{To: r, Game: t.Game(), Positions: []rules.State{t.Play.State()}, Nudge: step == rules.Nudge, Within: t.ID})
	if err != nil {
		return chat.Reply{}, err
	}
	hint, err := s.Thinker.Hint(ctx, thinking.Now(t.Play.In(s.OwnLanguage(r))), seat, step)
	if err != nil {
		return chat.Reply{}, fmt.Errorf("hint in %s: %w", t.Record.Setup, err)
	}
	e, err := s.UpdateMatch(ctx, t.ID, r.ID, func(e *core.Edit) error {
		if _, err := freshMover(e.LoadedMatch, r.User, c); err != nil {
			return err
		}
		return e.TakeHint(seat, step)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if kept != nil {
		hint.Text = s.OwnLanguage(r).Say(hint.NeutralText())
	}
	message := s.hintMessage(e.In(s.OwnLanguage(r)), r.User, step, hint)
	if kept != nil {
		message.Text, message.Rows = say.Lines(message.Text, say.Small(kept.Text())), chat.ButtonRows(viewButton(t, say.T("Back to the game"), chat.Plain))
	}
	return chat.Reply{Message: message}, nil
}

// hintSteps has the heading of each step's hint, and the button that asks for it.
var hintSteps = map[rules.HintStep]struct{ heading, button say.Text }{
	rules.Nudge:    {heading: say.T("💡 **Hint 1 of 3: a nudge**")},
	rules.Idea:     {say.T("💡 **Hint 2 of 3: the idea**"), say.T("Show me the idea")},
	rules.Solution: {say.T("💡 **Hint 3 of 3: the move**"), say.T("Show me the move")},
}

func (s *service) hintMessage(t *core.LoadedMatch, user string, step rules.HintStep, hint rules.Hint) chat.Message {
	var m chat.Message
	if hint.Scene != nil {
		s.Illustrate(&m, t.Picture(hint.Scene))
	}
	var text chat.Lines
	text.Add(say.Dotted(hintSteps[step].heading, say.Code(t.Setup.Short())), say.Plain(hint.Text))
	switch {
	case isRated(t):
		text.Add(say.Small(say.T("Your opponent is told. After a hint you cannot gain rating in this game, and they cannot lose any.")))
	case len(t.People()) == 1 && !t.Game().Team && t.Guild != "":
		text.Add(say.Small(say.T("After a hint, a win counts as a win but not as a level beaten.")))
	}
	m.Text = text.Text()
	// Play is kept away from where Show me stood, so that a second tap plays nothing.
	buttons := []chat.Button{viewButton(t, say.T("Back to the game"), chat.Plain)}
	if step < rules.Solution {
		buttons = slices.Insert(buttons, 0, t.Control(verbNextHint).Button(hintSteps[step+1].button, chat.Bold))
	} else if len(hint.Move) <= rules.MaxPayload {
		buttons = append(buttons, typedControl(t, user, string(hint.Move)).Button(say.T("Play: {move}", "move", hint.Move), chat.Bold))
	}
	m.Rows = chat.ButtonRows(buttons...)
	return m
}

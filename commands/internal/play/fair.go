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

// Advice from anywhere in the bot can help with a live match: a hint in a copy
// of it, a review, or the referee's own move. Where that match has hints off,
// the advice is refused. Where it is rated, the advice is withheld until the
// player agrees that it counts as a hint there. Nobody is charged unasked.

const verbCountAsHint chat.Verb = "fy" // its subject is the rated match

func (s *service) fairFeature() core.Feature {
	return core.Feature{
		Verbs:    core.VerbTable{verbCountAsHint: s.pressCountAsHint},
		Advising: s.keepPlayFair,
	}
}

// keepPlayFair withholds advice that would help with another of a user's matches.
func (s *service) keepPlayFair(ctx context.Context, a core.Advice) error {
	live, err := s.Store.Live(ctx, a.To.User)
	if err != nil {
		return err
	}
	var consent error
	for _, entry := range live {
		// The referee moves at every press, so for its moves few matches are loaded.
		if entry.Match == a.Within || a.Move && !entry.Rated && !entry.NoHints {
			continue
		}
		t, now := s.LivePosition(ctx, entry.Match)
		if now == nil || t.SeatOf(a.To.User) == rules.Spectator || t.Play != nil && t.Play.Left(t.SeatOf(a.To.User)) != "" {
			continue
		}
		if !a.Game.SameRules(t.Game()) {
			continue
		}
		helps := func() bool { return !t.Terms.Secret && a.BearsOn(now) }
		switch {
		case t.Terms.NoHints && (!a.Move || helps()):
			return s.refuseHelp(t, a)
		case consent == nil && hintWouldCost(t, a.To.User) && helps():
			consent = askToCountHint(t, a)
		}
	}
	return consent
}

// hintWouldCost reports whether a match is rated, and a player has had no hint in it.
func hintWouldCost(t *core.LoadedMatch, user string) bool {
	if !isRated(t) {
		return false
	}
	if t.Play == nil {
		return !slices.Contains(t.Advised, user)
	}
	return t.Play.Hints(t.SeatOf(user)) == 0
}

// hintCost says what a hint does to a rated game.
var hintCost = say.T("Your opponent is told. You could then lose rating in that game but not gain any, and they could not lose any.")

func (s *service) refuseHelp(t *core.LoadedMatch, a core.Advice) error {
	text := say.T("That would help with your game of `{setup}` in {channel}, which has hints off. It can wait until that game is over.",
		"setup", t.Setup.Short(), "channel", say.Place(t.Channel))
	if a.Move {
		text = say.T("Nothing was played: my move here would help with your game of `{setup}` in {channel}, which has hints off. Finish that game first, or play another position.",
			"setup", t.Setup.Short(), "channel", say.Place(t.Channel))
	}
	return chat.RefuseWithButtons(text, s.UnplayedButtons(t)...)
}

func askToCountHint(t *core.LoadedMatch, a core.Advice) error {
	text := say.T("That would help with your rated game of `{setup}` in {channel}, so I have not shown it.",
		"setup", t.Setup.Short(), "channel", say.Place(t.Channel))
	if a.Move {
		text = say.T("Nothing was played: my move here would help with your rated game of `{setup}` in {channel}.",
			"setup", t.Setup.Short(), "channel", say.Place(t.Channel))
	}
	asked := chat.Lines{text}
	asked.Add(say.T("You can wait until that game is over, which costs nothing, or go on now and count this as a hint in it."), say.Small(hintCost))
	return &chat.Question{Text: asked.Text(), Yes: t.Control(verbCountAsHint), Label: say.T("Count it as a hint")}
}

// pressCountAsHint records the hint that a player has agreed to, and then gives
// what was withheld.
func (s *service) pressCountAsHint(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	_, err := s.UpdateMatch(ctx, c.Subject, r.ID, func(e *core.Edit) error {
		switch seat := e.SeatOf(r.User); {
		case seat == rules.Spectator:
			return chat.ErrUnknownControl
		case e.Terms.NoHints || !hintWouldCost(e.LoadedMatch, r.User):
		case e.Stage == store.Choosing:
			e.Advised = append(e.Advised, r.User)
			return nil
		case e.Stage == store.Playing:
			return e.TakeHint(seat, rules.Nudge)
		}
		return core.ErrUnchanged
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return s.Resume(ctx, r, c, say.T("That is settled. If what you asked for has not appeared, ask for it again."))
}

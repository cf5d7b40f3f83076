package play

import (
	"context"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
)

const verbOpen chat.Verb = "ob"

// pressOpen gives a player a link to their match on the web.
func (s *service) pressOpen(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	if !s.OffersLinks() {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	t, err := s.LoadMatch(ctx, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	seat, err := t.Player(r.User)
	if err != nil {
		return chat.Reply{}, err
	}
	link, err := s.NewLink(ctx, t, seat)
	text := say.Lines(
		say.T("Open this link, and play {game} by tapping the board itself:", "game", t.Title()),
		say.Plain("<"+link+">"),
		say.Small(say.T("Keep it to yourself: whoever opens it in the next {n, plural, one {# minute} other {# minutes}} plays this game as you.",
			"n", int(core.LinkLife/time.Minute))))
	return chat.Privately(text, textButton(t)), err
}

// withOpenButton adds Open board to a board's tools, before Resign. If their row
// is full it takes the place of Text, which its own reply then offers.
func (s *service) withOpenButton(t *core.LoadedMatch, tools chat.Row) chat.Row {
	if !s.OffersLinks() {
		return tools
	}
	if len(tools.Buttons) >= rules.RowButtons {
		tools.Buttons = slices.DeleteFunc(tools.Buttons, func(b chat.Button) bool { return b.ID == textButton(t).ID })
	}
	tools.Buttons = slices.Insert(tools.Buttons, len(tools.Buttons)-1, t.Control(verbOpen).Button(say.T("Open board"), chat.Plain))
	return tools
}

func textButton(t *core.LoadedMatch) chat.Button {
	return t.Control(verbText).Button(say.T("Text"), chat.Plain)
}

// WithinMatch reports whether a control does no more than play a match, or read its rules.
func WithinMatch(t *core.LoadedMatch, control string) bool {
	switch c, _ := chat.ParseControl(control); c.Verb {
	case verbMove, verbTyped, verbDraft, verbPrivateDraft, verbForm, verbHint, verbNextHint, verbAskResign, verbResign, verbTakeBack, verbAllow, verbDisallow:
		return c.Subject == t.ID
	case chat.VerbRules:
		own, _ := chat.ParseControl(rulesButton(t).ID)
		return c.Text == own.Text
	default:
		return false
	}
}

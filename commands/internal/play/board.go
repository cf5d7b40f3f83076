package play

import (
	"context"
	"fmt"
	"strings"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/render"
	"referee/rules"
	"referee/store"
)

// board is /board.
func (s *service) board(ctx context.Context, r chat.Request) (chat.Reply, error) {
	tables, err := s.matchesOf(ctx, r)
	switch tables = append(s.challengesTo(ctx, r), tables...); len(tables) {
	case 0:
		return chat.Reply{}, err
	case 1:
		return s.PressBoard(ctx, r, tables[0].Control(chat.VerbBoard))
	}
	return which("Which board?", tables, func(t *core.LoadedMatch) chat.Control { return t.Control(chat.VerbBoard) }), nil
}

// pressText gives the whole of a description that is too long for alt text.
func (s *service) pressText(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, err := s.LoadMatch(ctx, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	if t.Play == nil {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	picture, err := s.Draw(t.Picture(t.Play.View(t.SeatOf(r.User)).Scene()))
	if err != nil {
		return chat.Reply{}, err
	}
	pages := paginate(picture.Text, chat.MaxText)
	page := min(c.N, len(pages)-1)
	reply := chat.Privately(pages[page])
	if c.N = page + 1; c.N < len(pages) {
		reply.Message.Rows = chat.ButtonRows(c.Button("More", chat.Plain))
	}
	return reply, nil
}

// paginate cuts text between words, into pages of at most limit bytes.
func paginate(text string, limit int) []string {
	pages := []string{""}
	for word := range strings.SplitAfterSeq(text, " ") {
		if len(pages[len(pages)-1])+len(word) > limit {
			pages = append(pages, "")
		}
		pages[len(pages)-1] += word
	}
	return pages
}

// composeBoard shows one of a match's boards.
func (s *service) composeBoard(t *core.LoadedMatch, board int, draft string) (chat.Message, error) {
	switch {
	case t.Stage == store.Choosing:
		return s.choice(t)
	case t.Play == nil:
		return s.invitation(t), nil
	}
	if board == core.ChannelBoard {
		return s.show(t, t.ViewerOf(board), draft, inChannel)
	}
	return s.show(t, t.ViewerOf(board), draft, inDirectMessage)
}

// A setting is the kind of message that a board is shown in.
type setting int

const (
	inChannel       setting = iota // where the match is played
	inDirectMessage                // a player's own board, in a game with secrets
	inPrivateReply                 // a copy, which is not kept up to date
)

// show composes a match as one viewer sees it, part way through a draft. On a
// phone the top of the text is often off screen, so what matters now comes last.
func (s *service) show(t *core.LoadedMatch, viewer rules.Seat, draft string, in setting) (chat.Message, error) {
	view := t.Play.View(viewer)
	var menu rules.Menu
	if !t.Play.Over() && (viewer == rules.Spectator || t.Play.Awaits(viewer)) {
		var err error
		if menu, err = view.Menu(draft); err != nil {
			return chat.Message{}, err
		}
	}
	if menu.Prompt == "" && !t.Terms.Secret {
		menu.Prompt = position(t)
	}
	if menu.Scene == nil {
		menu.Scene = view.Scene()
	}
	var m chat.Message
	wordy := s.Illustrate(&m, t.Picture(menu.Scene))

	var text chat.Lines
	text.Add(t.Heading(), t.Roster())
	text.Add(s.Captions(t)...)
	switch {
	case in == inPrivateReply && !t.Play.Over():
		text.Add(chat.Small("Only you can see this copy, which changes only when you press it"))
	case in == inDirectMessage:
		text.Add(chat.Small("Only you can see this", "The game is in "+chat.ChannelLink(t.Channel)))
	}
	if t.Play.Over() {
		text.Add(lastTurns(t, viewer))
		text.Add(verdict(t, in != inDirectMessage)...)
		m.Rows = s.afterRows(t, in != inDirectMessage, wordy)
	} else {
		text.Add(chat.Small(ratedNote(t)), lastTurns(t, viewer), s.ClockLine(t), menu.Prompt, call(t, viewer))
		if mover, ok := controller(t, viewer); ok {
			m.Rows = chat.LayOut(menu, chat.Control{Subject: t.ID, Stamp: t.Play.Stamp(mover)}, draft)
		}
		m.Rows = append(m.Rows, toolRow(t, viewer, in, draft, menu.Back, wordy))
	}
	if m.Files == nil {
		text.Add(chat.Small("I could not draw this position."))
	}
	m.Text = text.String()
	return m, nil
}

// controller returns the person whose controls go on a viewer's board.
func controller(t *core.LoadedMatch, viewer rules.Seat) (rules.Seat, bool) {
	if viewer != rules.Spectator {
		return viewer, t.Play.Awaits(viewer)
	}
	movers := t.Play.Movers()
	return movers[0], len(movers) == 1 && t.Players[movers[0]] != store.Referee
}

// lastTurns retells the last round, with what the viewer heard of it.
func lastTurns(t *core.LoadedMatch, viewer rules.Seat) string {
	const mostMoves = 4
	var told []string
	for _, turn := range t.Play.LastTurns() {
		moves := chat.Each(turn.Moves, chat.Code)
		if n := len(moves); n > mostMoves {
			moves = []string{"…", moves[n-2], moves[n-1], "(" + chat.Count(n, "move") + " in all)"}
		}
		text := render.Mark(turn.Seat) + " " + strings.Join(moves, " ")
		if answer := turn.Answer(viewer); answer != "" {
			text += " → **" + answer + "**"
		}
		told = append(told, text)
	}
	if told == nil {
		return ""
	}
	return "Last: " + chat.Dotted(told...)
}

// call says whose turn it is.
func call(t *core.LoadedMatch, viewer rules.Seat) string {
	movers, awaited := t.Play.Movers(), t.Awaited()
	switch {
	case len(awaited) == 0:
		return t.Name(movers[0]) + " is thinking…"
	case viewer != rules.Spectator && t.Play.Awaits(viewer):
		return t.Name(viewer) + ", your turn."
	case viewer != rules.Spectator:
		return "Waiting for " + t.Names(awaited) + "."
	}
	call := t.Names(awaited) + ", your turn."
	if t.Terms.Secret && t.Play.Moves(awaited[0]) < 2 {
		call += fmt.Sprintf(" Your own view is in your direct messages, and under **%s**.", t.Game().Private)
	}
	return call
}

// toolRow holds the controls that every game has. Its first place is always Back
// or Rules, so that a second tap on Back, or on a challenge's Accept, costs nothing.
func toolRow(t *core.LoadedMatch, viewer rules.Seat, in setting, draft, earlierDraft string, wordy bool) chat.Row {
	tools := []chat.Button{rulesButton(t)}
	if mover, ok := controller(t, viewer); ok && draft != "" {
		tools[0] = chat.Control{Verb: chat.VerbDraft, Subject: t.ID, Stamp: t.Play.Stamp(mover), Text: earlierDraft}.Button("Back", chat.Plain)
	}
	takeBack, mayTakeBack := takeBackButton(t)
	switch {
	case in == inPrivateReply && draft == "":
		tools = append(tools, viewButton(t, "Refresh", chat.Plain))
	case t.Terms.Secret && viewer == rules.Spectator:
		tools = append(tools, viewButton(t, t.Game().Private, chat.Bold))
	}
	if !t.Terms.NoHints {
		tools = append(tools, t.Control(verbHint).Button("Hint", chat.Agree))
	}
	if wordy {
		tools = append(tools, t.Control(verbText).Button("Text", chat.Plain))
	}
	if mayTakeBack && draft == "" && viewer == rules.Spectator {
		tools = append(tools, takeBack)
	}
	return chat.Row{Buttons: append(tools, t.Control(verbAskResign).Button("Resign", chat.Plain))}
}

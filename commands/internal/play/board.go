package play

import (
	"context"
	"strings"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// board is /board.
func (s *service) board(ctx context.Context, r chat.Request) (chat.Reply, error) {
	matches, err := s.matchesOf(ctx, r)
	switch matches = append(s.challengesTo(ctx, r), matches...); len(matches) {
	case 0:
		return chat.Reply{}, err
	case 1:
		return s.PressBoard(ctx, r, matches[0].Control(chat.VerbBoard))
	}
	return which(say.T("Which board?"), matches, func(t *core.LoadedMatch) chat.Control { return t.Control(chat.VerbBoard) }), nil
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
	t = t.In(s.OwnLanguage(r))
	picture, err := s.Draw(t.Picture(t.Play.View(t.SeatOf(r.User)).Scene()))
	if err != nil {
		return chat.Reply{}, err
	}
	pages := paginate(picture.Text, s.Platform().Limits.Text)
	page := min(c.N, len(pages)-1)
	reply := chat.Privately(say.Plain(pages[page]))
	if c.N = page + 1; c.N < len(pages) {
		reply.Message.Rows = chat.ButtonRows(c.Button(say.T("More"), chat.Plain))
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
	t = t.In(s.BoardLanguage(t, board))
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

// boardVerbs are those of the menu on a board.
var boardVerbs = chat.MenuVerbs{Move: verbMove, Draft: verbDraft, PrivateDraft: verbPrivateDraft, Form: verbForm}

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
	wordy := s.IllustrateMatch(&m, t, viewer, menu.Scene)

	var text chat.Lines
	text.Add(t.Heading(), t.Roster())
	text.Add(s.Captions(t)...)
	switch {
	case in == inPrivateReply && !t.Play.Over():
		text.Add(say.Small(say.T("Only you can see this copy, which changes only when you press it")))
	case in == inDirectMessage:
		text.Add(say.Small(say.T("Only you can see this"), say.T("The game is in {channel}", "channel", say.Place(t.Channel))))
	}
	if t.Play.Over() {
		text.Add(lastTurns(t, viewer))
		text.Add(verdict(t, in != inDirectMessage)...)
		m.Rows = s.afterRows(t, in != inDirectMessage, wordy)
	} else {
		text.Add(say.Small(ratedNote(t)), lastTurns(t, viewer), s.ClockLine(t), say.Plain(menu.Prompt), whoseTurn(t, viewer))
		answer := t.Control(verbReply)
		if mover, ok := controller(t, viewer); ok {
			answer.Stamp = t.Play.Stamp(mover)
			m.Offer(s.Platform(), menu, boardVerbs, answer, draft)
		}
		m.Answer, m.Example = answer.String(), exampleMove(menu, draft)
		m.Rows = append(m.Rows, s.withOpenButton(t, toolRow(t, viewer, in, draft, menu.Back, wordy)))
	}
	if m.Files == nil {
		text.Add(say.Small(say.T("I could not draw this position.")))
	}
	m.Text = text.Text()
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
func lastTurns(t *core.LoadedMatch, viewer rules.Seat) say.Text {
	const mostMoves = 4
	var told []say.Text
	for _, turn := range t.Play.LastTurns() {
		moves := say.Each(turn.Moves, say.Code)
		if n := len(moves); n > mostMoves {
			moves = []say.Text{say.Plain("…"), moves[n-2], moves[n-1], say.T("({n, plural, one {# move} other {# moves}} in all)", "n", n)}
		}
		told = append(told, chat.Marked(turn.Seat, say.Joined(" → ", say.Joined(" ", moves...), say.Bold(turn.Heard(viewer)))))
	}
	if told == nil {
		return say.Text{}
	}
	return say.T("Last: {turns}", "turns", say.Dotted(told...))
}

// whoseTurn says who is to move.
func whoseTurn(t *core.LoadedMatch, viewer rules.Seat) say.Text {
	movers, awaited := t.Play.Movers(), t.Awaited()
	switch {
	case len(awaited) == 0:
		return say.T("{player} is thinking…", "player", t.Name(movers[0]))
	case viewer != rules.Spectator && t.Play.Awaits(viewer):
		awaited = []rules.Seat{viewer}
	case viewer != rules.Spectator:
		return say.T("Waiting for {players}.", "players", t.Names(awaited))
	}
	turn := say.T("{n, plural, other {{players}, your turn.}}", "n", len(awaited), "players", t.Names(awaited))
	if viewer == rules.Spectator && t.Terms.Secret && t.Play.Moves(awaited[0]) < 2 {
		return say.Sentences(turn, say.T("Your own view is in your direct messages, and under **{button}**.", "button", say.Marked(t.Game().Private)))
	}
	return turn
}

// toolRow holds the controls that every game has. Its first place is always Back
// or Rules, so that a second tap on Back, or on a challenge's Accept, costs nothing.
func toolRow(t *core.LoadedMatch, viewer rules.Seat, in setting, draft, earlierDraft string, wordy bool) chat.Row {
	tools := []chat.Button{rulesButton(t)}
	if mover, ok := controller(t, viewer); ok && draft != "" {
		tools[0] = chat.Control{Verb: verbDraft, Subject: t.ID, Stamp: t.Play.Stamp(mover), Text: earlierDraft}.Button(say.T("Back"), chat.Plain)
	}
	takeBack, mayTakeBack := takeBackButton(t)
	switch {
	case in == inPrivateReply && draft == "":
		tools = append(tools, viewButton(t, say.T("Refresh"), chat.Plain))
	case t.Terms.Secret && viewer == rules.Spectator:
		tools = append(tools, viewButton(t, say.Marked(t.Game().Private), chat.Bold))
	}
	if !t.Terms.NoHints {
		tools = append(tools, t.Control(verbHint).Button(say.T("Hint"), chat.Agree))
	}
	if wordy {
		tools = append(tools, textButton(t))
	}
	if mayTakeBack && draft == "" && viewer == rules.Spectator {
		tools = append(tools, takeBack)
	}
	return chat.Row{Buttons: append(tools, t.Control(verbAskResign).Button(say.T("Resign"), chat.Plain))}
}

package commands

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"referee/render"
	"referee/rules"
	"referee/store"
)

// board is /board.
func (s *Service) board(ctx context.Context, r Request) (Reply, error) {
	tables, err := s.tablesOf(ctx, r)
	switch tables = append(s.challengesTo(ctx, r), tables...); len(tables) {
	case 0:
		return Reply{}, err
	case 1:
		return s.pressBoard(ctx, r, tables[0].control(verbBoard))
	}
	return which("Which board?", tables, func(t *table) control { return t.control(verbBoard) }), nil
}

// pressBoard posts a board afresh, at the foot of the channel.
func (s *Service) pressBoard(ctx context.Context, r Request, c control) (Reply, error) {
	r.Message = ""
	return s.updateBoard(ctx, r, c.subject, func(e *edit) error {
		if e.seatOf(r.User) == rules.Spectator && !slices.Contains(e.expected(), r.User) {
			return errUnknownControl
		}
		return nil
	})
}

// pressText gives the whole of a description that is too long for alt text.
func (s *Service) pressText(ctx context.Context, r Request, c control) (Reply, error) {
	t, err := s.load(ctx, c.subject)
	if err != nil {
		return Reply{}, err
	}
	if t.play == nil {
		return Reply{}, errUnknownControl
	}
	picture, err := s.config.Draw(t.picture(t.play.View(t.seatOf(r.User)).Scene()))
	if err != nil {
		return Reply{}, err
	}
	pages := paginate(picture.Text, MaxText)
	page := min(c.n, len(pages)-1)
	reply := privately(pages[page])
	if c.n = page + 1; c.n < len(pages) {
		reply.Message.Rows = buttonRows(c.button("More", Plain))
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
func (s *Service) composeBoard(t *table, board int, draft string) (Message, error) {
	switch {
	case t.Stage == store.Choosing:
		return s.choice(t)
	case t.play == nil:
		return s.invitation(t), nil
	}
	if board == channelBoard {
		return s.show(t, t.viewerOf(board), draft, inChannel)
	}
	return s.show(t, t.viewerOf(board), draft, inDirectMessage)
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
func (s *Service) show(t *table, viewer rules.Seat, draft string, in setting) (Message, error) {
	view := t.play.View(viewer)
	var menu rules.Menu
	if !t.play.Over() && (viewer == rules.Spectator || t.play.Awaits(viewer)) {
		var err error
		if menu, err = view.Menu(draft); err != nil {
			return Message{}, err
		}
	}
	if menu.Prompt == "" && !t.Terms.Secret {
		menu.Prompt = t.position()
	}
	if menu.Scene == nil {
		menu.Scene = view.Scene()
	}
	var m Message
	wordy := s.illustrate(&m, t.picture(menu.Scene))

	var text lines
	text.add(t.heading(), t.roster())
	text.add(s.captions(t)...)
	switch {
	case in == inPrivateReply && !t.play.Over():
		text.add(small("Only you can see this copy, which changes only when you press it"))
	case in == inDirectMessage:
		text.add(small("Only you can see this", "The game is in "+channelLink(t.Channel)))
	}
	if t.play.Over() {
		text.add(t.lastTurns(viewer))
		text.add(t.verdict(in != inDirectMessage)...)
		m.Rows = s.afterRows(t, in != inDirectMessage, wordy)
	} else {
		text.add(small(t.ratedNote()), t.lastTurns(viewer), s.clockLine(t), menu.Prompt, t.call(viewer))
		if mover, ok := t.controller(viewer); ok {
			m.Rows = layOut(menu, control{subject: t.ID, stamp: t.play.Stamp(mover)}, draft)
		}
		m.Rows = append(m.Rows, t.toolRow(viewer, in, draft, menu.Back, wordy))
	}
	if m.Files == nil {
		text.add(small("I could not draw this position."))
	}
	m.Text = text.String()
	return m, nil
}

// illustrate adds a picture to a message, and reports whether its description
// had to be cut short. A game can go on without its picture.
func (s *Service) illustrate(m *Message, b render.Board) (wordy bool) {
	picture, err := guarded(func() (render.Picture, error) { return s.config.Draw(b) })
	if err != nil {
		s.config.Log.Error("draw a board", "game", b.Game.Name, "err", err)
		return false
	}
	m.Files = []File{pictureFile(picture)}
	return utf8.RuneCountInString(picture.Text) > MaxAlt
}

func pictureFile(p render.Picture) File {
	return File{Name: "board.png", Data: p.PNG, Alt: clip(p.Text, MaxAlt)}
}

// controller returns the person whose controls go on a viewer's board.
func (t *table) controller(viewer rules.Seat) (rules.Seat, bool) {
	if viewer != rules.Spectator {
		return viewer, t.play.Awaits(viewer)
	}
	movers := t.play.Movers()
	return movers[0], len(movers) == 1 && t.Players[movers[0]] != store.Referee
}

// roster lists the seats, each with its score and anything else to be said of it.
func (t *table) roster() string {
	scores := t.play.Outcome().Scores
	entries := make([]string, len(t.Players))
	for i, user := range t.Players {
		seat := rules.Seat(i)
		var notes []string
		if user == store.Referee {
			notes = append(notes, string(t.Terms.Level))
		}
		if hints := t.play.Hints(seat); hints > 0 {
			notes = append(notes, count(hints, "hint"))
		}
		if t.play.Left(seat) != "" && !t.play.Over() {
			notes = append(notes, "left")
		}
		entries[i] = t.name(seat)
		if len(t.Players) > 2 {
			entries[i] = fmt.Sprintf("%s %d %s", render.Mark(seat), seat.Number(), mention(user))
		}
		if notes != nil {
			entries[i] += " (" + strings.Join(notes, ", ") + ")"
		}
		if scores != nil {
			entries[i] += " **" + render.Score(scores[i]) + "**"
		}
	}
	return dotted(entries...)
}

// lastTurns retells the last round, with what the viewer heard of it.
func (t *table) lastTurns(viewer rules.Seat) string {
	const mostMoves = 4
	var told []string
	for _, turn := range t.play.LastTurns() {
		moves := each(turn.Moves, code)
		if n := len(moves); n > mostMoves {
			moves = []string{"…", moves[n-2], moves[n-1], "(" + count(n, "move") + " in all)"}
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
	return "Last: " + dotted(told...)
}

// call says whose turn it is.
func (t *table) call(viewer rules.Seat) string {
	movers, awaited := t.play.Movers(), t.awaited()
	switch {
	case len(awaited) == 0:
		return t.name(movers[0]) + " is thinking…"
	case viewer != rules.Spectator && t.play.Awaits(viewer):
		return t.name(viewer) + ", your turn."
	case viewer != rules.Spectator:
		return "Waiting for " + t.names(awaited) + "."
	}
	call := t.names(awaited) + ", your turn."
	if t.Terms.Secret && t.play.Moves(awaited[0]) < 2 {
		call += fmt.Sprintf(" Your own view is in your direct messages, and under **%s**.", t.game().Private)
	}
	return call
}

// toolRow holds the controls that every game has. Its first place is always Back
// or Rules, so that a second tap on Back, or on a challenge's Accept, costs nothing.
func (t *table) toolRow(viewer rules.Seat, in setting, draft, earlierDraft string, wordy bool) Row {
	tools := []Button{t.rulesButton()}
	if mover, ok := t.controller(viewer); ok && draft != "" {
		tools[0] = control{verb: verbDraft, subject: t.ID, stamp: t.play.Stamp(mover), text: earlierDraft}.button("Back", Plain)
	}
	takeBack, mayTakeBack := t.takeBackButton()
	switch {
	case in == inPrivateReply && draft == "":
		tools = append(tools, t.viewButton("Refresh", Plain))
	case t.Terms.Secret && viewer == rules.Spectator:
		tools = append(tools, t.viewButton(t.game().Private, Bold))
	}
	if !t.Terms.NoHints {
		tools = append(tools, t.control(verbHint).button("Hint", Agree))
	}
	if wordy {
		tools = append(tools, t.control(verbText).button("Text", Plain))
	}
	if mayTakeBack && draft == "" && viewer == rules.Spectator {
		tools = append(tools, takeBack)
	}
	return Row{Buttons: append(tools, t.control(verbAskResign).button("Resign", Plain))}
}

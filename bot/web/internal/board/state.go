package board

import (
	"fmt"
	"html/template"
	"strings"
	"time"

	"referee/bot/web/internal/markup"
	"referee/bot/web/internal/picture"
	"referee/commands"
)

// A state is a board, as the script takes it.
type state struct {
	look
	Revision uint64 `json:"revision"`
	Now      int64  `json:"now"` // by the server's clock, in milliseconds
}

// A look is all of a state that its viewer can see or use.
type look struct {
	Title    string `json:"title"`
	YourTurn bool   `json:"yourTurn"`
	Stage    string `json:"stage"`
	Stamp    string `json:"stamp"`
	Draft    string `json:"draft"`
	Typed    string `json:"typed"`
	Next     string `json:"next"`

	Picture *picture.Picture         `json:"picture"`
	Parts   map[string]template.HTML `json:"parts"`
}

// parts names the templates that fill the page's elements of the same data-part.
var parts = []string{"heading", "seats", "status", "prompt", "last", "question", "menu", "tools", "moves"}

// state asks how the match stands, given the control that was pressed last.
func (w *viewer) state(pressed string) (*state, error) {
	b, err := w.referee.Board(w.Context(), w.Request(), commands.BoardQuery{Match: w.match, Draft: pressed})
	if err != nil {
		return nil, err
	}
	s := &state{Revision: b.Revision, Now: time.Now().UnixMilli(), look: look{
		Title: w.reader.Plain(b.Title), YourTurn: b.YourTurn, Stage: string(b.Stage), Stamp: b.Stamp, Draft: b.Draft, Typed: b.Typed, Next: b.Next,
		Picture: picture.Of(b.Picture), Parts: map[string]template.HTML{},
	}}
	for _, part := range parts {
		if s.Parts[part], err = w.HTML(pages, part, shownBoard{b, w.reader}); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// A shownBoard is the data of the parts' templates.
type shownBoard struct {
	commands.Board
	Reader markup.Reader
}

// Marked writes a line with the seats' marks drawn, since not every device has their emoji.
func (b shownBoard) Marked(line string) template.HTML {
	html := string(b.Reader.Line(line))
	for i, seat := range b.Seats {
		if seat.Mark != "" {
			html = strings.ReplaceAll(html, seat.Mark, fmt.Sprintf(`<span class="mark mark-%d" role="img" aria-label="%s"></span>`, i, seat.Mark))
		}
	}
	return template.HTML(html) //nolint:gosec // It puts our own tags among safe HTML.
}

// A shownButton is the data of the template "button".
type shownButton struct {
	commands.Button
	Text, Class string
}

// Button prepares a button for its template.
func (b shownBoard) Button(button commands.Button) shownButton {
	class := map[commands.Style]string{commands.Bold: "primary", commands.Agree: "agree", commands.Danger: "danger"}[button.Style]
	return shownButton{button, b.Reader.Label(button.Label), class}
}

// A shownMove is one entry in the list of moves.
type shownMove struct {
	Number     int
	Mark, Move string
}

// LatestMoves lists the last moves, the newest first.
func (b shownBoard) LatestMoves() (moves []shownMove) {
	const most = 24
	for i := len(b.Moves) - 1; i >= 0 && len(moves) < most; i-- {
		moves = append(moves, shownMove{i + 1, b.Seats[b.Moves[i].Seat].Mark, string(b.Moves[i].Move)})
	}
	return moves
}

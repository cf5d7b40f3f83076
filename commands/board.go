package commands

import (
	"context"
	"time"

	"referee/commands/internal/chat"
	"referee/rules/say"
	"referee/store"
)

// A Board is a match as one user sees it now, in parts, for a page to lay out.
// Its words are in that user's language and the platform's markup.
type Board struct {
	Title, Setup string
	Stage        store.Stage
	Revision     uint64 // rises with every change to the match
	Stamp        string // names the position while the user may move
	YourTurn     bool   // the match is waiting for the user, in whatever stage
	Seats        []BoardSeat
	Moves        []BoardMove // none in a game with secrets

	Status string // whose turn it is, or how it ended
	Prompt string // what to do
	Last   string // the latest moves, and what came of them
	Notes  string // lines of small print

	Picture  File     // with no Data if it could not be drawn
	Menu     []Row    // the choices that go under the picture
	Question Message  // something that awaits the user's answer, if it has Text
	Tools    []Button // hint, rules and the like

	// These are controls, or "". Draft led to the part of a move that is shown, and
	// Back leads one step back from it. Typed plays the text that is its value.
	Draft, Back, Typed string

	// Next is the match that has taken the place of this one, if any.
	Next string
}

// A BoardSeat is one player of a [Board].
type BoardSeat struct {
	Name, Notes      string
	Mark, Score      string // "" until play starts, and in a game with no score
	You, ToMove, Won bool

	// If the seat is Timed, its clock runs out at Deadline, or is stopped with Left to go.
	Timed    bool
	Left     time.Duration
	Deadline time.Time
}

type (
	// A BoardQuery says which [Board] is wanted.
	BoardQuery = chat.BoardQuery

	// A BoardMove is one move of a [Board], in notation.
	BoardMove = chat.BoardMove
)

// ErrNoBoard means that there is no such match, or that the user may not see it.
var ErrNoBoard = chat.ErrNoBoard

// Board shows a match to a request's user, and changes nothing. Its players may
// see it, and so may the rest of its server, unless it is a pupil's own work.
func (s *Service) Board(ctx context.Context, r Request, q BoardQuery) (Board, error) {
	r = s.prefixed(r)
	page, err := s.core.BoardPage(ctx, r, q)
	return s.presenter(s.core.OwnLanguage(r)).board(page), err
}

// WatchBoard tells of changes to what [Service.Board] shows a request's user.
func (s *Service) WatchBoard(r Request, match string) *store.Watch {
	return s.core.Watch(match, s.prefixed(r).User)
}

func (p presenter) board(page chat.BoardPage) Board {
	write := func(text say.Text) string { return p.write(text, p.Limits.Text) }
	menu := p.message(page.Menu)
	b := Board{
		Title: write(page.Title), Setup: page.Setup, Stage: page.Stage, Revision: page.Revision, Stamp: page.Stamp, YourTurn: page.YourTurn,
		Status: write(page.Status), Prompt: write(page.Prompt), Last: write(page.Last), Notes: write(page.Notes),
		Moves: page.Moves, Menu: menu.Rows, Question: p.message(page.Question),
		Draft: page.Draft, Back: page.Back, Typed: page.Typed, Next: page.Next,
	}
	if len(menu.Files) > 0 {
		b.Picture = menu.Files[0]
	}
	for _, row := range p.rows(chat.ButtonRows(page.Tools...)) {
		b.Tools = append(b.Tools, row.Buttons...)
	}
	for _, seat := range page.Seats {
		b.Seats = append(b.Seats, BoardSeat{
			Name: write(seat.Name), Notes: write(seat.Notes), Mark: seat.Mark, Score: seat.Score,
			You: seat.You, ToMove: seat.ToMove, Won: seat.Won, Timed: seat.Timed, Left: seat.Left, Deadline: seat.Deadline,
		})
	}
	return b
}

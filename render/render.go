// Package render turns one viewer's view of a position into a PNG and its
// text.
//
// Each game draws its own scene, in a package under internal; this package
// adds the footer that all boards share. Pictures show seats' marks, never
// users' names. Everything here is safe to call from many goroutines.
package render

import (
	"fmt"

	"referee/render/internal/canvas"
	"referee/rules"
	"referee/rules/match"
)

// A Board is a scene, and the state of the match around it.
type Board struct {
	Game  *rules.Game
	Scene any // from the view, a menu, a hint or a figure

	// With no Seats, the footer has only the game's title.
	Seats   int
	Movers  []rules.Seat
	Outcome rules.Outcome

	// NoResult is set if the match was called off, or does not count. Its outcome
	// then has no winners, and yet is no draw.
	NoResult bool
}

// BoardOf returns the board that shows a scene of a match.
func BoardOf(m *match.Match, scene any) Board {
	setup := m.Setup()
	return Board{Game: setup.Game, Scene: scene, Seats: setup.Seats, Movers: m.Movers(), Outcome: m.Outcome(), NoResult: m.CalledOff()}
}

// A Picture is a drawn board.
type Picture struct {
	PNG []byte

	// Text describes the position well enough to play from. It is plain text,
	// with what matters most first, since alt text may have to cut it short.
	Text string
}

// Draw draws a board.
func Draw(b Board) (Picture, error) {
	defer takeEasel()()
	c, text, err := paint(b)
	if err != nil {
		return Picture{}, err
	}
	return Picture{PNG: c.PNG(), Text: text}, nil
}

// paint draws a board, and leaves it open to more.
func paint(b Board) (c *canvas.Canvas, text string, err error) {
	p, ok := pictures[b.Game.Name]
	if ok {
		c, text, ok = p(b.Scene)
	}
	if !ok {
		return nil, "", fmt.Errorf("draw %s: it has no picture of a %T", b.Game.Name, b.Scene)
	}
	drawFooter(c, b)
	return c, b.Game.Title + ". " + describeStanding(b) + text, nil
}

// Mark returns the emoji that looks like a seat's mark in the pictures.
func Mark(seat rules.Seat) string { return canvas.SeatEmoji(seat) }

// A picture draws and describes a scene, if it is of the type expected.
type picture func(scene any) (c *canvas.Canvas, text string, ok bool)

func pictureOf[Scene any](draw func(Scene) *canvas.Canvas, describe func(Scene) string) picture {
	return func(scene any) (*canvas.Canvas, string, bool) {
		s, ok := scene.(Scene)
		if !ok {
			return nil, "", false
		}
		return draw(s), describe(s), true
	}
}

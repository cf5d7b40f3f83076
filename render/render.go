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
	"referee/rules/say"
)

// A Board is a scene, and the state of the match around it.
type Board struct {
	Game  *rules.Game
	Scene any // from the view, a menu, a hint or a figure

	// Title is what a server calls the game, if it has its own name for it. The
	// footer shows it in place of the game's, unless the fonts lack one of its letters.
	Title string

	// With no Seats, the footer has only the game's title.
	Seats   int
	Movers  []rules.Seat
	Outcome rules.Outcome

	// NoResult is set if the match was called off, or does not count. Its outcome
	// then has no winners, and yet is no draw.
	NoResult bool

	// Language is that of the picture's words and of its text. Nil is English.
	Language *say.Language
}

// BoardOf returns the board that shows a scene of a match, in the match's language.
func BoardOf(m *match.Match, scene any) Board {
	setup := m.Setup()
	return Board{
		Game: setup.Game, Scene: scene, Seats: setup.Seats, Movers: m.Movers(),
		Outcome: m.Outcome(), NoResult: m.CalledOff(), Language: setup.Language,
	}
}

// A Picture is a drawn board.
type Picture struct {
	PNG []byte

	// Text describes the position well enough to play from. It is plain text,
	// with what matters most first, since alt text may have to cut it short.
	Text string

	// Targets are the shapes that [rules.Choice.Target] can name, and several may
	// share a name. Only those that the menu names can be tapped, and of those the
	// later lie on top. They show nothing that the picture does not.
	Targets []Target

	// Frames are the coordinates that [rules.Placement.Frame] can name.
	Frames []Frame

	written []canvas.Written // the words in the picture, for tests to read
}

// Where things are in a [Picture].
type (
	// A Target is all that lies within Radius pixels of its Points, which are one
	// point, the ends of a line, or the corners of a polygon.
	Target = canvas.Target
	// A Frame says at which pixel each of a game's own coordinates is drawn.
	Frame = canvas.Frame
)

// Draw draws a board.
func Draw(b Board) (Picture, error) {
	defer takeEasel()()
	c, text, err := paint(b)
	if err != nil {
		return Picture{}, err
	}
	return finish(c, text), nil
}

// finish encodes a canvas, which must not be used again.
func finish(c *canvas.Canvas, text string) Picture {
	picture := Picture{Text: text, Targets: c.Targets, Frames: c.Frames, written: c.Texts}
	picture.PNG = c.PNG()
	return picture
}

// paint draws a board, and leaves it open to more.
func paint(b Board) (*canvas.Canvas, string, error) {
	c, text, err := paintScene(b)
	if err != nil {
		return nil, "", err
	}
	drawFooter(c, footerTitle(b), chipsOf(b))
	return c, c.Say(underTitle(say.Marked(b.Game.Title), describeStanding(b), text)), nil
}

// paintScene draws all of a board but its footer.
func paintScene(b Board) (*canvas.Canvas, say.Text, error) {
	if part, n := shownPart(b); n > 0 {
		b.Scene = part.Scene
		c, text, err := paintScene(b)
		return c, say.Sentences(say.T("Part {n} is shown: {game}.", "n", n, "game", say.Marked(part.Title)), text), err
	}
	scene := sceneOf(b)
	for _, draw := range pictures {
		if c, text := draw(b.Language, scene); c != nil {
			return c, text, nil
		}
	}
	return nil, say.Text{}, fmt.Errorf("draw %s: there is no picture of a %T", b.Game.Name, b.Scene)
}

// Mark returns the emoji that looks like a seat's mark in the pictures.
func Mark(seat rules.Seat) string { return canvas.SeatEmoji(seat) }

// A picture draws and describes a scene, or returns nil if that is of another kind.
type picture func(lang *say.Language, scene any) (*canvas.Canvas, say.Text)

func pictureOf[Scene any](draw func(*say.Language, Scene) *canvas.Canvas, describe func(Scene) say.Text) picture {
	return func(lang *say.Language, scene any) (*canvas.Canvas, say.Text) {
		if s, ok := scene.(Scene); ok {
			return draw(lang, s), describe(s)
		}
		return nil, say.Text{}
	}
}

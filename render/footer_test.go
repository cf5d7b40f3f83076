package render_test

import (
	"bytes"
	"image"
	"image/gif"
	"strings"
	"testing"

	"referee/render"
	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/match"
	"referee/rules/review"
)

// resigned returns a match of coins that its second player gave up after one move.
func resigned(t *testing.T) *match.Match {
	t.Helper()
	m, err := match.Replay(catalogue.Games(), match.Record{Setup: "coins 9", Seats: 2, Actions: []match.Action{
		{Kind: match.Moved, Seat: 0, Move: "take 1"}, {Kind: match.Resigned, Seat: 1},
	}})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestEachResultHasItsOwnPictureAndWords(t *testing.T) {
	m := resigned(t)
	drawn := map[string]string{}
	for want, set := range map[string]func(*render.Board){
		"Won by player 1":       func(*render.Board) {},
		"Won by player 2":       func(b *render.Board) { b.Outcome.Winners = []rules.Seat{1} },
		"Over, with no winner.": func(b *render.Board) { b.Outcome.Winners = nil },
		"Over, with no result.": func(b *render.Board) { b.Outcome.Winners, b.NoResult = nil, true },
	} {
		board := render.BoardOf(m, m.View(rules.Spectator).Scene())
		set(&board)
		picture, err := render.Draw(board)
		if err != nil || !strings.Contains(strings.ToLower(picture.Text), strings.ToLower(want)) {
			t.Errorf("got %q, %v; want %q", picture.Text, err, want)
		}
		if other, ok := drawn[string(picture.PNG)]; ok {
			t.Errorf("%q looks the same as %q", want, other)
		}
		drawn[string(picture.PNG)] = want
	}
}

func TestAnAnimationEndsOnTheResult(t *testing.T) {
	course, err := review.Of(resigned(t))
	if err != nil {
		t.Fatal(err)
	}
	frames := func() []*image.Paletted {
		film, err := render.Animate(course)
		if err != nil {
			t.Fatal(err)
		}
		decoded, err := gif.DecodeAll(bytes.NewReader(film))
		if err != nil {
			t.Fatal(err)
		}
		return decoded.Image
	}
	won := frames()
	course.Outcome.Winners, course.NoResult = nil, true
	if void := frames(); bytes.Equal(won[1].Pix, void[1].Pix) {
		t.Error("the last frame is the same whether the match was won or had no result")
	}
}

func TestTheFooterShowsAServersOwnTitleIfItCan(t *testing.T) {
	start, err := match.Start(catalogue.Games()[0].Default(), 1)
	if err != nil {
		t.Fatal(err)
	}
	titled := func(title string) []byte {
		b := render.BoardOf(start, start.View(rules.Spectator).Scene())
		b.Title = title
		picture, err := render.Draw(b)
		if err != nil {
			t.Fatal(err)
		}
		return picture.PNG
	}
	usual := titled("")
	for title, shown := range map[string]bool{"{Zoë's} *Gold* 🐉": true, "Дракони": true, "تنين 2": false} {
		if got := !bytes.Equal(titled(title), usual); got != shown {
			t.Errorf("the title %q is shown: %v; want %v", title, got, shown)
		}
	}
}

package render

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"referee/rules/review"
	"referee/rules/say/saytest"
)

// checkMadeUp draws a board in the made-up language, and compares it with the English.
func checkMadeUp(t *testing.T, name string, b Board, english Picture) {
	b.Language = saytest.MadeUp()
	picture := drawSketch(t, b)
	checkWords(t, name, picture)
	if !slices.EqualFunc(picture.Targets, english.Targets, func(a, b Target) bool { return a.Name == b.Name }) || len(picture.Frames) != len(english.Frames) {
		t.Errorf("%s has other targets or frames than in English", name)
	}
}

// wordyMove matches a move of sprouts that has a word in it. That is notation, but
// a picture's text is plain, so it has no backticks to say so.
var wordyMove = regexp.MustCompile(`\d[ab]?-\d+[ab]? (left|right|round) \d`)

// checkWords checks that a picture in the made-up language has no English, and
// that its words stay inside it.
func checkWords(t *testing.T, name string, picture sketch) {
	if words := saytest.English(wordyMove.ReplaceAllString(picture.Text, "")); words != nil || strings.ContainsAny(picture.Text, "{}") {
		t.Errorf("%s: the text has a broken template, or the English %q: %s", name, words, picture.Text)
	}
	checkWritten(t, name, picture)
	for _, written := range picture.written {
		if saytest.English(written.Text) != nil {
			t.Errorf("%s: the picture has the English %q", name, written.Text)
		}
	}
	if *gallery != "" {
		save(t, *gallery, name+" madeup", picture.Picture)
	}
}

func TestTheCoachSpeaksOtherLanguages(t *testing.T) {
	t.Parallel()
	for _, p := range coachPictures(t, saytest.MadeUp()) {
		checkWords(t, p.name, sketchOf(t, p.Picture))
	}
	english, madeUp := reviewOf(t, "coins 3", nil), reviewOf(t, "coins 3", saytest.MadeUp())
	texts := []string{DescribeAnimation(madeUp)}
	for _, slip := range []review.Slip{{Before: 1, After: -1}, {After: -1}, {Before: 3, After: 2.5}} {
		texts = append(texts, saytest.MadeUp().Say(CostText(slip)))
	}
	if words := saytest.English(strings.Join(texts, " ")); words != nil {
		t.Errorf("%q have the English %q", texts, words)
	}
	a, _ := Animate(english)
	if b, err := Animate(madeUp); err != nil || bytes.Equal(a, b) {
		t.Errorf("the animation is the same as in English (%v)", err)
	}
}

package render

import (
	"image"
	"os"
	"strings"
	"testing"
	"unicode"

	"referee/render/internal/fonts"
	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/match"
	"referee/rules/say"
)

func TestTheFontsHaveEveryGlyphOfEveryLanguage(t *testing.T) {
	for _, language := range say.Languages()[1:] {
		text, err := os.ReadFile("../rules/say/locales/" + language.String() + ".po")
		if err != nil {
			t.Fatal(err)
		}
		seen := map[rune]bool{}
		for _, r := range string(text) {
			// Emoji and other symbols are for messages.
			written := unicode.In(r, unicode.Letter, unicode.Digit, unicode.Punct, unicode.Zs) && r != 'ℹ'
			if written && !seen[r] && (!fonts.Regular.Has(r) || !fonts.Bold.Has(r)) {
				t.Errorf("%s has %q (%U), which the fonts lack: see subset.py", language, r, r)
			}
			seen[r] = true
		}
	}
}

func TestEveryLanguageFitsEveryGamesPictures(t *testing.T) {
	t.Parallel()
	for _, game := range catalogue.Games() {
		for _, language := range say.Languages()[1:] {
			setup := game.FeaturedSetup()
			setup.Language = language
			m, err := match.Start(setup, 1)
			if err != nil {
				t.Fatal(err)
			}
			scenes := []any{m.View(rules.Spectator).Scene()}
			for _, figure := range game.Manual.Figures {
				scenes = append(scenes, figure.Scene)
			}
			for _, scene := range scenes {
				checkWritten(t, game.Name+" in "+language.String(), drawSketch(t, BoardOf(m, scene)))
			}
		}
	}
}

// checkWritten checks that a picture's words stay inside it, and that none lacks a glyph.
func checkWritten(t *testing.T, name string, picture sketch) {
	const leading = 8 // blank pixels above the letters
	for _, written := range picture.written {
		if !written.Bounds.In(image.Rect(0, -leading, picture.bounds.Dx(), picture.bounds.Dy())) {
			t.Errorf("%s: %q runs off the picture, at %v", name, written.Text, written.Bounds)
		}
		for _, r := range written.Text {
			if !fonts.Bold.Has(r) {
				t.Errorf("%s: there is no glyph for %q in %q", name, r, written.Text)
			}
		}
	}
}

// A translation that ends in an abbreviation would double the full stop after it.
func TestACardIsDescribedInWholeWords(t *testing.T) {
	for _, language := range say.Languages() {
		if text := DrawCard(Card{Duels: [3]int{1, 0, 2}, Language: language}).Text; strings.Contains(text, "..") {
			t.Errorf("in %s, a card is described as %q", language, text)
		}
	}
}

package classroom_test

import (
	"html"
	"net/url"
	"strings"
	"testing"

	"referee/cmd/referee/internal/classroom"
)

// controlLabelled returns the control of the first button in a panel that has a label.
func controlLabelled(t *testing.T, panel, label string) string {
	t.Helper()
	before, _, found := strings.Cut(panel, label)
	controls := controlInPage.FindAllStringSubmatch(before, -1)
	if !found || controls == nil {
		t.Fatalf("no button %q in %s", label, panel)
	}
	return html.UnescapeString(controls[len(controls)-1][1])
}

func TestAChosenLanguageComesBeforeTheBrowsers(t *testing.T) {
	t.Parallel()
	class := classroom.Start(t).NewClass("5B")
	ada := class.Join("Ada")
	ada.Header.Set("Accept-Language", "es")
	reads := func(want string) {
		t.Helper()
		if got := ada.Get("/").Find(`<html lang="([^"]+)"`); got != want {
			t.Errorf("Ada's home is in %s, want %s", got, want)
		}
	}
	reads("es")
	askForPanel(t, class.Teacher, "/do/settings", "language", "fr")
	reads("es")
	ada.Header.Set("Accept-Language", "en-US")
	reads("fr")
	settings := askForPanel(t, ada, "/do/settings")
	chosen := askForPanel(t, ada, "/press", "control", controlLabelled(t, settings.HTML, "Deutsch"), "private", "1")
	if settings.Reload || !chosen.Reload {
		t.Errorf("reloads on opening the settings: %t, and on choosing a language: %t", settings.Reload, chosen.Reload)
	}
	reads("de")
}

func TestAnInventionsPageLeadsToItsOwnTableAndBoard(t *testing.T) {
	t.Parallel()
	const setup = "coins 20 take=1,3,4"
	class := classroom.Start(t).NewClass("5B")
	save := controlLabelled(t, askForPanel(t, class.Teacher, "/do/invent", "game", setup).HTML, "Name it and save it")
	askForPanel(t, class.Teacher, "/press", "control", save, "value", "Dragons", "private", "1")

	ada := class.Join("Ada")
	with, err := url.QueryUnescape(ada.Get("/games/coins?setup=" + url.QueryEscape(setup)).Find(`/do/leaderboard\?with=([^"]+)"`))
	if table := askForPanel(t, ada, "/do/leaderboard", "game", with); err != nil || !strings.Contains(table.HTML, "Dragons") {
		t.Errorf("its page leads to the table of %q (%v)", with, err)
	}
	match := askForPanel(t, ada, "/do/play", "game", setup, "level", "easy").Match
	if title := ada.Get("/match/" + match).Find(`<title>([^<]+)`); !strings.Contains(title, "Dragons") {
		t.Errorf("its board is called %q", title)
	}
}

func TestAPupilsSieveCanBeTapped(t *testing.T) {
	t.Parallel()
	ada := classroom.Start(t).NewClass("5B").Join("Ada")
	open := controlLabelled(t, askForPanel(t, ada, "/do/notebook", "game", "poison").HTML, "Sieve<")
	if sieve := askForPanel(t, ada, "/press", "control", open, "private", "1"); !strings.Contains(sieve.HTML, "<touch-picture") {
		t.Error("the sieve's picture has no targets")
	}
}

func TestALessonKeepsItsSecretFromPupilsWhoHaveYetToJoin(t *testing.T) {
	t.Parallel()
	for _, set := range [][]string{{"lesson", "games", "poison 6"}, {"homework", "games", "poison 6", "due", "3d"}} {
		class := classroom.Start(t).NewClass("5B")
		ada := class.Join("Ada")
		class.Teacher.Run(set[0], set[1:]...)
		if key := ada.Run("sheet", "game", "poison", "print", "answers"); !strings.Contains(key.HTML, "still looking for the secret") {
			t.Errorf("during %s, asking for the answers gives: %s", set[0], classroom.TextIn(key.HTML))
		}
	}
}

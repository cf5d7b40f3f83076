package classroom_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"referee/cmd/referee/internal/browser"
	"referee/cmd/referee/internal/classroom"
)

func languageOf(page classroom.Response) string { return page.Find(`<html lang="([^"]+)"`) }

// misfits is JavaScript for what a long translation does to a page: it makes
// something scroll sideways, or breaks a word in two.
const misfits = `(() => {
	const faults = [document.documentElement, ...document.querySelectorAll(".bar, .bar nav")]
		.filter(e => e.scrollWidth > e.clientWidth).map(e => "too wide: " + e.tagName);
	const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
	while (texts.nextNode()) {
		const text = texts.currentNode;
		if (text.parentElement.closest(".match-heading, .tile")) continue; // out of sight, and hyphenated
		for (const word of text.data.matchAll(/\p{L}+/gu)) {
			range.setStart(text, word.index);
			range.setEnd(text, word.index + word[0].length);
			if (new Set([...range.getClientRects()].map(box => box.top)).size > 1) faults.push("broken: " + word[0]);
		}
	}
	return faults;
})()`

func TestLongWordsFitAPhone(t *testing.T) {
	tb := newTable(t)
	teacher := tb.class.Teacher
	board := "/match/" + teacher.Challenge(tb.ben, "poison 7")
	phone := tb.browser.Open(browser.Phone, teacher.URL("/me"), teacher.Cookie())
	for tag, name := range map[string]string{"de": "Deutsch", "es": "Español", "fr": "Français", "pt-BR": "Português (Brasil)", "uk": "Українська"} {
		phone.PressOn(".bar-language")
		phone.Press(name)
		phone.Await("the page in "+name, `document.documentElement.lang === args[0] && !location.pathname.endsWith("/language")`, tag)
		for _, path := range []string{board, "/language", "/games", "/plan", "/"} {
			phone.Go(teacher.URL(path))
			phone.Await("the page to fill", `!document.querySelector("#match:not([data-stage])")`)
			for _, fault := range browser.Eval[[]string](phone, misfits) {
				t.Errorf("%s in %s: %s", path, name, fault)
			}
		}
	}
}

func TestAChosenLanguageReachesEveryPage(t *testing.T) {
	t.Parallel()
	school := classroom.Start(t)
	class := school.NewClass("5B")
	ada := class.Join("Ada")
	ada.Header.Set("Accept-Language", "de")
	cover := func() string { return ada.Get("/games").Find(`src="([^"]*/cover[^"]*)"`) }
	german := cover()

	if back := ada.Post("/language", url.Values{"language": {"uk"}, "back": {ada.URL("/games")}}); !strings.HasSuffix(back.URL.Path, "/games") {
		t.Errorf("choosing leads to %s, and not back", back.URL)
	}
	for _, path := range []string{"/", "/nothing", "//privacy"} {
		if got := languageOf(ada.Get(path)); got != "uk" {
			t.Errorf("%s is in %s", path, got)
		}
	}
	if cover() == german {
		t.Errorf("the browser would show the picture that it has kept from %s", german)
	}
	if state := ada.Get("/state").Body; !strings.Contains(state, `"language":"uk"`) {
		t.Errorf("her other tabs are told %s", state)
	}

	newcomer := school.Stranger()
	newcomer.Header.Set("Accept-Language", "en-GB")
	ada.Post("/language", url.Values{"language": {"fr"}, "for": {"everyone"}})
	if got := languageOf(newcomer.Get("//join/" + class.Code)); got != "en" {
		t.Errorf("a pupil has put the class into %s", got)
	}
	class.Teacher.Post("/language", url.Values{"language": {"es"}})
	if door, wall := languageOf(newcomer.Get("//join/"+class.Code)), languageOf(class.Teacher.Get("/projector")); door != "es" || wall != "es" {
		t.Errorf("a Spanish class asks for nicknames in %s, and its projector is in %s", door, wall)
	}
}

func TestTheLanguagePageTakesATimeZone(t *testing.T) {
	t.Parallel()
	teacher := classroom.Start(t).NewClass("5B").Teacher
	if page := teacher.Post("/language", url.Values{"timezone": {"Atlantis"}}); page.Status != http.StatusUnprocessableEntity || !strings.Contains(page.Body, "I do not know the time zone") {
		t.Errorf("an unknown zone gets %d: %s", page.Status, classroom.TextIn(page.Body))
	}
	if page := teacher.Post("/language", url.Values{"timezone": {"kyiv"}, "back": {"/privacy"}}); page.URL.String() != teacher.URL("/") {
		t.Errorf("saving leads out of the class, to %s", page.URL)
	}
	if zone := teacher.Get("/language").Find(`name="timezone" value="([^"]*)"`); zone != "Europe/Kyiv" {
		t.Errorf("the zone is %q", zone)
	}
}

func TestOnlyTheDeskShowsAWaitingProposal(t *testing.T) {
	t.Parallel()
	class := classroom.Start(t).NewClass("5B")
	ada, ben := class.Join("Ada"), class.Join("Ben")
	if page := ada.Run("invent").HTML; strings.Contains(page, "Invent a game") {
		t.Errorf("the page's heading comes again in %s", page)
	}
	propose := controlLabelled(t, askForPanel(t, ada, "/do/invent", "game", "coins 20 take=1,3,4").HTML, "Name it and propose it")
	askForPanel(t, ada, "/press", "control", propose, "value", "Dragons", "private", "1")

	const waiting = "1 proposed game is waiting"
	desk := class.Teacher.Get("/").Body
	if !strings.Contains(desk, waiting) || strings.Contains(class.Teacher.Get("/projector").Body+ben.Get("/").Body, waiting) {
		t.Fatalf("the proposal should show on the desk, and nowhere else; the desk has %s", classroom.TextIn(desk))
	}
	read := askForPanel(t, class.Teacher, "/press", "control", controlLabelled(t, desk, "Dragons"))
	class.Teacher.PressInPanel(controlLabelled(t, read.HTML, "Accept"))
	if strings.Contains(class.Teacher.Get("/").Body, waiting) {
		t.Error("it is still waiting, though it was accepted")
	}
}

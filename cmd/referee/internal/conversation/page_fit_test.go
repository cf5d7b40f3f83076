package conversation

import (
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"referee/cmd/referee/internal/chattest"
)

var screenshots = flag.String("screenshots", "", "a folder for pictures of every game on a phone; without it, only a spread of games is tried")

// A phoneVisit starts a game, and taps its way through the game's menus.
type phoneVisit struct {
	setup  string
	steps  []string // the labels of buttons
	always bool     // one of the spread, which has the tallest menus
}

var phoneVisits = []phoneVisit{
	{"poison 5", []string{"1", "1"}, true},
	{"coins", []string{"1"}, false},
	{"houses 18 10", []string{"A", "1"}, true},
	{"nim", []string{"A", "1"}, false},
	{"puppies", []string{"🐶 Puppies", "1"}, false},
	{"grundy", []string{"12 + 1"}, false},
	{"daisy", []string{"1", "1"}, true},
	{"kayles", []string{"1", "1"}, false},
	{"subdivvy", []string{"1"}, false},
	{"fifteen", []string{"5"}, false},
	{"picking 40 totals=shared", []string{"1"}, false},
	{"thirtyseven", []string{"2"}, false},
	{"factor", []string{"29"}, true},
	{"peasants", []string{"1"}, false},
	{"train", nil, false},
	{"boxes", nil, false},
	{"sprouts 6", []string{"1", "1", "2"}, true},
	{"angles", []string{"A"}, false},
	{"geoboard", []string{"Random obstacle", "a1"}, false},
	{"pencils", []string{"Place a pencil", "→ 1"}, true},
	{"sonar", []string{"My fleet", "Triangle", "→"}, true},
}

// measureBoard is JavaScript for three numbers about the newest message: the
// pixels that are hidden above the screen, counting from the last line of text
// but one; those hidden below it; and how many rows of buttons wrap. That line
// gives the instruction or the result, and the picture comes after it.
const measureBoard = `(() => {
	const board = [...document.querySelectorAll("[data-message-id]")].at(-1);
	const screen = document.querySelector("#timeline").getBoundingClientRect();
	const lineTops = [];
	for (const paragraph of board.querySelectorAll(".text > p:not(.subtext)")) {
		lineTops.push(paragraph.getBoundingClientRect().top);
		const texts = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
		while (texts.nextNode()) {
			for (const {index} of texts.currentNode.data.matchAll(/\n/g)) {
				const lineBreak = new Range();
				lineBreak.setStart(texts.currentNode, index);
				lineBreak.setEnd(texts.currentNode, index + 1);
				lineTops.push(lineBreak.getClientRects()[0].bottom);
			}
		}
	}
	return [
		screen.top - lineTops.at(-2),
		board.querySelector(".controls").getBoundingClientRect().bottom - screen.bottom,
		[...board.querySelectorAll(".row")].filter(row => row.offsetHeight > 1.5 * row.firstChild.offsetHeight).length,
	];
})()`

func TestABoardFitsAPhone(t *testing.T) {
	r := start(t)
	page := chattest.OpenPage(t, r.server.URL())
	page.Emulate(360, 740, "light")
	for _, visit := range phoneVisits {
		if !visit.always && *screenshots == "" {
			continue
		}
		page.Type("/play " + visit.setup + " level:expert")
		checkBoardFits(t, page, visit.setup+" 0")
		for i, label := range visit.steps {
			page.Click(label)
			checkBoardFits(t, page, fmt.Sprint(visit.setup, " ", i+1))
		}
	}
}

func checkBoardFits(t *testing.T, page *chattest.Page, name string) {
	t.Helper()
	page.Await("the board and the referee's move", `(last => last.querySelector(".controls") && !last.innerText.includes("thinking"))(
		[...document.querySelectorAll("[data-message-id]")].at(-1))`)
	if *screenshots != "" {
		page.Screenshot(filepath.Join(*screenshots, strings.ReplaceAll(name, " ", "_")+".png"))
	}
	got := page.Measure(measureBoard)
	if above, below := got[0], got[1]; above > 0 || below > 0 {
		t.Errorf("%s: %.0f pixels are off the top of the screen, and %.0f off the bottom", name, max(above, 0), max(below, 0))
	}
	// The buttons after a game have long labels, and may wrap.
	if got[2] > 0 && !slices.Contains(page.Labels(), "Rematch") {
		t.Errorf("%s: a row of buttons wraps: %q", name, page.Labels())
	}
}

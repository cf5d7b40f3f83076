package classroom_test

import (
	"flag"
	"slices"
	"strconv"
	"testing"

	"referee/cmd/referee/internal/browser"
	"referee/cmd/referee/internal/classroom"
	"referee/rules/match"
)

// A table is a class with two pupils, and a browser for them to play in.
type table struct {
	*classroom.School
	class    *classroom.Class
	browser  *browser.Browser
	ada, ben *classroom.User
}

func newTable(t *testing.T, changes ...func(*classroom.Options)) *table {
	t.Helper()
	school := classroom.Start(t, changes...)
	class := school.NewClass("5B")
	return &table{school, class, browser.Start(t), class.Join("Ada"), class.Join("Ben")}
}

// A boardPage is a browser's window on a match.
type boardPage struct {
	*browser.Page
	t     *testing.T
	table *table
	match string
}

// start has Ada start a match, and returns its ID.
func (tb *table) start(t *testing.T, setup string, options ...string) string {
	t.Helper()
	reply := tb.ada.Command("play", append(options, "game", setup, "first", "me")...)
	if reply.Message.Match == "" {
		t.Fatalf("%s did not start: %s", setup, reply.Message.Text)
	}
	return reply.Message.Match
}

func (tb *table) open(t *testing.T, screen browser.Screen, user *classroom.User, id string) *boardPage {
	t.Helper()
	return &boardPage{tb.browser.Open(screen, user.URL("/match/"+id), user.Cookie()), t, tb, id}
}

// play starts another match of Ada's against the referee, in the same window.
func (p *boardPage) play(setup string) {
	p.t.Helper()
	p.match = p.table.start(p.t, setup, "level", "easy")
	p.Go(p.table.ada.URL("/match/" + p.match))
}

const settled = `document.querySelector("#match[data-stage]") && !document.querySelector("[aria-busy=true]")`

// awaitTurn waits until the page can be played on, or the match is over.
func (p *boardPage) awaitTurn() {
	p.t.Helper()
	p.Await("a turn", settled+` && document.querySelector("#match:is(.your-turn, [data-stage=finished])")`)
}

// played lists the first seat's moves, as the store has them.
func (p *boardPage) played() (moves []string) {
	p.t.Helper()
	m, err := p.table.Store.Match(p.t.Context(), p.match)
	if err != nil {
		p.t.Fatal(err)
	}
	for _, action := range m.Record.Actions {
		if action.Kind == match.Moved && action.Seat == 0 {
			moves = append(moves, string(action.Move))
		}
	}
	return moves
}

func (p *boardPage) wantPlayed(want ...string) {
	p.t.Helper()
	p.Await("the page to settle", settled)
	if got := p.played(); !slices.Equal(got, want) {
		p.t.Fatalf("the moves are %q, want %q; the page says\n%s", got, want, p.Text())
	}
}

// onTarget is JavaScript for the point nearest its middle at which one of some targets is on top.
const onTarget = `(targets => {
	for (const target of targets) {
		const box = target.firstChild.getBoundingClientRect();
		for (const [across, down] of [.5, .4, .6, .25, .75, .1, .9].flatMap((a, _, all) => all.map(d => [a, d]))) {
			const at = [box.x + across * box.width, box.y + down * box.height];
			if (target.contains(document.elementFromPoint(...at))) return at;
		}
	}
})`

// target returns a point in the target with a name.
func (p *boardPage) target(name string) browser.Point {
	p.t.Helper()
	return browser.Poll[browser.Point](p.Page, "the target "+name,
		settled+" && "+onTarget+`([...document.querySelectorAll(".picture-target")].filter(t => t.dataset.name === args[0]))`, name)
}

// middleOf returns the middle of an element, whatever lies over it.
func (p *boardPage) middleOf(selector string) browser.Point {
	p.t.Helper()
	return browser.Poll[browser.Point](p.Page, selector,
		settled+` && (box => box && [box.x + box.width / 2, box.y + box.height / 2])(document.querySelector(args[0])?.getBoundingClientRect())`, selector)
}

func (p *boardPage) has(selector string) bool {
	p.t.Helper()
	return browser.Eval[bool](p.Page, `Boolean(document.querySelector(`+strconv.Quote(selector)+`))`)
}

// checkFits fails if the board, the turn or a control is off the screen or has to be scrolled to.
func (p *boardPage) checkFits(name string) {
	p.t.Helper()
	faults := browser.Eval[[]string](p.Page, `[
		...[...document.querySelectorAll(".picture, .match-status, #match button, #match select")].filter(e => {
			const box = e.getBoundingClientRect();
			return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
		}).map(e => "off the screen: " + e.outerHTML.slice(0, 80)),
		...[document.documentElement, document.querySelector(".match-menu")].filter(e => e.scrollHeight > e.clientHeight + 1).map(e => "scrolls: " + e.className),
		...[document.querySelector(".picture").clientWidth].filter(width => width < 0.6 * Math.min(innerWidth, innerHeight)).map(width => "the picture is small: " + width),
	]`)
	for _, fault := range faults {
		p.t.Errorf("%s: %s", name, fault)
	}
}

// look is [browser.Page.Check], for screens so many that they are checked only
// when pictures of them are wanted.
func (p *boardPage) look(name string) {
	p.t.Helper()
	if flag.Lookup("screens").Value.String() == "" {
		return
	}
	p.Resize(browser.Laptop)
	p.Check(name)
	p.checkFits(name)
	p.Resize(browser.Phone)
	p.Check(name)
}

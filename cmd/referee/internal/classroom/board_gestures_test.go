package classroom_test

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"referee/cmd/referee/internal/browser"
	"referee/rules/catalogue"
)

// onPhone opens a match of Ada's against the referee.
func onPhone(t *testing.T, setup string) *boardPage {
	t.Helper()
	tb := newTable(t)
	return tb.open(t, browser.Phone, tb.ada, tb.start(t, setup, "level", "easy"))
}

func TestEveryGameIsPlayedOnItsPicture(t *testing.T) {
	t.Parallel()
	p := onPhone(t, "poison")
	for _, game := range catalogue.Games() {
		// A picture may offer moves that are refused, as train does. In this deal its first is not.
		p.play(game.Name + " seed=6")
		p.playByTouch(game.Name)
	}
}

// playByTouch knows no game. It does whatever the page invites, until a touch of
// the picture has led to a move.
func (p *boardPage) playByTouch(name string) {
	p.t.Helper()
	const mostSteps = 12
	touched, moves := false, 0
	for step := range mostSteps {
		p.awaitTurn()
		if made := len(p.played()); made > moves {
			if moves = made; touched {
				return
			}
		}
		p.checkFits(name)
		p.look(fmt.Sprint("game-", name, "-", step))
		switch confirm := ".picture-confirm:not([hidden]), .match-menu .primary:enabled"; {
		case touched && p.has(confirm):
			p.PressOn(confirm)
		case p.has(".picture-target"):
			p.TapAt(browser.Poll[browser.Point](p.Page, "a target", onTarget+`(document.querySelectorAll(".picture-target"))`))
			touched = true
		case p.has(".picture-piece"):
			from := p.middleOf(".piece-grip")
			p.Drag(from, browser.Point{from[0] + 12, from[1] + 12})
			touched = true
		default:
			p.PressOn(".match-menu button:enabled:not(#back)")
		}
	}
	p.t.Errorf("%s: %d steps made no move on the picture; the page says\n%s", name, mostSteps, p.Text())
}

func (p *boardPage) wantLastMove(pattern string) []string {
	p.t.Helper()
	p.Await("the page to settle", settled)
	moves := append([]string{""}, p.played()...)
	found := regexp.MustCompile(pattern).FindStringSubmatch(moves[len(moves)-1])
	if found == nil {
		p.t.Fatalf("the moves are %q, and the last should be like %s; the page says\n%s", moves[1:], pattern, p.Text())
	}
	return found
}

func TestDrags(t *testing.T) {
	t.Parallel()
	p := onPhone(t, "sprouts 3")

	// Two spots are joined.
	p.Drag(p.target("1"), p.target("3"))
	p.wantLastMove(`1.*3`)

	// Two petals are picked.
	p.play("daisy")
	p.Drag(p.target("4"), p.target("5"))
	p.wantLastMove(`4.*5`)

	// A finger slides to the square that it meant.
	p.play("fifteen")
	p.Drag(p.target("2"), p.target("7"))
	p.wantLastMove(`7$`)

	// A pencil is dragged to the middle, turned upright and previewed.
	p.play("pencils")
	p.Drag(p.middleOf(".piece-grip"), p.middleOf(".piece-knob"))
	p.AwaitText("your pencil")
	p.Press("Back")
	centre := p.middleOf(".piece-grip")
	p.Drag(p.middleOf(".piece-knob"), browser.Point{centre[0], centre[1] - 60})
	p.AwaitText("90°")
	centre = p.middleOf(".piece-grip")
	p.Drag(centre, browser.Point{centre[0] + 90, centre[1] - 30})
	p.wantPlayed()
	p.Check("pencil")
	p.Press("Put it here")
	p.wantLastMove(`\([1-9]\d*,-?\d+\) 90`)

	// A ship is picked up and dragged in one go, and turned.
	p.play("sonar")
	p.Press("Triangle")
	p.Press("Place it")
	before := p.wantLastMove(`triangle (.*)`)[1]
	from := p.target("triangle")
	p.Drag(from, browser.Point{from[0] + 30, from[1] - 30})
	p.AwaitText("Move your triangle")
	p.Press("Place it")
	dragged := p.wantLastMove(`triangle (.*)`)[1]
	p.TapAt(p.target("triangle"))
	p.Press("Turn")
	p.checkFits("a ship")
	p.look("ship")
	p.Press("Place it")
	if turned := p.wantLastMove(`triangle (.*)`)[1]; before == dragged || dragged == turned {
		t.Errorf("the ship lay at %s, then at %s, then at %s", before, dragged, turned)
	}
}

func TestABandIsPulledByTheSideThatIsDragged(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	id := tb.duel(t, "geoboard 6")
	for i, move := range []string{
		"obstacle e2 f2 f3", "obstacle a5 b5 a4", "corner a1", "corner f6",
		"peg b2 from a2 to b1", "peg e5 from e6 to f5", "peg c1 from b1 to b2", "peg d6 from e5 to e6",
	} {
		tb.move(t, i%2, id, move)
	}
	p := tb.open(t, browser.Phone, tb.ada, id)
	// Either of the sides a2-b2 and b2-c1 can be pulled to c3.
	b3, c3, c2 := p.target("b3"), p.target("c3"), p.target("c2")
	pitch := c3[0] - b3[0]
	p.Drag(browser.Point{b3[0] - pitch/2, c2[1]}, c3)
	p.wantLastMove(`peg c3 from a2 to b2`)
}

func TestASmallPlaceIsShownBeforeItIsPlayed(t *testing.T) {
	t.Parallel()
	p := onPhone(t, "sonar")
	p.Press("Random")
	p.Press("Ready")
	p.awaitTurn()
	placed := p.played()
	p.Press("Sweep")
	p.TapAt(p.target("x=3"))
	p.wantPlayed(placed...)
	p.Check("sweep")
	p.Press("Choose x = 3")
	p.wantLastMove(`x=3`)

	p.awaitTurn()
	p.Press("Sweep")
	x, y := p.target("x=-4"), p.target("y=5")
	p.Press("Back")
	p.Press("Spy")
	p.middleOf(".picture-piece")
	p.TapAt(browser.Point{x[0], y[1]})
	p.look("spy")
	p.Press("Choose (-4, 5)")
	p.wantLastMove(`spy \(-4,5\)`)
}

func TestADoubleTapPlaysOnce(t *testing.T) {
	t.Parallel()
	p := onPhone(t, "poison 21")
	answered := func() { p.Await("the referee's answer", `document.querySelector(".your-turn .match-last code")`) }
	p.DoubleTapAt(p.Locate(".match-menu button"), answered)
	p.wantPlayed("take 1")

	// The same square of the picture can be played again as soon as the referee has left it.
	p.play("thirtyseven")
	p.DoubleTapAt(p.target("1"), answered)
	p.Await("the page to settle", settled)
	if moves := p.played(); len(moves) != 1 {
		t.Errorf("a double tap played %q", moves)
	}
	p.TapAt(p.target("1"))
	p.Await("the page to settle", settled)
	if moves := p.played(); len(moves) != 2 {
		t.Errorf("a later tap should play, but the moves are %q", moves)
	}
}

func TestAMouseAndAKeyboard(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	p := tb.open(t, browser.Laptop, tb.ada, tb.start(t, "boxes", "level", "easy"))
	p.TapAt(p.target("a1-a2"))
	p.wantPlayed("a1-a2")
	p.awaitTurn()
	p.checkFits("boxes")
	p.Check("boxes")

	tabTo := func(selector string) {
		p.awaitTurn()
		for range 30 {
			if p.Keys(kb.Tab); p.has(selector + ":focus") {
				return
			}
		}
		t.Fatalf("Tab never reaches %s", selector)
	}
	p.play("fifteen")
	tabTo(".picture-target")
	p.Keys(kb.ArrowRight + kb.ArrowRight)
	chosen := browser.Eval[string](p.Page, "document.activeElement.ariaLabel")
	p.Keys(kb.Enter)
	p.wantLastMove(chosen + "$")
	if p.awaitTurn(); chosen == "1" || !p.has(".picture-target:focus") {
		t.Errorf("the arrows led to %s, and the focus should still be on the picture", chosen)
	}

	p.play("pencils")
	tabTo(".picture-piece")
	p.Keys("rrr" + kb.ArrowRight + kb.Enter)
	p.AwaitText("45°")
	p.Await("the page to settle", settled)
	p.Keys(kb.Escape)
	p.Await("the draft to be dropped", `!document.getElementById("back")`)

	p.play("nim 3 4 5")
	tabTo("#typing input")
	p.Keys("take 9 from A" + kb.Enter)
	p.Await("a refusal", `document.querySelector("[role=alert]").textContent`)
	p.Fill("#typing input", "take 2 from b")
	p.Keys(kb.Enter)
	p.Await("the move to be told", `document.querySelector("[role=status] code")?.textContent === "take 2 from B"`)

	// A screen reader clicks a target without pointing at it.
	p.play("fifteen")
	p.awaitTurn()
	browser.Eval[bool](p.Page, `document.querySelector("[role=button][aria-label='5']").dispatchEvent(new MouseEvent("click", {bubbles: true}))`)
	p.wantLastMove("5$")
}

func TestABiteIsShownBeforeItIsTaken(t *testing.T) {
	t.Parallel()
	p := onPhone(t, "chomp 4 5")
	p.TapAt(p.target("d3"))
	p.Await("the bite to be lit", `[...document.querySelectorAll(".lit")].map(e => e.dataset.name).sort().join() === "d3,d4,e3,e4"`)
	p.wantPlayed()
	p.look("bite")
	p.TapAt(p.target("d3"))
	p.wantLastMove("d3")
}

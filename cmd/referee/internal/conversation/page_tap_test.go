package conversation

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"referee/cmd/referee/internal/chattest"
)

// holdTimers is JavaScript that makes the page's timers wait for advance(ms),
// so that the time between two taps is exact on any machine. The short ones with
// which the test polls still run. It also counts the clicks that reach a button.
const holdTimers = `(() => {
	let now = 0, timers = [];
	const runSoon = window.setTimeout;
	window.setTimeout = (run, delay) => delay < 100 ? runSoon(run, delay) : timers.push({run, due: now + delay});
	window.advance = ms => {
		now += ms;
		const due = timers.filter(t => t.due <= now);
		timers = timers.filter(t => t.due > now);
		due.forEach(t => t.run());
		return true;
	};
	window.presses = 0;
	document.addEventListener("click", e => { if (e.target.closest("button")) presses++; }, true);
	return true;
})()`

func TestThePageIgnoresTheSecondTapOfADoubleTap(t *testing.T) {
	r := start(t)
	page := chattest.OpenPage(t, r.server.URL())
	page.Emulate(360, 740, "light")
	page.Type("/play poison 21 level:expert")
	page.AwaitText("21 children")
	page.Await("the timers to be held", holdTimers)

	page.Click("1")
	page.AwaitText("17 children")
	x, y := page.Locate("1")
	for _, wait := range []int{100, 200} { // 100 and 300 ms after the first tap
		page.Await("time to pass", `advance(args[0])`, wait)
		page.Do("tap again, a little to one side", chromedp.MouseClickXY(x+8, y-5))
		page.Await("that tap to press nothing", `presses === 1`)
	}

	page.Click("3")
	page.AwaitText("13 children") // a quick tap on another button counts
	page.Await("time to pass", `advance(500)`)
	page.Do("tap the first spot later", chromedp.MouseClickXY(x, y))
	page.AwaitText("9 children")
}

func TestAPressOutlastsSomebodyElsesEdit(t *testing.T) {
	r, page := onAPhone(t)
	page.Type("/tournament coins")
	page.AwaitText("Press Join")
	page.Await("the timers to be held", holdTimers)
	x, y := page.Locate("Join")
	mouse := func(kind input.DispatchMouseEventType) chromedp.Action[chromedp.Void] {
		return chromedp.MouseEvent(kind, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1))
	}

	page.Do("press", mouse(input.DispatchMouseEventTypeMousePressed))
	page.Await("a watch on the news", `window.news = new EventSource("/page/users/" + args[0] + "/events")`, r.ada.ID)
	page.Await("that watch to begin", `news.readyState === EventSource.OPEN && (news.onmessage = e => window.heard ||= e.data.includes("1 player so far"))`)
	notice := appears(r.ben, "Press **Join**")
	r.ben.Press(notice, "Join")
	page.Await("news of Ben", `window.heard`)
	page.Do("release", mouse(input.DispatchMouseEventTypeMouseReleased))
	becomes(r.ben, notice, "2 players so far")
}

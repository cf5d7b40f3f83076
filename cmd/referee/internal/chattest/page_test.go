package chattest_test

import (
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"referee/bot/sandbox"
	"referee/cmd/referee/internal/chattest"
)

// JavaScript for parts of the page.
const (
	composed = `document.querySelector("#composer").value`
	shown    = `document.querySelectorAll("[data-message-id]")`
	lastText = `[...document.querySelectorAll(".text")].at(-1)`
)

// TestPage is one visit, since starting a browser is most of the cost.
func TestPage(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	server, chat := startToy(t, sandbox.Config{Dir: dir})
	page := chattest.OpenPage(t, server.URL())
	page.Emulate(360, 720, "dark")

	playOnABoard(t, page)
	completeACommand(page)
	keepRepliesPrivate(page)
	hearFromOthers(page, chat)

	if err := server.Close(); err != nil {
		t.Fatal(err)
	}
	page.Await("news of the loss", `document.body.dataset.status === "lost"`)
	startToy(t, sandbox.Config{Dir: dir, Listen: strings.TrimPrefix(server.URL(), "http://")})
	page.Await("the reconnection", `document.body.dataset.status === "ready"`)
	page.Click("1")
	page.AwaitText("8 left")

	renderMarkdown(page)
	goToClass(page)
	page.Type("/ponder")
	page.AwaitText("is thinking")
	page.Await("no sideways scrolling", `document.documentElement.scrollWidth === 360`)

	shot := filepath.Join(dir, "page.png")
	page.Screenshot(shot)
	file, err := os.Open(shot)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if size, err := png.DecodeConfig(file); err != nil || size.Width != 360 {
		t.Errorf("screenshot: got %+v, %v", size, err)
	}
}

func playOnABoard(t *testing.T, page *chattest.Page) {
	page.ClickAny("/play 21")
	const top = `document.querySelector(".picture img").getBoundingClientRect().top`
	page.Await("the board", `window.board = {element: `+shown+`[0], top: `+top+`}`)
	page.Click("3")
	if got := page.Text(); !strings.Contains(got, "18 left") {
		t.Errorf("after a click the board says %q", got)
	}
	page.Await("an edit in place", `board.element === `+shown+`[0] && board.top === `+top)
	page.Await("the picture", `document.querySelector("img[alt='18 counters']")?.naturalWidth === 800`)
	page.Await("the focus", `document.activeElement.dataset.label === "3"`)

	page.Choose("Small")
	page.AwaitText("5 left")
	page.Click("Set…")
	page.Keys("dialog input", "2"+kb.Enter)
	page.AwaitText("2 left")
	if got, want := page.Labels(), []string{"1", "2", "Set…"}; !slices.Equal(got, want) {
		t.Errorf("labels: got %q, want %q", got, want)
	}
}

func completeACommand(page *chattest.Page) {
	offered := func(label string) {
		page.Await(label, `document.querySelector("#suggestions button")?.dataset.label === args[0]`, label)
	}
	page.Type("/nope")
	page.Await("a notice", `document.querySelector("#notice").innerText.includes("no command /nope") && `+composed+` === "/nope"`)
	page.Keys("#composer", strings.Repeat(kb.Backspace, len("nope"))+"pl")
	offered("/play")
	page.Keys("#composer", kb.Tab)
	offered("1 counters")
	page.Keys("#composer", kb.ArrowDown+kb.Enter)
	page.ClickAny("opponent:")
	page.ClickAny("@Ben")
	page.Await("the whole line", composed+` === "/play 1 opponent:@Ben "`)
	page.ClickAny("Send")
	page.AwaitText("@Ben, you are challenged")
}

func keepRepliesPrivate(page *chattest.Page) {
	page.Type("/hint")
	page.AwaitText("Leave a multiple")
	page.AwaitText("Only you can see this")
	page.SwitchUser("Ben")
	page.Await("Ben's view", shown+`.length === 2 && document.querySelector(".pinged .me")`)
	page.SwitchUser("Ada")
	page.ClickAny("Dismiss")
	page.Await("Ada's view", shown+`.length === 2 && !document.querySelector(".pinged")`)
}

func hearFromOthers(page *chattest.Page, chat *chattest.Chat) {
	chat.User("<img src=x>").In("puzzles").Type("/play 9")
	page.Await("an unread mark", `document.querySelector(".unread")?.textContent === "puzzles"`)
	page.ClickAny("puzzles")
	page.AwaitText("to <img src=x>")
	const name = `[...document.querySelectorAll(".mention")].at(-1)`
	long := chat.User(strings.Repeat("محمد ", 5) + "🦊")
	long.In("puzzles").Type("/play 9 opponent:" + long.Mention())
	page.Await("a long name in one piece", name+`?.getClientRects().length === 1 && `+name+`.getBoundingClientRect().right < 360`)
	page.Await("no unread mark", `!document.querySelector(".unread")`)
}

func goToClass(page *chattest.Page) {
	page.Type("/class @Teacher under:#general")
	page.AwaitText("@Teacher meet in #Year 8")
	page.Await("the animation", `document.querySelector("img[alt='replay.gif']")?.naturalWidth === 40`)
	page.Await("two downloads", `[...document.querySelectorAll("a[download]")].map(a => a.download).join() === "marks.csv,notes.txt"`)
	page.Do("follow the link", chromedp.Click(chromedp.CSS("a.mention")))
	page.Await("the thread", `document.querySelector("[aria-current=true]").textContent === "Year 8" && `+shown+`.length === 0`)
}

func renderMarkdown(page *chattest.Page) {
	for _, tt := range []struct{ text, html string }{
		{"***a*** *b **c*** 2 * 3 * 4", "<p><strong><em>a</em></strong> <em>b <strong>c</strong></em> 2 * 3 * 4</p>"},
		{`**a\*** \_b\_ c_d_e`, "<p><strong>a*</strong> _b_ c_d_e</p>"},
		{"`**a**` <i>b</i>", "<p><code>**a**</code> &lt;i&gt;b&lt;/i&gt;</p>"},
		{"# a¶-# b¶> c¶- d¶3. e", `<h3>a</h3><p class="subtext">b</p><blockquote><p>c</p></blockquote><ul><li class="">d</li></ul><ol start="3"><li class="">e</li></ol>`},
		{"```¶a¶¶# b¶```", "<p><pre>a\n\n# b</pre></p>"},
		{"[a](javascript:b)", "<p>[a](javascript:b)</p>"},
	} {
		page.Type("/say " + tt.text)
		page.Await(tt.html, lastText+`.innerHTML === args[0]`, tt.html)
	}
}

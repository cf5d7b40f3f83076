package chattest

import (
	"context"
	"iter"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// unusedFeatures are turned off. Even with no screen, Chromium would start processes
// for each window's toolbar and address bar, which cost more than the page under test.
var unusedFeatures = []string{
	"InitialWebUI", "PreloadTopChromeWebUI", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup", "WebUIReloadButton",
	"SpareRendererForSitePerProcess", "Translate",
}

// Browser starts a headless Chromium that lasts until the test ends, and skips
// the test if there is none on PATH. An uncaught exception in a page, or a call
// of console.error, fails the test.
func Browser(tb testing.TB) context.Context {
	tb.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findChromium(tb)),
		chromedp.DisableGPU,
		chromedp.WindowSize(1100, 900),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-features", strings.Join(unusedFeatures, ",")),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium will not run as root without it
	)
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	var console sync.WaitGroup
	tb.Cleanup(func() {
		cancel()
		release()
		console.Wait()
	})
	if err := chromedp.Do(ctx); err != nil {
		tb.Fatalf("start Chromium: %v", err)
	}
	messages := chromedp.Console(ctx)
	console.Go(func() { FailOnErrors(tb, messages) })
	return ctx
}

// FailOnErrors reads a page's console until it closes, and fails the test for each
// uncaught exception or call of console.error.
func FailOnErrors(tb testing.TB, messages iter.Seq2[chromedp.ConsoleMessage, error]) {
	for m, err := range messages {
		if err != nil {
			return
		}
		if m.Type == chromedp.ConsoleException || m.Type == chromedp.ConsoleError && len(m.Args) > 0 {
			tb.Errorf("the page reports: %s (%s:%d)", m.Text, m.URL, m.Line+1)
		}
	}
}

func findChromium(tb testing.TB) string {
	tb.Helper()
	if testing.Short() {
		tb.Skip("a browser takes too long for -short")
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	tb.Skip("install Chromium, and put it on PATH, to test the page")
	return ""
}

// A Page is the chat page, open in a browser. It is used with real clicks and
// keys, and each method waits for what it needs.
type Page struct {
	tb  testing.TB
	ctx context.Context
}

// OpenPage opens the page at pageURL in a new [Browser], and waits until it
// shows that a bot is connected.
func OpenPage(tb testing.TB, pageURL string) *Page {
	tb.Helper()
	p := &Page{tb, Browser(tb)}
	p.Do("open "+pageURL, chromedp.Navigate(pageURL))
	p.Await("a bot", `document.body.dataset.status === "ready"`)
	return p
}

// Do runs actions, for at most as long as any other wait. what describes them.
func (p *Page) Do(what string, actions ...chromedp.Action[chromedp.Void]) {
	p.tb.Helper()
	run(p, what, chromedp.Steps(actions...))
}

func run[T any](p *Page, what string, action chromedp.Action[T]) T {
	p.tb.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		ctx, cancel := context.WithTimeout(p.ctx, patience)
		defer cancel()
		shown, _ := chromedp.Run(ctx, chromedp.Evaluate[string]("document.body.innerText.slice(-1500)"))
		p.tb.Fatalf("%s: %v; the page ends:\n%s", what, err, shown)
	}
	return result
}

// Await waits until a JavaScript expression is truthy. It may use args[0] and so on.
func (p *Page) Await(what, expression string, args ...any) {
	p.tb.Helper()
	run(p, "wait for "+what, chromedp.PollFunction[bool]("(...args) => Boolean("+expression+")", chromedp.WithPollingArgs(args...)))
}

// idle waits until the page has shown the answer to everything it has asked.
func (p *Page) idle() {
	p.tb.Helper()
	p.Await("the page to settle", `!document.querySelector("[aria-busy=true]")`)
}

// lastMessage is JavaScript for the newest message on the page.
const lastMessage = `[...document.querySelectorAll("[data-message-id]")].at(-1)`

// Type types a command into the composer, sends it, and waits for the bot's
// first answer.
func (p *Page) Type(line string) {
	p.tb.Helper()
	run(p, "empty the composer", chromedp.Evaluate[string](`document.querySelector("#composer").value = ""`))
	p.Keys("#composer", line+kb.Enter)
}

// Keys presses keys in the element that a CSS selector finds, such as
// "dialog input", and waits for the answer to anything that they send.
func (p *Page) Keys(selector, keys string) {
	p.tb.Helper()
	p.Do("type "+keys, chromedp.SendKeys(chromedp.CSS(selector), keys))
	p.idle()
}

// Click clicks the button with a label in the last message, and waits for the
// bot's first answer.
func (p *Page) Click(label string) {
	p.tb.Helper()
	p.click(label, lastMessage+`?.querySelectorAll(".controls button")`)
}

// ClickAny clicks the last button with a label, wherever it is: a starter, a
// channel, a suggestion, or a control of an earlier message.
func (p *Page) ClickAny(label string) {
	p.tb.Helper()
	p.click(label, `document.querySelectorAll("button")`)
}

func (p *Page) click(label, buttons string) {
	p.tb.Helper()
	at := run(p, "find the button "+label, chromedp.PollFunction[[2]float64](`label => {
		const button = [...`+buttons+` ?? []].findLast(b =>
			!b.disabled && b.checkVisibility({visibilityProperty: true}) && (b.dataset.label ?? b.textContent) === label);
		if (!button) return null;
		button.scrollIntoView({block: "nearest", inline: "nearest"});
		const box = button.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
		return button.contains(document.elementFromPoint(x, y)) && [x, y];
	}`, chromedp.WithPollingArgs(label)))
	p.Do("click "+label, chromedp.MouseClickXY(at[0], at[1]))
	p.idle()
}

// Choose picks the option with a label from a select in the last message.
func (p *Page) Choose(label string) {
	p.tb.Helper()
	p.choose(label, lastMessage)
}

// SwitchUser shows the page as the user with a name.
func (p *Page) SwitchUser(name string) {
	p.tb.Helper()
	p.choose(name, `document.querySelector("#user")`)
}

// choose scripts a select, whose menu is the system's and out of a mouse's reach.
func (p *Page) choose(label, within string) {
	p.tb.Helper()
	run(p, "choose "+label, chromedp.PollFunction[bool](`label => {
		const option = [...`+within+`?.querySelectorAll("option") ?? []].find(o => (o.dataset.label ?? o.text) === label);
		if (!option) return false;
		option.selected = true;
		return option.closest("select").dispatchEvent(new Event("change", {bubbles: true}));
	}`, chromedp.WithPollingArgs(label)))
	p.idle()
}

// Text returns the text of the last message, or "" if there is none.
func (p *Page) Text() string {
	p.tb.Helper()
	return run(p, "read the last message", chromedp.Evaluate[string](lastMessage+`?.innerText ?? ""`))
}

// Labels lists the enabled buttons of the last message.
func (p *Page) Labels() []string {
	p.tb.Helper()
	return run(p, "read the buttons", chromedp.Evaluate[[]string](
		`[...`+lastMessage+`?.querySelectorAll(".controls button:enabled") ?? []].map(b => b.dataset.label)`))
}

// AwaitText waits until the last message contains text.
func (p *Page) AwaitText(text string) {
	p.tb.Helper()
	p.Await(text, lastMessage+`?.innerText.includes(args[0])`, text)
}

// Emulate sets the size of the window and its colour scheme, "light" or "dark".
func (p *Page) Emulate(width, height int64, scheme string) {
	p.tb.Helper()
	p.Do("emulate a screen", chromedp.EmulateViewport(width, height), chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
		})
		return err
	}))
}

// Screenshot writes a PNG of the window to a file, once its pictures have
// loaded and its transitions have ended.
func (p *Page) Screenshot(file string) {
	p.tb.Helper()
	p.Await("the pictures", `[...document.images].every(i => i.complete) && !document.getAnimations().some(a => a instanceof CSSTransition)`)
	if err := os.WriteFile(file, run(p, "take a screenshot", chromedp.CaptureScreenshot()), 0o600); err != nil {
		p.tb.Fatal(err)
	}
}

// Locate returns the middle of the button with a label in the last message.
func (p *Page) Locate(label string) (x, y float64) {
	p.tb.Helper()
	at := run(p, "locate the button "+label, chromedp.PollFunction[[2]float64](`label => {
		const box = [...`+lastMessage+`.querySelectorAll("button")].find(b => b.dataset.label === label)?.getBoundingClientRect();
		return box && [box.x + box.width / 2, box.y + box.height / 2];
	}`, chromedp.WithPollingArgs(label)))
	return at[0], at[1]
}

// Measure returns the value of a JavaScript expression that gives some numbers.
func (p *Page) Measure(expression string) []float64 {
	p.tb.Helper()
	return run(p, "measure the page", chromedp.Evaluate[[]float64](expression))
}

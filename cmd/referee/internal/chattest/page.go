package chattest

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"referee/cmd/referee/internal/browser"
)

// A Page is the chat page, open in a browser. It is used with real clicks and
// keys, and each method waits for what it needs.
type Page struct {
	tb     testing.TB
	window *browser.Page
}

// OpenPage opens the page at pageURL in a new browser, and waits until it
// shows that a bot is connected.
func OpenPage(tb testing.TB, pageURL string) *Page {
	tb.Helper()
	p := &Page{tb, browser.Start(tb).Open(browser.Screen{Name: "desktop", Width: 1100, Height: 900}, pageURL)}
	p.Await("a bot", `document.body.dataset.status === "ready"`)
	return p
}

// Do is [browser.Page.Do].
func (p *Page) Do(what string, actions ...chromedp.Action[chromedp.Void]) {
	p.tb.Helper()
	p.window.Do(what, actions...)
}

// Await is [browser.Page.Await].
func (p *Page) Await(what, expression string, args ...any) {
	p.tb.Helper()
	p.window.Await(what, expression, args...)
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
	browser.Eval[string](p.window, `document.querySelector("#composer").value = ""`)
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
	p.ClickWhen("", label)
}

// ClickWhen is Click, at a moment when the last message contains some text.
func (p *Page) ClickWhen(text, label string) {
	p.tb.Helper()
	p.click(lastMessage+`?.innerText.includes(args[1] ?? "") && `+lastMessage+`.querySelectorAll(".controls button")`, label, text)
}

// ClickAny clicks the last button with a label, wherever it is: a starter, a
// channel, a suggestion, or a control of an earlier message.
func (p *Page) ClickAny(label string) {
	p.tb.Helper()
	p.click(`document.querySelectorAll("button")`, label, "")
}

// click tries again if the message was edited while the press was on its way,
// so that the sandbox sent the bot nothing.
func (p *Page) click(buttons, label, text string) {
	p.tb.Helper()
	const overtaken = `document.querySelector("#notice:not([hidden])")?.innerText === "That control is no longer on the message."`
	for again := true; again; again = browser.Eval[bool](p.window, overtaken) {
		p.window.Hit("the button "+label, `(label => {
			const button = [...(`+buttons+`) || []].findLast(b =>
				!b.disabled && b.checkVisibility({visibilityProperty: true}) && (b.dataset.label ?? b.textContent) === label);
			if (!button) return null;
			button.scrollIntoView({block: "nearest", inline: "nearest"});
			const box = button.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
			return button.contains(document.elementFromPoint(x, y)) && [button, x, y];
		})(args[0])`, label, text)
		p.idle()
	}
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
	p.Await("the option "+label, `(label => {
		const option = [...`+within+`?.querySelectorAll("option") ?? []].find(o => (o.dataset.label ?? o.text) === label);
		if (!option) return false;
		option.selected = true;
		return option.closest("select").dispatchEvent(new Event("change", {bubbles: true}));
	})(args[0])`, label)
	p.idle()
}

// Text returns the text of the last message, or "" if there is none.
func (p *Page) Text() string {
	p.tb.Helper()
	return browser.Eval[string](p.window, lastMessage+`?.innerText ?? ""`)
}

// Labels lists the enabled buttons of the last message.
func (p *Page) Labels() []string {
	p.tb.Helper()
	return browser.Eval[[]string](p.window,
		`[...`+lastMessage+`?.querySelectorAll(".controls button:enabled") ?? []].map(b => b.dataset.label)`)
}

// AwaitText waits until the last message contains text.
func (p *Page) AwaitText(text string) {
	p.tb.Helper()
	p.Await(text, lastMessage+`?.innerText.includes(args[0])`, text)
}

// Emulate sets the size of the window and its colour scheme, "light" or "dark".
func (p *Page) Emulate(width, height int64, scheme string) {
	p.tb.Helper()
	p.window.Resize(browser.Screen{Name: "screen", Width: width, Height: height})
	p.window.SetScheme(scheme)
}

// Screenshot writes a PNG of the window to a file, once its pictures have
// loaded and its transitions have ended.
func (p *Page) Screenshot(file string) {
	p.tb.Helper()
	p.Await("the pictures", `[...document.images].every(i => i.complete) && !document.getAnimations().some(a => a instanceof CSSTransition)`)
	p.window.Screenshot(file)
}

// Locate returns the middle of the button with a label in the last message.
func (p *Page) Locate(label string) (x, y float64) {
	p.tb.Helper()
	at := browser.Poll[browser.Point](p.window, "the button "+label, `(label => {
		const box = [...`+lastMessage+`.querySelectorAll("button")].find(b => b.dataset.label === label)?.getBoundingClientRect();
		return box && [box.x + box.width / 2, box.y + box.height / 2];
	})(args[0])`, label)
	return at[0], at[1]
}

// Measure returns the value of a JavaScript expression that gives some numbers.
func (p *Page) Measure(expression string) []float64 {
	p.tb.Helper()
	return browser.Eval[[]float64](p.window, expression)
}

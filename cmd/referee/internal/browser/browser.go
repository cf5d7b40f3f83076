// Package browser uses web pages in Chromium as people do: with a finger on a
// phone, and with a mouse elsewhere. Each method waits for what it needs, and
// never for a set time.
package browser

import (
	"context"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// patience is long enough for a machine that is busy with other tests.
const patience = 90 * time.Second

// A Screen is a kind of device.
type Screen struct {
	Name          string
	Width, Height int64
	Touch         bool
}

// The screens of a classroom.
var (
	Phone     = Screen{"phone", 360, 640, true}
	Laptop    = Screen{"laptop", 1366, 768, false}
	Projector = Screen{"projector", 1920, 1080, false}
)

// A Page is one device's window. An uncaught exception in it, or a call of
// console.error, fails the test.
type Page struct {
	tb     testing.TB
	ctx    context.Context
	screen Screen
}

// Open opens an address on a device of its own, which has only the given cookies.
func (b *Browser) Open(screen Screen, address string, cookies ...*http.Cookie) *Page {
	b.tb.Helper()
	ctx, cancel := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext())
	var console sync.WaitGroup
	b.tb.Cleanup(func() {
		cancel()
		console.Wait()
	})
	if err := chromedp.Do(ctx); err != nil {
		b.tb.Fatalf("open a window: %v", err)
	}
	messages := chromedp.Console(ctx)
	console.Go(func() { failOnErrors(b.tb, messages) })
	p := &Page{tb: b.tb, ctx: ctx}
	p.Resize(screen)
	for _, c := range cookies {
		p.Do("set a cookie", call(network.SetCookie, network.SetCookieParams{Name: c.Name, Value: c.Value, URL: address, Path: "/"}))
	}
	p.Go(address)
	return p
}

// call is a command of the DevTools protocol, as an action.
func call[P, R any](command cdp.Command[P, R], params P) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, command, params)
		return err
	})
}

// Do runs actions. What describes them, for when they fail.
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
		p.fail(what, err)
	}
	return result
}

func (p *Page) fail(what string, err error) {
	p.tb.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	shown, _ := chromedp.Run(ctx, chromedp.Evaluate[string](`location.pathname + "\n" + document.body.innerText.replace(/^(.{2000}).+(.{1500})$/s, "$1 … $2")`))
	p.tb.Fatalf("%s: %v; the page is %s", what, err, shown)
}

// Resize makes the window another kind of screen.
func (p *Page) Resize(screen Screen) {
	p.tb.Helper()
	var options []chromedp.EmulateViewportOption
	if p.screen = screen; screen.Touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	p.Do("emulate a "+screen.Name, chromedp.EmulateViewport(screen.Width, screen.Height, options...))
}

// SetScheme sets the device's colour scheme, "light" or "dark".
func (p *Page) SetScheme(scheme string) {
	p.tb.Helper()
	p.Do("emulate "+scheme, call(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	}))
}

// Go opens an address.
func (p *Page) Go(address string) {
	p.tb.Helper()
	p.Do("open "+address, chromedp.Navigate(address))
}

// Reload loads the page again.
func (p *Page) Reload() {
	p.tb.Helper()
	p.Do("reload", chromedp.Reload())
}

// Eval returns the value of a JavaScript expression, once any promise has settled.
func Eval[T any](p *Page, expression string) T {
	p.tb.Helper()
	return run(p, "evaluate "+expression[:min(len(expression), 80)], chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Poll waits until a JavaScript expression is truthy, and returns its value. It may
// use args[0] and so on, where "" arrives as undefined. The wait outlasts a move
// to another page.
func Poll[T any](p *Page, what, expression string, args ...any) T {
	p.tb.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	const every = 30 * time.Millisecond
	poll := chromedp.PollFunction[T](`(...args) => document.readyState === "complete" && (`+expression+")",
		chromedp.WithPollingArgs(args...), chromedp.WithPollingInterval(every))
	for {
		value, err := chromedp.Run(ctx, poll)
		if err == nil {
			return value
		}
		select {
		case <-ctx.Done():
			p.fail("wait for "+what, err)
		case <-time.After(every):
		}
	}
}

// Await is [Poll], for a condition.
func (p *Page) Await(what, expression string, args ...any) {
	p.tb.Helper()
	Poll[bool](p, what, "Boolean("+expression+")", args...)
}

// AwaitText waits until the page shows some text.
func (p *Page) AwaitText(text string) {
	p.tb.Helper()
	p.Await(text, `document.body.innerText.includes(args[0])`, text)
}

// Text returns all that the page shows.
func (p *Page) Text() string {
	p.tb.Helper()
	return Eval[string](p, "document.body.innerText")
}

package browser

import (
	"flag"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

var screens = flag.String("screens", "", "write a picture of each screen that is checked into this `folder`")

// axeSource is axe-core, which `npm ci` installs in .ci/page.
var axeSource = sync.OnceValues(func() ([]byte, error) {
	folder, err := os.Getwd()
	for err == nil {
		if _, missing := os.Stat(filepath.Join(folder, "go.mod")); missing == nil || folder == filepath.Dir(folder) {
			return os.ReadFile(filepath.Join(folder, ".ci", "page", "node_modules", "axe-core", "axe.min.js"))
		}
		folder = filepath.Dir(folder)
	}
	return nil, err
})

// faults is JavaScript for what axe-core finds serious, given its options.
const faults = `(options => axe.run(document, {resultTypes: ["violations"], ...options}).then(results => results.violations
	.filter(v => v.impact === "serious" || v.impact === "critical")
	.flatMap(v => v.nodes.map(node => v.id + ": " + node.html.slice(0, 200) + ": " + node.failureSummary))))`

// Check fails the test if the page scrolls sideways, or if axe-core finds anything
// serious in it, light or dark. With the flag -screens, it also writes pictures.
func (p *Page) Check(name string) {
	p.tb.Helper()
	name += "-" + p.screen.Name
	axe, err := axeSource()
	if err != nil {
		if t, ok := p.tb.(*testing.T); ok {
			t.Run(name, func(t *testing.T) { t.Skip("run `npm ci` in .ci/page, to check pages with axe-core") })
		}
	} else if !Eval[bool](p, `"axe" in window`) {
		Eval[bool](p, string(axe)+";true")
	}
	// Only the colours differ in the dark.
	for _, look := range []struct{ scheme, options string }{{"dark", `{runOnly: ["color-contrast", "link-in-text-block"]}`}, {"light", "{}"}} {
		p.SetScheme(look.scheme)
		p.Await("the page to settle", `!document.querySelector("[aria-busy=true]") && [...document.images].every(i => i.complete || i.loading === "lazy") &&
			document.getAnimations().every(a => a.playState !== "running" || a.effect.getTiming().iterations === Infinity)`)
		if err == nil {
			for _, fault := range Eval[[]string](p, faults+"("+look.options+")") {
				p.tb.Errorf("%s, %s: %s", name, look.scheme, fault)
			}
		}
		p.photograph(name + "-" + look.scheme)
	}
	if width := Eval[int64](p, "document.documentElement.scrollWidth"); width > p.screen.Width {
		p.tb.Errorf("%s is %d pixels wide, on a screen of %d", name, width, p.screen.Width)
	}
}

// Scrolls reports whether the page is taller than its screen.
func (p *Page) Scrolls() bool {
	p.tb.Helper()
	return Eval[int64](p, "document.documentElement.scrollHeight") > p.screen.Height
}

func (p *Page) photograph(name string) {
	p.tb.Helper()
	if *screens == "" {
		return
	}
	p.Await("every picture", `[...document.images].every(i => (i.loading = "eager") && i.complete)`)
	shot := chromedp.CaptureScreenshot()
	if p.Scrolls() && !Eval[bool](p, `Boolean(document.querySelector("dialog[open]"))`) {
		shot = chromedp.FullScreenshot(100)
	}
	p.save(filepath.Join(*screens, name+".png"), shot)
}

// Screenshot writes a PNG of the window to a file.
func (p *Page) Screenshot(file string) {
	p.tb.Helper()
	p.save(file, chromedp.CaptureScreenshot())
}

func (p *Page) save(file string, shot chromedp.Action[[]byte]) {
	p.tb.Helper()
	if err := os.WriteFile(file, run(p, "take a picture", shot), 0o600); err != nil {
		p.tb.Fatal(err)
	}
}

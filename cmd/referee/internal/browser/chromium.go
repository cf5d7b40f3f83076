package browser

import (
	"context"
	"iter"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// unusedFeatures are turned off. Even with no screen, Chromium would start processes
// for each window's toolbar and address bar, which cost more than the page under test.
var unusedFeatures = []string{
	"InitialWebUI", "PreloadTopChromeWebUI", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup", "WebUIReloadButton",
	"SpareRendererForSitePerProcess", "Translate",
}

// A Browser is one Chromium, which lasts until the test ends.
type Browser struct {
	tb  testing.TB
	ctx context.Context
}

// Start starts a headless Chromium, or skips the test if there is none on PATH.
func Start(tb testing.TB) *Browser {
	tb.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findChromium(tb)),
		chromedp.DisableGPU,
		chromedp.Flag("accept-lang", "en"), // whatever the machine's language
		chromedp.Flag("in-process-gpu", true),
		chromedp.Flag("disable-software-rasterizer", true),
		chromedp.Flag("enable-features", "NetworkServiceInProcess2"),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-features", strings.Join(unusedFeatures, ",")),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium will not run as root without it
	)
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	tb.Cleanup(func() {
		cancel()
		release()
	})
	if err := chromedp.Do(ctx); err != nil {
		tb.Fatalf("start Chromium: %v", err)
	}
	return &Browser{tb, ctx}
}

// failOnErrors reads a page's console until it closes, and fails the test for each
// uncaught exception or call of console.error.
func failOnErrors(tb testing.TB, messages iter.Seq2[chromedp.ConsoleMessage, error]) {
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

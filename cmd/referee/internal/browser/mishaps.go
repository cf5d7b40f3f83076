package browser

import (
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
)

// DoubleTapAt taps a point twice in a tenth of a second, by the events' own times.
// However long between takes, it happens between the two taps.
func (p *Page) DoubleTapAt(at Point, between func()) {
	p.tb.Helper()
	start := time.Now()
	tap := func(after time.Duration) {
		when := input.TimeSinceEpoch(float64(start.Add(after).UnixMilli()) / 1000)
		p.Do("tap",
			call(input.DispatchTouchEvent, input.DispatchTouchEventParams{
				Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: at[0], Y: at[1]}}, Timestamp: when,
			}),
			call(input.DispatchTouchEvent, input.DispatchTouchEventParams{
				Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}, Timestamp: when,
			}))
	}
	tap(-100 * time.Millisecond)
	between()
	tap(0)
}

// SetOffline takes the device off the network, or puts it back.
func (p *Page) SetOffline(offline bool) {
	p.tb.Helper()
	p.Do("change the network",
		call(network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
			MatchedNetworkConditions: []*network.Conditions{{Offline: offline, DownloadThroughput: -1, UploadThroughput: -1}},
		}),
		call(network.OverrideNetworkState, network.OverrideNetworkStateParams{Offline: offline, DownloadThroughput: -1, UploadThroughput: -1}))
}

// SetHidden tells the page that its tab has been hidden, or shown again. A
// headless browser never does that by itself.
func (p *Page) SetHidden(hidden bool) {
	p.tb.Helper()
	p.Await("the tab to change", `Object.defineProperty(document, "hidden", {value: args[0], configurable: true}) &&
		document.dispatchEvent(new Event("visibilitychange"))`, hidden)
}

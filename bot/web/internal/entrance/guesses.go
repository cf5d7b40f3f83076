package entrance

import (
	"crypto/rand"
	"net/netip"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"referee/bot/web/internal/site"
)

// An allowance is so many wrong codes at once, and then one more at intervals.
type allowance struct {
	burst int
	every time.Duration
}

// It is the last of these that keeps codes from being guessed. Each of the
// others is smaller than the next, so that one pupil who hammers the keys does
// not shut out the class, nor one school the rest.
var (
	perBrowser = allowance{20, 10 * time.Second}
	perAddress = allowance{400, 3 * time.Second}
	inAll      = allowance{2000, time.Second}
)

// guesses limits the wrong codes that one process looks up. A guess is paid for
// first and refunded if it was right, which a rate.Limiter cannot do. While none
// is left, right codes are refused too: otherwise the refusal would be an answer.
type guesses struct {
	mu       sync.Mutex
	all      debt
	visitors *simplelru.LRU[string, *debt]
}

// A debt is the time at which an allowance will be whole again.
type debt struct{ until time.Time }

func newGuesses() *guesses {
	visitors, _ := simplelru.NewLRU[string, *debt](8192, nil) // fails only for a size below 1
	return &guesses{visitors: visitors}
}

// take pays for a guess, if the visitor has one left. The browser is "" if it has no name.
func (g *guesses) take(now time.Time, address netip.Addr, browser string) (refund func(), ok bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	charges := map[*debt]allowance{&g.all: inAll, g.debtOf(networkOf(address)): perAddress}
	if browser != "" {
		charges[g.debtOf("browser "+browser)] = perBrowser
	}
	for d, a := range charges {
		if d.until.Sub(now) > time.Duration(a.burst-1)*a.every {
			return nil, false
		}
	}
	for d, a := range charges {
		d.until = now.Add(max(d.until.Sub(now), 0) + a.every)
	}
	return func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		for d, a := range charges {
			d.until = d.until.Add(-a.every)
		}
	}, true
}

func (g *guesses) debtOf(visitor string) *debt {
	d, ok := g.visitors.Get(visitor)
	if !ok {
		d = new(debt)
		g.visitors.Add(visitor, d)
	}
	return d
}

// networkOf counts an IPv6 network as one address, since a device can pick any in it.
func networkOf(address netip.Addr) string {
	network, _ := address.Prefix(min(address.BitLen(), 64)) // fails only for too many bits
	return network.String()
}

// browserCookie tells apart the browsers behind one address, until they are closed.
const browserCookie = "referee-browser"

func browserOf(v *site.Visit) string {
	const longest = 32
	if cookie, err := v.R.Cookie(browserCookie); err == nil && len(cookie.Value) <= longest {
		return cookie.Value
	}
	return ""
}

func nameBrowser(v *site.Visit) {
	if browserOf(v) == "" {
		v.SetCookie(browserCookie, rand.Text(), 0)
	}
}

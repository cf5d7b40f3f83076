package entrance

import (
	"math"
	"net/netip"
	"testing"
	"time"

	"referee/bot/web/internal/roster"
)

var (
	start  = time.Date(2030, 1, 1, 9, 0, 0, 0, time.UTC)
	school = netip.MustParseAddr("192.0.2.1")
)

// hammer guesses wrongly ten times a second for a while, and counts the guesses that were looked up.
func hammer(g *guesses, length time.Duration, from func(n int) (netip.Addr, string)) (looked int) {
	const each = 100 * time.Millisecond
	for n := range int(length / each) {
		address, browser := from(n)
		if _, ok := g.take(start.Add(time.Duration(n)*each), address, browser); ok {
			looked++
		}
	}
	return looked
}

func TestCodesCannotBeGuessedAtThePermittedRate(t *testing.T) {
	// The worst case has a new address for every guess.
	anHour := hammer(newGuesses(), time.Hour, func(n int) (netip.Addr, string) {
		return netip.AddrFrom4([4]byte{10, 0, byte(n >> 8), byte(n)}), ""
	})
	if most := inAll.burst + int(time.Hour/inAll.every); anHour > most {
		t.Fatalf("%d guesses were looked up in an hour; want at most %d", anHour, most)
	}
	const day = 24 * time.Hour
	for name, test := range map[string]struct {
		length, valid int
		guessing      time.Duration
		oneIn         float64 // as docs/limits.md says
	}{
		"one class's code, for a day":           {roster.ClassCodeLength, 1, day, 250_000},
		"any code of a full school, for a day":  {roster.ClassCodeLength, roster.MaxClasses, day, 1000},
		"any card in a class of 35, for a year": {roster.CardCodeLength, 35 * roster.MaxCards, 365 * day, 900_000},
		"any card of a full school, for a year": {roster.CardCodeLength, roster.MaxClasses * roster.MaxPeople * roster.MaxCards, 365 * day, 500},
	} {
		tries := float64(inAll.burst) + float64(test.guessing/inAll.every)
		codes := math.Pow(float64(len(roster.Alphabet)), float64(test.length))
		if got := codes / float64(test.valid) / tries; got < test.oneIn {
			t.Errorf("%s: the chance is 1 in %.0f; want under 1 in %.0f", name, got, test.oneIn)
		}
	}
}

func TestOneGuesserDoesNotShutOthersOut(t *testing.T) {
	for name, test := range map[string]struct {
		guesser func(int) (netip.Addr, string)
		other   netip.Addr
	}{
		"a pupil, their class": {func(int) (netip.Addr, string) { return school, "bored" }, school},
		"an address, another":  {func(int) (netip.Addr, string) { return school, "" }, school.Next()},
		"an IPv6 network, another": {func(n int) (netip.Addr, string) {
			return netip.AddrFrom16([16]byte{0x20, 1, 0xd, 0xb8, 14: byte(n >> 8), 15: byte(n)}), ""
		}, school},
	} {
		g := newGuesses()
		hammer(g, time.Hour, test.guesser)
		for typo := range 35 * 10 {
			if _, ok := g.take(start.Add(time.Hour), test.other, ""); !ok {
				t.Fatalf("%s: typo %d was refused", name, typo)
			}
		}
	}
}

func TestRightCodesCostNothing(t *testing.T) {
	g := newGuesses()
	for n := range 2 * inAll.burst {
		refund, ok := g.take(start, school, "one")
		if !ok {
			t.Fatalf("right code %d was refused", n)
		}
		refund()
	}
}

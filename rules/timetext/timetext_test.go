package timetext

import (
	"testing"
	"time"
)

func TestDuration(t *testing.T) {
	for want, texts := range map[time.Duration][]string{
		90 * time.Minute:       {"1.5h", "1,5 h", "1h30m", "1h30", "1 h 30 min", "90 min", "90 Minutes.", "1 hour and 30 mins", "1 hr, 30m", "９０ｍ", "+5400s"},
		36 * time.Hour:         {"1d 12h", "1.5 days"},
		14 * day:               {"2w", "2 weeks"},
		300 * time.Millisecond: {"300ms", ".3s", "300000µs"},
		longest:                {"99999999999999999999999w", "9000d 9000d"},
		0:                      {"", "90", "h", "-1h", "1h-30m", "1:30", "1d12", "1,500m", "1 2h", "1h soon", "5 months", "NaNd", "1e3s", "1.2.3h"},
	} {
		for _, text := range texts {
			if got, unit := Duration(text); got != want || (unit == 0) != (want == 0) {
				t.Errorf("%q reads as %v, in units of %v; want %v", text, got, unit, want)
			}
		}
	}
}

func TestSpell(t *testing.T) {
	for _, text := range []string{"0s", "45s", "1h 30m", "1d", "60d 5s"} {
		if length, _ := Duration(text); Spell(length) != text {
			t.Errorf("%q is spelled %q", text, Spell(length))
		}
	}
}

func TestDate(t *testing.T) {
	for want, texts := range map[time.Time][]string{
		time.Date(2027, 3, 31, 0, 0, 0, 0, time.UTC): {"2027-03-31", " 2027/3/31", "２０２７－０３－３１", "2027年3月31日", "31 March 2027", "mar 31, 2027"},
		{}: {"", "3/4/2027", "2027-02-30", "27-03-31", "7d"},
	} {
		for _, text := range texts {
			if got, ok := Date(text); !got.Equal(want) || ok == want.IsZero() {
				t.Errorf("%q reads as %v, %t; want %v", text, got, ok, want)
			}
		}
	}
}

func TestOffset(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"UTC+5:30": 330, "+0545": 345, "+530": 330, "+5.5": 330, "gmt − 3": -180, "-03:30": -210, "＋１４": 840, "UTC+10": 600, "UTC+0": 0,
	} {
		if got, ok := Offset(text); !ok || got != want*time.Minute {
			t.Errorf("%q reads as %v, %t; want %d minutes", text, got, ok, want)
		}
	}
	for _, text := range []string{"", "5", "+15", "-13", "+5:07", "+5:60", "UTC+"} {
		if got, ok := Offset(text); ok {
			t.Errorf("%q reads as %v", text, got)
		}
	}
}

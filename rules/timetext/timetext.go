// Package timetext reads lengths of time, dates and offsets from UTC as people
// type them, on any keyboard. Every option and setting that takes one reads it here.
package timetext

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"referee/rules/internal/words"
)

const (
	day = 24 * time.Hour

	// longest is what any longer time is read as. It is beyond every limit, and
	// far from overflow.
	longest = 10_000 * day
)

var (
	durationPart = regexp.MustCompile(`^(\d*\.\d+|\d+\.?) ?(\pL*)(?:,? and |,? ?)`)
	decimalComma = regexp.MustCompile(`(\d),(\d{1,2}(?:\D|$))`)

	units = map[string]time.Duration{
		"ns": time.Nanosecond, "us": time.Microsecond, "µs": time.Microsecond, "μs": time.Microsecond, "ms": time.Millisecond,
		"s": time.Second, "sec": time.Second, "second": time.Second,
		"m": time.Minute, "min": time.Minute, "minute": time.Minute,
		"h": time.Hour, "hr": time.Hour, "hour": time.Hour,
		"d": day, "day": day,
		"w": 7 * day, "wk": 7 * day, "week": 7 * day,
	}

	// impliedAfter gives the unit of a last number that has none, as in "1h30".
	impliedAfter = map[time.Duration]time.Duration{time.Hour: time.Minute, time.Minute: time.Second}
)

// Duration reads a length of time, such as "90 min", "1.5h", "1,5 h", "1h30m"
// or "1 day and 2 hours". It also returns the largest unit that was written,
// which is 0 if the text is no length of time.
func Duration(text string) (length, unit time.Duration) { return DurationIn(text, 0) }

// DurationIn is [Duration], but a number alone is in the given unit.
func DurationIn(text string, bare time.Duration) (length, unit time.Duration) {
	text = decimalComma.ReplaceAllString(strings.TrimPrefix(words.Clean(text), "+"), "$1.$2")
	for text != "" {
		part := durationPart.FindStringSubmatch(text)
		if part == nil {
			return 0, 0
		}
		text = text[len(part[0]):]
		this := unitNamed(part[2])
		if part[2] == "" && text == "" {
			this = bare
		}
		if this == 0 {
			return 0, 0
		}
		n, _ := strconv.ParseFloat(part[1], 64)
		length = min(length+time.Duration(min(n*float64(this)+0.5, float64(longest))), longest)
		unit, bare = max(unit, this), impliedAfter[this]
	}
	return length, unit
}

func unitNamed(word string) time.Duration {
	if singular, plural := strings.CutSuffix(word, "s"); plural && units[word] == 0 {
		return units[singular]
	}
	return units[word]
}

// Spell writes a length of time to the second, as in "1h 30m". It reads back.
func Spell(length time.Duration) string {
	var parts []string
	for _, name := range []string{"d", "h", "m", "s"} {
		if n := length / units[name]; n > 0 || name == "s" && parts == nil {
			parts, length = append(parts, strconv.Itoa(int(n))+name), length%units[name]
		}
	}
	return strings.Join(parts, " ")
}

var dateLayouts = []string{"2006 1 2", "2 January 2006", "2 Jan 2006", "January 2 2006", "Jan 2 2006"}

// Date reads "2027-03-31", "2027/3/31" or "31 March 2027", and returns midnight
// UTC of that date. It refuses "3/4/2027", which countries read differently.
func Date(text string) (date time.Time, ok bool) {
	parts := strings.FieldsFunc(words.Clean(text), func(r rune) bool { return strings.ContainsRune(" -/.,年月日", r) })
	for _, layout := range dateLayouts {
		if date, err := time.Parse(layout, strings.Join(parts, " ")); err == nil {
			return date, true
		}
	}
	return time.Time{}, false
}

var offsetPattern = regexp.MustCompile(`^(?:utc|gmt)? ?([-+]) ?(\d{1,2}?)(?::?([0-5]\d)|(\.25|\.5|\.75))?$`)

// Offset reads how far a clock is ahead of UTC, such as "UTC+5:30", "GMT-3",
// "+0545" or "+5.5". It takes quarter hours from -12 to +14.
func Offset(text string) (ahead time.Duration, ok bool) {
	parts := offsetPattern.FindStringSubmatch(words.Clean(text))
	if parts == nil {
		return 0, false
	}
	ahead, _ = Duration(parts[2] + parts[4] + "h" + parts[3])
	if parts[1] == "-" {
		ahead = -ahead
	}
	return ahead, ahead >= -12*time.Hour && ahead <= 14*time.Hour && ahead%(15*time.Minute) == 0
}

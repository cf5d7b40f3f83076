package calendar

import (
	_ "embed" // for the names of the zones
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // so that zones work on a host that has no database of them
	"unicode"

	"golang.org/x/text/unicode/norm"

	"referee/rules/timetext"
)

//go:embed zones.txt
var zoneList string

// otherCities are large ones that give their name to no zone.
var otherCities = map[string]string{
	"America/Chicago":     "Austin, Dallas, Houston, Minneapolis",
	"America/Edmonton":    "Calgary",
	"America/Los_Angeles": "Portland, San Diego, San Francisco, Seattle",
	"America/New_York":    "Atlanta, Boston, Miami, Philadelphia, Washington",
	"America/Sao_Paulo":   "Brasilia, Rio de Janeiro",
	"America/Toronto":     "Ottawa",
	"Africa/Johannesburg": "Cape Town, Pretoria",
	"Africa/Lagos":        "Abuja",
	"Asia/Dubai":          "Abu Dhabi",
	"Asia/Ho_Chi_Minh":    "Hanoi",
	"Asia/Karachi":        "Islamabad, Lahore",
	"Asia/Kolkata":        "Bangalore, Bengaluru, Chennai, Delhi, Mumbai, New Delhi",
	"Asia/Shanghai":       "Beijing, Guangzhou, Shenzhen",
	"Asia/Tokyo":          "Osaka",
	"Australia/Sydney":    "Canberra",
	"Europe/Berlin":       "Frankfurt, Hamburg, Munich",
	"Europe/Istanbul":     "Ankara",
	"Europe/London":       "Cardiff, Edinburgh, Glasgow, Manchester",
	"Europe/Madrid":       "Barcelona",
	"Europe/Rome":         "Milan",
	"Europe/Zurich":       "Geneva",
	"Pacific/Auckland":    "Christchurch, Wellington",
}

// A namedZone is a zone with the ways to ask for it, all folded.
type namedZone struct {
	name   string
	whole  string
	cities []string
}

var zones = sync.OnceValue(func() (all []namedZone) {
	for line := range strings.Lines(zoneList) {
		name := strings.TrimSpace(line)
		if strings.HasPrefix(name, "#") {
			continue
		}
		zone := namedZone{name: name, whole: fold(name), cities: []string{fold(path.Base(name))}}
		for city := range strings.FieldsFuncSeq(otherCities[name], func(r rune) bool { return r == ',' }) {
			zone.cities = append(zone.cities, fold(city))
		}
		all = append(all, zone)
	}
	return all
})

// fold drops what differs between ways of typing a name: case, accents, spaces
// and punctuation. It keeps a number's sign.
func fold(name string) string {
	signed := strings.ContainsFunc(name, unicode.IsDigit)
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || signed && (r == '+' || r == '-') {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(name))
}

// FindZone reads an IANA name, a city or an offset from UTC, and returns the
// name under which to store that zone.
func FindZone(text string) (name string, ok bool) {
	if ahead, ok := timetext.Offset(text); ok {
		return offsetName(ahead), true
	}
	want := fold(text)
	i := slices.IndexFunc(zones(), func(z namedZone) bool { return z.whole == want })
	if i < 0 {
		i = slices.IndexFunc(zones(), func(z namedZone) bool { return slices.Contains(z.cities, want) })
	}
	if i < 0 {
		return "", false
	}
	return zones()[i].name, true
}

// SuggestZones lists the zones that some text could be the start of, best first.
func SuggestZones(text string) []string {
	want := fold(text)
	if want == "" {
		return []string{
			"UTC", "America/Los_Angeles", "America/Chicago", "America/New_York", "America/Sao_Paulo", "Europe/London", "Europe/Paris",
			"Africa/Lagos", "Africa/Nairobi", "Asia/Kolkata", "Asia/Shanghai", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland",
		}
	}
	exact, found := FindZone(text)
	var byCity, others []string
	if found {
		byCity = []string{exact}
	}
	for _, z := range zones() {
		switch {
		case z.name == exact || strings.Contains(z.name, "GMT"): // the signs of Etc/GMT+5 and its like are backwards
		case slices.ContainsFunc(z.cities, func(city string) bool { return strings.HasPrefix(city, want) }):
			byCity = append(byCity, z.name)
		case strings.Contains(z.whole, want):
			others = append(others, z.name)
		}
	}
	return append(byCity, others...)
}

func offsetName(ahead time.Duration) string {
	if ahead == 0 {
		return "UTC"
	}
	sign := "+"
	if ahead < 0 {
		sign = "-"
	}
	return fmt.Sprintf("UTC%s%02d:%02d", sign, ahead.Abs()/time.Hour, ahead.Abs()%time.Hour/time.Minute)
}

// locations holds each zone that has been loaded, by name.
var locations sync.Map

// Location returns the zone with a name from [FindZone]. Any other name is UTC.
func Location(name string) *time.Location {
	if known, ok := locations.Load(name); ok {
		return known.(*time.Location)
	}
	location := time.UTC
	if ahead, ok := timetext.Offset(name); ok {
		location = time.FixedZone(name, int(ahead.Seconds()))
	} else if loaded, err := time.LoadLocation(name); err == nil {
		location = loaded
	}
	locations.Store(name, location)
	return location
}

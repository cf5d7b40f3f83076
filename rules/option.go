package rules

import (
	"strconv"

	"referee/rules/internal/words"
	"referee/rules/say"
)

// An Option is a name=value word of a setup. It takes one of Words, or a
// number from Min to Max if Max is set, or whatever Read accepts.
type Option struct {
	Name     string
	About    string // what it decides: "the most that one move may take"
	Default  string // "" leaves the option out unless it is given
	Words    []string
	Min, Max int64

	// Read, if set, takes any cleaned text that is not one of Words. It returns
	// the value's one spelling, or a refusal. Allowed then says what it accepts.
	Read    func(text string) (string, error)
	Allowed say.Text

	// List is set if the value may be several numbers, with commas between.
	List bool

	// Quiet leaves the option out of a spelled setup when it has its default. An
	// option that is added to a released game must be quiet, since notebooks are
	// kept under their spelled setups.
	Quiet bool
}

// Limits is [Option.LimitsText], in English.
func (o Option) Limits() string { return o.LimitsText().String() }

// LimitsText says in words what the option's value may be.
func (o Option) LimitsText() say.Text {
	if !o.Allowed.IsZero() {
		return o.Allowed
	}
	allowed := say.Each(o.Words, say.Code)
	if o.Max > 0 {
		allowed = append(allowed, say.Span(o.Min, o.Max))
	}
	return say.Or(allowed...)
}

// seedOption belongs to every game.
var seedOption = Option{Name: "seed", About: say.Mark("fixes the deal"), Max: 999_999_999_999_999_999}

// readValue returns the canonical form of a value, if the option takes it.
func (g *Game) readValue(o Option, text string) (string, error) {
	for _, word := range o.Words {
		if text == word || text+"s" == word {
			return word, nil
		}
	}
	if o.Read != nil {
		return o.Read(text)
	}
	n, ok := words.Split(text).Numbers()
	if !ok || len(n) != 1 || o.Max == 0 || n[0] < o.Min || n[0] > o.Max {
		return "", g.refuseValue(say.Code(o.Name), o.LimitsText(), Quoted(text))
	}
	return strconv.FormatInt(n[0], 10), nil
}

// lists names the options whose values may be lists.
func (g *Game) lists() (names []string) {
	for _, o := range g.Options {
		if o.List {
			names = append(names, o.Name)
		}
	}
	return names
}

// cutNumber reads a list of two numbers as a value and then the game's number,
// where the setup still needs its only number: "coins take=1,3" is three coins.
func (s Setup) cutNumber(list string) (value, number string, ok bool) {
	if len(s.Numbers) > 0 || s.Game.Numbers.Most != 1 {
		return "", "", false
	}
	return words.CutPair(list)
}

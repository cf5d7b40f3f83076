package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"referee/rules/internal/words"
	"referee/rules/say"
)

// Numbers describes the numbers that follow a game's name in a setup. The
// zero value means that the game takes none.
type Numbers struct {
	About        string // what they are: "the number of children"
	Default      []int64
	Fewest, Most int   // how many there may be, if any are given
	Min, Max     int64 // the limits of each
}

// Limits is [Numbers.LimitsText], in English.
func (n Numbers) Limits() string { return n.LimitsText().String() }

// LimitsText says in words what the numbers may be.
func (n Numbers) LimitsText() say.Text {
	span := say.Span(n.Min, n.Max)
	switch {
	case n.Most == 1:
		return span
	case n.Fewest == n.Most:
		return say.T("{n, plural, other {# numbers}}, each {span}", "n", n.Most, "span", span)
	default:
		return say.T("{fewest} to {most, plural, other {# numbers}}, each {span}", "fewest", n.Fewest, "most", n.Most, "span", span)
	}
}

// A Setup is a game with all its numbers and options checked and filled in.
type Setup struct {
	Game    *Game
	Numbers []int64
	Options map[string]string

	// Parts are the setups that a [Sum] adds up, and each of them is InSum. Such a
	// setup may leave a seat with no move, and its [Game.Wording] says only what a
	// move is.
	Parts []Setup
	InSum bool

	Seed   uint64
	Seeded bool // Seed is part of the setup

	// Seats is how many play: the fewest allowed, unless more have joined.
	Seats int

	// Revision is the revision of the rules to play by: the game's own,
	// unless an older match is being replayed.
	Revision int

	// Language is that of the labels that [Game.Next] gives, and of a match
	// that starts from the setup. Nil is English. It is never stored.
	Language *say.Language
}

// Int returns the value of a numeric option, or 0 if it has none.
func (s Setup) Int(name string) int {
	n, _ := strconv.Atoi(s.Options[name])
	return n
}

// SeatRange gives the fewest and the most seats that the setup can have.
func (s Setup) SeatRange() (fewest, most int) {
	if s.Game.Seats == nil {
		return 2, 2
	}
	return s.Game.Seats(s)
}

// String spells the setup out with every default. It parses back.
func (s Setup) String() string { return s.spell(true) }

// Short spells the setup without the options that it need not mention.
func (s Setup) Short() string {
	short, full := s.spell(false), s.String()
	if short == full {
		return full
	}
	// A default can depend on other values, so check that nothing is lost.
	if back, err := (Catalogue{s.Game}).ParseSetup(short); err != nil || back.String() != full {
		return full
	}
	return short
}

func (s Setup) spell(defaults bool) string {
	parts := []string{s.Game.Name}
	if s.Parts != nil {
		parts[0] = s.spellParts(defaults)
	}
	for _, n := range s.Numbers {
		parts = append(parts, strconv.FormatInt(n, 10))
	}
	for _, o := range s.Game.Options {
		value := s.Options[o.Name]
		if first, second, unclear := s.cutNumber(value); o.List && unclear {
			value = first + "-" + first + "," + second
		}
		if value != "" && (defaults && !o.Quiet || value != o.Default) {
			parts = append(parts, o.Name+"="+value)
		}
	}
	if s.Seeded {
		parts = append(parts, "seed="+strconv.FormatUint(s.Seed, 10))
	}
	return strings.Join(parts, " ")
}

// parseSetup reads the cleaned text that follows the game's name.
func (g *Game) parseSetup(text string) (Setup, error) { return g.readSetup(text, false) }

// readSetup is parseSetup. With wholeLists, no list gives up its last number to the game.
func (g *Game) readSetup(text string, wholeLists bool) (Setup, error) {
	s := Setup{Game: g, Options: map[string]string{}, Revision: g.Revision}
	if g.Sum != nil {
		return s.readSum(text, wholeLists)
	}
	return s.read(text, wholeLists)
}

// read fills in a setup that has only its game.
func (s Setup) read(text string, wholeLists bool) (Setup, error) {
	g := s.Game
	rest, pairs := words.Pairs(text, g.lists()...)
	if !words.HasDrawing(text) { // or else a loose "#.." is a row that was meant for it
		rest = words.WithoutLooseSigns(rest)
	}
	if err := s.readNumbers(rest); err != nil {
		return Setup{}, err
	}
	for _, pair := range pairs {
		if value, number, ok := s.cutNumber(pair.Value); ok && !wholeLists {
			if err := s.readNumbers(number); err != nil {
				return Setup{}, err
			}
			pair.Value = value
		}
		if err := s.readOption(pair.Name, pair.Value); err != nil {
			return Setup{}, err
		}
	}
	if seed, ok := s.Options[seedOption.Name]; ok {
		s.Seed, _ = strconv.ParseUint(seed, 10, 64)
		s.Seeded = true
		delete(s.Options, seedOption.Name)
	}
	if g.Settle != nil {
		if err := g.Settle(&s); err != nil {
			return Setup{}, err
		}
	}
	if len(s.Numbers) == 0 {
		s.Numbers = slices.Clone(g.Numbers.Default)
	}
	for _, o := range g.Options {
		if s.Options[o.Name] == "" && o.Default != "" {
			s.Options[o.Name] = o.Default
		}
	}
	s.Seats, _ = s.SeatRange()
	s.identify()
	return s, nil
}

func (s *Setup) readNumbers(text string) error {
	g, limits := s.Game, s.Game.Numbers
	for _, token := range words.Split(text).Without("x", "by", "and") {
		switch {
		case !token.IsNumber:
			return g.refuseWord(token.Text)
		case limits.Most == 0:
			return RefuseWith(say.T("There are no numbers to choose in {game}.", "game", g.Name), g.usage())
		case token.Number < limits.Min || token.Number > limits.Max:
			return g.refuseValue(say.Marked(limits.About), say.Span(limits.Min, limits.Max), token.Quoted())
		}
		s.Numbers = append(s.Numbers, token.Number)
	}
	if n := len(s.Numbers); n > 0 && (n < limits.Fewest || n > limits.Most) {
		return g.refuseCount(n)
	}
	return nil
}

func (s *Setup) readOption(name, text string) error {
	options := append(slices.Clone(s.Game.Options), seedOption)
	i := slices.IndexFunc(options, func(o Option) bool { return o.Name == name })
	if i < 0 {
		return s.Game.refuseOption(name, options)
	}
	value, err := s.Game.readValue(options[i], text)
	if err != nil {
		return err
	}
	if earlier, given := s.Options[name]; given && earlier != value {
		return RefuseWith(say.T("That gives both {one} and {other}. Keep one of them.", "one", say.Code(name+"="+earlier), "other", say.Code(name+"="+value)))
	}
	s.Options[name] = value
	return nil
}

// Default returns the setup that the game's name alone stands for.
func (g *Game) Default() Setup {
	s, err := g.parseSetup("")
	if err != nil {
		panic(fmt.Sprintf("rules: %s refuses its own defaults: %v", g.Name, err))
	}
	return s
}

// FeaturedSetup returns the setup that lists of games lead with.
func (g *Game) FeaturedSetup() Setup {
	if g.Featured == "" {
		return g.Default()
	}
	s, err := Catalogue{g}.ParseSetup(g.Featured)
	if err != nil {
		panic(fmt.Sprintf("rules: %s refuses its featured setup: %v", g.Name, err))
	}
	return s
}

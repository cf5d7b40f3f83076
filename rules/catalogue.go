package rules

import (
	"strings"

	"referee/rules/internal/words"
	"referee/rules/say"
)

// A Catalogue is a list of games.
type Catalogue []*Game

// ParseSetup reads a setup as a person typed it: a game's name, title or
// alias, then numbers, then name=value options.
// A + before another game's name makes it a [Sum].
func (c Catalogue) ParseSetup(text string) (Setup, error) { return c.parse(text, false) }

func (c Catalogue) parse(text string, wholeLists bool) (Setup, error) {
	readings, err := readingsOf(text, setupTooLong)
	if err != nil {
		return Setup{}, err
	}
	return soleReading(readings, func(reading string) (Setup, error) {
		game, rest, err := c.cutGame(reading + words.FinalDots(text))
		if err != nil {
			return Setup{}, err
		}
		return game.readSetup(rest, wholeLists)
	})
}

// Find returns the game that text starts by naming, or for a sum, the game of sums.
func (c Catalogue) Find(text string) (*Game, error) {
	readings, err := readingsOf(text, nameTooLong)
	if err != nil {
		return nil, err
	}
	game, _, err := c.cutGame(readings[0])
	return game, err
}

// Search returns the games that text could be the start of a name of, or
// failing that, the one that it most resembles.
func (c Catalogue) Search(text string) Catalogue {
	var found Catalogue
	want := words.Squash(words.Clean(text))
	for _, g := range c {
		for _, name := range append(g.names(), strings.Fields(g.Title)...) {
			if strings.HasPrefix(words.Squash(name), want) {
				found = append(found, g)
				break
			}
		}
	}
	if found == nil {
		if g := c.nearest(want); g != nil {
			return Catalogue{g}
		}
	}
	return found
}

// cutName splits cleaned text after the longest name that it starts with.
func (c Catalogue) cutName(text string) (game *Game, rest string, err error) {
	for _, g := range c {
		for _, name := range g.names() {
			if after, ok := words.CutName(text, name); ok && (game == nil || len(after) < len(rest)) {
				game, rest = g, after
			}
		}
	}
	if game != nil {
		return game, rest, nil
	}
	tokens := words.Split(text)
	if len(tokens) == 0 {
		return nil, "", RefuseWith(say.T("Name a game, such as {setup}.", "setup", say.Code(c[0].Default().Short())))
	}
	name := tokens[0].Text
	unknown := say.T("There is no game called {name}.", "name", Quoted(name))
	if near := c.Search(name); len(near) > 0 {
		return nil, "", RefuseWith(unknown, say.T("Did you mean {names}?", "names", say.Or(near.codes()...)))
	}
	return nil, "", RefuseWith(unknown, say.T("The games are {names}.", "names", say.And(c.codes()...)))
}

func (c Catalogue) nearest(name string) *Game {
	var names []string
	owners := map[string]*Game{}
	for _, g := range c {
		for _, n := range g.names() {
			n = words.Squash(n)
			names, owners[n] = append(names, n), g
		}
	}
	near, _ := words.Nearest(name, names)
	return owners[near]
}

func (c Catalogue) codes() []say.Text {
	return say.Each(c, func(g *Game) say.Text { return say.Code(g.Name) })
}

func (g *Game) names() []string {
	return append([]string{g.Name, g.Title}, g.Aliases...)
}

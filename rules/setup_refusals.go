package rules

import (
	"referee/rules/internal/words"
	"referee/rules/say"
)

func (g *Game) usage() say.Text {
	return say.T("Try {setup}.", "setup", say.Code(g.Default().String()))
}

func (g *Game) refuseWord(word string) error {
	return RefuseWith(say.T("I do not know what {word} means in {game}.", "word", Quoted(word), "game", g.Name), g.usage())
}

func (g *Game) refuseValue(of, allowed, given say.Text) error {
	return RefuseWith(say.T("In {game}, {setting} can be {allowed}, not {given}.", "game", g.Name, "setting", of, "allowed", allowed, "given", given))
}

// refuseCount refuses a setup that has too many numbers, or too few.
func (g *Game) refuseCount(given int) error {
	n := g.Numbers
	args := []any{"game", g.Name, "fewest", n.Fewest, "most", n.Most, "about", say.Marked(n.About), "given", given}
	if n.Fewest == n.Most {
		return RefuseWith(say.T("A setup of {game} takes {most, plural, one {# number} other {# numbers}} ({about}), not {given}.", args...), g.usage())
	}
	return RefuseWith(say.T("A setup of {game} takes {fewest} to {most, plural, one {# number} other {# numbers}} ({about}), not {given}.", args...), g.usage())
}

func (g *Game) refuseOption(name string, options []Option) error {
	names := make([]string, len(options))
	for i, o := range options {
		names[i] = o.Name
	}
	if near, ok := words.Nearest(name, names); ok {
		return RefuseWith(say.T("There is no option {name} in {game}. Did you mean {option}?", "name", Quoted(name), "game", g.Name, "option", say.Code(near)))
	}
	return RefuseWith(say.T("There is no option {name} in {game}, which has {options}.",
		"name", Quoted(name), "game", g.Name, "options", say.And(say.Each(names, say.Code)...)))
}

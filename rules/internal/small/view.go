package small

import (
	"unicode/utf8"

	"referee/rules"
)

type view[P Position[P]] struct {
	Engine
	of state[P]
}

func (v view[P]) Scene() any { return v.of.position.Scene() }

// Menu offers each move, as buttons if they are few and short. If there are too
// many to list, it offers the first of them, and a form for the rest.
func (v view[P]) Menu(draft string) (rules.Menu, error) {
	const (
		mostListed = (rules.MenuRows - 1) * rules.RowOptions
		columns    = 3
		shortLabel = 10 // letters, of which three buttons fit across a phone
	)
	moves, lang := v.of.moves, v.of.lang
	if draft != "" {
		return rules.Menu{}, rules.NotOnOffer()
	}
	if len(moves) == 0 {
		return rules.Menu{}, nil
	}
	group := rules.Group{Title: lang.T("Choose a move"), Columns: columns}
	for _, move := range moves[:min(len(moves), mostListed)] {
		label := v.of.position.Label(move)
		group.Choices = append(group.Choices, rules.Choice{Label: lang.Say(label), Move: move, Target: string(move)})
		group.List = group.List || utf8.RuneCountInString(label.String()) > shortLabel
	}
	groups := []rules.Group{group}
	if len(moves) > mostListed {
		form := &rules.Form{Title: lang.T("Type a move"), Fields: []rules.Field{{Label: lang.T("Your move"), Example: string(moves[mostListed])}}}
		groups = append(groups, rules.Group{Choices: []rules.Choice{{Label: lang.T("Another move…"), Form: form}}})
	}
	return rules.Menu{Prompt: lang.Say(v.of.position.Prompt()), Groups: groups}, nil
}

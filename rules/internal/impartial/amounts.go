package impartial

import (
	"referee/rules"
	"referee/rules/say"
)

// An AmountMenu offers the numbers from 1 to Most as choices. Beyond what two
// lists hold, it offers the smallest, the largest, and a form for the rest.
type AmountMenu struct {
	Title  say.Text
	Most   int64
	Only   []int // if not nil, the amounts in order, in place of those up to Most
	Move   func(amount int64) rules.Move
	Target func(amount int64) string // "" for an amount that the picture does not show
	Label  func(amount int64) string // nil for the amount itself
	Form   rules.Form

	// Counted is set if the targets are pieces, and each amount takes one more of them.
	Counted bool
}

// Taps returns a choice for each amount, for a menu that has yet to ask which pile,
// so each label must say that too. It is nil unless the picture shows them all.
func (m AmountMenu) Taps(label func(amount int64) string) (taps []rules.Choice) {
	for n := int64(1); n <= m.Most; n++ {
		if m.Target(n) == "" {
			return nil
		}
		taps = append(taps, m.choice(label(n), n))
	}
	return taps
}

func (m AmountMenu) choice(label string, n int64) rules.Choice {
	choice := rules.Choice{Label: label, Move: m.Move(n), Target: m.Target(n)}
	if m.Counted && m.Only == nil && n > 1 && choice.Target != "" {
		choice.Includes[0] = m.Target(n - 1)
	}
	return choice
}

// Groups lays the choices out.
func (m AmountMenu) Groups(lang *say.Language) []rules.Group {
	const listed = 2 * rules.RowOptions
	if m.Only != nil {
		m.Most = int64(len(m.Only))
	}
	choice := func(n int64) rules.Choice {
		if m.Only != nil {
			n = int64(m.Only[n-1])
		}
		label := lang.Say(say.Number(n))
		if m.Label != nil {
			label = m.Label(n)
		}
		return m.choice(label, n)
	}
	shown := m.Most
	if m.Most > listed {
		shown = 2 * rules.RowButtons
	}
	groups := []rules.Group{{Title: lang.Say(m.Title)}}
	for n := range shown {
		groups[0].Choices = append(groups[0].Choices, choice(n+1))
	}
	if shown < m.Most {
		groups = append(groups, rules.Group{Choices: []rules.Choice{
			choice(m.Most), {Label: lang.T("Another number…"), Form: &m.Form, Primary: true},
		}})
	}
	return groups
}

package puppies

import (
	"strconv"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

// A Scene is what there is to draw. The targets of the pens are "p" and "k". A
// pet is the target of buying it and all those after it: "p2" buys two puppies,
// "k2" two kittens, and "b2" two of both.
type Scene struct {
	Start, Left Pets

	LastLoses bool
	InSum     bool // it is one part of a sum, where its last move decides nothing

	Bought Pets       // by the last move; none before the first
	Buyer  rules.Seat // who made it

	// A hint's marks.
	Safe    [][2]int64 // the first few safe pairs, each with its smaller number first
	Advised Pets       // what to buy
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	return Scene{Start: p.start, Left: p.left, Bought: p.bought, Buyer: p.turn.LastMover(), LastLoses: !p.turn.LastWins, InSum: p.turn.InSum}
}

// A purchase is the part of the menu for one way to buy.
type purchase struct {
	way   Pets
	draft string
	code  string // starts the names of its targets

	label, prompt, listTitle, formTitle, fieldLabel say.Text
}

var purchases = []purchase{{
	way: puppy, draft: "puppies", code: "p",
	label: say.T("🐶 Puppies"), prompt: say.T("How many puppies will you **buy**?"), listTitle: say.T("How many puppies to buy"),
	formTitle: say.T("Buy puppies"), fieldLabel: say.T("How many puppies?"),
}, {
	way: kitten, draft: "kittens", code: "k",
	label: say.T("🐱 Kittens"), prompt: say.T("How many kittens will you **buy**?"), listTitle: say.T("How many kittens to buy"),
	formTitle: say.T("Buy kittens"), fieldLabel: say.T("How many kittens?"),
}, {
	way: both, draft: "both", code: "b",
	label: say.T("🐶🐱 Both"), prompt: say.T("How many of each will you **buy**?"), listTitle: say.T("How many of each to buy"),
	formTitle: say.T("Buy both"), fieldLabel: say.T("How many of each?"),
}}

// Menu asks what to buy and then how many, unless only one kind is left.
func (p position) Menu(draft string) (rules.Menu, error) {
	var open, taps []rules.Choice
	for _, b := range purchases {
		if p.left.most(b.way) == 0 {
			continue
		}
		if draft == b.draft || draft == "" && p.left.smaller() == 0 {
			return p.amountMenu(b), nil
		}
		choice := rules.Choice{Label: p.lang.Say(b.label), Draft: b.draft}
		if b.way != both {
			// A pet is tapped straight away, or if the pen is too full to draw, the pen.
			pets := p.amounts(b).Taps(func(n int64) string {
				return p.lang.Say(Pets{Puppies: n * b.way.Puppies, Kittens: n * b.way.Kittens}.briefly())
			})
			if taps = append(taps, pets...); pets == nil {
				choice.Target = b.code
			}
		}
		open = append(open, choice)
	}
	if draft != "" {
		return rules.Menu{}, rules.NotOnOffer()
	}
	if p.over() {
		return rules.Menu{}, nil
	}
	form := rules.Form{Title: p.lang.T("Say what is left"), Verb: "leave", Fields: []rules.Field{
		{Label: p.lang.T("Puppies left"), Example: p.lang.Say(say.Span(0, p.left.Puppies))},
		{Label: p.lang.T("Kittens left"), Example: p.lang.Say(say.Span(0, p.left.Kittens))},
	}}
	return rules.Menu{
		Prompt: p.lang.Say(say.Sentences(p.stock(), p.turn.Goal(say.T("The last pet wins."), say.T("The last pet loses.")), say.T("What will you buy?"))),
		Groups: []rules.Group{{Choices: open}, {Choices: []rules.Choice{{Label: p.lang.T("Say what is left…"), Form: &form}}}},
		Taps:   taps,
	}, nil
}

// stock says what the shop has, unless the numbers would fill the prompt.
func (p position) stock() say.Text {
	const longest = 9999
	if p.left.larger() > longest {
		return say.Text{}
	}
	return say.T("The shop has **{pets}**.", "pets", p.left.inWords())
}

func (p position) amountMenu(b purchase) rules.Menu {
	return rules.Menu{Prompt: p.lang.Say(say.Sentences(p.stock(), b.prompt)), Groups: p.amounts(b).Groups(p.lang)}
}

func (p position) amounts(b purchase) impartial.AmountMenu {
	most := p.left.most(b.way)
	return impartial.AmountMenu{
		Title: b.listTitle, Most: most, Counted: true,
		Move:   func(n int64) rules.Move { return p.buy(b.way, n) },
		Target: func(n int64) string { return b.target(most, n) },
		Form: rules.Form{
			Title: p.lang.Say(b.formTitle), Verb: "buy " + b.draft,
			Fields: []rules.Field{{Label: p.lang.Say(b.fieldLabel), Example: p.lang.Say(say.Span(1, most))}},
		},
	}
}

// target names the last of n pets to be bought from a pen, if the picture shows
// it. Of a pen that is too full to draw, it shows only the pets that go last.
func (b purchase) target(pen, n int64) string {
	const fullPen, shownOfCrowd = 16, 12
	if pen > fullPen && pen-n >= shownOfCrowd {
		return ""
	}
	return b.code + strconv.FormatInt(n, 10)
}

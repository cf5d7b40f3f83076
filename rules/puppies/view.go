package puppies

import (
	"fmt"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/words"
)

// A Scene is what there is to draw.
type Scene struct {
	Start, Left Pets

	Bought Pets       // by the last move; none before the first
	Buyer  rules.Seat // who made it

	// A hint's marks.
	Safe    [][2]int64 // the first few safe pairs, each with its smaller number first
	Advised Pets       // what to buy
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	return Scene{Start: p.start, Left: p.left, Bought: p.bought, Buyer: p.turn.Mover.Other()}
}

// An aisle is the part of the menu for one way to buy.
type aisle struct {
	way    Pets
	draft  string
	label  string
	things string // completes "How many"
}

var aisles = []aisle{
	{puppy, "puppies", "🐶 Puppies", "puppies"},
	{kitten, "kittens", "🐱 Kittens", "kittens"},
	{both, "both", "🐶🐱 Both", "of each"},
}

// Menu asks what to buy and then how many, unless only one kind is left.
func (p position) Menu(draft string) (rules.Menu, error) {
	var open []rules.Choice
	for _, a := range aisles {
		if p.left.most(a.way) == 0 {
			continue
		}
		if draft == a.draft || draft == "" && p.left.smaller() == 0 {
			return p.howMany(a), nil
		}
		open = append(open, rules.Choice{Label: a.label, Draft: a.draft})
	}
	if draft != "" {
		return rules.Menu{}, rules.Refuse("That choice is not on offer here.")
	}
	if p.over() {
		return rules.Menu{}, nil
	}
	form := rules.Form{Title: "Say what is left", Verb: "leave", Fields: []rules.Field{
		{Label: "Puppies left", Example: words.Span(0, p.left.Puppies)},
		{Label: "Kittens left", Example: words.Span(0, p.left.Kittens)},
	}}
	return rules.Menu{
		Prompt: p.stock() + "The last pet wins. What will you buy?",
		Groups: []rules.Group{{Choices: open}, {Choices: []rules.Choice{{Label: "Say what is left…", Form: &form}}}},
	}, nil
}

// stock says what the shop has, unless the numbers would fill the prompt.
func (p position) stock() string {
	const longest = 9999
	if p.left.Puppies > longest || p.left.Kittens > longest {
		return ""
	}
	return "The shop has **" + p.left.inWords() + "**. "
}

func (p position) howMany(a aisle) rules.Menu {
	most := p.left.most(a.way)
	form := rules.Form{
		Title: "Buy " + a.draft, Verb: "buy " + a.draft,
		Fields: []rules.Field{{Label: "How many " + a.things + "?", Example: words.Span(1, most)}},
	}
	move := func(n int64) rules.Move { return p.buy(a.way, n) }
	return rules.Menu{
		Prompt: p.stock() + fmt.Sprintf("How many %s will you **buy**?", a.things),
		Groups: impartial.Amounts("How many "+a.things+" to buy", most, move, form),
	}
}

package train

import (
	"slices"
	"strconv"

	"referee/rules"
)

// A Block is one of the sixty, in the words that moves use.
type Block struct {
	Size      string // "small" or "large"
	Thickness string // "thin" or "thick"
	Colour    string // "red", "blue" or "yellow"
	Shape     string // "circle", "square", "triangle", "rectangle" or "hexagon"
}

// A Scene is what there is to draw. Each place in the hand is a target, named by
// its number, counting from 1.
type Scene struct {
	// Key is set, and nothing else is, in the manual's picture of the attributes.
	Key bool

	Differ int
	Train  []Block    // from the starting block on
	Adder  rules.Seat // who added the last of them, if there are two or more
	Hand   []Place    // blocks keep their places as the hand empties

	Closed bool // the team has won
	Stuck  bool // no block can be added, and the loop is not closed

	Counted bool // a hint has filled in each place's Partners
}

// A Place is where a block was dealt.
type Place struct {
	Block Block
	Used  bool

	// A hint's marks.
	Partners int // the blocks that could still be its neighbours
	Advised  bool
}

func (b block) plain() Block {
	return Block{attributes[0].of(b), attributes[1].of(b), attributes[2].of(b), attributes[3].of(b)}
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	s := Scene{Differ: p.differ, Adder: p.adder, Closed: p.closed(), Stuck: p.fitting() == 0 && !p.closed()}
	for _, b := range p.train {
		s.Train = append(s.Train, b.plain())
	}
	for _, b := range p.dealt {
		s.Hand = append(s.Hand, Place{Block: b.plain(), Used: !p.hand.has(b)})
	}
	return s
}

// mostButtons is the largest hand that is shown as buttons. On a phone each
// name takes a line, and more would push the picture off the screen.
const mostButtons = 4

// Menu offers the whole hand, in the picture's order: as buttons if it is small,
// then as a list, and as a list for each colour if one will not hold it.
func (p position) Menu(draft string) (rules.Menu, error) {
	if draft != "" {
		return rules.Menu{}, rules.NotOnOffer()
	}
	if p.over() {
		return rules.Menu{}, nil
	}
	menu := rules.Menu{Prompt: p.lang.T("Add a block that changes exactly **{n, plural, one {# attribute} other {# attributes}}** of the **{last}**.",
		"n", p.differ, "last", p.last().name())}
	if n := p.hand.size(); n <= rules.RowOptions {
		menu.Groups = []rules.Group{{Title: p.lang.T("Add a block"), Choices: p.choices(p.hand), Columns: 1, List: n > mostButtons}}
		return menu, nil
	}
	for _, colour := range attributes[2].values {
		if blocks := p.hand & blocksByWord[colour]; blocks != 0 {
			title := p.lang.T("{colour, select, red {Add a red block} blue {Add a blue block} other {Add a yellow block}}", "colour", colour)
			menu.Groups = append(menu.Groups, rules.Group{Title: title, Choices: p.choices(blocks), List: true})
		}
	}
	return menu, nil
}

func (p position) choices(blocks set) []rules.Choice {
	var choices []rules.Choice
	for i, b := range p.dealt {
		if blocks.has(b) {
			choices = append(choices, rules.Choice{Label: p.lang.Say(b.name()), Move: b.add(), Target: strconv.Itoa(i + 1)})
		}
	}
	return choices
}

// sceneWithPartners is the scene with each block's partners counted.
func (p position) sceneWithPartners() Scene {
	s := p.scene()
	s.Counted = true
	for i, b := range p.dealt {
		s.Hand[i].Partners = p.partners(b).size()
	}
	return s
}

func (p position) sceneAdvising(b block) Scene {
	s := p.scene()
	s.Hand[slices.Index(p.dealt, b)].Advised = true
	return s
}

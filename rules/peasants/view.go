package peasants

import (
	"referee/rules"
	"referee/rules/say"
)

// A Scene is what there is to draw. A spot's number names its target. While a
// reply is due, the two spots of each pair also share a target, such as "2 + 7".
type Scene struct {
	Held [2][]int // by seat, in order

	Spot     int   // claimed by the mover of this turn, or of the last; 0 at first
	Replying bool  // it is to be answered now
	Adjacent []int // if so, the spots that the reply may not use
	Reply    []int // the pair that has just answered it

	// A hint's marks.
	Marked, Advised []int
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	s := Scene{Held: p.sheet.Lists(), Spot: p.spot, Replying: p.replying}
	if p.replying {
		s.Adjacent = adjacent[p.spot].List()
	} else {
		s.Reply = p.sheet.Last.Without(p.spot).List()
	}
	return s
}

func (p position) Menu(draft string) (rules.Menu, error) {
	lang := p.sheet.Language
	if !p.replying {
		prompt := say.T("Claim a spot outside the walls. Your opponent gets two that add up to it.")
		if p.sheet.Last.Len() == 1 {
			prompt = say.T("No pair can answer {spot}. Claim a spot outside the walls.", "spot", p.spot)
		}
		return p.sheet.Menu(draft, lang.Say(prompt), p.sheet.Free().Minus(castle))
	}
	if draft != "" {
		return rules.Menu{}, rules.NotOnOffer()
	}
	group := rules.Group{Title: lang.T("Claim two spots"), Columns: 4}
	for _, pair := range p.board().claims(nil) {
		group.Choices = append(group.Choices, rules.Choice{Label: pair.Addition(), Move: pair.Move(), Target: pair.Addition()})
	}
	return rules.Menu{
		Prompt: lang.T("Claim two spots that add up to **{spot}** and are not adjacent to it.", "spot", p.spot),
		Groups: []rules.Group{group},
	}, nil
}

package puppies

import (
	"slices"

	"referee/rules"
	"referee/rules/internal/words"
	"referee/rules/say"
)

var (
	buyWords   = []string{"buy", "buys", "bought", "take", "adopt", "remove"}
	leaveWords = []string{"leave", "leaves", "leaving", "left", "remain", "remaining"}
	fillers    = slices.Concat(buyWords, leaveWords, []string{"and", "of", "the", "x", "by", "i", "pet", "pets", "animal", "animals"})

	kinds = map[string]Pets{
		"p": puppy, "pup": puppy, "pups": puppy, "puppy": puppy, "puppies": puppy, "dog": puppy, "dogs": puppy,
		"k": kitten, "kitten": kitten, "kittens": kitten, "kitty": kitten, "kitties": kitten, "cat": kitten, "cats": kitten,
		"each": both, "both": both,
	}
	amounts = map[string]int64{"a": 1, "no": 0, "none": 0, "nothing": 0}
)

// A term is an amount, and the kind of pet that it counts if that was said.
type term struct {
	amount int64
	all    bool
	kind   Pets
}

// of is the term's number of one kind of pet, or of both, in a shop.
func (t term) of(kind, shop Pets) Pets {
	if t.all {
		return Pets{kind.Puppies * shop.Puppies, kind.Kittens * shop.Kittens}
	}
	return kind.times(t.amount)
}

// A reading is one thing that a move's text could mean.
type reading struct {
	pets   Pets
	buying bool // pets are those bought, not those left
}

// read returns what a move leaves, if its text has exactly one legal reading.
func (p position) read(text string) (Pets, error) {
	tokens := words.Split(text)
	for _, t := range tokens {
		if t.IsNumber && (t.Number < 0 || t.Number > maxPets) {
			return Pets{}, rules.RefuseWith(say.T("The shop has {pets}, so {n} cannot be part of a move.", "pets", p.left.inWords(), "n", t.Quoted()))
		}
	}
	readings := p.readings(termsOf(tokens.Without(fillers...)), tokens.Has(buyWords...), tokens.Has(leaveWords...))
	if len(readings) == 0 {
		leave, buy := p.example()
		return Pets{}, rules.RefuseWith(say.T("I cannot read {text} as a move.", "text", rules.Quoted(text)),
			say.T("Say what is left, puppies first, as in {leave}; or what you buy, as in {buy}.", "leave", leave, "buy", buy))
	}
	var legal []Pets
	for _, r := range readings {
		if left := r.leaves(p.left); left.smaller() >= 0 && p.left.minus(left).oneMove() && !slices.Contains(legal, left) {
			legal = append(legal, left)
		}
	}
	switch len(legal) {
	case 0:
		return Pets{}, p.refuse(readings[0])
	case 1:
		return legal[0], nil
	}
	meanings := say.Each(legal, func(left Pets) say.Text {
		return say.T("{move} (buying {pets})", "move", say.Code(left.leave()), "pets", p.left.minus(left).briefly())
	})
	return Pets{}, rules.RefuseWith(say.T("That could mean {moves}.", "moves", say.Or(meanings...)), say.T("Type the one that you mean."))
}

func (r reading) leaves(shop Pets) Pets {
	if r.buying {
		return shop.minus(r.pets)
	}
	return r.pets
}

// termsOf pairs amounts with kinds, which may follow them ("1p 2k") or lead
// them ("puppies: 1, kittens: 2"). It returns nil for anything else.
func termsOf(tokens words.Tokens) []term {
	if len(tokens) == 0 {
		return nil
	}
	_, kindsLead := kinds[tokens[0].Text]
	if kindsLead {
		tokens = slices.Clone(tokens)
		slices.Reverse(tokens)
	}
	var terms []term
	for _, t := range tokens {
		amount, isAmount := amounts[t.Text]
		kind, isKind := kinds[t.Text]
		switch last := len(terms) - 1; {
		case t.IsNumber:
			terms = append(terms, term{amount: t.Number})
		case isAmount:
			terms = append(terms, term{amount: amount})
		case t.Text == "all" || t.Text == "everything":
			terms = append(terms, term{all: true})
		case isKind && last >= 0 && terms[last].kind == Pets{}:
			terms[last].kind = kind
		default:
			return nil
		}
	}
	if kindsLead {
		slices.Reverse(terms)
	}
	return terms
}

// readings lists what some terms could mean, the likeliest first.
func (p position) readings(terms []term, buying, leaving bool) []reading {
	switch {
	case buying && leaving:
		return nil
	case len(terms) == 1:
		return p.readingsOfOne(terms[0], buying, leaving)
	case len(terms) != 2:
		return nil
	}
	first, second := terms[0], terms[1]
	if first.kind == kitten || second.kind == puppy {
		first, second = second, first
	}
	if first.kind.Kittens > 0 || second.kind.Puppies > 0 {
		return nil
	}
	return []reading{{Pets{first.of(puppy, p.left).Puppies, second.of(kitten, p.left).Kittens}, buying}}
}

// readingsOfOne allows for all that a single amount leaves unsaid: which kind
// it counts, whether they are bought or left, and what becomes of the others.
func (p position) readingsOfOne(t term, buying, leaving bool) []reading {
	meant := []Pets{t.kind}
	switch {
	case t.kind != Pets{}:
	case t.all || t.amount == 0:
		meant = []Pets{both}
	case buying || p.left.smaller() == 0:
		meant = slices.DeleteFunc(slices.Clone(ways), func(way Pets) bool { return p.left.most(way) == 0 })
	default:
		return nil
	}
	var readings []reading
	for _, kind := range meant {
		named := t.of(kind, p.left)
		if !buying {
			others := term{all: true}.of(both.minus(kind), p.left)
			untouched := Pets{named.Puppies + others.Puppies, named.Kittens + others.Kittens}
			readings = append(readings, reading{pets: untouched}, reading{pets: named})
		}
		if !leaving {
			readings = append(readings, reading{pets: named, buying: true})
		}
	}
	return readings
}

// refuse names the rule that an illegal reading breaks.
func (p position) refuse(r reading) error {
	rule := say.T("Buy only puppies, only kittens, or the same number of both.")
	left := r.leaves(p.left)
	bought := p.left.minus(left)
	example, _ := p.example()
	var ifBuying say.Text // for a player who gave what they buy, in place of what is left
	if !r.buying && r.pets.oneMove() && p.left.minus(r.pets).smaller() >= 0 {
		ifBuying = say.T("To buy {pets}, type {move}.", "pets", r.pets.briefly(), "move", say.Code(p.left.minus(r.pets).leave()))
	}
	switch {
	case left.smaller() < 0:
		return rules.RefuseWith(say.T("The shop has only {pets}, so you cannot buy {bought}.", "pets", p.left.inWords(), "bought", bought.briefly()))
	case bought.smaller() < 0:
		return rules.RefuseWith(say.T("The shop has only {pets}, so you cannot leave {left}. Puppies come first, as in {move}.",
			"pets", p.left.inWords(), "left", left.inWords(), "move", example))
	case bought.total() == 0:
		return rules.RefuseWith(say.T("You must buy at least one pet, as in {move}.", "move", example), ifBuying)
	case r.buying:
		return rules.RefuseWith(say.T("You cannot buy {pets}.", "pets", bought.inWords()), rule)
	}
	return rules.RefuseWith(say.T("To leave {left} you would have to buy {bought}.", "left", left.inWords(), "bought", bought.inWords()), rule, ifBuying)
}

// example quotes a legal move, in both of the ways that it can be typed.
func (p position) example() (leave, buy say.Text) {
	if p.left.Kittens > 0 {
		return say.Code(p.buy(kitten, 1)), say.Code("buy 1 kitten")
	}
	return say.Code(p.buy(puppy, 1)), say.Code("buy 1 puppy")
}

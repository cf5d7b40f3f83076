package octal

import (
	"cmp"
	"slices"
	"strconv"

	"referee/rules"
	"referee/rules/internal/heaps"
	"referee/rules/say"
)

// A Scene is what there is to draw. A bead's number names its target, and "cut4" is
// that of the string just after bead 4.
type Scene struct {
	Strings []String // in order
	Places  []Place  // what the picture has room for, in order
	Code    string   // its digits, from that for picking none

	LastLoses bool
	InSum     bool // it is one part of a sum, where its last move decides nothing

	Picked Beads      // by the last move; the zero value before the first
	Picker rules.Seat // who made it

	Chosen int   // the bead that a draft starts from, or 0
	Ends   []int // the beads that can be the other end of that move
	Cuts   []int // the beads after which it can cut

	// A hint's marks.
	Valued  bool // each string's Value is filled in
	Advised Beads
}

// Beads are some neighbours. For a cut, First is the bead after it and Last the one before.
type Beads struct{ First, Last int }

// A String is one string of beads.
type String struct {
	Beads
	InPlay bool // some move can pick from it
	Value  int  // its nim-value
}

// A Place holds a bead, or the mark where one was, or stands for several beads.
type Place struct {
	Beads
	String int // the index of its string, or Gone
}

// Gone is the string of a bead that has been picked.
const Gone = -1

// How many places a picture has room for. With more beads than the first, it leaves
// out those that are out of play, and the middles of long strings.
const (
	mostInFull   = 72
	mostAbridged = 48
)

func (r run) beads() Beads {
	if r.first == 0 {
		return Beads{}
	}
	return Beads{r.first, r.last()}
}

func (p position) places() (places []Place) {
	if p.size <= mostInFull {
		for n := 1; n <= p.size; n++ {
			i, there := p.stringOf(n)
			if !there {
				i = Gone
			}
			places = append(places, Place{Beads{n, n}, i})
		}
		return places
	}
	const fewestEach = 3
	each := max(fewestEach, mostAbridged/max(1, len(p.Piles())))
	for i, s := range p.strings {
		if len(places)+min(each, s.length) > mostAbridged {
			break
		}
		for n := s.first; n <= s.last() && (p.inPlay(s) || p.over()); n++ {
			place := Place{Beads{n, n}, i}
			if s.length > each && n == s.first+each/2 {
				n += s.length - each
				place.Last = n
			}
			places = append(places, place)
		}
	}
	return places
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	s := Scene{Places: p.places(), LastLoses: !p.turn.LastWins, InSum: p.turn.InSum, Picked: p.picked.beads(), Picker: p.turn.LastMover()}
	for _, digit := range p.code {
		s.Code += strconv.Itoa(digit)
	}
	for _, r := range p.strings {
		s.Strings = append(s.Strings, String{Beads: r.beads(), InPlay: p.inPlay(r)})
	}
	return s
}

// Moves says in words what the scene's code allows.
func (s Scene) Moves() say.Text { return digitsOf(s.Code).text() }

// target names a bead, if the picture shows it.
func (s Scene) target(bead int) string {
	if !slices.ContainsFunc(s.Places, func(at Place) bool { return at.Beads == Beads{bead, bead} }) {
		return ""
	}
	return strconv.Itoa(bead)
}

func (p position) Marked(m heaps.Marks) any {
	scene := p.scene()
	if scene.Valued = m.Value != nil; scene.Valued {
		for i, s := range p.strings {
			scene.Strings[i].Value = m.Value(s.length)
		}
	}
	if pick, err := p.read(string(m.Advised)); err == nil {
		scene.Advised = pick.beads()
	}
	return scene
}

// picksAt lists the moves that start or end at a bead, or cut beside it.
func (p position) picksAt(bead int) (picks []run) {
	i, there := p.stringOf(bead)
	for length := 0; there && length < len(p.code); length++ {
		for _, pick := range slices.Compact([]run{{bead - length + 1, length}, {bead, length}}) {
			if p.allows(p.strings[i], pick) {
				picks = append(picks, pick)
			}
		}
	}
	return picks
}

// Menu asks for a bead at one end of the move, and then for the rest. A draft is that
// bead. One that can only be picked alone is picked at once.
func (p position) Menu(draft string) (rules.Menu, error) {
	if draft != "" {
		bead, _ := strconv.Atoi(draft)
		if len(p.picksAt(bead)) == 0 {
			return rules.Menu{}, rules.NotOnOffer()
		}
		return p.picksMenu(bead), nil
	}
	if p.over() {
		return rules.Menu{}, nil
	}
	const listed = (rules.MenuRows - 1) * rules.RowOptions
	scene, unlisted := p.scene(), false
	var shown, hidden []rules.Choice
	for bead := 1; bead <= p.size; bead++ {
		choice := rules.Choice{Label: strconv.Itoa(bead), Draft: strconv.Itoa(bead), Target: scene.target(bead)}
		if choice.Target == "" && len(hidden) == listed {
			unlisted = true
			continue
		}
		switch picks := p.picksAt(bead); {
		case len(picks) == 0:
			continue
		case len(picks) == 1 && picks[0].length == 1:
			choice.Draft, choice.Move = "", picks[0].move()
		}
		if choice.Target == "" {
			hidden = append(hidden, choice)
		} else {
			shown = append(shown, choice)
		}
	}
	// The beads in the picture come first when there is no room for all.
	room := min(len(hidden), listed-len(shown))
	choices := slices.Concat(shown, hidden[:room])
	slices.SortFunc(choices, func(a, b rules.Choice) int { return cmp.Or(len(a.Label)-len(b.Label), cmp.Compare(a.Label, b.Label)) })
	menu := rules.Menu{
		Prompt: p.lang.Say(say.Sentences(say.T("Choose a bead at one end of your move."), p.turn.LastMoveGoal())),
		Groups: []rules.Group{{Title: p.lang.T("Choose a bead"), Choices: choices}},
	}
	if unlisted || room < len(hidden) {
		form := rules.Form{Title: p.lang.T("Make any move"), Fields: []rules.Field{{Label: p.lang.T("Your move"), Example: "pick 4 to 6"}}}
		menu.Groups = append(menu.Groups, rules.Group{Choices: []rules.Choice{{Label: p.lang.T("Other beads…"), Form: &form}}})
	}
	return menu, nil
}

// picksMenu offers the moves at a bead. A tap on the other end of one plays it.
func (p position) picksMenu(bead int) rules.Menu {
	scene := p.scene()
	scene.Chosen = bead
	group := rules.Group{Title: p.lang.T("Which beads to pick"), Columns: 3}
	for _, pick := range p.picksAt(bead) {
		other := pick.first + pick.last() - bead
		choice := rules.Choice{Label: strconv.Itoa(bead), Move: pick.move(), Target: scene.target(other)}
		switch {
		case pick.length == 0:
			if choice.Label = "✂ " + strconv.Itoa(pick.last()) + "|" + strconv.Itoa(pick.first); scene.target(pick.first) == "" || scene.target(pick.last()) == "" {
				choice.Target = ""
				break
			}
			choice.Target, scene.Cuts = "cut"+strconv.Itoa(pick.last()), append(scene.Cuts, pick.last())
		case pick.length > 1:
			choice.Label, scene.Ends = strconv.Itoa(pick.first)+"–"+strconv.Itoa(pick.last()), append(scene.Ends, other)
		}
		group.Choices = append(group.Choices, choice)
	}
	return rules.Menu{Prompt: p.lang.T("Which move will you make at bead **{n}**?", "n", bead), Groups: []rules.Group{group}, Scene: scene}
}

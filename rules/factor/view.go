package factor

import (
	"slices"
	"strconv"
	"strings"

	"referee/rules"
	"referee/rules/internal/sheet"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// A Scene is what there is to draw. Only a hint's marks show free factors. A
// square's number names its target.
type Scene struct {
	Size int
	Held [2][]int // by seat, in order

	Square  int   // claimed by the mover of this turn, or of the last; 0 at first
	Given   []int // the factors of it that have been claimed since
	Seeking bool  // its factors are to be claimed now
	Missed  bool  // by the mover, as the responder left some
	Picked  []int // in the draft of that claim

	// A hint's marks.
	Marked, Advised []int
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	return Scene{
		Size: p.sheet.Size, Held: p.sheet.Lists(),
		Square: p.square, Given: p.given.List(), Seeking: p.step != moving, Missed: p.step == countering,
	}
}

// offered returns the squares that the controls and autocomplete list.
func (p position) offered() sheet.Set { return claimable(p.sheet.Free(), p.classroom && p.auto) }

func (p position) Menu(draft string) (rules.Menu, error) {
	if p.step != moving {
		return p.factorMenu(draft)
	}
	if p.over() {
		return p.sheet.Menu(draft, "", sheet.Set{})
	}
	prompt := say.T("Claim any free square. Your opponent gets its free factors.")
	switch {
	case p.classroom:
		prompt = say.T("Claim a square that still has a free factor. Your opponent gets its free factors.")
	case !p.auto:
		prompt = say.T("Claim any free square. Your opponent gets the free factors that they can spot.")
	}
	return p.sheet.Menu(draft, p.sheet.Language.Say(prompt), p.offered())
}

// mostPicked is more than any square has factors, and keeps a draft within
// [rules.MaxPayload].
const mostPicked = 12

// factorMenu lets squares be ticked and unticked, and then claimed together.
// A draft is the move that would claim those ticked.
func (p position) factorMenu(draft string) (rules.Menu, error) {
	var picked sheet.Set
	if draft != "" {
		var err error
		if picked, err = p.read(draft); err != nil || string(picked.Move()) != draft || picked.Len() > mostPicked {
			return rules.Menu{}, rules.NotOnOffer()
		}
	}
	var ticks []rules.Choice
	for n := range p.offered().All() {
		tick := rules.Choice{Label: strconv.Itoa(n)}
		if picked.Has(n) {
			tick.Label, tick.Draft = "✓ "+tick.Label, string(picked.Without(n).Move())
		} else if picked.Len() < mostPicked {
			tick.Draft = string(picked.With(n).Move())
		}
		if tick.Draft != "" {
			tick.Target = strconv.Itoa(n)
		}
		ticks = append(ticks, tick)
	}

	lang := p.sheet.Language
	scene, endings := p.scene(), []rules.Choice{{Label: lang.T("Pass"), Move: sheet.Set{}.Move()}}
	if scene.Picked = picked.List(); !picked.Empty() {
		endings = slices.Insert(endings, 0, rules.Choice{Label: lang.Say(claimLabel(picked)), Move: picked.Move(), Primary: true})
	}
	prompt := say.T("Tick the free factors of **{n}**, then claim them.", "n", p.square)
	if p.step == countering {
		prompt = say.T("Your opponent missed something! Tick the factors of **{n}** still free, then claim.", "n", p.square)
	}
	return rules.Menu{
		Prompt: lang.Say(prompt),
		Groups: append(tickGroups(lang, ticks), rules.Group{Choices: endings}),
		Scene:  scene,
	}, nil
}

// tickGroups fits the squares in three rows, with buttons for the smallest if
// there is room. The lowest 75 hold every proper factor of every square.
func tickGroups(lang *say.Language, ticks []rules.Choice) []rules.Group {
	const rows = rules.MenuRows - 1
	const buttons = (rows - 1) * rules.RowButtons
	title := lang.T("Tick a square")
	if len(ticks) > rows*rules.RowButtons && len(ticks) <= buttons+rules.RowOptions {
		return []rules.Group{{Title: title, Choices: ticks[:buttons]}, {Title: lang.T("Tick a larger square"), Choices: ticks[buttons:], List: true}}
	}
	return []rules.Group{{Title: title, Choices: ticks[:min(len(ticks), rows*rules.RowOptions)]}}
}

// claimLabel names the ticked squares, or counts them if they would not fit.
func claimLabel(picked sheet.Set) say.Text {
	const mostNamed = 5
	if picked.Len() > mostNamed {
		return say.T("Claim these {n, plural, other {# squares}}", "n", picked.Len())
	}
	return say.T("Claim {numbers}", "numbers", say.Commas(say.Each(picked.List(), say.Number)...))
}

// Suggest completes what was typed with free squares, factors or not.
func (p position) Suggest(typed string) []rules.Move {
	var moves []rules.Move
	named, err := p.read(typed)
	if err == nil {
		moves = append(moves, named.Move())
	}
	if p.step != moving && err == nil && !named.Empty() {
		for n := range p.offered().Minus(named).All() {
			moves = append(moves, named.With(n).Move())
		}
		return moves
	}
	others := slices.Collect(sheet.Claims(p.offered()))
	if p.step == moving {
		slices.Reverse(others)
	} else {
		others = slices.Insert(others, 0, sheet.Set{}.Move())
	}
	parts := words.Split(typed).Legible()
	for _, move := range others {
		lacks := func(part words.Token) bool { return !strings.Contains(string(move), part.Text) }
		if !slices.ContainsFunc(parts, lacks) && !slices.Contains(moves, move) {
			moves = append(moves, move)
		}
	}
	return moves
}

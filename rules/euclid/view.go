package euclid

import (
	"strconv"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/say"
)

// A Scene is what there is to draw: a sheet, marked out in squares. A square is the
// target of cutting it off with those beyond it, and is named by how many that is.
type Scene struct {
	Larger, Smaller int

	LastLoses bool
	InSum     bool // it is one part of a sum, where its last move decides nothing

	Taken, From int        // the last move took so much from that number; 0 before the first
	Taker       rules.Seat // who made it

	// A hint's marks.
	Golden  bool // show how long a golden rectangle would be
	Advised int  // how many squares to cut off
}

// SquaresShown is how many squares a picture has room for. Of more, it shows the
// first to go, and one that stands for the rest and is the target of taking them all.
const SquaresShown = 8

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	return Scene{
		Larger: p.larger(), Smaller: p.smaller(), LastLoses: !p.turn.LastWins, InSum: p.turn.InSum,
		Taken: p.taken, From: p.from, Taker: p.turn.LastMover(),
	}
}

func (p position) Menu(draft string) (rules.Menu, error) {
	if draft != "" {
		return rules.Menu{}, rules.NotOnOffer()
	}
	if p.over() {
		return rules.Menu{}, nil
	}
	groups := impartial.AmountMenu{
		Title: say.T("How much to take"), Most: int64(p.squares()),
		Move:  func(n int64) rules.Move { return p.take(int(n)) },
		Label: func(n int64) string { return p.lang.Say(say.Number(int(n) * p.smaller())) },
		Target: func(n int64) string {
			if n >= SquaresShown && n < int64(p.squares()) {
				return ""
			}
			return strconv.FormatInt(n, 10)
		},
		Form: rules.Form{
			Title: p.lang.T("Take from {n}", "n", p.larger()), Verb: "take",
			Fields: []rules.Field{{Label: p.lang.T("A multiple of {n}", "n", p.smaller()), Example: strconv.Itoa(p.smaller())}},
		},
	}.Groups(p.lang)
	if p.larger() > 9999 {
		groups[0].Columns = 2 // more of these labels would wrap on a phone
	}
	ask := say.T("Take a multiple of **{smaller}** from **{larger}**.", "smaller", p.smaller(), "larger", p.larger())
	return rules.Menu{Prompt: p.lang.Say(say.Sentences(ask, p.goal())), Groups: groups}, nil
}

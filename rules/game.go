package rules

import (
	"math/rand/v2"

	"referee/rules/say"
)

// A Game describes one entry of the catalogue.
type Game struct {
	Name    string   // what a setup starts with: "puppies"
	Title   string   // "Puppies and Kittens"; also accepted as a name
	Aliases []string // further names
	Family  Family   // where lists show it; see also Resizable
	Summary string   // one sentence, at most 100 characters
	Manual  Manual

	Numbers Numbers
	Options []Option

	// Sum is set in the game whose setups are those of other games, with + between.
	Sum *Sum

	// Featured is the setup that lists of games lead with, where the default
	// makes a dull first game. "" means the default. See [Game.FeaturedSetup].
	Featured string

	// Examples are setups worth trying, after the default one. Autocomplete
	// offers them, and the conformance suite plays them.
	Examples []string

	// Course, if set, is a ready-made lesson: its steps in order. Most are setups,
	// but a step can be anything that a plan may hold, such as "who wins: nim 3 5".
	Course []string

	// Drills are exercises that a lesson can set, on what the game needs.
	Drills []Drill

	// Revision rises when a change to the rules would alter how a stored match
	// replays. Start must go on honouring the older ones: see [Setup.Revision].
	Revision int

	// RuleSet is shared by games that tell the same rules with different stories.
	// Their positions can be compared by key. "" means that it has rules of its own.
	RuleSet string

	// Identity, if set, names the rules of a setup whose options make another game
	// of it, and returns "" for the rest. Setups of any games with the same name
	// for their rules count as one game, and that name may be a RuleSet or a game's.
	// A setup that is a case of two games gives both names, with a bar between.
	// [Setup.Game] is then a copy of this game, which [Game.SameRules] tells apart.
	Identity func(Setup) string
	variant  string // what Identity gave, in such a copy

	// Wording, if set, words the rules of a setup exactly. It returns nothing where
	// [Manual.Rules] does so already. Read it with [Setup.RulesText].
	Wording func(Setup) say.Text

	// Resizable is set when a setup's numbers are the sizes of piles, so that other
	// numbers give another position of the same game. Puzzles are then dealt by
	// choosing numbers. A game of the [Piles] family need not set it. Read it with [Game.CanResize].
	Resizable bool

	// Team is set when all seats win or lose together. The referee takes no
	// seat in a team.
	Team bool

	// Private is set when each seat has a view of its own. It labels the
	// button that opens it: "My fleet".
	Private string

	// Seats gives the fewest and the most seats that a setup can have.
	// Nil means two.
	Seats func(Setup) (fewest, most int)

	// Settle, if set, sees a setup after each number and option has been
	// checked, and before defaults are filled in. It refuses combinations that
	// do not work, and fills in defaults that depend on other values.
	Settle func(*Setup) error

	// Deal, if set, draws the public part of the first position and spells it
	// out, or returns "" if this setup leaves nothing to chance. The text is
	// stored, so a better dealer never changes an old match.
	Deal func(Setup, *rand.Rand) string

	// Start makes the first position, in which seat 0 moves first. The deal
	// comes from storage, so Start checks it.
	Start func(setup Setup, deal string) (State, error)

	// Next, if set, names what to try after finishing a setup.
	Next func(Setup) []Offer
}

// CanResize reports whether a setup's numbers are the sizes of piles.
func (g *Game) CanResize() bool { return g.Resizable || g.Family == Piles }

// A Family groups games for browsing.
type Family string

// The families, in the order that they are listed.
const (
	Piles      Family = "Piles and rings"
	Arithmetic Family = "Numbers and logic"
	Paper      Family = "Pencil and paper"
	Hidden     Family = "Hidden information"
)

// Text returns the family's name, to be put into its reader's language.
func (f Family) Text() say.Text {
	switch f {
	case Piles:
		return say.T("Piles and rings")
	case Arithmetic:
		return say.T("Numbers and logic")
	case Paper:
		return say.T("Pencil and paper")
	case Hidden:
		return say.T("Hidden information")
	}
	return say.Plain(f)
}

// A Manual is what a player reads before and after a game. Only Answer may
// give the strategy away.
type Manual struct {
	Story   string   // a sentence or two that set the scene
	Rules   string   // how to play, and who wins
	Moves   string   // how to type a move, with examples
	Rulings []string // points that tradition leaves open, as decided here
	Credit  string   // where the game comes from
	Figures []Figure // further pages, for words that need a picture
	Blank   any      // a scene to print and play on, where the first position will not do

	// Question is posed when a match ends, and Answer is shown only to those who
	// ask for it. They are true of the default setup. Package answer gives those
	// of any setup.
	Question string
	Answer   string
}

// A Figure is an illustrated page of a manual.
type Figure struct {
	Title string // labels the button that opens it
	Text  string
	Scene any // as from [View.Scene]
}

// An Offer is a setup that one button starts.
type Offer struct {
	Label string
	Setup string
}

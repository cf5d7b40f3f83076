package catalogue_test

import (
	"slices"
	"testing"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/internal/gametest"
)

// awkwardSetups are those in which an answer is likeliest to go wrong: the
// smallest, the largest, lost ones, and every option.
var awkwardSetups = map[string][]string{
	"poison":   {"poison 1", "poison 2 take=1", "poison 5 take=1000", "poison 1000 take=12", "poison 9 last=wins"},
	"coins":    {"coins 1", "coins 9", "coins 7 take=1", "coins 1000 take=9 last=loses"},
	"houses":   {"houses 1 1", "houses 1 1 last=wins", "houses 2 2", "houses 1000 1"},
	"nim":      {"nim 1", "nim 4 4", "nim 1 1 1", "nim 1 1 1 1 last=loses", "nim 1 1 2 last=loses", "nim 1 2 3", "nim 1000 999 512 7 7 6 5 4 3 2"},
	"puppies":  {"puppies 0 1", "puppies 4 0", "puppies 1 2", "puppies 2 1", "puppies 5 5", "puppies 7 4", "puppies 5 8", "puppies 11 7", "puppies 1000000000000000 999999999999999"},
	"grundy":   {"grundy 3", "grundy 4 1", "grundy 10000"},
	"daisy":    {"daisy 3", "daisy 4", "daisy 5", "daisy 6", "daisy 45"},
	"kayles":   {"kayles 3", "kayles 1 shape=row", "kayles 2 shape=row", "kayles 3 shape=row", "kayles 100 shape=row"},
	"subdivvy": {"subdivvy 2", "subdivvy 3", "subdivvy 1000000000"},

	"picking":     {"picking 3", "picking 11", "picking 20", "picking 5 numbers=3", "picking 7 totals=shared", "picking 11 totals=shared", "picking 55 totals=shared", "picking 4 numbers=3 totals=shared"},
	"thirtyseven": {"thirtyseven 1", "thirtyseven 6", "thirtyseven 35", "thirtyseven 9 squares=2", "thirtyseven 20 squares=3", "thirtyseven 500 squares=12"},
	"factor":      {"factor 4", "factor 5 rules=classroom", "factor 29", "factor 100"},
	"train":       {"train 4", "train 4 differ=2"},
	"boxes":       {"boxes 3 3", "boxes 5 3", "boxes 3 3 squares=any", "boxes 8 4 squares=any"},
	"sprouts":     {"sprouts 1", "sprouts 12", "sprouts 1 last=loses"},
	"pencils":     {"pencils 10 10 length=12", "pencils 18 1", "pencils 3 30 length=8"},
	"sonar":       {"sonar reports=0", "sonar reports=1"},
}

// answeredSetups lists a game's setups whose answers are checked.
func answeredSetups(game *rules.Game) []string {
	setups := slices.Concat([]string{game.Name}, game.Examples, game.Course, awkwardSetups[game.Name])
	slices.Sort(setups)
	return slices.DeleteFunc(slices.Compact(setups), func(step string) bool {
		setup, err := catalogue.Games().ParseSetup(step)
		return slices.Contains(game.Course, step) && (err != nil || setup.Game.Name != game.Name) // a question, or another game
	})
}

func TestAnswersAreTrue(t *testing.T) {
	eachGame(t, func(t *testing.T, game *rules.Game) { gametest.Answers(t, game, answeredSetups(game)...) })
}

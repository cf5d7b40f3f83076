package catalogue

import "referee/rules"

// courses are the ready-made lessons. Each starts small enough to be worked out
// by hand, and grows until only the secret will do. A game with no small setup
// starts from endings. Each course has a page of notes in docs/lessons.
var courses = map[string][]string{
	"poison":   {"poison 6", "poison 9", "poison 14", "poison 21", "poison 30 take=4"},
	"coins":    {"coins 5", "coins 9", "coins 14", "coins 20 take=3"},
	"houses":   {"houses 2 3", "houses 4 4", "houses 5 8", "houses 12 15"},
	"nim":      {"nim 3 5", "nim 1 2 3", "nim 1 4 6", "nim 3 5 7", "nim 6 9 11 13"},
	"puppies":  {"puppies challenge=1", "puppies challenge=2", "puppies challenge=3", "puppies challenge=4", "puppies challenge=5"},
	"grundy":   {"grundy 6", "grundy 7", "grundy 9", "grundy 13"},
	"daisy":    {"daisy 4", "daisy 7", "daisy 10", "daisy 13"},
	"kayles":   {"kayles 3 shape=row", "kayles 4 shape=row", "kayles 7 shape=row", "kayles 6", "kayles 12"},
	"subdivvy": {"subdivvy 6", "subdivvy 15", "subdivvy 30", "subdivvy 99"},

	"octal":     {"octal 4", "octal 7", "octal 8", "octal 13", "octal 20"},
	"corner":    {"corner 4 3 piece=rook", "corner 5 4 piece=king", "corner 4 3", "corner 7 5", "corner 12 9"},
	"fibonacci": {"fibonacci 4", "fibonacci 7", "fibonacci 12", "fibonacci 20", "fibonacci 33"},
	"euclid":    {"euclid 7 3", "euclid 11 4", "euclid 25 7", "euclid 100 37"},

	"fifteen":     {"fifteen > 5 > 1 > 2 > 8", "fifteen > 5 > 1", "winning moves: fifteen > 2 > 6", "fifteen"},
	"picking":     {"picking 7 numbers=5", "picking 20", "picking 6 numbers=4 totals=shared", "picking 8 numbers=5 totals=shared", "picking 12 numbers=6 totals=shared"},
	"thirtyseven": {"thirtyseven 7", "thirtyseven 9", "thirtyseven 14", "thirtyseven 23", "thirtyseven 37"},
	"factor":      {"factor 6", "factor 8", "factor 10", "factor 12", "factor 16"},
	"peasants":    {"fresh: peasants", "fresh: winning moves: peasants", "extension: peasants"},
	"train":       {"train 4", "train 6", "train 8", "train 6 differ=2", "train 12"},

	"boxes":    {"boxes 3 2", "boxes 4 2", "boxes 3 3", "fresh: boxes 4 4", "boxes 4 3"},
	"sprouts":  {"sprouts 1", "sprouts 2", "winning moves: sprouts 2 > 1-2", "sprouts 3"},
	"angles":   {"angles 6 seed=1", "angles 6 seed=2", "angles 6 seed=3", "angles 12 seed=1"},
	"geoboard": {"fresh: geoboard 4", "fresh: winning moves: geoboard 4", "fresh: geoboard 5"},
	"pencils":  {"pencils 8 3 length=8", "pencils 8 7 length=8", "pencils 12 12 length=10", "pencils 40 30"},
	"sonar":    {"coordinates: sonar", "shapes: sonar", "sonar"},

	"chomp":       {"chomp 2 3", "chomp 2 7", "chomp 3 3", "chomp 6 6", "chomp 3 4", "chomp 4 6"},
	"domineering": {"domineering 2 2", "domineering 3 3", "domineering 4 4", "domineering 5 5", "domineering 6 6"},
	"cram":        {"cram 2 2", "cram 2 3", "cram 4 4", "cram 3 4", "cram 6 6", "cram 5 6"},
	"toads":       {"toads row=T.F", "toads row=T..F", "toads row=TT.FF", "toads row=TT..FF", "toads row=TTT...FFF"},
	"sum":         {"coins 4 + coins 4", "coins 5 + nim 2", "coins 7 take=1,3,4 + nim 3", "chomp 2 3 + nim 4", "coins 10 take=1,3,4 + nim 3 5 + cram 3 4"},
}

func withCourses(games rules.Catalogue) rules.Catalogue {
	for _, g := range games {
		g.Course = courses[g.Name]
	}
	return games
}

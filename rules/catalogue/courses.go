package catalogue

import "referee/rules"

// courses are the ready-made lessons. Each starts small enough to be worked out
// by hand, and grows until only the secret will do.
var courses = map[string][]string{
	"poison":   {"poison 6", "poison 9", "poison 14", "poison 21", "poison 30 take=4"},
	"coins":    {"coins 5", "coins 9", "coins 14", "coins 20 take=3"},
	"houses":   {"houses 2 3", "houses 4 4", "houses 5 8", "houses 12 15"},
	"nim":      {"nim 3 5", "nim 1 2 3", "nim 1 4 6", "nim 3 5 7", "nim 6 9 11 13"},
	"puppies":  {"puppies challenge=1", "puppies challenge=2", "puppies challenge=3", "puppies challenge=4", "puppies challenge=5"},
	"grundy":   {"grundy 6", "grundy 7", "grundy 9", "grundy 13"},
	"daisy":    {"daisy 4", "daisy 7", "daisy 10", "daisy 13"},
	"subdivvy": {"subdivvy 6", "subdivvy 15", "subdivvy 30", "subdivvy 99"},

	"octal":     {"octal 4", "octal 7", "octal 8", "octal 13", "octal 20"},
	"corner":    {"corner 4 3 piece=rook", "corner 5 4 piece=king", "corner 4 3", "corner 7 5", "corner 12 9"},
	"fibonacci": {"fibonacci 4", "fibonacci 7", "fibonacci 12", "fibonacci 20", "fibonacci 33"},
	"euclid":    {"euclid 7 3", "euclid 11 4", "euclid 25 7", "euclid 100 37"},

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

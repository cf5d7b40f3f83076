package invent

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"referee/rules"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// Kinds lists the kinds of game that can be invented.
func Kinds() []Kind { return kinds }

// The IDs, and the order of each kind's questions, are in posted buttons.
var kinds = []Kind{
	{
		ID: "pile", Title: say.T("Take from one pile|#a kind of game"), About: say.T("You choose how many a move may take."),
		Questions: []Question{
			numbers(say.T("How many coins are in the pile?"), "20", "10", "30", "50"),
			amounts(),
			ending(),
		},
		spell: spellPiles("coins"),
	},
	{
		ID: "piles", Title: say.T("Take from several piles"), About: say.T("Each move takes from one of the piles."),
		Questions: []Question{
			numbers(say.T("How many stones are in each pile?"), "3 5 7", "4 9", "6 7 8 9"),
			amounts(Choice{say.T("Any number"), "any"}),
			ending(),
		},
		spell: spellPiles("nim"),
	},
	{
		ID: "beads", Title: say.T("Cut strings of beads"), About: say.T("Taking beads from the middle leaves two strings."),
		Questions: []Question{
			numbers(say.T("How many beads are on the string?"), "12", "8", "20"),
			{Ask: say.T("How many beads, side by side, may one move take?"), Example: "1,3", Choices: []Choice{
				{say.Or(say.Number(1), say.Number(2)), "1,2"},
				{say.T("Exactly {n}", "n", 2), "2"},
				{say.Or(say.Number(1), say.Number(3)), "1,3"},
			}},
			{Ask: say.T("Where may they be taken from?"), Choices: []Choice{
				{say.T("Anywhere"), "7"},
				{say.T("Only from an end"), "3"},
				{say.T("Only from the middle"), "4"},
				{say.T("Anywhere, but never a whole string"), "6"},
			}},
			ending(),
		},
		spell: spellOctal,
	},
	{
		ID: "corner", Title: say.T("Race a piece to the corner"), About: say.T("Both players move one piece, left and down."),
		Questions: []Question{
			numbers(say.T("How far across, and how far up, does the piece start?"), "7 5", "9 9", "12 8"),
			{Ask: say.T("How does it move? A step of your own is written as left/down."), Example: "1/0,0/2,1/1", Choices: []Choice{
				{say.T("Like a rook"), "piece=rook"},
				{say.T("Like a king"), "piece=king"},
				{say.T("Like a queen"), "piece=queen"},
				{say.T("Like a knight"), "2/1,1/2"},
			}},
			ending(),
		},
		spell: spellCorner,
	},
	{
		ID: "chomp", Title: say.T("Eat a bar of chocolate"), About: say.T("Whoever eats the corner square loses."),
		Questions: []Question{numbers(say.T("How many rows, and how many columns, has the bar?"), "4 6", "3 4", "5 5")},
		spell:     format("chomp %s"),
	},
	{
		ID: "dominoes", Title: say.T("Lay dominoes on a board"), About: say.T("The board can have holes in it."),
		Questions: []Question{
			{Ask: say.T("What is the board? To draw your own, write its rows with a dot for each square and # for a hole."), Example: "..#./..../.#..", Choices: []Choice{
				{say.Plain("4 × 5"), "4 5"},
				{say.Plain("3 × 4"), "3 4"},
				{say.Plain("5 × 5"), "5 5"},
				{say.T("A ring"), "..../.##./.##./...."},
			}},
			{Ask: say.T("Which way may a domino lie?"), Choices: []Choice{
				{say.T("Either way"), "cram"},
				{say.T("One player upright, the other flat"), "domineering"},
			}},
			ending(),
		},
		spell: spellDominoes,
	},
	{
		ID: "toads", Title: say.T("Hop toads past frogs"), About: say.T("Each player moves their own animals along a row."),
		Questions: []Question{
			{Ask: say.T("What is in the row? Write T for a toad, F for a frog, and a dot for a free square."), Example: "T.T..F.F", Choices: plainChoices("TT..FF", "TTT.FFF", "T.T..F.F")},
			ending(),
		},
		spell: format("toads row=%s last=%s"),
	},
}

func plainChoices(values ...string) []Choice {
	choices := make([]Choice, len(values))
	for i, value := range values {
		choices[i] = Choice{say.Plain(value), value}
	}
	return choices
}

func numbers(ask say.Text, usual ...string) Question {
	q := Question{Ask: ask, Example: usual[0], Choices: plainChoices(usual...)}
	for i, value := range usual {
		q.Choices[i].Label = say.Commas(say.Each(strings.Fields(value), say.Plain)...)
	}
	return q
}

func amounts(more ...Choice) Question {
	return Question{Ask: say.T("How many may one move take?"), Example: "1,3,4", Choices: append([]Choice{
		{say.Or(say.Number(1), say.Number(3), say.Number(4)), "1,3,4"},
		{say.Span(2, 4), "2-4"},
		{say.T("A square number"), "squares"},
		{say.T("A prime number"), "primes"},
	}, more...)}
}

// lastWins is the first answer to ending, and the only one that a sum allows.
const lastWins = "wins"

func ending() Question {
	return Question{Ask: say.T("Does whoever makes the last move win or lose?"), ending: true, Choices: []Choice{
		{say.T("The last move wins"), lastWins},
		{say.T("The last move loses"), "loses"},
	}}
}

func format(pattern string) func([]string) (string, error) {
	return func(answers []string) (string, error) {
		values := make([]any, len(answers))
		for i, answer := range answers {
			values[i] = answer
		}
		return fmt.Sprintf(pattern, values...), nil
	}
}

func spellPiles(game string) func([]string) (string, error) {
	return func(answers []string) (string, error) {
		return fmt.Sprintf("%s %s take=%s last=%s", game, answers[0], withCommas(answers[1]), answers[2]), nil
	}
}

var spanSign = regexp.MustCompile(` to | ?[-–] ?`)

// withCommas turns a list as people write it, "1, 3 or 5 to 7", into an option's value.
func withCommas(typed string) string {
	typed = spanSign.ReplaceAllString(strings.ToLower(typed), "-")
	items := strings.Fields(strings.ReplaceAll(typed, ",", " "))
	return strings.Join(slices.DeleteFunc(items, func(item string) bool { return item == "and" || item == "or" }), ",")
}

// spellOctal writes the digit for where beads may come from, in the place of each amount.
func spellOctal(answers []string) (string, error) {
	const most = 15
	size, typed, digit, last := answers[0], answers[1], answers[2], answers[3]
	tokens := words.Split(typed).Without("and", "or")
	amounts, ok := tokens.Numbers()
	code := []byte(strings.Repeat("0", most))
	for i, n := range amounts {
		if ok = ok && n >= 1 && n <= most && !tokens[i].AfterHyphen && len(digit) == 1; ok {
			code[n-1] = digit[0]
		}
	}
	if !ok || len(amounts) == 0 {
		return "", rules.RefuseWith(say.T("List the amounts with commas, each from {span}, as in `1,3`.", "span", say.Span(1, most)))
	}
	return fmt.Sprintf("octal %s code=0.%s last=%s", size, strings.TrimRight(string(code), "0"), last), nil
}

func spellCorner(answers []string) (string, error) {
	moves := answers[1]
	if !strings.Contains(moves, "=") {
		moves = "steps=" + withCommas(moves)
	}
	return fmt.Sprintf("corner %s %s last=%s", answers[0], moves, answers[2]), nil
}

func spellDominoes(answers []string) (string, error) {
	board := answers[0]
	if _, err := strconv.Atoi(board[:min(len(board), 1)]); err != nil {
		board = "board=" + board
	}
	return fmt.Sprintf("%s %s last=%s", answers[1], board, answers[2]), nil
}

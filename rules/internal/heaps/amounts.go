package heaps

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// MaxAmount is the largest amount that a setup may name.
const MaxAmount = 1000

// Any is the value of take= that sets no limit.
const Any = "any"

// Amounts is the set of numbers that one move may take, in its one spelling: "3"
// for up to three, "1,3-5", "2-2", "squares" or [Any].
type Amounts string

// endless gives each named set, as a function that lists it up to a limit.
var endless = map[Amounts]func(limit int) []int{
	Any: func(limit int) []int { return sequence(1, limit, func(n int) int { return n + 1 }) },
	"squares": func(limit int) []int {
		return sequence(1, limit, func(n int) int { return n + 2*int(math.Sqrt(float64(n))) + 1 })
	},
	"powers":    func(limit int) []int { return sequence(1, limit, func(n int) int { return 2 * n }) },
	"fibonacci": Fibonacci,
	"primes":    primes,
}

func sequence(first, limit int, next func(int) int) (list []int) {
	for n := first; n <= limit; n = next(n) {
		list = append(list, n)
	}
	return list
}

// Fibonacci lists 1, 2, 3, 5, 8 and so on, up to a limit.
func Fibonacci(limit int) (list []int) {
	for a, b := 1, 2; a <= limit; a, b = b, a+b {
		list = append(list, a)
	}
	return list
}

func primes(limit int) (list []int) {
	composite := make([]bool, limit+1)
	for n := 2; n <= limit; n++ {
		if composite[n] {
			continue
		}
		list = append(list, n)
		for multiple := 2 * n; multiple <= limit; multiple += n {
			composite[multiple] = true
		}
	}
	return list
}

// TakeOption is the option that gives a game's [Amounts].
func TakeOption(byDefault string) rules.Option {
	o := rules.Option{
		Name: "take", About: say.Mark("how many one move may take"), Default: byDefault,
		Words: []string{"squares", "primes", "fibonacci", "powers"}, Min: 1, Max: MaxAmount,
		Read: readAmounts, List: true,
		Allowed: say.T("a number from 1 to {most}, for up to that many; a list such as `1,3,4` or a range such as `2-4`, for exactly those; "+
			"or `squares`, `primes`, `fibonacci` or `powers` (1, 2, 4, 8…)", "most", MaxAmount),
	}
	if byDefault == Any {
		o.Words, o.Quiet = append(o.Words, Any), true
	}
	return o
}

// AmountsOf returns the amounts of a setup that has [TakeOption].
func AmountsOf(s rules.Setup) Amounts { return Amounts(s.Options["take"]) }

func readAmounts(text string) (string, error) {
	// This leaves room for ten piles, so that the whole setup can be read back.
	const longest = rules.MaxText - 100
	var list []int
	items := strings.Split(text, ",")
	for _, item := range items {
		tokens := words.Split(item)
		ends, ok := tokens.Numbers()
		if !ok || len(ends) == 0 || len(ends) > 2 || len(ends) == 2 && !tokens[1].AfterHyphen {
			return "", rules.RefuseWith(say.T("I cannot read {text} as the amounts to take. "+
				"Try `take=3` for up to 3, `take=1,3,4` or `take=2-4` for exactly those, or `take=squares`, `primes`, `fibonacci` or `powers`.",
				"text", rules.Quoted(text)))
		}
		for _, t := range tokens {
			if err := checkAmount(t); err != nil {
				return "", err
			}
		}
		if len(items) == 1 && len(ends) == 1 {
			return strconv.FormatInt(ends[0], 10), nil
		}
		for n := slices.Min(ends); n <= slices.Max(ends); n++ {
			list = append(list, int(n))
		}
	}
	slices.Sort(list)
	spelled := exactly(slices.Compact(list))
	if len(spelled) > longest {
		return "", rules.RefuseWith(say.T("That list of amounts is too long: it can have at most {n} characters.", "n", longest))
	}
	return string(spelled), nil
}

func checkAmount(t words.Token) error {
	limits := say.T("An amount can be {span}, not {amount}.", "span", say.Span(1, MaxAmount), "amount", t.Quoted())
	switch {
	case t.Number < 1:
		return rules.RefuseWith(say.T("Every move must take at least one, or the game might never end."), limits)
	case t.Number > MaxAmount:
		return rules.RefuseWith(limits)
	}
	return nil
}

// exactly spells a list of amounts that are in order.
func exactly(list []int) Amounts {
	if list[0] == 1 && runLength(list) == len(list) {
		return Amounts(strconv.Itoa(len(list)))
	}
	var items []string
	for rest := list; len(rest) > 0; {
		item, length := strconv.Itoa(rest[0]), runLength(rest)
		if length > 2 || len(list) == 1 {
			item += "-" + strconv.Itoa(rest[length-1])
		} else {
			length = 1
		}
		items, rest = append(items, item), rest[length:]
	}
	return Amounts(strings.Join(items, ","))
}

// runLength counts the numbers at the start of a list that go up by one.
func runLength(list []int) (length int) {
	for length < len(list) && list[length] == list[0]+length {
		length++
	}
	return length
}

// UpTo reports whether the amounts are all those from 1 to some most.
func (a Amounts) UpTo() (most int, ok bool) {
	most, err := strconv.Atoi(string(a))
	return most, err == nil
}

// Endless reports whether there is no largest amount.
func (a Amounts) Endless() bool { return endless[a] != nil }

// Within lists in order the amounts that are no more than a limit.
func (a Amounts) Within(limit int) (list []int) {
	if a.Endless() {
		return endless[a](limit)
	}
	if most, ok := a.UpTo(); ok {
		return endless[Any](min(most, limit))
	}
	for item := range strings.SplitSeq(string(a), ",") {
		first, last, isRange := strings.Cut(item, "-")
		if !isRange {
			last = first
		}
		low, _ := strconv.Atoi(first)
		high, _ := strconv.Atoi(last)
		for n := low; n <= min(high, limit); n++ {
			list = append(list, n)
		}
	}
	return list
}

// Least is the smallest amount. A smaller pile is out of play.
func (a Amounts) Least() int {
	if _, upTo := a.UpTo(); upTo || a.Endless() && a != "primes" {
		return 1
	}
	return a.Within(MaxAmount)[0]
}

// Items words the amounts within a limit, as the items of a list.
func (a Amounts) Items(limit int) []say.Text { return say.Runs(a.Within(limit)) }

// Rule says in a sentence how many a move takes.
func (a Amounts) Rule() say.Text {
	switch a {
	case Any:
		return say.T("A move takes any number: one, some or all.")
	case "squares":
		return say.T("A move takes a square number: 1, 4, 9, 16, 25 and so on.")
	case "primes":
		return say.T("A move takes a prime number: 2, 3, 5, 7, 11 and so on.")
	case "fibonacci":
		return say.T("A move takes a Fibonacci number: 1, 2, 3, 5, 8, 13 and so on.")
	case "powers":
		return say.T("A move takes a power of two: 1, 2, 4, 8, 16 and so on.")
	}
	return say.T("A move takes {amounts}, and no other number.", "amounts", say.Or(a.Items(MaxAmount)...))
}

// Refuse refuses an amount that cannot be taken from a pile, and says what can.
func (a Amounts) Refuse(pile int, amount words.Token) error {
	return rules.RefuseWith(say.T("From {n} you can take {amounts}, not {amount}.",
		"n", pile, "amounts", say.Or(a.Items(pile)...), "amount", amount.Quoted()))
}

// RefuseStuck refuses a setup whose piles are all too small for a move.
func (a Amounts) RefuseStuck(s rules.Setup) error {
	if len(s.Numbers) == 0 || slices.Max(s.Numbers) >= int64(a.Least()) {
		return nil
	}
	return rules.RefuseWith(say.T("Nobody could move: a move takes at least {least}, and there is no pile that big. Start with a bigger one.", "least", a.Least()))
}

// AmountsShown is how many amounts, from the smallest up, a picture is sure to list.
const AmountsShown = 6

// Menu offers the amounts that fit a pile, in place of all that m would. A tap on an
// amount in the picture's list plays it, and so does one on the piece that m names.
func (a Amounts) Menu(lang *say.Language, pile int, m impartial.AmountMenu) (menu rules.Menu) {
	piece := m.Target
	m.Only = a.Within(pile)
	m.Target = func(n int64) string {
		if slices.Index(m.Only, int(n)) >= AmountsShown {
			return ""
		}
		return "take" + strconv.FormatInt(n, 10)
	}
	m.Form.Fields = []rules.Field{{Label: lang.T("How many?"), Example: strconv.Itoa(m.Only[0])}}
	menu.Groups = m.Groups(lang)
	for _, n := range m.Only {
		if target := piece(int64(n)); target != "" {
			menu.Taps = append(menu.Taps, rules.Choice{Label: strconv.Itoa(n), Move: m.Move(int64(n)), Target: target})
		}
	}
	return menu
}

// Ask asks for an amount that fits a pile, and names them if they are few.
func (a Amounts) Ask(pile int) say.Text {
	const few = 4
	if len(a.Within(pile)) > few {
		return say.T("Choose how many to take.")
	}
	return say.T("Take {span}.", "span", say.Or(a.Items(pile)...))
}

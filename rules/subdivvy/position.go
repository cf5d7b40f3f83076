package subdivvy

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"referee/rules"
	"referee/rules/internal/impartial"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// A position has no secrets, so it is its own view.
type position struct {
	lang       *say.Language
	turn       impartial.Turn
	number     int
	subtracted int // by the last move
}

func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
}

func subtract(n int) rules.Move { return rules.Move("subtract " + strconv.Itoa(n)) }

func subtractions(factors []int) iter.Seq[rules.Move] { return impartial.Spell(factors, subtract) }

func (p position) Movers() []rules.Seat { return p.turn.Movers(p.number == 1) }

func (p position) Moves(rules.Seat) iter.Seq[rules.Move] { return subtractions(p.factors()) }

func (p position) CountMoves(rules.Seat) int64 { return int64(len(p.factors())) }

func (p position) Parse(_ rules.Seat, text string) (rules.Move, error) {
	return impartial.Parse(text, p.read, subtract)
}

func (p position) Play(_ rules.Seat, move rules.Move) (rules.State, error) {
	return impartial.Play(move, p.read, p.after)
}

func (p position) after(n int) position {
	p.turn, p.number, p.subtracted = p.turn.Next(), p.number-n, n
	return p
}

// read finds how much a move subtracts, and checks that it may.
func (p position) read(text string) (int, error) {
	amount, ok := p.amount(text)
	if !ok {
		return 0, rules.RefuseWith(say.T("I cannot read {text} as a move.", "text", rules.Quoted(text)),
			say.T("Say which factor of {n} to subtract, as in `subtract 1`.", "n", p.number))
	}
	switch n := amount.Number; {
	case n < 1 || n >= int64(p.number):
		return 0, rules.RefuseWith(say.T("Subtract a factor that is at least 1 and smaller than {n}, not {amount}.",
			"n", p.number, "amount", amount.Quoted()), p.whatToSubtract())
	case p.number%int(n) != 0:
		return 0, rules.RefuseWith(say.T("{amount} is not a factor of {n}: it leaves a remainder of {remainder}.",
			"amount", n, "n", p.number, "remainder", p.number%int(n)), p.whatToSubtract())
	}
	return int(amount.Number), nil
}

// amount picks the number to subtract out of "5", "−5", "30 − 5",
// "30 − 5 = 25" or "5 from 30". After a verb, as in "subtract −5", a minus sign
// makes the number negative.
func (p position) amount(text string) (words.Token, bool) {
	verbs := []string{"subtract", "sub", "minus", "take", "away", "remove"}
	tokens := words.Split(text)
	verb := tokens.Has(verbs...)
	switch tokens = tokens.Without(verbs...); {
	case len(tokens) > 1 && tokens[1].AfterPlus:
		return words.Token{}, false
	case len(tokens) == 3 && tokens[1].Text == "from":
		tokens = words.Tokens{tokens[2], tokens[0]}
	case len(tokens) > 1 && !verb && !strings.Contains(words.Clean(text), "-"):
		return words.Token{}, false
	}
	n, ok := tokens.Numbers()
	if !ok || len(n) == 0 || len(n) > 3 || len(n) > 1 && n[0] != int64(p.number) {
		return words.Token{}, false
	}
	amount := tokens[min(1, len(n)-1)]
	if !verb && amount.Number < 0 && amount.Number >= -maxNumber {
		amount.Number = -amount.Number
	}
	return amount, len(n) < 3 || n[2] == n[0]-amount.Number
}

// whatToSubtract lists the factors, or the smallest of them.
func (p position) whatToSubtract() say.Text {
	const most = 12
	factors := p.factors()
	if len(factors) > most {
		return say.T("You can subtract {factors} or a larger factor.", "factors", say.Commas(say.Each(factors[:most], say.Number)...))
	}
	return say.T("You can subtract {factors}.", "factors", say.Or(say.Each(factors, say.Number)...))
}

func (p position) Outcome() rules.Outcome {
	if p.number > 1 {
		return rules.Outcome{}
	}
	return p.turn.Outcome(true, p.lang.Say(p.goal()))
}

func (p position) goal() say.Text {
	return p.turn.Goal(say.T("Whoever makes 1 wins."), say.T("Whoever makes 1 loses."))
}

func (p position) View(rules.Seat) rules.View { return p }

func (p position) Key() string { return strconv.Itoa(p.number) }

// factors lists the number's factors in order, without the number itself.
// It builds them from the prime factors, which trial division finds sooner.
func (p position) factors() []int {
	factors := []int{1}
	for rest, prime := p.number, 2; rest > 1; prime += 1 + prime%2 {
		if prime*prime > rest {
			prime = rest
		}
		for known := len(factors); rest%prime == 0; rest /= prime {
			for _, f := range factors[len(factors)-known:] {
				factors = append(factors, f*prime)
			}
		}
	}
	slices.Sort(factors)
	return factors[:len(factors)-1]
}

// Package sheet is what the games of claiming numbers share: a sheet numbered
// from 1, who holds what, and how a claim is typed and tapped.
package sheet

import (
	"iter"
	"strconv"

	"referee/rules"
	"referee/rules/internal/words"
	"referee/rules/say"
)

// A Sheet is the numbers from 1 to Size, part way through a game of two.
type Sheet struct {
	Size  int
	Held  [2]Set
	Mover rules.Seat
	Last  Set // what the last move claimed

	Language *say.Language // of its menu and its outcome
}

// Free returns the numbers that nobody holds.
func (s Sheet) Free() Set { return UpTo(s.Size).Minus(s.Held[0]).Minus(s.Held[1]) }

// Claim gives some numbers to the mover, and the move to the other seat.
func (s Sheet) Claim(numbers Set) Sheet {
	s.Held[s.Mover] = s.Held[s.Mover].Or(numbers)
	s.Mover, s.Last = s.Mover.Other(), numbers
	return s
}

// Lists returns the numbers that each seat holds.
func (s Sheet) Lists() [2][]int { return [2][]int{s.Held[0].List(), s.Held[1].List()} }

// Turn lists the mover, unless the game is over.
func (s Sheet) Turn(over bool) []rules.Seat {
	if over {
		return nil
	}
	return []rules.Seat{s.Mover}
}

// Read finds the free numbers that a claim names, which are at least one.
// Usage is a sentence that says what a move looks like.
func (s Sheet) Read(text string, usage say.Text) (Set, error) {
	tokens := words.Split(text).Without("claim", "take", "pick", "choose", "cross", "out", "add", "and", "plus",
		"number", "numbers", "square", "squares", "spot", "spots", "card")
	if _, ok := tokens.Numbers(); !ok || len(tokens) == 0 {
		return Set{}, rules.RefuseWith(say.T("I cannot read {text} as a move.", "text", rules.Quoted(text)), usage)
	}
	var named Set
	for i, token := range tokens {
		switch n := int(token.Number); {
		case i > 0 && token.AfterHyphen && token.Number-tokens[i-1].Number > 1:
			return Set{}, rules.RefuseWith(say.T("I cannot tell whether you mean just {first} and {last}, or the numbers between them too. "+
				"Name each one, with commas between.", "first", tokens[i-1].Quoted(), "last", token.Quoted()))
		case token.Number < 1 || token.Number > int64(s.Size):
			return Set{}, rules.RefuseWith(say.T("The numbers run from 1 to {size}, so there is no {n} to claim.", "size", s.Size, "n", token.Quoted()))
		case !s.Free().Has(n):
			return Set{}, rules.RefuseWith(say.T("{n} has been claimed already. Still free: {numbers}.", "n", n, "numbers", Summary(s.Free())))
		case named.Has(n):
			return Set{}, rules.RefuseWith(say.T("That names {n} twice, and a number can be claimed only once.", "n", n))
		default:
			named = named.With(n)
		}
	}
	return named, nil
}

// ReadOne is like [Sheet.Read], for a move that claims exactly one number.
func (s Sheet) ReadOne(text string) (int, error) {
	usage := say.T("Claim one number, as in {move}.", "move", say.Code(Claim(s.Free().Max())))
	named, err := s.Read(text, usage)
	if err == nil && named.Len() > 1 {
		err = rules.RefuseWith(say.T("That is {n, plural, other {# numbers}}.", "n", named.Len()), usage)
	}
	return named.Max(), err
}

// ParseOne is [Sheet.ReadOne], spelled as a move.
func (s Sheet) ParseOne(text string) (rules.Move, error) {
	n, err := s.ReadOne(text)
	if err != nil {
		return "", err
	}
	return Claim(n), nil
}

// Summary lists some numbers in words, cutting a long list short.
func Summary(s Set) say.Text {
	const most = 20
	texts := say.Each(s.List(), say.Number)
	if len(texts) > most+1 {
		return say.T("{numbers} and {n} more", "numbers", say.Commas(texts[:most]...), "n", len(texts)-most)
	}
	return say.And(texts...)
}

// Claim spells the move that claims one number.
func Claim(n int) rules.Move { return rules.Move("claim " + strconv.Itoa(n)) }

// Claims yields the move that claims each number.
func Claims(numbers Set) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for n := range numbers.All() {
			if !yield(Claim(n)) {
				return
			}
		}
	}
}

// Menu offers one tap for each open number, in a game with no drafts. If every
// number fits on a button, the others keep their places, disabled. Otherwise
// the largest have buttons, provided that one list holds the rest. A number
// names its own target.
func (s Sheet) Menu(draft, prompt string, open Set) (rules.Menu, error) {
	if draft != "" {
		return rules.Menu{}, rules.NotOnOffer()
	}
	if open.Empty() {
		return rules.Menu{}, nil
	}
	group := rules.Group{Title: s.Language.T("Claim a number")}
	for n := 1; n <= s.Size; n++ {
		switch label := strconv.Itoa(n); {
		case open.Has(n):
			group.Choices = append(group.Choices, rules.Choice{Label: label, Move: Claim(n), Target: label})
		case s.Size <= rules.MenuRows*rules.RowButtons:
			group.Choices = append(group.Choices, rules.Choice{Label: label})
		}
	}
	groups := []rules.Group{group}
	const buttons = (rules.MenuRows - 1) * rules.RowButtons
	if listed := len(group.Choices) - buttons; listed > rules.RowButtons && listed <= rules.RowOptions {
		groups = []rules.Group{{Title: s.Language.T("Claim a smaller number"), Choices: group.Choices[:listed], List: true}, {Choices: group.Choices[listed:]}}
	}
	return rules.Menu{Prompt: prompt, Groups: groups}, nil
}

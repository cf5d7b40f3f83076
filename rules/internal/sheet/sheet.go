// Package sheet is what the games of claiming numbers share: a sheet numbered
// from 1, who holds what, and how a claim is typed and tapped.
package sheet

import (
	"iter"
	"strconv"

	"referee/rules"
	"referee/rules/internal/words"
)

// A Sheet is the numbers from 1 to Size, part way through a game of two.
type Sheet struct {
	Size  int
	Held  [2]Set
	Mover rules.Seat
	Last  Set // what the last move claimed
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
func (s Sheet) Read(text, usage string) (Set, error) {
	tokens := words.Split(text).Without("claim", "take", "pick", "choose", "cross", "out", "add", "and", "plus",
		"number", "numbers", "square", "squares", "spot", "spots", "card")
	if _, ok := tokens.Numbers(); !ok || len(tokens) == 0 {
		return Set{}, rules.Refuse("I cannot read %s as a move. %s", rules.Quote(text), usage)
	}
	var named Set
	for _, token := range tokens {
		switch n := int(token.Number); {
		case token.Number < 1 || token.Number > int64(s.Size):
			return Set{}, rules.Refuse("The numbers run from 1 to %d, so there is no %s to claim.", s.Size, token)
		case !s.Free().Has(n):
			return Set{}, rules.Refuse("%d has been claimed already. Still free: %s.", n, Summary(s.Free()))
		case named.Has(n):
			return Set{}, rules.Refuse("That names %d twice, and a number can be claimed only once.", n)
		default:
			named = named.With(n)
		}
	}
	return named, nil
}

// ReadOne is like [Sheet.Read], for a move that claims exactly one number.
func (s Sheet) ReadOne(text string) (int, error) {
	usage := "Claim one number, as in `" + string(Claim(s.Free().Max())) + "`."
	named, err := s.Read(text, usage)
	if err == nil && named.Len() > 1 {
		err = rules.Refuse("That is %d numbers. %s", named.Len(), usage)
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
func Summary(s Set) string {
	const most = 20
	texts := s.Words()
	if len(texts) > most+1 {
		texts = append(texts[:most], strconv.Itoa(len(texts)-most)+" more")
	}
	return words.And(texts)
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
// the largest have buttons, provided that one list holds the rest.
func (s Sheet) Menu(draft, prompt string, open Set) (rules.Menu, error) {
	if draft != "" {
		return rules.Menu{}, NotOnOffer()
	}
	if open.Empty() {
		return rules.Menu{}, nil
	}
	group := rules.Group{Title: "Claim a number"}
	for n := 1; n <= s.Size; n++ {
		switch label := strconv.Itoa(n); {
		case open.Has(n):
			group.Choices = append(group.Choices, rules.Choice{Label: label, Move: Claim(n)})
		case s.Size <= rules.MenuRows*rules.RowButtons:
			group.Choices = append(group.Choices, rules.Choice{Label: label})
		}
	}
	groups := []rules.Group{group}
	const buttons = (rules.MenuRows - 1) * rules.RowButtons
	if listed := len(group.Choices) - buttons; listed > rules.RowButtons && listed <= rules.RowOptions {
		groups = []rules.Group{{Title: "Claim a smaller number", Choices: group.Choices[:listed], List: true}, {Choices: group.Choices[listed:]}}
	}
	return rules.Menu{Prompt: prompt, Groups: groups}, nil
}

// NotOnOffer refuses a draft that no menu gave.
func NotOnOffer() error { return rules.Refuse("That choice is not on offer here.") }

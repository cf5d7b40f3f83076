package rules

import (
	"fmt"
	"unicode/utf8"

	"referee/rules/internal/words"
)

// MaxText is the longest setup or move, in characters.
const MaxText = 400

// ReadMove parses a move as a person typed it. Beyond [State.Parse], it
// limits the length, refuses a sign with no clear meaning, and settles whether
// the comma in "1,500" parts two numbers or marks thousands.
func ReadMove(s State, mover Seat, text string) (Move, error) {
	readings, err := readingsOf("move", text)
	if err != nil {
		return "", err
	}
	if sign, found := words.Split(text).Stray(); found {
		return "", Refuse("I do not know what the %s means in %s. Type the move without it, or put it in its proper place.", sign, Quote(text))
	}
	if len(readings) == 1 {
		return s.Parse(mover, readings[0])
	}
	return soleReading(readings, func(reading string) (Move, error) {
		move, err := s.Parse(mover, reading)
		if err != nil {
			return "", err
		}
		_, err = s.Play(mover, move)
		return move, err
	})
}

func readingsOf(what, text string) ([]string, error) {
	if n := utf8.RuneCountInString(text); n > MaxText {
		return nil, Refuse("A %s can be at most %d characters long, and that one has %d.", what, MaxText, n)
	}
	return words.Readings(text), nil
}

// soleReading returns what read makes of the one reading that works. If none
// does, the error is that of the first.
func soleReading[T any](readings []string, read func(string) (T, error)) (T, error) {
	var none T
	found, err := read(readings[0])
	for _, reading := range readings[1:] {
		other, otherErr := read(reading)
		switch {
		case otherErr != nil:
		case err != nil:
			found, err = other, nil
		case fmt.Sprint(found) != fmt.Sprint(other):
			return none, Refuse("That could mean `%v` or `%v`. Type the one that you mean.", found, other)
		}
	}
	if err != nil {
		return none, err
	}
	return found, nil
}

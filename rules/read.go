package rules

import (
	"fmt"
	"unicode/utf8"

	"referee/rules/internal/words"
	"referee/rules/say"
)

// MaxText is the longest setup or move, in characters.
const MaxText = 400

// ReadMove parses a move as a person typed it. Beyond [State.Parse], it
// limits the length, refuses a sign with no clear meaning, and settles whether
// the comma in "1,500" parts two numbers or marks thousands.
func ReadMove(s State, mover Seat, text string) (Move, error) {
	readings, err := readingsOf(text, moveTooLong)
	if err != nil {
		return "", err
	}
	if sign, found := words.Split(text).Stray(); found {
		return "", RefuseWith(say.T("I do not know what the {sign} means in {text}. Type the move without it, or put it in its proper place.",
			"sign", sign.Quoted(), "text", Quoted(text)))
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

func readingsOf(text string, tooLong func(length int) say.Text) ([]string, error) {
	if n := utf8.RuneCountInString(text); n > MaxText {
		return nil, RefuseWith(tooLong(n))
	}
	return words.Readings(text), nil
}

func moveTooLong(length int) say.Text {
	return say.T("A move can be at most {most} characters long, and that one has {n}.", "most", MaxText, "n", length)
}

func setupTooLong(length int) say.Text {
	return say.T("A setup can be at most {most} characters long, and that one has {n}.", "most", MaxText, "n", length)
}

func nameTooLong(length int) say.Text {
	return say.T("A name can be at most {most} characters long, and that one has {n}.", "most", MaxText, "n", length)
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
			return none, RefuseWith(say.T("That could mean {one} or {other}. Type the one that you mean.",
				"one", say.Code(fmt.Sprint(found)), "other", say.Code(fmt.Sprint(other))))
		}
	}
	if err != nil {
		return none, err
	}
	return found, nil
}

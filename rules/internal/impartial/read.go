package impartial

import "referee/rules"

// Parse is [rules.State.Parse] for a game that reads text as a legal move of a type
// of its own, and can spell that.
func Parse[M any](text string, read func(string) (M, error), spell func(M) rules.Move) (rules.Move, error) {
	m, err := read(text)
	if err != nil {
		return "", err
	}
	return spell(m), nil
}

// Play is [rules.State.Play] for such a game. After makes a move that has been read.
func Play[M any, S rules.State](move rules.Move, read func(string) (M, error), after func(M) S) (rules.State, error) {
	m, err := read(string(move))
	if err != nil {
		return nil, err
	}
	return after(m), nil
}

package chat

import (
	"errors"

	"referee/rules"
)

// A Question stops a request until its user has agreed to something. It is
// passed up as an error, so that nothing is changed, and is shown privately.
type Question struct { //nolint:errname // To a player this is a question, not an error.
	Text  string
	Yes   Control // its stamp is filled in, to find the stopped request again
	Label string  // of the button that agrees
}

func (q *Question) Error() string { return q.Text }

// A RefusalWithButtons is a refusal that offers the user a way on.
type RefusalWithButtons struct { //nolint:errname // It is named for the refusal that it wraps.
	*rules.Refusal
	Buttons []Button
}

func (r RefusalWithButtons) Unwrap() error { return r.Refusal }

func RefuseWith(reason string, buttons ...Button) error {
	return RefusalWithButtons{&rules.Refusal{Reason: reason}, buttons}
}

// RefusalIn tells a refusal, which it returns as its reason, from a fault.
func RefusalIn(err error) (reason string, fault error) {
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		return refusal.Reason, nil
	}
	return "", err
}

package chat

import (
	"errors"

	"referee/rules"
	"referee/rules/say"
)

// A Question stops a request until its user has agreed to something. It is
// passed up as an error, so that nothing is changed, and is shown privately.
type Question struct { //nolint:errname // To a player this is a question, not an error.
	Text  say.Text
	Yes   Control  // its stamp is filled in, to find the stopped request again
	Label say.Text // of the button that agrees
}

func (q *Question) Error() string { return q.Text.String() }

// A refusalWithButtons is a refusal that offers the user a way on.
type refusalWithButtons struct { //nolint:errname // It is named for the refusal that it wraps.
	error
	buttons []Button
}

func (r refusalWithButtons) Unwrap() error { return r.error }

// RefuseWithButtons returns a refusal that offers the user a way on.
func RefuseWithButtons(reason say.Text, buttons ...Button) error {
	return refusalWithButtons{rules.RefuseWith(reason), buttons}
}

// RefusalIn tells a refusal, which it returns as its reason, from a fault.
func RefusalIn(err error) (reason say.Text, fault error) {
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		return refusal.Text(), nil
	}
	return say.Text{}, err
}

// ButtonsIn returns the buttons that a refusal offers, if any.
func ButtonsIn(err error) []Button {
	refusal, _ := errors.AsType[refusalWithButtons](err)
	return refusal.buttons
}

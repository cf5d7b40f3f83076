package site

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"referee/bot/web/internal/roster"
	"referee/rules/say"
	"referee/store"
)

// A refusal is an error that is fit to show.
type refusal struct {
	status int
	text   say.Text
}

func (r *refusal) Error() string { return r.text.String() }

// Refuse returns an error that the visitor is shown, with an HTTP status.
func Refuse(status int, text say.Text) error { return &refusal{status, text} }

// The usual refusals.
var (
	ErrNotFound  = Refuse(http.StatusNotFound, say.T("There is nothing here. It may have been deleted, or the address may be mistyped."))
	ErrForbidden = Refuse(http.StatusForbidden, say.T("Only a teacher can do that."))

	errSignedOut = Refuse(http.StatusUnauthorized, say.T("You are not signed in to this class. Type its code, or the code on your card."))
)

// badRequest turns an error in reading a request, if any, into a refusal.
func badRequest(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.As(err, new(*http.MaxBytesError)):
		return Refuse(http.StatusRequestEntityTooLarge, say.T("That is too much to send at once, so nothing was done."))
	}
	return Refuse(http.StatusBadRequest, say.T("That did not arrive whole, so nothing was done. Try again."))
}

// Explain returns the status and the words for an error, if it is the visitor's
// mistake. For a fault, the status is 0.
func Explain(err error) (status int, text say.Text) {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r.status, r.text
	}
	if r, ok := errors.AsType[*roster.RefusalError](err); ok {
		return http.StatusUnprocessableEntity, r.Text
	}
	if taken, ok := errors.AsType[*roster.NameTakenError](err); ok {
		return http.StatusConflict, say.T("Somebody in this class is called {name} already. Add an initial, or use {other}.", "name", taken.Name, "other", taken.Free)
	}
	if errors.Is(err, roster.ErrUnknown) {
		return Explain(ErrNotFound)
	}
	return 0, say.Text{}
}

// fail tells the visitor of an error, and logs it if it is a fault.
func (v *Visit) fail(err error) {
	status, text := Explain(err)
	if status == 0 {
		status, text = http.StatusInternalServerError, say.T("Something went wrong on my side. Try again in a moment.")
		if errors.Is(err, store.ErrFull) {
			text = say.T("My disk is full, so I could not save that. Please tell whoever runs this classroom.")
		}
		if !errors.Is(err, context.Canceled) {
			// The pattern, since a path can hold a code.
			v.Site.Log.Error("a page failed", "route", v.R.Pattern, "err", err)
		}
	}
	message := v.Language.Say(text)
	if _, fromScript := v.R.Header[personHeader]; fromScript {
		body, _ := json.Marshal(map[string]string{"error": message}) // strings always encode
		v.send(status, "application/json", body)
		return
	}
	data := struct {
		Message   string
		SignedOut bool
	}{message, status == http.StatusUnauthorized}
	if v.Page(ownPages, "problem", Page{Title: message, Status: status, Data: data}) != nil {
		http.Error(v.W, message, status)
	}
}

package core

import (
	"cmp"

	"referee/render"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/review"
	"referee/rules/say"
	"referee/store"
)

// A match's result is decided once, and stored. Text, pictures, reviews and
// tables all read it through this file. The rules' own outcome is not enough:
// it has a winner even in a match that does not count.

// decide fills in the result of a match that has just ended.
func (e *Edit) decide() {
	if !e.Result.Void && e.barelyBegun() {
		e.Result.Void = true
		remark := say.T("It does not count, as it ended before both sides had moved.")
		if e.Terms.Part.Supervised() {
			remark = say.Sentences(remark, say.T("In the tournament, it is forfeited."))
		}
		e.SetRemark(remark)
	}
	outcome := e.Play.Outcome()
	e.Result.Winners, e.Result.Scores = outcome.Winners, outcome.Scores
	e.Result.Winners = e.winners()
}

// barelyBegun reports whether a match was cut short before it could count, so
// that nobody collects wins from people who never turned up.
func (t *LoadedMatch) barelyBegun() bool {
	people := t.People()
	if len(people) == 1 {
		return t.Play.Left(people[0]) == match.Flagged && t.Play.Moves(people[0]) == 0
	}
	moved := 0
	for seat := range rules.Seat(len(t.Players)) {
		moved += min(t.Play.Moves(seat), 1)
	}
	return moved < 2 && len(t.Stayed()) < len(people)
}

// winners lists the winners of a finished match. Results stored by the first
// release can differ from the list in either of its two special cases.
func (t *LoadedMatch) winners() []rules.Seat {
	switch {
	case t.Result.Void:
		return nil
	case !t.Play.CalledOff():
		return t.Result.Winners
	}
	// Every person has left, and the referee does not play on against itself.
	var seats []rules.Seat
	for i, user := range t.Players {
		if user == store.Referee {
			seats = append(seats, rules.Seat(i))
		}
	}
	return seats
}

// Outcome says how a match stands or, once it is finished, what its result was.
func (t *LoadedMatch) Outcome() rules.Outcome {
	outcome := t.Play.Outcome()
	if t.Result == nil {
		return outcome
	}
	outcome.Winners, outcome.Scores = t.winners(), t.Result.Scores
	if t.Result.Void {
		outcome.Reason = ""
	}
	return outcome
}

// Points is 1 for a win, ½ for a draw and 0 for a loss. In a match that was
// given up too early to count, it tells who would win a forfeit.
func (t *LoadedMatch) Points(seat rules.Seat) float64 {
	outcome := t.Outcome()
	if t.Result != nil && t.Result.Void {
		outcome = t.Play.Outcome()
	}
	switch {
	case outcome.Won(seat):
		return 1
	case len(outcome.Winners) > 0, t.Game().Team, t.Play.Left(seat) != "":
		return 0
	}
	return 0.5
}

// Picture is what to draw for a scene of a match.
func (t *LoadedMatch) Picture(scene any) render.Board {
	b := render.BoardOf(t.Play, scene)
	b.Title = t.Terms.Invented.Name
	b.Outcome, b.NoResult = t.Outcome(), t.Result != nil && t.Result.Void
	return b
}

// LayOutReview lays a finished match out for a review, with nothing judged.
func (t *LoadedMatch) LayOutReview() (review.Review, error) {
	r, err := review.Of(t.Play)
	r.Outcome, r.NoResult = t.Outcome(), t.Result.Void
	return r, err
}

// SetRemark says what a finished match earned, or why it earned nothing.
func (e *Edit) SetRemark(remark say.Text) { e.Result.Note, e.Result.Remark = remark, remark.String() }

// Remark returns what [Edit.SetRemark] was given, or the English of an old result.
func (t *LoadedMatch) Remark() say.Text { return cmp.Or(t.Result.Note, say.Marked(t.Result.Remark)) }

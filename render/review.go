package render

import (
	"math"
	"reflect"
	"time"

	"referee/render/internal/canvas"
	"referee/render/internal/coachpic"
	"referee/rules/review"
	"referee/rules/say"
)

// Cost is [CostText], in English.
func Cost(slip review.Slip) string { return CostText(slip).String() }

// CostText labels a slip with what it cost: "threw away the win".
func CostText(slip review.Slip) say.Text {
	label, _ := wordSlip(slip)
	return label
}

// wordSlip says what a slip cost, as a label and as a remark that names the move.
func wordSlip(slip review.Slip) (label, remark say.Text) {
	lost := slip.Before - slip.After
	args := []any{"move", slip.At + 1, "score", Score(lost), "n", int(math.Ceil(lost))}
	switch {
	case slip.Decisive() && slip.Before > 0:
		return say.T("threw away the win"), say.T("Move {move} threw away the win", args...)
	case slip.Decisive():
		return say.T("threw away the draw"), say.T("Move {move} threw away the draw", args...)
	}
	return say.T("cost {score} {n, plural, one {point} other {points}}", args...),
		say.T("Move {move} cost {score} {n, plural, one {point} other {points}}", args...)
}

// DrawCourse draws who stood to win after each move, and the worst slips; or in
// a game of finding out, how the odds narrowed. Like the other pictures of a review,
// it is in the language of the review's Setup.
func DrawCourse(r review.Review) Picture {
	defer takeEasel()()
	title := say.T("Who stood to win")
	switch {
	case r.Sleuthing:
		title = say.T("Answers still possible")
	case r.Setup.Game.Team:
		title = say.T("Could it still be won?")
	}
	var remarks []coachpic.Remark
	for _, slip := range r.Worst(coachpic.MostRemarks) {
		_, text := wordSlip(slip)
		remarks = append(remarks, coachpic.Remark{Slip: slip, Text: text})
	}
	footer := say.T("{game}: review", "game", say.Marked(r.Setup.Game.Title))
	return titled(footer, coachpic.DrawCourse(r, title, remarks, Score), title, describeCourse(r))
}

// describeCourse tells of each position that differs from the one before.
func describeCourse(r review.Review) say.Text {
	var changes []say.Text
	var last say.Text
	for i, p := range r.Positions {
		if r.Sleuthing && p.Odds == nil {
			continue
		}
		now := describeLead(r, i)
		switch {
		case i == 0:
			changes = append(changes, say.T("At the start: {standing}.", "standing", now))
		case !reflect.DeepEqual(now, last):
			changes = append(changes, say.T("After move {n}: {standing}.", "n", i, "standing", now))
		}
		last = now
	}
	return say.Sentences(changes...)
}

// describeLead says who stood to win a position, or how many answers were left.
func describeLead(r review.Review, at int) say.Text {
	p := r.Positions[at]
	switch leader := p.Leader(); {
	case p.Odds != nil:
		return say.T("{answers} for player {n}", "answers", p.Odds.Possible, "n", r.Positions[at-1].Played.Seat.Number())
	case !p.Proved:
		return say.T("not proved")
	case r.Setup.Game.Team && leader == 0:
		return say.T("yes")
	case r.Setup.Game.Team:
		return say.T("no")
	case p.Lead == 0:
		return say.T("a draw")
	case r.Scored:
		return say.T("{player} by {score}", "player", canvas.Player(leader), "score", Score(r.For(leader, p.Lead)))
	default:
		return canvas.Player(leader)
	}
}

// DrawStep draws a scene of one position of a review. If the review has been
// judged, the course of the whole match goes under it.
func DrawStep(r review.Review, at int, scene any) (Picture, error) {
	defer takeEasel()()
	c, text, err := drawStep(r, at, scene)
	if err != nil {
		return Picture{}, err
	}
	if r.Begun() {
		c = c.Extend(coachpic.StripHeight)
		coachpic.DrawStrip(c, r, at)
	}
	return finish(c, text), nil
}

func drawStep(r review.Review, at int, scene any) (*canvas.Canvas, string, error) {
	return paint(stepBoard(r, at, scene))
}

// stepBoard puts the match's result on its last position, however it ended.
func stepBoard(r review.Review, at int, scene any) Board {
	state := r.Positions[at].State
	b := Board{Game: r.Setup.Game, Scene: withAllParts(scene), Seats: r.Setup.Seats, Movers: state.Movers(), Outcome: state.Outcome(), Language: r.Setup.Language}
	if at == r.Moves() && r.Outcome.Over {
		b.Movers, b.Outcome, b.NoResult = nil, r.Outcome, r.NoResult
	}
	return b
}

// DescribeAnimation is the alt text of what [Animate] makes.
func DescribeAnimation(r review.Review) string {
	film := say.T("An animation of {n, plural, one {# move} other {# moves}} of {game}.", "n", r.Moves(), "game", say.Marked(r.Setup.Game.Title))
	return r.Setup.Language.Say(say.Sentences(film, describeStanding(stepBoard(r, r.Moves(), nil))))
}

// Animate returns a GIF of a match as its spectators saw it. A very long one
// skips moves evenly.
func Animate(r review.Review) ([]byte, error) {
	defer takeEasel()()
	const mostFrames, wholeFilm = 80, 30 * time.Second
	frames := min(len(r.Positions), mostFrames)
	var reel canvas.Reel
	for frame := range frames {
		at, show := frame*r.Moves()/max(frames-1, 1), min(wholeFilm/time.Duration(frames), 1200*time.Millisecond)
		c, _, err := drawStep(r, at, r.Scene(at))
		if err != nil {
			return nil, err
		}
		if at == r.Moves() {
			show = 4 * time.Second
		}
		reel.Add(c, show)
	}
	return reel.GIF()
}

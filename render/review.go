package render

import (
	"fmt"
	"strings"
	"time"

	"referee/render/internal/canvas"
	"referee/render/internal/coachpic"
	"referee/rules/review"
)

// Cost says what a slip cost: "threw away the win".
func Cost(slip review.Slip) string {
	switch lost := slip.Before - slip.After; {
	case slip.Decisive() && slip.Before > 0:
		return "threw away the win"
	case slip.Decisive():
		return "threw away the draw"
	case lost <= 1:
		return "cost " + Score(lost) + " point"
	default:
		return "cost " + Score(lost) + " points"
	}
}

// DrawCourse draws who stood to win after each move, and the worst slips; or in
// a game of finding out, how the odds narrowed.
func DrawCourse(r review.Review) Picture {
	defer takeEasel()()
	title := "Who stood to win"
	switch {
	case r.Sleuthing:
		title = "Answers still possible"
	case r.Setup.Game.Team:
		title = "Could it still be won?"
	}
	var remarks []coachpic.Remark
	for _, slip := range r.Worst(coachpic.MostRemarks) {
		remarks = append(remarks, coachpic.Remark{Slip: slip, Text: fmt.Sprintf("Move %d %s", slip.At+1, Cost(slip))})
	}
	return titled(r.Setup.Game.Title+": review", coachpic.DrawCourse(r, title, remarks, Score), title+" "+describeCourse(r))
}

// describeCourse tells of each position that differs from the one before.
func describeCourse(r review.Review) string {
	var changes []string
	var last string
	for i, p := range r.Positions {
		var now string
		switch leader := p.Leader(); {
		case p.Odds != nil:
			now = fmt.Sprintf("%d for player %d", p.Odds.Possible, r.Positions[i-1].Played.Seat.Number())
		case r.Sleuthing:
			continue
		case !p.Proved:
			now = "not proved"
		case r.Setup.Game.Team:
			now = []string{"yes", "no"}[leader]
		case p.Lead == 0:
			now = "a draw"
		case r.Scored:
			now = canvas.SeatName(leader) + " by " + Score(r.For(leader, p.Lead))
		default:
			now = canvas.SeatName(leader)
		}
		switch {
		case i == 0:
			changes = append(changes, "At the start: "+now+".")
		case now != last:
			changes = append(changes, fmt.Sprintf("After move %d: %s.", i, now))
		}
		last = now
	}
	return strings.Join(changes, " ")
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
	return Picture{PNG: c.PNG(), Text: text}, nil
}

func drawStep(r review.Review, at int, scene any) (*canvas.Canvas, string, error) {
	return paint(stepBoard(r, at, scene))
}

// stepBoard puts the match's result on its last position, however it ended.
func stepBoard(r review.Review, at int, scene any) Board {
	state := r.Positions[at].State
	b := Board{Game: r.Setup.Game, Scene: scene, Seats: r.Setup.Seats, Movers: state.Movers(), Outcome: state.Outcome()}
	if at == r.Moves() && r.Outcome.Over {
		b.Movers, b.Outcome, b.NoResult = nil, r.Outcome, r.NoResult
	}
	return b
}

// DescribeAnimation is the alt text of what [Animate] makes.
func DescribeAnimation(r review.Review) string {
	moves := fmt.Sprint(r.Moves(), " moves")
	if r.Moves() == 1 {
		moves = "1 move"
	}
	return strings.TrimSpace(fmt.Sprintf("An animation of %s of %s. %s", moves, r.Setup.Game.Title, describeStanding(stepBoard(r, r.Moves(), nil))))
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

package conversation

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"referee/cmd/referee/internal/chattest"
	"referee/rules/catalogue"
)

// winPoison plays a won game of poison against expert, by taps.
func winPoison(u *chattest.User, board chattest.Message, left int) chattest.Message {
	for !strings.Contains(board.Content, "wins!") {
		board = u.Press(board, fmt.Sprint((left-1)%4)).Message
		_, after, _ := strings.Cut(board.Content, "\n**")
		_, _ = fmt.Sscan(after, &left) // there is no count once it is over
	}
	return board
}

func TestALessonForThirty(t *testing.T) {
	r := start(t)
	notice := r.ada.Type("/lesson poison 6; poison 10; nim").Message
	pupils, boards := make([]*chattest.User, 30), make([]chattest.Message, 30)
	for i := range pupils {
		pupils[i] = r.User(fmt.Sprint("Pupil ", i))
		boards[i] = pupils[i].Press(notice, "Join").Message
	}
	quick, slow := pupils[0], pupils[1]
	r.says(winPoison(quick, quick.Press(boards[0], "I start").Message, 6), "🤔")
	for range 2 {
		boards[1] = slow.Press(slow.Press(boards[1], "Referee starts").Message, "1").Message
		boards[1] = slow.Press(boards[1], "1").Message
		r.privately(quick.Press(boards[1], "Play again"), "somebody else's")
		r.privately(slow.Press(boards[1], "Show the answer"), "Reveal")
		boards[1] = slow.Press(boards[1], "Play again").Message
	}
	r.privately(slow.Press(notice, "Teacher's view"), "for the teacher")
	r.privately(slow.Press(notice, "Next step"), "for the teacher")
	r.privately(r.ada.Press(notice, "Teacher's view"), "Stuck (1):** "+slow.Name, "Still trying (28)", "could be luck or help (1):** "+quick.Name)
	r.says(becomes(r.ada, notice, "won by 1"), "30 pupils", "won by "+quick.Name)
	r.privately(slow.Press(notice, "Class notebook"), "class notebook", "Safe to leave: **1**")
	pooled := r.ada.Press(notice, "Class notebook")
	r.privately(pooled, "class notebook", "Safe to leave: **1** and **5**")
	r.ada.Delete(r.ada.Press(pooled.Message, "Show the class").Message)

	// The class moves on in the messages that it has, across a restart.
	r.ada.Press(notice, "Next step")
	r.privately(r.ada.Press(notice, "Next step"), "moved on already")
	r.restart()
	for i, pupil := range pupils {
		boards[i] = becomes(pupil, boards[i], "`poison 10`")
	}
	r.says(r.ben.Press(notice, "Join").Message, "`poison 10`", "step 2 of 3")
	if n := len(r.cleo.Messages()); n != 32 {
		t.Errorf("a notice and 31 pupils take %d messages", n)
	}

	// The secret is kept from the class alone, wherever they ask, until it is revealed.
	slow.Press(boards[1], "I start")
	elsewhere := quick.In("dm")
	elsewhere.Type("/play coins")
	r.cleo.Type("/play poison")
	for range 2 {
		r.privately(slow.Type("/hint"), "Hint 1 of 3", "Reveal")
		r.privately(elsewhere.Type("/hint"), "Hint 1 of 3")
		r.cleo.Type("/hint")
	}
	r.privately(r.cleo.Type("/hint"), "Hint 3 of 3")
	view := r.ada.Press(becomes(r.ada, notice, "`poison 10` ◀"), "Reveal").Message
	appears(slow, "The secret of Poison")
	r.privately(slow.Type("/hint"), "Hint 2 of 3")

	r.ada.Press(r.ada.Press(view, "End the lesson").Message, "Yes, end it")
	becomes(r.ada, notice, "This lesson is over")
	becomes(slow, boards[1], "no result")
	r.privately(r.cleo.Press(notice, "Join"), "over")
}

func TestALessonInPairsCatersForAnOddNumber(t *testing.T) {
	r := start(t)
	dev := r.User("Dev")
	notice := r.ada.Type("/lesson coins 5; coins 9 pairs:true").Message
	alone := r.ben.Press(notice, "Join").Message
	pair := r.cleo.Press(notice, "Join").Message
	r.says(pair, r.ben.Mention(), r.cleo.Mention())
	if !slices.Equal(pair.Notified, []string{r.ben.ID}) {
		t.Errorf("the pair's board alerted %v", pair.Notified)
	}
	becomes(r.ben, alone, "has moved")

	// Dev is in the middle of a game when Eli comes, so they pair up at the next step.
	devs := dev.Press(dev.Press(dev.Press(notice, "Join").Message, "I start").Message, "2").Message
	eli := r.User("Eli")
	r.says(eli.Press(notice, "Join").Message, "Referee")
	r.ada.Press(notice, "Next step")
	r.says(becomes(dev, devs, "`coins 9`"), eli.Mention())

	r.says(r.cleo.Press(notice, "Play the referee instead").Message, "Referee")
	r.omits(becomes(r.ben, pair, "Referee"), r.cleo.Mention())
}

func TestEveryGameSuitsLessonsAndTournaments(t *testing.T) {
	r := start(t, timeToProve)
	for _, game := range catalogue.Games() {
		plan := game.Name
		if len(game.Drills) > 0 { // its course starts with questions, which pupils answer alone
			plan += "; " + game.Name
		}
		lesson := r.ada.Type("/lesson " + plan + " pairs:true level:easy").Message
		r.ben.Press(lesson, "Join")
		r.says(r.cleo.Press(lesson, "Join").Message, game.Title, r.ben.Mention(), "Lesson: step 1")
		question := r.ada.Press(r.ada.Type("/lesson").Message, "End the lesson").Message
		r.says(r.ada.Press(question, "Yes, end it").Message, "over")

		notice := r.ada.In("puzzles").Type("/tournament " + game.Name).Message
		r.ben.Press(notice, "Join")
		r.cleo.Press(notice, "Join")
		r.ada.Press(notice, "Start")
		notice = becomes(r.ada.In("puzzles"), notice, "Round 1 of 1")
		var link chattest.Message
		r.Eventually("a game to start", func() bool {
			link = r.ben.Press(notice, "My game").Message
			return strings.Contains(link.Content, "<#")
		})
		board := appears(r.ben.Follow(link), "game 1 of 2")
		r.ada.Press(r.ada.Press(notice, "Cancel").Message, "Yes, cancel it")
		becomes(r.ben.Follow(link), board, "no result")
	}
}

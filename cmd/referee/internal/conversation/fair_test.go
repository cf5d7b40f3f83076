package conversation

import (
	"slices"
	"strings"
	"testing"

	"referee/cmd/referee/internal/chattest"
)

func TestAPairMayAgreeToATakeBack(t *testing.T) {
	r := start(t)
	board, first, second := r.duel(r.ada, r.ben, "coins")
	board = r.alternate(board, first, second, "2")
	r.privately(second.Press(board, "Take back"), "no move to take back")
	request := first.Press(board, "Take back").Message
	if !slices.Equal(request.Notified, []string{second.ID}) {
		t.Errorf("the request alerted %v", request.Notified)
	}
	r.privately(first.Press(request, "Allow it"), "That is for")
	r.privately(r.cleo.Press(request, "Allow it"), "not playing")
	r.says(second.Press(request, "Play on").Message, "would rather play on")
	r.privately(first.Press(board, "Take back"), "already")
	r.says(second.Press(request, "Allow it").Message, "no longer stands")

	board = r.alternate(board, second, first, "2")
	second.Press(first.Press(board, "Take back").Message, "Allow it")
	board = becomes(first, board, "10 coins")
	r.says(r.alternate(board, first, second, starterWins...), "wins!", "Not rated: a move was taken back")
}

func TestAWinAfterUndoEarnsNothing(t *testing.T) {
	r := start(t)
	board := r.ada.Press(r.ada.Type("/play coins 4 level:expert").Message, "2").Message
	r.says(board, "Referee **wins!**")
	board = r.ada.Press(r.ada.Type("/play coins 7 level:expert").Message, "2").Message
	undone := r.ada.Press(board, "Undo").Message
	r.says(undone, "7 coins", "your turn")
	r.privately(r.ada.Press(board, "Undo"), "position has changed")
	board = r.ada.Press(undone, "1").Message
	for !finished(board) {
		take := "1"
		if strings.Contains(board.Content, "**5 coins") || strings.Contains(board.Content, "**2 coins") {
			take = "2"
		}
		board = r.ada.Press(board, take).Message
	}
	r.says(board, r.ada.Mention()+" **wins!**", "earns nothing")
	r.says(r.ada.Type("/leaderboard").Message, r.ada.Name+" · 0–0–1")
}

func TestFreshPositionsTakeTurnsAtChoosing(t *testing.T) {
	r := start(t)
	board := r.ben.Press(r.ada.Type("/contest nim opponent:@Ben").Message, "Accept").Message
	chooser, other := r.ada, r.ben
	if strings.Contains(board.Content, r.ben.Mention()+", look at") {
		chooser, other = other, chooser
	}
	r.privately(other.Press(board, "I start"), "to choose")
	board = chooser.Press(board, "They start").Message
	r.says(board, other.Mention()+", your turn", "Rated")
	for mover, waiter := other, chooser; !finished(board); mover, waiter = waiter, mover {
		mover.Type("/move " + mover.Suggest("/move ")[0].Value)
		board = settled(waiter, board)
	}
	r.says(board, "Rating:")

	rematch := other.Press(chooser.Press(board, "Rematch").Message, "Accept").Message
	r.says(rematch, other.Mention()+", look at")
	r.says(other.Press(rematch, "I start").Message, other.Mention()+", your turn", "Rated")
}

func TestAContestAgainstTheReferee(t *testing.T) {
	r := start(t)
	board := r.ada.Type("/contest nim level:expert").Message
	r.says(board, r.ada.Mention()+", look at")
	r.says(r.ada.Press(board, "I start").Message, r.ada.Mention()+", your turn")
	r.privately(r.ada.Type("/contest train"), "games of two")
	r.privately(r.ada.Type("/contest houses seed=1"), "Use `/play`")
}

func TestAdviceFromElsewhereIsWithheldUntilItIsChosen(t *testing.T) {
	for name, c := range map[string]struct {
		ask  func(u *chattest.User) chattest.Answer
		gets string
	}{
		"a hint in a copy": {func(u *chattest.User) chattest.Answer {
			u.Type("/play poison 10 take=2 last=wins")
			return u.Type("/hint")
		}, "Hint 1 of 3"},
		"the referee's first move": {func(u *chattest.User) chattest.Answer { return u.Type("/play coins 10 first:them level:expert") }, "9 coins"},
		"the referee's reply": {func(u *chattest.User) chattest.Answer {
			return u.Press(u.Type("/play coins 10 level:expert").Message, "2")
		}, "6 coins"},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t)
			_, first, second := r.duel(r.ada, r.ben, "coins")
			second.In("puzzles").Type("/play coins 30 first:them")
			asked := c.ask(first.In("dm"))
			r.privately(asked, "rated game of `coins 10`", "costs nothing")
			r.omits(second.Type("/board").Message, "hint")

			r.says(first.In("dm").Press(asked.Message, "Count it as a hint").Message, c.gets)
			appears(second, first.Mention()+" took a hint")
			board := r.alternate(appears(second, "1 hint"), first, second, starterWins...)
			r.says(board, "**1500** (+0), no gain after a hint")
			r.omits(board, second.Mention()+" (1 hint")
		})
	}
}

func TestReorderingThePilesHidesNoAdvice(t *testing.T) {
	r := start(t)
	_, first, _ := r.duel(r.ada, r.ben, "nim 3 5 7")
	first.In("dm").Type("/play nim 7 3 5")
	r.privately(first.In("dm").Type("/hint"), "your rated game")
}

func TestClocksAreShownAndChecked(t *testing.T) {
	r := start(t)
	r.privately(r.ada.Type("/play coins clock:soon"), "`3+2`")
	challenge := r.ada.Type("/play coins opponent:@Ben clock:3+2").Message
	r.says(challenge, "3:00 each, and 2 seconds more")
	r.says(r.ben.Press(challenge, "Accept").Message, "time runs out <t:", "3:00")

	board := r.cleo.Type("/play coins clock:5s").Message
	r.restart()
	becomes(r.cleo, board, "ran out of time")
}

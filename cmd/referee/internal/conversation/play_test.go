package conversation

import (
	"bytes"
	"image/png"
	"slices"
	"strings"
	"testing"

	"referee/cmd/referee/internal/chattest"
)

func TestPoisonFromPlayToLeaderboard(t *testing.T) {
	r := start(t)
	board := r.ada.Type("/play poison 21 level:expert").Message
	r.says(board, "21 children", r.ada.Mention()+", your turn")
	if _, err := png.Decode(bytes.NewReader(r.Picture(board))); err != nil || !strings.Contains(board.Files[0].Alt, "21") {
		t.Fatalf("the picture: %v, with alt text %q", err, board.Files[0].Alt)
	}

	before := len(r.callsSince(0))
	for _, left := range []string{"17 children", "13 children", "9 children", "5 children", "1 child"} {
		board = r.ada.Press(board, "2").Message
		r.says(board, left)
	}
	board = r.ada.Press(board, "1").Message
	r.says(board, "Referee **wins!**", "🤔")
	if calls := r.callsSince(before); len(calls) != 6 {
		t.Errorf("six presses cost %d REST calls; want one each", len(calls))
	}
	if len(r.ada.Messages()) != 1 || slices.Contains(board.Labels(), "1") {
		t.Errorf("want one finished board with no move on it; got %v", r.ada.Messages())
	}
	r.privately(r.ben.Press(board, "Show the answer"), "1, 5, 9")
	r.says(r.ben.Type("/leaderboard").Message, "Against the referee", r.ada.Name+" · 0–0–1")
}

func TestHintsClimbAndStartAfresh(t *testing.T) {
	r := start(t)
	board := r.ada.Type("/play poison 20 level:expert").Message
	r.privately(r.ada.Type("/hint"), "Hint 1 of 3", "you can force a win")
	idea := r.ada.Press(board, "Hint")
	r.privately(idea, "Hint 2 of 3", "add up to **4**")
	solution := r.ada.Press(idea.Message, "Show me the move")
	r.says(solution.Message, "Hint 3 of 3", "`take 3`")
	r.privately(r.ada.Type("/hint"), "Hint 3 of 3")

	r.says(r.ada.Press(solution.Message, "Play: take 3").Message, "You played `take 3`")
	becomes(r.ada, board, "3 hints")
	r.privately(r.ada.Type("/hint"), "Hint 1 of 3")
	r.privately(r.ben.Press(board, "Hint"), "not playing")
}

func TestALostPositionIsCalledLost(t *testing.T) {
	r := start(t)
	r.ada.Type("/play poison 21")
	r.privately(r.ada.Type("/hint"), "you lose if")
}

func TestTypedMovesEditTheBoard(t *testing.T) {
	r := start(t)
	board := r.ada.Type("/play poison 21 level:expert").Message
	r.privately(r.ada.Type("/move Take TWO."), "`take 2`", "17 children")
	becomes(r.ada, board, "17 children")
	r.privately(r.ada.Type("/move 5"), "Take 1 to 3 children, not 5.")
	r.privately(r.ben.Type("/move 1"), "no game here")
	r.privately(r.ada.In("puzzles").Type("/move 1"), "<#"+r.ada.ChannelID+">")
	r.says(r.ada.Reload(board), "17 children")
}

func TestBadSetupsAreRefusedPrivately(t *testing.T) {
	r := start(t)
	for line, want := range map[string]string{
		"/play posion":                         "Did you mean `poison`?",
		"/play poison 1001":                    "1 to 1000",
		"/play nim 3 5 7 lats=loses":           "Did you mean `last`?",
		"/play @everyone **x**":                "There is no game",
		"/play poison opponent:@Ada":           "cannot challenge yourself",
		"/play poison opponent:@Ben open:true": "Choose one",
		"/rules chess":                         "There is no game called `chess`",
		"/leaderboard chess":                   "There is no game called `chess`",
		"/hint":                                "no game here",
		"/board":                               "no game here",
		"/resign":                              "no game here",
	} {
		r.privately(r.ada.Type(line), want)
	}
	if seen := r.ben.Messages(); len(seen) != 0 {
		t.Errorf("the channel saw %v", seen)
	}
}

func TestWrongPressesChangeNothing(t *testing.T) {
	r := start(t)
	first, ada, ben := r.duel(r.ada, r.ben, "coins 4 first:me")
	r.privately(r.cleo.Press(first, "1"), "not playing")
	r.privately(ben.Press(first, "1"), "not your turn")
	board := r.alternate(first, ada, ben, "1", "1")
	r.privately(ada.Press(first, "1"), "position has changed")
	for _, id := range []string{"nonsense", "m|nosuchmatch|0|1|take 1", "zz|a|b|0|c", "g|||-1|poison", "g|||99|poison"} {
		r.privately(ada.PressID(board, id), "no longer works")
	}
	if now := ada.Reload(board); now.Revision != board.Revision {
		t.Errorf("the board changed to %v", now)
	}
	ada.Press(board, "2")
	r.privately(ada.Press(board, "1"), "over")
}

func TestTwoStepsAndAForm(t *testing.T) {
	r := start(t)
	board, ada, ben := r.duel(r.ada, r.ben, "nim 3 500 first:me")
	pile := labelled(t, board, "B")
	r.says(ada.Press(ada.Press(board, pile).Message, "Back").Message, "your turn")
	form := ada.Press(ada.Press(board, pile).Message, "Another number…")
	board = ada.Submit(form, "497").Message
	r.says(board, "`take 497 from B`")
	form = ben.Press(board, labelled(t, board, "A"))
	r.says(ben.Press(form.Message, "3").Message, "`take 3 from A`")
}

// labelled returns the first label on a message with a given word in it.
func labelled(t *testing.T, m chattest.Message, word string) string {
	t.Helper()
	for _, label := range m.Labels() {
		if slices.Contains(strings.FieldsFunc(label, func(r rune) bool { return r == ' ' || r == ':' }), word) {
			return label
		}
	}
	t.Fatalf("no label with %q in %v", word, m)
	return ""
}

func TestSeveralMatchesInAChannel(t *testing.T) {
	r := start(t)
	poison := r.ada.Type("/play poison 21 level:expert").Message
	coins := r.ada.Type("/play coins 9 level:expert").Message
	bens := r.ben.Type("/play poison 13 level:expert").Message

	r.privately(r.ben.Type("/move 1"), "9 children")
	question := r.ada.Type("/move 2")
	r.privately(question, "Which one")
	r.ada.Press(question.Message, labelled(t, question.Message, "coins"))
	becomes(r.ada, coins, "6 coins")
	becomes(r.ada, bens, "9 children")
	r.says(r.ada.Reload(poison), "21 children")

	question = r.ada.Type("/resign")
	r.ada.Press(question.Message, labelled(t, question.Message, "poison"))
	becomes(r.ada, poison, "resigned")
	r.privately(r.ada.Type("/hint"), "6 coins")
}

func TestThreadsAndDirectMessages(t *testing.T) {
	r := start(t)
	for _, place := range []string{"thread", "dm"} {
		u := r.User("In " + place).In(place)
		board := u.Type("/play coins 3 level:expert").Message
		u.Type("/move 1")
		becomes(u, board, "Referee **wins!**")
	}
	table := r.ada.Type("/leaderboard").Message
	r.says(table, r.User("In thread").Name)
	r.omits(table, r.User("In dm").Name)
	r.privately(r.ada.In("dm").Type("/play coins open:true"), "Nobody else can see")
	r.privately(r.ada.In("dm").Type("/leaderboard"), "servers")
}

func TestTheRefereeCanStart(t *testing.T) {
	r := start(t)
	r.says(r.ada.Type("/play poison 20 first:them level:expert").Message, "`take 3`", "17 children", "your turn")
}

func TestResigningByButtonAsksFirst(t *testing.T) {
	r := start(t)
	board := r.ada.Type("/play poison").Message
	question := r.ada.Press(board, "Resign")
	r.omits(r.ada.Reload(board), "resigned")
	r.ada.Press(question.Message, "Yes, resign")
	becomes(r.ada, board, "resigned")
}

func TestBoardMovesDown(t *testing.T) {
	r := start(t)
	old := r.ada.Type("/play poison 21 level:expert").Message
	board := r.ada.Type("/board").Message
	if old = becomes(r.ada, old, "moved"); len(old.Labels())+len(old.Files) > 0 {
		t.Errorf("the old board is still %v", old)
	}
	r.ada.Type("/move 1")
	becomes(r.ada, board, "17 children")
}

func TestAutocomplete(t *testing.T) {
	r := start(t)
	r.ada.Type("/play poison 21")
	for line, want := range map[string]string{
		"/play poi":           "poison 21",
		"/play Ogre 9 take:2": "poison 9 take=2",
		"/play posion":        "poison 21",
		"/play poison 5000":   "poison 5000",
		"/rules kitt":         "puppies",
		"/move two":           "take 2",
		"/move t":             "take 1",
	} {
		if got := r.ada.Suggest(line); len(got) == 0 || got[0].Value != want {
			t.Errorf("%q suggests %v; want %q first", line, got, want)
		}
	}
	if got := r.ben.Suggest("/move t"); len(got) != 0 {
		t.Errorf("somebody with no game is offered %v", got)
	}
}

func TestBrowsingLeadsToAGame(t *testing.T) {
	r := start(t)
	games := r.ada.Press(r.ada.Type("/help").Message, "All games")
	manual := r.ada.Press(games.Message, "Coins")
	r.says(manual.Message, "last coin wins")
	options := r.ada.Press(manual.Message, "Options")
	r.says(options.Message, "`take=`", "1 to 1000")
	board := r.ada.Press(options.Message, "coins 15")
	r.says(r.ben.Reload(board.Message), "15 coins")
}

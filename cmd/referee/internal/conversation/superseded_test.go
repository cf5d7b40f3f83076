package conversation

import "testing"

func TestOnlyTheNewestPrivateCopyOfABoardLooksLive(t *testing.T) {
	r := start(t)
	board, first, second := r.duel(r.ada, r.ben, "coins 10")
	receipt := first.Type("/move 1").Message
	older := first.Press(receipt, "Show the board").Message
	others := second.Type("/move 1").Message
	becomes(first, board, "8 coins")

	newer := first.Type("/move 2").Message
	if retired := becomes(first, older, "A newer copy of this is further down."); len(retired.Files)+len(retired.Rows) > 0 {
		t.Errorf("the older copy keeps its picture or controls: %v", retired)
	}
	r.says(first.Press(newer, "Show the board").Message, "6 coins")
	r.halt() // so that any other edit has been made
	r.says(first.Reload(newer), "6 coins")
	r.says(second.Reload(others), "You played")
}

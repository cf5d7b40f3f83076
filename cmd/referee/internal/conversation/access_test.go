package conversation

import (
	"bytes"
	"strings"
	"testing"
)

func TestADuelInAPrivateThreadGoesOnUntilTheBotIsLetIn(t *testing.T) {
	const howToLetIn = "To let me in, send a message here that mentions me"
	r := start(t)
	r.StartPrivateThread("general", "ours")
	board, first, second := r.duel(r.ada.In("ours"), r.ben.In("ours"), "poison 21")
	r.says(board, "21 children", howToLetIn)

	// The thread's board cannot follow a typed move, and the receipt says why.
	r.privately(first.Type("/move 1"), "20 children", howToLetIn)
	r.Eventually("the board's edit to be refused", func() bool { return strings.Contains(r.log(), "code 50001") })
	r.says(second.Reload(board), "21 children")

	// A press plays nothing on a board that is behind, but brings it up to date.
	caughtUp := second.Press(board, "2")
	if r.says(caughtUp.Message, "20 children", howToLetIn); caughtUp.ID != board.ID {
		t.Fatalf("want the board itself to change; got %v", caughtUp.Message)
	}
	r.says(second.Press(caughtUp.Message, "2").Message, "18 children")

	r.LetBotIn("ours")
	r.omits(first.Type("/move 1").Message, howToLetIn)
	r.omits(becomes(second, board, "17 children"), howToLetIn)
}

func TestAnExportArrivesOverASlowLink(t *testing.T) {
	r := start(t)
	board, first, second := r.duel(r.ada, r.ben, "coins 10")
	r.alternate(board, first, second, starterWins...)
	overview := r.ada.Type("/review").Message
	film := r.Picture(r.ada.Press(overview, "Export").Message)

	r.SlowLink(len(film) / 3) // so that the film alone takes all of Discord's three seconds
	export := r.ada.Press(overview, "Export")
	if r.privately(export); !bytes.Equal(r.Picture(export.Message), film) {
		t.Errorf("the film differs in %v", export.Message)
	}
}

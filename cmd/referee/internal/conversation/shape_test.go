package conversation

import (
	"regexp"
	"strings"
	"testing"

	"referee/cmd/referee/internal/chattest"
)

func cardsOn(board chattest.Message) []string {
	return strings.Split(regexp.MustCompile(`Cards: (\w+)`).FindStringSubmatch(board.Content)[1], "")
}

func TestAGameWithEverything(t *testing.T) {
	r := start(t, withWager)
	r.cleo.CloseDMs()
	lobby := r.ada.Type("/play wager first:me").Message
	r.says(lobby, "1 of 3", "direct message")
	lobby = r.User("Dev").Press(lobby, "Join").Message
	r.says(r.User("Dev").Press(lobby, "Leave").Message, "1 of 3")
	r.says(r.ben.Press(lobby, "Join").Message, "2 of 3")
	board := r.cleo.Press(lobby, "Join").Message
	cards := cardsOn(board)

	// All three set up at once: by DM, by typing, and behind the board's button.
	adaDM, benDM := appears(r.ada.In("dm"), "Wager"), appears(r.ben.In("dm"), "Wager")
	appears(r.cleo, "I cannot send you direct messages")
	panel := r.cleo.Press(board, "My card")
	adaDM = r.ada.Press(adaDM, "back "+cards[0]).Message
	r.privately(r.ben.Type("/move back "+cards[5]), "Only you can see this")
	panel = r.cleo.Press(panel.Message, "back "+cards[6])
	if now := r.ada.Reload(board); now.Revision != board.Revision {
		t.Errorf("secret moves touched the channel's board: %v", now)
	}
	if alt := adaDM.Files[0].Alt; !strings.Contains(alt, `backed "`+cards[0]+`"`) {
		t.Errorf("Ada's own view is %q", alt)
	}

	// One player's readiness makes nobody else's buttons stale, nor does a restart.
	r.restart()
	r.ben.In("dm").Type("/move ready")
	becomes(r.ben.In("dm"), benDM, "Waiting for")
	r.says(r.cleo.Press(panel.Message, "ready").Message, "Waiting for")
	r.ada.Press(adaDM, "ready")
	board = r.ada.Await("play to start", func(m chattest.Message) bool { return strings.Contains(strings.Join(m.Labels(), ""), "claim") })

	for i, u := range []*chattest.User{r.ada, r.ada, r.ben, r.cleo} {
		board = u.Press(board, "claim "+cards[i]).Message
	}
	r.says(board, r.cleo.Mention()+" **½**")
	r.cleo.Type("/resign")
	board = becomes(r.ada, board, "(left)")
	for i, u := range []*chattest.User{r.ada, r.ben, r.ben} {
		board = u.Press(board, "claim "+cards[4+i]).Message
	}
	r.says(board, r.ada.Mention()+" **1½**", r.ben.Mention()+" **1½**", "share the win")
	r.says(r.ada.Type("/leaderboard wager").Message,
		r.ada.Name+" · unrated · 1–0–0", r.ben.Name+" · unrated · 1–0–0", r.cleo.Name+" · unrated · 0–0–1")
}

func TestTheRefereeFillsEmptySeats(t *testing.T) {
	r := start(t, withWager)
	lobby := r.ada.Type("/play wager first:me").Message
	r.privately(r.ben.Press(lobby, "Start now"), "Only")
	board := r.ada.Press(lobby, "Start now").Message
	r.says(board, "2 Referee", "3 Referee", r.ada.Mention()+", your turn")
	r.ada.Type("/resign")
	becomes(r.ada, board, "The referee wins")
}

func TestASecretGameInADirectMessageHasOneBoard(t *testing.T) {
	r := start(t, withWager)
	ada := r.ada.In("dm")
	board := ada.Type("/play wager").Message
	board = ada.Press(board, "back "+cardsOn(board)[0]).Message
	board = ada.Press(board, "ready").Message
	for !finished(board) {
		board = ada.Press(board, "claim "+cardsOn(board)[0]).Message
	}
	if seen := ada.Messages(); len(seen) != 1 {
		t.Errorf("the direct message holds %v", seen)
	}
}

func TestTeamsRaceOnOneDeal(t *testing.T) {
	r := start(t)
	follow := func(board chattest.Message, team ...*chattest.User) {
		for turn := 0; !finished(board); turn++ {
			u := team[turn%len(team)]
			u.Type("/hint")
			u.Type("/hint")
			hint := u.Type("/hint")
			u.Press(hint.Message, hint.Labels()[1])
			board = u.Await("the move", func(m chattest.Message) bool {
				return m.ID == board.ID && (finished(m) || len(team) == 1 || !awaits(m, u))
			})
			if turn == 2 {
				board = becomes(u, board, "The team wins")
			}
		}
	}
	lobby := r.ada.Type("/play train 4 seed=7 open:true first:me").Message
	r.says(r.ben.Press(lobby, "Join").Message, "2 of 4")
	follow(r.ada.Press(lobby, "Start now").Message, r.ada, r.ben)

	r.cleo.Type("/play train 4 seed=7")
	r.cleo.Type("/resign")
	r.says(r.ada.Type("/leaderboard train").Message, "The race on `train 4 differ=1 seed=7`",
		"**1.** "+r.ada.Name+" and "+r.ben.Name+" · **won**", "**2.** "+r.cleo.Name+" · stopped")
}

package conversation

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"referee/cmd/referee/internal/chattest"
)

// onAPhone opens the page as Ada. Whoever she plays uses the rig.
func onAPhone(t *testing.T) (*rig, *chattest.Page) {
	r := start(t)
	page := chattest.OpenPage(t, r.server.URL())
	page.Emulate(360, 740, "light")
	return r, page
}

func keepPicture(page *chattest.Page, name string) {
	if *screenshots != "" {
		page.Screenshot(filepath.Join(*screenshots, "story "+name+".png"))
	}
}

// playOnThePage finishes a duel of "coins 10", which its starter wins, with Ada
// tapping on the page. Each waits to see the coins that are left, since a late
// edit can show an earlier position for a moment.
func playOnThePage(page *chattest.Page, rival *chattest.User, board chattest.Message) {
	left, adasTurn := 10, !awaits(board, rival)
	for _, take := range starterWins {
		if position := fmt.Sprint(left, " coins"); adasTurn {
			page.ClickWhen(position, take)
		} else {
			rival.Press(becomes(rival, board, position), take)
		}
		left, adasTurn = left-int(take[0]-'0'), !adasTurn
	}
	becomes(rival, board, "wins!")
}

func TestPoisonIsPlayedThroughOnThePage(t *testing.T) {
	_, page := onAPhone(t)
	page.Type("/play poison 21 expert")
	for range 6 {
		page.Click("1")
	}
	page.AwaitText("Referee wins!")
	checkBoardFits(t, page, "story poison")
	page.Click("Review")
	page.AwaitText("It was lost before you moved")
	keepPicture(page, "review")
}

func TestARatedDuelIsPlayedThroughOnThePage(t *testing.T) {
	r, page := onAPhone(t)
	page.Type("/play coins opponent:@Ben")
	playOnThePage(page, r.ben, r.ben.Press(appears(r.ben, "challenges"), "Accept").Message)
	page.AwaitText("1662")
	keepPicture(page, "duel")
	page.Type("/leaderboard")
	page.AwaitText("1338")
	keepPicture(page, "leaderboard")
}

func TestSonarIsPlayedOnThePageWithClosedDMs(t *testing.T) {
	r, page := onAPhone(t)
	r.ada.CloseDMs()
	page.Type("/play sonar first:me level:easy")
	appears(r.ada, "cannot send you direct messages")
	page.Type("/move random")
	keepPicture(page, "fleet")
	page.Type("/move ready")
	r.ada.Await("the first question", func(m chattest.Message) bool { return slices.Contains(m.Labels(), "Sweep") })
	page.Type("/move sweep x=0")
	page.AwaitText("No ship may touch an axis")
	for range 2 {
		board := r.ada.Await("her turn", func(m chattest.Message) bool { return !m.Private && slices.Contains(m.Labels(), "Sweep") })
		page.Type("/hint")
		page.Click("Show me the idea")
		page.Click("Show me the move")
		labels := page.Labels()
		page.Click(labels[slices.IndexFunc(labels, func(label string) bool { return strings.HasPrefix(label, "Play: ") })])
		r.ada.Await("the referee's question", func(m chattest.Message) bool {
			return !m.Private && awaits(m, r.ada) && m.Revision > board.Revision
		})
		page.Click("Refresh")
	}
	keepPicture(page, "sonar")
	page.Click("Resign")
	page.Click("Yes, resign")
	r.says(r.ada.Await("the result", finished), "Referee **wins!**")
	keepPicture(page, "sonar over")
}

func TestASwissIsPlayedThroughOnThePage(t *testing.T) {
	r, page := onAPhone(t)
	page.Type("/tournament coins")
	notice := appears(r.ben, "Press **Join**")
	r.ben.Press(notice, "Join")
	page.ClickAny("Join")
	becomes(r.ben, notice, "2 players so far")
	page.ClickAny("Start")
	becomes(r.ben, notice, "Round 1 of 1")
	keepPicture(page, "swiss")

	const thread = "Round 1, board 1: Coins Swiss"
	page.Emulate(1000, 740, "light") // where the list of channels is in view
	page.ClickAny(thread)
	page.Emulate(360, 740, "light")
	ben := r.ben.In(thread)
	for _, game := range []string{"game 1 of 2", "game 2 of 2"} {
		playOnThePage(page, ben, appears(ben, game))
	}
	keepPicture(page, "swiss game")
	r.says(becomes(r.ben, notice, "Final standings"), "**1.** Ada · 1", "**1.** Ben · 1")
	appears(r.ben, "🏆 The Coins Swiss is won by")
}

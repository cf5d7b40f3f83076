package conversation

import (
	"context"
	"strings"
	"sync"
	"testing"

	"referee/cmd/referee/internal/chattest"
	"referee/commands"
	"referee/rules"
	"referee/rules/takeaway"
)

func TestPostedButtonsOutliveARestart(t *testing.T) {
	r := start(t)
	challenge := r.cleo.Type("/play nim open:true").Message
	board, first, second := r.duel(r.ada, r.ben, "coins")
	board = r.alternate(board, first, second, starterWins[:4]...)
	r.restart()
	r.says(r.alternate(board, first, second, starterWins[4:]...), "wins!", "Rating:")
	r.says(r.User("Dev").Press(challenge, "Accept").Message, "your turn")
}

// Each move is pressed four times at once, and the sandbox deals the presses
// out between the two bots.
func TestTwoBotsOnOneStoreApplyEachMoveOnce(t *testing.T) {
	r := start(t)
	r.addBot()
	r.AwaitBots(2)
	board, first, second := r.duel(r.ada, r.ben, "coins 20 take=1")
	for range 20 {
		answers := make([]chattest.Answer, 4)
		var presses sync.WaitGroup
		for i := range answers {
			presses.Go(func() {
				var err error
				if answers[i], err = first.TryPress(board, "1"); err != nil {
					t.Error(err)
				}
			})
		}
		presses.Wait()
		applied := 0
		for _, a := range answers {
			if a.Updated {
				board, applied = a.Message, applied+1
			}
		}
		if applied != 1 {
			t.Fatalf("%d of four presses were applied: %v", applied, answers)
		}
		first, second = second, first
	}
	r.says(board, second.Mention()+" **wins!**")
	r.says(r.ada.Type("/leaderboard").Message, "**1662**? · 1–0–0", "**1338**? · 0–0–1")
}

func TestADeletedBoardComesBack(t *testing.T) {
	r := start(t)
	r.ada.Delete(r.ada.Type("/play poison 21 level:expert").Message)
	r.ada.Type("/move 1")
	r.says(r.ada.Press(appears(r.ben, "17 children"), "1").Message, "13 children")
}

func TestAnArchivedThreadGetsANewBoard(t *testing.T) {
	r := start(t)
	ada := r.ada.In("thread")
	ada.Type("/play poison 21 level:expert")
	r.Archive("thread")
	ada.Type("/move 1")
	appears(r.ben.In("thread"), "17 children")
}

func TestWithoutPicturesTheBoardIsText(t *testing.T) {
	r := start(t)
	r.SetPermissions("general", 1<<10|1<<11)
	board := r.ada.Type("/play poison 21 level:expert").Message
	r.says(board, "Attach Files", "Children in the house: 21")
	r.ada.Type("/move 1")
	becomes(r.ada, board, "Children in the house: 17")
}

// withEngine adds "odd", which is poison with another way of choosing moves.
func withEngine(choose func(ctx context.Context) rules.Move) func(*commands.Config) {
	return func(c *commands.Config) {
		game := takeaway.Poison()
		start := game.Start
		game.Aliases = []string{"odd"}
		game.Start = func(s rules.Setup, deal string) (rules.State, error) {
			state, err := start(s, deal)
			return oddState{state, choose}, err
		}
		c.Games = rules.Catalogue{game, takeaway.Coins()}
	}
}

type oddState struct {
	rules.State
	choose func(context.Context) rules.Move
}

type oddView struct {
	rules.View
	choose func(context.Context) rules.Move
}

func (s oddState) Play(seat rules.Seat, move rules.Move) (rules.State, error) {
	next, err := s.State.Play(seat, move)
	return oddState{next, s.choose}, err
}

func (s oddState) View(viewer rules.Seat) rules.View { return oddView{s.State.View(viewer), s.choose} }

func (v oddView) Choose(ctx context.Context, _ rules.Level, _ rules.Budget) rules.Move {
	return v.choose(ctx)
}

func TestASlowRefereeShowsThinkingAndResumesAfterARestart(t *testing.T) {
	thoughts := make(chan rules.Move)
	r := start(t, withEngine(func(context.Context) rules.Move { return <-thoughts }))
	board := r.ada.Press(r.ada.Type("/play odd").Message, "1").Message
	r.says(board, "20 children", "is thinking")
	r.privately(r.ada.Type("/move 1"), "not your turn")
	thoughts <- "take 3"
	board = becomes(r.ada, board, "17 children")

	r.says(r.ada.Press(board, "1").Message, "is thinking")
	r.halt()
	thoughts <- "take 1" // too late for the bot that stopped
	r.boot()
	thoughts <- "take 2"
	becomes(r.ada, board, "14 children")
}

func TestABrokenEngineCostsOnlyItsOwnGame(t *testing.T) {
	r := start(t, withEngine(func(context.Context) rules.Move { panic("oops") }))
	r.errorsAreOK = true
	coins := r.ben.Type("/play coins").Message
	r.says(r.ada.Press(r.ada.Type("/play odd").Message, "1").Message, "called this game off")
	r.says(r.ben.Press(coins, "1").Message, "your turn")
	r.omits(r.ada.Type("/leaderboard").Message, r.ada.Mention())
	if log := r.log(); !strings.Contains(log, "oops") || !strings.Contains(log, "poison 21") {
		t.Errorf("the log is %q", log)
	}
}

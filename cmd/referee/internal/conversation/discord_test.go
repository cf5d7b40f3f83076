package conversation

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"testing"

	"referee/cmd/referee/internal/chattest"
	"referee/rules"
)

// unanswered does something that the bot will be kept from answering, without
// waiting out the three seconds that it takes to be sure.
func (r *rig) unanswered(act func() (chattest.Answer, error)) (wait func()) {
	var acting sync.WaitGroup
	acting.Go(func() {
		if a, err := act(); !errors.Is(err, chattest.ErrNoAnswer) {
			r.tb.Errorf("want no answer; got %v, %v", a.Message, err)
		}
	})
	return acting.Wait
}

// boardsSeenBy returns the messages that have a picture.
func boardsSeenBy(u *chattest.User) []chattest.Message {
	return slices.DeleteFunc(u.Messages(), func(m chattest.Message) bool { return len(m.Files) == 0 })
}

func TestABoardCatchesUpWithWhatWasStored(t *testing.T) {
	r := start(t)
	r.Fail(chattest.Fault{Route: "POST /interactions", Status: 404, Code: 10062})
	r.Fail(chattest.Fault{Route: "POST /channels", Status: 502, Late: true, Times: 3})
	defer r.unanswered(func() (chattest.Answer, error) { return r.ada.TryType("/play poison 21 level:expert") })()
	board := appears(r.ada, "21 children")
	r.AwaitFaults()

	r.Fail(chattest.Fault{Route: "POST /interactions", Status: 500, Times: 3})
	defer r.unanswered(func() (chattest.Answer, error) { return r.ada.TryPress(board, "1") })()
	becomes(r.ada, board, "17 children")

	r.Fail(chattest.Fault{Route: "PATCH /channels", Times: 4})
	r.ada.Type("/move 1")
	becomes(r.ada, board, "13 children")
	if boards := boardsSeenBy(r.ben); len(boards) != 1 {
		t.Errorf("the channel holds %v", boards)
	}
}

func TestAMoveDeliveredToTwoBotsIsMadeOnce(t *testing.T) {
	r := start(t)
	r.addBot()
	r.AwaitBots(2)
	board := r.ada.Type("/play poison 21 level:expert").Message
	r.RepeatInteractions()
	for _, left := range []string{"17 children", "13 children", "9 children"} {
		r.ada.Type("/move 1") // which, unlike a button, would be legal a second time
		becomes(r.ada, board, left)
	}
	r.halt()
	r.says(r.ada.Reload(board), "9 children")
	r.mu.Lock()
	defer r.mu.Unlock()
	r.calls = nil // the sandbox has rightly refused each second answer
}

func TestALostPermissionIsNamedAndTheGameGoesOn(t *testing.T) {
	const view, send, attach = 1 << 10, 1 << 11, 1 << 15
	r := start(t)
	ada := r.ada.In("thread")
	ada.Type("/play poison 21 level:expert")

	r.SetPermissions("general", 0)
	r.privately(ada.Type("/move 1"), "**View Channel**")
	r.SetPermissions("general", view|send|attach)
	board := ada.Type("/board").Message
	r.says(board, "17 children", "**Send Messages in Threads**")
	r.SetPermissions("general", view|attach)
	r.says(r.ada.Type("/play coins").Message, "**Send Messages**")
	r.says(ada.Press(board, "1").Message, "13 children")
}

func TestAFormulaAnswersWhileEveryThinkerIsBusy(t *testing.T) {
	thinking, release := make(chan struct{}, 1024), make(chan struct{})
	r := start(t, withEngine(func(context.Context) rules.Move {
		thinking <- struct{}{}
		<-release
		return "take 1"
	}))
	var pending sync.WaitGroup
	defer pending.Wait()
	defer close(release)
	try := func(u *chattest.User, line string) {
		pending.Go(func() {
			if _, err := u.TryType(line); err != nil {
				t.Error(err)
			}
		})
	}
	coins := r.ada.Type("/play coins").Message
	r.ben.Type("/play coins")
	slots := runtime.GOMAXPROCS(0)
	for i := range slots + 2 {
		try(r.User(fmt.Sprint("Pupil ", i)).In("puzzles"), "/play odd first:them")
	}
	for range slots {
		<-thinking
	}

	// The sandbox fails whatever is not acknowledged within three seconds.
	r.privately(r.ben.Type("/hint"), "Hint 1")
	becomes(r.ada, r.ada.Press(coins, "1").Message, "your turn")
	if got := r.ben.Suggest("/move 1"); len(got) == 0 {
		t.Error("no move was suggested")
	}
	r.privately(r.cleo.Type("/help"), "/play")
}

func TestMatchesOutliveAnOutageButNotARemoval(t *testing.T) {
	r := start(t)
	hasLeft := func(want bool) {
		t.Helper()
		r.Eventually(fmt.Sprint("the server's having left to be ", want), func() bool {
			servers, err := r.store.Servers(t.Context())
			r.must(err)
			return len(servers) == 1 && servers[0].Left.IsZero() != want
		})
	}
	calledOff := func(u *chattest.User) {
		t.Helper()
		r.Eventually("the match to be called off", func() bool {
			live, err := r.store.LiveIn(t.Context(), chattest.GuildID, u.ChannelID, 0, 1)
			r.must(err)
			return len(live) == 0
		})
	}
	board := r.ada.Type("/play poison 21 level:expert").Message
	ben := r.ben.In("thread")
	ben.Type("/play coins")
	r.Outage()
	r.DeleteChannel("thread")
	calledOff(ben)
	r.says(r.ada.Press(board, "1").Message, "17 children")

	r.halt()
	r.RemoveBot()
	r.boot()
	hasLeft(true)
	calledOff(r.ada)
	r.AddBot()
	hasLeft(false)
	r.says(r.ada.Type("/play coins").Message, "your turn")
	r.RemoveBot()
	hasLeft(true)
}

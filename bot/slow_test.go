package bot

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"referee/commands"
)

func TestFilesArriveOverASlowLink(t *testing.T) {
	t.Parallel()
	for name, tt := range map[string]struct {
		mode        commands.Mode
		size, speed int
	}{
		// Each takes longer to send than Discord waits for an answer.
		"a large download": {commands.Private, 2_000_000, 600_000},
		"a small board":    {commands.Public, 33_000, 10_000},
		"a pressed board":  {commands.Replace, 33_000, 10_000},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.pace.acknowledge, f.pace.response = 500*time.Millisecond, 2*time.Second
			heavy := f.board()
			heavy.Mode, heavy.Message.Files = tt.mode, []commands.File{{Name: "file", Data: make([]byte, tt.size)}}
			list := f.offerList(commands.Public, heavy)
			page[any](f, "POST /page/faults/link", object{"bytesPerSecond": tt.speed})

			got := f.pick(list).Message
			if len(got.Files) != 1 || got.Files[0].Size != tt.size ||
				(got.Viewer == ada) != (tt.mode == commands.Private) || (got.ID == list.ID) != (tt.mode == commands.Replace) {
				t.Fatalf("got %+v; the journal is %q", got, f.with(""))
			}
			f.await("sent true "+got.ID, 1)
		})
	}
}

func TestAnAnswerThatLandsAsItIsGivenUpShowsOnce(t *testing.T) {
	f := newFixture(t)
	f.pace.acknowledge = time.Second
	board := f.board()
	board.Message.Files = []commands.File{{Name: "file", Data: []byte("data")}}
	f.answerWith(board)
	f.start().fail(object{"route": "POST /interactions", "hang": true, "late": true})
	f.await("sent true "+f.typed("/play nim").ID, 1)
	if got := f.messages(); len(got) != 1 || len(got[0].Files) != 1 {
		t.Errorf("the channel holds %+v", got)
	}
}

func TestASlowReplyStillAlertsOnce(t *testing.T) {
	t.Parallel()
	for name, line := range map[string]string{"deferred in public": "/play nim", "deferred in private": "/help"} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			challenge := f.board()
			challenge.Message = commands.Message{Text: "<@" + ada + "> challenges <@" + ben + ">", Notify: []string{ben}}
			f.answerWith(challenge)
			f.slowly()
			f.await("sent true "+f.start().typed(line).ID, 1)
			f.await("answered command", 1)
			var alerted []string
			for _, m := range f.messages() {
				alerted = append(alerted, m.Notified...)
			}
			if !slices.Equal(alerted, []string{ben}) {
				t.Errorf("the channel holds %+v", f.messages())
			}
		})
	}
}

func TestAFollowUpIsTriedAgain(t *testing.T) {
	f := newFixture(t)
	f.slowly()
	f.start().fail(on("POST /webhooks", 2, passing["502"]))
	if got := f.typed("/play nim"); got.Content != "hello" || got.Viewer != ada { // deferred in public
		t.Errorf("got %+v", got)
	}
}

// offerList starts the bot, and has it show Ada a list. A pick gets the reply,
// and a form gets its values back.
func (f *fixture) offerList(mode commands.Mode, reply commands.Reply) shown {
	f.reply = func(_ context.Context, r commands.Request) commands.Reply {
		switch r.Control {
		case "list":
			return reply
		case "form":
			return commands.Reply{Message: commands.Message{Text: fmt.Sprint(r.Values)}}
		}
		list := &commands.List{ID: "list", Items: []commands.Item{{Label: "One", Value: "1"}}}
		return commands.Reply{Mode: mode, Message: commands.Message{Text: "Pick", Rows: []commands.Row{{List: list}}}}
	}
	return f.start().typed("/games")
}

// An outcome is what Ada gets for a pick.
type outcome struct {
	Message shown
	Form    struct{ ID string }
}

func (f *fixture) pick(list shown) outcome {
	f.t.Helper()
	return page[outcome](f, "POST "+seat+"/press?patience=30s", object{"message": list.ID, "customId": "list", "values": []string{"1"}})
}

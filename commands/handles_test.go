package commands

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules/say"
)

func TestALongControlWorksAfterARestartUntilItExpires(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		ctx := context.Background()
		long := chat.Control{Verb: chat.VerbStart, Text: "poison 17" + strings.Repeat(" ", 200)}.Button(say.T("Play"), Plain)
		short := chat.Control{Verb: chat.VerbStart, Text: "nim"}.Button(say.T("Rules"), Plain)
		show := func() []Button {
			p := r.presenter(nil)
			p.audience = audience{channel: general}
			return p.message(chat.Message{Rows: chat.ButtonRows(short, long)}).Rows[0].Buttons
		}
		press := func(id, channel, handle string) Reply {
			return r.Handle(ctx, Request{ID: id, User: ada, Guild: guild, Channel: channel, Control: handle})
		}
		buttons := show()
		handle := buttons[1].ID
		if buttons[0].ID != short.ID || len(handle) > longestHandle {
			r.tb.Fatalf("the buttons are %+v; want a handle for only the long one", buttons)
		}

		r.downFor(time.Hour)
		again := show()
		if o, _ := r.core.Offer(ctx, handle[:core.LongestOfferKey]); again[1].ID != handle || o.Revision != 1 {
			r.tb.Errorf("showing it again gave %q and revision %d; want %q and no write", again[1].ID, o.Revision, handle)
		}
		if reply := press("1", "11", handle); !reply.Refused {
			r.tb.Errorf("in another channel, it gave %q", reply.Message.Text)
		}
		if reply := press("2", general, handle+"0"); !reply.Refused {
			r.tb.Errorf("a control that was never offered gave %q", reply.Message.Text)
		}
		if reply := press("3", general, handle); !strings.Contains(reply.Message.Text, "poison 17") {
			r.tb.Errorf("after a restart, it gave %q", reply.Message.Text)
		}

		// A month of polling is slow even on fake time, and downtime delays a task, so it is brought forward.
		r.stop()
		time.Sleep(core.OffersLast + 2*core.OneDay)
		tasks, err := r.store.Claim(ctx, time.Now(), time.Now(), 100)
		r.must(err)
		for _, task := range tasks {
			r.must(r.store.Finish(ctx, task))
			if task.Due = (time.Time{}); task.Name == "expire" {
				change := core.NewChange("")
				change.Schedule = append(change.Schedule, &task)
				r.must(r.store.Commit(ctx, change))
			}
		}
		r.boot(r.config, r.store)
		r.wait(time.Second)
		if reply := press("4", general, handle); !reply.Refused {
			r.tb.Errorf("a month later, it gave %q", reply.Message.Text)
		}
	})
}

func TestKeysAreNeverMistakenForLabels(t *testing.T) {
	t.Parallel()
	for labels, want := range map[string]string{
		"Accept,Decline,Rules": "1,2,3",
		"1,2,3,Rules,Hint":     "1,2,3,a,b",
		"2,5,9,Hint":           "2,5,9,a",
		"1,2,1,2,Hint":         "a,b,c,d,e",
		"A,B,Hint":             "a,b,1",
		"A,7,Hint,Resign":      "a,7,b,c",
		"1–25,26–50,Hint":      "a,b,c",
	} {
		group := choiceGroup{choices: chat.Each(strings.Split(labels, ","), func(label string) Choice { return Choice{Item: Item{Label: label}} })}
		giveKeys([]choiceGroup{group})
		if got := chat.Each(group.choices, func(c Choice) string { return c.Key }); !slices.Equal(got, strings.Split(want, ",")) {
			t.Errorf("the keys of %s are %q; want %s", labels, got, want)
		}
	}
	if got := inLetters(26) + " " + inLetters(27) + " " + inLetters(53); got != "z aa ba" {
		t.Errorf("the 26th, 27th and 53rd keys are %s", got)
	}
}

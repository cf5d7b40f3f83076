package commands

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules/say"
	"referee/store"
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

func TestForgettingAPupilDeletesTheMarkbookChoicesThatNameThem(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		const teacher, pupil = "plain:teacher", "plain:pupil"
		ask := func(user, command string, options map[string]string) Reply {
			r.requests++
			defer r.wait(0)
			return r.Handle(context.Background(), Request{
				ID: fmt.Sprint(r.requests), User: r.config.Platform.Bare(user), Name: user, Manager: user == teacher,
				Guild: guild, Channel: general, Command: command, Options: options,
			})
		}
		holding := func(user string) (offers int) {
			r.must(r.store.Verify(context.Background(), func(doc store.Document) error {
				if o, ok := doc.(*store.Offer); ok && o.Asker.User == teacher && strings.Contains(fmt.Sprint(o), user) {
					offers++
				}
				return nil
			}))
			return offers
		}
		lesson := ask(teacher, "lesson", map[string]string{"games": "poison 6"})
		join := regexp.MustCompile("`([a-z]{4}1)`").FindStringSubmatch(lesson.Message.Text)
		if join == nil {
			r.tb.Fatalf("there is no way to join %q", lesson.Message.Text)
		}
		ask(pupil, Choose, map[string]string{Choose: join[1]})
		if book := ask(teacher, "markbook", nil); holding(pupil) == 0 {
			r.tb.Fatalf("no choice of %q names the pupil", book.Message.Text)
		}
		ask(pupil, "mydata", nil)
		if data := r.saidOnce("what I keep about you").Files[0].Data; strings.Contains(string(data), `"manager"`) {
			r.tb.Errorf("the pupil's data has the teacher's choices: %s", data)
		}
		r.must(r.Forget(context.Background(), r.config.Platform.Bare(pupil)))
		if n := holding(pupil); n > 0 {
			r.tb.Errorf("%d of the teacher's offers still name the pupil", n)
		}
	}, func(c *Config) {
		c.Platform = Platform{Name: "plain", Limits: discord.Limits, Has: Abilities{Edits: true}}
	})
}

package commands

import (
	"context"
	"slices"
	"testing"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/store"
)

func TestAFlagFallsByItself(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		board, first, second := r.duel("coins 20", "clock", "1+2")
		r.wait(10 * time.Second)
		r.says(r.press(first, board, "1"), "🔵 0:52", "🔶 time runs out "+timestamp(time.Now().Add(time.Minute)))
		r.press(second, board, "1")
		r.wait(51 * time.Second)
		r.says(board, "your turn")
		r.wait(2 * time.Second)
		r.says(board, mention(first)+" ran out of time", mention(second)+" **wins!**", "Rating:")
	})
}

func TestDowntimeIsChargedToNobody(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		board := r.typed(ada, "play", "game", "coins 20", "clock", "15s")
		r.press(ada, board, "1")
		r.wait(2 * core.BeatEvery)
		r.downFor(3 * time.Hour)
		r.says(board, "time runs out "+timestamp(time.Now().Add(5*time.Second)))

		r.SetOffline(context.Background(), true)
		r.wait(time.Minute)
		r.SetOffline(context.Background(), false)
		r.wait(4 * time.Second)
		r.says(board, "your turn")
		r.wait(2 * time.Second)
		r.says(board, "ran out of time")
	})
}

func TestAMoveAfterTheFlagIsRefused(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		board, first, _ := r.duel("coins", "clock", "15s")
		r.stop() // so that no task sees the flag first
		r.wait(15 * time.Second)
		r.says(r.press(first, board, "1"), "Too late")
	})
}

func TestOneReminderForEachTurn(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		board, first, second := r.duel("coins 20", "clock", "1d")
		r.wait(time.Minute)
		r.press(first, board, "1")
		r.wait(10 * time.Minute)
		reminders := r.saying("it is your turn")
		if len(reminders) != 1 || !slices.Equal(reminders[0].alerted, []string{second}) {
			t.Fatalf("the reminders are %+v; want one, for %s", reminders, second)
		}
		r.press(second, reminders[0], "Stop reminding me")
		r.says(r.press(second, board, "1"), timestamp(time.Now().Add(core.OneDay)))
		r.press(first, board, "1")
		r.duel("nim", "clock", "10m")
		r.typed(cleo, "play", "game", "nim")
		r.wait(5 * time.Minute)
		if n := len(r.saying("it is your turn")); n != 1 {
			t.Errorf("there are %d reminders; want still one", n)
		}
	})
}

// doNow does a task without waiting for it to fall due.
func (r *rig) doNow(subject, name string) {
	change := core.NewChange("")
	core.Schedule(change, subject, name, r.core.GameTime())
	r.must(r.core.Save(context.Background(), change))
	r.wait(time.Second)
}

func TestAServersDataGoesSomeTimeAfterTheBot(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		ctx := context.Background()
		kept := func() int {
			docs, err := r.store.OfGuild(ctx, guild, 1000)
			r.must(err)
			return len(docs)
		}
		r.press(ada, r.typed(ada, "play", "game", "coins 1"), "1")
		board := r.typed(ben, "play", "game", "coins")
		r.must(r.GuildLeft(ctx, guild))
		r.wait(time.Second)
		r.says(board, "no result")
		due, err := r.store.Claim(ctx, r.core.GameTime().Add(core.KeptAfterLeaving), r.core.GameTime(), 10)
		if r.must(err); !slices.ContainsFunc(due, func(t store.Task) bool { return t.Name == core.TaskPurge }) {
			t.Errorf("after 30 days, the tasks due are %v", due)
		}

		before := kept()
		r.must(r.GuildJoined(ctx, guild))
		if r.doNow(guild, core.TaskPurge); kept() != before || before < 4 {
			t.Fatalf("a server that took the bot back has %d of its %d documents", kept(), before)
		}
		r.must(r.GuildLeft(ctx, guild))
		r.doNow(guild, core.TaskPurge)
		if past, err := r.store.History(ctx, ben, 10); kept() > 0 || len(past) > 0 || err != nil {
			t.Errorf("%d documents are left, and Ben has %v, %v", kept(), past, err)
		}
	})
}

func TestALessonLapsesAndItsSecretWithIt(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		notice := r.typed(ada, "lesson", "games", "poison")
		r.press(ben, r.press(ben, notice, "Join"), "I start")
		r.wait(3*time.Minute + time.Second)
		r.says(r.press(ada, notice, "Teacher's view"), "Stuck (1):** "+mention(ben))

		l := &store.Lesson{ID: chat.IDFrom("1")}
		r.must(r.store.Load(context.Background(), l))
		l.Lapses = r.core.GameTime().Add(time.Minute)
		r.put(l)
		r.press(cleo, notice, "Join") // which has the lesson look at the time again
		r.wait(2 * time.Minute)
		r.says(notice, "This lesson is over")
		r.must(r.core.CheckSecret(context.Background(), Request{User: ben}, r.config.Games[0]))
	})
}

func TestTheLimitsAreNamed(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		for range core.MaxLive {
			r.typed(ada, "play", "game", "coins")
			r.wait(time.Second / 5)
		}
		r.says(r.typed(ada, "play", "game", "coins"), "You are in 200 games")
		for range 5 * core.BurstSeconds {
			r.says(r.typed(ben, "help"), "/play")
		}
		r.says(r.typed(ben, "help"), "at most 5 commands a second")
		r.says(r.typed(cleo, "help"), "/play")
		r.wait(time.Second)
		r.says(r.typed(ben, "help"), "/play")
	}, func(c *Config) { c.Pace = 5 })
}

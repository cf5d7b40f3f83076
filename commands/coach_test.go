package commands

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/sheets"
	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/deal"
	"referee/rules/match"
	"referee/store"
)

func onlyGames(names ...string) func(*Config) {
	return func(c *Config) {
		c.Games = core.GamesThat(c.Games, func(g *rules.Game) bool { return slices.Contains(names, g.Name) })
	}
}

// answerDaily opens the daily puzzle and tries a move that wins, or one that does not.
func (r *rig) answerDaily(user string, post *posted, right bool) *posted {
	page := r.press(user, post, "Solve today's puzzle")
	daily, err := r.store.Daily(context.Background(), guild)
	r.must(err)
	label := strings.TrimPrefix(string(daily.Puzzle.Answers[0]), "take ")
	if !right {
		label = map[string]string{"1": "2", "2": "3", "3": "1"}[label]
	}
	return r.press(user, page, label)
}

func TestTheDailyPuzzleComesOnceADay(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		posts := func(want int) *posted {
			r.tb.Helper()
			all := r.saying("Daily puzzle")
			if len(all) != want {
				r.tb.Fatalf("at %v there are %d posts; want %d", time.Now().UTC(), len(all), want)
			}
			return all[want-1]
		}
		r.downFor(12 * time.Hour)
		r.typed(ada, "settings", "puzzle", general)
		r.typed(ada, "settings", "puzzle", general)
		first := posts(1)
		r.says(r.answerDaily(ada, first, true), "Solved", "**1 day**")
		r.says(r.answerDaily(cleo, first, true), "**1 day**")
		r.says(r.answerDaily(ben, first, false), "does not win")
		r.says(r.answerDaily(ben, first, true), "Solved", "needs the first try")
		r.says(r.typed(ada, "puzzle", "game", "daily"), "Solved", "**1 day**")

		// Downtime across midnight delays the post by an hour at most.
		r.downFor(35*time.Hour - 2*time.Minute)
		r.wait(time.Hour + time.Minute)
		posts(2)
		r.says(r.answerDaily(ada, first, true), "2 January", "**2 days**")
		r.wait(2 * time.Minute)
		r.says(r.answerDaily(ada, posts(3), true), "**3 days**")
		r.says(r.answerDaily(cleo, first, true), "**1 day**")
	}, onlyGames("poison"))
}

func TestALapsedAttemptBreaksTheRun(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		r.setMastery(store.Mastery{Run: []bool{true, true}})
		r.typed(ada, "master", "game", "poison")
		if len(r.saying("Position 3 of 3")) != 1 {
			r.tb.Fatal("the run was not taken up")
		}
		r.wait(2 * time.Minute)
		r.says(r.typed(ada, "master", "game", "poison"), "Position 1 of 3")
	}, func(c *Config) { c.ChallengeLapse = time.Minute })
}

// checkFits checks a message against the limits of controls.
func (r *rig) checkFits(p *posted) {
	r.tb.Helper()
	ids := map[string]bool{}
	for _, row := range p.Rows {
		all := chat.Each(row.Buttons, func(b Button) string { return b.ID })
		if row.List != nil {
			all = chat.Each(row.List.Items, func(i Item) string { return i.Value })
		}
		if len(all) == 0 || len(row.Buttons) > rules.RowButtons || len(all) > rules.RowOptions {
			r.tb.Errorf("a row of %d on %q", len(all), p.Text)
		}
		for _, id := range all {
			if ids[id] || len(id) > 100 {
				r.tb.Errorf("the control %q is repeated or too long", id)
			}
			ids[id] = true
		}
	}
	if len(p.Rows) > 5 || len(p.Rows) == 0 || strings.HasSuffix(p.Text, "…") {
		r.tb.Errorf("%d rows on %q", len(p.Rows), p.Text)
	}
}

// storeLastMoves stores a finished match of Ada's, which is the end of a game
// played carelessly. In a game with secrets it is all of it.
func (r *rig) storeLastMoves(game *rules.Game) {
	const last = 3
	ctx, budget := context.Background(), rules.Budget{Nodes: 20, Bytes: 1 << 20, Rand: rand.New(rand.NewPCG(1, 1))}
	m, err := match.Start(game.Default(), 1)
	for moves := 0; err == nil && !m.Over(); moves++ {
		mover := m.Movers()[0]
		if m, err = m.Play(mover, string(m.View(mover).Choose(ctx, rules.Easy, budget)), time.Time{}, budget.Rand); err == nil && game.Private != "" && moves > 2*last {
			m, err = m.Resign(0, time.Time{})
		}
	}
	r.must(err)
	record := m.Record()
	if cut := len(record.Actions) - last; cut > 0 && game.Private == "" {
		record.Opening, record.Actions = record.Actions[:cut], record.Actions[cut:]
	}
	change := core.NewChange("")
	change.Put = []store.Document{&store.Match{
		ID: "finished", Guild: guild, Channel: general, Stage: store.Finished, Record: &record, Result: &store.Result{},
		Terms: store.Terms{Secret: game.Private != ""}, Players: []string{ada, ben}[:record.Seats],
	}}
	r.must(r.core.Save(ctx, change))
}

func TestTheCoachSuitsEveryGame(t *testing.T) {
	for _, game := range catalogue.Games() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, func(c *Config) { c.Think = time.Minute })
			r.storeLastMoves(game)
			press := func(v chat.Verb, n int) *posted {
				return r.ask(Request{User: ada, Control: chat.Control{Verb: v, Subject: "finished", N: n}.String(), OnPrivate: true}, nil)
			}
			overview := r.ask(Request{User: ada, Command: "review"}, nil)
			r.checkFits(overview)
			for _, at := range []int{1, 32767} {
				step := press(verbWhy, at)
				r.says(step, "Review")
				r.checkFits(step)
			}
			if export := press(verbExport, 0); len(export.Files) != 2 {
				t.Errorf("the export is %q", export.Text)
			}
			if game.Private == "" {
				r.says(press(verbPlayOn, 1), mention(ada)+", your turn")
			}
			if sheets.IsCharted(game) {
				r.checkFits(r.ask(Request{User: ada, Control: chat.Control{Verb: verbSieve, Stamp: "0", Text: game.Name}.String()}, nil))
			}
			if deal.SuitsPuzzles(game) {
				puzzle := r.ask(Request{User: ada, Command: "puzzle", Options: map[string]string{"game": game.Name}}, nil)
				r.says(puzzle, "Find a move")
				r.checkFits(puzzle)
			}
		})
	}
}

// setMastery says how far Ada has got towards the badge of poison.
func (r *rig) setMastery(m store.Mastery) {
	progress, err := r.store.Progress(context.Background(), guild, ada)
	r.must(err)
	progress.Mastery["poison"] = m
	r.put(progress)
}

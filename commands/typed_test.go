package commands

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules/catalogue"
)

func TestEveryLabelThatIsOfferedWorks(t *testing.T) {
	t.Parallel()
	r, ctx := newRig(t, func(c *Config) { c.Pace = 1_000_000 }), context.Background()
	typed := []string{"", "d", "3+2", "90s", "poison 30 take=4", "train seed=7", "poison 10; poison 21", "lon"}
	for _, game := range catalogue.Games() {
		typed = append(typed, game.Name)
	}
	checked := 0
	for _, c := range slices.Concat(chat.Each(features(r.core, r.config, r.store, nil), func(f core.Feature) []chat.Command { return f.Commands })...) {
		for _, o := range c.Options {
			for _, text := range typed {
				request := Request{User: ada, Guild: guild, Command: c.Name, Options: map[string]string{o.Name: text}}
				for _, item := range r.Suggest(ctx, request, o.Name) {
					got := r.core.ValueOfLabel(ctx, request, o, item.Label)
					setup, err := r.config.Games.ParseSetup(got)
					if checked++; got != item.Value && (err != nil || setup.Game.Name != item.Value) {
						t.Errorf("/%s %s: the label %q reads as %q; want %q", c.Name, o.Name, item.Label, got, item.Value)
					}
				}
			}
		}
	}
	if checked < 100 {
		t.Errorf("only %d labels were offered", checked)
	}
}

func TestLabelsAreTakenAsValues(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		summary := r.config.Games[0].Summary
		r.says(r.typed(ada, "play", "game", "poison 21 · "+summary, "clock", "3+2 · 3:00 each, and 2 seconds more a move"), "`poison 21`", "`3+2`")
		r.says(r.typed(ada, "play", "game", "poison 25 · "+summary[:20]+"…"), "`poison 25`")
		r.says(r.typed(ada, "puzzle", "game", "The daily puzzle"), "Daily puzzle")
		if board := r.typed(ada, "play", "game", "nim 3 · 4 last=loses"); !board.private {
			r.says(board, "nim 3 4 last=loses")
		}
	}, onlyGames("poison", "nim"))
}

func TestOptionsTypedIntoASetup(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		for setup, want := range map[string][]string{
			"poison 21 hard":                  {"`poison 21`", "Referee (hard)"},
			"poison 20, Expert take=4":        {"`poison 20 take=4`", "Referee (expert)"},
			"nim level:easy clock:3+2":        {"Referee (easy)", "`3+2`"},
			"nim 3 4 3+2":                     {"`nim 3 4 3 2`"},
			"nim 3 4 clock:3+2":               {"`nim 3 4`", "`3+2`"},
			"nim 3 4 hard 3+2":                {"`nim 3 4`", "`3+2`"},
			"nim 3 4 5m":                      {"`nim 3 4`", "`5m`"},
			"poison 21 3+2":                   {"`poison 21`", "`3+2`"},
			"nim vs the referee":              {"Referee (medium)"},
			"nim open:yes":                    {"challenges anyone"},
			"poison @Ben":                     {"`/play poison 21`", "`opponent:`"},
			"poison 9 <@102>":                 {"`/play poison 9`", "`opponent:`"},
			"nim vs Ben":                      {"`/play nim", "`opponent:`"},
			"poison 12 hard against Ben":      {"`/play poison 12`", "`opponent:`"},
			"poison 12 opponent:<@102>":       {"`/play poison 12`", "`opponent:`"},
			"poison 21 hard easy":             {"`level` twice"},
			"poison 21 level:impossible":      {"`level` can be"},
			"poison 21 something else at all": {"I do not know what `something`"},
		} {
			r.says(r.typed(ada, "play", "game", setup), want...)
		}
	})
}

func TestPlansMeanWhatTheyDidInTheFirstRelease(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		for plan, want := range map[string][]string{
			"coins, fifteen":                  {"coins 10", "fifteen"},
			"nim 3 4, thirty-seven":           {"nim 3 4", "thirtyseven 37"},
			"nim 3, 4; 3 4 3+2":               {"nim 3 4", "nim 3 4 3 2"},
			"coins 9; picking 40 totals: own": {"coins 9", "picking 40"},
		} {
			channel := chat.IDFrom(plan)
			reply := r.Handle(context.Background(), Request{ID: plan, User: ada, Manager: true, Guild: guild, Channel: channel, Command: "lesson", Options: map[string]string{"games": plan}})
			lessons, err := r.store.LessonsIn(context.Background(), guild, channel)
			if r.must(err); len(lessons) != 1 {
				r.tb.Fatalf("%q starts no lesson: %s", plan, reply.Message.Text)
			}
			starts := func(setup, start string) bool { return strings.HasPrefix(setup+" ", start+" ") }
			if l := lessons[0]; !slices.EqualFunc(l.Setups, want, starts) || l.OwnPace {
				r.tb.Errorf("%q gives %q, at their own pace: %v; want %q", plan, l.Setups, l.OwnPace, want)
			}
		}
	})
}

func TestAMoveTypedEarlyIsNotPlayedInAnOlderGame(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		solo := map[string]*posted{ada: r.typed(ada, "play", "game", "poison 30"), ben: r.typed(ben, "play", "game", "poison 30")}
		r.wait(time.Minute)
		duel, first, second := r.duel("coins")

		asked := r.typed(second, "move", "move", "2")
		r.says(asked, "`coins 10`, is waiting for", "nothing was played", "`poison 30`", "30 children")
		r.says(r.typed(second, "hint"), "`coins 10`, is waiting for", "which game?")
		r.says(r.typed(second, "move", "move", "7"), "`coins 10`, is waiting for", "Nor can that be played")
		r.says(solo[second], "30 children")
		r.says(r.typed(second, "board"), "Which board?", "10 coins", "30 children")

		r.press(first, r.press(first, duel, "Resign"), "Yes, resign")
		r.says(r.typed(second, "move", "move", "2"), "has just ended", "nothing was played")
		r.wait(time.Second)
		r.says(r.press(second, asked, "1. poison 30"), "You played `take 2`", "`poison 30`", "your turn")
		r.says(r.typed(second, "move", "move", "1"), "You played `take 1`")
	})
}

func TestAReceiptNamesTheGameAndThePosition(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		_, first, second := r.duel("coins")
		receipt := r.typed(first, "move", "move", "2")
		r.says(receipt, "You played `take 2`", "`coins 10`", "8 coins", "Waiting for")
		r.typed(second, "move", "move", "1")
		r.says(r.press(first, r.press(first, receipt, "Show the board"), "1"), "6 coins")
	})
}

func TestAutocompleteLeadsWithARealGame(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	for _, game := range r.config.Games {
		items := r.Suggest(context.Background(), Request{User: ada, Command: "play", Options: map[string]string{"game": game.Name}}, "game")
		if want := game.FeaturedSetup().Short(); items[0].Value != want {
			t.Errorf("%s leads with %q; want %q", game.Name, items[0].Value, want)
		}
		page := r.ask(Request{User: ada, Command: "rules", Options: map[string]string{"game": game.Name}}, nil)
		if play := page.Rows[0].Buttons[0]; !strings.HasSuffix(play.ID, "|"+game.Featured) && game.Featured != "" {
			t.Errorf("the Play button of %s is %q", game.Name, play.ID)
		}
	}
}

func TestAQuestionOnAnAxisCostsNoTurn(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		m := r.startTrial("sonar", []string{ada, ben})
		for _, user := range []string{ada, ben} {
			r.typed(user, "move", "move", "random")
			r.typed(user, "move", "move", "ready")
		}
		r.says(r.typed(ada, "move", "move", "Sweep x = 0"), "No ship may touch an axis")
		if !m.table().Play.Awaits(0) {
			r.tb.Error("the turn has passed")
		}
	})
}

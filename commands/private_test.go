package commands

import (
	"context"
	"slices"
	"testing"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/catalogue"
)

func labelsOf(p *posted) (labels []string) {
	for _, row := range p.Rows {
		labels = append(labels, chat.Each(row.Buttons, func(b Button) string { return b.Label })...)
	}
	return labels
}

func TestPlayingAHintLeadsOn(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		r.typed(ada, "play", "game", "coins 11", "level", "expert")
		hint := r.press(ada, r.typed(ada, "hint"), "Show me the idea")
		tapped := slices.Index(labelsOf(hint), "Show me the move")
		if under := labelsOf(r.press(ada, hint, "Show me the move"))[tapped]; under != "Back to the game" {
			r.tb.Errorf("a second tap lands on %q", under)
		}
		board := r.press(ada, hint, "Play: take 2")
		if r.says(board, "You played `take 2`", "your turn"); len(board.Files) != 1 {
			r.tb.Error("the receipt has no picture")
		}
		r.says(r.press(ada, board, "1"), "You played `take 1`")
	})
}

func TestAnyPressBringsAnOldPrivateBoardUpToDate(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		board, first, second := r.duel("coins", "rated", "false")
		own := func() *posted { return r.press(first, r.typed(first, "hint"), "Back to the game") }
		early, late, last := own(), own(), own()
		r.says(early, "10 coins", "changes only when you press it")

		r.press(first, board, "1")
		r.says(r.press(first, early, "2"), "not your turn", "9 coins", "Waiting for")
		r.press(second, board, "1")
		r.says(r.press(first, early, "Refresh"), "8 coins", "your turn")
		r.says(r.press(first, late, "2"), "position has changed", "8 coins")
		r.typed(second, "resign")
		r.says(r.press(first, last, "Hint"), "This game is over", "wins!")
		r.says(r.press(first, last, "Review"), "**Review**")
	})
}

func TestAChallengedPlayerFindsTheChallenge(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		r.typed(ada, "play", "game", "coins", "opponent", ben)
		r.says(r.typed(cleo, "board"), "You have no game here.")
		r.says(r.press(ben, r.typed(ben, "move", "move", "1"), "Show the challenge"), "challenges "+mention(ben))
		r.says(r.press(ben, r.typed(ben, "board"), "Accept"), "10 coins")
	})
}

func TestBothPlayersTryingTheNextSetupMakesOneGame(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		over, first, second := r.duel("coins")
		r.playOut(over, first, second, "1", "1", "2", "1", "2", "1", "2")
		try := r.offerOn(over)
		next := r.press(first, over, try)
		r.says(r.press(first, over, try), "made already")
		r.says(r.press(second, over, try), "accepted")
		r.says(next, "your turn")
		if live, err := r.store.Live(context.Background(), first); err != nil || len(live) != 1 {
			r.tb.Errorf("the first player is in %d games (%v); want 1", len(live), err)
		}
	})
}

// offerOn returns the label of a finished board's first offer of another setup.
func (r *rig) offerOn(board *posted) string {
	for _, row := range board.Rows {
		for _, b := range row.Buttons {
			if c, _ := chat.ParseControl(b.ID); c.Verb == verbOffer {
				return b.Label
			}
		}
	}
	r.tb.Fatalf("no offer among %q", labelsOf(board))
	return ""
}

// TestBackGoesOneStepAndCostsNothing follows each game's drafts down and back up.
func TestBackGoesOneStepAndCostsNothing(t *testing.T) {
	for _, game := range catalogue.Games() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			id := chat.IDFrom("1")
			r.ask(Request{User: ada, Command: "play", Options: map[string]string{"game": game.Name, "level": "easy"}}, nil)
			tb, err := r.core.LoadMatch(context.Background(), id)
			r.must(err)
			if tb.Play == nil {
				r.ask(Request{User: ada, Control: tb.Control(verbBegin).String()}, nil)
				tb, err = r.core.LoadMatch(context.Background(), id)
				r.must(err)
			}
			seat := tb.SeatOf(ada)
			for draft, depth := "", 0; depth < 4; depth++ {
				menu, err := tb.Play.View(seat).Menu(draft)
				r.must(err)
				open := chat.Control{Verb: verbPrivateDraft, Subject: id, Stamp: tb.Play.Stamp(seat), Text: draft}
				m := r.ask(Request{User: ada, Control: open.String()}, nil)
				want := chat.Control{Verb: chat.VerbRules, Text: tb.Setup.RulesName()}.String()
				if draft != "" {
					want = chat.Control{Verb: verbDraft, Subject: id, Stamp: tb.Play.Stamp(seat), Text: menu.Back}.String()
				}
				if got := m.Rows[len(m.Rows)-1].Buttons[0].ID; got != want {
					t.Fatalf("in the draft %q the tools start with %q; want %q", draft, got, want)
				}
				choices := slices.Concat(chat.Each(menu.Groups, func(g rules.Group) []rules.Choice { return g.Choices })...)
				deeper := slices.IndexFunc(choices, func(c rules.Choice) bool { return c.Draft != "" })
				if deeper < 0 {
					break
				}
				draft = choices[deeper].Draft
			}
		})
	}
}

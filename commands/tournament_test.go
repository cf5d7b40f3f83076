package commands

import (
	"context"
	"slices"
	"testing"
	"time"

	"referee/commands/internal/chat"
)

// tournament has Ada start one, with these players in it.
func (r *rig) tournament(players []string, options ...string) *posted {
	notice := r.typed(ada, "tournament", options...)
	for _, user := range players {
		r.press(user, notice, "Join")
	}
	return notice
}

// boardOf returns the live board that a user is on.
func (r *rig) boardOf(user string) *posted {
	for _, p := range slices.Backward(r.saying(mention(user))) {
		if slices.Contains(r.saying(", your turn."), p) {
			return p
		}
	}
	return nil
}

// playCoins has winner play "coins 4" or "coins 6" as well as it can be played,
// and loser as badly, for as long as they have a board.
func (r *rig) playCoins(winner, loser string) {
	for board := r.boardOf(winner); board != nil && board == r.boardOf(loser); board = r.boardOf(winner) {
		user := loser
		if slices.Contains(r.saying(mention(winner)+", your turn"), board) {
			user = winner
		}
		label := "1"
		for left, take := range map[string][2]string{"**5 coins": {"2", "1"}, "**4 coins": {"1", "2"}, "**2 coins": {"2", "1"}} {
			if slices.Contains(r.saying(left), board) {
				label = take[slices.Index([]string{winner, loser}, user)]
			}
		}
		r.press(user, board, label)
	}
}

// moveIfAwaited has a user take one coin, if it is their turn.
func (r *rig) moveIfAwaited(user string) {
	if board := r.boardOf(user); slices.Contains(r.saying(mention(user)+", your turn"), board) {
		r.press(user, board, "1")
	}
}

func TestANoShowForfeitsAndIsThenDropped(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		notice := r.tournament([]string{ben, cleo}, "game", "coins 20", "rounds", "5", "deadline", "3m", "clock", "15s")
		r.press(ada, notice, "Start")
		// Both rounds end in well under their six minutes.
		for range 18 {
			r.moveIfAwaited(ben)
			r.wait(10 * time.Second)
		}
		r.says(notice, "Final standings", "**1.** "+mention(ben)+" · 4", mention(cleo)+" · 0 · left")
		r.says(r.typed(ada, "leaderboard"), "Nobody is here yet")
	})
}

func TestAbsentPlayersCollectNothing(t *testing.T) {
	for game, rounds := range map[string]string{"coins": "5", "sonar": "5", "train": "1"} {
		t.Run(game, func(t *testing.T) {
			onFakeTime(t, func(r *rig) {
				notice := r.tournament([]string{ben, cleo}, "game", game, "rounds", rounds, "deadline", "3m")
				r.press(ada, notice, "Start")
				r.wait(5 * time.Minute)
				r.says(notice, "Final standings", mention(ben)+" · 0", mention(cleo)+" · 0")
				if won := r.saying("is won by"); len(won) > 0 {
					t.Errorf("it says %q", won[0].Text)
				}
			})
		})
	}
}

func TestALosingGameCannotBeEscaped(t *testing.T) {
	for name, escape := range map[string]func(r *rig, notice *posted){
		"by leaving":  func(r *rig, notice *posted) { r.press(cleo, r.press(cleo, notice, "Leave"), "Yes, leave") },
		"by stalling": func(r *rig, _ *posted) { r.wait(90 * time.Second) },
		"by slow play": func(r *rig, _ *posted) {
			for range 4 {
				r.wait(50 * time.Second)
				r.moveIfAwaited(cleo)
				r.moveIfAwaited(ben)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			onFakeTime(t, func(r *rig) {
				notice := r.tournament([]string{ben, cleo}, "game", "coins 30", "deadline", "3m")
				r.press(ada, notice, "Start")
				board := r.boardOf(ben)
				for range 3 {
					r.moveIfAwaited(cleo)
					r.moveIfAwaited(ben)
				}
				escape(r, notice)
				r.says(board, mention(ben)+" **wins!**", "Rating:")
			})
		})
	}
}

func TestEventsEndWithTheirChannel(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		ctx := context.Background()
		ladder, lesson := r.tournament([]string{ben}, "game", "nim", "format", "ladder"), r.typed(ada, "lesson", "games", "poison")
		r.press(ben, lesson, "Join")
		r.must(r.ChannelGone(ctx, guild, general))
		r.wait(time.Second)
		r.says(ladder, "cancelled")
		r.must(r.core.CheckSecret(ctx, Request{User: ben}, r.config.Games[0]))
	})
}

func TestALadder(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		const eli = "105"
		notice := r.tournament([]string{ada, ben, cleo, dev}, "game", "coins 4", "format", "ladder", "deadline", "5m", "ends", "20m")
		r.says(r.press(ada, notice, "Challenge"), "at the top")
		r.says(r.press(eli, notice, "Join"), "rung 5")
		rivals := r.press(eli, notice, "Challenge")
		if buttons := rivals.Rows[0].Buttons; len(buttons) != 3 || buttons[0].Label != "Rung 2" {
			t.Fatalf("the fifth may challenge %v", buttons)
		}
		r.says(r.ask(Request{User: eli, Control: chat.Control{Verb: verbChallenge, Subject: chat.IDFrom("1")}.String()}, nil), "up to 3 rungs")

		// Ben never replies; Ada does, and loses; Cleo holds her rung.
		r.says(r.press(eli, rivals, "Rung 2"), mention(ben))
		r.wait(5*time.Minute + time.Second)
		r.says(notice, "**2.** "+mention(eli), "**3.** "+mention(ben))
		challenge := r.press(eli, r.press(eli, notice, "Challenge"), "Rung 1")
		r.says(r.press(ben, challenge, "Accept"), "That is for")
		r.press(ada, challenge, "Accept")
		r.playCoins(eli, ada)
		r.press(cleo, r.press(dev, r.press(dev, notice, "Challenge"), "Rung 4"), "Accept")
		r.playCoins(cleo, dev)
		if again := r.press(dev, notice, "Challenge"); len(again.Rows[0].Buttons) != 2 {
			t.Errorf("having lost to rung 4, Dev is offered %v", again.Rows)
		}

		r.wait(15 * time.Minute)
		r.says(notice, "Final standings", "**1.** "+mention(eli), "**2.** "+mention(ada), "**4.** "+mention(cleo))
		if len(r.saying("is won by "+mention(eli))) != 1 {
			t.Error("the winner was not announced once")
		}
	})
}

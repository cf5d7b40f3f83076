package commands

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/takeaway"
	"referee/store"
)

func TestAWinAResignationAndAFlagTogetherEndAGameOnce(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		const games = 6
		for game := range games {
			board, first, second := r.duel("coins 7", "clock", "15s")
			for i, take := range []string{"1", "1", "2", "1"} {
				r.press([]string{first, second}[i%2], board, take)
			}
			win := board.Rows[0].Buttons[1].ID
			// Each arrives at the instant that the flag falls, and was sent just before.
			r.sleep(15 * time.Second)
			var arriving sync.WaitGroup
			for i, request := range []Request{{User: first, Control: win, Message: board.id}, {User: second, Command: "resign"}, {User: first, Command: "resign"}} {
				request.ID, request.Guild, request.Channel = fmt.Sprint("race", game, i), guild, general
				request.Received = time.Now().Add(-time.Millisecond)
				arriving.Go(func() {
					if reply := r.Handle(context.Background(), request); reply.Sent != nil {
						reply.Sent(context.Background(), board.id, r.Edit(context.Background(), general, board.id, reply.Message))
					}
				})
			}
			arriving.Wait()
			r.wait(time.Second)
			r.says(board, "**wins!**", "Rating:")
		}
		for _, user := range []string{ada, ben} {
			s, err := r.store.Standing(context.Background(), store.Scope{Guild: guild, Game: "coins"}, user)
			if r.must(err); s.Duels.Played() != games || s.Rated != games {
				t.Errorf("after %d games, a standing is %+v", games, s)
			}
		}
	})
}

// A brokenState is poison, but taking 3 panics and its solver waits for hung.
type brokenState struct {
	rules.State
	hung <-chan struct{}
}

type brokenView struct {
	rules.View
	hung <-chan struct{}
}

func (s brokenState) Play(seat rules.Seat, move rules.Move) (rules.State, error) {
	if move == "take 3" {
		panic("three")
	}
	next, err := s.State.Play(seat, move)
	return brokenState{next, s.hung}, err
}

func (s brokenState) View(seat rules.Seat) rules.View { return brokenView{s.State.View(seat), s.hung} }

func (v brokenView) Choose(context.Context, rules.Level, rules.Budget) rules.Move {
	<-v.hung
	return ""
}

func TestBrokenRulesAndAHungSolverCostOnlyTheirOwnGames(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		hung, broken := make(chan struct{}), takeaway.Poison()
		defer close(hung)
		start := broken.Start
		broken.Start = func(s rules.Setup, deal string) (rules.State, error) {
			state, err := start(s, deal)
			return brokenState{state, hung}, err
		}
		r.stop()
		config := r.config
		config.Games = rules.Catalogue{broken, takeaway.Coins()}
		r.boot(config, r.store)

		duel, first, second := r.duel("poison")
		r.press(first, duel, "1")
		r.press(second, duel, "2")
		r.says(r.press(first, duel, "3"), "called this game off")

		solo := r.press(cleo, r.typed(cleo, "play", "game", "poison 30"), "1")
		r.says(solo, "is thinking")
		r.says(r.press(dev, r.typed(dev, "play", "game", "coins"), "1"), "your turn")
		r.wait(time.Minute)
		r.says(solo, "called this game off")

		r.says(r.typed(ada, "leaderboard"), "Nobody is here yet")
		if log := r.takeLog(); !strings.Contains(log, "panic: three") || !strings.Contains(log, "did not return") || !strings.Contains(log, "poison 30") {
			t.Errorf("the log is %q", log)
		}
	})
}

func TestAReplyThatSeemsToFailIsPostedWithItsNonce(t *testing.T) {
	for _, command := range []string{"play", "tournament"} {
		t.Run(command, func(t *testing.T) {
			onFakeTime(t, func(r *rig) {
				reply := r.Handle(r.tb.Context(), Request{
					ID: "1", User: ada, Manager: true, Guild: guild, Channel: general,
					Command: command, Options: map[string]string{"game": "nim"},
				})
				reply.Sent(r.tb.Context(), "", io.ErrUnexpectedEOF)
				r.wait(time.Second)
				r.mu.Lock()
				defer r.mu.Unlock()
				if !slices.Equal(r.nonces, []string{reply.Nonce}) {
					r.tb.Errorf("/%s replied with the nonce %q, and then posted with %q", command, reply.Nonce, r.nonces)
				}
			})
		})
	}
}

func TestAFullServerIsToldItsLimit(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		change := core.NewChange("")
		for i := range core.MaxLiveInServer - 1 {
			change.Put = append(change.Put, &store.Match{ID: fmt.Sprintf("%05d", i), Guild: guild, Channel: general, Stage: store.Gathering})
		}
		r.must(r.core.Save(context.Background(), change))
		r.says(r.typed(ada, "play", "game", "coins"), "your turn")
		r.says(r.typed(ben, "play", "game", "coins"), "5000 games going")
	})
}

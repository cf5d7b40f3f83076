package commands

import (
	"fmt"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/takeaway"
)

func TestBoardsAreDeliveredWhileManyMovesAreOwed(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		hung, slow := make(chan struct{}), takeaway.Poison()
		defer close(hung)
		start := slow.Start
		slow.Start = func(s rules.Setup, deal string) (rules.State, error) {
			state, err := start(s, deal)
			return brokenState{state, hung}, err
		}
		r.stop()
		config := r.config
		config.Games, config.Think = rules.Catalogue{slow, takeaway.Coins()}, time.Hour
		r.boot(config, r.store)
		defer r.stop()

		// There are more of them than there are workers.
		for i := range 80 {
			r.says(r.typed(fmt.Sprint(200+i), "play", "game", "poison", "first", "them"), "is thinking")
		}
		r.wait(time.Second)

		board := r.typed(ada, "play", "game", "coins")
		r.typed(ada, "resign")
		r.wait(time.Second)
		r.says(board, "resigned")
	})
}

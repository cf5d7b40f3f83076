package commands

import (
	"testing"
	"time"

	"referee/commands/internal/core"
	"referee/store"
)

// A worker may take up the redrawing for one move just as the next is stored. Were
// the position drawn for both, the second edit would close a menu opened on the first.
func TestAPositionIsDrawnOnceForMovesInQuickSuccession(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		board, first, second := r.duel("poison 21")
		r.stop()
		var redraws []store.Task
		for _, user := range []string{first, second} {
			r.typed(user, "move", "move", "1")
			claimed, err := r.store.Claim(r.tb.Context(), time.Now(), time.Now().Add(time.Minute), 1)
			r.must(err)
			r.must(r.store.Finish(r.tb.Context(), claimed[0]))
			redraws = append(redraws, claimed[0])
		}

		r.edits = nil
		r.boot(r.config, r.store)
		for _, task := range redraws {
			change := core.NewChange("")
			core.Schedule(change, task.Subject, task.Name, task.Due).Note = task.Note
			r.must(r.core.Save(r.tb.Context(), change))
			r.wait(time.Second)
		}
		r.says(board, "19 children")
		if len(r.edits) != 1 {
			r.tb.Errorf("want one edit; got %q", r.edits)
		}
	})
}

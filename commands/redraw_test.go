package commands

import (
	"bytes"
	"encoding/json"
	"testing"
	"time"

	"referee/commands/internal/core"
	"referee/store"
)

// A worker may take up the redrawing for one move just as the next is stored.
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

// showsDraft checks whether a board has a menu open.
func (r *rig) showsDraft(board *posted, want bool) {
	r.tb.Helper()
	if tools := board.Rows[len(board.Rows)-1].Buttons; (tools[0].Label == "Back") != want {
		r.tb.Fatalf("want an open menu: %v; got %q with %v", want, board.Text, board.Rows)
	}
}

func TestARedrawLeavesTheMoversMenuOpen(t *testing.T) {
	for name, overlap := range map[string]func(r *rig, board *posted, mover string){
		"a hint, with the menu open": func(r *rig, board *posted, mover string) {
			r.press(mover, board, "B")
			r.press(mover, r.press(mover, board, "Hint"), "Yes, give me a hint")
		},
		"a slow edit, which lands on the menu": func(r *rig, board *posted, mover string) {
			question := r.press(mover, board, "Hint")
			board.nextEditTakes = time.Second
			r.press(mover, question, "Yes, give me a hint")
			r.press(mover, board, "B")
		},
	} {
		t.Run(name, func(t *testing.T) {
			onFakeTime(t, func(r *rig) {
				board, first, _ := r.duel("nim 20 30 40")
				overlap(r, board, first)
				r.wait(time.Minute)
				r.says(board, "(1 hint)")
				r.showsDraft(board, true)

				r.typed(first, "move", "move", "take 1 from A")
				r.showsDraft(board, false)
			})
		})
	}
}

func TestADirectMessageOnItsWayLeavesNoTraceOfTheForgotten(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		r.postsTake = time.Second
		r.duel("sonar")
		r.forgets(ben)
		r.wait(time.Minute)
		r.must(r.store.Verify(r.tb.Context(), func(doc store.Document) error {
			text, err := json.Marshal(doc)
			if bytes.Contains(text, []byte("dm"+ben)) {
				r.tb.Errorf("Ben's channel is in %s", text)
			}
			return err
		}))
	})
}

package conversation

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"referee/store"
)

func TestABadgeWonInFormat1StillLeadsToTheProfile(t *testing.T) {
	const winningMatch = "ayuqvkhzr5sb"
	r := start(t)
	r.halt()
	released, err := os.ReadFile(filepath.Join(releasedStores, "format1.db"))
	r.must(errors.Join(err, os.WriteFile(r.path, released, 0o600)))
	r.AwaitBots(0)
	r.boot()

	docs, _ := r.listing()
	for _, doc := range docs {
		if stored, ok := doc.(*store.Match); ok && stored.Result != nil {
			m, err := r.store.Match(t.Context(), stored.ID)
			if r.must(err); m.Result.Badge != (m.ID == winningMatch) {
				t.Errorf("match %s, with the remark %q, has Badge %v", m.ID, m.Result.Remark, m.Result.Badge)
			}
		}
	}
	winner := r.User("Dev")
	board := winner.PressID(winner.Type("/help").Message, "bo|"+winningMatch+"||0|").Message
	if !slices.Contains(board.Labels(), "My profile") {
		t.Errorf("want My profile on %v", board)
	}
}

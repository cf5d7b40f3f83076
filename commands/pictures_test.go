package commands

import (
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"referee/render"
)

func TestABoardIsDrawnAgainOnlyWhenItsPictureChanges(t *testing.T) {
	var drawn atomic.Int64
	numbering := func(c *Config) {
		c.Draw = func(render.Board) (render.Picture, error) {
			return render.Picture{Text: fmt.Sprint("picture ", drawn.Add(1))}, nil
		}
	}
	onFakeTime(t, func(r *rig) {
		board, first, _ := r.duel("poison 21")
		before := board.Files[0].Alt
		r.typed(first, "hint")
		r.wait(time.Second)
		if r.says(board, "(1 hint)"); board.Files[0].Alt != before {
			t.Errorf("after a hint the board has %s; want %s still", board.Files[0].Alt, before)
		}
		if r.press(first, board, "1"); board.Files[0].Alt == before {
			t.Errorf("after a move the board still has %s", before)
		}
	}, numbering)
}

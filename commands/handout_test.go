package commands

import (
	"bytes"
	"testing"
)

func TestAWorksheetIsAButtonAwayAndItsKeyKeepsALessonsSecret(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		sheet := r.press(ben, r.typed(ben, "rules", "game", "poison"), "Worksheet")
		letter := r.press(ben, r.press(ben, sheet, "Blank boards"), "For US Letter paper")
		if f := letter.Files[0]; f.Name != "poison-boards.pdf" || !bytes.Contains(f.Data, []byte("/MediaBox [0 0 612")) {
			t.Errorf("%s is not a page of boards on Letter paper", f.Name)
		}
		r.press(ben, r.typed(ada, "lesson", "games", "poison 6"), "Join")
		if key := r.press(ben, sheet, "With answers"); len(key.Files) > 0 {
			t.Errorf("a pupil gets the key before Reveal: %s", key.Text)
		}
		if key := r.typed(ada, "sheet", "game", "poison", "print", "answers"); len(key.Files) != 2 {
			t.Errorf("the teacher gets %d files: %s", len(key.Files), key.Text)
		}
	})
}

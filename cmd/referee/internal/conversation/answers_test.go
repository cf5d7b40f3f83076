package conversation

import (
	"strings"
	"testing"
)

func TestTheAnswerComesInStagesForItsOwnSetup(t *testing.T) {
	r := start(t)
	board := pressAll(r.ada, r.ada.Type("/play coins 4 level:expert").Message, "1", "1")
	page := r.ada.Press(becomes(r.ada, board, "🏆"), "Show the answer").Message
	r.says(page, "0, 3, 6", "Part 1 of 3")
	page = pressAll(r.ada, page, "Next", "Next")
	r.says(page, "Whoever goes **first**", "`take 1`", "Part 3 of 3")
	if page = r.ada.Press(page, "Previous").Message; !strings.Contains(page.Files[0].Alt, "3 (safe), 4, 5") {
		t.Errorf("the picture says %q", page.Files[0].Alt)
	}
}

func TestAReviewShowsThePunishmentAndNoTheory(t *testing.T) {
	r := start(t)
	r.ada.Type("/play puppies 10 7 level:expert")
	r.ada.Type("/move leave 9 7")
	r.ada.Type("/resign")
	slip := r.ada.Press(r.ada.Type("/review").Message, "My first slip").Message
	r.says(slip, "threw away the win", "What it allows", "🔶 plays `leave 5 3`")
	r.omits(slip, "golden", "Fibonacci")
	page := pressAll(r.ada, slip, "Watch it punished", "Next ▶")
	r.says(page, "step 2", "🔶 plays `leave 5 3`")
	for strings.Count(page.Content, "wins") == 0 {
		page = r.ada.Press(page, "Next ▶").Message
	}
	r.says(page, "`leave 0 0`", "So 🔶 Referee wins")
	r.says(r.ada.Press(page, "Back to the slip").Message, "Before move 1")
}

func TestAReviewNoticesAWonGameResigned(t *testing.T) {
	r := start(t)
	r.ada.Type("/play poison 11 level:expert")
	r.ada.Type("/move 2")
	r.ada.Type("/resign")
	overview := r.ada.Type("/review").Message
	r.says(overview, "resigned a game that could still be won", "The move to play was `take")
	r.omits(overview, "No move threw anything away")
}

func TestFifteensCardsAreArrangedByThePupil(t *testing.T) {
	r := start(t)
	r.ben.Press(r.ada.Type("/lesson fifteen").Message, "Join")
	page := r.ben.Type("/notebook fifteen").Message
	r.says(page, "4 lines make 15")
	r.omits(page, "magic", "tic-tac-toe")
	page = pressAll(r.ben, page, "1", "2", "1", "7", "3", "6", "4", "9", "3", "1", "3", "4", "3", "8")
	r.restart()
	if alt := r.ben.Type("/notebook fifteen").Files[0].Alt; alt != page.Files[0].Alt || !strings.Contains(alt, "2, 7, 6; 9, 5, 1") {
		t.Errorf("the layout was %q, and is now %q", page.Files[0].Alt, alt)
	}
	r.privately(r.ben.PressID(page, "ka||fifteen|1|112233445"), "not on offer")
}

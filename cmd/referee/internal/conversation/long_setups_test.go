package conversation

import (
	"strings"
	"testing"

	"referee/cmd/referee/internal/chattest"
)

// longSetups are each longer than a control's ID has room for, and the sum is longer than a suggestion.
var longSetups = map[string]string{
	"board": "domineering board=" + strings.Repeat("########/", 6) + "####..../####.... last=loses",
	"sum": "cram board=" + strings.Repeat("########/", 7) + "#####... + coins 4 take=1,3,4 + toads row=T.F... + " +
		"domineering board=" + strings.Repeat("########/", 6) + "######../######..",
	"notebook": "coins 4 take=1,3,5,7,9,11,13,15,17,19,21,23,25,27,29,31,33,35 + nim 5 take=1,4,6,8,10,12,14,16,18,20,22,24,26,28,30",
}

func TestLongSetupsKeepTheirButtonsThroughARestart(t *testing.T) {
	for name, setup := range longSetups {
		t.Run(name, func(t *testing.T) {
			r := start(t)
			board := r.ada.Type("/play " + setup + " level:easy").Message
			manual := r.ada.Type("/rules " + setup).Message
			r.restart()
			r.says(r.ada.Press(board, "Rules").Message, manual.Content)
			if strings.HasSuffix(manual.Content, "…") {
				t.Errorf("the rules are cut short: %v", manual)
			}
			r.privately(r.ada.Press(board, "Hint"), "Hint 1 of 3")
			board = r.tapToTheEnd(r.ada.Reload(board))
			r.restart()
			for _, m := range []chattest.Message{manual, board} {
				for _, label := range m.Labels() {
					if answer := r.ada.Press(m, label); answer.Files == nil && answer.Rows == nil {
						t.Errorf("%q gives %v", label, answer.Message)
					}
				}
			}
			r.says(r.ada.Press(manual, "Play").Message, setup)
		})
	}
}

func TestALongSetupIsNeverSuggestedAway(t *testing.T) {
	r := start(t)
	for _, setup := range longSetups {
		for _, command := range []string{"/play", "/puzzle", "/lesson", "/tournament", "/contest"} {
			if got := r.ada.Suggest(command + " " + setup); len(got) > 0 && got[0].Value != setup {
				t.Errorf("%s %s suggests %q first", command, setup, got[0].Value)
			}
		}
	}
}

func TestLongSetupsSuitLessonsAndTournaments(t *testing.T) {
	for name, setup := range longSetups {
		t.Run(name, func(t *testing.T) {
			r := start(t)
			lesson := r.ada.Type("/lesson " + setup + " pairs:true").Message
			notice := r.ada.In("puzzles").Type("/tournament " + setup).Message
			r.restart()
			r.ben.Press(lesson, "Join")
			r.says(r.cleo.Press(lesson, "Join").Message, setup, r.ben.Mention())
			r.ben.Press(notice, "Join")
			r.cleo.Press(notice, "Join")
			r.ada.Press(notice, "Start")
			notice = becomes(r.ada.In("puzzles"), notice, "Round 1 of 1")
			r.says(r.ben.Press(notice, "Rules").Message, r.ada.Type("/rules "+setup).Content)
		})
	}
}

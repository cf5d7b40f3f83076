package conversation

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAVariantIsWordedCoachedAndReviewed(t *testing.T) {
	r := start(t)
	const rule = "A move takes 1, 3 or 4, and no other number."
	manual := r.ada.Type("/rules coins 9 take=4,3,1")
	r.privately(manual, rule)
	r.says(r.ada.Press(r.ada.Press(manual.Message, "Options").Message, "Rules").Message, rule)
	r.privately(r.ada.Type("/rules coins 9 take=0"), "never end", "1 or 2 coins")
	r.says(r.cleo.Type("/play coins 9 take=1,3,4 opponent:@Ben").Message, rule)

	board := r.ada.Type("/play coins 9 take=1,3,4 level:expert").Message
	r.privately(r.ada.Press(board, "Rules"), rule)
	r.privately(r.ada.Type("/move 2"), "you can take 1, 3 or 4, not 2")
	r.privately(r.ada.Type("/hint"), "you lose")
	r.privately(r.ada.Type("/hint"), "0 or 2 more than a multiple of 7", "proved")
	for !finished(board) {
		board = settled(r.ada, r.ada.Press(board, "1").Message)
	}
	r.says(board, "Referee **wins!**")
	r.says(r.ada.Type("/review").Message, "take=1,3,4")
	r.says(r.ada.Type("/notebook coins 9 take=1,3,4").Message, "take=1,3,4")
	r.says(r.ada.Press(r.ada.Type("/puzzle coins take=1,3,4").Message, "Rules").Message, rule)
}

func TestAdviceInOneVariantIsNoHintInAnother(t *testing.T) {
	for live, others := range map[string]map[string]bool{
		"coins 20 take=1,3,4": {"coins 20 take=1,4,5": false, "coins 20 take=4": false, "nim 20 take=1,3,4": true, "octal 20 code=0.3033": true},
		"coins 21 take=3":     {"nim 21 take=3": true, "coins 21 take=1,3": false},
		"puppies 10 7":        {"corner 7 10": true, "corner 7 10 piece=king": false, "puppies 10 7 last=loses": false},
	} {
		for other, helps := range others {
			t.Run(live+" and "+other, func(t *testing.T) {
				r := start(t)
				r.duel(r.ada, r.ben, live)
				board := r.ada.Type("/play " + other + " first:me").Message
				if hint := r.ada.Press(board, "Hint"); helps {
					r.privately(hint, "would help with your rated game")
				} else {
					r.privately(hint, "Hint 1 of 3")
				}
			})
		}
	}
}

func TestVariantsCanBeFinishedByTaps(t *testing.T) {
	for _, setup := range []string{
		"houses 7 9 take=2,3", "daisy 6 last=loses", "grundy 9 last=loses", "puppies 4 4 last=loses", "octal 9 code=4.16",
		"nim 50 60 70 take=11,13,15,17,19,21,23,25,27,29,31,33,35,37,39,41,43,45,47,49,51,53,55,57,59,61,63,65,67,69",
	} {
		t.Run(setup[:min(len(setup), 24)], func(t *testing.T) {
			r, rng := start(t), rand.New(rand.NewPCG(1, 1))
			board := r.ada.Type("/play " + setup).Message
			r.privately(r.ada.Press(board, "Rules"), "The rules of `"+setup+"`")
			for at := board; !finished(board); {
				if at = r.ada.Press(at, anyControl(at, rng)).Message; !slices.Contains(at.Labels(), "Back") {
					board = settled(r.ada, board)
					at = board
				}
			}
			r.omits(board, "no result")
		})
	}
}

package conversation

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"referee/cmd/referee/internal/chattest"
	"referee/rules/catalogue"
)

func finished(m chattest.Message) bool { return slices.Contains(m.Labels(), "Rematch") }

// settled waits until a board is finished, or wants a move of u's.
func settled(u *chattest.User, board chattest.Message) chattest.Message {
	return u.Await("the referee to move", func(m chattest.Message) bool { return m.ID == board.ID && (finished(m) || awaits(m, u)) })
}

func TestEveryGameCanBeFinishedByTaps(t *testing.T) {
	for _, game := range catalogue.Games() {
		t.Run(game.Name, func(t *testing.T) {
			r := start(t)
			r.omits(r.tapToTheEnd(r.ada.Type("/play "+game.Name+" level:hard").Message), "no result")
		})
	}
}

// tapToTheEnd finishes Ada's game against the referee by its controls alone.
func (r *rig) tapToTheEnd(board chattest.Message) chattest.Message {
	// Seeded, so that what is tapped depends only on what the referee does.
	rng := rand.New(rand.NewPCG(1, 1))
	for taps, at := 0, board; !finished(board); taps++ {
		if taps == 2000 {
			r.tb.Fatalf("taps do not finish %v", board)
		}
		answer := r.ada.Press(at, anyControl(at, rng))
		if answer.Private && answer.Rows == nil && !answer.Updated && slices.Contains(at.Labels(), "Back") {
			answer = r.ada.Press(at, "Back") // after a refusal
		}
		if at = answer.Message; answer.Form != nil || !awaits(at, r.ada) || at.ID == board.ID && !slices.Contains(at.Labels(), "Back") {
			board = settled(r.ada, board)
			at = board
		}
	}
	return board
}

// anyControl picks one of the game's own controls, with a player's leaning
// towards those that stand out.
func anyControl(m chattest.Message, rng *rand.Rand) string {
	const primary = 1
	labels := slices.DeleteFunc(m.Labels(), func(label string) bool {
		return slices.Contains([]string{"Hint", "Rules", "Resign", "Text", "Back", "Undo"}, label)
	})
	for _, control := range slices.Concat(m.Rows[:len(m.Rows)-1]...) {
		if control.Style == primary && !control.Disabled && rng.IntN(2) == 0 {
			return control.Label
		}
	}
	if len(labels) == 0 {
		return "Back"
	}
	return labels[rng.IntN(len(labels))]
}

func TestEveryGameHasHintsAndTakesTypedMoves(t *testing.T) {
	for _, game := range catalogue.Games() {
		t.Run(game.Name, func(t *testing.T) {
			r := start(t)
			r.ada.Type("/play " + game.Name)
			r.privately(r.ada.Type("/hint"), "Hint 1 of 3")
			r.privately(r.ada.Type("/hint"), "Hint 2 of 3")
			move, _ := strings.CutPrefix(r.ada.Type("/hint").Labels()[1], "Play: ")
			if len(r.ada.Suggest("/move ")) == 0 {
				t.Error("no move is suggested")
			}
			if answer := r.ada.Type("/move " + move); game.Private == "" {
				r.privately(answer, "You played")
			} else {
				r.privately(answer, "Only you can see this")
			}
		})
	}
}

func TestEveryPageOfEveryManualFits(t *testing.T) {
	r := start(t)
	for _, game := range catalogue.Games() {
		first := r.ada.Type("/rules " + game.Name)
		r.privately(first, game.Manual.Story, game.Manual.Credit)
		if len(first.Files) != 1 {
			t.Errorf("the rules of %s have no picture", game.Name)
		}
		for _, row := range first.Rows[1:] {
			for _, page := range row {
				if page.Label == "Worksheet" {
					continue // it is no page of the manual
				}
				if m := r.ada.Press(first.Message, page.Label); !m.Updated || strings.HasSuffix(m.Content, "…") {
					t.Errorf("%s, %s: %v", game.Name, page.Label, m.Message)
				}
			}
		}
	}
}

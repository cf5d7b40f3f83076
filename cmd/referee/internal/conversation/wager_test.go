package conversation

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"referee/commands"
	"referee/render"
	"referee/rules"
)

// Wager exists to try everything that the game interface allows at once.
//
// Seven lettered cards are dealt. Three players each back one in secret, all at
// the same time, and then take turns to claim cards for half a point each.
// Claiming the card that you backed earns another turn.
func withWager(c *commands.Config) {
	game := &rules.Game{
		Name: "wager", Title: "Wager", Private: "My card",
		Manual: rules.Manual{Question: "Why?"},
		Seats:  func(rules.Setup) (int, int) { return 3, 3 },
		Deal: func(_ rules.Setup, rng *rand.Rand) string {
			var cards []byte
			for _, i := range rng.Perm(26)[:7] {
				cards = append(cards, 'a'+byte(i))
			}
			return string(cards)
		},
		Start: func(_ rules.Setup, deal string) (rules.State, error) { return wager{cards: deal}, nil },
	}
	c.Games = append(c.Games, game)
	c.Draw = func(b render.Board) (render.Picture, error) {
		if b.Game != game {
			return render.Draw(b)
		}
		return render.Picture{PNG: fmt.Append([]byte("\x89PNG\r\n\x1a\n"), b.Scene), Text: fmt.Sprint(b.Scene)}, nil
	}
}

type wager struct {
	cards       string
	backed      [3]string
	ready, left [3]bool
	scores      [3]float64
	turn        rules.Seat
}

func (w wager) backing() (seats []rules.Seat) {
	for seat := range rules.Seat(3) {
		if !w.ready[seat] && !w.left[seat] {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (w wager) Movers() []rules.Seat {
	if seats := w.backing(); seats != nil || w.cards == "" {
		return seats
	}
	for w.left[w.turn] {
		w.turn = (w.turn + 1) % 3
	}
	return []rules.Seat{w.turn}
}

func (w wager) Moves(mover rules.Seat) iter.Seq[rules.Move] {
	var moves []rules.Move
	verb := "claim "
	if w.backing() != nil {
		if verb = "back "; w.backed[mover] != "" {
			moves = append(moves, "ready")
		}
	}
	for _, card := range w.cards {
		moves = append(moves, rules.Move(verb+string(card)))
	}
	return slices.Values(moves)
}

func (wager) Parse(_ rules.Seat, text string) (rules.Move, error) { return rules.Move(text), nil }

func (w wager) Play(mover rules.Seat, move rules.Move) (rules.State, error) {
	if !slices.Contains(slices.Collect(w.Moves(mover)), move) {
		return nil, rules.Refuse("That is not on offer.")
	}
	switch verb, card, _ := strings.Cut(string(move), " "); verb {
	case "back":
		w.backed[mover] = card
	case "ready":
		w.ready[mover] = true
	default:
		w.cards, w.turn = strings.ReplaceAll(w.cards, card, ""), mover
		if w.scores[mover] += 0.5; card != w.backed[mover] {
			w.turn = (mover + 1) % 3
		}
	}
	return w, nil
}

func (w wager) Outcome() rules.Outcome {
	o := rules.Outcome{Over: w.cards == "", Scores: w.scores[:]}
	for seat := range rules.Seat(3) {
		if o.Over && w.scores[seat] == slices.Max(o.Scores) {
			o.Winners, o.Reason = append(o.Winners, seat), "Most cards wins."
		}
	}
	return o
}

func (w wager) Leave(seat rules.Seat) rules.State {
	w.left[seat] = true
	return w
}

func (w wager) Key() string                { return fmt.Sprint(w) }
func (wager) Secret(move rules.Move) bool  { return strings.HasPrefix(string(move), "back") }
func (wager) Answer(rules.Seat) (s string) { return s }

func (w wager) View(viewer rules.Seat) rules.View {
	for seat := range rules.Seat(3) {
		if seat != viewer {
			w.backed[seat] = ""
		}
	}
	return wagerView{w, viewer}
}

type wagerView struct {
	known  wager
	viewer rules.Seat
}

func (v wagerView) Scene() any {
	return fmt.Sprintf("cards %s, backed %q", v.known.cards, strings.Join(v.known.backed[:], ""))
}

func (v wagerView) Menu(string) (rules.Menu, error) {
	menu := rules.Menu{Prompt: "Cards: " + v.known.cards + "."}
	if v.viewer != rules.Spectator || v.known.backing() == nil {
		var group rules.Group
		for move := range v.known.Moves(max(v.viewer, 0)) {
			group.Choices = append(group.Choices, rules.Choice{Label: string(move), Move: move})
		}
		menu.Groups = []rules.Group{group}
	}
	return menu, nil
}

func (v wagerView) Choose(context.Context, rules.Level, rules.Budget) rules.Move {
	return slices.Collect(v.known.Moves(v.viewer))[0]
}

func (v wagerView) Judge(ctx context.Context, b rules.Budget) rules.Verdict {
	return rules.Verdict{Result: rules.Unknown, Best: []rules.Move{v.Choose(ctx, rules.Easy, b)}}
}

func (wagerView) Hint(context.Context, rules.HintStep, rules.Budget) rules.Hint {
	return rules.Hint{Text: "Claim the card that you backed."}
}

package peasants

import (
	"context"
	"fmt"

	"referee/rules"
	"referee/rules/internal/sheet"
	"referee/rules/internal/words"
)

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	b, scene := p.board(), p.scene()
	s := searcher(ctx, budget)
	defer s.Release()
	advice := s.Advise(b)
	forecast := " " + p.sheet.Forecast(advice.Value, advice.Proved).String()
	switch step {
	case rules.Nudge:
		return rules.Hint{Text: b.nudge() + forecast}
	case rules.Idea:
		text, marked := b.idea()
		scene.Marked = marked.List()
		return rules.Hint{Text: text + forecast, Scene: scene}
	default:
		scene.Advised = advice.Move.List()
		move := advice.Move.Move()
		return rules.Hint{Text: fmt.Sprintf("Play `%s`. %s%s", move, b.reason(advice.Move), forecast), Move: move, Scene: scene}
	}
}

func (b board) nudge() string {
	if b.spot != 0 {
		return fmt.Sprintf("Every reply is worth %d, and you move again after it. Which spots would you like to be left with?", b.spot)
	}
	return fmt.Sprintf("If you claimed %d, how could your opponent reply? Try the same with the other spots.", b.free.Minus(castle).Max())
}

// idea also returns the spots that it speaks of.
func (b board) idea() (string, sheet.Set) {
	const principle = "Only a spot that cannot be answered gains anything. "
	if b.spot == 0 {
		gifts := b.gifts()
		if gifts.Empty() {
			return principle + "There is none now, so look for a spot whose replies all leave the big spots answerable.", gifts
		}
		return principle + fmt.Sprintf("Just now there is no reply to %s. But look ahead too: each spot that goes can spoil the sums of a bigger one, "+
			"and your opponent moves next.", words.Or(gifts.Words())), gifts
	}
	if pairs := b.claims(nil); len(pairs) == 1 {
		return fmt.Sprintf("Only one pair of free spots adds up to %d without being adjacent to it, and you must claim it.", b.spot), pairs[0]
	}
	text, marked := principle+"You move next, so see what each reply leaves you:", sheet.Set{}
	for _, pair := range b.claims(nil) {
		gift := b.after(pair).gifts().Max()
		if gift < 0 {
			text += fmt.Sprintf("\n- After %s, you have no such spot.", pair.Addition())
			continue
		}
		text, marked = text+fmt.Sprintf("\n- After %s, the biggest is %d.", pair.Addition(), gift), marked.With(gift)
	}
	return text + "\nThe next biggest may go to your opponent.", marked
}

// reason says what a claim does.
func (b board) reason(claim sheet.Set) string {
	next := b.after(claim)
	switch {
	case b.spot != 0 && len(b.claims(nil)) == 1:
		return "It is the only pair that you may claim."
	case b.spot != 0 && next.gifts().Empty():
		return "It leaves no unanswerable spot for either of you yet."
	case b.spot != 0:
		return fmt.Sprintf("Then it is your move, and there is no reply to %s.", words.Or(next.gifts().Words()))
	case next.spot == 0:
		return fmt.Sprintf("No pair can answer it, so you gain all %d.", claim.Max())
	}
	replies, most := next.claims(nil), 0
	for _, pair := range replies {
		most = max(most, next.after(pair).gifts().Max())
	}
	text := fmt.Sprintf("Your opponent must reply %s, which evens it out. ", words.Or(additions(replies)))
	if most == 0 {
		return text + "But then they have no unanswerable spot to claim."
	}
	return text + fmt.Sprintf("Then they move, and the biggest unanswerable spot that they can have is %d.", most)
}

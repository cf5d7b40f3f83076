package peasants

import (
	"context"

	"referee/rules"
	"referee/rules/internal/sheet"
	"referee/rules/say"
)

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	b, scene := p.board(), p.scene()
	s := searcher(ctx, budget)
	defer s.Release()
	advice := s.Advise(b)
	lang, forecast := p.sheet.Language, p.sheet.Forecast(advice.Value, advice.Proved)
	switch step {
	case rules.Nudge:
		return rules.Hint{Text: lang.Say(say.Sentences(b.nudge(), forecast)), Neutral: lang.Say(b.nudge())}
	case rules.Idea:
		text, marked := b.idea()
		scene.Marked = marked.List()
		return rules.Hint{Text: lang.Say(say.Sentences(text, forecast)), Scene: scene}
	default:
		scene.Advised = advice.Move.List()
		move := advice.Move.Move()
		text := say.Sentences(say.T("Play {move}.", "move", say.Code(move)), b.reason(advice.Move), forecast)
		return rules.Hint{Text: lang.Say(text), Move: move, Scene: scene}
	}
}

func (b board) nudge() say.Text {
	if b.spot != 0 {
		return say.T("Every reply is worth {spot}, and you move again after it. Which spots would you like to be left with?", "spot", b.spot)
	}
	return say.T("If you claimed {spot}, how could your opponent reply? Try the same with the other spots.", "spot", b.free.Minus(castle).Max())
}

// idea returns the second hint, and the spots that it speaks of.
func (b board) idea() (say.Text, sheet.Set) {
	principle := say.T("Only a spot that cannot be answered gains anything.")
	if b.spot == 0 {
		marked := b.unanswerable()
		if marked.Empty() {
			return say.Sentences(principle, say.T("There is none now, so look for a spot whose replies all leave the big spots answerable.")), marked
		}
		return say.Sentences(principle, say.T("Just now there is no reply to {spots}. But look ahead too: each spot that goes can spoil the sums of a bigger one, "+
			"and your opponent moves next.", "spots", anySpot(marked))), marked
	}
	pairs := b.claims(nil)
	if len(pairs) == 1 {
		return say.T("Only one pair of free spots adds up to {spot} without being adjacent to it, and you must claim it.", "spot", b.spot), pairs[0]
	}
	var marked sheet.Set
	lines := []say.Text{say.Sentences(principle, say.T("You move next, so see what each reply leaves you:"))}
	for _, pair := range pairs {
		item := say.T("After {pair}, every spot has a reply.", "pair", pair.Addition())
		if biggest := b.after(pair).unanswerable().Max(); biggest > 0 {
			item, marked = say.T("After {pair}, the biggest spot with no reply is {spot}.", "pair", pair.Addition(), "spot", biggest), marked.With(biggest)
		}
		lines = append(lines, say.Joined(" ", say.Plain("-"), item))
	}
	return say.Lines(append(lines, say.T("The next biggest may go to your opponent."))...), marked
}

// reason says what a claim does.
func (b board) reason(claim sheet.Set) say.Text {
	next := b.after(claim)
	switch {
	case b.spot != 0 && len(b.claims(nil)) == 1:
		return say.T("It is the only pair that you may claim.")
	case b.spot != 0 && next.unanswerable().Empty():
		return say.T("It leaves no unanswerable spot for either of you yet.")
	case b.spot != 0:
		return say.T("Then it is your move, and there is no reply to {spots}.", "spots", anySpot(next.unanswerable()))
	case next.spot == 0:
		return say.T("No pair can answer it, so you gain all {n}.", "n", claim.Max())
	}
	replies, biggest := next.claims(nil), 0
	for _, pair := range replies {
		biggest = max(biggest, next.after(pair).unanswerable().Max())
	}
	then := say.T("But then they have no unanswerable spot to claim.")
	if biggest > 0 {
		then = say.T("Then they move, and the biggest unanswerable spot that they can have is {spot}.", "spot", biggest)
	}
	return say.Sentences(say.T("Your opponent must reply {pairs}, which evens it out.", "pairs", anyPair(replies)), then)
}

// anySpot lists spots as alternatives: "1, 2 or 20".
func anySpot(spots sheet.Set) say.Text { return say.Or(say.Each(spots.List(), say.Number)...) }

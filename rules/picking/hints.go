package picking

import (
	"context"

	"referee/rules"
	"referee/rules/internal/nudge"
	"referee/rules/internal/search"
	"referee/rules/internal/sheet"
	"referee/rules/say"
)

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	r, scene, s := p.race(), p.scene(), searcher(ctx, budget)
	defer s.Release()
	advice := r.advise(s)
	standing, lang := sheet.Standing(advice.Value, advice.Proved), p.sheet.Language
	switch step {
	case rules.Nudge:
		return nudge.Hint(lang, standing, r.nudge())
	case rules.Idea:
		idea := r.ownIdea
		if r.shared {
			idea = r.sharedIdea
		}
		text, marked := idea()
		scene.Marked = marked.List()
		return rules.Hint{Text: lang.Say(say.Sentences(text, standing)), Scene: scene}
	default:
		n, move := advice.Move, sheet.Claim(advice.Move)
		text := say.Sentences(say.T("Play {move}.", "move", say.Code(move)), r.reason(n))
		if next := r.after(n); advice.Value == search.Win && !next.open().Empty() {
			text = say.Sentences(text, plan(s, next))
		}
		scene.Advised = n
		return rules.Hint{Text: lang.Say(say.Sentences(text, standing)), Move: move, Scene: scene}
	}
}

func (r race) nudge() say.Text {
	picks, _ := r.picks()
	switch {
	case r.shared:
		return say.T("The total is {n} short. Whatever you add, what will your opponent need, and is it free?", "n", r.mine)
	case r.mine == hopeless:
		return say.T("You can no longer hit the target. Your opponent needs {n} more: which numbers could make that?", "n", r.theirs)
	}
	return say.T("You need {n} more, in at most {picks, plural, one {# pick} other {# picks}}. "+
		"Which numbers could make that? Ask the same for your opponent.", "n", r.mine, "picks", picks)
}

// ownIdea also returns the numbers that it speaks of.
func (r race) ownIdea() (say.Text, sheet.Set) {
	myPicks, theirPicks := r.picks()
	mine, theirs := findFinish(r.free, r.mine, myPicks), findFinish(r.free, r.theirs, theirPicks)
	text := say.Sentences(mine.forYou(), theirs.forOpponent(), say.T("Every number that you take is also one that they cannot have."))
	return text, mine.numbers.Or(theirs.numbers)
}

// A finish is one way for a player to hit the target. It is empty if there is none.
type finish struct {
	numbers sheet.Set
	vital   sheet.Set // those of them that every way needs
}

func findFinish(free sheet.Set, need, picks int) finish {
	var f finish
	f.numbers, _ = way(free, need, picks)
	for n := range f.numbers.All() {
		if _, ok := way(free.Without(n), need, picks); !ok {
			f.vital = f.vital.With(n)
		}
	}
	return f
}

func (f finish) forYou() say.Text {
	switch sum := f.numbers.Addition(); {
	case f.numbers.Empty():
		return say.T("You can no longer hit the target.")
	case f.vital == f.numbers:
		return say.T("You could finish with {sum}, and in no other way.", "sum", sum)
	case f.vital.Empty():
		return say.T("You could finish with {sum}, and there are other ways.", "sum", sum)
	default:
		return say.T("You could finish with {sum}, and every way needs {numbers}.", "sum", sum, "numbers", sheet.Summary(f.vital))
	}
}

func (f finish) forOpponent() say.Text {
	switch sum := f.numbers.Addition(); {
	case f.numbers.Empty():
		return say.T("Your opponent can no longer hit the target.")
	case f.vital == f.numbers:
		return say.T("Your opponent could finish with {sum}, and in no other way.", "sum", sum)
	case f.vital.Empty():
		return say.T("Your opponent could finish with {sum}, and there are other ways.", "sum", sum)
	default:
		return say.T("Your opponent could finish with {sum}, and every way needs {numbers}.", "sum", sum, "numbers", sheet.Summary(f.vital))
	}
}

// harmless returns the free numbers that neither go over a shared total, nor leave
// a gap that one free number fills.
func (r race) harmless() (numbers sheet.Set) {
	for n := range r.free.All() {
		if n < r.mine && !r.free.Without(n).Has(r.mine-n) {
			numbers = numbers.With(n)
		}
	}
	return numbers
}

func (r race) sharedIdea() (say.Text, sheet.Set) {
	if r.free.Has(r.mine) {
		return say.T("The total is {n} short, and that number is free.", "n", r.mine), sheet.Set{}
	}
	safe := r.harmless()
	principle := say.T("Never go over, and never leave a gap that one free number fills.")
	switch safe {
	case sheet.Set{}:
		return say.Sentences(principle, say.T("Sadly every number does one or the other.")), safe
	case r.free:
		return say.Sentences(principle, say.T("The gap is {n}, so nothing does that yet. There is no simple rule this early. "+
			"But a gap is safe to leave once the number that fills it has gone, so keep track of which gaps will be safe later.", "n", r.mine)), sheet.Set{}
	}
	return say.Sentences(principle, say.T("That leaves only {numbers}. Try to leave your opponent with no such number.",
		"numbers", say.Or(say.Each(safe.List(), say.Number)...))), safe
}

// reason says what claiming n does.
func (r race) reason(n int) say.Text {
	switch next := r.after(n); {
	case next.theirs == 0:
		return say.T("That hits the target.")
	case r.shared && next.theirs < 0:
		return say.T("That goes over the target.")
	case r.shared:
		return say.T("That leaves the total {n} short.", "n", next.mine)
	case next.mine == hopeless && r.theirs != hopeless:
		return say.T("After that your opponent can never hit the target.")
	case n == r.theirs:
		return say.T("That stops your opponent from winning with it.")
	case next.theirs != hopeless:
		return say.T("Then you need {n} more, and can still make it.", "n", next.theirs)
	}
	return say.T("You cannot hit the target after that, so play to block.")
}

// plan gives the winning answers to a few replies, as far as they are proved.
func plan(s *search.Searcher[race, int], r race) say.Text {
	const most = 3
	var answers []say.Text
	for _, reply := range r.candidates(nil) {
		if next := r.after(reply); len(answers) < most && !next.open().Empty() {
			if answer := s.Advise(next); answer.Value == search.Win {
				answers = append(answers, say.T("{reply} with {answer}", "reply", reply, "answer", answer.Move))
			}
		}
	}
	switch {
	case answers != nil:
		return say.T("I have checked that you have an answer to every reply. For instance, meet {answers}.", "answers", say.And(answers...))
	case r.shared && r.free.List()[0] > r.mine:
		return say.T("Every free number goes over.")
	}
	return say.Text{}
}

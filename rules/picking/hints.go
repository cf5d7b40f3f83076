package picking

import (
	"context"
	"fmt"

	"referee/rules"
	"referee/rules/internal/search"
	"referee/rules/internal/sheet"
	"referee/rules/internal/words"
)

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	r, scene, s := p.race(), p.scene(), searcher(ctx, budget)
	defer s.Release()
	advice := r.advise(s)
	standing := sheet.Standing(advice.Value, advice.Proved).String()
	switch step {
	case rules.Nudge:
		return rules.Hint{Text: standing + " " + r.nudge()}
	case rules.Idea:
		idea := r.ownIdea
		if r.shared {
			idea = r.sharedIdea
		}
		text, marked := idea()
		scene.Marked = marked.List()
		return rules.Hint{Text: text + " " + standing, Scene: scene}
	default:
		n := advice.Move
		text := r.reason(n)
		if next := r.after(n); advice.Value == search.Win && !next.open().Empty() {
			text += plan(s, next)
		}
		scene.Advised = n
		return rules.Hint{Text: fmt.Sprintf("Play `%s`. %s %s", sheet.Claim(n), text, standing), Move: sheet.Claim(n), Scene: scene}
	}
}

func (r race) nudge() string {
	picks, _ := r.picks()
	switch {
	case r.shared:
		return fmt.Sprintf("The total is %d short. Whatever you add, what will your opponent need, and is it free?", r.mine)
	case r.mine == hopeless:
		return fmt.Sprintf("You can no longer hit the target. Your opponent needs %d more: which numbers could make that?", r.theirs)
	}
	return fmt.Sprintf("You need %d more, in at most %s. Which numbers could make that? Ask the same for your opponent.", r.mine, words.Count(picks, "pick"))
}

// ownIdea also returns the numbers that it speaks of.
func (r race) ownIdea() (string, sheet.Set) {
	mine, theirs := r.picks()
	myPlan, myWay := prospect("You", r.free, r.mine, mine)
	theirPlan, theirWay := prospect("Your opponent", r.free, r.theirs, theirs)
	return myPlan + " " + theirPlan + " Every number that you take is also one that they cannot have.", myWay.Or(theirWay)
}

// prospect gives a player's way to the target, and the numbers that no way avoids.
func prospect(who string, free sheet.Set, need, picks int) (string, sheet.Set) {
	found, ok := way(free, need, picks)
	if !ok {
		return who + " can no longer hit the target.", found
	}
	var vital sheet.Set
	for n := range found.All() {
		if _, ok := way(free.Without(n), need, picks); !ok {
			vital = vital.With(n)
		}
	}
	text := fmt.Sprintf("%s could finish with %s", who, found.Addition())
	switch {
	case vital == found:
		return text + ", and in no other way.", found
	case !vital.Empty():
		return text + ", and every way needs " + words.And(vital.Words()) + ".", found
	}
	return text + ", and there are other ways.", found
}

func (r race) sharedIdea() (string, sheet.Set) {
	if r.free.Has(r.mine) {
		return fmt.Sprintf("The total is %d short, and that number is free.", r.mine), sheet.Set{}
	}
	var safe sheet.Set
	for n := range r.free.All() {
		if n < r.mine && !r.free.Without(n).Has(r.mine-n) {
			safe = safe.With(n)
		}
	}
	const principle = "Never go over, and never leave a gap that one free number fills. "
	switch safe {
	case sheet.Set{}:
		return principle + "Sadly every number does one or the other.", safe
	case r.free:
		return principle + fmt.Sprintf("The gap is %d, so nothing does that yet. Think of the free numbers in pairs with the same sum: "+
			"if they take one of a pair, you can take the other, and so steer the total.", r.mine), sheet.Set{}
	}
	return principle + fmt.Sprintf("That leaves only %s. Try to leave your opponent with no such number.", words.Or(safe.Words())), safe
}

// reason says what claiming n does.
func (r race) reason(n int) string {
	switch next := r.after(n); {
	case next.theirs == 0:
		return "That hits the target."
	case r.shared && next.theirs < 0:
		return "That goes over the target."
	case r.shared:
		return fmt.Sprintf("That leaves the total %d short.", next.mine)
	case next.mine == hopeless && r.theirs != hopeless:
		return "After that your opponent can never hit the target."
	case n == r.theirs:
		return "Your opponent would win with it."
	case next.theirs != hopeless:
		return fmt.Sprintf("Then you need %d more, and can still make it.", next.theirs)
	}
	return "You cannot hit the target after that, so play to block."
}

// plan gives the winning answers to a few replies, as far as they are proved.
func plan(s *search.Searcher[race, int], r race) string {
	const most = 3
	var answers []string
	for _, reply := range r.candidates(nil) {
		if next := r.after(reply); len(answers) < most && !next.open().Empty() {
			if answer := s.Advise(next); answer.Value == search.Win {
				answers = append(answers, fmt.Sprintf("%d with %d", reply, answer.Move))
			}
		}
	}
	switch {
	case answers != nil:
		return " You have an answer to every reply: for instance, meet " + words.And(answers) + "."
	case r.shared && r.free.List()[0] > r.mine:
		return " Every free number goes over."
	}
	return ""
}

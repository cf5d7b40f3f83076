package lesson

import (
	"math"
	"strings"

	"referee/commands/internal/chat"
	"referee/commands/internal/lesson/evidence"
	"referee/commands/internal/lesson/plan"
	"referee/commands/internal/lesson/question"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// standings has how each is shown, with those first that need the teacher most.
var standings = []struct {
	evidence.Standing
	symbol string
	name   say.Text
}{
	{evidence.Stuck, "🆘", say.T("Stuck")},
	{evidence.NotStarted, "⬜", say.T("Not started")},
	{evidence.Trying, "✏️", say.T("Still trying")},
	{evidence.Succeeded, "🍀", say.T("Succeeded, but it could be luck or help")},
	{evidence.NotJudged, "🏁", say.T("Succeeded, where best play is not judged")},
	{evidence.Answered, "📝", say.T("Answered")},
	{evidence.Found, "✅", say.T("Found the strategy")},
}

// describe returns the symbol and the name of a standing in a step.
func describe(standing evidence.Standing, step plan.Step) (symbol string, name say.Text) {
	for _, s := range standings {
		if s.Standing == standing {
			symbol, name = s.symbol, s.name
		}
	}
	if _, isDrill := step.Drill(); isDrill && standing == evidence.Found {
		name = say.T("Knows it well")
	}
	return symbol, name
}

// verdictOn names a pupil's standing in a step, with whatever qualifies it.
func (l class) verdictOn(w *store.Work, step int) say.Text {
	sum := l.summary(w, step)
	_, name := describe(sum.Standing, l.steps[step])
	notes := []say.Text{name}
	if _, isDrill := l.steps[step].Drill(); sum.Proof != nil && sum.Proof.Revealed && !isDrill {
		notes = append(notes, say.T("after the secret was out"))
	}
	if l.late(w, step) {
		notes = append(notes, say.T("late|#homework"))
	}
	return say.Commas(notes...)
}

// progressLine tells a pupil how near they are to having shown that they know.
func progressLine(sum evidence.Summary) say.Text {
	const pips = 5
	if sum.Standing == evidence.Found {
		return say.T("✅ You have shown that it is not luck")
	}
	full := min(int(math.Ceil(sum.Progress*(pips-1))), pips-1)
	return say.T("{pips} Get fresh positions right, with no hint and no slip, to show that it is not luck",
		"pips", strings.Repeat("●", full)+strings.Repeat("○", pips-full))
}

// oneIn is how many random players it would take for one to match a pupil's run.
func oneIn(sum evidence.Summary) int64 {
	const most = 1e11 // a spreadsheet shows anything longer as a power of ten
	return int64(math.Round(min(1/sum.Chance, most)))
}

// slipText says what a pupil's first slip was, if they made one. Notation shows
// a move or a position.
func slipText(sum evidence.Summary, step plan.Step, notation func(string) say.Text) say.Text {
	if sum.FirstSlip == nil {
		return say.Text{}
	}
	slip := sum.FirstSlip.Slip
	setup := notation(chat.Clip(slip.Setup, 80))
	switch slip.Kind {
	case store.WrongSide:
		return say.T("Chose the losing side in {setup}.", "setup", setup)
	case store.GaveUp:
		return say.T("Resigned a game of {setup} that was not lost.", "setup", setup)
	case store.WrongMove:
		return say.T("At move {n} of {setup}, played {move} where {better} was right.",
			"n", slip.Turn, "setup", setup, "move", notation(string(slip.Move)), "better", notation(string(slip.Better)))
	default:
		q := sum.FirstSlip.Question
		var asked say.Text // a drill's answer means nothing without its question
		if drill, isDrill := step.Drill(); isDrill {
			asked = question.Exercise(drill, q.Seed).Prompt
		}
		return say.Sentences(asked, say.T("In {setup}, answered: {picked}. The answer was: {right}.",
			"setup", setup, "picked", answerText(step, q, q.Picked, notation), "right", answerText(step, q, q.Right, notation)))
	}
}

// answerText lists some of a question's options, or the first few of many.
func answerText(step plan.Step, q *store.Question, names []string, notation func(string) say.Text) say.Text {
	const most = 12
	if len(names) == 0 {
		return say.T("none|#of the moves or positions")
	}
	listed := say.Each(names[:min(len(names), most)], func(name string) say.Text {
		if _, isDrill := step.Drill(); isDrill || step.Kind == plan.WhoWins {
			return optionLabel(step, q, name)
		}
		return notation(chat.Clip(name, 40))
	})
	if len(names) > most {
		listed = append(listed, say.T("{n} more", "n", len(names)-most))
	}
	return say.And(listed...)
}

// resultLabel says who wins a position, given its result for the mover.
func resultLabel(game *rules.Game, result rules.Result) say.Text {
	switch {
	case game.Team && result == rules.Win:
		return say.T("It can be won")
	case game.Team:
		return say.T("It cannot be won")
	case result == rules.Win:
		return say.T("The player to move wins")
	case result == rules.Loss:
		return say.T("The other player wins")
	}
	return say.T("It is a draw")
}

// tally counts a pupil's attempts and hints at a step.
func tally(sum evidence.Summary) say.Text {
	if sum.Attempts == 0 {
		return say.Text{}
	}
	return say.T("{attempts, plural, one {# attempt} other {# attempts}}, {hints, plural, =0 {no hints} one {# hint} other {# hints}}", "attempts", sum.Attempts, "hints", sum.Hints)
}

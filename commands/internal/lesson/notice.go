package lesson

import (
	"context"
	"slices"
	"strconv"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/lesson/plan"
	"referee/rules/say"
	"referee/store"
)

// lessonNotice is the message from which pupils join, and where their results
// appear together.
func (s *service) lessonNotice(ctx context.Context, stored *store.Lesson) (chat.Message, error) {
	l, err := s.read(stored)
	if err != nil {
		return chat.Message{}, err
	}
	works, err := s.works(ctx, stored)
	if err != nil {
		return chat.Message{}, err
	}
	var with say.Text
	if !store.Forgotten(l.Teacher) {
		with = say.T("With {teacher}", "teacher", chat.Mention(l.Teacher))
	}
	text := chat.Lines{say.Heading(2, l.heading()), say.Dotted(with, say.T("{n, plural, one {# pupil} other {# pupils}}", "n", len(works))), s.dueLine(ctx, l)}
	for step := range l.steps {
		text.Add(l.stepLine(step, works))
	}
	text.Add(s.trophyLine(ctx, l))
	teacher := l.teacherRow(say.T("Teacher's view"))
	if l.Over {
		text.Add(l.overLine())
		return chat.Message{Text: text.Text(), Rows: []chat.Row{teacher, {Buttons: []chat.Button{l.tasksButton()}}}}, nil
	}
	text.Add(l.invitation())
	if i := slices.IndexFunc(l.steps, func(s plan.Step) bool { return s.Kind == plan.Play && !core.SecretsNote(s.Setup.Game).IsZero() }); i >= 0 {
		text.Add(core.SecretsNote(l.steps[i].Setup.Game))
	}
	setup := l.steps[l.Step].Setup
	if !s.hasRevealed(stored, setup.Game) {
		text.Add(say.Small(say.T("Can you find the secret? Until your teacher reveals it, hints stop at a nudge.")))
	}
	join := []chat.Button{l.control(verbAttend, l.Step).Button(say.T("Join"), chat.Agree), rulesButton(setup), l.tasksButton()}
	if l.Pairs {
		join = append(join, l.control(verbAlone, l.Step).Button(say.T("Play the referee instead"), chat.Plain))
	}
	if !l.OwnPace && l.hasClaims(l.Step) {
		join = append(join, l.claimsButton(l.Step))
	}
	return chat.Message{Text: text.Text(), Rows: []chat.Row{{Buttons: join}, teacher}}, nil
}

func (l class) invitation() say.Text {
	switch {
	case l.OwnPace:
		return say.T("Press **Join** to start, or to carry on. Each task that you do opens the next.")
	case l.steps[l.Step].Kind != plan.Play:
		return say.T("Press **Join** for your question, which only you will see.")
	}
	return say.T("Press **Join** for your board. It changes by itself when the class moves on.")
}

// stepLine says what a step is, and how many have done it so far.
func (l class) stepLine(step int, works []*store.Work) say.Text {
	line := chat.After(strconv.Itoa(step+1)+".", label(l.steps[step], 40))
	n := len(winnersOf(l.Lesson, step))
	count := say.T("won by {n}", "n", n)
	if l.OwnPace || l.steps[step].Kind != plan.Play {
		n = l.doneBy(step, works)
		count = say.T("done by {n}", "n", n)
	}
	if n > 0 || step < l.Step || step == l.Step && l.Over {
		line = say.Dotted(line, count)
	}
	if step == l.Step && !l.Over && !l.OwnPace {
		line = say.Joined(" ◀ ", line, say.T("**now**"))
	}
	return line
}

func (l class) doneBy(step int, works []*store.Work) (n int) {
	for _, w := range works {
		if l.summary(w, step).Standing.Done() {
			n++
		}
	}
	return n
}

// trophyLine names those who have won the game that the whole class is playing.
func (s *service) trophyLine(ctx context.Context, l class) say.Text {
	const mostNamed = 30
	winners := winnersOf(l.Lesson, l.Step)
	if l.OwnPace || len(winners) == 0 {
		return say.Text{}
	}
	names := chat.Each(winners[:min(len(winners), mostNamed)], s.Lister(ctx, l.Guild, min(len(winners), mostNamed)))
	if len(winners) > mostNamed {
		names = append(names, say.T("{n} more|#pupils, to end a list of names", "n", len(winners)-mostNamed))
	}
	return say.T("🏆 Step {n} was won by {pupils}.", "n", l.Step+1, "pupils", say.And(names...))
}

// winnersOf lists the pupils who have won a game of one step, in the order that they did.
func winnersOf(l *store.Lesson, step int) []string {
	var winners []string
	for _, game := range l.Games {
		for _, user := range game.Winners {
			if game.Step == step && !store.Forgotten(user) && !slices.Contains(winners, user) {
				winners = append(winners, user)
			}
		}
	}
	return winners
}

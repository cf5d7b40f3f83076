package lesson

import (
	"context"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/sheets"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// teacherRow is the teacher's buttons, of which the first has the label view. Next
// step is disabled at the last step, not removed, so that a second tap on it cannot
// land on Reveal.
func teacherRow(l *store.Lesson, setup rules.Setup, view say.Text) chat.Row {
	at := chat.Control{Subject: l.ID, N: l.Step}
	buttons := []chat.Button{at.With(verbTeacherView).Button(view, chat.Plain)}
	if !l.Over && len(l.Setups) > 1 {
		next := at.With(verbNextStep).Button(say.T("Next step"), chat.Plain)
		next.Disabled = l.Step == len(l.Setups)-1
		buttons = append(buttons, next)
	}
	if !l.Over && !slices.Contains(l.Revealed, setup.Game.Name) {
		buttons = append(buttons, at.With(verbReveal).Button(say.T("Reveal"), chat.Plain))
	}
	if sheets.IsCharted(setup.Game) {
		buttons = append(buttons, chat.Control{Verb: verbClassNotebook, Subject: l.ID}.Button(say.T("Class notebook"), chat.Plain))
	}
	return chat.Row{Buttons: buttons}
}

func (s *service) pressTeacherView(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	l, err := s.lessons().Load(ctx, c.Subject)
	if err == nil {
		err = checkRunsLesson(r, l)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return s.teacherView(ctx, r, l)
}

// teacherView says, privately, who is stuck and who has found the strategy.
func (s *service) teacherView(ctx context.Context, r chat.Request, l *store.Lesson) (chat.Reply, error) {
	setup, err := s.setupAt(l, l.Step)
	if err != nil {
		return chat.Reply{}, err
	}
	matches := s.lessonMatches(ctx, l, func(g store.LessonGame) bool { return g.Step == l.Step })
	groups, err := core.Study(ctx, s.Thinker, func(ctx context.Context, b rules.Budget) map[understanding][]string {
		groups := map[understanding][]string{}
		for _, pupil := range classOf(l) {
			g := s.understandingOf(ctx, b, pupil, matches)
			groups[g] = append(groups[g], pupil)
		}
		return groups
	})
	if err != nil {
		return chat.Reply{}, err
	}
	text := chat.Lines{say.Heading(3, say.T("Step {n} of {total}: `{setup}`", "n", l.Step+1, "total", len(l.Setups), "setup", chat.Clip(setup.Short(), 60)))}
	for _, group := range []struct {
		of    understanding
		title say.Text
	}{
		{stuck, say.T("🆘 Stuck")},
		{trying, say.T("✏️ Still trying")},
		{wonWithSlips, say.T("🍀 Won, but not by best moves alone")},
		{foundStrategy, say.T("✅ Found the strategy")},
	} {
		if pupils := groups[group.of]; len(pupils) > 0 {
			names := say.Each(pupils, s.Namer(ctx, l.Guild, len(l.Pupils())))
			text.Add(say.T("**{group} ({n}):** {pupils}", "group", group.title, "n", len(pupils), "pupils", say.And(names...)))
		}
	}
	if len(groups) == 0 {
		text.Add(say.T("Nobody has joined yet."))
	}
	text.Add(say.Small(say.T("Found: won, and never let a proved win slip"), say.T("Stuck: two games with no win, or three minutes over a move")))

	rows := []chat.Row{teacherRow(l, setup, say.T("Refresh"))}
	if l.Over {
		text.Add(say.T("**This lesson is over.**"))
	} else {
		rows = append(rows, chat.ButtonRows(chat.Control{Verb: verbEndLesson, Subject: l.ID}.Button(say.T("End the lesson"), chat.Danger))...)
	}
	return chat.Panel(r, chat.Message{Text: text.Text(), Rows: rows}), nil
}

// lessonMatches loads some of a lesson's matches, passing over any that are gone.
func (s *service) lessonMatches(ctx context.Context, l *store.Lesson, wanted func(store.LessonGame) bool) []*core.LoadedMatch {
	var matches []*core.LoadedMatch
	for _, game := range l.Games {
		if wanted(game) {
			t, err := s.LoadMatchIfAny(ctx, game.Match)
			if s.Report("load a lesson's match", err); t != nil {
				matches = append(matches, t)
			}
		}
	}
	return matches
}

package lesson

import (
	"context"
	"fmt"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/sheets"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// lessonNotice is the message from which pupils join, and where their results
// appear together.
func (s *service) lessonNotice(ctx context.Context, l *store.Lesson) (chat.Message, error) {
	setup, err := s.setupAt(l, l.Step)
	if err != nil {
		return chat.Message{}, err
	}
	var with say.Text
	if !store.Forgotten(l.Teacher) {
		with = say.T("With {teacher}", "teacher", chat.Mention(l.Teacher))
	}
	text := chat.Lines{
		say.Heading(2, say.T("Lesson: {game}", "game", chat.Title(setup.Game))),
		say.Dotted(with, say.T("{n, plural, one {# pupil} other {# pupils}}", "n", len(classOf(l)))),
	}
	text.Add(s.stepLines(l)...)
	if winners := winnersOf(l, l.Step); len(winners) > 0 {
		const mostNamed = 35
		names := chat.Each(winners[:min(len(winners), mostNamed)], s.Lister(ctx, l.Guild, min(len(winners), mostNamed)))
		if len(winners) > mostNamed {
			names = append(names, say.T("{n} more", "n", len(winners)-mostNamed))
		}
		text.Add(say.T("🏆 Step {n} was won by {pupils}.", "n", l.Step+1, "pupils", say.And(names...)))
	}
	at := chat.Control{Subject: l.ID, N: l.Step}
	teacher := teacherRow(l, setup, say.T("Teacher's view"))
	if l.Over {
		text.Add(say.T("**This lesson is over.**"))
		return chat.Message{Text: text.Text(), Rows: []chat.Row{teacher}}, nil
	}

	text.Add(say.T("Press **Join** for your board. It changes by itself when the class moves on."))
	for _, planned := range l.Setups {
		if game, err := s.Games.Find(planned); err == nil && !core.SecretsNote(game).IsZero() {
			text.Add(core.SecretsNote(game))
			break
		}
	}
	if !slices.Contains(l.Revealed, setup.Game.Name) {
		text.Add(say.Small(say.T("Can you find the secret? Until your teacher reveals it, hints stop at a nudge.")))
	}
	join := []chat.Button{at.With(verbAttend).Button(say.T("Join"), chat.Agree), chat.Control{Verb: chat.VerbRules, Text: setup.Game.Name}.Button(say.T("Rules"), chat.Plain)}
	if l.Pairs {
		join = append(join, at.With(verbAlone).Button(say.T("Play the referee instead"), chat.Plain))
	}
	return chat.Message{Text: text.Text(), Rows: []chat.Row{{Buttons: join}, teacher}}, nil
}

// stepLines lists the steps, with how many have won each one reached so far.
func (s *service) stepLines(l *store.Lesson) []say.Text {
	list := make([]say.Text, len(l.Setups))
	for step, text := range l.Setups {
		if setup, err := s.setupAt(l, step); err == nil {
			text = setup.Short()
		}
		list[step] = chat.After(fmt.Sprint(step+1, "."), say.Code(chat.Clip(text, 40)))
		if won := len(winnersOf(l, step)); won > 0 || step < l.Step || step == l.Step && l.Over {
			list[step] = say.Dotted(list[step], say.T("won by {n}", "n", won))
		}
		if step == l.Step && !l.Over {
			list[step] = say.Joined(" ◀ ", list[step], say.T("**now**"))
		}
	}
	return list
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

// teacherRow starts with the button for the teacher's view, under some label.
// Next step keeps its place to the end, so that Reveal never slides into it.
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

// A grasp is how a pupil is getting on with a step.
type grasp int

const (
	trying grasp = iota
	stuck
	lucky // has won, but not by good moves alone
	found
)

// A pupil counts as stuck after so many games with no win, or so long over one move.
const (
	stuckGames = 2
	stuckTime  = 3 * time.Minute
)

func (s *service) pressTeacherView(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	l, err := s.lessons().Load(ctx, c.Subject)
	if err == nil {
		err = checkTeaches(r, l)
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
	tables := s.lessonMatches(ctx, l, func(g store.LessonGame) bool { return g.Step == l.Step })
	groups, err := core.Study(ctx, s.Thinker, func(ctx context.Context, b rules.Budget) map[grasp][]string {
		groups := map[grasp][]string{}
		for _, pupil := range classOf(l) {
			g := s.graspOf(ctx, b, pupil, tables)
			groups[g] = append(groups[g], pupil)
		}
		return groups
	})
	if err != nil {
		return chat.Reply{}, err
	}
	text := chat.Lines{say.Heading(3, say.T("Step {n} of {total}: `{setup}`", "n", l.Step+1, "total", len(l.Setups), "setup", chat.Clip(setup.Short(), 60)))}
	for _, group := range []struct {
		grasp grasp
		title say.Text
	}{
		{stuck, say.T("🆘 Stuck")},
		{trying, say.T("✏️ Still trying")},
		{lucky, say.T("🍀 Won, but not by best moves alone")},
		{found, say.T("✅ Found the strategy")},
	} {
		if pupils := groups[group.grasp]; len(pupils) > 0 {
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
	var tables []*core.LoadedMatch
	for _, game := range l.Games {
		if wanted(game) {
			t, err := s.LoadMatchIfAny(ctx, game.Match)
			if s.Report("load a lesson's match", err); t != nil {
				tables = append(tables, t)
			}
		}
	}
	return tables
}

func (s *service) graspOf(ctx context.Context, b rules.Budget, pupil string, tables []*core.LoadedMatch) grasp {
	best, failures := trying, 0
	for _, t := range tables {
		switch seat := t.SeatOf(pupil); {
		case seat == rules.Spectator:
		case t.Stage.Live():
			if slices.Contains(t.WaitingFor(), pupil) && s.Idle(t) > stuckTime {
				best = max(best, stuck)
			}
		case t.Result == nil || t.Result.Void:
		case t.Points(seat) < 1:
			failures++
		case t.Play.TakeBacks() == 0 && playedWell(ctx, b, t.Play, seat):
			return found
		default:
			best = lucky
		}
	}
	if failures >= stuckGames {
		best = max(best, stuck)
	}
	return best
}

// playedWell reports whether a seat held a proved win at some point, and never
// let one slip.
func playedWell(ctx context.Context, b rules.Budget, m *match.Match, seat rules.Seat) bool {
	positions, err := m.Positions()
	if err != nil {
		return false
	}
	b.Nodes = 5000
	held := false
	for i, a := range m.Line() {
		if a.Seat != seat || a.Kind != match.Moved {
			continue
		}
		v := positions[i].View(seat).Judge(ctx, b)
		won := v.Exact && v.Result == rules.Win
		if won && v.Complete && !slices.Contains(v.Best, a.Move) && !stillWins(ctx, b, positions[i+1], seat) {
			return false
		}
		held = held || won
	}
	return held
}

// stillWins excuses a move that gave up points, and not the game.
func stillWins(ctx context.Context, b rules.Budget, m *match.Match, seat rules.Seat) bool {
	if m.Over() {
		return m.Outcome().Won(seat)
	}
	mover, want := m.Movers()[0], rules.Loss
	if mover == seat || m.Setup().Game.Team {
		want = rules.Win
	}
	v := m.View(mover).Judge(ctx, b)
	return v.Exact && v.Result == want
}

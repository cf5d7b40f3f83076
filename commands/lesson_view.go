package commands

import (
	"context"
	"fmt"
	"slices"
	"time"

	"referee/rules"
	"referee/rules/match"
	"referee/store"
)

// lessonNotice is the message from which pupils join, and where their results
// appear together.
func (s *Service) lessonNotice(ctx context.Context, l *store.Lesson) (Message, error) {
	setup, err := s.setupAt(l, l.Step)
	if err != nil {
		return Message{}, err
	}
	var with string
	if !store.Forgotten(l.Teacher) {
		with = "With " + mention(l.Teacher)
	}
	text := lines{"## Lesson: " + setup.Game.Title, dotted(with, count(len(classOf(l)), "pupil"))}
	text.add(s.stepLines(l)...)
	if winners := winnersOf(l, l.Step); len(winners) > 0 {
		const mostNamed = 35
		names := each(winners[:min(len(winners), mostNamed)], s.lister(ctx, l.Guild, min(len(winners), mostNamed)))
		if len(winners) > mostNamed {
			names = append(names, fmt.Sprint(len(winners)-mostNamed, " more"))
		}
		text.addf("🏆 Step %d was won by %s.", l.Step+1, series(names, "and"))
	}
	at := control{subject: l.ID, n: l.Step}
	teacher := teacherRow(l, setup, "Teacher's view")
	if l.Over {
		text.add("**This lesson is over.**")
		return Message{Text: text.String(), Rows: []Row{teacher}}, nil
	}

	text.add("Press **Join** for your board. It changes by itself when the class moves on.")
	for _, planned := range l.Setups {
		if game, err := s.config.Games.Find(planned); err == nil && !slices.Contains(text, secretsNote(game)) {
			text.add(secretsNote(game))
		}
	}
	if !slices.Contains(l.Revealed, setup.Game.Name) {
		text.add(small("Can you find the secret? Until your teacher reveals it, hints stop at a nudge."))
	}
	join := []Button{at.with(verbAttend).button("Join", Agree), control{verb: verbRules, text: setup.Game.Name}.button("Rules", Plain)}
	if l.Pairs {
		join = append(join, at.with(verbAlone).button("Play the referee instead", Plain))
	}
	return Message{Text: text.String(), Rows: []Row{{Buttons: join}, teacher}}, nil
}

// stepLines lists the steps, with how many have won each one reached so far.
func (s *Service) stepLines(l *store.Lesson) []string {
	list := make([]string, len(l.Setups))
	for step, text := range l.Setups {
		if setup, err := s.setupAt(l, step); err == nil {
			text = setup.Short()
		}
		list[step] = fmt.Sprintf("%d. %s", step+1, code(clip(text, 40)))
		if won := len(winnersOf(l, step)); won > 0 || step < l.Step || step == l.Step && l.Over {
			list[step] += fmt.Sprintf(" · won by %d", won)
		}
		if step == l.Step && !l.Over {
			list[step] += " ◀ **now**"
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
func teacherRow(l *store.Lesson, setup rules.Setup, view string) Row {
	at := control{subject: l.ID, n: l.Step}
	buttons := []Button{at.with(verbTeacherView).button(view, Plain)}
	if !l.Over && len(l.Setups) > 1 {
		next := at.with(verbNextStep).button("Next step", Plain)
		next.Disabled = l.Step == len(l.Setups)-1
		buttons = append(buttons, next)
	}
	if !l.Over && !slices.Contains(l.Revealed, setup.Game.Name) {
		buttons = append(buttons, at.with(verbReveal).button("Reveal", Plain))
	}
	if isCharted(setup.Game) {
		buttons = append(buttons, control{verb: verbClassNotebook, subject: l.ID}.button("Class notebook", Plain))
	}
	return Row{Buttons: buttons}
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

func (s *Service) pressTeacherView(ctx context.Context, r Request, c control) (Reply, error) {
	l, err := s.lessons().load(ctx, c.subject)
	if err == nil {
		err = checkTeaches(r, l)
	}
	if err != nil {
		return Reply{}, err
	}
	return s.teacherView(ctx, r, l)
}

// teacherView says, privately, who is stuck and who has found the strategy.
func (s *Service) teacherView(ctx context.Context, r Request, l *store.Lesson) (Reply, error) {
	setup, err := s.setupAt(l, l.Step)
	if err != nil {
		return Reply{}, err
	}
	tables := s.lessonTables(ctx, l, func(g store.LessonGame) bool { return g.Step == l.Step })
	groups, err := study(ctx, s.thinker, func(ctx context.Context, b rules.Budget) map[grasp][]string {
		groups := map[grasp][]string{}
		for _, pupil := range classOf(l) {
			g := s.graspOf(ctx, b, pupil, tables)
			groups[g] = append(groups[g], pupil)
		}
		return groups
	})
	if err != nil {
		return Reply{}, err
	}
	text := lines{fmt.Sprintf("### Step %d of %d: %s", l.Step+1, len(l.Setups), code(clip(setup.Short(), 60)))}
	for _, group := range []struct {
		grasp grasp
		title string
	}{{stuck, "🆘 Stuck"}, {trying, "✏️ Still trying"}, {lucky, "🍀 Won, but not by best moves alone"}, {found, "✅ Found the strategy"}} {
		if pupils := groups[group.grasp]; len(pupils) > 0 {
			text.addf("**%s (%d):** %s", group.title, len(pupils), series(each(pupils, s.namer(ctx, l.Guild, len(l.Pupils()))), "and"))
		}
	}
	if len(groups) == 0 {
		text.add("Nobody has joined yet.")
	}
	text.add(small("Found: won, and never let a proved win slip", "Stuck: two games with no win, or three minutes over a move"))

	rows := []Row{teacherRow(l, setup, "Refresh")}
	if l.Over {
		text.add("**This lesson is over.**")
	} else {
		rows = append(rows, buttonRows(control{verb: verbEndLesson, subject: l.ID}.button("End the lesson", Danger))...)
	}
	return panel(r, Message{Text: text.String(), Rows: rows}), nil
}

// lessonTables loads some of a lesson's matches, passing over any that are gone.
func (s *Service) lessonTables(ctx context.Context, l *store.Lesson, wanted func(store.LessonGame) bool) []*table {
	var tables []*table
	for _, game := range l.Games {
		if wanted(game) {
			t, err := s.loadIfAny(ctx, game.Match)
			if s.report("load a lesson's match", err); t != nil {
				tables = append(tables, t)
			}
		}
	}
	return tables
}

func (s *Service) graspOf(ctx context.Context, b rules.Budget, pupil string, tables []*table) grasp {
	best, failures := trying, 0
	for _, t := range tables {
		switch seat := t.seatOf(pupil); {
		case seat == rules.Spectator:
		case t.Stage.Live():
			if slices.Contains(t.waitingFor(), pupil) && s.idle(t) > stuckTime {
				best = max(best, stuck)
			}
		case t.Result == nil || t.Result.Void:
		case t.points(seat) < 1:
			failures++
		case t.play.TakeBacks() == 0 && playedWell(ctx, b, t.play, seat):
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

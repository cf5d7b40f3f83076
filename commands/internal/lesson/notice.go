package lesson

import (
	"context"
	"fmt"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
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

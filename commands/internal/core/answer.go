package core

import (
	"context"
	"fmt"

	"referee/commands/internal/chat"
	"referee/render"
	"referee/rules"
	"referee/rules/answer"
	"referee/rules/match"
	"referee/rules/say"
)

// verbSecret shows a stage of the answer to the setup that is its text. It has a
// subject if it is on the answer's own page.
const verbSecret chat.Verb = "an"

// AnswerButton returns a button that shows whoever presses it the answer to a
// setup, if they may know it.
func AnswerButton(setup rules.Setup, label say.Text) chat.Button {
	return chat.Control{Verb: verbSecret, Text: setup.Short()}.Button(label, chat.Bold)
}

func (s *Service) pressSecret(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	setup, err := s.config.Games.ParseSetup(c.Text)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := s.Advise(ctx, Advice{To: r, Game: setup.Game, Strategy: true}); err != nil {
		return chat.Reply{}, err
	}
	start, err := match.Start(setup, 1)
	if err != nil {
		return chat.Reply{}, err
	}
	m, err := s.AnswerMessage(ctx, start, chat.Control{Verb: verbSecret, Subject: "page", N: c.N, Text: c.Text}, s.OwnLanguage(r))
	if c.Subject != "" {
		return chat.Panel(r, m), err
	}
	return chat.Reply{Message: m}, err
}

// AnswerMessage shows one stage of the answer for a match's setup. The stage is
// page.N, and the same control with another N leads to its neighbours. The
// caller must first ask [Service.Advise].
func (s *Service) AnswerMessage(ctx context.Context, m *match.Match, page chat.Control, language *say.Language) (chat.Message, error) {
	setup := m.Setup()
	type part struct {
		answer.Stage
		of int
	}
	stage, err := Study(ctx, s.Thinker(), func(ctx context.Context, b rules.Budget) (p part) {
		p.Stage, p.of = answer.At(ctx, m, page.N, b)
		return p
	})
	if err != nil {
		return chat.Message{}, fmt.Errorf("answer to %s: %w", setup, err)
	}
	at := min(page.N, stage.of-1)
	var text chat.Lines
	if at == 0 {
		text.Add(chat.PonderOver(m))
	}
	text.Add(say.Heading(3, stage.Title), stage.Text,
		say.Small(say.Code(setup.Short()), say.T("Part {n} of {all}", "n", at+1, "all", stage.of)))
	message := chat.Message{Text: text.Text(), Rows: chat.PageRows(page, at, at+1 < stage.of)}
	s.Illustrate(&message, render.Board{Game: setup.Game, Scene: stage.Scene, Language: language})
	return message, nil
}

package play

import (
	"context"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/render"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// Once both players know a game's secret, whoever starts decides it. A contest
// is then a fresh position, which one player sees before choosing who starts.

const verbChoose chat.Verb = "c"

// What a chooser can say.
const (
	chooseToStart = iota
	chooseToFollow
)

func (s *service) chooseFeature() core.Feature {
	options := slices.DeleteFunc(s.matchOptions(), func(o chat.Option) bool { return o.Name == "first" })
	options[0].Suggest = s.suggestContests
	return core.Feature{
		Commands: []chat.Command{{
			Name: "contest", About: say.T("Play a fresh position, and take turns at choosing who starts"), Public: true, Run: s.contest,
			Options: options,
		}},
		Verbs: core.VerbTable{verbChoose: s.pressChoose},
	}
}

// suggestContests leaves out the setups that have no fresh positions.
func (s *service) suggestContests(ctx context.Context, r chat.Request, typed string) []chat.Item {
	return slices.DeleteFunc(s.SuggestSetups(ctx, r, typed), func(item chat.Item) bool {
		setup, err := s.Games.ParseSetup(item.Value)
		return err == nil && core.CheckFresh(setup, say.Text{}) != nil
	})
}

// contest is /contest.
func (s *service) contest(ctx context.Context, r chat.Request) (chat.Reply, error) {
	terms, err := readTerms(r)
	if err != nil {
		return chat.Reply{}, err
	}
	terms.Fresh = true
	return s.OpenMatch(ctx, r, chat.IDFrom(r.ID), terms)
}

// choice is the board of a match whose chooser has yet to say who starts.
func (s *service) choice(t *core.LoadedMatch) (chat.Message, error) {
	var m chat.Message
	first, prompt, err := s.showFirstPosition(&m, t)
	if err != nil {
		return m, err
	}
	var text chat.Lines
	text.Add(chat.HeadingOf(first), chat.Mentions(t.Players))
	text.Add(s.Captions(t)...)
	text.Add(say.Small(ratedNote(t), t.ClockNote(), s.lapsesNote(t)))
	text.Add(prompt, say.T("{player}, look at the position, and choose who starts.", "player", chat.Mention(t.Terms.Chooser)))
	m.Text, m.Rows = text.Text(), chat.ButtonRows(append(choiceButtons(t), s.UnplayedButtons(t)...)...)
	return m, nil
}

// showFirstPosition draws the position that a match will start from, and returns
// its setup and its prompt.
func (s *service) showFirstPosition(m *chat.Message, t *core.LoadedMatch) (rules.Setup, say.Text, error) {
	first, err := t.FirstPosition()
	if err != nil {
		return t.Setup, say.Text{}, err
	}
	first = first.In(t.Setup.Language)
	view := first.View(rules.Spectator)
	menu, err := view.Menu("")
	s.Illustrate(m, render.BoardOf(first, view.Scene()))
	return first.Setup(), say.Plain(menu.Prompt), err
}

func choiceButtons(t *core.LoadedMatch) []chat.Button {
	follow := say.T("They start")
	if slices.Contains(t.Players, store.Referee) {
		follow = say.T("Referee starts")
	}
	choose := func(n int, label say.Text) chat.Button {
		return chat.Control{Verb: verbChoose, Subject: t.ID, N: n}.Button(label, chat.Bold)
	}
	buttons := []chat.Button{choose(chooseToStart, say.T("I start")), choose(chooseToFollow, follow), rulesButton(t)}
	if t.Terms.Part.Kind == "" {
		buttons = append(buttons, t.Control(verbWithdraw).Button(say.T("Withdraw"), chat.Plain))
	}
	return buttons
}

func (s *service) pressChoose(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	return s.UpdateBoard(ctx, r, c.Subject, func(e *core.Edit) error {
		switch {
		case e.Stage != store.Choosing:
			return rules.RefuseWith(say.T("There is nothing left to choose in that game."))
		case r.User != e.Terms.Chooser:
			return rules.RefuseWith(say.T("It is for {player} to choose who starts.", "player", chat.Mention(e.Terms.Chooser)))
		}
		first, err := e.FirstPosition()
		if err != nil {
			return err
		}
		if starts := e.SeatOf(r.User) == first.Movers()[0]; starts != (c.N == chooseToStart) {
			slices.Reverse(e.Players)
		}
		return e.StartPlay()
	})
}

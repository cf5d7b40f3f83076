package inventor

import (
	"context"
	"strings"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/analysis"
	"referee/rules/deal"
	"referee/rules/invent"
	"referee/rules/say"
	"referee/store"
)

// finished, as the stamp of a draft with no kind, says that the game that it is
// beside is the whole of it.
const finished = "done"

// invent is /invent.
func (s *service) invent(ctx context.Context, r chat.Request) (chat.Reply, error) {
	if r.Options["game"] == "" {
		return s.pressHome(ctx, r, chat.Control{})
	}
	setup, err := s.Games.ParseSetup(r.Options["game"])
	if err != nil {
		return chat.Reply{}, err
	}
	setup.Seeded = false
	server, err := s.Store.Server(ctx, r.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	if saved, ok := withSetup(server, setup.String()); ok {
		return s.pressShow(ctx, r, chat.Control{Subject: saved.ID})
	}
	return s.pressDraft(ctx, r, chat.Control{Verb: verbDraft, Stamp: finished, Text: invent.Draft{Beside: setup.Short()}.String()})
}

// pressDraft shows the game so far, and asks the next question.
func (s *service) pressDraft(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	d, ok := invent.ParseDraft(c.Text)
	if !ok {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	if d.Kind == "" && c.Stamp != finished {
		return chat.Panel(r, askKind(c, d)), nil
	}
	setup, err := d.Setup(s.Games)
	if err != nil {
		return chat.Reply{}, err
	}
	m, err := s.board(setup, "", s.OwnLanguage(r))
	if err != nil {
		return chat.Reply{}, err
	}
	if q, more := d.Next(); more {
		m.Text, m.Rows = say.Lines(say.Heading(3, q.Ask), say.Small(say.T("The picture shows your game so far."))), answerRows(c, d, q)
		return chat.Panel(r, m), nil
	}
	server, err := s.Store.Server(ctx, r.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	m.Text = say.Lines(say.Heading(2, say.T("Your game")), say.Code(setup.Short()), setup.RulesText(), s.warning(ctx, r, setup))
	m.Rows = s.finishedRows(r, server, c, d, setup)
	return chat.Panel(r, m), nil
}

// to returns the control that shows a draft.
func to(c chat.Control, d invent.Draft) chat.Control {
	return chat.Control{Verb: verbDraft, Subject: c.Subject, Text: d.String()}
}

func kindsRow(c chat.Control, beside string) chat.Row {
	return chat.ListRow(say.T("What kind of game?"), chat.Each(invent.Kinds(), func(k invent.Kind) chat.Item {
		return chat.Item{Label: k.Title, Detail: k.About, Value: to(c, invent.Draft{Beside: beside, Kind: k.ID}).String()}
	}))
}

func askKind(c chat.Control, d invent.Draft) chat.Message {
	m, back := chat.Message{Text: say.Heading(3, say.T("What kind of game?"))}, chat.Control{Verb: verbHome}
	if d.Beside != "" {
		m.Text = say.Lines(m.Text, say.T("It will be played beside the game that you have. On each turn, a player moves in just one of them."))
		back = to(c, d)
		back.Stamp = finished
	}
	m.Rows = append([]chat.Row{kindsRow(c, d.Beside)}, chat.ButtonRows(back.Button(say.T("Back"), chat.Plain))...)
	return m
}

func answerRows(c chat.Control, d invent.Draft, q invent.Question) []chat.Row {
	choices := chat.Each(q.Choices, func(choice invent.Choice) chat.Button {
		return to(c, d.With(choice.Value)).Button(choice.Label, chat.Bold)
	})
	others := []chat.Button{to(c, d.Back()).Button(say.T("Back"), chat.Plain)}
	if q.Example != "" {
		others = append(others, to(c, d).With(verbOwn).Button(say.T("Type my own"), chat.Plain))
	}
	return []chat.Row{{Buttons: choices, Columns: 2}, {Buttons: others}}
}

// pressOwn asks for an answer in a form, and takes it.
func (s *service) pressOwn(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	d, _ := invent.ParseDraft(c.Text)
	q, ok := d.Next()
	switch typed := strings.TrimSpace(strings.Join(r.Values, " ")); {
	case !ok || q.Example == "":
		return chat.Reply{}, chat.ErrUnknownControl
	case typed == "":
		return form(c, say.Paged(say.T("Your answer"), q.Ask), q.Example), nil
	default:
		return s.pressDraft(ctx, r, to(c, d.With(typed)))
	}
}

// form asks for one line, which comes back on the same control.
func form(c chat.Control, label say.Text, example string) chat.Reply {
	return chat.Reply{Form: &chat.Form{ID: c.String(), Title: say.T("Invent a game"), Fields: []chat.Field{{Label: label, Example: example}}}}
}

func (s *service) finishedRows(r chat.Request, server *store.Server, c chat.Control, d invent.Draft, setup rules.Setup) []chat.Row {
	keep := chat.Control{Verb: verbSave, Subject: c.Subject, Text: setup.Short()}
	main := []chat.Button{chat.Control{Verb: chat.VerbStart, Text: setup.Short()}.Button(say.T("Try it"), chat.Plain)}
	switch {
	case r.Guild == "":
	case c.Subject != "":
		main = append(main, keep.With(verbReplace).Button(say.T("Use these rules"), chat.Agree))
	case core.MayTeach(r, server):
		main = append(main, keep.Button(say.T("Name it and save it"), chat.Agree))
	default:
		main = append(main, keep.Button(say.T("Name it and propose it"), chat.Agree))
	}
	back := chat.Control{Verb: verbHome}
	if d.Kind != "" {
		back = to(c, d.Back())
	}
	others := []chat.Button{back.Button(say.T("Back"), chat.Plain)}
	if _, err := (invent.Draft{Beside: setup.Short(), Kind: invent.Kinds()[0].ID}).Setup(s.Games); err == nil {
		others = append(others, to(c, invent.Draft{Beside: setup.Short()}).Button(say.T("Add a game beside it"), chat.Plain))
	}
	return []chat.Row{{Buttons: others}, {Buttons: main}}
}

// board returns a message with a picture of a setup's start, under its name if it has one.
func (s *service) board(setup rules.Setup, name string, language *say.Language) (m chat.Message, err error) {
	cover, err := core.CoverOf(setup, language)
	if cover.Title = name; err == nil {
		s.Illustrate(&m, cover)
	}
	return m, err
}

// warning says why a game would be dull, if it would. That tells how it is won,
// so it is left out wherever advice would be withheld.
func (s *service) warning(ctx context.Context, r chat.Request, setup rules.Setup) say.Text {
	if !deal.Suits(setup) {
		return say.Text{}
	}
	why, err := core.Think(ctx, s.Thinker, func(ctx context.Context, _ rules.Budget) say.Text {
		why, _ := analysis.Trivial(ctx, setup)
		return why
	})
	if err != nil || why.IsZero() || s.Advise(ctx, core.Advice{To: r, Game: setup.Game, Strategy: true}) != nil {
		return say.Text{}
	}
	return say.Lines(say.T("⚠️ **This game may be too easy.**"), why)
}

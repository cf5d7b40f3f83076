package inventor

import (
	"context"
	"slices"
	"strings"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/invent"
	"referee/rules/say"
	"referee/store"
)

// mostSaved fits a server's games in one list.
const mostSaved = 25

var (
	errGone       = rules.RefuseWith(say.T("That game has been deleted."))
	errNotTeacher = rules.RefuseWith(say.T("Only a teacher can do that."))
)

// pressHome offers the kinds of game, and what has been invented here so far.
func (s *service) pressHome(ctx context.Context, r chat.Request, _ chat.Control) (chat.Reply, error) {
	return s.home(ctx, r, say.Text{})
}

func (s *service) home(ctx context.Context, r chat.Request, news say.Text) (chat.Reply, error) {
	server, err := s.Store.Server(ctx, r.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	text := chat.Lines{news, say.InChat(say.Heading(2, say.T("Invent a game"))), say.T("What if we change the rule? Pick a kind of game, and answer a few questions. I will play your game, and teach it too.")}
	rows := []chat.Row{kindsRow(chat.Control{}, "")}
	if len(server.Inventions) > 0 {
		rows = append(rows, chat.ListRow(say.T("Games invented here"), chat.Each(server.Inventions, func(i store.Invention) chat.Item {
			return chat.Item{Label: say.Plain(i.Name), Value: chat.Control{Verb: verbShow, Subject: i.ID}.String()}
		})))
	}
	note, more, err := s.proposalsAtHome(ctx, r, server)
	text.Add(note)
	return chat.Panel(r, chat.Message{Text: text.Text(), Rows: append(rows, more...)}), err
}

func withSetup(server *store.Server, setup string) (store.Invention, bool) {
	if at := slices.IndexFunc(server.Inventions, func(i store.Invention) bool { return i.Setup == setup }); at >= 0 {
		return server.Inventions[at], true
	}
	return store.Invention{}, false
}

func withID(server *store.Server, id string) (*store.Invention, error) {
	if at := slices.IndexFunc(server.Inventions, func(i store.Invention) bool { return i.ID == id }); at >= 0 {
		return &server.Inventions[at], nil
	}
	return nil, errGone
}

// page shows an invention, with its board and a button to play it.
func (s *service) page(i store.Invention, language *say.Language) (chat.Message, rules.Setup, error) {
	setup, err := s.Games.ParseSetup(i.Setup)
	if err != nil {
		return chat.Message{}, setup, err
	}
	m, err := s.board(setup, i.Name, language)
	m.Text = core.DescribeInvention(i, setup)
	m.Rows = chat.ButtonRows(chat.Control{Verb: chat.VerbStart, Text: setup.Short()}.Button(say.T("Play"), chat.Bold))
	return m, setup, err
}

func (s *service) pressShow(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	return s.show(ctx, r, c.Subject, say.Text{})
}

// show is a saved game's page, or that of the user's own proposal, under some news.
func (s *service) show(ctx context.Context, r chat.Request, id string, news say.Text) (chat.Reply, error) {
	if id == ownProposal {
		return s.showOwnProposal(ctx, r, news)
	}
	server, err := s.Store.Server(ctx, r.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	saved, err := withID(server, id)
	if err != nil {
		return chat.Reply{}, err
	}
	m, _, err := s.page(*saved, s.OwnLanguage(r))
	if err != nil {
		return chat.Reply{}, err
	}
	m.Rows[0].Buttons = slices.Insert(m.Rows[0].Buttons, 0, chat.Control{Verb: verbHome}.Button(say.T("Back"), chat.Plain))
	if core.MayTeach(r, server) {
		c := chat.Control{Subject: id}
		m.Rows[0].Buttons = append(m.Rows[0].Buttons, c.With(verbTell).Button(say.T("Show the class"), chat.Plain))
		m.Rows = append(m.Rows, wordsRow(id, *saved), chat.Row{Buttons: []chat.Button{
			to(c, invent.Draft{}).Button(say.T("Change the rules"), chat.Plain), c.With(verbDelete).Button(say.T("Delete this game"), chat.Plain),
		}})
	}
	return chat.Panel(r, m.Under(news)), nil
}

// wordsRow has the buttons that change a name and a story.
func wordsRow(id string, i store.Invention) chat.Row {
	story := chat.Control{Verb: verbStory, Subject: id}.Button(say.T("Change the story"), chat.Plain)
	if i.Story == "" {
		story.Label, story.Style = say.T("Add a story"), chat.Agree
	}
	return chat.Row{Buttons: []chat.Button{chat.Control{Verb: verbName, Subject: id}.Button(say.T("Change the name"), chat.Plain), story}}
}

// pressTell posts a saved game's page for everybody.
func (s *service) pressTell(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	server, err := s.Store.Server(ctx, r.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	if !core.MayTeach(r, server) {
		return chat.Reply{}, errNotTeacher
	}
	saved, err := withID(server, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	m, _, err := s.page(*saved, s.PublicLanguage(r))
	return chat.Reply{Mode: chat.Public, Message: m.Under(say.T("💡 Here is a game that was invented here."))}, err
}

// asTeacher changes a server's inventions.
func (s *service) asTeacher(ctx context.Context, r chat.Request, act func(*store.Server, *store.Change) error) error {
	if r.Guild == "" {
		return chat.ErrUnknownControl
	}
	_, err := s.UpdateServer(ctx, r.Guild, r.ID, func(server *store.Server, change *store.Change) error {
		if !core.MayTeach(r, server) {
			return errNotTeacher
		}
		return act(server, change)
	})
	return err
}

// add saves an invention that has been checked.
func add(server *store.Server, i store.Invention) error {
	if len(server.Inventions) >= mostSaved {
		return rules.RefuseWith(say.T("There is room for {n} invented games here. Delete one first.", "n", mostSaved))
	}
	server.Inventions = append(server.Inventions, i)
	return nil
}

func typed(r chat.Request) string {
	return strings.Join(strings.Fields(strings.Join(r.Values, " ")), " ")
}

// pressSave asks for a name. Then it saves a teacher's game, or proposes a pupil's.
func (s *service) pressSave(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	server, err := s.Store.Server(ctx, r.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	i := store.Invention{ID: chat.IDFrom(r.ID), Name: typed(r)}
	if i.Setup, err = s.checkSetup(server, i.ID, c.Text); err != nil {
		return chat.Reply{}, err
	}
	switch {
	case r.Guild == "":
		return chat.Reply{}, chat.ErrUnknownControl
	case i.Name == "":
		return form(c, say.T("What is the game called?"), ""), nil
	case !core.MayTeach(r, server):
		return s.propose(ctx, r, server, i)
	}
	err = s.asTeacher(ctx, r, func(server *store.Server, _ *store.Change) error {
		if err := s.check(server, i); err != nil {
			return err
		}
		return add(server, i)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return s.show(ctx, r, i.ID, say.T("✅ It is saved, and is now among the games here, with a table of its own."))
}

// edit changes a saved game, or the user's own proposal, and shows it.
func (s *service) edit(ctx context.Context, r chat.Request, id string, news say.Text, change func(*store.Server, *store.Invention) error) (chat.Reply, error) {
	checked := func(server *store.Server, i *store.Invention) error {
		if err := change(server, i); err != nil {
			return err
		}
		return s.check(server, *i)
	}
	var err error
	if id == ownProposal {
		err = s.editOwnProposal(ctx, r, checked)
	} else {
		err = s.asTeacher(ctx, r, func(server *store.Server, _ *store.Change) error {
			saved, err := withID(server, id)
			if err != nil {
				return err
			}
			return checked(server, saved)
		})
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return s.show(ctx, r, id, news)
}

func (s *service) pressName(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	if typed(r) == "" {
		return form(c, say.T("What is the game called?"), ""), nil
	}
	return s.edit(ctx, r, c.Subject, say.Text{}, func(_ *store.Server, i *store.Invention) error {
		i.Name = typed(r)
		return nil
	})
}

func (s *service) pressStory(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	if typed(r) == "" {
		return form(c, say.T("Its story, in a sentence or two"), ""), nil
	}
	return s.edit(ctx, r, c.Subject, say.Text{}, func(_ *store.Server, i *store.Invention) error {
		i.Story = typed(r)
		return nil
	})
}

func (s *service) pressReplace(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	news := say.T("✅ The rules are changed. They have a table of their own, and games that have started keep the old rules.")
	return s.edit(ctx, r, c.Subject, news, func(server *store.Server, i *store.Invention) (err error) {
		i.Setup, err = s.checkSetup(server, i.ID, c.Text)
		return err
	})
}

func (s *service) pressDelete(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	if c.Subject == ownProposal {
		return s.withdraw(ctx, r)
	}
	if c.N == 0 {
		question := say.T("Delete this game, and its table? Games of it that have started go on, and can still be reviewed.")
		return chat.Replacing(r, chat.Confirm(question, say.T("Yes, delete it"), c)), nil
	}
	err := s.asTeacher(ctx, r, func(server *store.Server, _ *store.Change) error {
		_, err := withID(server, c.Subject)
		server.Inventions = slices.DeleteFunc(server.Inventions, func(i store.Invention) bool { return i.ID == c.Subject })
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return s.home(ctx, r, say.T("✅ The game is deleted."))
}

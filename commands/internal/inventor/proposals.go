package inventor

import (
	"context"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// A pupil has one proposal at a time. Only they and the teachers can read it.

// ownProposal stands for the user's own proposal, in place of a saved game's ID.
const ownProposal = "mine"

// mostProposals is how many may wait on one server.
const mostProposals = 100

var errNoProposal = rules.RefuseWith(say.T("That proposal is no longer waiting. It has been accepted, declined or taken back."))

// proposalsAtHome offers a teacher the proposals to read, and a pupil their own.
func (s *service) proposalsAtHome(ctx context.Context, r chat.Request, server *store.Server) (say.Text, []chat.Row, error) {
	if r.Guild == "" {
		return say.Text{}, nil, nil
	}
	if !core.MayTeach(r, server) {
		own, err := s.Store.Proposal(ctx, r.Guild, r.User)
		if err != nil || own.Setup == "" {
			return say.Text{}, nil, err
		}
		return say.T("Your proposal is waiting for a teacher. If you propose another game, it takes that one's place."),
			chat.ButtonRows(chat.Control{Verb: verbShow, Subject: ownProposal}.Button(say.T("My proposal"), chat.Plain)), nil
	}
	return s.proposalsToRead(ctx, r.Guild)
}

// pinned tells a teacher's page of the proposals that are waiting.
func (s *service) pinned(ctx context.Context, r chat.Request) ([]chat.Message, error) {
	if !r.Manager {
		return nil, nil
	}
	note, rows, err := s.proposalsToRead(ctx, r.Guild)
	if note.IsZero() {
		return nil, err
	}
	return []chat.Message{{Text: note, Rows: rows}}, err
}

// proposalsToRead counts and lists those that are waiting, if any are.
func (s *service) proposalsToRead(ctx context.Context, guild string) (say.Text, []chat.Row, error) {
	const mostListed = 25
	waiting, err := s.Store.Proposals(ctx, guild)
	if len(waiting) == 0 {
		return say.Text{}, nil, err
	}
	items := chat.Each(waiting[:min(len(waiting), mostListed)], func(p *store.Proposal) chat.Item {
		return chat.Item{Label: say.Plain(p.Name), Value: chat.Control{Verb: verbRead, Text: p.User}.String()}
	})
	return say.T("📬 {n, plural, one {# proposed game is} other {# proposed games are}} waiting for you to read.", "n", len(waiting)),
		[]chat.Row{chat.ListRow(say.T("Proposed games"), items)}, err
}

func (s *service) reviseProposal(ctx context.Context, r chat.Request, act func(*store.Proposal) error) error {
	load := func() (*store.Proposal, error) { return s.Store.Proposal(ctx, r.Guild, r.User) }
	_, err := core.Revise(ctx, s, r.ID, load, func(p *store.Proposal, _ *store.Change) error { return act(p) })
	return err
}

func (s *service) propose(ctx context.Context, r chat.Request, server *store.Server, i store.Invention) (chat.Reply, error) {
	waiting, err := s.Store.Proposals(ctx, r.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	err = s.reviseProposal(ctx, r, func(p *store.Proposal) error {
		if p.Setup == "" && len(waiting) >= mostProposals {
			return rules.RefuseWith(say.T("Too many proposals are waiting. Try again once a teacher has read them."))
		}
		p.Invention = i
		return s.check(server, i)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return s.showOwnProposal(ctx, r, say.T("✅ You have proposed it. If a teacher accepts it, everybody here can play it."))
}

func (s *service) editOwnProposal(ctx context.Context, r chat.Request, change func(*store.Server, *store.Invention) error) error {
	server, err := s.Store.Server(ctx, r.Guild)
	if err != nil {
		return err
	}
	return s.reviseProposal(ctx, r, func(p *store.Proposal) error {
		if p.Setup == "" {
			return errNoProposal
		}
		return change(server, &p.Invention)
	})
}

func (s *service) waitingProposal(ctx context.Context, guild, user string) (*store.Proposal, error) {
	p, err := s.Store.Proposal(ctx, guild, user)
	if err == nil && p.Setup == "" {
		err = errNoProposal
	}
	return p, err
}

func (s *service) showOwnProposal(ctx context.Context, r chat.Request, news say.Text) (chat.Reply, error) {
	p, err := s.waitingProposal(ctx, r.Guild, r.User)
	if err != nil {
		return chat.Reply{}, err
	}
	m, _, err := s.page(p.Invention, s.OwnLanguage(r))
	m.Rows = append(m.Rows, wordsRow(ownProposal, p.Invention), chat.Row{Buttons: []chat.Button{
		chat.Control{Verb: verbHome}.Button(say.T("Back"), chat.Plain),
		chat.Control{Verb: verbDelete, Subject: ownProposal}.Button(say.T("Take my proposal back"), chat.Plain),
	}})
	return chat.Panel(r, m.Under(news)), err
}

func (s *service) withdraw(ctx context.Context, r chat.Request) (chat.Reply, error) {
	return core.Retrying(func() (chat.Reply, error) {
		p, err := s.waitingProposal(ctx, r.Guild, r.User)
		if err != nil {
			return chat.Reply{}, err
		}
		change := core.NewChange(r.ID)
		change.Delete = append(change.Delete, p)
		if err := s.Save(ctx, change); err != nil {
			return chat.Reply{}, err
		}
		return s.home(ctx, r, say.T("You have taken your proposal back."))
	})
}

// stampOf changes with anything that a teacher would read.
func stampOf(p *store.Proposal) string { return chat.IDFrom(p.Setup + "\n" + p.Name + "\n" + p.Story) }

// pressRead shows a teacher a proposal.
func (s *service) pressRead(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	server, err := s.Store.Server(ctx, r.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	if !core.MayTeach(r, server) {
		return chat.Reply{}, errNotTeacher
	}
	p, err := s.waitingProposal(ctx, r.Guild, c.Text)
	if err != nil {
		return chat.Reply{}, err
	}
	m, setup, err := s.page(p.Invention, s.OwnLanguage(r))
	if err != nil {
		return chat.Reply{}, err
	}
	c.Stamp = stampOf(p)
	m.Text = say.Lines(say.T("📬 {pupil} proposes this game.", "pupil", s.Namer(ctx, r.Guild, 1)(p.User)), m.Text, s.warning(ctx, r, setup))
	m.Rows[0].Buttons = slices.Insert(m.Rows[0].Buttons, 0, chat.Control{Verb: verbHome}.Button(say.T("Back"), chat.Plain))
	m.Rows = append(m.Rows, chat.ButtonRows(c.With(verbAccept).Button(say.T("Accept"), chat.Agree), c.With(verbDecline).Button(say.T("Decline"), chat.Danger))...)
	return chat.Panel(r, m), nil
}

// pressDecide accepts or declines a proposal, if it is still as the teacher read it.
func (s *service) pressDecide(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	var id string
	err := s.asTeacher(ctx, r, func(server *store.Server, change *store.Change) error {
		p, err := s.waitingProposal(ctx, r.Guild, c.Text)
		if err != nil {
			return err
		}
		if stampOf(p) != c.Stamp {
			return chat.RefuseWithButtons(say.T("That proposal has changed since you opened it."), c.With(verbRead).Button(say.T("Read it again"), chat.Bold))
		}
		if change.Delete, id = append(change.Delete, p), p.ID; c.Verb == verbDecline {
			return nil
		}
		if err := s.check(server, p.Invention); err != nil {
			return err
		}
		return add(server, p.Invention)
	})
	switch {
	case err != nil:
		return chat.Reply{}, err
	case c.Verb == verbDecline:
		return s.home(ctx, r, say.T("You have declined that proposal."))
	}
	return s.show(ctx, r, id, say.T("✅ It is saved, and is now among the games here, with a table of its own."))
}

package coach

import (
	"context"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/render"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/notebook"
	"referee/rules/say"
	"referee/store"
)

// A game that is a [notebook.Arranger] has pieces to lay out, in place of a book.
// The layout is kept, so that a player can look at one game after another on it.

// verbArrange has a game's name as its stamp, and a draft as its text if it changes
// the layout. Its subject is the match whose position is shown, if any.
const verbArrange chat.Verb = "ka"

func arrangeButton(t *core.LoadedMatch) chat.Button {
	return chat.Control{Verb: verbArrange, Subject: t.ID, Stamp: t.Game().Name}.Button(say.T("Arrange the cards"), chat.Plain)
}

// arrangeLatest opens a user's layout, with their live match of the game on it if they have one.
func (s *service) arrangeLatest(ctx context.Context, r chat.Request, game *rules.Game) (chat.Reply, error) {
	live, err := s.Store.Live(ctx, r.User)
	if err != nil {
		return chat.Reply{}, err
	}
	c := chat.Control{Verb: verbArrange, Stamp: game.Name}
	for _, entry := range live {
		if t, now := s.LivePosition(ctx, entry.Match); now != nil && t.Game().Name == game.Name {
			c.Subject = t.ID
		}
	}
	return s.arrange(ctx, r, c)
}

func (s *service) pressArrange(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	reply, err := s.arrange(ctx, r, c)
	if c.Text == "" {
		return reply, err // it was opened from a board, which must stay
	}
	return chat.Replacing(r, reply), err
}

func (s *service) arrange(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	shown, err := s.matchToArrange(ctx, r, c)
	if err != nil {
		return chat.Reply{}, err
	}
	game := shown.Setup().Game
	arranger, ok := shown.State().(notebook.Arranger)
	if !ok {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	if err := s.Advise(ctx, core.Advice{To: r, Game: game, Established: true}); err != nil {
		return chat.Reply{}, err
	}
	load := func() (*store.Notebook, error) { return s.Store.Notebook(ctx, r.User, game.Name) }
	n, err := core.Revise(ctx, s, r.ID, load, func(n *store.Notebook, _ *store.Change) error {
		if c.Text == "" {
			return core.ErrUnchanged
		}
		n.Layout = c.Text
		_, err := arranger.Arrange(c.Text)
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	menu, err := arranger.Arrange(n.Layout)
	if err != nil {
		return chat.Reply{}, err
	}
	m := chat.Message{Text: say.Lines(say.Dotted(say.T("📓 **Your notebook**"), say.Code(game.Name)), say.Plain(menu.Prompt))}
	s.Illustrate(&m, render.Board{Game: game, Scene: menu.Scene, Language: s.OwnLanguage(r)})
	m.Offer(s.Platform(), menu, chat.MenuVerbs{Draft: verbArrange}, chat.Control{Subject: c.Subject, Stamp: game.Name}, n.Layout)
	return chat.Reply{Message: m}, nil
}

// matchToArrange returns the match that a control names, if the user could watch
// it, and otherwise a game that has not begun.
func (s *service) matchToArrange(ctx context.Context, r chat.Request, c chat.Control) (*match.Match, error) {
	if c.Subject != "" {
		if t, err := s.LoadMatch(ctx, c.Subject); err == nil && t.Play != nil && (t.SeatOf(r.User) != rules.Spectator || r.Channel == t.Channel) {
			return t.Play.In(s.OwnLanguage(r)), nil
		}
	}
	game, err := s.Games.Find(c.Stamp)
	if err != nil {
		return nil, chat.ErrUnknownControl
	}
	m, err := match.Start(game.Default(), 1)
	if err != nil {
		return nil, err
	}
	return m.In(s.OwnLanguage(r)), nil
}

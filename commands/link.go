package commands

import (
	"cmp"
	"context"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/play"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// A LinkKey is what a visitor has of a link from Open board.
type LinkKey struct {
	Match  string
	Seat   int
	Secret string // the link's own, or the pass that it was redeemed for
}

// RedeemLink gives a pass for the secret of a link that this service has made
// lately, or [ErrNoBoard]. That does not use the link up.
func (s *Service) RedeemLink(ctx context.Context, key LinkKey) (pass string, err error) {
	return s.core.RedeemLink(ctx, key.Match, rules.Seat(key.Seat), key.Secret)
}

// A Link stands in for a [Service], for someone who may only play one seat of one
// match. Of a request it reads the ID, the time, the language and what was pressed.
type Link struct {
	home  *Service // of the platform where the match is played
	pages *Service // of the one that shows it
	key   LinkKey
	match *core.LoadedMatch
}

// Link lets the holder of a pass play on another service's pages, or gives [ErrNoBoard].
func (s *Service) Link(ctx context.Context, pass LinkKey, pages *Service) (*Link, error) {
	t, err := s.core.LinkedMatch(ctx, pass.Match, rules.Seat(pass.Seat), pass.Secret)
	if err != nil {
		return nil, err
	}
	return &Link{home: s, pages: pages, key: pass, match: t}, nil
}

// asPlayer returns a request as if the player had made it where the match is played.
func (l *Link) asPlayer(r Request) Request {
	return Request{
		ID: "link " + chat.IDFrom(l.key.Secret+r.ID), Received: r.Received, Language: r.Language,
		User: l.match.Players[l.key.Seat], Guild: l.match.Guild, Channel: l.match.Channel,
		Control: r.Control, Values: r.Values, OnPrivate: r.OnPrivate, OnPage: true,
	}
}

// Board is [Service.Board], for the link's match. It checks the pass again.
func (l *Link) Board(ctx context.Context, r Request, q BoardQuery) (Board, error) {
	if _, err := l.home.Link(ctx, l.key, l.pages); err != nil {
		return Board{}, err
	}
	r, q.Match = l.asPlayer(r), l.key.Match
	page, err := l.home.core.BoardPage(ctx, r, q)
	page.Menu.Rows, page.Next = l.allowed(page.Menu.Rows), ""
	if page.Stage != store.Playing {
		page.Question = chat.Message{Text: say.T("To play again, go back to where this game began.")}
	}
	return l.presenter(ctx, r).board(page), err
}

// WatchBoard is [Service.WatchBoard], for the link's match.
func (l *Link) WatchBoard(r Request, _ string) *store.Watch {
	return l.home.core.Watch(l.key.Match, l.asPlayer(r).User)
}

// Handle is [Service.Handle], for the controls that play the link's match.
func (l *Link) Handle(ctx context.Context, r Request) Reply {
	r = l.asPlayer(r)
	if c, _ := chat.ParseControl(r.Control); c.Verb == chat.VerbList && len(r.Values) == 1 {
		r.Control, r.Values = r.Values[0], nil
	}
	reply := chat.Refused(say.T("This link is only for playing this one game."))
	if play.WithinMatch(l.match, r.Control) {
		reply = l.home.core.Handle(ctx, r)
	}
	if reply.Mode == Public {
		// It is for the others, such as a request to take a move back.
		l.home.route(ctx, visit{Request: r, elsewhere: true}, reply)
		reply = l.match.ToPage()
	}
	reply.Message.Rows = l.allowed(reply.Message.Rows)
	return l.presenter(ctx, r).reply(reply)
}

// allowed leaves out the controls that the link cannot press.
func (l *Link) allowed(rows []chat.Row) (kept []chat.Row) {
	for _, row := range rows {
		row.Buttons = slices.DeleteFunc(row.Buttons, func(b chat.Button) bool { return !play.WithinMatch(l.match, b.ID) })
		if row.List != nil {
			row.List.Items = slices.DeleteFunc(row.List.Items, func(item chat.Item) bool { return !play.WithinMatch(l.match, item.Value) })
		}
		kept = append(kept, row)
	}
	return kept
}

// presenter writes for the pages. They know nobody on the match's platform, so it
// spells the players' names out.
func (l *Link) presenter(ctx context.Context, r Request) presenter {
	p := l.pages.presenter(l.home.core.OwnLanguage(r))
	p.Markup.User = func(user string) string {
		return cmp.Or(l.home.core.NameOn(ctx, r.Guild, user, len(l.match.Players)), p.language.T("a player"))
	}
	return p
}

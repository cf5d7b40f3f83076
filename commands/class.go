package commands

import (
	"cmp"
	"context"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/classroom"
	"referee/commands/internal/core"
	"referee/commands/internal/lesson"
	"referee/commands/internal/vote"
	"referee/rules/say"
	"referee/store"
)

// On a platform with pages, these say how a class stands for a request's user.
// They change nothing. Their words are in that user's language and the
// platform's markup, and their IDs are the adapter's own.

func roomOf(c *core.Service) classroom.Room {
	return classroom.Room{Host: c, Store: c.Store(), Games: c.Games()}
}

func hallOf(c *core.Service) vote.Hall {
	return vote.Hall{Host: c, Store: c.Store(), Games: c.Games(), Thinker: c.Thinker()}
}

// reading returns a request as the features see it, and the presenter for its user.
func (s *Service) reading(r Request) (Request, presenter) {
	r = s.prefixed(r)
	return r, s.presenter(s.core.OwnLanguage(r))
}

func (p presenter) text(text say.Text) string { return p.write(text, p.Limits.Text) }

// publish has a reply reach whoever a channel would have shown it to.
func (s *Service) publish(ctx context.Context, r Request, reply chat.Reply) Reply {
	reply, err := roomOf(s.core).Publish(ctx, r, reply)
	if s.core.Report("put up a notice", err); err != nil {
		reply = chat.Refused(say.T("I could not show that to the class. Try again."))
	}
	return s.presenter(s.core.OwnLanguage(r)).reply(reply)
}

// A ClassState is what every page of a class must know.
type ClassState struct {
	TimeZone string // "" until one is chosen
	Language string // its tag, or "" until one is chosen
	Paused   bool
	Vote     string   // names the move that the class is voting on, if any
	Set      []Call   // the lessons and homework that are open
	Notices  []Notice // newest first
}

// A Call stands for work that pupils should be told of, wherever they are.
type Call = lesson.Call

// A Notice is a message that would have been posted to a channel. A press on it
// gives its ID as [Request.Message].
type Notice struct {
	ID       string
	Posted   time.Time
	Message  Message
	Own      bool   // it is for this user, and not for the whole class
	Match    string // that it is about, if any
	TakeDown string // the control that removes it, for a teacher
}

// ClassState says whether a class is paused or voting, and gives its notices.
func (s *Service) ClassState(ctx context.Context, r Request) (ClassState, error) {
	set, err1 := s.lessons(r).Calls(ctx)
	r, p := s.reading(r)
	server, err := s.core.Store().Server(ctx, r.Guild)
	if err != nil {
		return ClassState{}, err
	}
	round, err2 := hallOf(s.core).Round(ctx, r.Guild)
	notices, err3 := roomOf(s.core).Notices(ctx, r)
	return ClassState{
		TimeZone: server.TimeZone, Language: server.Language, Paused: !server.Paused.IsZero(), Vote: round, Set: set,
		Notices: chat.Each(notices, func(n classroom.Notice) Notice {
			return Notice{ID: n.ID, Posted: n.Posted, Message: p.message(n.Message), Own: n.Own, Match: n.Match, TakeDown: n.TakeDown}
		}),
	}, cmp.Or(err1, err2, err3)
}

// WatchClass tells of every change in a request's class, and in its user's settings.
func (s *Service) WatchClass(r Request) *store.Watch {
	r = s.prefixed(r)
	return s.core.Store().Watch(store.GuildTopic(r.Guild), store.UserTopic(r.User))
}

// Pinned returns the standings of a class's tournaments, with the user's own
// controls, and for a teacher the proposed games that are waiting.
func (s *Service) Pinned(ctx context.Context, r Request) ([]Message, error) {
	r, p := s.reading(r)
	pinned, err := s.core.Pinned(ctx, r)
	return chat.Each(pinned, func(m chat.Message) Message {
		m.Language = nil // only this user reads it
		return p.message(m)
	}), err
}

// A Listing is a match in a list.
type Listing struct {
	ID, Game, Setup string
	Title, Status   string
	Players         []string // those who have joined, without the referee
	Position        string   // changes whenever a spectator's picture does

	Gathering, Over bool // it has yet to find its players; it has ended

	Mine     bool // the user plays in it, or is invited to
	YourTurn bool // it waits for the user
	Open     bool // the user may join it
}

// Matches lists the live matches of a class that the user may see, oldest first,
// and then the user's own latest results.
func (s *Service) Matches(ctx context.Context, r Request) ([]Listing, error) {
	r, p := s.reading(r)
	listings, err := roomOf(s.core).Matches(ctx, r)
	return chat.Each(listings, p.listing), err
}

// Match is the listing of one match, or [ErrNoBoard].
func (s *Service) Match(ctx context.Context, r Request, id string) (Listing, error) {
	r, p := s.reading(r)
	listing, err := roomOf(s.core).Match(ctx, r, id)
	return p.listing(listing), err
}

func (p presenter) listing(l classroom.Listing) Listing {
	return Listing{
		ID: l.ID, Game: l.Game, Setup: l.Setup, Title: p.text(l.Title), Status: p.text(l.Status),
		Players: chat.Each(l.Players, p.Bare), Position: l.Position,
		Gathering: l.Stage == store.Gathering, Over: !l.Stage.Live(), Mine: l.Mine, YourTurn: l.YourTurn, Open: l.Open,
	}
}

// A Vote is a game in which the class plays the referee.
type Vote struct {
	Round         string  // as [ClassState.Vote]; "" if there is no vote
	Paper         Message // the position, with the controls that vote
	Title, Status string
	Over          bool

	// Only a teacher is given these.
	Tally []VoteCount // the most wanted first
	End   string      // the control that ends the vote
}

// A VoteCount is how many want one move.
type VoteCount = vote.Count

// Vote shows a class's vote.
func (s *Service) Vote(ctx context.Context, r Request) (Vote, error) {
	r, p := s.reading(r)
	v, err := hallOf(s.core).View(ctx, r)
	return Vote{Round: v.Round, Paper: p.message(v.Paper), Title: p.text(v.Title), Status: p.text(v.Status), Over: v.Over, Tally: v.Tally, End: v.End}, err
}

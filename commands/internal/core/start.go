package core

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/deal"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// CheckFresh refuses a setup that no position can be dealt for. The refusal
// ends with what the user can do instead.
func CheckFresh(setup rules.Setup, instead say.Text) error {
	switch {
	case !deal.Suits(setup):
		return rules.RefuseWith(say.T("Fresh positions are for games of two with no secrets, and {game} is different every time already.", "game", chat.Title(setup.Game)), instead)
	case setup.Seeded:
		return rules.RefuseWith(say.T("A fresh position cannot have a `seed=`."), instead)
	}
	return nil
}

// DealFresh deals a position like a setup's start, for [store.Terms.From].
func (s *Service) DealFresh(ctx context.Context, setup rules.Setup) (*match.Record, error) {
	if err := CheckFresh(setup, say.T("Use `/play` for this one.")); err != nil {
		return nil, err
	}
	dealt, err := Think(ctx, s.thinker, func(ctx context.Context, b rules.Budget) *match.Match {
		m, _ := deal.Fresh(ctx, setup, b)
		return m
	})
	if err != nil || dealt == nil {
		return nil, fmt.Errorf("deal a position like %s: %w", setup, err)
	}
	return new(dealt.Record()), nil
}

// FirstPosition returns the match as it will start.
func (t *LoadedMatch) FirstPosition() (*match.Match, error) {
	if t.Terms.From != nil {
		return match.Replay(rules.Catalogue{t.Game()}, *t.Terms.From)
	}
	setup := t.Setup
	setup.Seats = len(t.Players)
	return match.Start(setup, t.Terms.Seed)
}

// Who starts, in the words of whoever types /play.
const (
	FirstMe     = "me"
	FirstThem   = "them"
	FirstRandom = "random"
)

// Expected lists those who are invited and have not yet joined.
func (t *LoadedMatch) Expected() []string {
	return slices.DeleteFunc(slices.Clone(t.Terms.Invited), func(user string) bool { return slices.Contains(t.Players, user) })
}

// BeginMatch seats those who have joined, with the referee in any empty seat, and
// starts play unless there is a choice to be made first.
func (s *Service) BeginMatch(e *Edit) error {
	e.Players = e.seating()
	// An edit alerts nobody, and after this long the host has looked away.
	if e.Alerted = e.Now().Sub(e.Created) > 2*time.Minute; e.Alerted {
		text := say.Paged(say.T("{players}: your game of {game} has started. `/board` posts it again.", "players", e.Names(e.People()), "game", e.Title()),
			say.T("Your game of {game} has started.", "game", e.Title()))
		e.Announce("start", text, e.People()...)
	}
	if e.Terms.Fresh && e.Terms.Chooser == "" {
		e.Terms.Chooser = e.Players[e.People()[0]]
	}
	if e.Terms.Chooser == "" {
		return e.StartPlay()
	}
	e.Stage = store.Choosing
	e.LapseAfter(s.config.ChallengeLapse)
	return nil
}

// StartPlay sets up the first position, once everyone has a seat.
func (e *Edit) StartPlay() error {
	if err := e.Advance(e.FirstPosition()); err != nil {
		return err
	}
	e.Stage, e.Setup = store.Playing, e.Play.Setup()
	if e.Terms.Secret && e.Guild != "" {
		for _, seat := range e.People() {
			e.Boards = append(e.Boards, store.Board{User: e.Players[seat]})
		}
	}
	for _, user := range e.Advised {
		if err := e.TakeHint(e.SeatOf(user), rules.Nudge); err != nil {
			return err
		}
	}
	return nil
}

func (e *Edit) seating() []string {
	if e.Terms.Seating != nil {
		return slices.Clone(e.Terms.Seating)
	}
	seats := slices.Clone(e.Players)
	for fewest, _ := e.Setup.SeatRange(); len(seats) < fewest; {
		seats = append(seats, store.Referee)
	}
	switch e.Terms.First {
	case FirstThem:
		return append(seats[1:], seats[0])
	case FirstRandom:
		NewRand().Shuffle(len(seats), func(i, j int) { seats[i], seats[j] = seats[j], seats[i] })
	}
	return seats
}

// OpenMatch makes a match, hosted by whoever made the request. It starts at once if
// there is nobody to wait for.
func (s *Service) OpenMatch(ctx context.Context, r chat.Request, id string, terms store.Terms) (chat.Reply, error) {
	setup, err := s.config.Games.ParseSetup(terms.Setup)
	if err != nil {
		return chat.Reply{}, err
	}
	if terms, err = settleTerms(r, setup, terms); err != nil {
		return chat.Reply{}, err
	}
	server, err := s.Admit(ctx, r)
	if err = cmp.Or(err, s.CheckRoom(ctx, r.User), s.CheckServerRoom(ctx, r.Guild)); err != nil {
		return chat.Reply{}, err
	}
	if terms.Fresh {
		if terms.From, err = s.DealFresh(ctx, setup); err != nil {
			return chat.Reply{}, err
		}
	}
	e := s.NewMatch(NewChange(r.ID), id, server, r.Channel, setup, terms)
	e.Carried = ChannelBoard
	if terms.Open || len(terms.Invited) > 0 {
		e.LapseAfter(s.config.ChallengeLapse)
	} else if err := s.BeginMatch(e); err != nil {
		return chat.Reply{}, err
	}
	if err := s.CommitMatch(ctx, e); err != nil {
		return chat.Reply{}, err
	}
	return s.CarriedReply(e)
}

// NewMatch makes a match that only its host has joined, and owes its board.
func (s *Service) NewMatch(change *store.Change, id string, server *store.Server, channel string, setup rules.Setup, terms store.Terms) *Edit {
	terms.Game, terms.Setup, terms.Secret = setup.Game.Name, setup.String(), setup.Game.Private != ""
	terms.Level, terms.SeedChosen = cmp.Or(terms.Level, rules.Medium), setup.Seeded
	terms.Invented = store.Invented{}
	if i, ok := s.InventionOf(server, setup); ok {
		terms.Invented = store.Invented{Name: i.Name, Table: TableOf(i)}
	}
	rivals := (terms.Open || len(terms.Invited) > 0) && !setup.Game.Team
	terms.NoHints, terms.NoRatings = terms.NoHints || rivals && server.NoDuelHints, server.NoRatings
	e := s.BeginEdit(&LoadedMatch{Setup: setup, Match: &store.Match{
		ID: id, Created: change.At, Guild: server.Guild, Channel: channel, Stage: store.Gathering, Terms: terms,
		Players: []string{terms.Host}, Boards: []store.Board{{Channel: channel}},
	}}, change)
	e.Redraw[ChannelBoard] = true
	holdIfPaused(e, server)
	return e
}

// settleTerms fills in what the host left unsaid, and refuses what cannot be.
func settleTerms(r chat.Request, setup rules.Setup, terms store.Terms) (store.Terms, error) {
	_, most := setup.SeatRange()
	switch others := terms.Open || len(terms.Invited) > 0; {
	case others && r.Guild == "":
		return terms, rules.RefuseWith(say.T("Nobody else can see this direct message. Play me here, or challenge people in a server's channel."))
	case terms.Open && len(terms.Invited) >= most-1:
		return terms, rules.RefuseWith(say.T("Choose one: `opponent` challenges that person, and `open:true` lets anyone accept."))
	}
	terms.Invited = terms.Invited[:min(len(terms.Invited), most-1)]
	// Seats beyond two, which nobody is invited to, are open to anyone.
	if most > 2 && len(terms.Invited) < most-1 && !setup.Game.Team && r.Guild != "" && terms.Seating == nil {
		terms.Open = true
	}
	if terms.Open || len(terms.Invited) > 0 {
		terms.First = cmp.Or(terms.First, FirstRandom)
	}
	terms.First = cmp.Or(terms.First, FirstMe)
	terms.Host = r.User
	if !terms.Return {
		terms.Seed = deal.Seed(NewRand())
	}
	return terms, nil
}

// OthersThan lists the people among some players, but for one.
func OthersThan(user string, players []string) []string {
	return slices.DeleteFunc(slices.Clone(players), func(p string) bool { return p == user || p == store.Referee })
}

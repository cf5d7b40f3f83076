package classroom

import (
	"context"
	"fmt"
	"math"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// A Listing is a match in a list, as one user sees it.
type Listing struct {
	ID, Game, Setup string
	Title, Status   say.Text
	Stage           store.Stage
	Players         []string // those who have joined, without the referee

	Position string // changes whenever a spectator's picture does

	Mine     bool // the user plays in it, or is invited to
	YourTurn bool // it waits for the user
	Open     bool // the user may join it
}

// recentlyFinished is how many of a user's finished matches are listed.
const recentlyFinished = 4

// Matches lists the live matches of a class that a request's user may see, oldest
// first, and then the user's own latest results. Only a teacher is told of
// others' games against the referee.
func (s Room) Matches(ctx context.Context, r chat.Request) ([]Listing, error) {
	matches, err := s.liveMatches(ctx, r.Guild, func(t *core.LoadedMatch) bool {
		alone := t.Stage != store.Gathering && len(t.People()) == 1
		return t.VisibleTo(r) && (r.Manager || t.Involves(r.User) || !alone)
	})
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(matches, func(a, b *core.LoadedMatch) int { return a.Created.Compare(b.Created) })
	history, err := s.Store.History(ctx, r.User, recentlyFinished)
	for _, m := range history {
		if t, err := s.LoadMatch(ctx, m.ID); err == nil && !t.Result.Void {
			matches = append(matches, t)
		}
	}
	return chat.Each(matches, func(t *core.LoadedMatch) Listing { return listing(t, r.User) }), err
}

// Match is one listing, or [chat.ErrNoBoard] if the user may not see that match.
func (s Room) Match(ctx context.Context, r chat.Request, id string) (Listing, error) {
	t, err := s.LoadMatch(ctx, id)
	if _, fault := chat.RefusalIn(err); fault != nil {
		return Listing{}, fault
	}
	if err != nil || !t.VisibleTo(r) {
		return Listing{}, chat.ErrNoBoard
	}
	return listing(t, r.User), nil
}

func listing(t *core.LoadedMatch, user string) Listing {
	l := Listing{
		ID: t.ID, Game: t.Game().Name, Setup: t.Setup.Short(), Title: t.Title(), Stage: t.Stage,
		Players: core.OthersThan(store.Referee, t.Players), Position: string(t.Stage), Mine: t.Involves(user),
		YourTurn: slices.Contains(t.WaitingFor(), user) || t.Stage == store.Gathering && slices.Contains(t.Expected(), user),
	}
	l.Open = t.Stage == store.Gathering && t.Terms.Open && !l.Mine
	if t.Play != nil {
		l.Position = fmt.Sprint(t.Stage, t.Play.Progress())
	}
	l.Status = status(t, user, l.YourTurn)
	return l
}

func status(t *core.LoadedMatch, user string, yourTurn bool) say.Text {
	host, seat := chat.Mention(t.Terms.Host), t.SeatOf(user)
	switch {
	case t.Stage == store.Gathering && yourTurn:
		return say.T("{host} challenges you!", "host", host)
	case t.Stage == store.Gathering && user == t.Terms.Host:
		return say.T("Waiting for an answer")
	case t.Stage == store.Gathering:
		return say.T("{host} wants to play", "host", host)
	case yourTurn:
		return say.T("Your turn")
	case t.Stage.Live() && len(t.WaitingFor()) == 0:
		return say.T("The referee is thinking")
	case t.Stage.Live():
		return say.T("Waiting for {players}", "players", chat.Mentions(t.WaitingFor()))
	case t.Result == nil || t.Result.Void || seat == rules.Spectator:
		return say.T("Finished|#of a game")
	case t.Outcome().Won(seat):
		return say.T("You won")
	case len(t.Outcome().Winners) == 0 && !t.Game().Team:
		return say.T("You drew")
	}
	return say.T("You lost")
}

// liveMatches loads some of a server's live matches. Wanted sees each before it is
// replayed, with only what is stored. One that is damaged holds up no other.
func (s Room) liveMatches(ctx context.Context, guild string, wanted func(*core.LoadedMatch) bool) ([]*core.LoadedMatch, error) {
	ids, err := s.Store.LiveIn(ctx, guild, "", 0, math.MaxInt32)
	var live []*core.LoadedMatch
	for _, id := range ids {
		if m, err := s.Store.Match(ctx, id); err == nil && !wanted(&core.LoadedMatch{Match: m}) {
			continue
		}
		switch t, err := s.LoadMatch(ctx, id); {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil:
			s.Report("load a class's match", err)
		case t.Stage.Live():
			live = append(live, t)
		}
	}
	return live, err
}

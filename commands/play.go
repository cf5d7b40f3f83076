package commands

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"slices"
	"strings"

	"referee/rules"
	"referee/rules/deal"
	"referee/store"
)

// play is /play.
func (s *Service) play(ctx context.Context, r Request) (Reply, error) {
	terms, err := readTerms(r)
	if err != nil {
		return Reply{}, err
	}
	return s.open(ctx, r, idFrom(r.ID), terms)
}

// readTerms reads a command's [matchOptions].
func readTerms(r Request) (store.Terms, error) {
	terms := store.Terms{
		Setup: r.Options["game"],
		Open:  r.Options["open"] == "true",
		Level: rules.Level(r.Options["level"]),
		First: r.Options["first"],
		Rated: r.Options["rated"] != "false",
	}
	var err error
	if terms.Clock, err = readClock(r.Options); err != nil {
		return terms, err
	}
	switch opponent := r.Options["opponent"]; opponent {
	case "", Self:
	case OtherBot:
		return terms, rules.Refuse("Other bots cannot play. Challenge a person, or leave `opponent` out to play me.")
	case r.User:
		return terms, rules.Refuse("You cannot challenge yourself. Leave `opponent` out to play me, or use `open:true` to let anyone accept.")
	default:
		terms.Invited = []string{opponent}
	}
	return terms, nil
}

// Who a start button starts a game against.
const (
	againstReferee = iota
	againstAnyone
)

// pressStart starts the setup on a button.
func (s *Service) pressStart(ctx context.Context, r Request, c control) (Reply, error) {
	return s.open(ctx, r, idFrom(r.ID), store.Terms{Setup: c.text, Open: c.n == againstAnyone, Rated: true})
}

// pressOffer starts the setup that a finished match offers, for its players.
func (s *Service) pressOffer(ctx context.Context, r Request, c control) (Reply, error) {
	t, err := s.load(ctx, c.subject)
	if err != nil {
		return Reply{}, err
	}
	terms := store.Terms{Setup: c.text, Level: t.Terms.Level, Rated: t.Terms.Rated, Clock: t.Terms.Clock}
	if t.seatOf(r.User) == rules.Spectator || r.Channel != t.Channel {
		return s.open(ctx, r, idFrom(r.ID), terms)
	}
	terms.Invited = slices.DeleteFunc(othersThan(r.User, t.Players), store.Forgotten)
	return s.openSequel(ctx, r, idFrom(t.ID+" "+c.text), terms, nil)
}

// open makes a match, hosted by whoever made the request. It starts at once if
// there is nobody to wait for.
func (s *Service) open(ctx context.Context, r Request, id string, terms store.Terms) (Reply, error) {
	setup, err := s.config.Games.ParseSetup(terms.Setup)
	if err != nil {
		return Reply{}, err
	}
	if terms, err = settleTerms(r, setup, terms); err != nil {
		return Reply{}, err
	}
	server, err := s.admit(ctx, r)
	if err = cmp.Or(err, s.checkRoom(ctx, r.User), s.checkServerRoom(ctx, r.Guild)); err != nil {
		return Reply{}, err
	}
	if terms.Fresh {
		if terms.From, err = s.dealFresh(ctx, setup); err != nil {
			return Reply{}, err
		}
	}
	e := s.newMatch(newChange(r.ID), id, server, r.Channel, setup, terms)
	e.carried = channelBoard
	if terms.Open || len(terms.Invited) > 0 {
		e.lapseAfter(s.config.ChallengeLapse)
	} else if err := s.begin(e); err != nil {
		return Reply{}, err
	}
	if err := s.commit(ctx, e); err != nil {
		return Reply{}, err
	}
	return s.carriedReply(e)
}

// newMatch makes a match that only its host has joined, and owes its board.
func (s *Service) newMatch(change *store.Change, id string, server *store.Server, channel string, setup rules.Setup, terms store.Terms) *edit {
	terms.Game, terms.Setup, terms.Secret = setup.Game.Name, setup.String(), setup.Game.Private != ""
	terms.Level, terms.SeedChosen = cmp.Or(terms.Level, rules.Medium), setup.Seeded
	rivals := (terms.Open || len(terms.Invited) > 0) && !setup.Game.Team
	terms.NoHints, terms.NoRatings = terms.NoHints || rivals && server.NoDuelHints, server.NoRatings
	e := s.edit(&table{setup: setup, Match: &store.Match{
		ID: id, Created: change.At, Guild: server.Guild, Channel: channel, Stage: store.Gathering, Terms: terms,
		Players: []string{terms.Host}, Boards: []store.Board{{Channel: channel}},
	}}, change)
	e.owed[channelBoard] = true
	return e
}

// settleTerms fills in what the host left unsaid, and refuses what cannot be.
func settleTerms(r Request, setup rules.Setup, terms store.Terms) (store.Terms, error) {
	_, most := setup.SeatRange()
	switch others := terms.Open || len(terms.Invited) > 0; {
	case others && r.Guild == "":
		return terms, rules.Refuse("Nobody else can see this direct message. Play me here, or challenge people in a server's channel.")
	case terms.Open && len(terms.Invited) >= most-1:
		return terms, rules.Refuse("Choose one: `opponent` challenges that person, and `open:true` lets anyone accept.")
	}
	terms.Invited = terms.Invited[:min(len(terms.Invited), most-1)]
	// Seats beyond two, which nobody is invited to, are open to anyone.
	if most > 2 && len(terms.Invited) < most-1 && !setup.Game.Team && r.Guild != "" && terms.Seating == nil {
		terms.Open = true
	}
	if terms.Open || len(terms.Invited) > 0 {
		terms.First = cmp.Or(terms.First, firstRandom)
	}
	terms.First = cmp.Or(terms.First, firstMe)
	terms.Host = r.User
	if !terms.Return {
		terms.Seed = deal.Seed(chance())
	}
	return terms, nil
}

// pressRematch offers the same game again with the seats moved on by one.
func (s *Service) pressRematch(ctx context.Context, r Request, c control) (Reply, error) {
	t, err := s.load(ctx, c.subject)
	if err != nil {
		return Reply{}, err
	}
	if _, err := t.player(r.User); err != nil {
		return Reply{}, err
	}
	switch {
	case t.Result == nil:
		return Reply{}, errUnknownControl
	case r.Channel != t.Channel:
		return Reply{}, rules.Refuse("Ask for a rematch where the game was played, in %s.", channelLink(t.Channel))
	case slices.ContainsFunc(t.Players, store.Forgotten):
		return Reply{}, rules.Refuse("Somebody from that game has gone. Start a new one with `/play %s`.", t.setup.Short())
	}
	played := rules.Refuse("This game has had its rematch. Press **Rematch** on the latest board, or use `/play`.")
	return s.openSequel(ctx, r, idFrom(t.ID), t.rematchTerms(r.User), played)
}

// openSequel opens a match that follows on from another. Its ID comes from that
// other's, so when both players press at once, the second press finds the first
// one's challenge and accepts it. If such a match has been played out already,
// and ifPlayed is not nil, that is the refusal.
func (s *Service) openSequel(ctx context.Context, r Request, id string, terms store.Terms, ifPlayed error) (Reply, error) {
	const offers = 20
	for range offers {
		next, err := s.store.Match(ctx, id)
		switch {
		case errors.Is(err, store.ErrNotFound):
			if reply, err := s.open(ctx, r, id, terms); !errors.Is(err, store.ErrConflict) {
				return reply, err
			}
			continue
		case err != nil:
			return Reply{}, err
		}
		show := control{verb: verbBoard, subject: id}.button("Show the board", Plain)
		switch {
		case next.Stage == store.Gathering && !slices.Contains(next.Players, r.User):
			_, err := s.update(ctx, id, r.ID, func(e *edit) error { return s.join(ctx, e, r.User) })
			return Reply{Message: Message{Text: "You have accepted the challenge. Its board is further down.", Rows: buttonRows(show)}}, err
		case next.Stage.Live():
			return Reply{}, refuseWith("That game has been made already, and is further down.", show)
		case next.Stage == store.Finished && ifPlayed != nil:
			return Reply{}, ifPlayed
		}
		id = idFrom(id)
	}
	return Reply{}, rules.Refuse("That game has been offered %d times. Use `/play` to start afresh.", offers)
}

func (t *table) rematchTerms(host string) store.Terms {
	terms := t.Terms
	terms.Part, terms.NoHints, terms.NoUndo, terms.Chooser = store.Part{}, false, false, ""
	// A position that somebody picked is no test.
	terms.Practice = terms.From != nil && !terms.Fresh
	if t.Terms.Fresh && t.isDuel() {
		terms.Chooser = t.Players[t.seatOf(t.Terms.Chooser).Other()]
	}
	terms.Open, terms.Invited = false, othersThan(host, t.Players)
	terms.Seating = append(slices.Clone(t.Players[1:]), t.Players[0])
	// Otherwise resigning at once would be a way to choose one's seat.
	terms.Unearned = t.Result.Void || t.resignedAtOnce()
	terms.Clock.FirstFree = false
	terms.Return = t.isDuel() && !t.Terms.Return
	return terms
}

// othersThan lists the people among some players, but for one.
func othersThan(user string, players []string) []string {
	return slices.DeleteFunc(slices.Clone(players), func(p string) bool { return p == user || p == store.Referee })
}

// idFrom derives a short ID, so that the same cause always makes the same one.
func idFrom(cause string) string {
	sum := sha256.Sum256([]byte(cause))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:]))[:12]
}

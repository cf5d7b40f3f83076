//go:build unix

package process

import (
	"fmt"
	"slices"

	"referee/rules"
	"referee/rules/rating"
	"referee/store"
)

// A ledger holds standings, by game and user.
type ledger map[[2]string]account

type account struct {
	duels  store.Tally
	rated  int
	rating rating.Rating
}

func (l ledger) of(game, user string) account {
	if a, ok := l[[2]string{game, user}]; ok {
		return a
	}
	return account{rating: rating.Initial()}
}

// audit compares a store with what the club saw, and its standings with its results.
func (c *club) audit(location string) {
	c.tb.Helper()
	st, err := store.View(location)
	must(c.tb, err)
	defer st.Close()
	byBoard, stored := map[string]*store.Match{}, ledger{}
	var results []*store.Match
	must(c.tb, st.Verify(c.tb.Context(), func(doc store.Document) error {
		switch doc := doc.(type) {
		case *store.Match:
			if byBoard[doc.Boards[0].Message] = doc; doc.Result != nil {
				results = append(results, doc)
			}
		case *store.Standing:
			stored[[2]string{doc.Game, doc.User}] = account{doc.Duels, doc.Rated, doc.Rating}
		}
		return nil
	}))

	var heard, unheard int
	for _, d := range c.all {
		m := byBoard[d.board.ID]
		if m == nil || m.Result == nil {
			c.tb.Fatalf("the store has no result for %v", d.board)
		}
		c.auditMoves(d, m)
		heard, unheard = heard+len(d.heard), unheard+len(m.Record.Actions)-len(d.heard)
	}
	if len(results) != len(c.all) {
		c.tb.Errorf("%d duels gave %d results", len(c.all), len(results))
	}

	recomputed, rated := c.recompute(results)
	for key := range stored {
		recomputed[key] = recomputed.of(key[0], key[1])
	}
	for key, want := range recomputed {
		if stored[key] != want {
			c.tb.Errorf("the standing of %q is %+v, but the results give %+v", key, stored[key], want)
		}
	}
	if rated == 0 {
		c.tb.Error("no duel was rated")
	}
	c.tb.Logf("%d duels, %d rated; %d moves acknowledged, and %d more stored", len(results), rated, heard, unheard)
}

// auditMoves checks that each acknowledged move is in the record, and that the
// record holds no move that nobody made in that position.
func (c *club) auditMoves(d *duel, m *store.Match) {
	unmatched, from := slices.Clone(d.heard), d.pile
	for _, action := range m.Record.Actions {
		made := move{user: m.Players[action.Seat], from: from}
		if _, err := fmt.Sscanf(string(action.Move), "take %d", &made.take); err != nil || !slices.Contains(d.tried, made) {
			c.tb.Errorf("match %s holds %+v, which is not among the presses %+v", m.ID, action, d.tried)
		}
		if i := slices.Index(unmatched, made); i >= 0 {
			unmatched = slices.Delete(unmatched, i, i+1)
		}
		from -= made.take
	}
	if len(unmatched) > 0 {
		c.tb.Errorf("match %s lacks the acknowledged moves %+v", m.ID, unmatched)
	}
}

// recompute works out the standings afresh. Times do not give the order of
// commits, so it takes next any result that follows from the ratings so far.
func (c *club) recompute(results []*store.Match) (l ledger, rated int) {
	l = ledger{}
	for pending := slices.Clone(results); len(pending) > 0; {
		i := slices.IndexFunc(pending, func(m *store.Match) bool {
			return m.Result.Ratings == nil || slices.Equal(m.Result.Ratings, l.changes(m))
		})
		if i < 0 {
			c.tb.Fatalf("the ratings in %d results follow from no others, such as %+v", len(pending), pending[0].Result)
		}
		l.enter(pending[i])
		rated += min(1, len(pending[i].Result.Ratings))
		pending = slices.Delete(pending, i, i+1)
	}
	return l, rated
}

func won(m *store.Match, seat int) int {
	if slices.Contains(m.Result.Winners, rules.Seat(seat)) {
		return 1
	}
	return 0
}

func (l ledger) changes(m *store.Match) (changes []store.RatingChange) {
	for seat, user := range m.Players {
		after := func(game string) rating.Rating {
			return l.of(game, user).rating.After(rating.Game{Opponent: l.of(game, m.Players[1-seat]).rating, Score: float64(won(m, seat))})
		}
		changes = append(changes, store.RatingChange{Before: l.of(m.Terms.Game, user).rating, After: after(m.Terms.Game), Overall: after(store.Overall)})
	}
	return changes
}

func (l ledger) enter(m *store.Match) {
	changes := l.changes(m)
	for seat, user := range m.Players {
		for game, after := range map[string]rating.Rating{m.Terms.Game: changes[seat].After, store.Overall: changes[seat].Overall} {
			a := l.of(game, user)
			a.duels.Won += won(m, seat)
			a.duels.Lost += 1 - won(m, seat)
			if m.Result.Ratings != nil {
				a.rated, a.rating = a.rated+1, after
			}
			l[[2]string{game, user}] = a
		}
	}
}

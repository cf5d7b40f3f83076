package play

import (
	"context"
	"math"
	"slices"

	"referee/commands/internal/core"
	"referee/store"
)

// The store keeps a table in an order that is close to the one shown. It also
// goes by what readers cannot see, such as a rating's decimals, and it holds
// players who have nothing to show. So places are worked out here.

// A merit is what a table ranks by, the weightiest first. More is better, and
// equal merits share a place.
type merit []int

// A tableOrder says how one table is ranked.
type tableOrder struct {
	kind store.TableKind

	// merit is nil for a player who has nothing to show.
	merit func(*store.Standing) merit

	// limit is better than the merit of anyone whom the store puts after a player.
	limit func(*store.Standing) merit
}

// recordMerit puts more wins first, then fewer games, then more draws.
func recordMerit(t store.Tally) merit { return merit{t.Won, -t.Drawn - t.Lost, t.Drawn} }

// byRating ranks duels by rating, with the players who have none at the end.
func byRating() tableOrder {
	rating := func(s *store.Standing) int {
		if s.Rated == 0 {
			return math.MinInt
		}
		return core.ShownRating(s)
	}
	return tableOrder{
		kind:  store.DuelTable,
		merit: func(s *store.Standing) merit { return append(merit{rating(s)}, recordMerit(s.Duels)...) },
		limit: func(s *store.Standing) merit { return merit{rating(s), byRecord().limit(s)[0]} },
	}
}

// byRecord ranks duels on a server that has ratings off.
func byRecord() tableOrder {
	return tableOrder{
		kind:  store.DuelTable,
		merit: func(s *store.Standing) merit { return recordMerit(s.Duels) },
		limit: func(s *store.Standing) merit {
			if s.Rated > 0 {
				return merit{math.MaxInt} // the store has not begun to go by wins
			}
			return merit{s.Duels.Won + 1}
		},
	}
}

// byLevels ranks games against the referee. Wins after Undo earn no place.
func byLevels() tableOrder {
	return tableOrder{
		kind: store.SoloTable,
		merit: func(s *store.Standing) merit {
			if s.Solo.Played() == s.Solo.Undone && s.Levels+s.Badges == 0 {
				return nil
			}
			return append(merit{s.Levels + s.Badges}, recordMerit(s.Solo)...)
		},
		limit: func(s *store.Standing) merit { return merit{s.Levels + s.Badges, s.Solo.Won + 1} },
	}
}

// A placing is one row of a table.
type placing struct {
	*store.Standing
	merit merit
	place int
}

// topOf returns the first so many rows of a table. It reads on until nobody
// further down in the store could belong among them.
func (s *service) topOf(ctx context.Context, scope store.Scope, order tableOrder, many int) ([]placing, error) {
	// Each try reads from the top, so that a result arriving meanwhile cannot
	// make a player show twice.
	for reach := 2 * many; ; reach *= 4 {
		standings, err := s.Store.Page(ctx, store.Table{Scope: scope, Kind: order.kind}, 0, reach)
		if err != nil {
			return nil, err
		}
		rows := ranked(standings, order)
		if len(standings) < reach || len(rows) >= many && slices.Compare(order.limit(standings[reach-1]), rows[many-1].merit) <= 0 {
			return rows[:min(len(rows), many)], nil
		}
	}
}

func ranked(standings []*store.Standing, order tableOrder) []placing {
	var rows []placing
	for _, standing := range standings {
		if m := order.merit(standing); m != nil && !store.Forgotten(standing.User) {
			rows = append(rows, placing{Standing: standing, merit: m})
		}
	}
	slices.SortStableFunc(rows, func(a, b placing) int { return slices.Compare(b.merit, a.merit) })
	for i := range rows {
		if rows[i].place = i + 1; i > 0 && slices.Equal(rows[i].merit, rows[i-1].merit) {
			rows[i].place = rows[i-1].place
		}
	}
	return rows
}

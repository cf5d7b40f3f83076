package commands

import (
	"slices"

	"referee/commands/internal/admin"
	"referee/commands/internal/cache"
	"referee/commands/internal/coach"
	"referee/commands/internal/core"
	"referee/commands/internal/lesson"
	"referee/commands/internal/play"
	"referee/commands/internal/tournament"
	"referee/rules/review"
	"referee/store"
)

// features lists them all, in the order that their hooks run, and hands each
// what it needs.
func features(c *core.Service, config Config, st *store.Store) []core.Feature {
	return slices.Concat(
		play.Features(play.Needs{Host: c, Store: st, Games: config.Games, Thinker: c.Thinker(), Log: config.Log, Draw: config.Draw, RemindAfter: config.RemindAfter}),
		coach.Features(coach.Needs{Host: c, Store: st, Games: config.Games, Thinker: c.Thinker(), Log: config.Log, Reviews: cache.New[string, review.Review](config.CacheBytes / 4)}),
		lesson.Features(lesson.Needs{Host: c, Store: st, Games: config.Games, Thinker: c.Thinker()}),
		tournament.Features(tournament.Needs{Host: c, Store: st, Games: config.Games, Log: config.Log}),
		admin.Features(admin.Needs{Host: c, Store: st}),
	)
}

package commands

import (
	"slices"
	"sync"

	"referee/commands/internal/admin"
	"referee/commands/internal/cache"
	"referee/commands/internal/classroom"
	"referee/commands/internal/coach"
	"referee/commands/internal/core"
	"referee/commands/internal/handout"
	"referee/commands/internal/inventor"
	"referee/commands/internal/lesson"
	"referee/commands/internal/play"
	"referee/commands/internal/tournament"
	"referee/commands/internal/vote"
	"referee/rules/review"
	"referee/store"
)

type reviewCache = cache.Cache[string, review.Review]

// newFeatureList returns the list for a service and its siblings, who share one
// cache of reviews.
func newFeatureList() core.FeatureList {
	var once sync.Once
	var reviews *reviewCache
	return func(c *core.Service, config Config, st *store.Store) []core.Feature {
		once.Do(func() { reviews = cache.New[string, review.Review](config.CacheBytes / 4) })
		return features(c, config, st, reviews)
	}
}

// features lists them all, in the order that their hooks run, and hands each
// what it needs.
func features(c *core.Service, config Config, st *store.Store, reviews *reviewCache) []core.Feature {
	var onPages []core.Feature
	if config.Platform.Has.Pages {
		onPages = slices.Concat(classroom.Features(roomOf(c)), vote.Features(hallOf(c)))
	}
	return slices.Concat(
		onPages,
		play.Features(play.Needs{Host: c, Store: st, Games: config.Games, Thinker: c.Thinker(), Log: config.Log, Draw: config.Draw, RemindAfter: config.RemindAfter}),
		coach.Features(coach.Needs{Host: c, Store: st, Games: config.Games, Thinker: c.Thinker(), Log: config.Log, Reviews: reviews}),
		lesson.Features(lesson.Needs{Host: c, Store: st, Games: config.Games, Thinker: c.Thinker()}),
		tournament.Features(tournament.Needs{Host: c, Store: st, Games: config.Games, Log: config.Log}),
		handout.Features(handout.Needs{Host: c, Store: st, Games: config.Games, Thinker: c.Thinker()}),
		inventor.Features(inventor.Needs{Host: c, Store: st, Games: config.Games, Thinker: c.Thinker()}),
		admin.Features(admin.Needs{Host: c, Store: st}),
	)
}

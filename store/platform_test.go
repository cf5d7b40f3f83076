package store

import (
	"bytes"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"referee/rules/match"
)

func platformsShareNoTask(t *testing.T, fresh site) {
	discord := opened(t, fresh(t))
	web := discord.For("web")
	must(t, discord.Commit(ctx, scheduling("both", "cancelled", "discord's")))
	must(t, web.Commit(ctx, scheduling("both", "cancelled", "web's")))
	must(t, web.Commit(ctx, &Change{Cancel: []TaskID{{"subject", "cancelled"}}}))
	for _, task := range wantClaimed(t, web, "both", "web's") {
		must(t, web.Finish(ctx, task))
	}
	wantClaimed(t, discord.For("matrix"))
	wantClaimed(t, web.For(""), "both", "cancelled", "discord's")

	// Discord's clock is far ahead of the web's, and ends none of its leases.
	leased := scheduling("leased")
	leased.Schedule[0].Lease = at(10)
	must(t, web.Commit(ctx, leased))
	_, err := discord.Claim(ctx, at(60), at(120), 100)
	must(t, err)
	wantClaimed(t, web)
}

func eachPlatformHasItsOwnDowntime(t *testing.T, fresh site) {
	discord := opened(t, fresh(t))
	web := discord.For("web")
	wantDowntime(t, web, 0, 30, 0)
	for second := 0; second <= 100; second += 20 {
		wantDowntime(t, discord, second, 30, 0)
	}
	wantDowntime(t, web, 100, 30, 100)
	wantDowntime(t, discord, 120, 30, 0)
	wantDowntime(t, discord.For("matrix"), 120, 30, 0)
}

func aFullDiskStopsEveryPlatform(t *testing.T, fresh site) {
	var full atomic.Bool
	discord := troubled(t, fresh(t), &full)
	web := discord.For("web")
	// Like another process, it shares nothing but the database.
	elsewhere := new(platforms).add(discord.db, "matrix", time.Hour)
	all := []*Store{discord, web, elsewhere}
	for _, s := range all {
		wantDowntime(t, s, 0, 60, 0)
	}
	full.Store(true)
	wantErr(t, raise(web, "", "a"), ErrFull)
	wantStalled(t, discord, true)
	for _, s := range all {
		wantNoRoom(t, s, 0)
	}
	full.Store(false)
	for _, s := range all {
		wantDowntime(t, s, 40, 60, 40)
		wantStalled(t, s, false)
	}
}

func aPlatformListsOnlyItsOwn(t *testing.T, fresh site) {
	s := opened(t, fresh(t))
	places := map[string]string{"": "10", "matrix": "matrix:!room:example.org"}
	for _, place := range places {
		must(t, s.Commit(ctx, putting(&Server{Guild: place}, &Match{ID: place, Channel: place, Stage: Playing, Clock: new(match.Clock)})))
	}
	for platform, place := range places {
		servers, err := s.For(platform).Servers(ctx)
		if must(t, err); len(servers) != 1 || servers[0].Guild != place {
			t.Errorf("platform %q has the servers %v; want only %s", platform, servers, place)
		}
		timed, err := s.For(platform).Timed(ctx)
		if must(t, err); !slices.Equal(timed, []string{place}) {
			t.Errorf("platform %q has the clocks of %q; want only %s", platform, timed, place)
		}
	}
}

func aBackupCoversEveryPlatform(t *testing.T, fresh site) {
	s := opened(t, fresh(t))
	must(t, s.Commit(ctx, scheduling("discord's")))
	web := s.For("web")
	must(t, web.Commit(ctx, scheduling("done", "web's")))
	wantDowntime(t, web, 0, 30, 0)
	wantDowntime(t, web, 100, 30, 100)
	must(t, web.Finish(ctx, wantClaimed(t, web, "done", "web's")[0]))
	must(t, s.Verify(ctx, func(Document) error { return nil }))

	var backup bytes.Buffer
	must(t, s.Backup(ctx, &backup))
	location := fresh(t)
	_, err := Restore(ctx, location, &backup, false)
	must(t, err)
	restored := opened(t, location)
	wantClaimed(t, restored, "discord's")
	wantClaimed(t, restored.For("web"), "web's")
	wantDowntime(t, restored.For("web"), 110, 30, 100)
}

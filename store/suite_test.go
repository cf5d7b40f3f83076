package store

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"referee/store/pgtest"
	"referee/store/storetest"
)

// A site is somewhere to make stores of one kind.
type site func(testing.TB) (location string)

func inFile(tb testing.TB) string { return storetest.Path(tb) }

func onDisk(tb testing.TB) string { return filepath.Join(tb.TempDir(), "referee.db") }

// suite holds what must be true of either kind of store.
var suite = map[string]func(*testing.T, site){
	"AgreesWithANaiveModel":             agreesWithANaiveModel,
	"RacingWritersLoseNothing":          racingWritersLoseNothing,
	"ARacedCauseAppliesOnce":            aRacedCauseAppliesOnce,
	"RacingWorkersShareNoTask":          racingWorkersShareNoTask,
	"AnOvertakenWorkerLeavesItOwed":     anOvertakenWorkerLeavesItOwed,
	"APostponementOutlastsALaterTask":   aPostponementOutlastsALaterTask,
	"ReopeningKeepsAllButLeases":        reopeningKeepsAllButLeases,
	"CausesAreForgottenInTheEnd":        causesAreForgottenInTheEnd,
	"OnlyLongSilencesAreDowntime":       onlyLongSilencesAreDowntime,
	"AFullDiskIsDowntimeAcrossARestart": aFullDiskIsDowntimeAcrossARestart,
	"SalvageLeavesOutWhatIsDamaged":     salvageLeavesOutWhatIsDamaged,
	"ABackupOfFormat1IsRestoredPacked":  aBackupOfFormat1IsRestoredPacked,
	"PlatformsShareNoTask":              platformsShareNoTask,
	"EachPlatformHasItsOwnDowntime":     eachPlatformHasItsOwnDowntime,
	"AFullDiskStopsEveryPlatform":       aFullDiskStopsEveryPlatform,
	"APlatformListsOnlyItsOwn":          aPlatformListsOnlyItsOwn,
	"ABackupCoversEveryPlatform":        aBackupCoversEveryPlatform,
	"ARecordIsOnlyAppendedTo":           aRecordIsOnlyAppendedTo,
	"AResultMovesTheIndexes":            aResultMovesTheIndexes,
	"ADamagedValueTroublesNoOther":      aDamagedValueTroublesNoOther,
	"ADamagedTaskTroublesNoOther":       aDamagedTaskTroublesNoOther,
	"AnOverlongNameIsRefused":           anOverlongNameIsRefused,
	"ANewerFormatIsRefused":             aNewerFormatIsRefused,
	"ABackupIsOfOneMoment":              aBackupIsOfOneMoment,
	"RestoreReplacesOnlyWhenTold":       restoreReplacesOnlyWhenTold,
	"RestoreRefusesAStoreInUse":         restoreRefusesAStoreInUse,
	"ASpoiltBackupRestoresNothing":      aSpoiltBackupRestoresNothing,
	"ABackupMovesAClubThereAndBack":     aBackupMovesAClubThereAndBack,
	"ViewingMakesNoStoreOfItsOwn":       viewingMakesNoStoreOfItsOwn,
}

func TestFile(t *testing.T) {
	t.Parallel()
	for name, test := range suite {
		t.Run(name, func(t *testing.T) { test(t, onDisk) })
	}
}

func TestPostgres(t *testing.T) {
	t.Parallel()
	server := pgtest.Start(t)
	for name, test := range suite {
		t.Run(name, func(t *testing.T) { test(t, server.URL) })
	}
	for name, test := range sharedSuite {
		t.Run(name, func(t *testing.T) { test(t, server) })
	}
}

// A counter is a kind of document that only tests have.
type counter struct {
	Version
	Name  string `json:"name"`
	Shelf string `json:"shelf"`
	Count int    `json:"count"`
}

const (
	counterBucket = "counters" // name: counter
	shelfIndex    = "shelves"  // shelf, highest count first, name: the name
)

func init() { kinds[counterBucket] = func() Document { return new(counter) } }

func (c *counter) address() (bucket string, key []byte)   { return counterBucket, keyOf(c.Name) }
func (c *counter) owners() (guild string, users []string) { return c.Shelf, nil }
func (c *counter) indexes() []row {
	return []row{{shelfIndex, keyOf(c.Shelf, descending(c.Count), c.Name), c.Name}}
}

var (
	ctx   = context.Background()
	epoch = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
)

func at(seconds int) time.Time { return epoch.Add(time.Duration(seconds) * time.Second) }

// A failer is a test of either the standard kind or rapid's.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func wantErr(t failer, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got error %v, want %v", got, want)
	}
}

func must(t failer, err error) {
	t.Helper()
	wantErr(t, err, nil)
}

// opened opens a store for the rest of a test. It may be closed before then.
func opened(tb testing.TB, location string) *Store {
	tb.Helper()
	s, err := Open(location)
	must(tb, err)
	s.health.hangTime = time.Hour // a busy machine must not add to the downtime
	tb.Cleanup(func() { must(tb, s.Close()) })
	return s
}

func putting(docs ...Document) *Change { return &Change{At: epoch, Put: docs} }

func scheduling(names ...string) *Change {
	c := new(Change)
	for _, name := range names {
		c.Schedule = append(c.Schedule, &Task{TaskID: TaskID{"subject", name}, Due: epoch})
	}
	return c
}

// raise adds one to each counter, in one change, as often as it takes.
func raise(s *Store, cause string, names ...string) error {
	for {
		c := &Change{Cause: cause, At: epoch}
		for _, name := range names {
			doc, err := loadOr(ctx, s, &counter{Name: name})
			if err != nil {
				return err
			}
			doc.Count++
			c.Put = append(c.Put, doc)
		}
		if err := s.Commit(ctx, c); !errors.Is(err, ErrConflict) {
			return err
		}
	}
}

func countOf(t failer, s *Store, name string) int {
	t.Helper()
	doc, err := loadOr(ctx, s, &counter{Name: name})
	must(t, err)
	return doc.Count
}

func wantCount(t failer, s *Store, name string, want int) {
	t.Helper()
	if got := countOf(t, s, name); got != want {
		t.Fatalf("%s is at %d, want %d", name, got, want)
	}
}

// wantClaimed claims what is due at the epoch, for an hour.
func wantClaimed(t failer, s *Store, want ...string) []Task {
	t.Helper()
	tasks, err := s.Claim(ctx, epoch, at(3600), 100)
	must(t, err)
	var got []string
	for _, task := range tasks {
		got = append(got, task.Name)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("claimed %q, want %q", got, want)
	}
	return tasks
}

// overwrite puts bytes at an address, behind the back of the indexes.
func overwrite(t failer, s *Store, bucket string, key, sealed []byte) {
	t.Helper()
	must(t, s.db.commit(ctx, &draft{writes: []entry{{bucket, key, sealed}}}))
}

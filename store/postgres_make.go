package store

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/jackc/pgx/v5"
)

// migrations are applied in the order of their names, each once. One that has
// been released never changes.
//
//go:embed migrations/*.sql
var migrations embed.FS

func migrationNames() []string {
	names, _ := fs.Glob(migrations, "migrations/*.sql") // fails only for a bad pattern
	return names
}

// schemaVersion returns how many migrations the database has had.
func schemaVersion(ctx context.Context, tx pgx.Tx) (version int, err error) {
	var made bool
	err = tx.QueryRow(ctx, `SELECT EXISTS (
		SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'referee_migrations')`).Scan(&made)
	if err != nil || !made {
		return 0, err
	}
	err = tx.QueryRow(ctx, `SELECT coalesce(max(version), 0) FROM referee_migrations`).Scan(&version)
	if version > len(migrationNames()) {
		return 0, fmt.Errorf("%w (migration %d)", ErrTooNew, version)
	}
	return version, err
}

// migrate brings the tables up to date, and reports whether there were any.
// Processes that start together take turns.
func migrate(ctx context.Context, tx pgx.Tx) (existed bool, err error) {
	if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock(`+lockSpace+`, $1)`, migrationLock); err != nil {
		return false, err
	}
	version, err := schemaVersion(ctx, tx)
	if err != nil {
		return false, err
	}
	if version == 0 {
		const ledger = `CREATE TABLE referee_migrations (version integer PRIMARY KEY, applied timestamptz NOT NULL DEFAULT now())`
		if _, err := tx.Exec(ctx, ledger); err != nil {
			return false, fmt.Errorf("make the tables: %w", err)
		}
	}
	for i, name := range migrationNames()[version:] {
		script, err := migrations.ReadFile(name)
		if err != nil {
			return false, err
		}
		if _, err := tx.Exec(ctx, fmt.Sprintf("%s;\nINSERT INTO referee_migrations VALUES (%d)", script, version+i+1)); err != nil {
			return false, fmt.Errorf("%s: %w", name, err)
		}
	}
	if version > 0 {
		return true, nil
	}
	_, err = tx.Exec(ctx, upsertValue, metaBucket, formatKey, sealedFormat(format))
	return false, err
}

func storedFormat(ctx context.Context, tx pgx.Tx) (int, error) {
	var sealed []byte
	if err := tx.QueryRow(ctx, selectValue, metaBucket, formatKey).Scan(&sealed); err != nil {
		return 0, err
	}
	return formatIn(sealed)
}

// upgradePostgres brings a database from format 1 to 2. Its values are good as
// they are, but an older process could not read all of those to come.
func upgradePostgres(ctx context.Context, tx pgx.Tx) error {
	if stored, err := storedFormat(ctx, tx); err != nil || stored == format {
		return err
	}
	switch err := keepOthersOut(ctx, tx); {
	case codeOf(err) == codeLocked:
		return errors.New("an older version of referee is using it, so it cannot be upgraded: stop every process of that version first")
	case err != nil:
		return err
	}
	_, err := tx.Exec(ctx, upsertValue, metaBucket, formatKey, sealedFormat(format))
	return err
}

// keepOthersOut fails if any process is using the store, and lets none start
// until the transaction ends. It waits a moment, for the connections of a bot
// that has just stopped to go.
func keepOthersOut(ctx context.Context, tx pgx.Tx) error {
	_, err := tx.Exec(ctx, fmt.Sprintf(
		`SET LOCAL lock_timeout = '1s'; SELECT pg_advisory_xact_lock(%s, %d); SET LOCAL lock_timeout = 0`, lockSpace, inUseLock))
	return err
}

func restorePostgres(ctx context.Context, url string, backup supply, replace bool) error {
	p, err := connect(url, false)
	if err != nil {
		return err
	}
	defer p.pool.Close()
	return p.explain(p.transact(ctx, func(tx pgx.Tx) error {
		if err := keepOthersOut(ctx, tx); err != nil {
			return err
		}
		switch existed, err := migrate(ctx, tx); {
		case err != nil:
			return err
		case existed && !replace:
			return ErrExists
		}
		// TRUNCATE would empty the tables under a backup that is being taken.
		if _, err := tx.Exec(ctx, `DELETE FROM referee_entries; DELETE FROM referee_tasks; DELETE FROM referee_causes`); err != nil {
			return err
		}
		if err := backup(func(batch []entry) error { return copyIn(ctx, tx, batch) }); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, `ANALYZE referee_entries, referee_tasks`)
		return err
	}))
}

func copyIn(ctx context.Context, tx pgx.Tx, batch []entry) error {
	var values, tasks [][]any
	for _, e := range batch {
		if write, ok := e.asTask(); ok {
			tasks = append(tasks, []any{e.key, write.task.Due, write.task.Serial, e.sealed, write.task.Platform})
		} else if e.bucket != taskBucket {
			values = append(values, []any{e.bucket, e.key, e.sealed})
		}
	}
	if _, err := tx.CopyFrom(ctx, pgx.Identifier{"referee_entries"}, []string{"bucket", "key", "value"}, pgx.CopyFromRows(values)); err != nil {
		return err
	}
	_, err := tx.CopyFrom(ctx, pgx.Identifier{"referee_tasks"}, []string{"key", "due", "serial", "value", "platform"}, pgx.CopyFromRows(tasks))
	return err
}

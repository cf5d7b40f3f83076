package store

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
)

const noLease = `holder = NULL, lease_serial = NULL, lease_until = '-infinity', working = false`

func (p *postgres) queueTask(batch *pgx.Batch, write taskWrite) {
	task := write.task
	if task == nil {
		batch.Queue(`UPDATE referee_tasks SET due = NULL, serial = NULL, value = NULL WHERE key = $1`, write.key)
		return
	}
	batch.Queue(`INSERT INTO referee_tasks (key, due, serial, value, platform) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (key) DO UPDATE SET due = $2, serial = $3, value = $4`,
		write.key, task.Due, task.Serial, write.sealed, task.Platform)
	if !task.Lease.IsZero() {
		batch.Queue(`UPDATE referee_tasks SET holder = $2, lease_serial = serial, lease_until = $3, working = false
			WHERE key = $1 AND NOT (working AND lease_until > due)`, write.key, p.holder, task.Lease)
	}
}

// claim also clears away the rows of cancelled tasks.
func (p *postgres) claim(ctx context.Context, platform string, now, until time.Time, limit int) ([]Task, error) {
	sealed, err := p.values(ctx, `
		WITH cleared AS (
			DELETE FROM referee_tasks WHERE key = ANY (ARRAY (
				SELECT key FROM referee_tasks WHERE platform = $5 AND due IS NULL AND lease_until <= $1
				ORDER BY due, key LIMIT 1000 FOR UPDATE SKIP LOCKED))
		), claimed AS (
			UPDATE referee_tasks SET holder = $4, lease_serial = serial, lease_until = $2, working = true WHERE key = ANY (ARRAY (
				SELECT key FROM referee_tasks WHERE platform = $5 AND due <= $1 AND lease_until <= $1
				ORDER BY due, key LIMIT $3 FOR UPDATE SKIP LOCKED))
			RETURNING due, key, value
		)
		SELECT value FROM claimed ORDER BY due, key`, now, until, max(limit, 0), p.holder, platform)
	return sound[Task](sealed), err
}

// finish does not wait for the disk: were it lost, the task would only be done again.
func (p *postgres) finish(ctx context.Context, task Task) error {
	return p.persist(ctx, func(ctx context.Context) error {
		batch := new(pgx.Batch)
		batch.Queue(`SELECT set_config('synchronous_commit', 'off', true)`)
		batch.Queue(`DELETE FROM referee_tasks WHERE key = $1 AND serial = $2 AND coalesce(lease_serial, $2) = $2`, task.key(), task.Serial)
		// A row that holds an earlier task's postponement stays until that ends.
		batch.Queue(`UPDATE referee_tasks SET due = NULL, serial = NULL, value = NULL WHERE key = $1 AND serial = $2 AND NOT working`, task.key(), task.Serial)
		batch.Queue(`UPDATE referee_tasks SET `+noLease+` WHERE key = $1 AND lease_serial = $2`, task.key(), task.Serial)
		return p.pool.SendBatch(ctx, batch).Close()
	})
}

func (p *postgres) postpone(ctx context.Context, task Task, until time.Time) error {
	return p.persist(ctx, func(ctx context.Context) error {
		_, err := p.pool.Exec(ctx, `UPDATE referee_tasks SET lease_until = $3, working = false WHERE key = $1 AND lease_serial = $2`,
			task.key(), task.Serial, until)
		return err
	})
}

const (
	selectHolders = `
		SELECT objid::int FROM pg_locks
		WHERE locktype = 'advisory' AND objsubid = 2 AND classid::int = ` + lockSpace + `
			AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`

	selectCompany = `SELECT EXISTS (` + selectHolders + ` AND objid::int >= $1 AND objid::int <> $2)`
)

// companyGrace is the least grace while another process is connected: one that
// is starting must not take the gap between another's beats for downtime.
const companyGrace = 15 * time.Second

// beat also frees the leases of processes that have gone, and forgets old causes.
func (p *postgres) beat(ctx context.Context, beat heartbeat) (pulse, error) {
	var company bool
	var last []byte
	err := p.persist(ctx, func(ctx context.Context) error {
		batch := new(pgx.Batch)
		batch.Queue(`UPDATE referee_tasks SET ` + noLease + ` WHERE key = ANY (ARRAY (
			SELECT key FROM referee_tasks WHERE holder IS NOT NULL AND holder NOT IN (` + selectHolders + `) FOR UPDATE SKIP LOCKED))`)
		batch.Queue(`DELETE FROM referee_causes WHERE cause = ANY (ARRAY (
			SELECT cause FROM referee_causes WHERE at < $1 ORDER BY at LIMIT 200000 FOR UPDATE SKIP LOCKED))`, beat.now.Add(-CauseMemory))
		batch.Queue(selectCompany, firstHolder, p.holder).QueryRow(func(row pgx.Row) error { return row.Scan(&company) })
		batch.Queue(selectValue, metaBucket, beat.key()).QueryRow(func(row pgx.Row) error { return row.Scan(&last) })
		return p.pool.SendBatch(ctx, batch).Close()
	})
	if err != nil {
		return pulse{}, err
	}
	before := pulseIn(last)
	if company {
		beat.grace = max(beat.grace, companyGrace)
	}
	after := before.after(beat)
	if company && before.Last.After(beat.now) {
		after.Last = before.Last // the latest clock leads, so that one which is slow makes no gaps
	}
	sealed, err := seal(after)
	if err != nil {
		return pulse{}, err
	}
	err = p.commit(ctx, &draft{read: []entry{{metaBucket, beat.key(), last}}, writes: []entry{{metaBucket, beat.key(), sealed}}})
	if errors.Is(err, ErrConflict) {
		return p.beat(ctx, beat)
	}
	return after, err
}

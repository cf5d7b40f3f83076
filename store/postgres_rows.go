package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	selectValue = `SELECT (SELECT value FROM referee_entries WHERE bucket = $1 AND key = $2)`
	upsertValue = `INSERT INTO referee_entries VALUES ($1, $2, $3) ON CONFLICT (bucket, key) DO UPDATE SET value = excluded.value`
	deleteValue = `DELETE FROM referee_entries WHERE bucket = $1 AND key = $2`
)

// values runs a query that is safe to repeat, and returns its one column.
func (p *postgres) values(ctx context.Context, query string, args ...any) (values [][]byte, err error) {
	err = p.persist(ctx, func(ctx context.Context) error {
		rows, _ := p.pool.Query(ctx, query, args...) // the rows hold any error
		values, err = pgx.CollectRows(rows, pgx.RowTo[[]byte])
		return err
	})
	return values, err
}

func (p *postgres) get(ctx context.Context, bucket string, keys ...[]byte) ([][]byte, error) {
	if len(keys) == 1 {
		return p.values(ctx, selectValue, bucket, keys[0])
	}
	return p.values(ctx, `
		SELECT (SELECT value FROM referee_entries WHERE bucket = $1 AND key = wanted.key)
		FROM unnest($2::bytea[]) WITH ORDINALITY AS wanted (key, place) ORDER BY place`, bucket, keys)
}

func (p *postgres) scan(ctx context.Context, bucket string, prefix []byte, skip, limit int) ([][]byte, error) {
	// Keys are UTF-8, in which no byte is 0xff.
	from, to := append([]byte{}, prefix...), append(slices.Clip(prefix), 0xff)
	return p.values(ctx, `
		SELECT value FROM referee_entries WHERE bucket = $1 AND key >= $2 AND key < $3
		ORDER BY key OFFSET $4 LIMIT $5`, bucket, from, to, max(skip, 0), limit)
}

// walk is one statement, and so sees one moment.
func (p *postgres) walk(ctx context.Context, visit func(bucket string, key, sealed []byte) error) error {
	conn, err := p.acquire(ctx)
	if err != nil {
		return p.explain(err)
	}
	defer conn.Release()
	rows, _ := conn.Query(ctx, `
		(SELECT bucket, key, value FROM referee_entries WHERE bucket <> $2 ORDER BY bucket, key) UNION ALL
		(SELECT $1::text, key, value FROM referee_tasks WHERE due IS NOT NULL ORDER BY key)`, taskBucket, roomBucket)
	var e entry
	_, err = pgx.ForEachRow(rows, []any{&e.bucket, &e.key, &e.sealed}, func() error { return visit(e.bucket, e.key, e.sealed) })
	return p.explain(err)
}

// commit sends the whole transaction at once, so a process that stalls holds
// no lock. If the connection breaks before the answer, it sends it again, and
// the cause's nonce tells whether the first one arrived.
func (p *postgres) commit(ctx context.Context, d *draft) error {
	nonce := rand.Int64()
	cause := []byte(cmp.Or(d.cause, fmt.Sprint("\x00", nonce)))
	at := d.at
	if d.cause == "" {
		at = time.Now().Add(time.Minute - CauseMemory) // it is needed only while patience lasts
	}
	return p.persist(ctx, func(ctx context.Context) error {
		batch := new(pgx.Batch)
		batch.Queue(`INSERT INTO referee_causes VALUES ($1, $2, $3)`, cause, nonce, at)
		queueEntries(batch, d)
		for _, write := range d.tasks {
			p.queueTask(batch, write)
		}
		err := p.pool.SendBatch(ctx, batch).Close()
		if codeOf(err) != codeDuplicate {
			return err
		}
		var first int64
		err = p.pool.QueryRow(ctx, `SELECT nonce FROM referee_causes WHERE cause = $1`, cause).Scan(&first)
		if errors.Is(err, pgx.ErrNoRows) || err == nil && first != nonce {
			return ErrRepeat
		}
		return err
	})
}

// queueEntries swaps what was read first, which locks it. The other rows are
// those of its indexes.
func queueEntries(batch *pgx.Batch, d *draft) {
	for _, was := range d.read {
		wanted := was.sealed
		if i, written := slices.BinarySearchFunc(d.writes, was, byAddress); written {
			wanted = d.writes[i].sealed
		}
		batch.Queue(`SELECT referee_swap($1, $2, $3, $4)`, was.bucket, was.key, was.sealed, wanted)
	}
	for _, e := range d.writes {
		switch _, swapped := slices.BinarySearchFunc(d.read, e, byAddress); {
		case swapped:
		case e.sealed == nil:
			batch.Queue(deleteValue, e.bucket, e.key)
		default:
			batch.Queue(upsertValue, e.bucket, e.key, e.sealed)
		}
	}
}

func (p *postgres) caused(ctx context.Context, cause string) (bool, error) {
	found, err := p.values(ctx, `SELECT cause FROM referee_causes WHERE cause = $1`, []byte(cause))
	return len(found) > 0, err
}

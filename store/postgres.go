package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"net"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// IsPostgres reports whether a location names a database, and not a file.
func IsPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// postgres is the backend in one schema of a PostgreSQL database, which any
// number of processes may share.
//
// Every connection of a process that writes holds two shared advisory locks:
// one that keeps a restore away, and one on the process's own number. So the
// database itself knows who is alive, and the leases of the dead can be freed.
type postgres struct {
	pool   *pgxpool.Pool
	name   string // for errors, which must not show the password
	holder int32  // this process's number
	relay  *relay
}

// An advisory lock has two keys. The first is the schema, and the second is one
// of these or a holder.
const (
	lockSpace = `(SELECT oid::int FROM pg_namespace WHERE nspname = current_schema())`

	inUseLock     = 0
	migrationLock = 1
	firstHolder   = 2
)

// patience is how long one operation goes on trying, which is enough to sit out
// a restart of the database.
const patience = 10 * time.Second

// The SQLSTATE codes that are told apart.
const (
	codeDuplicate = "23505"
	codeDeadlock  = "40P01"
	codeDiskFull  = "53100"
	codeCrowded   = "53300" // too many connections
	codeLocked    = "55P03"
	codeConflict  = "RF001" // raised by referee_swap
)

// connect makes a pool, which connects when it is first used. If joining is
// set, each connection counts as a use of the store.
func connect(url string, joining bool) (*postgres, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		// The error quotes the URL.
		return nil, errors.New("store: the PostgreSQL URL cannot be read. It should be like " +
			"postgres://user:password@host/database, with odd characters in the password percent-encoded")
	}
	conn := config.ConnConfig
	p := &postgres{
		name:   fmt.Sprintf("store %s on %s", conn.Database, net.JoinHostPort(conn.Host, fmt.Sprint(conn.Port))),
		holder: firstHolder + rand.Int32N(math.MaxInt32-firstHolder),
	}
	p.relay = newRelay(p)
	if conn.ConnectTimeout == 0 {
		conn.ConnectTimeout = patience
	}
	if conn.RuntimeParams["application_name"] == "" {
		conn.RuntimeParams["application_name"] = "referee"
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = 16
	}
	if joining {
		config.MinConns, config.AfterConnect = max(config.MinConns, 1), p.join
	}
	if p.pool, err = pgxpool.NewWithConfig(context.Background(), config); err != nil {
		return nil, fmt.Errorf("%s: %w", p.name, err)
	}
	return p, nil
}

// join also overrules any setting of the database that would weaken a commit.
func (p *postgres) join(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, fmt.Sprintf(`
		SELECT pg_advisory_lock_shared(%[1]s, %[2]d), pg_advisory_lock_shared(%[1]s, %[3]d);
		SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
		SET default_transaction_isolation = 'read committed'`, lockSpace, inUseLock, p.holder))
	return err
}

func openPostgres(url string) (*postgres, error) {
	// It joins only afterwards, as an upgrade needs the store to be out of use.
	maker, err := start(url, false, func(ctx context.Context, tx pgx.Tx) error {
		if _, err := migrate(ctx, tx); err != nil {
			return err
		}
		return upgradePostgres(ctx, tx)
	})
	if err != nil {
		return nil, err
	}
	maker.pool.Close()
	return start(url, true, func(context.Context, pgx.Tx) error { return nil })
}

func viewPostgres(url string) (*postgres, error) {
	return start(url, false, func(ctx context.Context, tx pgx.Tx) error {
		version, err := schemaVersion(ctx, tx)
		if err == nil && version == 0 {
			return ErrNotFound
		}
		return err
	})
}

// start connects, has prepare see to the tables, and vets the format.
func start(url string, joining bool, prepare func(context.Context, pgx.Tx) error) (*postgres, error) {
	p, err := connect(url, joining)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	err = p.transact(ctx, func(tx pgx.Tx) error {
		if err := prepare(ctx, tx); err != nil {
			return err
		}
		_, err := storedFormat(ctx, tx)
		return err
	})
	if err != nil {
		p.pool.Close()
		return nil, p.explain(err)
	}
	return p, nil
}

// persist runs an operation, and again for as long as the database is out of
// reach and patience lasts. The operation must be safe to repeat.
func (p *postgres) persist(ctx context.Context, operation func(context.Context) error) error {
	return p.explain(retry(ctx, operation, func(err error) bool {
		if !passing(err) {
			return false
		}
		if code := codeOf(err); code != codeDeadlock && code != codeCrowded {
			p.pool.Reset() // where one connection has broken, the rest have too
		}
		return true
	}))
}

// acquire takes a connection for work that cannot be repeated. If the database
// has none free, it waits for one while patience lasts.
func (p *postgres) acquire(ctx context.Context) (conn *pgxpool.Conn, err error) {
	err = retry(ctx, func(ctx context.Context) (err error) {
		conn, err = p.pool.Acquire(ctx)
		return err
	}, func(err error) bool { return codeOf(err) == codeCrowded })
	return conn, err
}

func (p *postgres) transact(ctx context.Context, work func(pgx.Tx) error) error {
	conn, err := p.acquire(ctx)
	if err != nil {
		return err
	}
	defer conn.Release()
	return pgx.BeginFunc(ctx, conn, work)
}

// retry runs an operation until its error is not worth another try, or patience
// runs out. The pauses are uneven, so that a crowd does not all come back at once.
func retry(ctx context.Context, operation func(context.Context) error, worthAnotherTry func(error) bool) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for pause := 10 * time.Millisecond; ; pause = min(2*pause, 500*time.Millisecond) {
		err := operation(ctx)
		if !worthAnotherTry(err) {
			return err
		}
		select {
		case <-time.After(pause/2 + rand.N(pause/2)):
		case <-ctx.Done():
			return err
		}
	}
}

// passing reports whether an error may go away by itself.
func passing(err error) bool {
	if err == nil || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return false
	}
	if code := codeOf(err); code != "" {
		// The classes are of broken connections, and of a server that is stopping or starting.
		return code == codeDeadlock || code == codeCrowded || strings.HasPrefix(code, "08") || strings.HasPrefix(code, "57P")
	}
	return errors.As(err, new(net.Error)) || errors.As(err, new(*pgconn.ConnectError)) || pgconn.SafeToRetry(err) ||
		errors.Is(err, pgconn.ErrConnClosed) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}

func codeOf(err error) string {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		return refusal.Code
	}
	return ""
}

// explain puts an error in the store's own terms.
func (p *postgres) explain(err error) error {
	switch code := codeOf(err); {
	case err == nil, errors.Is(err, ErrRepeat):
		return err
	case code == codeConflict:
		return ErrConflict
	case code == codeLocked:
		err = ErrInUse
	case code == codeCrowded:
		err = fmt.Errorf("the database has no connection free; raise its max_connections, or lower pool_max_conns in the URL: %w", err)
	case code == codeDiskFull:
		err = fmt.Errorf("%w: %w", ErrFull, err)
	}
	return fmt.Errorf("%s: %w", p.name, err)
}

func (p *postgres) close() error {
	p.relay.close()
	p.pool.Close()
	return nil
}

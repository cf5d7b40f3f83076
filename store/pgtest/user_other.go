//go:build !unix

package pgtest

import (
	"syscall"
	"testing"
)

func unprivileged(tb testing.TB, _ string) *syscall.SysProcAttr {
	tb.Skip("PostgreSQL is stopped with a signal, which this system lacks")
	return nil
}

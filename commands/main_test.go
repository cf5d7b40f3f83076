package commands

import (
	"flag"
	"runtime/debug"
	"testing"

	"referee/render"
)

// TestMain trades memory for time. Benchmarks keep the usual settings.
func TestMain(m *testing.M) {
	if flag.Parse(); flag.Lookup("test.bench").Value.String() == "" {
		debug.SetGCPercent(400)
		render.LimitCaches(128 << 20)
	}
	m.Run()
}

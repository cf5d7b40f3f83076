package render

import (
	"flag"
	"runtime/debug"
	"testing"
)

// TestMain trades memory for time. Benchmarks keep the usual settings.
func TestMain(m *testing.M) {
	if flag.Parse(); flag.Lookup("test.bench").Value.String() == "" {
		debug.SetGCPercent(400)
		debug.SetMemoryLimit(500 << 20)
		LimitCaches(96 << 20)
	}
	m.Run()
}

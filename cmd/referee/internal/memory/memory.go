// Package memory shares out the one budget that a serving process has.
package memory

import (
	"cmp"
	"math"
	"os"
	"runtime/debug"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// The bounds of a budget, and of one search within it, in megabytes.
const (
	Least       = 96
	LeastSearch = 8
	Most        = 1 << 20
	MostSearch  = 16384
)

const (
	usual = 256

	// The engines are tuned for usualSearch, and in two seconds none can make
	// use of more than ampleSearch.
	usualSearch, ampleSearch = 48, 128

	// base is what the process needs apart from searches: the program itself,
	// the smallest caches, and the requests and pictures under way.
	base = 64

	// unseen is what Go's collector does not count: the program's code, and the
	// pages of the store that are in use.
	unseen = 48
)

// A Budget is what a process may use, in megabytes.
type Budget struct {
	Total  int
	Search int // for the tables of one search
}

// Fit completes a budget, in which 0 stands for what the host has not set.
// Available is what the machine can give. A search that is too large for the
// total raises the default total, and is cut down if it still does not fit.
func Fit(asked Budget, available int) Budget {
	b := Budget{Total: cmp.Or(asked.Total, max(min(max(usual, base+2*asked.Search), available), Least))}
	b.Search = min(cmp.Or(asked.Search, min(max(b.searches()/2, usualSearch), ampleSearch)), b.searches())
	return b
}

// searches is the room for all searches together. As much again is left for the
// caches and for garbage, without which the collector would never rest. The least
// budget has room for only the least search.
func (b Budget) searches() int { return min((b.Total-base)/2, b.Total-Least+LeastSearch) }

// SearchBytes is the room for one search.
func (b Budget) SearchBytes() int64 { return int64(b.Search) << 20 }

// AllSearchBytes is the room for all the searches that run at once.
func (b Budget) AllSearchBytes() int64 { return int64(b.searches()) << 20 }

// CacheBytes is the room for each of the two sets of caches: that of games, and
// that of pictures.
func (b Budget) CacheBytes() int64 { return int64(b.Total-unseen) << 20 / 13 }

// RecordBytes is the room for the store's cache of long matches.
func (b Budget) RecordBytes() int64 { return int64(b.Total) << 20 / 48 }

// TellCollector has Go's collector keep the process within the budget. If the
// host has set GOMEMLIMIT or GOGC, that stands.
func (b Budget) TellCollector() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(b.collectorLimit())
	}
	// Most of the heap is tables and pixels, which hold no pointers. So collecting
	// is cheap, and worth doing more often than usual.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(40)
	}
}

// collectorLimit leaves room for what is allocated during a collection, since
// the limit is a soft one.
func (b Budget) collectorLimit() int64 { return int64(b.Total-unseen) << 20 / 8 * 7 }

// Available is how many megabytes this process can have: its cgroup's limit, or
// three quarters of the machine's memory, whichever is less.
func Available() int {
	available := uint64(math.MaxUint64)
	if limit, err := memlimit.FromCgroup(); err == nil {
		available = limit
	}
	if installed, err := memlimit.FromSystem(); err == nil {
		available = min(available, installed/4*3)
	}
	return int(min(available>>20, Most))
}

package land

import (
	_ "embed"
	"strings"
	"sync"
)

// A table holds, by key, nimbers that were costly to find.
type table map[string]int8

// Each line is a key, a space and one digit. The tests write the file, when
// the benchmark GenerateTable is run with -generate.
//
//go:embed table.txt
var tableText string

var embedded = sync.OnceValue(func() table {
	known := table{}
	for line := range strings.Lines(tableText) {
		key, nimber, _ := strings.Cut(line, " ")
		known[key] = int8(nimber[0] - '0')
	}
	return known
})

package config

import (
	"slices"
	"strings"
	"testing"

	"referee/cmd/referee/internal/memory"
)

func TestASearchThatDoesNotFitIsCutDownAndSaysSo(t *testing.T) {
	written, err := parse("config.yaml", []byte("think_memory_mb: 128"))
	if err != nil {
		t.Fatal(err)
	}
	c, err := gather(written, nil, func(name string) string { return map[string]string{"REFEREE_MEMORY_MB": "128"}[name] })
	if want := (memory.Budget{Total: 128, Search: 32}); err != nil || c.Memory != want {
		t.Fatalf("got %+v and %v, want %+v", c.Memory, err, want)
	}
	if !slices.ContainsFunc(c.Values, func(v Value) bool { return v.Text == "32 (128 does not fit in memory_mb)" }) {
		t.Errorf("the settings are shown as %v", c.Values)
	}
}

func TestTooLittleMemoryIsRefused(t *testing.T) {
	if _, err := read("memory_mb: 20"); err == nil || !strings.Contains(err.Error(), "memory_mb must be a whole number from 96") {
		t.Errorf("got %v", err)
	}
}

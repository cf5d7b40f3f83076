package main

import (
	"os"
	"strings"
	"testing"
)

func TestSetupSaysHowToStartWithTheFileThatItWrote(t *testing.T) {
	for file, want := range map[string][2]string{
		"":             {"referee run", "referee doctor --channel ID"},
		`C:\my\c.yaml`: {`referee run --config "C:\my\c.yaml"`, `referee doctor --channel ID --config "C:\my\c.yaml"`},
		serviceFile:    {"sudo systemctl enable --now referee", "sudo referee doctor --channel ID --config /etc/referee/config.yaml"},
	} {
		if start, doctor := nextCommands(file); [2]string{start, doctor} != want {
			t.Errorf("with %q: got %q and %q, want %q", file, start, doctor, want)
		}
	}
	unit, err := os.ReadFile("../../.packaging/deb/referee.service")
	if err != nil || !strings.Contains(string(unit), "--config "+serviceFile+"\n") {
		t.Errorf("the service does not read %s: %v", serviceFile, err)
	}
}

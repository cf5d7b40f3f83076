// Package config gathers the settings: from flags, then the environment, then
// a YAML file, and otherwise their defaults.
package config

import (
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"referee/cmd/referee/internal/memory"
	"referee/store"
)

// Config holds the settings in force.
type Config struct {
	Token    string
	Store    string
	APIURL   string
	LogLevel slog.Level

	Think  time.Duration
	Memory memory.Budget

	ChallengeLapse time.Duration
	MatchLapse     time.Duration
	RemindAfter    time.Duration
	Pace           int

	Backups     int
	BackupEvery time.Duration
	BackupDir   string // "" if there is nowhere for them

	LanguagesDir string // of catalogues beyond those built in, or ""

	MonitorListen string // "" is off

	Shard, Shards     int
	EndpointListen    string // "" is off
	EndpointPublicKey string

	WebListen string // "" is off, for "referee run"
	WebURL    string // "" is the address on the local network

	SandboxListen string
	SandboxData   string

	MatrixURL         string // "" is off
	MatrixToken       string
	MatrixInvitesFrom []string // besides its own homeserver

	// Values lists every setting as it may be shown, with secrets masked.
	Values []Value
}

// A Value is one setting, and where it came from.
type Value struct{ Key, Text, Source string }

// A setting is one key of the file.
type setting struct {
	key, byDefault string
	set            setter
}

// A setter checks a value and puts it in place. It returns the form to show.
type setter func(text string) (shown string, err error)

func (s setting) env() string {
	if s.key == "token" {
		return "DISCORD_TOKEN"
	}
	return "REFEREE_" + strings.ToUpper(s.key)
}

// settings lists the settings, each bound to its field. One that depends on
// another comes after it.
func (c *Config) settings() []setting {
	return []setting{
		{"token", "", c.setToken},
		{"store", "referee-data/referee.db", c.setStore},
		{"api_url", "https://discord.com/api", c.setAPIURL},
		{"log_level", "info", c.setLogLevel},
		{"think", "2s", duration(&c.Think, "10ms", "30s")},
		{"memory_mb", "", optional(number(&c.Memory.Total, memory.Least, memory.Most))},
		{"think_memory_mb", "", optional(number(&c.Memory.Search, memory.LeastSearch, memory.MostSearch))},
		{"challenge_lapse", "1h", duration(&c.ChallengeLapse, "1s", "365d")},
		{"match_lapse", "7d", duration(&c.MatchLapse, "1s", "365d")},
		{"remind_after", "2m", duration(&c.RemindAfter, "1s", "365d")},
		{"commands_per_second", "50", number(&c.Pace, 1, 100_000)},
		{"backups", "3", number(&c.Backups, 0, 1000)},
		{"backup_every", "1d", duration(&c.BackupEvery, "1s", "365d")},
		{"backup_dir", "", c.setBackupDir},
		{"languages_dir", "", optional(path(&c.LanguagesDir))},
		{"monitor_listen", "", address(&c.MonitorListen, "127.0.0.1:9090")},
		{"shards", "1", number(&c.Shards, 1, 100_000)},
		{"shard", "0", c.setShard},
		{"endpoint_listen", "", c.setEndpoint},
		{"endpoint_public_key", "", c.setPublicKey},
		{"web_listen", "", c.setWebListen},
		{"web_url", "", optional(c.setWebURL)},
		{"matrix_url", "", optional(c.setMatrixURL)},
		{"matrix_token", "", c.setMatrixToken},
		{"matrix_invites_from", "", c.setMatrixInvitesFrom},
		{"sandbox_listen", "127.0.0.1:8080", address(&c.SandboxListen, "127.0.0.1:8080")},
		{"sandbox_data", "referee-data/sandbox", path(&c.SandboxData)},
	}
}

// Load gathers the settings. File names the file; if it is "", config.yaml is
// read if there is one. Flags are by key. An empty value counts as not given.
func Load(file string, flags map[string]string, getenv func(string) string) (*Config, error) {
	written, err := readFile(file)
	if err != nil {
		return nil, err
	}
	return gather(written, flags, getenv)
}

func gather(written map[string]Value, flags map[string]string, getenv func(string) string) (*Config, error) {
	c := new(Config)
	var faults []error
	for _, s := range c.settings() {
		v := Value{Text: s.byDefault, Source: "default"}
		for _, layer := range []Value{written[s.key], {Text: getenv(s.env()), Source: s.env()}, {Text: flags[s.key], Source: "flag"}} {
			if layer.Text = strings.TrimSpace(layer.Text); layer.Text != "" {
				v = layer
			}
		}
		shown, err := s.set(v.Text)
		if err != nil {
			faults = append(faults, fmt.Errorf("%s: %s %w", v.Source, s.key, err))
		}
		c.Values = append(c.Values, Value{Key: s.key, Text: shown, Source: v.Source})
	}
	c.fitMemory()
	return c, errors.Join(faults...)
}

// optional lets a setting be left out.
func optional(set setter) setter {
	return func(text string) (string, error) {
		if text == "" {
			return notSet, nil
		}
		return set(text)
	}
}

// fitMemory settles the two settings of memory, as each can depend on the other.
func (c *Config) fitMemory() {
	asked := c.Memory
	c.Memory = memory.Fit(asked, memory.Available())
	for i := range c.Values {
		switch v := &c.Values[i]; v.Key {
		case "memory_mb":
			v.Text = strconv.Itoa(c.Memory.Total)
		case "think_memory_mb":
			v.Text = strconv.Itoa(c.Memory.Search)
			if asked.Search > c.Memory.Search {
				v.Text += fmt.Sprintf(" (%d does not fit in memory_mb)", asked.Search)
			}
		}
	}
}

// setBackupDir defaults to a folder beside the store. A database that several
// processes share has no such place.
func (c *Config) setBackupDir(text string) (string, error) {
	switch {
	case text != "":
		return path(&c.BackupDir)(text)
	case store.IsPostgres(c.Store):
		return notSet, nil
	}
	c.BackupDir = filepath.Join(filepath.Dir(c.Store), "backups")
	return c.BackupDir, nil
}

func (c *Config) setShard(text string) (string, error) {
	shown, err := number(&c.Shard, 0, max(c.Shards, 1)-1)(text)
	if err != nil {
		return "", fmt.Errorf("%w: it counts from 0, and shards is %d", err, c.Shards)
	}
	return shown, nil
}

func (c *Config) setEndpoint(text string) (string, error) {
	shown, err := address(&c.EndpointListen, "127.0.0.1:8081")(text)
	if c.EndpointListen != "" && c.Shards > 1 {
		return "", errors.New("cannot go with shards: run as many processes as you like behind one address instead")
	}
	return shown, err
}

// Package config gathers the settings: from flags, then the environment, then
// a YAML file, and otherwise their defaults.
package config

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"strconv"
	"strings"
	"time"
)

// Config holds the settings in force.
type Config struct {
	Token    string
	Store    string
	APIURL   string
	LogLevel slog.Level

	Think      time.Duration
	ThinkBytes int64

	ChallengeLapse time.Duration
	MatchLapse     time.Duration

	SandboxListen string
	SandboxData   string

	// Values lists every setting as it may be shown, with secrets masked.
	Values []Value
}

// A Value is one setting, and where it came from.
type Value struct{ Key, Text, Source string }

// A setting is one key of the file.
type setting struct {
	key, env, byDefault string

	// set checks a value and puts it in place. It returns the form to show.
	set func(c *Config, text string) (shown string, err error)
}

var settings = []setting{
	{"token", "DISCORD_TOKEN", "", setToken},
	{"store", "REFEREE_STORE", "referee-data/referee.db", func(c *Config, text string) (string, error) {
		c.Store = text
		return mask(text), nil
	}},
	{"api_url", "REFEREE_API_URL", "https://discord.com/api", setAPIURL},
	{"log_level", "REFEREE_LOG_LEVEL", "info", func(c *Config, text string) (string, error) {
		if c.LogLevel.UnmarshalText([]byte(text)) != nil {
			return "", fmt.Errorf("must be debug, info, warn or error, not %q", text)
		}
		return strings.ToLower(c.LogLevel.String()), nil
	}},
	{"think", "REFEREE_THINK", "2s", func(c *Config, text string) (string, error) {
		return setDuration(&c.Think, text, "10ms", "30s")
	}},
	{"think_memory_mb", "REFEREE_THINK_MEMORY_MB", "128", func(c *Config, text string) (string, error) {
		megabytes, err := strconv.ParseInt(text, 10, 64)
		if err != nil || megabytes < 8 || megabytes > 16384 {
			return "", fmt.Errorf("must be a whole number from 8 to 16384, not %q", text)
		}
		c.ThinkBytes = megabytes << 20
		return fmt.Sprint(megabytes), nil
	}},
	{"challenge_lapse", "REFEREE_CHALLENGE_LAPSE", "1h", func(c *Config, text string) (string, error) {
		return setDuration(&c.ChallengeLapse, text, "1s", "365d")
	}},
	{"match_lapse", "REFEREE_MATCH_LAPSE", "7d", func(c *Config, text string) (string, error) {
		return setDuration(&c.MatchLapse, text, "1s", "365d")
	}},
	{"sandbox_listen", "REFEREE_SANDBOX_LISTEN", "127.0.0.1:8080", func(c *Config, text string) (string, error) {
		_, port, err := net.SplitHostPort(text)
		if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
			return "", fmt.Errorf("must be an address and a port, such as 127.0.0.1:8080, not %q", text)
		}
		c.SandboxListen = text
		return text, nil
	}},
	{"sandbox_data", "REFEREE_SANDBOX_DATA", "referee-data/sandbox", func(c *Config, text string) (string, error) {
		c.SandboxData = text
		return text, nil
	}},
}

// Load gathers the settings. Path names the file; if it is "", config.yaml is
// read if there is one. Flags are by key. An empty value counts as not given.
func Load(path string, flags map[string]string, getenv func(string) string) (*Config, error) {
	file, err := readFile(path)
	if err != nil {
		return nil, err
	}
	c := new(Config)
	var faults []error
	for _, s := range settings {
		v := Value{Text: s.byDefault, Source: "default"}
		for _, layer := range []Value{file[s.key], {Text: getenv(s.env), Source: s.env}, {Text: flags[s.key], Source: "flag"}} {
			if layer.Text = strings.TrimSpace(layer.Text); layer.Text != "" {
				v = layer
			}
		}
		shown, err := s.set(c, v.Text)
		if err != nil {
			faults = append(faults, fmt.Errorf("%s: %s %w", v.Source, s.key, err))
		}
		c.Values = append(c.Values, Value{Key: s.key, Text: shown, Source: v.Source})
	}
	return c, errors.Join(faults...)
}

// setToken takes a token however it was pasted.
func setToken(c *Config, text string) (string, error) {
	const wrapping = "\"'`“”‘’ \t\u00a0"
	token := strings.Trim(text, wrapping)
	if len(token) > 4 && strings.EqualFold(token[:4], "Bot ") {
		token = strings.Trim(token[4:], wrapping)
	}
	if strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return "", errors.New("has a space or an odd character in it: copy it again")
	}
	if c.Token = token; token == "" {
		return "(not set)", nil
	}
	return "(set, and hidden)", nil
}

func setAPIURL(c *Config, text string) (string, error) {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" {
		return "", fmt.Errorf("must be a URL, such as http://127.0.0.1:9000/api, not %q", mask(text))
	}
	c.APIURL = strings.TrimRight(text, "/")
	return mask(c.APIURL), nil
}

// mask hides the parts of a URL that can hold a password.
func mask(text string) string {
	scheme, rest, isURL := strings.Cut(text, "://")
	if !isURL {
		return text
	}
	if at := strings.LastIndex(rest, "@"); at >= 0 {
		rest = "***" + rest[at:]
	}
	if address, _, hasQuery := strings.Cut(rest, "?"); hasQuery {
		rest = address + "?***"
	}
	return scheme + "://" + rest
}

func setDuration(d *time.Duration, text, least, most string) (string, error) {
	shown := strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if *d = parseDuration(shown); *d < parseDuration(least) || *d > parseDuration(most) {
		return "", fmt.Errorf("must be a time from %s to %s, with its unit (ms, s, m, h or d), not %q", least, most, text)
	}
	return shown, nil
}

// parseDuration adds days to Go's units. It gives 0 for what is no duration.
func parseDuration(text string) time.Duration {
	if days, ok := strings.CutSuffix(text, "d"); ok {
		hours, _ := time.ParseDuration(days + "h")
		return 24 * min(hours, 10_000*time.Hour)
	}
	d, _ := time.ParseDuration(text)
	return d
}

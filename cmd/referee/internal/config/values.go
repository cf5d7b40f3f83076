package config

import (
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"referee/rules/timetext"
	"referee/store"
)

const (
	notSet = "(not set)"
	hidden = "(set, and hidden)"

	// wrapping is what comes round something that has been pasted.
	wrapping = "\"'`“”‘’<> \t\r\n\u00a0\u200b\ufeff"
)

// CleanToken takes a token however it was pasted.
func CleanToken(text string) (string, error) {
	token := strings.Trim(strings.ReplaceAll(text, "\u00a0", " "), wrapping)
	if len(token) > 4 && strings.EqualFold(token[:4], "Bot ") {
		token = strings.Trim(token[4:], wrapping)
	}
	if strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return "", errors.New("has a space or an odd character in it: copy it again")
	}
	return token, nil
}

func (c *Config) setToken(text string) (shown string, err error) {
	if c.Token, err = CleanToken(text); c.Token == "" {
		return notSet, err
	}
	return hidden, nil
}

func (c *Config) setStore(text string) (string, error) {
	const example = "postgres://user:password@host/database"
	scheme, rest, isURL := strings.Cut(strings.Trim(text, wrapping), "://")
	if !isURL && !strings.Contains(text, "password=") && !strings.HasPrefix(text, "host=") {
		return path(&c.Store)(text)
	}
	c.Store = strings.ToLower(scheme) + "://" + rest
	if !store.IsPostgres(c.Store) {
		return "", errors.New("must be the path of a file, or a URL such as " + example)
	}
	// A password with / ? or # in it would be read as an address, and shown as one.
	if u, err := url.Parse(c.Store); err != nil || u.User == nil && strings.Contains(rest, "@") || strings.Contains(u.Path, "@") || u.Fragment != "" {
		return "", errors.New("must be a URL such as " + example + ", with odd characters in the password percent-encoded")
	}
	return Mask(c.Store), nil
}

func (c *Config) setAPIURL(text string) (string, error) {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" {
		return "", fmt.Errorf("must be a URL, such as http://127.0.0.1:9000/api, not %q", Mask(text))
	}
	c.APIURL = strings.TrimRight(text, "/")
	return Mask(c.APIURL), nil
}

// Mask hides the parts of a URL that can hold a password.
func Mask(text string) string {
	scheme, rest, isURL := strings.Cut(text, "://")
	if !isURL {
		return text
	}
	query := strings.Index(rest, "?")
	at := strings.LastIndex(rest, "@")
	switch {
	case query >= 0 && at > query:
		return scheme + "://***"
	case query >= 0:
		rest = rest[:query] + "?***"
	}
	if at >= 0 {
		rest = "***" + rest[at:]
	}
	return scheme + "://" + rest
}

func (c *Config) setLogLevel(text string) (string, error) {
	if c.LogLevel.UnmarshalText([]byte(strings.TrimSuffix(strings.ToLower(text), "ing"))) != nil {
		return "", fmt.Errorf("must be debug, info, warn or error, not %q", text)
	}
	return strings.ToLower(c.LogLevel.String()), nil
}

func (c *Config) setPublicKey(text string) (string, error) {
	c.EndpointPublicKey = strings.ToLower(strings.Trim(text, wrapping))
	if key, err := hex.DecodeString(c.EndpointPublicKey); err != nil || len(key) != 0 && len(key) != ed25519.PublicKeySize {
		return "", errors.New("must be the 64 hexadecimal digits under General Information in the Developer Portal")
	}
	return cmp.Or(c.EndpointPublicKey, notSet), nil
}

// path takes a leading ~ for the home folder, as a shell would.
func path(field *string) setter {
	return func(text string) (string, error) {
		if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' }) {
			return "", errors.New("has a control character in it: a path with backslashes goes in single quotes, or none")
		}
		if rest, ok := strings.CutPrefix(filepath.ToSlash(text), "~/"); ok {
			home, err := os.UserHomeDir()
			if err != nil {
				return "", fmt.Errorf("starts with ~, but %w", err)
			}
			text = filepath.Join(home, rest)
		}
		*field = text
		return text, nil
	}
}

// address takes a port alone to be on loopback.
func address(field *string, example string) setter {
	return func(text string) (string, error) {
		if text == "" {
			return notSet, nil
		}
		host, port, err := net.SplitHostPort(text)
		if err != nil {
			host, port = "", text
		}
		if _, err := strconv.ParseUint(port, 10, 16); err != nil {
			return "", fmt.Errorf("must be an address and a port, such as %s, not %q", example, text)
		}
		*field = net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port)
		return *field, nil
	}
}

func number(field *int, least, most int) setter {
	return func(text string) (string, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > most {
			return "", fmt.Errorf("must be a whole number from %d to %d, not %q", least, most, text)
		}
		*field = n
		return strconv.Itoa(n), nil
	}
}

func duration(field *time.Duration, least, most string) setter {
	return func(text string) (string, error) {
		shown := strings.ToLower(strings.ReplaceAll(text, " ", ""))
		if *field = parseDuration(shown); *field < parseDuration(least) || *field > parseDuration(most) {
			return "", fmt.Errorf("must be a time from %s to %s, with its unit (ms, s, m, h or d), not %q", least, most, text)
		}
		return shown, nil
	}
}

// parseDuration gives 0 for what is no duration.
func parseDuration(text string) time.Duration {
	length, _ := timetext.Duration(text)
	return length
}

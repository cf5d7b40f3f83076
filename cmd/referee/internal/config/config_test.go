package config

import (
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const (
	example = "../../../../config.example.yaml"
	token   = "not-a-real.token_but-shaped.like-one"
	clean   = "# Café club\ntoken: " + token + "\nthink: 3s\nlog_level: warn\n"
)

func noEnv(string) string { return "" }

// read gathers settings from a file alone, less where they came from.
func read(text string) (*Config, error) {
	written, err := parse("config.yaml", []byte(text))
	if err != nil {
		return nil, err
	}
	c, err := gather(written, nil, noEnv)
	for i := range c.Values {
		c.Values[i].Source = ""
	}
	return c, err
}

func mustRead(t *testing.T, text string) *Config {
	t.Helper()
	c, err := read(text)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func contents(tb testing.TB, file string) string {
	tb.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func TestTheExampleGivesEveryDefault(t *testing.T) {
	text := contents(t, example)
	if got, want := mustRead(t, text), mustRead(t, ""); !reflect.DeepEqual(got, want) {
		t.Errorf("the example gives %+v\nand the defaults are %+v", got, want)
	}
	for _, s := range new(Config).settings() {
		if !strings.Contains(text, "\n"+s.key+": ") || !strings.Contains(text, "("+s.env()) {
			t.Errorf("the example lacks %s or %s", s.key, s.env())
		}
	}
}

func encoded(e encoding.Encoding, text string) string {
	out, _ := e.NewEncoder().String(text)
	return out
}

func pasted(line string) string { return strings.Replace(clean, "token: "+token, line, 1) }

var messy = map[string]string{
	"a byte-order mark":        "\ufeff" + clean,
	"CRLF":                     strings.ReplaceAll(clean, "\n", "\r\n"),
	"CR":                       strings.ReplaceAll(clean, "\n", "\r"),
	"UTF-16, little-endian":    encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean),
	"UTF-16, big-endian":       encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
	"UTF-16 with no mark":      encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean),
	"Windows-1252":             encoded(charmap.Windows1252, clean),
	"non-breaking spaces":      strings.ReplaceAll(clean, " ", "\u00a0"),
	"a Markdown fence":         "```yaml\n" + clean + "```\n",
	"another case":             "TOKEN: " + token + "\nThink: 3S\nLog-Level: WARNING",
	"two documents":            "token: " + token + "\n---\nthink: 3 s\nlogLevel: warn\n",
	"a token in quotes":        pasted(`token: '" ` + token + ` "'`),
	"a token in curly quotes":  pasted("token: “" + token + "”"),
	"a token in backticks":     pasted("token: `" + token + "`"),
	"a token in angles":        pasted("token: <" + token + ">"),
	"a token after the quotes": pasted(`token: "" ` + token + " # mine"),
	"a token with no space":    pasted("token:" + token),
	"a token with its prefix":  pasted("token: Bot " + token),
	"a token added below":      pasted("token: \"\"\ntoken: \"bot  " + token + "\""),
}

func TestAMessyFileWorksLikeACleanOne(t *testing.T) {
	want := mustRead(t, clean)
	if want.Token != token || want.Think != 3*time.Second {
		t.Fatalf("the clean file gives %+v", want)
	}
	for name, text := range messy {
		if got, err := read(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("with %s: got %+v, %v", name, got, err)
		}
	}
}

var faulty = map[string]string{
	"\ntokn: sesame":                       `line 2: there is no setting "tokn"; the nearest is "token"`,
	"DISCORD_TOKEN: sesame":                `the nearest is "token"`,
	"think: 1s\nthink: 2s":                 "line 2: think is set already, at config.yaml, line 1",
	"token: sesame\n\tthnk: 2s":            "line 2: think starts with a tab",
	"token: sesame\n  think: 2s":           "line 2: remove the spaces before think",
	"think: 2s\ntoken=sesame":              `line 2: write it as "token: value"`,
	"sesame":                               "line 1: write each setting as key: value",
	`store: "C:\Users\ada\club.db"`:        "line 1: in double quotes a backslash is special",
	`store: "C:\referee\new.db"`:           "line 1: store has a control character",
	"store:\n  path: club.db":              "line 1: store takes one value",
	"\n\nthink: 2":                         "line 3: think must be a time from 10ms to 30s",
	"match_lapse: NaNd":                    "match_lapse must be a time",
	"think_memory_mb: lots":                "line 1: think_memory_mb must be a whole number from 8",
	"log_level: loud":                      "must be debug, info, warn or error",
	"token: open sesame":                   "copy it again",
	"api_url: ftp://ada:sesame@host":       "must be a URL",
	"store: host=db password=sesame":       "or a URL such as postgres://",
	"store: postgres://a:12/sesame@db/x":   "percent-encoded",
	"store: postgres://a:12?sesame@db/x":   "percent-encoded",
	"monitor_listen: yes":                  "must be an address and a port",
	"shard: 1":                             "it counts from 0, and shards is 1",
	"shards: 2\nendpoint_listen: 8081":     "line 2: endpoint_listen cannot go with shards",
	"endpoint_public_key: sesame":          "64 hexadecimal digits",
	"think: 2\nbackups: -1\nlog_level: 3x": "line 2: backups must be",

	encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "think: 2s\r\n\ttoken: sesame"): "line 2: token starts with a tab",
}

func TestAFaultIsReportedWithItsLineAndNoSecret(t *testing.T) {
	for text, want := range faulty {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "sesame") {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestValuesAreShownAsTheyAreUnderstood(t *testing.T) {
	for text, want := range map[string]string{
		"monitor_listen: 9090":                      "127.0.0.1:9090",
		"monitor_listen: ':9090'":                   "127.0.0.1:9090",
		"monitor_listen: 0.0.0.0:9090":              "0.0.0.0:9090",
		"store: POSTGRES://ada:sesame@db/club":      "postgres://***@db/club",
		"store: postgres://db/club?password=sesame": "postgres://db/club?***",
		"store: postgres://a@db/x?password=se@same": "postgres://***",
	} {
		key, _, _ := strings.Cut(text, ":")
		for _, v := range mustRead(t, text).Values {
			if v.Key == key && v.Text != want {
				t.Errorf("%q is shown as %q, want %q", text, v.Text, want)
			}
		}
	}
	if got := mustRead(t, "match_lapse: 1d 12h").MatchLapse; got != 36*time.Hour {
		t.Errorf("a day and a half is %v", got)
	}
}

func TestSavingATokenChangesNothingElse(t *testing.T) {
	for name, text := range map[string]string{
		"the example": contents(t, example), "no token": "think: 3s", "UTF-16": messy["UTF-16, big-endian"], "CRLF": messy["CRLF"],
	} {
		file, want := filepath.Join(t.TempDir(), "config.yaml"), mustRead(t, text)
		if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		if err := SaveToken(file, "new"); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		got := mustRead(t, contents(t, file))
		if got.Token != "new" || !reflect.DeepEqual(got.Values[1:], want.Values[1:]) {
			t.Errorf("%s became %q", name, contents(t, file))
		}
		if info, err := os.Stat(file); err != nil || info.Mode() != 0o600 && runtime.GOOS != "windows" {
			t.Errorf("%s is left as %v, %v", name, info.Mode(), err)
		}
	}
}

func FuzzFile(f *testing.F) {
	for _, text := range messy {
		f.Add(text)
	}
	for text := range faulty {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, err := read(text)
		if err != nil {
			if !strings.Contains(err.Error(), "config.yaml") {
				t.Errorf("the error does not name the file: %v", err)
			}
			return
		}
		if c.Store == "" || c.Think < 10*time.Millisecond || c.MatchLapse < time.Second || c.Shard >= c.Shards || strings.ContainsAny(c.Token, " \r\n") {
			t.Errorf("accepted %+v", c)
		}
	})
}

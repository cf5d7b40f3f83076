package config

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

const newFile = `# Referee's settings. config.example.yaml explains the others.

# Keep this file secret: a token is the bot's password.
`

// ForSetup is [Load] for a file that need not exist yet, and whose tokens may
// be about to be replaced.
func ForSetup(file string, flags map[string]string, getenv func(string) string) (*Config, error) {
	written, err := readFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	delete(written, "token")
	delete(written, "matrix_token")
	return gather(written, flags, getenv)
}

// SaveToken puts a token in a file, leaving the rest of it as it is, or makes
// the file. Afterwards it is not for everyone to read.
func SaveToken(file, token string) error { return save(file, Value{Key: "token", Text: token}) }

func save(file string, values ...Value) error {
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		data, err = []byte(newFile), os.MkdirAll(filepath.Dir(file), 0o700)
	}
	if err != nil {
		return err
	}
	text := decode(data)
	for _, v := range values {
		line := v.Key + ": " + strconv.Quote(v.Text)
		if found := regexp.MustCompile(`(?im)^`+v.Key+`[ \t]*:[^\r\n]*`).FindAllStringIndex(text, -1); found != nil {
			last := found[len(found)-1]
			text = text[:last[0]] + line + text[last[1]:]
		} else {
			text = strings.TrimRight(text, "\r\n") + "\n" + line + "\n"
		}
	}
	if !differsBy(data, []byte(text), values) {
		return fmt.Errorf("%s is laid out in a way that I cannot edit safely: put the token in it by hand", file)
	}
	return rewrite(file, text)
}

func differsBy(before, after []byte, values []Value) bool {
	old, oldErr := parse("", before)
	edited, err := parse("", after)
	if oldErr != nil || err != nil {
		return false
	}
	for _, v := range values {
		old[v.Key] = v
	}
	return maps.EqualFunc(old, edited, func(a, b Value) bool { return a.Text == b.Text })
}

// rewrite writes in place, which keeps the owner and group that a service needs.
func rewrite(name, text string) (err error) {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	info, err := file.Stat()
	if err == nil && info.Mode()&0o007 != 0 {
		err = file.Chmod(0o600)
	}
	if err == nil {
		_, err = file.WriteString(text)
	}
	if err != nil {
		return err
	}
	return errors.Join(file.Truncate(int64(len(text))), file.Sync())
}

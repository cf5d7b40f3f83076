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

# The bot's token. Keep it secret.
`

// ForSetup is [Load] for a file that need not exist yet, and whose token is
// about to be replaced.
func ForSetup(file string, flags map[string]string, getenv func(string) string) (*Config, error) {
	written, err := readFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	delete(written, "token")
	return gather(written, flags, getenv)
}

var tokenLine = regexp.MustCompile(`(?im)^token[ \t]*:[^\r\n]*`)

// SaveToken puts a token in a file, leaving the rest of it as it is, or makes
// the file. Afterwards it is not for everyone to read.
func SaveToken(file, token string) error {
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		data, err = []byte(newFile), os.MkdirAll(filepath.Dir(file), 0o700)
	}
	if err != nil {
		return err
	}
	text, line := decode(data), "token: "+strconv.Quote(token)
	if found := tokenLine.FindAllStringIndex(text, -1); found != nil {
		last := found[len(found)-1]
		text = text[:last[0]] + line + text[last[1]:]
	} else {
		text = strings.TrimRight(text, "\r\n") + "\n" + line + "\n"
	}
	if !differsByToken(data, []byte(text), token) {
		return fmt.Errorf("%s is laid out in a way that I cannot edit safely: put the token in it by hand", file)
	}
	return rewrite(file, text)
}

func differsByToken(before, after []byte, token string) bool {
	old, oldErr := parse("", before)
	edited, err := parse("", after)
	if oldErr != nil || err != nil {
		return false
	}
	old["token"] = Value{Text: token}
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

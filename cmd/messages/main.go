// Messages extracts all that users read into a gettext template, from which
// translations start. Run it in the module's root after changing any such text:
//
//	go run ./cmd/messages
//
// It also checks each message: that it is a string literal, is well formed, and
// is given just the arguments that it uses.
package main

import (
	"fmt"
	"os"
	"path/filepath"
)

// templatePath is where the template is kept, from the module's root.
const templatePath = "rules/say/locales/referee.pot"

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run() error {
	found, err := extract(os.DirFS("."))
	if err != nil {
		return err
	}
	fmt.Printf("%d messages are in %s\n", len(found), templatePath)
	return os.WriteFile(filepath.FromSlash(templatePath), found.template(), 0o644)
}

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"text/tabwriter"

	"referee/cmd/referee/internal/backups"
	"referee/cmd/referee/internal/config"
	"referee/rules/catalogue"
	"referee/rules/match"
	"referee/store"
)

type checkCmd struct{ dataFlag }

// Run prints the settings, and reads the whole store without changing it.
func (checkCmd) Run(ctx context.Context, term terminal, c *config.Config) error {
	table := tabwriter.NewWriter(term.out, 0, 0, 2, ' ', 0)
	for _, v := range c.Values {
		fmt.Fprintf(table, "%s:\t%s\t(%s)\n", v.Key, v.Text, v.Source)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	if err := c.CheckMatrix(); err != nil {
		return usageError{err}
	}
	languages, err := describeLanguages(c.LanguagesDir)
	if err != nil {
		return usageError{err}
	} else if languages != "" {
		fmt.Fprint(term.out, "\n", languages)
	}
	report, err := checkStore(ctx, c.Store)
	if err != nil {
		return advise(err, c)
	}
	_, err = fmt.Fprintln(term.out, "\nThe settings are valid.", report)
	return err
}

func checkStore(ctx context.Context, location string) (report string, err error) {
	st, err := store.View(location)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return "The store is not yet made; the bot will make it. If a classroom was started with --data, give the same here.", nil
	case errors.Is(err, store.ErrInUse):
		return checkCopy(ctx, location)
	case err != nil:
		return "", err
	}
	defer st.Close()

	games := catalogue.Games()
	var all, live, classes, people int
	err = st.Verify(ctx, func(doc store.Document) error {
		switch doc.(type) {
		case *store.Class:
			classes++
		case *store.Person:
			people++
		}
		m, ok := doc.(*store.Match)
		if !ok {
			return nil
		}
		if all++; m.Stage.Live() {
			live++
		}
		if m.Record == nil {
			return nil
		}
		_, err := match.Replay(games, *m.Record)
		return err
	})
	if errors.Is(err, store.ErrDamaged) {
		err = fmt.Errorf("%w\nTo keep all that can still be read, run \"referee backup FILE\", and restore what it saves", err)
	}
	if err != nil {
		return "", fmt.Errorf("store %s has faults:\n%w", config.Mask(location), err)
	}
	report = fmt.Sprintf("The store is sound. Matches: %d, of which %d live.", all, live)
	if classes > 0 {
		report += fmt.Sprintf(" Classes: %d. Pupils and teachers: %d.", classes, people)
	}
	return report, nil
}

// checkCopy checks a store that another process has open, by way of a backup.
func checkCopy(ctx context.Context, location string) (report string, err error) {
	dir, err := os.MkdirTemp("", "referee-check")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	backup, copied := filepath.Join(dir, "backup"), filepath.Join(dir, "copy of "+filepath.Base(location))
	switch err := backups.Save(ctx, backup, func(w io.Writer) error { return backups.Take(ctx, location, w) }); {
	case backups.IsPartial(err):
		return "", fmt.Errorf("store %s has faults:\n%w", location, err)
	case err != nil:
		return fmt.Sprintf("The store is in use by a running bot, so it was not checked: %v.", err), nil
	}
	file, err := os.Open(backup)
	if err != nil {
		return "", err
	}
	defer file.Close()
	if _, err := store.Restore(ctx, copied, file, false); err != nil {
		return "", err
	}
	report, err = checkStore(ctx, copied)
	return "The store is in use by a running bot, so a copy was checked. " + report, err
}

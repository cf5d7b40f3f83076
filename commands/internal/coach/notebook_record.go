package coach

import (
	"context"
	"slices"

	"referee/commands/internal/core"
	"referee/rules/notebook"
	"referee/store"
)

const (
	maxBooks = 8    // of one game, under different rules
	maxMet   = 2000 // positions in one book; the oldest are dropped
)

// recordPositions copies a finished match's positions into its players' notebooks.
func (s *service) recordPositions(ctx context.Context, e *core.Edit) error {
	book, ok := notebook.Open(e.Setup)
	if !ok {
		return nil
	}
	met, err := notebook.Met(e.Play)
	if err != nil {
		return err
	}
	for _, seat := range e.People() {
		if store.Forgotten(e.Players[seat]) {
			continue
		}
		kept, err := s.stagedBook(ctx, e, e.Players[seat], book)
		if err != nil {
			return err
		}
		kept.Met = append(slices.DeleteFunc(kept.Met, func(old notebook.Entry) bool {
			_, again := slices.BinarySearch(met, old)
			return again
		}), met...)
		kept.Met = kept.Met[max(0, len(kept.Met)-maxMet):]
	}
	return nil
}

// stagedBook puts a user's notebook into an edit's change, and returns one book of it.
func (s *service) stagedBook(ctx context.Context, e *core.Edit, user string, book notebook.Book) (*store.Book, error) {
	game := book.Game().Name
	n, err := core.Staged(e.Change,
		func(n *store.Notebook) bool { return n.User == user && n.Game == game },
		func() (*store.Notebook, error) { return s.Store.Notebook(ctx, user, game) })
	if err != nil {
		return nil, err
	}
	return bringToFront(n, book), nil
}

// bringToFront moves a book to the front of a notebook, adding it if it is new, and returns it.
func bringToFront(n *store.Notebook, book notebook.Book) *store.Book {
	kept := &store.Book{Rules: book.String()}
	if i := slices.IndexFunc(n.Books, func(b *store.Book) bool { return b.Rules == kept.Rules }); i >= 0 {
		kept = n.Books[i]
		n.Books = slices.Delete(n.Books, i, i+1)
	}
	n.Books = slices.Insert(n.Books[:min(len(n.Books), maxBooks-1)], 0, kept)
	return kept
}

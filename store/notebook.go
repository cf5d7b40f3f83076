package store

import (
	"context"

	"referee/rules/notebook"
)

// A Notebook holds what one user has seen of one game, on any server.
type Notebook struct {
	Version
	User string `json:"user"`
	Game string `json:"game"`

	// Books has one for each set of rules, the latest used first.
	Books []*Book `json:"books"`

	// Layout is how the user has laid out the game's pieces: see [notebook.Arranger].
	Layout string `json:"layout,omitempty"`
}

// A Book is the part of a notebook for one set of rules.
type Book struct {
	Rules  string           `json:"rules"` // see [notebook.Book.String]
	Met    []notebook.Entry `json:"met,omitempty"`
	Claims []notebook.Claim `json:"claims,omitempty"` // oldest first
}

const notebookBucket = "notebooks" // user, game: Notebook

// Notebook returns a user's notebook of a game, which is empty if they have none.
func (s *Store) Notebook(ctx context.Context, user, game string) (*Notebook, error) {
	return loadOr(ctx, s, &Notebook{User: user, Game: game})
}

func (n *Notebook) address() (bucket string, key []byte) {
	return notebookBucket, keyOf(n.User, n.Game)
}
func (n *Notebook) owners() (guild string, users []string) { return "", []string{n.User} }
func (n *Notebook) indexes() []row                         { return nil }

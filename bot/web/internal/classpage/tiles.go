package classpage

import (
	"html/template"
	"slices"
	"strings"

	"referee/commands"
)

// A Tile is a match in a list, with its picture.
type Tile struct {
	commands.Listing
	Names  string        // of its players, but for the visitor
	Status template.HTML // in place of the listing's
}

// Tiles returns the tiles of those listings that are wanted, with the ones that
// wait for the visitor first.
func (w View) Tiles(visitor string, listings []commands.Listing, wanted func(commands.Listing) bool) (tiles []Tile) {
	for _, waiting := range []bool{true, false} {
		for _, l := range listings {
			if l.YourTurn == waiting && wanted(l) {
				l.Title = w.Plain(l.Title)
				others := slices.DeleteFunc(slices.Clone(l.Players), func(user string) bool { return user == visitor })
				tiles = append(tiles, Tile{l, w.Names(others), w.Line(l.Status)})
			}
		}
	}
	return tiles
}

// Names lists the names of some users.
func (w View) Names(users []string) string {
	names := make([]string, len(users))
	for i, user := range users {
		names[i] = w.NameOf(user)
	}
	return strings.Join(names, " · ")
}

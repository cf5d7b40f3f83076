package rules

import (
	"slices"
	"strings"

	"referee/rules/internal/words"
	"referee/rules/say"
)

// A Sum says how a game's setups are made of other games' setups, as in
// "coins 10 + nim 3 5". See [Setup.Parts].
type Sum struct {
	Of      Catalogue // the games that can be parts
	Others  Catalogue // the rest, which are known only so as to be refused by name
	Most    int       // how many parts there may be
	Default string    // what the game's name alone stands for
}

// cutGame is like cutName, except that text with several parts names the game of sums.
func (c Catalogue) cutGame(text string) (game *Game, rest string, err error) {
	game, rest, err = c.cutName(text)
	if err != nil {
		rest = text // the game of sums may know the name
	} else if game.Sum != nil {
		return game, rest, nil
	}
	for _, g := range c {
		if g.Sum != nil && len(g.Sum.split(rest)) > 1 {
			return g, text, nil
		}
	}
	return game, rest, err
}

func (sum *Sum) known() Catalogue { return slices.Concat(sum.Of, sum.Others) }

// split cuts cleaned text at each + that comes before a game's name, or a slip for
// one. An option is never a name here. Nor is a number, though two games are called
// by numbers.
func (sum *Sum) split(text string) (parts []string) {
	for i, piece := range strings.Split(text, "+") {
		if i == 0 || sum.startsWithName(piece) {
			parts = append(parts, piece)
		} else {
			parts[len(parts)-1] += "+" + piece
		}
	}
	return parts
}

func (sum *Sum) startsWithName(text string) bool {
	tokens := words.Split(text)
	if len(tokens) == 0 || tokens[0].IsNumber || words.StartsWithPair(text) {
		return false
	}
	if _, _, err := sum.known().cutName(text); err == nil {
		return true
	}
	const shortest = 4 // any shorter word, such as "and", is near to some name
	return len(tokens[0].Text) >= shortest && sum.known().nearest(tokens[0].Text) != nil
}

// readSum fills in a sum that has only its game.
func (s Setup) readSum(text string, wholeLists bool) (Setup, error) {
	sum := s.Game.Sum
	if rest, _ := words.Pairs(text); len(words.Split(rest)) == 0 {
		text = sum.Default + " " + text
	}
	texts := sum.split(text)
	if len(texts) < 2 || len(texts) > sum.Most {
		return Setup{}, RefuseWith(say.T("A sum has 2 to {most} parts, not {n}.", "most", sum.Most, "n", len(texts)), s.Game.usage())
	}
	for _, text := range texts {
		if err := s.readPart(text, wholeLists); err != nil {
			return Setup{}, err
		}
	}
	// A match stores its setup in full, with a seed, and must be able to read it back.
	longest := s
	longest.Seed, longest.Seeded = uint64(seedOption.Max), true
	if n := len(longest.String()); n > MaxText {
		return Setup{}, RefuseWith(say.T("Written out in full, that sum is {n, plural, one {# character} other {# characters}} too long. Make a part shorter, or leave one out.", "n", n-MaxText))
	}
	s.Seats, _ = s.SeatRange()
	s.identifySum()
	if s.Game.Settle != nil {
		if err := s.Game.Settle(&s); err != nil {
			return Setup{}, err
		}
	}
	return s, nil
}

// readPart adds a part. Its seed, if it has one, becomes that of the whole sum.
func (s *Setup) readPart(text string, wholeLists bool) error {
	sum := s.Game.Sum
	game, rest, err := sum.known().cutName(text)
	if err != nil {
		return err
	}
	if !slices.Contains(sum.Of, game) {
		return RefuseWith(say.T("{game} cannot be a part of a sum. These games can: {games}.", "game", say.Code(game.Name), "games", say.And(sum.Of.codes()...)))
	}
	part, err := Setup{Game: game, Options: map[string]string{}, Revision: game.Revision, InSum: true}.read(rest, wholeLists)
	if err != nil {
		return err
	}
	if part.Seeded {
		if s.Seeded && s.Seed != part.Seed {
			return RefuseWith(say.T("A sum has one `seed=` for all its parts. Keep one of them."))
		}
		s.Seed, s.Seeded, part.Seed, part.Seeded = part.Seed, true, 0, false
	}
	s.Parts = append(s.Parts, part)
	return nil
}

// identifySum makes a variant of each set of parts, in whatever order they come.
func (s *Setup) identifySum() {
	var names []string
	for _, part := range s.Parts {
		names = append(names, part.Game.rules())
	}
	slices.Sort(names)
	game := *s.Game
	game.variant = strings.Join(names, " + ")
	s.Game = &game
}

func (s Setup) spellParts(defaults bool) string {
	parts := make([]string, len(s.Parts))
	for i, part := range s.Parts {
		parts[i] = part.spell(defaults)
	}
	return strings.Join(parts, " + ")
}

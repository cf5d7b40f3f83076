package core

import (
	"context"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"referee/commands/internal/chat"
	"referee/commands/internal/nickname"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// An invention is only a server's name for a setup. The name becomes the setup as
// a command is read, and a match of that setup gets the name back as it is made.
// So every feature works with inventions, and need not know of them.

// The longest name and story of an invention, in characters.
const (
	MaxInventionName = 40
	MaxStory         = 300
)

// InventionName shows an invention's name in a message, as text and nothing more.
func InventionName(name string) say.Text {
	return say.Plain(nickname.Markdown(name, 2*MaxInventionName+2))
}

// titleOf is an invention's name if there is one, or else the game's title.
func titleOf(game *rules.Game, invented string) say.Text {
	if invented == "" {
		return chat.Title(game)
	}
	return InventionName(invented)
}

// HeadingOf is [chat.HeadingOf] for a setup that may have an invention's name.
func HeadingOf(setup rules.Setup, invented string) say.Text {
	return say.Dotted(say.Bold(titleOf(setup.Game, invented)), say.Code(setup.Short()))
}

// StoryOf shows an invention's story likewise.
func StoryOf(i store.Invention) say.Text { return say.Plain(nickname.Markdown(i.Story, 2*MaxStory+2)) }

// DescribeInvention gives an invention's name, story and rules.
func DescribeInvention(i store.Invention, setup rules.Setup) say.Text {
	return say.Lines(say.Heading(2, InventionName(i.Name)), say.Italic(StoryOf(i)), say.Code(setup.Short()), setup.RulesText())
}

// TableOf is the game of an invention's standings. Other rules get another table.
func TableOf(i store.Invention) string { return "invented " + chat.IDFrom(i.ID+i.Setup) }

// InventionNamed returns the invention, if any, that some text is the setup of.
func (s *Service) InventionNamed(server *store.Server, text string) (store.Invention, bool) {
	setup, err := s.config.Games.ParseSetup(text)
	if err != nil {
		return store.Invention{}, false
	}
	return s.InventionOf(server, setup)
}

// InventionOf returns a server's invention with a setup or, failing that, one
// with the same changed rules and piles of other sizes.
func (s *Service) InventionOf(server *store.Server, setup rules.Setup) (store.Invention, bool) {
	if len(server.Inventions) == 0 {
		return store.Invention{}, false
	}
	setup.Seeded = false
	spelled := setup.String()
	at := slices.IndexFunc(server.Inventions, func(i store.Invention) bool { return i.Setup == spelled })
	if at < 0 && setup.Game.CanResize() && setup.IsVariant() {
		at = slices.IndexFunc(server.Inventions, func(i store.Invention) bool {
			own, err := s.config.Games.ParseSetup(i.Setup)
			return err == nil && own.Game.Name == setup.Game.Name && maps.Equal(own.Options, setup.Options)
		})
	}
	if at < 0 {
		return store.Invention{}, false
	}
	return server.Inventions[at], true
}

// inventionsOf lists a server's inventions, or none if they cannot be read.
func (s *Service) inventionsOf(ctx context.Context, guild string) []store.Invention {
	if guild == "" {
		return nil
	}
	server, err := s.store.Server(ctx, guild)
	if s.Report("read a server's inventions", err); err != nil {
		return nil
	}
	return server.Inventions
}

// spellInvention puts an invention's setup in place of its name. Numbers after
// the name take the place of its own.
func (s *Service) spellInvention(inventions []store.Invention, typed string) string {
	var found store.Invention
	folded := FoldName(typed)
	rest := folded
	for _, i := range inventions {
		if after, ok := strings.CutPrefix(folded+" ", FoldName(i.Name)+" "); ok && len(after) <= len(rest) {
			found, rest = i, after
		}
	}
	if found.Setup == "" {
		return typed
	}
	setup, err := s.config.Games.ParseSetup(found.Setup)
	if err != nil {
		return typed
	}
	if first, _ := utf8.DecodeRuneInString(rest); unicode.IsDigit(first) && len(setup.Numbers) > 0 {
		setup.Numbers = nil
		name, options, _ := strings.Cut(setup.String(), " ")
		return name + " " + rest + options
	}
	return strings.TrimSpace(found.Setup + " " + rest)
}

// FoldName returns a name as it is compared with others.
func FoldName(name string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(say.Fold(name), "’", "'")), " ")
}

// suggestInventions offers those whose names hold some text.
func suggestInventions(inventions []store.Invention, typed string) (items []chat.Item) {
	for _, i := range inventions {
		if strings.Contains(FoldName(i.Name), FoldName(typed)) {
			items = append(items, chat.Item{Label: say.Plain(i.Name), Value: i.Name})
		}
	}
	return items
}

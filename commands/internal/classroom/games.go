package classroom

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/sheets"
	"referee/rules"
	"referee/rules/deal"
	"referee/rules/say"
)

// A Game is one of the games, at some setup. Its words are Markdown in its reader's language.
type Game struct {
	Name, Title, Family, Summary string // in plain text
	Setup                        string // in a list, set only for a game that the class has invented

	// The rest is not filled in for a list of games.
	Story, Rules, Question string
	Setups                 []string // that are worth trying
	Choices                []SetupChoice

	Team, Secret, Invented     bool
	Contests, Puzzles, Charted bool // it has fresh positions, puzzles, and a notebook
}

// A SetupChoice is a game's numbers, or one of its options.
type SetupChoice struct {
	Option        string // "" for the numbers
	About, Limits string
	Words         []string // the only values allowed, if any
	Value         string   // "" if the setup leaves it to the default
	Default       string
}

// ListGames lists the games, a family at a time, with the class's own first.
func (s Room) ListGames(ctx context.Context, r chat.Request) (listed []Game, err error) {
	server, err := s.Store.Server(ctx, r.Guild)
	if err != nil {
		return nil, err
	}
	language := s.OwnLanguage(r)
	for _, i := range server.Inventions {
		if setup, err := s.Games.ParseSetup(i.Setup); err == nil {
			listed = append(listed, Game{Name: setup.Game.Name, Title: i.Name, Family: language.T("Invented by this class"), Summary: i.Story, Setup: setup.Short()})
		}
	}
	var families []rules.Family
	for _, g := range s.Games {
		if !slices.Contains(families, g.Family) {
			families = append(families, g.Family)
		}
	}
	games := slices.Clone(s.Games)
	slices.SortStableFunc(games, func(a, b *rules.Game) int { return slices.Index(families, a.Family) - slices.Index(families, b.Family) })
	return append(listed, chat.Each(games, func(g *rules.Game) Game { return summarise(g, language) })...), nil
}

func summarise(g *rules.Game, language *say.Language) Game {
	return Game{Name: g.Name, Title: language.Say(chat.Title(g)), Family: language.Say(g.Family.Text()), Summary: language.Say(say.Marked(g.Summary))}
}

// readSetup reads a setup, in which a game's name alone stands for its featured one.
func (s Room) readSetup(text string) (rules.Setup, error) {
	if i := slices.IndexFunc(s.Games, func(g *rules.Game) bool { return g.Name == text }); i >= 0 {
		return s.Games[i].FeaturedSetup(), nil
	}
	return s.Games.ParseSetup(text)
}

// Game describes the game of a setup, or refuses the setup.
func (s Room) Game(ctx context.Context, r chat.Request, text string) (Game, error) {
	setup, err := s.readSetup(text)
	if err != nil {
		return Game{}, err
	}
	g, language := setup.Game, s.OwnLanguage(r)
	game := summarise(g, language)
	game.Setup, game.Team, game.Choices = setup.Short(), g.Team, choicesOf(setup, language)
	game.Secret = g.Private != ""
	game.Story, game.Rules, game.Question = language.Say(say.Marked(g.Manual.Story)), language.Say(setup.RulesText()), language.Say(say.Marked(g.Manual.Question))
	game.Contests, game.Puzzles, game.Charted = core.CheckFresh(setup, say.Text{}) == nil, deal.SuitsPuzzles(g), sheets.HasNotebook(g)
	for _, text := range slices.Concat([]string{g.FeaturedSetup().Short(), g.Default().Short()}, g.Examples) {
		if example, err := s.Games.ParseSetup(text); err == nil && !slices.Contains(game.Setups, example.Short()) {
			game.Setups = append(game.Setups, example.Short())
		}
	}
	server, err := s.Store.Server(ctx, r.Guild)
	if err != nil {
		return Game{}, err
	}
	if i, ok := s.InventionOf(server, setup); ok {
		game.Title, game.Summary, game.Story, game.Invented = i.Name, i.Story, "", true
	}
	return game, nil
}

func choicesOf(setup rules.Setup, language *say.Language) (choices []SetupChoice) {
	g := setup.Game
	about := func(english string) string { return language.Say(say.Capital(say.Marked(english))) }
	if g.Numbers.Most > 0 {
		numbers := strings.Join(chat.Each(setup.Numbers, func(n int64) string { return strconv.FormatInt(n, 10) }), " ")
		choices = append(choices, SetupChoice{About: about(g.Numbers.About), Limits: language.Say(g.Numbers.LimitsText()), Value: numbers})
	}
	spelled := strings.Fields(setup.Short())
	for _, o := range g.Options {
		choice := SetupChoice{Option: o.Name, About: about(o.About), Limits: language.Say(o.LimitsText()), Default: o.Default}
		if value := setup.Options[o.Name]; slices.Contains(spelled, o.Name+"="+value) {
			choice.Value = value
		}
		if o.Max == 0 && o.Read == nil {
			choice.Words = o.Words
		}
		choices = append(choices, choice)
	}
	return choices
}

// Cover draws how a setup starts.
func (s Room) Cover(r chat.Request, text string) (m chat.Message, err error) {
	setup, err := s.readSetup(text)
	if err != nil {
		return m, err
	}
	cover, err := core.CoverOf(setup, s.OwnLanguage(r))
	if err != nil {
		return m, err
	}
	s.Illustrate(&m, cover)
	return m, nil
}

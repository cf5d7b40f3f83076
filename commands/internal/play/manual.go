package play

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/render"
	"referee/rules"
	"referee/rules/match"
)

// The pages of a game's manual. Its figures follow.
const (
	pageRules = iota
	pageOptions
	firstFigure
)

// rulesCommand is /rules.
func (s *service) rulesCommand(ctx context.Context, r chat.Request) (chat.Reply, error) {
	return s.pressRules(ctx, r, chat.Control{Text: r.Options["game"]})
}

func rulesButton(t *core.LoadedMatch) chat.Button {
	return chat.Control{Verb: chat.VerbRules, Text: t.Game().Name}.Button("Rules", chat.Plain)
}

// inPlace, as the subject of a control on a private page, makes the next page
// take that page's place.
const inPlace = "here"

func (s *service) pressRules(_ context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	game, err := s.Games.Find(c.Text)
	if err != nil {
		return chat.Reply{}, err
	}
	var m chat.Message
	switch figure := c.N - firstFigure; {
	case c.N == pageRules:
		first, err := match.Start(game.FeaturedSetup(), 1)
		if err != nil {
			return chat.Reply{}, err
		}
		scene := first.View(rules.Spectator).Scene()
		if game.Private != "" && len(game.Manual.Figures) > 0 {
			// A spectator sees nothing of such a game's start.
			scene = game.Manual.Figures[0].Scene
		}
		m.Text = rulesText(game)
		s.Illustrate(&m, render.Board{Game: game, Scene: scene})
	case c.N == pageOptions:
		m.Text = optionsText(game)
	case figure < len(game.Manual.Figures):
		f := game.Manual.Figures[figure]
		m.Text = "## " + f.Title + "\n" + f.Text
		s.Illustrate(&m, render.Board{Game: game, Scene: f.Scene})
	default:
		return chat.Reply{}, chat.ErrUnknownControl
	}
	m.Rows = manualRows(game, c.N, r.Guild != "")
	return pageReply(r, c, m), nil
}

func pageReply(r chat.Request, c chat.Control, m chat.Message) chat.Reply {
	if c.Subject == inPlace && r.OnPrivate {
		return chat.Reply{Mode: chat.Replace, Message: m}
	}
	return chat.Reply{Message: m}
}

func rulesText(g *rules.Game) string {
	var text chat.Lines
	text.Add("## "+g.Title, "*"+g.Manual.Story+"*\n", g.Manual.Rules+"\n", g.Manual.Moves, chat.Small(g.Manual.Credit))
	if n := len(g.Manual.Rulings); n > 0 {
		text.Add(chat.Small("Where tradition leaves a point open, this referee has made its own ruling: see **Options and rulings**."))
	}
	return text.String()
}

func optionsText(g *rules.Game) string {
	var text chat.Lines
	text.Add("## "+g.Title+": options", "`/play "+g.Name+"` is short for `/play "+g.Default().String()+"`.")
	if g.Numbers.Most > 0 {
		text.Addf("- After the name comes %s: %s.", g.Numbers.About, g.Numbers.Limits())
	}
	for _, o := range g.Options {
		text.Addf("- `%s=` is %s: %s.", o.Name, o.About, o.Limits())
	}
	if g.Deal != nil {
		text.Add("- `seed=` and any number gives the same deal every time.")
	}
	if len(g.Aliases) > 0 {
		text.Addf("It is also called %s.", chat.Series(chat.Each(g.Aliases, chat.Code), "or"))
	}
	if len(g.Manual.Rulings) > 0 {
		text.Add("### Rulings", "These are this referee's decisions, and not the classic rules.", "- "+strings.Join(g.Manual.Rulings, "\n- "))
	}
	return text.String()
}

func manualRows(g *rules.Game, page int, inGuild bool) []chat.Row {
	start := func(label, setup string, against int, style chat.Style) chat.Button {
		return chat.Control{Verb: chat.VerbStart, N: against, Text: setup}.Button(label, style)
	}
	featured := cmp.Or(g.Featured, g.Name)
	play := []chat.Button{start("Play", featured, againstReferee, chat.Bold)}
	if inGuild {
		play = append(play, start("Play with anyone", featured, againstAnyone, chat.Plain))
	}
	play = append(play, chat.Control{Verb: verbGames, Subject: inPlace}.Button("All games", chat.Plain))

	titles := []string{"Rules", "Options"}
	if len(g.Manual.Rulings) > 0 {
		titles[pageOptions] = "Options and rulings"
	}
	var pages []chat.Button
	for n, title := range append(titles, chat.Each(g.Manual.Figures, func(f rules.Figure) string { return f.Title })...) {
		if n != page {
			pages = append(pages, chat.Control{Verb: chat.VerbRules, Subject: inPlace, N: n, Text: g.Name}.Button(title, chat.Plain))
		}
	}
	rows := slices.Concat(chat.ButtonRows(play...), chat.ButtonRows(pages...))
	if page == pageOptions && len(g.Examples) > 0 {
		var examples []chat.Button
		for _, setup := range g.Examples {
			if len(setup) <= rules.MaxPayload {
				examples = append(examples, start(setup, setup, againstReferee, chat.Plain))
			}
		}
		rows = append(rows, chat.ListRows("Play another setup", examples, len(rows))...)
	}
	return rows
}

// gamesCommand is /games.
func (s *service) gamesCommand(ctx context.Context, r chat.Request) (chat.Reply, error) {
	return s.pressGames(ctx, r, chat.Control{})
}

func (s *service) pressGames(_ context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	text := chat.Lines{"## " + chat.Count(len(s.Games), "game")}
	var rows []chat.Row
	for _, family := range []rules.Family{rules.Piles, rules.Arithmetic, rules.Paper, rules.Hidden} {
		var names []string
		var items []chat.Item
		for _, g := range s.Games {
			if g.Family == family {
				names = append(names, chat.Code(g.Name))
				page := chat.Control{Verb: chat.VerbRules, Subject: inPlace, Text: g.Name}
				items = append(items, chat.Item{Label: g.Title, Detail: g.Summary, Value: page.String()})
			}
		}
		if items != nil {
			text.Addf("**%s:** %s", family, strings.Join(names, " "))
			rows = append(rows, chat.ListRow(string(family), items, len(rows)))
		}
	}
	text.Add("Pick one to see its rules and play it, or type `/play` and its name.")
	return pageReply(r, c, chat.Message{Text: text.String(), Rows: rows}), nil
}

// help is /help.
func (s *service) help(context.Context, chat.Request) (chat.Reply, error) {
	first := s.Games[0]
	text := chat.Lines{
		"**Every game has a secret.** Find it!",
		fmt.Sprintf("`/play %s` plays me. Add `opponent:` for a friend. Tap the board's buttons, or type `/move`.", first.Default().Short()),
		"**In a game:** `/hint` `/board` `/resign`",
		"**Explore:** `/games` `/rules` `/puzzle`",
		"**Learn:** `/review` `/notebook` `/master`",
		"**Compare:** `/leaderboard` `/profile`",
		"**For a club:** `/lesson` `/tournament` `/contest`",
		chat.Small("Your choices and data: `/settings` `/mydata` `/forget`"),
	}
	return chat.Reply{Message: chat.Message{Text: text.String(), Rows: chat.ButtonRows(
		chat.Control{Verb: chat.VerbStart, Text: first.Name}.Button("Play "+first.Title, chat.Bold),
		chat.Control{Verb: verbGames, Subject: inPlace}.Button("All games", chat.Plain),
	)}}, nil
}

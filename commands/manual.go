package commands

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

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

// rules is /rules.
func (s *Service) rules(ctx context.Context, r Request) (Reply, error) {
	return s.pressRules(ctx, r, control{text: r.Options["game"]})
}

func (t *table) rulesButton() Button {
	return control{verb: verbRules, text: t.game().Name}.button("Rules", Plain)
}

// inPlace, as the subject of a control on a private page, makes the next page
// take that page's place.
const inPlace = "here"

func (s *Service) pressRules(_ context.Context, r Request, c control) (Reply, error) {
	game, err := s.config.Games.Find(c.text)
	if err != nil {
		return Reply{}, err
	}
	var m Message
	switch figure := c.n - firstFigure; {
	case c.n == pageRules:
		first, err := match.Start(game.FeaturedSetup(), 1)
		if err != nil {
			return Reply{}, err
		}
		scene := first.View(rules.Spectator).Scene()
		if game.Private != "" && len(game.Manual.Figures) > 0 {
			// A spectator sees nothing of such a game's start.
			scene = game.Manual.Figures[0].Scene
		}
		m.Text = rulesText(game)
		s.illustrate(&m, render.Board{Game: game, Scene: scene})
	case c.n == pageOptions:
		m.Text = optionsText(game)
	case figure < len(game.Manual.Figures):
		f := game.Manual.Figures[figure]
		m.Text = "## " + f.Title + "\n" + f.Text
		s.illustrate(&m, render.Board{Game: game, Scene: f.Scene})
	default:
		return Reply{}, errUnknownControl
	}
	m.Rows = manualRows(game, c.n, r.Guild != "")
	return pageReply(r, c, m), nil
}

func pageReply(r Request, c control, m Message) Reply {
	if c.subject == inPlace && r.OnPrivate {
		return Reply{Mode: Replace, Message: m}
	}
	return Reply{Message: m}
}

func rulesText(g *rules.Game) string {
	var text lines
	text.add("## "+g.Title, "*"+g.Manual.Story+"*\n", g.Manual.Rules+"\n", g.Manual.Moves, small(g.Manual.Credit))
	if n := len(g.Manual.Rulings); n > 0 {
		text.add(small("Where tradition leaves a point open, this referee has made its own ruling: see **Options and rulings**."))
	}
	return text.String()
}

func optionsText(g *rules.Game) string {
	var text lines
	text.add("## "+g.Title+": options", "`/play "+g.Name+"` is short for `/play "+g.Default().String()+"`.")
	if g.Numbers.Most > 0 {
		text.addf("- After the name comes %s: %s.", g.Numbers.About, g.Numbers.Limits())
	}
	for _, o := range g.Options {
		text.addf("- `%s=` is %s: %s.", o.Name, o.About, o.Limits())
	}
	if g.Deal != nil {
		text.add("- `seed=` and any number gives the same deal every time.")
	}
	if len(g.Aliases) > 0 {
		text.addf("It is also called %s.", series(each(g.Aliases, code), "or"))
	}
	if len(g.Manual.Rulings) > 0 {
		text.add("### Rulings", "These are this referee's decisions, and not the classic rules.", "- "+strings.Join(g.Manual.Rulings, "\n- "))
	}
	return text.String()
}

func manualRows(g *rules.Game, page int, inGuild bool) []Row {
	start := func(label, setup string, against int, style Style) Button {
		return control{verb: verbStart, n: against, text: setup}.button(label, style)
	}
	featured := cmp.Or(g.Featured, g.Name)
	play := []Button{start("Play", featured, againstReferee, Bold)}
	if inGuild {
		play = append(play, start("Play with anyone", featured, againstAnyone, Plain))
	}
	play = append(play, control{verb: verbGames, subject: inPlace}.button("All games", Plain))

	titles := []string{"Rules", "Options"}
	if len(g.Manual.Rulings) > 0 {
		titles[pageOptions] = "Options and rulings"
	}
	var pages []Button
	for n, title := range append(titles, each(g.Manual.Figures, func(f rules.Figure) string { return f.Title })...) {
		if n != page {
			pages = append(pages, control{verb: verbRules, subject: inPlace, n: n, text: g.Name}.button(title, Plain))
		}
	}
	rows := slices.Concat(buttonRows(play...), buttonRows(pages...))
	if page == pageOptions && len(g.Examples) > 0 {
		var examples []Button
		for _, setup := range g.Examples {
			if len(setup) <= rules.MaxPayload {
				examples = append(examples, start(setup, setup, againstReferee, Plain))
			}
		}
		rows = append(rows, listRows("Play another setup", examples, len(rows))...)
	}
	return rows
}

// games is /games.
func (s *Service) games(ctx context.Context, r Request) (Reply, error) {
	return s.pressGames(ctx, r, control{})
}

func (s *Service) pressGames(_ context.Context, r Request, c control) (Reply, error) {
	text := lines{"## " + count(len(s.config.Games), "game")}
	var rows []Row
	for _, family := range []rules.Family{rules.Piles, rules.Arithmetic, rules.Paper, rules.Hidden} {
		var names []string
		var items []Item
		for _, g := range s.config.Games {
			if g.Family == family {
				names = append(names, code(g.Name))
				page := control{verb: verbRules, subject: inPlace, text: g.Name}
				items = append(items, Item{Label: g.Title, Detail: g.Summary, Value: page.String()})
			}
		}
		if items != nil {
			text.addf("**%s:** %s", family, strings.Join(names, " "))
			rows = append(rows, listRow(string(family), items, len(rows)))
		}
	}
	text.add("Pick one to see its rules and play it, or type `/play` and its name.")
	return pageReply(r, c, Message{Text: text.String(), Rows: rows}), nil
}

// help is /help.
func (s *Service) help(context.Context, Request) (Reply, error) {
	first := s.config.Games[0]
	text := lines{
		"**Every game has a secret.** Find it!",
		fmt.Sprintf("`/play %s` plays me. Add `opponent:` for a friend. Tap the board's buttons, or type `/move`.", first.Default().Short()),
		"**In a game:** `/hint` `/board` `/resign`",
		"**Explore:** `/games` `/rules` `/puzzle`",
		"**Learn:** `/review` `/notebook` `/master`",
		"**Compare:** `/leaderboard` `/profile`",
		"**For a club:** `/lesson` `/tournament` `/contest`",
		small("Your choices and data: `/settings` `/mydata` `/forget`"),
	}
	return Reply{Message: Message{Text: text.String(), Rows: buttonRows(
		control{verb: verbStart, text: first.Name}.button("Play "+first.Title, Bold),
		control{verb: verbGames, subject: inPlace}.button("All games", Plain),
	)}}, nil
}

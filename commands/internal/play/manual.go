package play

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/render"
	"referee/rules"
	"referee/rules/say"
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
	named := t.Setup.RulesName()
	if t.Terms.Invented.Name != "" {
		named = t.Setup.Short()
	}
	return chat.Control{Verb: chat.VerbRules, Text: named}.Button(say.T("Rules"), chat.Plain)
}

// inPlace, as the subject of a control on a private page, makes the next page
// take that page's place.
const inPlace = "here"

func (s *service) pressRules(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	game, err := s.Games.Find(c.Text)
	if err != nil {
		return chat.Reply{}, err
	}
	server, err := s.Store.Server(ctx, r.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	if i, ok := s.InventionNamed(server, c.Text); ok && c.N == pageRules {
		return s.explainInvention(r, c, i)
	}
	setup, mistake := s.setupToExplain(game, c.Text)
	var m chat.Message
	switch figure := c.N - firstFigure; {
	case c.N == pageRules:
		cover, err := core.CoverOf(setup, s.OwnLanguage(r))
		if err != nil {
			return chat.Reply{}, err
		}
		m.Text = say.Joined("\n\n", mistake, rulesText(setup))
		s.Illustrate(&m, cover)
	case c.N == pageOptions:
		m.Text = optionsText(game)
	case figure < len(game.Manual.Figures):
		f := game.Manual.Figures[figure]
		m.Text = say.Lines(say.Heading(2, say.Marked(f.Title)), say.Marked(f.Text))
		s.Illustrate(&m, render.Board{Game: game, Scene: f.Scene, Language: s.OwnLanguage(r)})
	default:
		return chat.Reply{}, chat.ErrUnknownControl
	}
	m.Rows = manualRows(setup, c.N, r.Guild != "")
	return pageReply(r, c, m), nil
}

// setupToExplain returns the variant that some text names, or else the setup that its
// game leads with. If the text has options that are refused, it says why.
func (s *service) setupToExplain(game *rules.Game, text string) (_ rules.Setup, mistake say.Text) {
	setup, err := s.Games.ParseRules(text)
	if err == nil && setup.IsVariant() && text != game.Name {
		return setup, mistake
	}
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok && strings.Contains(text, "=") {
		mistake = refusal.Text()
	}
	return game.FeaturedSetup(), mistake
}

// suggestRules completes a game's name, and leaves a variant as it is.
func (s *service) suggestRules(ctx context.Context, r chat.Request, typed string) []chat.Item {
	if setup, err := s.Games.ParseRules(typed); err == nil && setup.IsVariant() {
		return []chat.Item{{Label: say.Plain(setup.RulesName()), Value: setup.RulesName()}}
	}
	return s.SuggestGames(ctx, r, typed)
}

// summaryOf says in short how a setup is played. A game's own summary is not true of its variants.
func summaryOf(setup rules.Setup) say.Text {
	if setup.IsVariant() {
		return setup.RulesText()
	}
	return say.Marked(setup.Game.Summary)
}

func pageReply(r chat.Request, c chat.Control, m chat.Message) chat.Reply {
	if c.Subject == inPlace && r.OnPrivate {
		return chat.Reply{Mode: chat.Replace, Message: m}
	}
	return chat.Reply{Message: m}
}

func rulesText(setup rules.Setup) say.Text {
	g := setup.Game
	var variant say.Text
	if setup.IsVariant() {
		variant = say.T("**The rules of {setup}**", "setup", say.Code(setup.RulesName()))
	}
	text := say.Joined("\n\n",
		say.Lines(say.Heading(2, chat.Title(g)), say.Italic(say.Marked(g.Manual.Story))),
		say.Lines(variant, setup.RulesText()),
		say.Lines(say.InChat(say.Marked(g.Manual.Moves)), say.Small(say.Marked(g.Manual.Credit))))
	if len(g.Manual.Rulings) == 0 {
		return text
	}
	return say.Lines(text, say.Small(say.T("Where tradition leaves a point open, this referee has made its own ruling: see **Options and rulings**.")))
}

func optionsText(g *rules.Game) say.Text {
	text := chat.Lines{
		say.Heading(2, say.T("{game}: options", "game", chat.Title(g))),
		say.InChat(say.T("`/play {name}` is short for `/play {setup}`.", "name", g.Name, "setup", g.Default().String())),
	}
	if g.Numbers.Most > 0 {
		text.Add(chat.Bulleted(say.T("After the name comes {meaning}: {limits}.", "meaning", say.Marked(g.Numbers.About), "limits", g.Numbers.LimitsText())))
	}
	for _, o := range g.Options {
		text.Add(chat.Bulleted(say.T("`{option}=` is {meaning}: {limits}.", "option", o.Name, "meaning", say.Marked(o.About), "limits", o.LimitsText())))
	}
	if g.Deal != nil {
		text.Add(chat.Bulleted(say.T("`seed=` and any number gives the same deal every time.")))
	}
	if len(g.Aliases) > 0 {
		text.Add(say.T("It is also called {names}.", "names", say.Or(say.Each(g.Aliases, say.Code)...)))
	}
	if len(g.Manual.Rulings) > 0 {
		text.Add(say.Heading(3, say.T("Rulings")), say.T("These are this referee's decisions, and not the classic rules."))
	}
	for _, ruling := range g.Manual.Rulings {
		text.Add(chat.Bulleted(say.Marked(ruling)))
	}
	return text.Text()
}

// playButtons lead from a page of rules to a game, or back to the list.
func playButtons(setup string, inGuild bool) []chat.Button {
	buttons := []chat.Button{chat.Control{Verb: chat.VerbStart, N: againstReferee, Text: setup}.Button(say.T("Play"), chat.Bold)}
	if inGuild {
		buttons = append(buttons, chat.Control{Verb: chat.VerbStart, N: againstAnyone, Text: setup}.Button(say.T("Play with anyone"), chat.Plain))
	}
	return append(buttons, chat.Control{Verb: verbGames, Subject: inPlace}.Button(say.T("All games"), chat.Plain))
}

func sheetButton(setup string) chat.Button {
	return chat.Control{Verb: chat.VerbSheet, Text: setup}.Button(say.T("Worksheet"), chat.Plain)
}

func manualRows(shown rules.Setup, page int, inGuild bool) []chat.Row {
	g := shown.Game
	featured := cmp.Or(g.Featured, g.Name)
	if shown.IsVariant() {
		featured = shown.RulesName()
	}
	titles := []say.Text{say.T("Rules"), say.T("Options")}
	if len(g.Manual.Rulings) > 0 {
		titles[pageOptions] = say.T("Options and rulings")
	}
	var pages []chat.Button
	for n, title := range append(titles, chat.Each(g.Manual.Figures, func(f rules.Figure) say.Text { return say.Marked(f.Title) })...) {
		if n != page {
			pages = append(pages, chat.Control{Verb: chat.VerbRules, Subject: inPlace, N: n, Text: shown.RulesName()}.Button(title, chat.Plain))
		}
	}
	pages = append(pages, sheetButton(featured))
	rows := slices.Concat(chat.ButtonRows(playButtons(featured, inGuild)...), chat.ButtonRows(pages...))
	if page == pageOptions && len(g.Examples) > 0 {
		var examples []chat.Button
		for _, setup := range g.Examples {
			if len(setup) <= rules.MaxPayload {
				examples = append(examples, chat.Control{Verb: chat.VerbStart, Text: setup}.Button(say.Plain(setup), chat.Plain))
			}
		}
		rows = append(rows, chat.ListOf(say.T("Play another setup"), examples))
	}
	return rows
}

// gamesCommand is /games.
func (s *service) gamesCommand(ctx context.Context, r chat.Request) (chat.Reply, error) {
	return s.pressGames(ctx, r, chat.Control{})
}

func (s *service) pressGames(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	server, err := s.Store.Server(ctx, r.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	text := chat.Lines{say.Heading(2, say.T("{n, plural, one {# game} other {# games}}", "n", len(s.Games)+len(server.Inventions)))}
	rows := inventionRows(server)
	if rows != nil {
		text.Add(say.T("**Invented here:** {n, plural, one {# game} other {# games}}, in the first list", "n", len(server.Inventions)))
	}
	for _, family := range []rules.Family{rules.Piles, rules.Arithmetic, rules.Paper, rules.Hidden} {
		var names []say.Text
		var items []chat.Item
		for _, g := range s.Games {
			if g.Family == family {
				names = append(names, say.Code(g.Name))
				page := chat.Control{Verb: chat.VerbRules, Subject: inPlace, Text: g.Name}
				items = append(items, chat.Item{Label: chat.Title(g), Detail: say.Marked(g.Summary), Value: page.String()})
			}
		}
		if items != nil {
			text.Add(say.T("**{family}:** {games}", "family", family.Text(), "games", say.Joined(" ", names...)))
			rows = append(rows, chat.ListRow(family.Text(), items))
		}
	}
	text.Add(say.InChat(say.T("Pick one to see its rules and play it, or type `/play` and its name.")))
	return pageReply(r, c, chat.Message{Text: text.Text(), Rows: rows}), nil
}

// help is /help.
func (s *service) help(context.Context, chat.Request) (chat.Reply, error) {
	first := s.Games[0]
	text := chat.Lines{
		say.T("**Every game has a secret.** Find it!"),
		say.T("`/play {setup}` plays me. Add `opponent:` for a friend. Choose a move under the board, or type it with `/move`.",
			"setup", first.Default().Short()),
		say.T("**In a game:** `/hint` `/board` `/resign`"),
		say.T("**Explore:** `/games` `/rules` `/puzzle` `/invent`"),
		say.T("**Learn:** `/review` `/notebook` `/master`"),
		say.T("**Compare:** `/leaderboard` `/profile`"),
		say.T("**For a club:** `/lesson` `/homework` `/markbook` `/plans` `/sheet` `/tournament` `/contest`"),
		say.Small(say.T("Your choices and data: `/settings` `/mydata` `/forget`")),
	}
	return chat.Reply{Message: chat.Message{Text: text.Text(), Rows: chat.ButtonRows(
		chat.Control{Verb: chat.VerbStart, Text: first.Name}.Button(say.T("Play {game}", "game", chat.Title(first)), chat.Bold),
		chat.Control{Verb: verbGames, Subject: inPlace}.Button(say.T("All games"), chat.Plain),
	)}}, nil
}

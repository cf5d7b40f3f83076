package coach

import (
	"cmp"
	"context"
	"strings"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/sheets"
	"referee/render"
	"referee/rules"
	"referee/rules/notebook"
	"referee/rules/say"
	"referee/store"
)

// The controls of a notebook and its sieve hold a book as their text, a page as
// their stamp, and the length of a row as their number.
const verbNotebook chat.Verb = "kn"

// partLesson is the kind of a lesson's matches, after which the notebook is offered too.
const partLesson = "lesson"

func (s *service) notebookFeature() core.Feature {
	return core.Feature{
		Commands: []chat.Command{{Name: "notebook", About: say.T("See the positions that you have met in a pile game, and look for the pattern"), Run: s.notebookCommand, Options: []chat.Option{
			{Name: "game", About: say.T("A pile game, such as: poison"), Required: true, Suggest: s.SuggestGamesThat(sheets.HasNotebook)},
		}}},
		Verbs:     core.VerbTable{verbNotebook: s.pressNotebook, verbArrange: s.pressArrange},
		Concluded: s.recordPositions,
		AfterButtons: func(t *core.LoadedMatch) []chat.Button {
			if _, ok := t.Play.State().(notebook.Arranger); ok {
				return []chat.Button{arrangeButton(t)}
			}
			book, ok := notebook.Open(t.Setup)
			if !ok || t.Terms.Part.Kind != "" && t.Terms.Part.Kind != partLesson {
				return nil
			}
			return []chat.Button{chat.Control{Verb: verbNotebook, Text: book.String()}.Button(say.T("Notebook"), chat.Plain)}
		},
	}
}

// notebookCommand is /notebook. A game's name alone opens the book last used.
func (s *service) notebookCommand(ctx context.Context, r chat.Request) (chat.Reply, error) {
	c := chat.Control{Text: r.Options["game"]}
	if game, err := s.Games.Find(c.Text); err == nil && sheets.CanArrange(game) {
		return s.arrangeLatest(ctx, r, game)
	}
	book, n, err := s.openNotebook(ctx, r.User, c)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(n.Books) > 0 && !strings.ContainsAny(c.Text, "=:+") {
		c.Text = n.Books[0].Rules
		if book, err = s.bookOf(c); err != nil {
			return chat.Reply{}, err
		}
	}
	return s.showNotebook(ctx, r, c, book, n)
}

// openNotebook returns the book that a control names, and a user's notebook for its game.
func (s *service) openNotebook(ctx context.Context, user string, c chat.Control) (notebook.Book, *store.Notebook, error) {
	book, err := s.bookOf(c)
	if err != nil {
		return book, nil, err
	}
	n, err := s.Store.Notebook(ctx, user, book.Game().Name)
	return book, n, err
}

func (s *service) bookOf(c chat.Control) (notebook.Book, error) {
	setup, err := s.Games.ParseSetup(c.Text)
	if err != nil {
		return notebook.Book{}, err
	}
	book, ok := notebook.Open(setup)
	if !ok {
		if sheets.HasNotebook(setup.Game) {
			return book, rules.RefuseWith(say.T("{setup} has no notebook, since its positions do not fit on a grid. Try {other}.",
				"setup", say.Code(setup.Short()), "other", say.Code(setup.Game.Default().Short())))
		}
		names := say.Each(core.GamesThat(s.Games, sheets.HasNotebook), func(g *rules.Game) say.Text { return say.Code(g.Name) })
		return book, rules.RefuseWith(say.T("{game} has no notebook. These games do: {games}.", "game", chat.Title(setup.Game), "games", say.And(names...)))
	}
	return book, nil
}

func (s *service) pressNotebook(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	book, n, err := s.openNotebook(ctx, r.User, c)
	if err != nil {
		return chat.Reply{}, err
	}
	return s.showNotebook(ctx, r, c, book, n)
}

func (s *service) showNotebook(ctx context.Context, r chat.Request, c chat.Control, book notebook.Book, n *store.Notebook) (chat.Reply, error) {
	kept := bringToFront(n, book)
	met := kept.Met
	pages := book.Pages(met)
	page, ok := book.Page(c.Stamp)
	if !ok {
		page = pages[0]
	}
	sheet, err := s.fillFor(ctx, r, page, kept)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := s.adviseSheet(ctx, r, sheet); err != nil {
		return chat.Reply{}, err
	}

	sheet.Language = s.OwnLanguage(r)
	c = pageControl(verbNotebook, page, c.N)
	text := chat.Lines{say.Dotted(say.T("📓 **Your notebook**"), say.Code(book.String()))}
	text.Add(sheets.Text(sheet, len(met)))
	m := chat.Message{Text: text.Text(), Files: chat.Picture("notebook", render.DrawSheet(sheet, c.N))}
	m.Rows = chat.ButtonRows(
		chat.Control{Verb: chat.VerbStart, Text: book.String()}.Button(say.T("Play"), chat.Bold),
		pageControl(verbSieve, page, c.N).Button(say.T("Sieve"), chat.Plain),
	)
	m.Rows = withRowLengths(m.Rows, sheet, c)
	if others := otherPages(pages, n.Books[1:], c, s.Platform().Limits.ListItems); others != nil {
		m.Rows = append(m.Rows, chat.ListRow(say.T("Turn to another page"), others))
	}
	return chat.Panel(r, m), nil
}

// fillFor marks a page of a user's book. While a lesson keeps the game's secret
// from them, it marks only what they have established.
func (s *service) fillFor(ctx context.Context, r chat.Request, page notebook.Page, book *store.Book) (notebook.Sheet, error) {
	switch secret, err := chat.RefusalIn(s.CheckSecret(ctx, r, page.Game())); {
	case err != nil:
		return notebook.Sheet{}, err
	case !secret.IsZero():
		return sheets.Establish(ctx, s.Thinker, page, book.Met, book.Claims)
	}
	return sheets.Fill(ctx, s.Thinker, page, book.Met)
}

// adviseSheet asks whether a user may be shown a filled sheet. A cell stands for
// its piles in any order, so the sheet also counts as advice on any of the user's
// live matches that has the same piles as a cell, or is one move from them.
func (s *service) adviseSheet(ctx context.Context, r chat.Request, sheet notebook.Sheet) error {
	judged := chat.Each(sheet.Marked(notebook.Safe, notebook.Unsafe), notebook.Cell.State)
	live, err := s.Store.Live(ctx, r.User)
	if err != nil {
		return err
	}
	for _, entry := range live {
		t, now := s.LivePosition(ctx, entry.Match)
		if now == nil {
			continue
		}
		if book, ok := notebook.Open(t.Setup); ok && book.String() == sheet.Page.String() && sheet.BearsOn(now) {
			judged = append(judged, now)
		}
	}
	return s.Advise(ctx, core.Advice{To: r, Game: sheet.Page.Game(), Positions: judged, Established: sheet.Established})
}

func pageControl(v chat.Verb, page notebook.Page, columns int) chat.Control {
	return chat.Control{Verb: v, Stamp: page.ID(), Text: page.String(), N: min(max(cmp.Or(columns, sheets.UsualColumns), sheets.FewestColumns), sheets.MostColumns)}
}

// withRowLengths lets a line be wrapped another way. At the right length of row,
// a pattern that repeats stands in a column.
func withRowLengths(rows []chat.Row, sheet notebook.Sheet, c chat.Control) []chat.Row {
	const mostRows = 15
	if len(sheet.Page.Axes()) > 1 {
		return rows
	}
	var items []chat.Item
	for c.N = sheets.FewestColumns; c.N <= sheets.MostColumns; c.N++ {
		if sheet.Size <= c.N*mostRows {
			items = append(items, chat.Item{Label: say.T("Rows of {n}", "n", c.N), Value: c.String()})
		}
	}
	return append(rows, chat.ListRow(say.T("Can you make the stars line up?"), items))
}

func otherPages(pages []notebook.Page, books []*store.Book, shown chat.Control, most int) []chat.Item {
	var items []chat.Item
	for _, page := range pages {
		if page.ID() != shown.Stamp && len(items)+len(books) < most {
			items = append(items, chat.Item{Label: page.TitleText(), Value: pageControl(verbNotebook, page, shown.N).String()})
		}
	}
	for _, book := range books {
		items = append(items, chat.Item{Label: say.Plain(book.Rules), Value: chat.Control{Verb: verbNotebook, Text: book.Rules}.String()})
	}
	return items
}

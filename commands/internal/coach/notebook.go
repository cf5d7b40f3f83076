package coach

import (
	"cmp"
	"context"
	"slices"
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

const (
	maxBooks = 8    // of one game, under different rules
	maxMet   = 2000 // positions in one book; the oldest give way

)

func (s *service) notebookFeature() core.Feature {
	return core.Feature{
		Commands: []chat.Command{{Name: "notebook", About: say.T("See the positions that you have met in a pile game, and look for the pattern"), Run: s.notebookCommand, Options: []chat.Option{
			{Name: "game", About: say.T("A pile game, such as: poison"), Required: true, Suggest: s.SuggestGamesThat(sheets.IsCharted)},
		}}},
		Verbs:     core.VerbTable{verbNotebook: s.pressNotebook},
		Concluded: s.noteMet,
		AfterButtons: func(t *core.LoadedMatch) []chat.Button {
			book, ok := notebook.Open(t.Setup)
			if !ok || t.Terms.Part.Kind != "" {
				return nil
			}
			return []chat.Button{chat.Control{Verb: verbNotebook, Text: book.String()}.Button(say.T("Notebook"), chat.Plain)}
		},
	}
}

// noteMet copies a finished match's positions into its players' notebooks.
func (s *service) noteMet(ctx context.Context, e *core.Edit) error {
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
	return turnTo(n, book), nil
}

// turnTo returns one of a notebook's books, having brought it to the front.
func turnTo(n *store.Notebook, book notebook.Book) *store.Book {
	kept := &store.Book{Rules: book.String()}
	if i := slices.IndexFunc(n.Books, func(b *store.Book) bool { return b.Rules == kept.Rules }); i >= 0 {
		kept = n.Books[i]
		n.Books = slices.Delete(n.Books, i, i+1)
	}
	n.Books = slices.Insert(n.Books[:min(len(n.Books), maxBooks-1)], 0, kept)
	return kept
}

// notebookCommand is /notebook. A game's name alone opens the book last used.
func (s *service) notebookCommand(ctx context.Context, r chat.Request) (chat.Reply, error) {
	c := chat.Control{Text: r.Options["game"]}
	book, err := s.bookOf(c)
	if err != nil {
		return chat.Reply{}, err
	}
	n, err := s.Store.Notebook(ctx, r.User, book.Game().Name)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(n.Books) > 0 && !strings.ContainsAny(c.Text, "=:") {
		c.Text = n.Books[0].Rules
	}
	return s.pressNotebook(ctx, r, c)
}

func (s *service) bookOf(c chat.Control) (notebook.Book, error) {
	setup, err := s.Games.ParseSetup(c.Text)
	if err != nil {
		return notebook.Book{}, err
	}
	book, ok := notebook.Open(setup)
	if !ok {
		names := say.Each(core.GamesThat(s.Games, sheets.IsCharted), func(g *rules.Game) say.Text { return say.Code(g.Name) })
		return book, rules.RefuseWith(say.T("{game} has no notebook. The pile games do: {games}.", "game", chat.Title(setup.Game), "games", say.And(names...)))
	}
	return book, nil
}

func (s *service) pressNotebook(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	book, err := s.bookOf(c)
	if err != nil {
		return chat.Reply{}, err
	}
	n, err := s.Store.Notebook(ctx, r.User, book.Game().Name)
	if err != nil {
		return chat.Reply{}, err
	}
	met := turnTo(n, book).Met
	pages := book.Pages(met)
	page, ok := book.Page(c.Stamp)
	if !ok {
		page = pages[0]
	}
	sheet, err := sheets.Fill(ctx, s.Thinker, page, met)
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
	m.Rows = withColumns(m.Rows, sheet, c)
	if others := otherPages(pages, n.Books[1:], c, s.Platform().Limits.ListItems); others != nil {
		m.Rows = append(m.Rows, chat.ListRow(say.T("Turn to another page"), others))
	}
	return chat.Panel(r, m), nil
}

// adviseSheet is [core.Service.Advise] for a filled sheet. A cell stands for its piles
// in any order, so it judges a live position that it only resembles.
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
	return s.Advise(ctx, core.Advice{To: r, Game: sheet.Page.Game(), Positions: judged})
}

func pageControl(v chat.Verb, page notebook.Page, columns int) chat.Control {
	return chat.Control{Verb: v, Stamp: page.ID(), Text: page.String(), N: min(max(cmp.Or(columns, sheets.UsualColumns), sheets.FewestColumns), sheets.MostColumns)}
}

// withColumns lets a line be wrapped another way. At the right length of row,
// a pattern that repeats stands in a column.
func withColumns(rows []chat.Row, sheet notebook.Sheet, c chat.Control) []chat.Row {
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

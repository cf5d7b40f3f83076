package commands

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"referee/commands/internal/thinking"
	"referee/render"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/notebook"
	"referee/store"
)

// The controls of a notebook and its sieve hold a book as their text, a page as
// their stamp, and the length of a row as their number.
const verbNotebook verb = "kn"

const (
	maxBooks = 8    // of one game, under different rules
	maxMet   = 2000 // positions in one book; the oldest give way

)

// The lengths of row into which a line of positions can be wrapped.
const fewestColumns, usualColumns, mostColumns = 3, 10, 12

func (s *Service) notebookFeature() feature {
	return feature{
		commands: []Command{{Name: "notebook", About: "See the positions that you have met in a pile game, and look for the pattern", run: s.notebook, Options: []Option{
			{Name: "game", About: "A pile game, such as: poison", Required: true, suggest: s.suggestGamesThat(isCharted)},
		}}},
		verbs:     verbTable{verbNotebook: s.pressNotebook},
		concluded: s.noteMet,
		afterButtons: func(t *table) []Button {
			book, ok := notebook.Open(t.setup)
			if !ok || t.Terms.Part.Kind != "" {
				return nil
			}
			return []Button{control{verb: verbNotebook, text: book.String()}.button("Notebook", Plain)}
		},
	}
}

func isCharted(g *rules.Game) bool {
	_, ok := notebook.Open(g.Default())
	return ok
}

// noteMet copies a finished match's positions into its players' notebooks.
func (s *Service) noteMet(ctx context.Context, e *edit) error {
	book, ok := notebook.Open(e.setup)
	if !ok {
		return nil
	}
	met, err := notebook.Met(e.play)
	if err != nil {
		return err
	}
	for _, seat := range e.people() {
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
func (s *Service) stagedBook(ctx context.Context, e *edit, user string, book notebook.Book) (*store.Book, error) {
	game := book.Game().Name
	n, err := staged(e.change,
		func(n *store.Notebook) bool { return n.User == user && n.Game == game },
		func() (*store.Notebook, error) { return s.store.Notebook(ctx, user, game) })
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

// notebook is /notebook. A game's name alone opens the book last used.
func (s *Service) notebook(ctx context.Context, r Request) (Reply, error) {
	c := control{text: r.Options["game"]}
	book, err := s.bookOf(c)
	if err != nil {
		return Reply{}, err
	}
	n, err := s.store.Notebook(ctx, r.User, book.Game().Name)
	if err != nil {
		return Reply{}, err
	}
	if len(n.Books) > 0 && !strings.ContainsAny(c.text, "=:") {
		c.text = n.Books[0].Rules
	}
	return s.pressNotebook(ctx, r, c)
}

func (s *Service) bookOf(c control) (notebook.Book, error) {
	setup, err := s.config.Games.ParseSetup(c.text)
	if err != nil {
		return notebook.Book{}, err
	}
	book, ok := notebook.Open(setup)
	if !ok {
		names := each(gamesThat(s.config.Games, isCharted), func(g *rules.Game) string { return code(g.Name) })
		return book, rules.Refuse("%s has no notebook. The pile games do: %s.", setup.Game.Title, series(names, "and"))
	}
	return book, nil
}

func (s *Service) pressNotebook(ctx context.Context, r Request, c control) (Reply, error) {
	book, err := s.bookOf(c)
	if err != nil {
		return Reply{}, err
	}
	n, err := s.store.Notebook(ctx, r.User, book.Game().Name)
	if err != nil {
		return Reply{}, err
	}
	met := turnTo(n, book).Met
	pages := book.Pages(met)
	page, ok := book.Page(c.stamp)
	if !ok {
		page = pages[0]
	}
	sheet, err := fill(ctx, s.thinker, page, met)
	if err != nil {
		return Reply{}, err
	}
	if err := s.adviseSheet(ctx, r, sheet); err != nil {
		return Reply{}, err
	}

	c = pageControl(verbNotebook, page, c.n)
	text := lines{"📓 **Your notebook** · " + code(book.String())}
	text.add(sheetText(sheet, len(met))...)
	m := Message{Text: text.String(), Files: namedPicture("notebook", render.DrawSheet(sheet, c.n))}
	m.Rows = buttonRows(
		control{verb: verbStart, text: book.String()}.button("Play", Bold),
		pageControl(verbSieve, page, c.n).button("Sieve", Plain),
	)
	m.Rows = withColumns(m.Rows, sheet, c)
	if others := otherPages(pages, n.Books[1:], c); others != nil {
		m.Rows = append(m.Rows, listRow("Turn to another page", others, len(m.Rows)))
	}
	return panel(r, m), nil
}

// adviseSheet is [Service.advise] for a filled sheet. A cell stands for its piles
// in any order, so it judges a live position that it only resembles.
func (s *Service) adviseSheet(ctx context.Context, r Request, sheet notebook.Sheet) error {
	judged := each(sheet.Marked(notebook.Safe, notebook.Unsafe), notebook.Cell.State)
	live, err := s.store.Live(ctx, r.User)
	if err != nil {
		return err
	}
	for _, entry := range live {
		t, now := s.livePosition(ctx, entry.Match)
		if now == nil {
			continue
		}
		if book, ok := notebook.Open(t.setup); ok && book.String() == sheet.Page.String() && sheet.BearsOn(now) {
			judged = append(judged, now)
		}
	}
	return s.advise(ctx, advice{to: r, game: sheet.Page.Game(), positions: judged})
}

func pageControl(v verb, page notebook.Page, columns int) control {
	return control{verb: v, stamp: page.ID(), text: page.String(), n: min(max(cmp.Or(columns, usualColumns), fewestColumns), mostColumns)}
}

func fill(ctx context.Context, pool *thinking.Pool, page notebook.Page, met []notebook.Entry) (notebook.Sheet, error) {
	return study(ctx, pool, func(ctx context.Context, b rules.Budget) notebook.Sheet { return page.Fill(ctx, met, b) })
}

// pooledNotebook shows the fullest page of the notebook that some matches make
// together, passing over those under other rules than the setup's. It has no
// heading or controls, and no picture if the game has no notebook. It is
// advice: the caller answers for that.
func pooledNotebook(ctx context.Context, pool *thinking.Pool, setup rules.Setup, matches []*match.Match) (Message, error) {
	book, ok := notebook.Open(setup)
	if !ok {
		return Message{}, nil
	}
	met, err := notebook.Met(slices.DeleteFunc(slices.Clone(matches), func(m *match.Match) bool {
		other, ok := notebook.Open(m.Setup())
		return !ok || other.String() != book.String()
	})...)
	if err != nil {
		return Message{}, err
	}
	sheet, err := fill(ctx, pool, book.Pages(met)[0], met)
	if err != nil {
		return Message{}, err
	}
	text := sheetText(sheet, len(met))
	return Message{Text: text.String(), Files: namedPicture("notebook", render.DrawSheet(sheet, usualColumns))}, nil
}

// sheetText reads out what a filled sheet shows, and asks what comes next.
func sheetText(sheet notebook.Sheet, met int) lines {
	if met == 0 {
		return lines{"It is blank so far. Finish a game, and every position that it passed through is marked here."}
	}
	shown := map[notebook.Entry]bool{}
	for _, cell := range sheet.Marked(notebook.Safe, notebook.Unsafe) {
		shown[notebook.EntryOf(cell.State())] = true
	}
	var text lines
	switch safe := sheet.Marked(notebook.Safe); {
	case len(safe) == 0:
		text.add("Nothing here is safe to leave, so far. Play again, and try to find something that is.")
	case len(safe) < 3:
		text.add("⭐ Safe to leave: "+labels(sheet.Page, safe)+".", "Play again to find more.")
	default:
		text.add("⭐ Safe to leave: "+labels(sheet.Page, safe)+".", "🤔 *What do they have in common? Where would the next star be?*")
	}
	var elsewhere string
	if n := met - len(shown); n > 0 {
		elsewhere = fmt.Sprintf("%d beyond this page", n)
	}
	text.add(small(count(met, "position")+" met", elsewhere))
	return text
}

func labels(page notebook.Page, cells []notebook.Cell) string {
	const most = 20
	names := each(cells[:min(len(cells), most)], func(c notebook.Cell) string { return "**" + page.Label(c.Spot) + "**" })
	if len(cells) > most {
		names = append(names, "more")
	}
	return series(names, "and")
}

// withColumns lets a line be wrapped another way. At the right length of row,
// a pattern that repeats stands in a column.
func withColumns(rows []Row, sheet notebook.Sheet, c control) []Row {
	const mostRows = 15
	if len(sheet.Page.Axes()) > 1 {
		return rows
	}
	var items []Item
	for c.n = fewestColumns; c.n <= mostColumns; c.n++ {
		if sheet.Size <= c.n*mostRows {
			items = append(items, Item{Label: fmt.Sprintf("Rows of %d", c.n), Value: c.String()})
		}
	}
	return append(rows, listRow("Can you make the stars line up?", items, len(rows)))
}

func otherPages(pages []notebook.Page, books []*store.Book, shown control) []Item {
	var items []Item
	for _, page := range pages {
		if page.ID() != shown.stamp && len(items)+len(books) < rules.RowOptions {
			items = append(items, Item{Label: page.Title(), Value: pageControl(verbNotebook, page, shown.n).String()})
		}
	}
	for _, book := range books {
		items = append(items, Item{Label: book.Rules, Value: control{verb: verbNotebook, text: book.Rules}.String()})
	}
	return items
}

// Package sheets shows the pages of notebooks, a player's own and a class's alike.
package sheets

import (
	"context"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/thinking"
	"referee/render"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/notebook"
	"referee/rules/say"
)

// The lengths of row into which a line of positions can be wrapped.
const (
	FewestColumns = 3
	UsualColumns  = 10
	MostColumns   = 12
)

// HasNotebook reports whether a game has positions to chart, or pieces to arrange.
func HasNotebook(g *rules.Game) bool { return IsCharted(g) || CanArrange(g) }

// CanArrange reports whether a game is a [notebook.Arranger].
func CanArrange(g *rules.Game) bool {
	m, err := match.Start(g.Default(), 1)
	if err != nil {
		return false
	}
	_, ok := m.State().(notebook.Arranger)
	return ok
}

// IsCharted reports whether a game's notebook is a chart of its positions.
func IsCharted(g *rules.Game) bool { return HasBook(g.Default()) }

// HasBook reports whether a setup has a notebook. Of some games, only some setups do.
func HasBook(setup rules.Setup) bool {
	_, ok := notebook.Open(setup)
	return ok
}

// Fill marks the positions that were met on a page as safe or unsafe to leave.
func Fill(ctx context.Context, pool *thinking.Pool, page notebook.Page, met []notebook.Entry) (notebook.Sheet, error) {
	return core.Study(ctx, pool, func(ctx context.Context, b rules.Budget) notebook.Sheet { return page.Fill(ctx, met, b) })
}

// Establish marks only what follows from the positions that were met, and from
// claims that were defended.
func Establish(ctx context.Context, pool *thinking.Pool, page notebook.Page, met []notebook.Entry, claims []notebook.Claim) (notebook.Sheet, error) {
	return core.Study(ctx, pool, func(context.Context, rules.Budget) notebook.Sheet { return page.Establish(met, claims) })
}

// Pooled shows the fullest page of the notebook that some matches make
// together, passing over those under other rules than the setup's. It has no
// heading or controls, and no picture if the game has no notebook. It gives
// a strategy away, so the caller must first ask [core.Service.Advise].
func Pooled(ctx context.Context, pool *thinking.Pool, setup rules.Setup, matches []*match.Match, language *say.Language) (chat.Message, error) {
	return pooled(setup, matches, language, func(page notebook.Page, met []notebook.Entry) (notebook.Sheet, error) {
		return Fill(ctx, pool, page, met)
	})
}

// PooledSoFar is like [Pooled], but shows only what the matches establish, so it
// is fit for a class that has yet to be told the secret.
func PooledSoFar(ctx context.Context, pool *thinking.Pool, setup rules.Setup, matches []*match.Match, language *say.Language) (chat.Message, error) {
	return pooled(setup, matches, language, func(page notebook.Page, met []notebook.Entry) (notebook.Sheet, error) {
		return Establish(ctx, pool, page, met, nil)
	})
}

func pooled(setup rules.Setup, matches []*match.Match, language *say.Language, fill func(notebook.Page, []notebook.Entry) (notebook.Sheet, error)) (chat.Message, error) {
	book, ok := notebook.Open(setup)
	if !ok {
		return chat.Message{}, nil
	}
	met, err := notebook.Met(slices.DeleteFunc(slices.Clone(matches), func(m *match.Match) bool {
		other, ok := notebook.Open(m.Setup())
		return !ok || other.String() != book.String()
	})...)
	if err != nil {
		return chat.Message{}, err
	}
	sheet, err := fill(book.Pages(met)[0], met)
	if err != nil {
		return chat.Message{}, err
	}
	sheet.Language = language
	return chat.Message{Text: Text(sheet, len(met)), Files: chat.Picture("notebook", render.DrawSheet(sheet, UsualColumns))}, nil
}

// Text reads out what a filled sheet shows, and asks what comes next.
func Text(sheet notebook.Sheet, met int) say.Text {
	if met == 0 {
		return say.T("It is blank so far. Finish a game, and every position that it passed through is marked here.")
	}
	shown := map[notebook.Entry]bool{}
	for _, cell := range sheet.Marked(notebook.Safe, notebook.Unsafe, notebook.Unsettled) {
		shown[notebook.EntryOf(cell.State())] = true
	}
	var text chat.Lines
	switch safe := sheet.Marked(notebook.Safe); {
	case len(safe) == 0:
		text.Add(say.T("Nothing here is safe to leave, so far. Play again, and try to find something that is."))
	case len(safe) < 3:
		text.Add(say.T("⭐ Safe to leave: {positions}.", "positions", Labels(sheet.Page, safe)), say.T("Play again to find more."))
	default:
		text.Add(say.T("⭐ Safe to leave: {positions}.", "positions", Labels(sheet.Page, safe)), say.T("🤔 *What do they have in common? Where would the next star be?*"))
	}
	if open := sheet.Marked(notebook.Unsettled); len(open) > 0 {
		text.Add(say.T("❓ Met, but not settled: {positions}. A position is settled once it can move to a star, or all its moves lead to crosses. "+
			"Which smaller positions do you still need to meet?", "positions", Labels(sheet.Page, open)))
	}
	var elsewhere say.Text
	if n := met - len(shown); n > 0 {
		elsewhere = say.T("{n} beyond this page", "n", n)
	}
	text.Add(say.Small(say.T("{n, plural, one {# position} other {# positions}} met", "n", met), elsewhere))
	return text.Text()
}

// Labels lists the positions of some cells, or the first few of many.
func Labels(page notebook.Page, cells []notebook.Cell) say.Text {
	const most = 20
	names := say.Each(cells[:min(len(cells), most)], func(c notebook.Cell) say.Text { return say.Bold(say.Plain(page.Label(c.Spot))) })
	if len(cells) > most {
		return say.T("{positions} and more", "positions", say.Commas(names...))
	}
	return say.And(names...)
}

package coach

import (
	"cmp"
	"context"
	"fmt"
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

// The sieve is the other way to fill a notebook: by reasoning. The referee never
// says whether a claim is right. The player finds out by defending it.

// Where these have a subject, it is a spot.
const (
	verbSieve     chat.Verb = "ks"
	verbClaim     chat.Verb = "kc"
	verbAskClaim  chat.Verb = "kc?"
	verbRubOut    chat.Verb = "ku"
	verbTestClaim chat.Verb = "kd"
)

// partDefence is the kind of a match that tests a claim. Its ID is the page,
// and its note the spot's label.
const partDefence = "defence"

const maxClaims = 200

func (s *service) sieveFeature() core.Feature {
	return core.Feature{
		Verbs: core.VerbTable{
			verbSieve:     s.pressSieve,
			verbClaim:     s.pressSieve,
			verbRubOut:    s.pressSieve,
			verbAskClaim:  s.pressAskClaim,
			verbTestClaim: s.pressTestClaim,
		},
		Concluded: s.settleClaim,
		Caption: func(t *core.LoadedMatch) say.Text {
			if t.Terms.Part.Kind != partDefence {
				return say.Text{}
			}
			return say.T("🛡️ Defending the claim that **{position}** is safe to leave", "position", t.Terms.Part.Note)
		},
		AfterButtons: func(t *core.LoadedMatch) []chat.Button {
			if t.Terms.Part.Kind != partDefence {
				return nil
			}
			book, _ := notebook.Open(t.Setup)
			return []chat.Button{chat.Control{Verb: verbSieve, Stamp: t.Terms.Part.ID, Text: book.String()}.Button(say.T("Back to the sieve"), chat.Bold)}
		},
	}
}

func (s *service) pageOf(c chat.Control) (notebook.Page, error) {
	book, err := s.bookOf(c)
	if err != nil {
		return notebook.Page{}, err
	}
	page, ok := book.Page(c.Stamp)
	if !ok {
		return page, chat.ErrUnknownControl
	}
	return page, nil
}

// pressSieve shows the sieve, after making or rubbing out a claim if it is asked to.
func (s *service) pressSieve(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	page, err := s.pageOf(c)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := s.Advise(ctx, core.Advice{To: r, Game: page.Game()}); err != nil {
		return chat.Reply{}, err
	}
	load := func() (*store.Notebook, error) { return s.Store.Notebook(ctx, r.User, page.Game().Name) }
	n, err := core.Revise(ctx, s, r.ID, load, func(n *store.Notebook, _ *store.Change) error {
		book := turnTo(n, page.Book)
		if c.Verb == verbSieve {
			return core.ErrUnchanged
		}
		at, err := page.ParseSpot(cmp.Or(c.Subject, strings.Join(r.Values, " ")))
		if err != nil {
			return err
		}
		return changeClaim(book, notebook.EntryOf(page.Position(at).State()), c.Verb == verbClaim)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	claims := n.Books[0].Claims
	sheet, err := core.Study(ctx, s.Thinker, func(context.Context, rules.Budget) notebook.Sheet { return page.Sieve(claims) })
	if err != nil {
		return chat.Reply{}, err
	}
	sheet.Language = s.OwnLanguage(r)
	return chat.Panel(r, sieveMessage(sheet, claims, c.N, s.Platform().Limits.ListItems)), nil
}

// changeClaim makes a claim the latest, or rubs it out.
func changeClaim(book *store.Book, entry notebook.Entry, keep bool) error {
	claim := notebook.Claim{Entry: entry}
	if i := slices.IndexFunc(book.Claims, func(c notebook.Claim) bool { return c.Entry == entry }); i >= 0 {
		claim = book.Claims[i]
		book.Claims = slices.Delete(book.Claims, i, i+1)
	}
	if keep {
		book.Claims = append(book.Claims, claim)
	}
	if len(book.Claims) > maxClaims {
		return rules.RefuseWith(say.T("A sieve holds at most {n} claims. Rub one out first.", "n", maxClaims))
	}
	return nil
}

func sieveMessage(sheet notebook.Sheet, claims []notebook.Claim, columns, mostListed int) chat.Message {
	page := sheet.Page
	at := func(v chat.Verb, cell notebook.Cell) chat.Control {
		c := pageControl(v, page, columns)
		c.Subject = fmt.Sprint(cell.X)
		if len(page.Axes()) > 1 {
			c.Subject += fmt.Sprint(",", cell.Y)
		}
		return c
	}
	here, open := pageControl(verbSieve, page, columns), sheet.Marked(notebook.Blank)
	latest, claimed := latestClaim(sheet, claims)
	text := chat.Lines{say.Dotted(say.T("📓 **Your sieve**"), say.Code(page.String()))}
	var buttons []chat.Button
	if claimed {
		label := page.Label(latest.Spot)
		text.Add(claimText(sheet, latest))
		if latest.Mark != notebook.Safe && len(latest.State().Movers()) > 0 {
			buttons = append(buttons, at(verbTestClaim, latest).Button(say.T("Defend {position}", "position", label), chat.Bold))
		}
		buttons = append(buttons, at(verbRubOut, latest).Button(say.T("Rub out {position}", "position", label), chat.Plain))
	} else {
		text.Add(say.T("Claim a position that is safe to leave. I cross out everything that can move to it, since from there the mover wins."))
	}
	switch clashes := sheet.Marked(notebook.Clashing); {
	case len(clashes) > 0:
		text.Add(say.T("⚠️ One move leads from {positions} to another of your claims, so they cannot all be safe.", "positions", sheets.Labels(page, clashes)))
	case len(open) == 0:
		text.Add(say.T("The page is full. 🤔 *Can you say where the next claim would go, without sieving?*"))
	case claimed:
		text.Add(say.T("🤔 *Look at the smallest position still open. Where can it move to?*"))
	default:
		text.Add(say.T("🤔 *Start at the very end. What would you most like to leave?*"))
	}

	slices.SortStableFunc(open, func(a, b notebook.Cell) int { return a.X + a.Y - b.X - b.Y })
	items := chat.Each(open[:min(len(open), mostListed-1)], func(cell notebook.Cell) chat.Item {
		return chat.Item{Label: say.Plain(page.Label(cell.Spot)), Value: at(verbClaim, cell).String()}
	})
	items = append(items, chat.Item{Label: say.T("Another position…"), Value: pageControl(verbAskClaim, page, columns).String()})
	buttons = append(buttons, pageControl(verbNotebook, page, columns).Button(say.T("Notebook"), chat.Plain))
	rows := append([]chat.Row{chat.ListRow(say.T("Claim that this is safe to leave"), items)}, chat.ButtonRows(buttons...)...)
	return chat.Message{Text: text.Text(), Files: chat.Picture("sieve", render.DrawSheet(sheet, here.N)), Rows: withColumns(rows, sheet, here)}
}

// latestClaim finds the newest of the claims that are on a sheet.
func latestClaim(sheet notebook.Sheet, claims []notebook.Claim) (notebook.Cell, bool) {
	cells := sheet.Marked(notebook.Claimed, notebook.Clashing, notebook.Safe)
	for _, claim := range slices.Backward(claims) {
		if i := slices.IndexFunc(cells, func(c notebook.Cell) bool { return notebook.EntryOf(c.State()) == claim.Entry }); i >= 0 {
			return cells[i], true
		}
	}
	return notebook.Cell{}, false
}

func claimText(sheet notebook.Sheet, claim notebook.Cell) say.Text {
	label := sheet.Page.Label(claim.Spot)
	if claim.Mark == notebook.Safe {
		return say.T("⭐ You have defended **{position}**: it is safe to leave.", "position", label)
	}
	text := say.T("You claim that **{position}** is safe to leave.", "position", label)
	crossed := slices.DeleteFunc(sheet.Marked(notebook.Unsafe), func(c notebook.Cell) bool { return !c.Fresh })
	if claim.Fresh && len(crossed) > 0 {
		text = say.Sentences(text, say.T("That crosses out {n, plural, one {# more position} other {# more positions}}.", "n", len(crossed)))
	}
	if outcome := rules.In(claim.State(), sheet.Language).Outcome(); outcome.Over {
		text = say.Sentences(text, say.T("The game is over there, so check it against the rule: *{rule}*", "rule", outcome.Reason))
	}
	return text
}

func (s *service) pressAskClaim(_ context.Context, _ chat.Request, c chat.Control) (chat.Reply, error) {
	page, err := s.pageOf(c)
	if err != nil {
		return chat.Reply{}, err
	}
	axes := say.Each(page.Axes(), say.Marked)
	field := chat.Field{Label: axes[0], Example: page.Label(notebook.Spot{X: 9, Y: 4})}
	if len(axes) > 1 {
		field.Label = say.T("{first}, then {second}", "first", axes[0], "second", axes[1])
	}
	return chat.Reply{Form: &chat.Form{ID: pageControl(verbClaim, page, c.N).String(), Title: say.T("What is safe to leave?"), Fields: []chat.Field{field}}}, nil
}

// pressTestClaim leaves the referee a position, to see whether it can win from there.
func (s *service) pressTestClaim(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	page, err := s.pageOf(c)
	if err != nil {
		return chat.Reply{}, err
	}
	at, err := page.ParseSpot(c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	from := page.Position(at)
	if from.Over() {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	if err := s.Advise(ctx, core.Advice{To: r, Game: page.Game(), Positions: []rules.State{from.State()}}); err != nil {
		return chat.Reply{}, err
	}
	return s.practise(ctx, r, from, from.Movers()[0].Other(), store.Part{Kind: partDefence, ID: page.ID(), Note: page.Label(at)})
}

// settleClaim stars a claim whose defence has beaten the referee's perfect play.
func (s *service) settleClaim(ctx context.Context, e *core.Edit) error {
	if e.Terms.Part.Kind != partDefence || e.Result.Void {
		return nil
	}
	seat := e.People()[0]
	if e.Points(seat) < 1 {
		e.SetRemark(say.T("Either it is not safe, or a move slipped. Review shows which."))
		return nil
	}
	e.SetRemark(say.T("Defended. I played perfectly, so it really is safe to leave."))
	book, _ := notebook.Open(e.Setup)
	kept, err := s.stagedBook(ctx, e, e.Players[seat], book)
	if err != nil {
		return err
	}
	entry := notebook.EntryOf(e.Play.Rewind().State())
	if i := slices.IndexFunc(kept.Claims, func(c notebook.Claim) bool { return c.Entry == entry }); i >= 0 {
		kept.Claims[i].Defended = true
	}
	return nil
}

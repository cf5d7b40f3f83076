package commands

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"referee/render"
	"referee/rules"
	"referee/rules/notebook"
	"referee/store"
)

// The sieve is the other way to fill a notebook: by reasoning. The referee never
// says whether a claim is right. The player finds out by defending it.

// Where these have a subject, it is a spot.
const (
	verbSieve     verb = "ks"
	verbClaim     verb = "kc"
	verbAskClaim  verb = "kc?"
	verbRubOut    verb = "ku"
	verbTestClaim verb = "kd"
)

// partDefence is the kind of a match that tests a claim. Its ID is the page,
// and its note the spot's label.
const partDefence = "defence"

const maxClaims = 200

func (s *Service) sieveFeature() feature {
	return feature{
		verbs: verbTable{
			verbSieve:     s.pressSieve,
			verbClaim:     s.pressSieve,
			verbRubOut:    s.pressSieve,
			verbAskClaim:  s.pressAskClaim,
			verbTestClaim: s.pressTestClaim,
		},
		concluded: s.settleClaim,
		caption: func(t *table) string {
			if t.Terms.Part.Kind != partDefence {
				return ""
			}
			return "🛡️ Defending the claim that **" + t.Terms.Part.Note + "** is safe to leave"
		},
		afterButtons: func(t *table) []Button {
			if t.Terms.Part.Kind != partDefence {
				return nil
			}
			book, _ := notebook.Open(t.setup)
			return []Button{control{verb: verbSieve, stamp: t.Terms.Part.ID, text: book.String()}.button("Back to the sieve", Bold)}
		},
	}
}

func (s *Service) pageOf(c control) (notebook.Page, error) {
	book, err := s.bookOf(c)
	if err != nil {
		return notebook.Page{}, err
	}
	page, ok := book.Page(c.stamp)
	if !ok {
		return page, errUnknownControl
	}
	return page, nil
}

// pressSieve shows the sieve, after making or rubbing out a claim if it is asked to.
func (s *Service) pressSieve(ctx context.Context, r Request, c control) (Reply, error) {
	page, err := s.pageOf(c)
	if err != nil {
		return Reply{}, err
	}
	if err := s.advise(ctx, advice{to: r, game: page.Game()}); err != nil {
		return Reply{}, err
	}
	load := func() (*store.Notebook, error) { return s.store.Notebook(ctx, r.User, page.Game().Name) }
	n, err := revise(ctx, s, r.ID, load, func(n *store.Notebook, _ *store.Change) error {
		book := turnTo(n, page.Book)
		if c.verb == verbSieve {
			return errUnchanged
		}
		at, err := page.ParseSpot(cmp.Or(c.subject, strings.Join(r.Values, " ")))
		if err != nil {
			return err
		}
		return changeClaim(book, notebook.EntryOf(page.Position(at).State()), c.verb == verbClaim)
	})
	if err != nil {
		return Reply{}, err
	}
	claims := n.Books[0].Claims
	sheet, err := study(ctx, s.thinker, func(context.Context, rules.Budget) notebook.Sheet { return page.Sieve(claims) })
	if err != nil {
		return Reply{}, err
	}
	return panel(r, sieveMessage(sheet, claims, c.n)), nil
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
		return rules.Refuse("A sieve holds at most %d claims. Rub one out first.", maxClaims)
	}
	return nil
}

func sieveMessage(sheet notebook.Sheet, claims []notebook.Claim, columns int) Message {
	page := sheet.Page
	at := func(v verb, cell notebook.Cell) control {
		c := pageControl(v, page, columns)
		c.subject = fmt.Sprint(cell.X)
		if len(page.Axes()) > 1 {
			c.subject += fmt.Sprint(",", cell.Y)
		}
		return c
	}
	here, open := pageControl(verbSieve, page, columns), sheet.Marked(notebook.Blank)
	latest, claimed := latestClaim(sheet, claims)
	text := lines{"📓 **Your sieve** · " + code(page.String())}
	var buttons []Button
	if claimed {
		label := page.Label(latest.Spot)
		text.add(claimText(sheet, latest))
		if latest.Mark != notebook.Safe && len(latest.State().Movers()) > 0 {
			buttons = append(buttons, at(verbTestClaim, latest).button("Defend "+label, Bold))
		}
		buttons = append(buttons, at(verbRubOut, latest).button("Rub out "+label, Plain))
	} else {
		text.add("Claim a position that is safe to leave. I cross out everything that can move to it, since from there the mover wins.")
	}
	switch clashes := sheet.Marked(notebook.Clashing); {
	case len(clashes) > 0:
		text.addf("⚠️ One move leads from %s to another of your claims, so they cannot all be safe.", labels(page, clashes))
	case len(open) == 0:
		text.add("The page is full. 🤔 *Can you say where the next claim would go, without sieving?*")
	case claimed:
		text.add("🤔 *Look at the smallest position still open. Where can it move to?*")
	default:
		text.add("🤔 *Start at the very end. What would you most like to leave?*")
	}

	slices.SortStableFunc(open, func(a, b notebook.Cell) int { return a.X + a.Y - b.X - b.Y })
	items := each(open[:min(len(open), rules.RowOptions-1)], func(cell notebook.Cell) Item {
		return Item{Label: page.Label(cell.Spot), Value: at(verbClaim, cell).String()}
	})
	items = append(items, Item{Label: "Another position…", Value: pageControl(verbAskClaim, page, columns).String()})
	buttons = append(buttons, pageControl(verbNotebook, page, columns).button("Notebook", Plain))
	rows := append([]Row{listRow("Claim that this is safe to leave", items, 0)}, buttonRows(buttons...)...)
	return Message{Text: text.String(), Files: namedPicture("sieve", render.DrawSheet(sheet, here.n)), Rows: withColumns(rows, sheet, here)}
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

func claimText(sheet notebook.Sheet, claim notebook.Cell) string {
	label := sheet.Page.Label(claim.Spot)
	if claim.Mark == notebook.Safe {
		return "⭐ You have defended **" + label + "**: it is safe to leave."
	}
	text := "You claim that **" + label + "** is safe to leave."
	crossed := slices.DeleteFunc(sheet.Marked(notebook.Unsafe), func(c notebook.Cell) bool { return !c.Fresh })
	if claim.Fresh && len(crossed) > 0 {
		text += " That crosses out " + count(len(crossed), "more position") + "."
	}
	if outcome := claim.State().Outcome(); outcome.Over {
		text += " The game is over there, so check it against the rule: *" + outcome.Reason + "*"
	}
	return text
}

func (s *Service) pressAskClaim(_ context.Context, _ Request, c control) (Reply, error) {
	page, err := s.pageOf(c)
	if err != nil {
		return Reply{}, err
	}
	field := Field{Label: clip(strings.Join(page.Axes(), ", then "), rules.MaxFormText), Example: page.Label(notebook.Spot{X: 9, Y: 4})}
	return Reply{Form: &Form{ID: pageControl(verbClaim, page, c.n).String(), Title: "What is safe to leave?", Fields: []Field{field}}}, nil
}

// pressTestClaim leaves the referee a position, to see whether it can win from there.
func (s *Service) pressTestClaim(ctx context.Context, r Request, c control) (Reply, error) {
	page, err := s.pageOf(c)
	if err != nil {
		return Reply{}, err
	}
	at, err := page.ParseSpot(c.subject)
	if err != nil {
		return Reply{}, err
	}
	from := page.Position(at)
	if from.Over() {
		return Reply{}, errUnknownControl
	}
	if err := s.advise(ctx, advice{to: r, game: page.Game(), positions: []rules.State{from.State()}}); err != nil {
		return Reply{}, err
	}
	return s.practise(ctx, r, from, from.Movers()[0].Other(), store.Part{Kind: partDefence, ID: page.ID(), Note: page.Label(at)})
}

// settleClaim stars a claim whose defence has beaten the referee's perfect play.
func (s *Service) settleClaim(ctx context.Context, e *edit) error {
	if e.Terms.Part.Kind != partDefence || e.Result.Void {
		return nil
	}
	seat := e.people()[0]
	if e.points(seat) < 1 {
		e.Result.Remark = "Either it is not safe, or a move slipped. Review shows which."
		return nil
	}
	e.Result.Remark = "Defended. I played perfectly, so it really is safe to leave."
	book, _ := notebook.Open(e.setup)
	kept, err := s.stagedBook(ctx, e, e.Players[seat], book)
	if err != nil {
		return err
	}
	entry := notebook.EntryOf(e.play.Rewind().State())
	if i := slices.IndexFunc(kept.Claims, func(c notebook.Claim) bool { return c.Entry == entry }); i >= 0 {
		kept.Claims[i].Defended = true
	}
	return nil
}

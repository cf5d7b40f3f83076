package coach

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/notebook"
	"referee/rules/say"
	"referee/store"
)

// The sieve is the other way to fill a notebook: by reasoning. The referee never
// says whether a claim is right. The player finds out by defending it.

// Where these have a subject, it is a position on the page, such as "3,5".
const (
	verbSieve     chat.Verb = "ks"
	verbClaim     chat.Verb = "kc"
	verbAskClaim  chat.Verb = "kc?"
	verbRubOut    chat.Verb = "ku"
	verbTestClaim chat.Verb = "kd"
)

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
	if err := s.Advise(ctx, core.Advice{To: r, Game: page.Game(), Established: true}); err != nil {
		return chat.Reply{}, err
	}
	load := func() (*store.Notebook, error) { return s.Store.Notebook(ctx, r.User, page.Game().Name) }
	n, err := core.Revise(ctx, s, r.ID, load, func(n *store.Notebook, _ *store.Change) error {
		book := bringToFront(n, page.Book)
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

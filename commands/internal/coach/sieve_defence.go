package coach

import (
	"context"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/notebook"
	"referee/rules/say"
	"referee/store"
)

// partDefence is the kind of a match that tests a claim. Its ID is the page,
// and its note the spot's label.
const partDefence = "defence"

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
	if err := s.Advise(ctx, core.Advice{To: r, Game: page.Game(), Positions: []rules.State{from.State()}, Established: true}); err != nil {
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

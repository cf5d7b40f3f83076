package coach

import (
	"context"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/thinking"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/review"
	"referee/rules/say"
	"referee/store"
)

// The subject of each is a finished match. The number, if any, is a position's.
const (
	verbReview chat.Verb = "kr"
	verbStep   chat.Verb = "kt"
	verbWhy    chat.Verb = "ky"
	verbPlayOn chat.Verb = "ko"
	verbExport chat.Verb = "kx"
)

func (s *service) reviewFeature() core.Feature {
	return core.Feature{
		Commands: []chat.Command{{Name: "review", About: say.T("Go back over your last game, and see where it was won and lost"), Run: s.reviewLatest}},
		Verbs: core.VerbTable{
			verbReview: s.pressReview,
			verbStep:   s.pressReview,
			verbWhy:    s.pressReview,
			verbPlayOn: s.pressPlayOn,
			verbExport: s.pressExport,
		},
		AfterButtons: func(t *core.LoadedMatch) []chat.Button {
			if !hasMoves(t) {
				return nil
			}
			return []chat.Button{t.Control(verbReview).Button(say.T("Review"), chat.Agree)}
		},
	}
}

func hasMoves(t *core.LoadedMatch) bool {
	return slices.ContainsFunc(t.Play.Line(), func(a match.Action) bool { return a.Kind == match.Moved })
}

// reviewLatest is /review.
func (s *service) reviewLatest(ctx context.Context, r chat.Request) (chat.Reply, error) {
	const lookBack = 10
	history, err := s.Store.History(ctx, r.User, lookBack)
	if err != nil {
		return chat.Reply{}, err
	}
	for _, m := range history {
		if t, err := s.LoadMatch(ctx, m.ID); err == nil && hasMoves(t) {
			return s.pressReview(ctx, r, t.Control(verbReview))
		}
	}
	return chat.Reply{}, rules.RefuseWith(say.T("You have no finished game to review yet. Play one with `/play {setup}`.", "setup", s.Games[0].Default().Short()))
}

// loadFinished loads a match that has ended, for one of its players or for
// somebody who could watch it.
func (s *service) loadFinished(ctx context.Context, r chat.Request, id string) (*core.LoadedMatch, error) {
	t, err := s.LoadMatch(ctx, id)
	if err == nil && (t.Stage != store.Finished || t.SeatOf(r.User) == rules.Spectator && r.Channel != t.Channel) {
		return nil, chat.ErrUnknownControl
	}
	return t, err
}

// A reviewing is a review as one user may see it.
type reviewing struct {
	*core.LoadedMatch
	review.Review
	withheld   say.Text // why it has no judgements, if they are not allowed
	mostListed int      // moves in its list
}

func (s *service) pressReview(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, err := s.loadFinished(ctx, r, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	w, err := s.openReview(ctx, r, t)
	if err != nil {
		return chat.Reply{}, err
	}
	if c.Verb == verbReview && w.withheld.IsZero() {
		return chat.Panel(r, w.overview(t.SeatOf(r.User))), nil
	}
	at := min(c.N, w.Moves())
	var reason rules.Hint
	if _, slipped := w.SlipAt(at); (slipped || c.Verb == verbWhy) && w.explains(at) {
		if reason, err = s.reasonAt(ctx, w, at); err != nil {
			return chat.Reply{}, err
		}
	}
	m, err := w.step(at, reason)
	return chat.Panel(r, m), err
}

func (s *service) openReview(ctx context.Context, r chat.Request, t *core.LoadedMatch) (w reviewing, err error) {
	w.mostListed = s.Platform().Limits.ListItems
	known, ok := s.Reviews.Get(t.ID)
	if w.LoadedMatch, w.Review = t, known; !ok {
		if w.Review, err = t.LayOutReview(); err != nil {
			return w, err
		}
	}
	positions := chat.Each(w.Positions, func(p review.Position) rules.State { return p.State })
	switch w.withheld, err = chat.RefusalIn(s.Advise(ctx, core.Advice{To: r, Game: t.Game(), Positions: positions})); {
	case err != nil:
	case !w.withheld.IsZero():
		w.Review = w.Bare()
	case !w.Done():
		if w.Review, err = s.Thinker.Review(ctx, t.Play, w.Review); err == nil {
			s.keepReview(t.ID, w.Review)
		}
	}
	return w, err
}

// keepReview caches a review, for stepping through it. What was left unproved may
// only have been hurried, so it is looked at again after a while.
func (s *service) keepReview(id string, r review.Review) {
	const positionBytes, guessLife = 5 << 10, 15 * time.Minute
	var expires time.Time
	if r.Unproved() > 0 {
		expires = time.Now().Add(guessLife)
	}
	s.Reviews.PutUntil(id, r, positionBytes*int64(len(r.Positions)), expires)
}

// reasonAt is the fullest hint that the mover could have had.
func (s *service) reasonAt(ctx context.Context, w reviewing, at int) (rules.Hint, error) {
	p := w.Positions[at]
	return s.Thinker.Hint(ctx, thinking.Earlier(w.Play, p.Index, p.State), p.State.Movers()[0], rules.Solution)
}

// pressPlayOn starts a match from one position, with the user as its mover.
func (s *service) pressPlayOn(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, err := s.loadFinished(ctx, r, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	from, err := review.From(t.Play, c.N)
	if err != nil {
		return chat.Reply{}, err
	}
	if t.Terms.Secret || from.Over() {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	return s.practise(ctx, r, from, from.Movers()[0], store.Part{})
}

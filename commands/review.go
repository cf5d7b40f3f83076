package commands

import (
	"context"
	"slices"
	"time"

	"referee/commands/internal/thinking"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/review"
	"referee/store"
)

// The subject of each is a finished match. The number, if any, is a position's.
const (
	verbReview verb = "kr"
	verbStep   verb = "kt"
	verbWhy    verb = "ky"
	verbPlayOn verb = "ko"
	verbExport verb = "kx"
)

func (s *Service) reviewFeature() feature {
	return feature{
		commands: []Command{{Name: "review", About: "Go back over your last game, and see where it was won and lost", run: s.reviewLatest}},
		verbs: verbTable{
			verbReview: s.pressReview,
			verbStep:   s.pressReview,
			verbWhy:    s.pressReview,
			verbPlayOn: s.pressPlayOn,
			verbExport: s.pressExport,
		},
		afterButtons: func(t *table) []Button {
			if !t.hasMoves() {
				return nil
			}
			return []Button{t.control(verbReview).button("Review", Agree)}
		},
	}
}

func (t *table) hasMoves() bool {
	return slices.ContainsFunc(t.play.Line(), func(a match.Action) bool { return a.Kind == match.Moved })
}

// reviewLatest is /review.
func (s *Service) reviewLatest(ctx context.Context, r Request) (Reply, error) {
	const lookBack = 10
	history, err := s.store.History(ctx, r.User, lookBack)
	if err != nil {
		return Reply{}, err
	}
	for _, m := range history {
		if t, err := s.load(ctx, m.ID); err == nil && t.hasMoves() {
			return s.pressReview(ctx, r, t.control(verbReview))
		}
	}
	return Reply{}, rules.Refuse("You have no finished game to review yet. Play one with `/play %s`.", s.config.Games[0].Default().Short())
}

// loadFinished loads a match that has ended, for one of its players or for
// somebody who could watch it.
func (s *Service) loadFinished(ctx context.Context, r Request, id string) (*table, error) {
	t, err := s.load(ctx, id)
	if err == nil && (t.Stage != store.Finished || t.seatOf(r.User) == rules.Spectator && r.Channel != t.Channel) {
		return nil, errUnknownControl
	}
	return t, err
}

// A reviewing is a review as one user may see it.
type reviewing struct {
	*table
	review.Review
	withheld string // why it has no judgements, if they are not allowed
}

func (s *Service) pressReview(ctx context.Context, r Request, c control) (Reply, error) {
	t, err := s.loadFinished(ctx, r, c.subject)
	if err != nil {
		return Reply{}, err
	}
	w, err := s.openReview(ctx, r, t)
	if err != nil {
		return Reply{}, err
	}
	if c.verb == verbReview && w.withheld == "" {
		return panel(r, w.overview(t.seatOf(r.User))), nil
	}
	at := min(c.n, w.Moves())
	var reason rules.Hint
	if _, slipped := w.SlipAt(at); (slipped || c.verb == verbWhy) && w.explains(at) {
		if reason, err = s.reasonAt(ctx, w, at); err != nil {
			return Reply{}, err
		}
	}
	m, err := w.step(at, reason)
	return panel(r, m), err
}

func (s *Service) openReview(ctx context.Context, r Request, t *table) (w reviewing, err error) {
	known, ok := s.reviews.Get(t.ID)
	if w.table, w.Review = t, known; !ok {
		if w.Review, err = t.layOutReview(); err != nil {
			return w, err
		}
	}
	positions := each(w.Positions, func(p review.Position) rules.State { return p.State })
	switch w.withheld, err = refusalIn(s.advise(ctx, advice{to: r, game: t.game(), positions: positions})); {
	case err != nil:
	case w.withheld != "":
		w.Review = w.Bare()
	case !w.Done():
		if w.Review, err = s.thinker.Review(ctx, t.play, w.Review); err == nil {
			s.keepReview(t.ID, w.Review)
		}
	}
	return w, err
}

// keepReview caches a review, for stepping through it. What was left unproved may
// only have been hurried, so it is looked at again after a while.
func (s *Service) keepReview(id string, r review.Review) {
	const positionBytes, guessLife = 5 << 10, 15 * time.Minute
	var expires time.Time
	if r.Unproved() > 0 {
		expires = time.Now().Add(guessLife)
	}
	s.reviews.PutUntil(id, r, positionBytes*int64(len(r.Positions)), expires)
}

// reasonAt is the fullest hint that the mover could have had.
func (s *Service) reasonAt(ctx context.Context, w reviewing, at int) (rules.Hint, error) {
	p := w.Positions[at]
	return s.thinker.Hint(ctx, thinking.Earlier(w.play, p.Index, p.State), p.State.Movers()[0], rules.Solution)
}

// pressPlayOn starts a match from one position, with the user as its mover.
func (s *Service) pressPlayOn(ctx context.Context, r Request, c control) (Reply, error) {
	t, err := s.loadFinished(ctx, r, c.subject)
	if err != nil {
		return Reply{}, err
	}
	from, err := review.From(t.play, c.n)
	if err != nil {
		return Reply{}, err
	}
	if t.Terms.Secret || from.Over() {
		return Reply{}, errUnknownControl
	}
	return s.practise(ctx, r, from, from.Movers()[0], store.Part{})
}

package coach

import (
	"context"
	"slices"
	"strconv"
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

// The subject of each of these is a finished match. N, if set, numbers a position.
const (
	verbReview           = chat.VerbReview
	verbStep   chat.Verb = "kt"
	verbWhy    chat.Verb = "ky"
	verbPunish chat.Verb = "kv" // its text numbers a turn of the punishment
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
			verbPunish: s.pressReview,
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

// loadFinished loads a match that has ended, in the user's language. The user
// must be one of its players, their teacher, or somebody who could watch it.
func (s *service) loadFinished(ctx context.Context, r chat.Request, id string) (*core.LoadedMatch, error) {
	t, err := s.LoadMatch(ctx, id)
	if err != nil {
		return nil, err
	}
	if t.Stage != store.Finished || t.SeatOf(r.User) == rules.Spectator && r.Channel != t.Channel && !s.Teaches(ctx, r, t) {
		return nil, chat.ErrUnknownControl
	}
	return t.In(s.OwnLanguage(r)), nil
}

// A shownReview is a review as one user may see it.
type shownReview struct {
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
	slip, slipped := w.SlipAt(at)
	var reason rules.Hint
	var punishment []review.Turn
	switch {
	case c.Verb == verbPunish && slipped:
		turn, _ := strconv.Atoi(c.Text)
		m, err := s.showPunishment(ctx, w, slip, turn)
		return chat.Panel(r, m), err
	case c.Verb == verbWhy && w.explains(at):
		reason, err = s.reasonAt(ctx, w, at)
	case slipped:
		punishment, err = s.punishment(ctx, w, slip, turnsTold)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	m, err := w.step(at, reason, w.punishmentInBrief(slip, punishment))
	return chat.Panel(r, m), err
}

func (s *service) openReview(ctx context.Context, r chat.Request, t *core.LoadedMatch) (w shownReview, err error) {
	w = shownReview{LoadedMatch: t, mostListed: s.Platform().Limits.ListItems}
	if w.Review, err = s.reviewSoFar(t); err != nil {
		return w, err
	}
	positions := chat.Each(w.Positions, func(p review.Position) rules.State { return p.State })
	switch w.withheld, err = chat.RefusalIn(s.Advise(ctx, core.Advice{To: r, Game: t.Game(), Positions: positions})); {
	case err != nil:
	case !w.withheld.IsZero():
		w.Review = w.Bare()
	case !w.Done():
		if w.Review, err = s.Thinker.Review(ctx, t.Play, w.Review); err == nil {
			s.keepReview(t, w.Review)
		}
	}
	return w, err
}

// reviewSoFar returns a match's review in the match's language, with whatever has
// been judged already for any reader.
func (s *service) reviewSoFar(t *core.LoadedMatch) (review.Review, error) {
	known, ok := s.Reviews.Get(reviewKey(t))
	if ok && known.Setup.Language == t.Setup.Language {
		return known, nil
	}
	r, err := t.LayOutReview()
	if err != nil {
		return r, err
	}
	return thinking.WithJudgements(r, known.Positions), nil
}

// reviewKey is where a match's review is cached. Odds come with a sentence, so a
// game that has them is cached once for each language.
func reviewKey(t *core.LoadedMatch) string {
	if _, hasOdds := t.Play.View(0).(rules.Sleuth); hasOdds {
		return t.ID + " " + t.Setup.Language.String()
	}
	return t.ID
}

// keepReview caches a review, for stepping through it. One with unproved moves
// expires, since the engine may prove them when it is less busy.
func (s *service) keepReview(t *core.LoadedMatch, r review.Review) {
	const positionBytes, unprovedLife = 5 << 10, 15 * time.Minute
	var expires time.Time
	if r.Unproved() > 0 {
		expires = time.Now().Add(unprovedLife)
	}
	s.Reviews.PutUntil(reviewKey(t), r, positionBytes*int64(len(r.Positions)), expires)
}

// reasonAt is the fullest hint that the mover could have had.
func (s *service) reasonAt(ctx context.Context, w shownReview, at int) (rules.Hint, error) {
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

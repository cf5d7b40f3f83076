package commands

import (
	"context"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"referee/render"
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

// A reviewer keeps what stepping through a review would work out again. A
// finished match never changes, so nothing here goes stale.
type reviewer struct {
	reviews *lru.Cache[string, review.Review]
	reasons *lru.Cache[reasonKey, rules.Hint]
}

type reasonKey struct {
	match string
	at    int
}

func reviewFeature() feature {
	var v reviewer
	v.reviews, _ = lru.New[string, review.Review](64) // fails only for a size below 1
	v.reasons, _ = lru.New[reasonKey, rules.Hint](256)
	return feature{
		commands: []Command{{Name: "review", About: "Go back over your last game, and see where it was won and lost", run: v.latest}},
		verbs: verbTable{
			verbReview: v.press,
			verbStep:   v.press,
			verbWhy:    v.press,
			verbPlayOn: (*Service).pressPlayOn,
			verbExport: (*Service).pressExport,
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

// latest is /review.
func (v reviewer) latest(s *Service, ctx context.Context, r Request) (Reply, error) {
	const lookBack = 10
	history, err := s.store.History(ctx, r.User, lookBack)
	if err != nil {
		return Reply{}, err
	}
	for _, m := range history {
		if t, err := s.load(ctx, m.ID); err == nil && t.hasMoves() {
			return v.press(s, ctx, r, t.control(verbReview))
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

func (v reviewer) press(s *Service, ctx context.Context, r Request, c control) (Reply, error) {
	t, err := s.loadFinished(ctx, r, c.subject)
	if err != nil {
		return Reply{}, err
	}
	w, err := v.open(ctx, s, r, t)
	if err != nil {
		return Reply{}, err
	}
	if c.verb == verbReview && w.withheld == "" {
		return panel(r, w.overview(t.seatOf(r.User))), nil
	}
	at := min(c.n, w.Moves())
	var reason rules.Hint
	if _, slipped := w.SlipAt(at); (slipped || c.verb == verbWhy) && w.explains(at) {
		if reason, err = v.reason(ctx, s, w, at); err != nil {
			return Reply{}, err
		}
	}
	m, err := w.step(at, reason)
	return panel(r, m), err
}

func (v reviewer) open(ctx context.Context, s *Service, r Request, t *table) (w reviewing, err error) {
	known, ok := v.reviews.Get(t.ID)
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
		if w.Review, err = think(ctx, s.thinker, w.Judge); err == nil {
			v.reviews.Add(t.ID, w.Review)
		}
	}
	return w, err
}

// reason is the fullest hint that the mover could have had.
func (v reviewer) reason(ctx context.Context, s *Service, w reviewing, at int) (rules.Hint, error) {
	key, state := reasonKey{w.ID, at}, w.Positions[at].State
	if hint, ok := v.reasons.Get(key); ok {
		return hint, nil
	}
	hint, err := think(ctx, s.thinker, func(ctx context.Context, b rules.Budget) rules.Hint {
		return state.View(state.Movers()[0]).Hint(ctx, rules.Solution, b)
	})
	if err == nil {
		v.reasons.Add(key, hint)
	}
	return hint, err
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

// pressExport sends a match as an animation, and as a command that replays it.
func (s *Service) pressExport(ctx context.Context, r Request, c control) (Reply, error) {
	t, err := s.loadFinished(ctx, r, c.subject)
	if err != nil {
		return Reply{}, err
	}
	course, err := t.layOutReview()
	if err != nil {
		return Reply{}, err
	}
	// Drawing it costs as much as a move does, so it waits its turn like one.
	film, err := think(ctx, s.thinker, func(context.Context, rules.Budget) []byte {
		film, err := render.Animate(course)
		s.report("animate a match", err)
		return film
	})
	if err != nil {
		return Reply{}, err
	}

	moves, whole := review.Script(t.play)
	arguments := each(moves, func(m rules.Move) string { return shellWord(string(m)) })
	command := strings.Join(append([]string{"referee solve", shellWord(t.Record.Setup)}, arguments...), " ")
	var m Message
	text := lines{"🎞️ " + t.heading(), t.ending()}
	if len(film) > 0 && len(film) <= maxFile {
		m.Files = []File{{Name: t.game().Name + ".gif", Data: film, Alt: render.DescribeAnimation(course)}}
	} else {
		text.add("I could not make an animation of this game.")
	}
	m.Files = append(m.Files, File{Name: t.game().Name + ".txt", Data: []byte(command + "\n")})
	if len(command) < MaxText/2 {
		text.add("```\n" + command + "\n```")
	}
	text.add(small("The text is a command for the referee program. Leave moves off its end to judge an earlier position."))
	if !whole {
		text.add(small("It stops where a player left."))
	}
	m.Text = text.String()
	return Reply{Message: m}, nil
}

// shellWord quotes a setup or a move. Double quotes are the kind that every
// shell takes, but some characters still act within them.
func shellWord(text string) string {
	if strings.ContainsAny(text, "\"$!\\`") {
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	}
	return `"` + text + `"`
}

package thinking

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"referee/rules"
	"referee/rules/match"
	"referee/rules/review"
	"referee/rules/say"
)

// How long an answer is given again.
const (
	// An engine that ran out of time may do better when the queue is shorter.
	guessLife = 30 * time.Second

	// Expert often has several best moves, and should not always pick the same.
	moveLife = 5 * time.Minute
)

// About how much memory answers take.
const (
	hintBytes = 16 << 10 // with its scene
	moveBytes = 256
)

// keeping returns a job that keeps its answer: briefly if it was cut short, and
// otherwise for as long as there is room.
func (p *Pool) keeping(lane Lane, q question, bytes int64) job {
	return job{lane: lane, question: q, keep: func(a answer) {
		var expires time.Time
		if a.cutShort {
			expires = time.Now().Add(guessLife)
		}
		p.answers.PutUntil(q, a.value, bytes, expires)
	}}
}

// Hint gives one step of advice to a seat that may move, in the position's language.
//
// Everyone shares the first search, whatever their language. Those who cannot
// read its hint then ask again, and the engine is lent what that search proved.
func (p *Pool) Hint(ctx context.Context, at Position, seat rules.Seat, step rules.HintStep) (rules.Hint, error) {
	type wordedHint struct {
		rules.Hint
		language *say.Language
	}
	engine := func(ctx context.Context, b rules.Budget) wordedHint {
		defer p.lendProof(at.name, seat, &b)()
		return wordedHint{at.state.View(seat).Hint(ctx, step, b), at.language}
	}
	q := question{about: at.name, topic: topicHint, seat: seat, detail: int(step)}
	hint, err := ask(ctx, p, p.keeping(HintLane, q, hintBytes), engine)
	if err == nil && hint.language != at.language {
		q.topic, q.language = topicTranslatedHint, at.language
		hint, err = ask(ctx, p, p.keeping(HintLane, q, hintBytes), engine)
	}
	return hint.Hint, err
}

// A Turn is a move that the referee owes.
type Turn struct {
	Match  string // tells one match from another
	Player string // whose share of the queue it takes
	Play   *match.Match
	Seat   rules.Seat
	Level  rules.Level
}

// A turnID stands for a turn. The stamp tells a position from the same one
// after a take-back, and the key from another that was never committed.
type turnID [sha256.Size]byte

func (t Turn) id() turnID {
	return sha256.Sum256(fmt.Appendf(nil, "%s %d %s %x %s", t.Match, t.Seat, t.Play.Stamp(t.Seat), Now(t.Play).name, t.Play.State().Key()))
}

// Move returns the referee's move. Thinking goes on after ctx ends, and a later
// call for the same turn of the same match gets the result.
func (p *Pool) Move(ctx context.Context, t Turn) (rules.Move, error) {
	j, id := job{lane: MoveLane, user: t.Player}, t.id()
	// The lower levels play by chance, so only expert's moves are shared.
	if t.Level == rules.Expert {
		j.question = question{about: Now(t.Play).name, topic: topicMove, seat: t.Seat}
		j.keep = func(a answer) {
			switch {
			case a.cutShort:
				p.answers.PutUntil(j.question, a.value, moveBytes, time.Now().Add(guessLife))
			case a.costly:
				p.answers.PutUntil(j.question, a.value, moveBytes, time.Now().Add(moveLife))
			}
		}
	}
	j.engine = func(ctx context.Context, b rules.Budget) any {
		defer p.lendProof(j.question.about, t.Seat, &b)()
		return t.Play.View(t.Seat).Choose(ctx, t.Level, b)
	}
	p.mu.Lock()
	f, ok := p.moves.Get(id)
	if !ok {
		f = p.board(j)
		p.moves.Put(id, f, moveBytes)
	}
	p.mu.Unlock()
	return await[rules.Move](ctx, f)
}

// Review judges more of a finished match, as [review.Review.Judge] does.
func (p *Pool) Review(ctx context.Context, m *match.Match, sofar review.Review) (review.Review, error) {
	j, names := job{lane: StudyLane, question: aboutMatch(m, topicReview)}, namesOf(m)
	if sofar.Sleuthing {
		j.question.language = sofar.Setup.Language // odds come with a sentence
		return ask(ctx, p, j, sofar.Judge)
	}
	// Only the positions are shared: two matches with the same moves can end differently.
	judged, err := ask(ctx, p, j, func(ctx context.Context, b rules.Budget) []review.Position {
		r := sofar
		r.Positions = slices.Clone(r.Positions)
		for i, at := range r.Positions {
			r.Positions[i].State = provingState{at.State, p, names[at.Index]}
		}
		return r.Judge(ctx, b).Positions
	})
	return WithJudgements(sofar, judged), err
}

// WithJudgements returns a review with the judgements from another of the same
// moves. It keeps its own states, and so its language. It is not for a game of
// finding out, whose judgements hold words.
func WithJudgements(r review.Review, judged []review.Position) review.Review {
	r.Positions = slices.Clone(r.Positions)
	for i, at := range judged {
		at.State = r.Positions[i].State
		r.Positions[i] = at
	}
	return r
}

// Film has draw make an animation of a finished match, once for all who ask at
// one time in one language. It takes a search's place, as it needs a core for
// about as long.
func (p *Pool) Film(ctx context.Context, id string, m *match.Match, draw func() []byte) ([]byte, error) {
	j := job{lane: StudyLane, question: aboutMatch(m, topicFilm), heavy: true, unhurried: true}
	j.question.match, j.question.language = id, m.Setup().Language
	return ask(ctx, p, j, func(context.Context, rules.Budget) []byte { return draw() })
}

// Trivial is [match.Match.Trivial]. Matches that start alike share the answer,
// unless they were brief.
func (p *Pool) Trivial(ctx context.Context, m *match.Match) (bool, error) {
	q := aboutMatch(m, topicTrivial)
	if !m.Brief() {
		q.about, q.topic = namesOf(m)[0], topicTrivialStart
	}
	return p.rule(ctx, q, m.Trivial)
}

// Foregone is [match.Match.Foregone].
func (p *Pool) Foregone(ctx context.Context, m *match.Match) (bool, error) {
	return p.rule(ctx, aboutMatch(m, topicForegone), func(context.Context) bool { return m.Foregone() })
}

// rule settles a question on which a result hangs, so it is never hurried. The
// answer is kept, in case the commit has to be made again.
func (p *Pool) rule(ctx context.Context, q question, decide func(context.Context) bool) (bool, error) {
	j := p.keeping(MoveLane, q, 1)
	j.unhurried = true
	return ask(ctx, p, j, func(ctx context.Context, _ rules.Budget) bool { return decide(ctx) })
}

package thinking

import (
	"context"
	"time"

	"referee/rules"
	"referee/rules/match"
	"referee/rules/review"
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
	hintBytes    = 16 << 10 // with its scene
	verdictBytes = 64       // for each of its moves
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

// Hint gives one step of advice to a seat that may move.
func (p *Pool) Hint(ctx context.Context, at Position, seat rules.Seat, step rules.HintStep) (rules.Hint, error) {
	j := p.keeping(HintLane, question{at.name, topicHint, seat, int(step)}, hintBytes)
	return ask(ctx, p, j, func(ctx context.Context, b rules.Budget) rules.Hint { return at.state.View(seat).Hint(ctx, step, b) })
}

// Move returns the referee's move. Thinking goes on after ctx ends, and a later
// call that gives the same name for the turn gets the result.
func (p *Pool) Move(ctx context.Context, turn string, at Position, seat rules.Seat, level rules.Level) (rules.Move, error) {
	j := job{lane: MoveLane, user: callerOf(ctx).User}
	j.engine = func(ctx context.Context, b rules.Budget) any { return at.state.View(seat).Choose(ctx, level, b) }
	// The lower levels play by chance, so only expert's moves are shared.
	if level == rules.Expert {
		j.question = question{about: at.name, topic: topicMove, seat: seat}
		j.keep = func(a answer) {
			switch {
			case a.cutShort:
				p.answers.PutUntil(j.question, a.value, verdictBytes, time.Now().Add(guessLife))
			case a.costly:
				p.answers.PutUntil(j.question, a.value, verdictBytes, time.Now().Add(moveLife))
			}
		}
	}
	p.mu.Lock()
	f, ok := p.moves.Get(turn)
	if !ok {
		f = p.board(j)
		p.moves.Put(turn, f, int64(len(turn))+verdictBytes)
	}
	p.mu.Unlock()
	return await[rules.Move](ctx, f)
}

// Review judges more of a finished match, as [review.Review.Judge] does.
func (p *Pool) Review(ctx context.Context, m *match.Match, sofar review.Review) (review.Review, error) {
	return ask(ctx, p, job{lane: StudyLane, question: aboutMatch(m, topicReview)}, sofar.Judge)
}

// Film has draw make an animation of a finished match. It takes a search's
// place, as it needs a core for about as long.
func (p *Pool) Film(ctx context.Context, m *match.Match, draw func() []byte) ([]byte, error) {
	j := job{lane: StudyLane, question: aboutMatch(m, topicFilm), heavy: true, unhurried: true}
	return ask(ctx, p, j, func(context.Context, rules.Budget) []byte { return draw() })
}

// Trivial is [match.Match.Trivial].
func (p *Pool) Trivial(ctx context.Context, m *match.Match) (bool, error) {
	return p.rule(ctx, aboutMatch(m, topicTrivial), m.Trivial)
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

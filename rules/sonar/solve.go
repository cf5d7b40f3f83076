package sonar

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"referee/rules"
	"referee/rules/internal/level"
	"referee/rules/say"
)

// A hunt is the viewer's search for one rival's fleet.
type hunt struct {
	estimate
	target rules.Seat
	turns  float64 // about how many more it will take
}

// nearestHunt returns the hunt that should end soonest.
func (v view) nearestHunt(ctx context.Context, nodes int64, rng *rand.Rand) (nearest hunt) {
	rivals := v.rivals(v.viewer)
	tries := int64(mostTries)
	if nodes > 0 {
		tries = min(nodes, mostTries/triesPerNode) * triesPerNode
	}
	// Fleets about which nothing has been heard are all alike, so one will do.
	triedBlank := false
	for _, target := range v.fromViewer(rivals) {
		clues := v.clues(target, v.viewer)
		if clues == nil && triedBlank {
			continue
		}
		triedBlank = triedBlank || clues == nil
		h := hunt{estimate: deduce(clues).estimateChances(ctx, tries/int64(len(rivals)), rng), target: target}
		if h.turns = turnsToFind(h.chances()); nearest.evidence == nil || h.outranks(nearest) {
			nearest = h
		}
	}
	return nearest
}

// outranks reports whether a hunt should end sooner than another. One with a
// single layout left comes before any estimate.
func (h hunt) outranks(other hunt) bool {
	return len(other.possible) > 1 && (len(h.possible) == 1 || h.turns < other.turns)
}

// fromViewer orders seats round the table, so that referees do not all hunt
// the same player.
func (v view) fromViewer(seats []rules.Seat) []rules.Seat {
	i, _ := slices.BinarySearch(seats, v.viewer)
	return slices.Concat(seats[i:], seats[:i])
}

// turnsToFind estimates the turns needed, the right guess included, when the
// layouts have these chances, highest first. One way is to guess them in order.
// The other is to ask first, which costs about a turn for each bit of doubt.
func turnsToFind(chances []float64) float64 {
	const lastGuess = 0.7
	var guessing float64
	for i, p := range chances {
		guessing += float64(i+1) * p
	}
	return min(guessing, max(2, entropy(chances)+lastGuess))
}

// A ratedQuestion is a question, and how many bits it is expected to tell.
type ratedQuestion struct {
	Question
	bits float64
}

// usefulQuestions lists the questions that are worth asking, the most telling first.
func (v view) usefulQuestions(h hunt) (useful []ratedQuestion) {
	const worthAsking = 0.01
	mayReport := v.reportsLeft(v.viewer, h.target) != 0
	for _, q := range questions {
		if q.Sort == Guess || q.Sort == Report && !mayReport {
			continue
		}
		if bits := h.information(q); bits > worthAsking {
			useful = append(useful, ratedQuestion{q, bits})
		}
	}
	slices.SortStableFunc(useful, func(a, b ratedQuestion) int { return cmp.Compare(b.bits, a.bits) })
	return useful
}

func (h hunt) bestGuess() Question { return guess(h.candidates[0].layout) }

// bestQuestion returns the most telling question, or the likeliest guess if
// that should end the hunt sooner.
func (h hunt) bestQuestion(useful []ratedQuestion) Question {
	if useful == nil {
		return h.bestGuess()
	}
	var afterAsking float64
	for _, br := range h.branches(useful[0].Question) {
		afterAsking += br.chance * turnsToFind(br.layouts)
	}
	miss := 1 - h.candidates[0].chance
	others := each(h.chances()[1:], func(p float64) float64 { return p / miss })
	if miss*turnsToFind(others) <= afterAsking {
		return h.bestGuess()
	}
	return useful[0].Question
}

// nearlyFound reports whether some rival has heard enough to guess the viewer's
// fleet at least half the time. The viewer heard all those answers too.
func (v view) nearlyFound() bool {
	// Two answers never leave as few as two layouts.
	const fewestClues = 3
	return slices.ContainsFunc(v.rivals(v.viewer), func(rival rules.Seat) bool {
		clues := v.clues(v.viewer, rival)
		return len(clues) >= fewestClues && len(deduce(clues).possible) <= 2
	})
}

// A plan is the expert's move, and what lies behind it.
type plan struct {
	hunt
	question Question
	hurried  bool // it is a guess only because there may be no next turn
}

func (v view) plan(h hunt) plan {
	p := plan{hunt: h, question: h.bestQuestion(v.usefulQuestions(h))}
	if p.question.Sort != Guess && v.nearlyFound() {
		p.question, p.hurried = h.bestGuess(), true
	}
	return p
}

// nextPlacing returns a step towards being ready that keeps the ships placed,
// unless nothing fits round them.
func (v view) nextPlacing(rng *rand.Rand) (rules.Move, Ship) {
	f := v.own()
	movable := f.missing()
	switch {
	case f.problem().IsZero():
		return moveReady, Ship{}
	case len(movable) == len(f):
		return moveRandom, Ship{}
	case movable == nil:
		movable = []Kind{Trapezoid, Parallelogram, Triangle, Rectangle}
	}
	for _, kind := range movable {
		if ship, ok := f.fit(kind, rng); ok {
			return ship.move(), ship
		}
	}
	return moveRandom, Ship{}
}

// Choose plays as the expert would, or else asks a question that tells
// something, though seldom much.
func (v view) Choose(ctx context.Context, lv rules.Level, budget rules.Budget) rules.Move {
	if v.placing() {
		move, _ := v.nextPlacing(budget.Rand)
		return move
	}
	h := v.nearestHunt(ctx, budget.Nodes, budget.Rand)
	if lv == rules.Expert {
		return v.questionMove(v.plan(h).question, h.target)
	}
	useful := v.usefulQuestions(h)
	if useful == nil || level.Sees(lv, int(2*h.turns+1), budget.Rand) {
		return v.questionMove(h.bestQuestion(useful), h.target)
	}
	return v.questionMove(useful[budget.Rand.IntN(len(useful))].Question, h.target)
}

// Judge proves a win when the answers leave one layout, and guessing it ends
// the match. Nothing else can be proved, as any rival may guess right by luck.
func (v view) Judge(ctx context.Context, budget rules.Budget) rules.Verdict {
	verdict := rules.Verdict{Result: rules.Unknown}
	if v.placing() {
		verdict.Best = []rules.Move{v.Choose(ctx, rules.Expert, budget)}
		return verdict
	}
	h := v.nearestHunt(ctx, budget.Nodes, fixedRand())
	score := v.players[v.viewer].score + v.own().area()
	if len(h.possible) > 1 || score < float64(v.series) {
		verdict.Best = []rules.Move{v.questionMove(v.plan(h).question, h.target)}
		return verdict
	}
	verdict = rules.Verdict{Result: rules.Win, Exact: true, Complete: true}
	var runnerUp float64
	for _, rival := range v.rivals(v.viewer) {
		runnerUp = max(runnerUp, v.players[rival].score)
		if possible := deduce(v.clues(rival, v.viewer)).possible; len(possible) == 1 {
			verdict.Best = append(verdict.Best, v.questionMove(guess(possible[0]), rival))
		}
	}
	if v.series > 0 {
		verdict.Margin = score - runnerUp
	}
	return verdict
}

// Odds says how near the viewer is to a rival's layout.
func (v view) Odds(ctx context.Context, budget rules.Budget) (rules.Odds, bool) {
	if v.placing() || v.rivals(v.viewer) == nil {
		return rules.Odds{}, false
	}
	h := v.nearestHunt(ctx, budget.Nodes, fixedRand())
	odds := rules.Odds{Possible: len(h.possible), Total: len(layouts), Likeliest: h.candidates[0].chance, Scene: h.scene()}
	text := say.T("For player {player}'s fleet, the answers leave {n, plural, one {# layout} other {# layouts}} of the {total}.",
		"player", h.target.Number(), "n", odds.Possible, "total", odds.Total)
	if odds.Possible > 1 {
		text = say.Sentences(text, say.T("The likeliest has a chance of {chance}.", "chance", roughly(odds.Likeliest)))
	}
	odds.Text = v.lang.Say(text)
	return odds, true
}

func (h hunt) scene() Scene {
	chart := h.chart()
	chart.Seat = h.target
	return Scene{Chart: &chart}
}

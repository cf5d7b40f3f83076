package sonar

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"referee/rules"
	"referee/rules/say"
)

// The moves of placing that name no ship.
const (
	moveRandom rules.Move = "random"
	moveClear  rules.Move = "clear"
	moveReady  rules.Move = "ready"
)

// settings are a match's options.
type settings struct {
	seats   rules.Seat
	series  int // the score that wins; 0 for a single round
	reports int // the most that a player may ask about a fleet, or unlimited
	public  bool
}

const unlimited = -1

type player struct {
	fleet       fleet
	ready, left bool
	score       float64
}

// A Turn is a question that one seat put to another.
type Turn struct {
	Seat, Target rules.Seat
	Clue
}

// A position is one round of a match, from placing to the right guess.
type position struct {
	settings
	players       [rules.MaxSeats]player
	round         int // from 1
	starter, turn rules.Seat
	turns         []Turn
	previous      *position // the round before, as it ended
	lastAsked     Turn      // the move that led here, if it was a question
	lang          *say.Language
}

// In implements [rules.Translatable].
func (p position) In(lang *say.Language) rules.State {
	p.lang = lang
	return p
}

// say puts some sentences into the position's language.
func (p position) say(sentences ...say.Text) string { return p.lang.Say(say.Sentences(sentences...)) }

func start(setup rules.Setup, _ string) (rules.State, error) {
	t := settings{seats: rules.Seat(setup.Seats), series: setup.Int("series"), reports: unlimited, public: setup.Options["answers"] == "public"}
	if setup.Options["reports"] != "" {
		t.reports = setup.Int("reports")
	}
	return position{settings: t, round: 1}, nil
}

// seatsWhere lists the seats still in the match that are ok.
func (p position) seatsWhere(ok func(rules.Seat) bool) (seats []rules.Seat) {
	for seat := range p.seats {
		if !p.players[seat].left && ok(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// rivals lists the seats that a viewer is up against.
func (p position) rivals(of rules.Seat) []rules.Seat {
	return p.seatsWhere(func(s rules.Seat) bool { return s != of })
}

func (p position) unready() []rules.Seat {
	return p.seatsWhere(func(s rules.Seat) bool { return !p.players[s].ready })
}

func (p position) placing() bool { return p.unready() != nil }

// after returns the next seat round the table that is still in the match.
func (p position) after(seat rules.Seat) rules.Seat {
	for range p.seats {
		if seat = (seat + 1) % p.seats; !p.players[seat].left {
			break
		}
	}
	return seat
}

// winningGuess returns the turn that ended the round with a right guess.
func (p position) winningGuess() (Turn, bool) {
	if n := len(p.turns); n > 0 && p.turns[n-1].Answer == Correct {
		return p.turns[n-1], true
	}
	return Turn{}, false
}

func (p position) over() bool {
	_, found := p.winningGuess()
	return found || len(p.rivals(rules.Spectator)) < 2
}

func (p position) Movers() []rules.Seat {
	switch {
	case p.over():
		return nil
	case p.placing():
		return p.unready()
	}
	return []rules.Seat{p.turn}
}

// reportsLeft counts the reports that one seat may yet ask about another's fleet.
func (p position) reportsLeft(seat, target rules.Seat) int {
	left := p.reports
	for _, t := range p.turns {
		if left > 0 && t.Seat == seat && t.Target == target && t.Question.Sort == Report {
			left--
		}
	}
	return left
}

// questionMove spells a question as a move.
func (p position) questionMove(q Question, target rules.Seat) rules.Move {
	return p.withTarget(q.String(), target)
}

func (p position) withTarget(text string, target rules.Seat) rules.Move {
	if p.seats > 2 {
		text += fmt.Sprint(" at ", target.Number())
	}
	return rules.Move(text)
}

func (p position) Moves(mover rules.Seat) iter.Seq[rules.Move] {
	if p.placing() {
		return nil
	}
	return func(yield func(rules.Move) bool) {
		for _, target := range p.rivals(mover) {
			mayReport := p.reportsLeft(mover, target) != 0
			for _, q := range questions {
				if (q.Sort != Report || mayReport) && !yield(p.questionMove(q, target)) {
					return
				}
			}
		}
	}
}

func (p position) Parse(mover rules.Seat, text string) (rules.Move, error) {
	o, err := p.read(mover, text)
	return o.move, err
}

// Caution stops a question on an axis, which would only waste a turn.
func (p position) Caution(mover rules.Seat, text string) error {
	if o, err := p.read(mover, text); err == nil && !p.placing() && o.question.onAxis() {
		return rules.RefuseWith(say.T("No ship may touch an axis, so {move} could find nothing. It is still your turn: ask again without a 0.",
			"move", say.Code(o.question.String())))
	}
	return nil
}

func (p position) Play(mover rules.Seat, move rules.Move) (rules.State, error) {
	o, err := p.read(mover, string(move))
	if err != nil {
		return nil, err
	}
	if o.move != move || move == moveRandom {
		return nil, rules.RefuseWith(say.T("{text} is not a move as a record spells it.", "text", rules.Quoted(string(move))))
	}
	p.lastAsked = Turn{}
	me := &p.players[mover]
	switch {
	case !p.placing():
		return p.answerQuestion(mover, o.target, o.question)
	case move == moveReady:
		me.ready, err = true, me.fleet.check()
	case move == moveClear:
		me.fleet = fleet{}
	default:
		me.fleet, err = me.fleet.with(o.ship)
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

// answerQuestion answers a question from the hidden fleet.
func (p position) answerQuestion(mover, target rules.Seat, q Question) (rules.State, error) {
	if q.Sort == Report && p.reportsLeft(mover, target) == 0 {
		return nil, rules.RefuseWith(say.T("You have no reports left about that fleet: this game allows {n, plural, one {# report} other {# reports}}. Sweep, spy or guess instead.",
			"n", p.reports))
	}
	p.lastAsked = Turn{mover, target, Clue{q, p.players[target].fleet.answer(q)}}
	p.turns, p.turn = append(slices.Clip(p.turns), p.lastAsked), p.after(mover)
	if p.lastAsked.Answer != Correct || p.series == 0 {
		return p, nil
	}
	me := &p.players[mover]
	if me.score += me.fleet.area(); me.score >= float64(p.series) {
		return p, nil
	}
	return p.nextRound(), nil
}

func (p position) nextRound() position {
	p.previous = nil
	starter := p.after(p.starter)
	next := position{settings: p.settings, round: p.round + 1, starter: starter, turn: starter, previous: &p, lastAsked: p.lastAsked, lang: p.lang}
	for seat, was := range p.players {
		next.players[seat] = player{left: was.left, score: was.score}
	}
	return next
}

func (p position) Outcome() rules.Outcome {
	o := rules.Outcome{Over: p.over()}
	if p.series > 0 {
		o.Scores = each(p.players[:p.seats], func(pl player) float64 { return pl.score })
	}
	switch last, found := p.winningGuess(); {
	case found && p.series > 0:
		o.Winners = []rules.Seat{last.Seat}
		o.Reason = p.lang.T("The guess was right, and a fleet of area {area} takes the score to {score}. The series was to {goal}.",
			"area", decimal(p.players[last.Seat].fleet.area()), "score", decimal(p.players[last.Seat].score), "goal", p.series)
	case found:
		o.Winners, o.Reason = []rules.Seat{last.Seat}, p.lang.T("The guess put all four ships in the right quadrants.")
	case o.Over:
		o.Winners, o.Reason = p.rivals(rules.Spectator), p.lang.T("No other fleet is left.")
	}
	return o
}

// Leave takes a player and their fleet out of the match. The rest play on.
func (p position) Leave(seat rules.Seat) rules.State {
	p.players[seat].left, p.lastAsked = true, Turn{}
	if p.turn == seat {
		p.turn = p.after(seat)
	}
	if p.starter == seat && p.turns == nil {
		p.starter = p.turn
	}
	return p
}

// Secret reports whether a move arranges a fleet.
func (p position) Secret(move rules.Move) bool { return p.placing() && move != moveReady }

// Answer is what viewer heard in reply to the last move.
func (p position) Answer(viewer rules.Seat) string {
	if !p.hears(viewer, p.lastAsked) {
		return ""
	}
	return string(p.lastAsked.Answer)
}

// hears reports whether a viewer is told a turn's answer. Everybody learns how
// a guess went, since play either stops or goes on.
func (s settings) hears(viewer rules.Seat, turn Turn) bool {
	return s.public || viewer == turn.Seat || viewer == turn.Target || turn.Question.Sort == Guess
}

// Expand turns "random" into the ships that it draws.
func (p position) Expand(mover rules.Seat, move rules.Move, rng *rand.Rand) []rules.Move {
	if move != moveRandom {
		return nil
	}
	moves := each(randomFleet(rng).ships(), Ship.move)
	if len(p.players[mover].fleet.ships()) > 0 {
		// The old ships might be in the way of the new.
		return slices.Insert(moves, 0, moveClear)
	}
	return moves
}

func (p position) Key() string {
	asked := each(p.turns, func(t Turn) string { return fmt.Sprint(t.Seat, t.Target, t.Question.String()) })
	slices.Sort(asked)
	return fmt.Sprint(p.settings, p.players[:p.seats], p.starter, p.turn, asked)
}

// View blanks out what a viewer has not been shown, so that nothing made from
// a view can leak it.
func (p position) View(viewer rules.Seat) rules.View { return view{p.knownTo(viewer), viewer} }

func (p position) knownTo(viewer rules.Seat) position {
	revealed := p.over()
	for seat := range p.seats {
		if pl := &p.players[seat]; seat != viewer && (!revealed || !pl.ready) {
			pl.fleet = fleet{}
		}
	}
	p.turns = each(p.turns, func(t Turn) Turn {
		if !p.hears(viewer, t) {
			t.Answer = Unheard
		}
		return t
	})
	if p.previous != nil {
		p.previous = new(p.previous.knownTo(viewer))
	}
	p.lastAsked = Turn{}
	return p
}

package rules

import (
	"context"
	"math/rand/v2"

	"referee/rules/say"
)

// A View is a position as one seat or a spectator knows it.
//
// Judge, Choose and Hint are called only on the view of a seat that may move.
// They always answer: when the context ends or the budget runs out, they
// promptly return the best that they have, and do not call it proved.
type View interface {
	// Scene returns the game's own plain description of what to draw.
	Scene() any

	// Menu lists the controls, given the draft of a move; the draft starts
	// as "". A seat's view has that seat's controls. The spectator's view has
	// those of the one seat to move, with nothing secret in them, and none
	// while several may move. Drafts come from outside: one that this
	// position could not have produced is refused.
	Menu(draft string) (Menu, error)

	// Judge says who stands to win, and by which moves.
	Judge(ctx context.Context, budget Budget) Verdict

	// Choose picks the referee's move, which may be shorthand: see [Expander].
	Choose(ctx context.Context, level Level, budget Budget) Move

	// Hint gives one step of advice on this position.
	Hint(ctx context.Context, step HintStep, budget Budget) Hint
}

// A Suggester is a [View] whose list of legal moves would give something
// away, or is of no use to someone typing. Autocomplete asks it instead.
type Suggester interface {
	Suggest(typed string) []Move
}

// A Sleuth is a [View] of a game that is won by finding something out. A review
// shows how its odds narrowed, in place of verdicts on the moves. Unlike Judge,
// Odds may be called on any seat's view at any time.
type Sleuth interface {
	// Odds reports false while there is nothing to find out.
	Odds(ctx context.Context, budget Budget) (Odds, bool)
}

// Odds says how near a seat is to the answer, where it is nearest.
type Odds struct {
	Possible, Total int     // answers not yet ruled out, and all that there were
	Likeliest       float64 // the estimated chance of the best guess
	Text            string  // a sentence or two that say so
	Scene           any     // the odds as a picture
}

// A Budget limits one piece of thinking. With a node limit, a seeded Rand and
// no deadline, an engine's answer is repeatable, whatever ran before it.
type Budget struct {
	Nodes int64      // positions to visit, or steps of like cost; 0 is no limit
	Bytes int64      // the most memory to hold at once, tables and all; never 0
	Rand  *rand.Rand // never nil
	Proof *Proof     // of the position that is asked about; may be nil
}

// A Proof carries what an engine has proved of one position from one piece of
// thinking to the next, so that a hint, expert's move and a verdict need only
// one search between them. It must go with no other position, not even one with
// the same [State.Key]; nor with a level below expert, which it would sharpen.
type Proof struct {
	// Found is nil until something is proved. Only the game knows what it
	// means. It is small, and never changes once set, so it may be copied.
	Found any
}

// A Result is how a game ends for the seat to move, under best play.
type Result string

// The results that a [Verdict] can give.
const (
	Win     Result = "win"
	Loss    Result = "loss"
	Draw    Result = "draw"
	Unknown Result = "unknown"
)

// A Verdict is an engine's judgement, for the seat to move.
type Verdict struct {
	Result Result
	Exact  bool // the result is proved

	// Margin is that seat's final lead, points already scored included. It
	// means something only when Exact, in a game with scores.
	Margin float64

	// Best holds 1 to [MaxListed] moves. When Exact they keep the result, or
	// the margin, and Complete says that no other move does. When unproved,
	// or lost in a game with no score, it holds the engine's choice.
	Best     []Move
	Complete bool
}

// A Level is how well the referee plays.
type Level string

// The levels. Expert is perfect wherever the solver is exact. The others err
// as learners do: early, and not one move from the end.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
	Expert Level = "expert"
)

// Levels lists the levels, weakest first.
func Levels() []Level { return []Level{Easy, Medium, Hard, Expert} }

// A HintStep says how much a hint gives away.
type HintStep int

// Hints climb through these steps.
const (
	Nudge    HintStep = iota + 1 // where to look; it gives away no strategy
	Idea                         // the idea, applied to this position
	Solution                     // the move, and why it works
)

// A Hint is advice in words that a thirteen-year-old can follow. It says so
// when the position is lost, and never passes a guess off as a proof.
type Hint struct {
	Text  string
	Move  Move // at Solution, the move advised
	Scene any  // if not nil, a scene with the marks that Text speaks of

	// Neutral is a Nudge's text without any word of who stands to win, for a
	// class that is still finding that out. Read it with [Hint.NeutralText].
	Neutral string
}

// NeutralText returns a nudge that does not tell who stands to win. A game that
// has none of its own gets one that suits any game.
func (h Hint) NeutralText() say.Text {
	if h.Neutral == "" {
		return say.T("Try each move in your head, and ask what your opponent's best answer would be.")
	}
	return say.Plain(h.Neutral)
}

package store

import (
	"time"

	"referee/rules"
	"referee/rules/match"
	"referee/rules/rating"
	"referee/rules/say"
)

// A Match is everything about one match, from challenge to result.
type Match struct {
	Version
	ID      string    `json:"id"`
	Created time.Time `json:"created"`
	Guild   string    `json:"guild,omitempty"` // "" in a direct message
	Channel string    `json:"channel"`

	Stage Stage `json:"stage"`
	Terms Terms `json:"terms"`

	// Lapses is when it ends if nobody acts, on a clock that stops during
	// downtime: see [Store.Beat].
	Lapses time.Time `json:"lapses"`

	// Waiting is when it began to wait for its next action, on the same clock.
	Waiting time.Time `json:"waiting"`

	// Held is when its class was paused, on the same clock, until the class goes on.
	Held time.Time `json:"held,omitzero"`

	// Clock is set once play starts, if the terms have one. It too stops
	// during downtime.
	Clock *match.Clock `json:"clock,omitempty"`

	// TakeBack is the latest request to take a move back.
	TakeBack *TakeBack `json:"take_back,omitempty"`

	// Advised lists those who took advice on the position before play started.
	Advised []string `json:"advised,omitempty"`

	// Absences holds what is known of players who may have walked away.
	Absences map[rules.Seat]Absence `json:"absences,omitempty"`

	// Players holds the IDs of those who have joined. Once play starts it is
	// in seat order, with [Referee] in the referee's seats.
	Players []string `json:"players"`

	Record *match.Record `json:"record,omitempty"` // once play starts
	Result *Result       `json:"result,omitempty"` // once it is finished

	// Boards holds the channel's board, then any that players have by DM.
	Boards []Board `json:"boards"`
}

// A TakeBack is a request that holds only in the position where it was made.
type TakeBack struct {
	Seat     rules.Seat `json:"seat"`
	Progress int        `json:"progress"` // see [match.Match.Progress]
	Refused  bool       `json:"refused,omitempty"`
}

// Referee stands in a list of players for a seat that the referee plays.
const Referee = ""

// A Stage says how far a match has got.
type Stage string

// A match gathers its players, and is then played and finished, unless it
// ends in one of the other stages first.
const (
	Gathering Stage = "gathering"
	Choosing  Stage = "choosing" // who starts, if the terms have a chooser
	Playing   Stage = "playing"
	Finished  Stage = "finished"
	Declined  Stage = "declined"
	Withdrawn Stage = "withdrawn"
	Lapsed    Stage = "lapsed"
)

// Live reports whether a match at this stage has yet to end.
func (s Stage) Live() bool { return s == Gathering || s == Choosing || s == Playing }

// Terms are what the players agreed to.
type Terms struct {
	Game    string      `json:"game"`
	Setup   string      `json:"setup"`
	Host    string      `json:"host"`
	Invited []string    `json:"invited,omitempty"` // a seat is kept for each
	Open    bool        `json:"open,omitempty"`    // anyone may take the others
	Level   rules.Level `json:"level"`
	First   string      `json:"first"` // "me", "them" or "random", said by the host
	Rated   bool        `json:"rated"` // as asked for; the result says if it was
	Secret  bool        `json:"secret,omitempty"`

	Invented Invented `json:"invented,omitzero"` // if the server has its own name for the setup

	Clock match.TimeControl `json:"clock,omitzero"`

	// From, if set, is the position to start from: a record with no actions.
	// If Fresh is set, it was dealt to be like Setup, and a rematch deals anew.
	From  *match.Record `json:"from,omitempty"`
	Fresh bool          `json:"fresh,omitempty"`

	// Chooser, if set, sees the first position and then chooses who starts.
	Chooser string `json:"chooser,omitempty"`

	Part      Part `json:"part,omitzero"`
	NoHints   bool `json:"no_hints,omitempty"`
	NoUndo    bool `json:"no_undo,omitempty"`
	NoRatings bool `json:"no_ratings,omitempty"` // the server had them off
	Practice  bool `json:"practice,omitempty"`   // it goes on no table

	// A rematch has its seating fixed. The return game of a pair also has the
	// seed of the first, so that both players get the same chance.
	Seating  []string `json:"seating,omitempty"`
	Unearned bool     `json:"unearned,omitempty"` // the game before was not played out
	Return   bool     `json:"return,omitempty"`

	Seed       uint64 `json:"seed"` // deals, unless the host chose one in Setup
	SeedChosen bool   `json:"seed_chosen,omitempty"`
}

// A Part says what larger thing a match belongs to, if any.
type Part struct {
	Kind string `json:"kind"`
	ID   string `json:"id,omitempty"`
	Note string `json:"note,omitempty"` // for that thing's own use

	// Caption is shown on the match's board. Where it is not set, Note may be.
	Caption say.Text `json:"caption,omitzero"`
}

// Supervised reports whether the larger thing is a tournament, which has rules
// of its own for players who are late or leave.
func (p Part) Supervised() bool { return p.Kind == "tournament" }

// A Board is a message that shows a match, and is kept up to date.
type Board struct {
	User    string `json:"user,omitempty"` // whose DM it is in; "" for the channel's
	Channel string `json:"channel,omitempty"`
	Message string `json:"message,omitempty"` // "" until it is known to be posted
	Version int    `json:"version"`           // rises whenever it needs redrawing
	Posts   int    `json:"posts,omitempty"`   // how many messages it has been
	Refused bool   `json:"refused,omitempty"` // the user takes no DMs, or the message shows another match now

	// Behind is set while the message shows an old position, because the chat
	// service would not let it be edited.
	Behind bool `json:"behind,omitempty"`
}

// A Result is how a match ended, and what that earned. It is stored, and never
// derived again.
type Result struct {
	Ended   time.Time    `json:"ended"`
	Winners []rules.Seat `json:"winners,omitempty"`
	Scores  []float64    `json:"scores,omitempty"`

	Season int `json:"season,omitempty"`

	Void   bool   `json:"void,omitempty"`   // it is on nobody's record
	Remark string `json:"remark,omitempty"` // Note, in English

	// Note says what it earned, or why it earned nothing. Results stored in
	// format 1 have only a Remark.
	Note  say.Text `json:"note,omitzero"`
	Badge bool     `json:"badge,omitempty"` // it completed a run for a badge

	Ratings []RatingChange `json:"ratings,omitempty"` // by seat, if it was rated
	Run     *Run           `json:"run,omitempty"`     // of a team
}

// A RatingChange is what a duel did to one player's ratings.
type RatingChange struct {
	Before  rating.Rating `json:"before"` // in this game
	After   rating.Rating `json:"after"`
	Overall rating.Rating `json:"overall"` // afterwards, over all games
}

// A Run is how well a team did. Runs of one setup are ranked in field order.
type Run struct {
	Won   bool          `json:"won"`
	Hints int           `json:"hints"`
	Moves int           `json:"moves"`
	Took  time.Duration `json:"took"`
}

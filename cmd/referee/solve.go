package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"referee/rules"
	"referee/rules/match"
)

// solveBytes caps the solver's tables.
const solveBytes = 1 << 30

type solveCmd struct {
	JSON     bool          `help:"Print one JSON object."`
	Think    time.Duration `default:"2s" help:"How long the solver may think."`
	Position position      `embed:""`
}

// A solution is what solve prints. Its JSON is a promise to other programs,
// and counts seats from 1.
type solution struct {
	Setup        string       `json:"setup"`
	Over         bool         `json:"over"`
	Turn         int          `json:"turn,omitzero"`
	Winners      []int        `json:"winners"`
	Scores       []float64    `json:"scores,omitzero"`
	Legal        *int64       `json:"legal,omitzero"`
	Moves        []rules.Move `json:"moves,omitzero"`
	Outcome      rules.Result `json:"outcome,omitzero"`
	Exact        bool         `json:"exact"`
	Margin       *float64     `json:"margin,omitzero"`
	Best         []rules.Move `json:"best,omitzero"`
	BestComplete *bool        `json:"best_complete,omitzero"`
	Answer       string       `json:"answer,omitzero"`
}

// Run plays the moves and prints the verdict.
func (c *solveCmd) Run(ctx context.Context, term terminal) error {
	m, err := c.Position.play()
	if err != nil {
		return c.Position.suggestQuotes(err)
	}
	ctx, done, err := startThinking(ctx, term, c.Think)
	if err != nil {
		return err
	}
	s := solve(ctx, m)
	done()
	if c.JSON {
		return json.NewEncoder(term.out).Encode(s)
	}
	_, err = io.WriteString(term.out, s.String())
	return err
}

func solve(ctx context.Context, m *match.Match) solution {
	outcome := m.Outcome()
	s := solution{Setup: m.Setup().String(), Over: outcome.Over, Winners: []int{}, Scores: outcome.Scores}
	for _, seat := range outcome.Winners {
		s.Winners = append(s.Winners, seat.Number())
	}
	// A secret move, such as placing a ship, is told nothing.
	if secretive, ok := m.State().(rules.Secretive); ok && len(m.Line()) > 0 {
		s.Answer = secretive.Answer(m.Line()[len(m.Line())-1].Seat)
	}
	if s.Over {
		s.Legal, s.Moves, s.Exact = new(int64), []rules.Move{}, true
		return s
	}

	mover := m.Movers()[0]
	s.Turn = mover.Number()
	if legal, listed := rules.CountMoves(m.State(), mover); listed {
		s.Legal = &legal
		s.Moves, _ = rules.FirstMoves(m.State().Moves(mover), rules.MaxListed)
	}
	verdict := m.View(mover).Judge(ctx, rules.Budget{Bytes: solveBytes, Rand: seededRand(m.Setup())})
	s.Outcome, s.Exact, s.Best, s.BestComplete = verdict.Result, verdict.Exact, verdict.Best, &verdict.Complete
	if verdict.Exact && outcome.Scores != nil {
		s.Margin = new(verdict.Margin + 0) // adding 0 turns −0 into 0
	}
	return s
}

// String is the solution for people to read.
func (s solution) String() string {
	var b strings.Builder
	line := func(name, format string, args ...any) {
		fmt.Fprintf(&b, "%-9s"+format+"\n", append([]any{name + ":"}, args...)...)
	}
	line("Setup", "%s", s.Setup)
	if s.Answer != "" {
		line("Answer", "%s", s.Answer)
	}
	if s.Scores != nil {
		line("Scores", "%s", list(s.Scores))
	}
	switch {
	case s.Over && len(s.Winners) == 0:
		line("Over", "nobody wins")
	case s.Over:
		line("Over", "won by seat %s", list(s.Winners))
	default:
		line("Turn", "seat %d", s.Turn)
		if s.Legal != nil {
			line("Legal", "%d", *s.Legal)
		}
		line("Outcome", "%s", s.judgement())
		line("Best", "%s", list(s.Best))
	}
	return b.String()
}

func (s solution) judgement() string {
	text := fmt.Sprintf("%s for seat %d", s.Outcome, s.Turn)
	switch {
	case s.Margin != nil:
		return fmt.Sprintf("%s, by %+g (proved)", text, *s.Margin)
	case s.Exact:
		return text + " (proved)"
	}
	return text + " (not proved)"
}

func list[T any](items []T) string {
	const most = 20
	var texts []string
	for _, item := range items[:min(len(items), most)] {
		texts = append(texts, fmt.Sprint(item))
	}
	if len(items) > most {
		texts = append(texts, "and more")
	}
	return strings.Join(texts, ", ")
}

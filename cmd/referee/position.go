package main

import (
	"fmt"
	"math/rand/v2"
	"time"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/match"
)

// defaultSeed makes the command line repeatable.
const defaultSeed = 1

// A position is a setup and some moves, as solve and draw take them.
type position struct {
	Setup string   `arg:"" help:"A game and its settings, such as \"nim 3 5 7 last=loses\"."`
	Moves []string `arg:"" optional:"" name:"move" help:"Moves to play first, one to an argument."`
}

// play makes each move for the lowest seat that may move.
func (p position) play() (*match.Match, error) {
	setup, err := catalogue.Games().ParseSetup(p.Setup)
	if err != nil {
		return nil, err
	}
	m, err := match.Start(setup, defaultSeed)
	if err != nil {
		return nil, err
	}
	rng := seededRand(setup)
	for i, move := range p.Moves {
		var mover rules.Seat
		if !m.Over() {
			mover = m.Movers()[0]
		}
		if m, err = m.Play(mover, move, time.Time{}, rng); err != nil {
			return nil, fmt.Errorf("move %d, %s: %w", i+1, rules.Quote(move), err)
		}
	}
	return m, nil
}

func seededRand(setup rules.Setup) *rand.Rand {
	if setup.Seeded {
		return rand.New(rand.NewPCG(setup.Seed, 1))
	}
	return rand.New(rand.NewPCG(defaultSeed, 1))
}

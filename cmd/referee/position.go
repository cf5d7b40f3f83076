package main

import (
	"fmt"
	"math/rand/v2"
	"time"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/match"
	"referee/rules/say"
)

// defaultSeed makes the command line repeatable.
const defaultSeed = 1

// A position is a setup and some moves, as solve and draw take them.
type position struct {
	Setup string   `arg:"" help:"A game and its settings, such as \"nim 3 5 7 last=loses\"."`
	Moves []string `arg:"" optional:"" name:"move" help:"Moves to play first, one to an argument."`
}

// play makes each move for the lowest seat that may move.
func (p position) play() (*match.Match, error) { return p.playIn(nil) }

// playIn is like play, for a match in a language. Its words are understood too.
func (p position) playIn(language *say.Language) (*match.Match, error) {
	setup, err := readSetup(p.Setup, language)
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
		if m, err = m.Play(mover, rules.RespellMove(m.State(), mover, move, language), time.Time{}, rng); err != nil {
			return nil, fmt.Errorf("move %d, %s: %w", i+1, rules.Quote(move), err)
		}
	}
	return m, nil
}

// readSetup reads a setup that is to be played in a language, and may be typed in it.
func readSetup(text string, language *say.Language) (rules.Setup, error) {
	games := catalogue.Games()
	setup, err := games.ParseSetup(games.Respell(text, language))
	setup.Language = language
	return setup, err
}

func seededRand(setup rules.Setup) *rand.Rand {
	if setup.Seeded {
		return rand.New(rand.NewPCG(setup.Seed, 1))
	}
	return rand.New(rand.NewPCG(defaultSeed, 1))
}

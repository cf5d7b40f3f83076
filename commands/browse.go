package commands

import (
	"context"
	"errors"

	"referee/commands/internal/chat"
	"referee/commands/internal/classroom"
)

// These describe the games and the commands to pages, in the language of a request's user.

type (
	// A Game is one of the games, at some setup.
	Game = classroom.Game

	// A SetupChoice is a game's numbers, or one of its options.
	SetupChoice = classroom.SetupChoice
)

// A Refusal is an error that is a user's mistake. Its message is for them to read,
// in the platform's markup.
type Refusal string //nolint:errname // It is named as in package rules.

func (r Refusal) Error() string { return string(r) }

// refusal puts an error into words, if it is a user's mistake.
func (p presenter) refusal(err error) error {
	if reason, fault := chat.RefusalIn(err); !reason.IsZero() && fault == nil {
		return Refusal(p.text(reason))
	}
	return err
}

// Games lists the games, a family at a time, with those that the class has invented first.
func (s *Service) Games(ctx context.Context, r Request) ([]Game, error) {
	return roomOf(s.core).ListGames(ctx, s.prefixed(r))
}

// Game describes the game of a setup, or gives a [Refusal]. A game's name alone
// stands for the setup that lists lead with.
func (s *Service) Game(ctx context.Context, r Request, setup string) (Game, error) {
	r, p := s.reading(r)
	game, err := roomOf(s.core).Game(ctx, r, setup)
	return game, p.refusal(err)
}

// Cover draws how a setup starts, or gives a [Refusal].
func (s *Service) Cover(r Request, setup string) (File, error) {
	r, p := s.reading(r)
	m, err := roomOf(s.core).Cover(r, setup)
	switch {
	case err != nil:
		return File{}, p.refusal(err)
	case len(m.Files) == 0:
		return File{}, errors.New("the cover could not be drawn")
	}
	return p.message(m).Files[0], nil
}

// Command describes one of the commands that the service's platform has.
func (s *Service) Command(r Request, name string) (Command, bool) {
	c, ok := s.core.CommandNamed(name)
	_, p := s.reading(r)
	return describeCommand(c, p.text), ok
}

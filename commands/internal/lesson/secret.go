package lesson

import (
	"context"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

func (s *service) reveal(l *store.Lesson, change *store.Change) error {
	setup, err := s.setupAt(l, l.Step)
	if err != nil {
		return err
	}
	game := setup.Game
	if slices.Contains(l.Revealed, game.Name) {
		return rules.RefuseWith(say.T("The secret of {game} is out already.", "game", chat.Title(game)))
	}
	// The class is done with the games before it, too.
	for _, text := range l.Setups[:l.Step+1] {
		if earlier, err := s.Games.Find(text); err == nil && !slices.Contains(l.Revealed, earlier.Name) {
			l.Revealed = append(l.Revealed, earlier.Name)
		}
	}
	text := chat.Lines{say.Heading(2, say.T("The secret of {game}", "game", chat.Title(game))), chat.Ponder(game), say.Marked(game.Manual.Answer)}
	text.Add(say.Small(say.T("Hints, reviews and notebooks now tell all.")))
	core.OweMessage(change, l.ID, "reveal "+game.Name, s.GameTime(), l.Guild, l.Notice.Channel, text.Text())
	return nil
}

// keepLessonSecret refuses to give away the strategy of a game that a user's
// lesson has yet to reveal, or of another game with the same rules.
func (s *service) keepLessonSecret(ctx context.Context, user string, game *rules.Game) error {
	running, err := s.Store.LessonsOf(ctx, user)
	for _, l := range running {
		var taught, revealed bool
		for _, text := range l.Setups {
			if other, err := s.Games.Find(text); err == nil && game.SameRules(other) {
				taught, revealed = true, revealed || slices.Contains(l.Revealed, other.Name)
			}
		}
		if taught && !revealed && user != l.Teacher {
			return rules.RefuseWith(say.T("Your class is still looking for the secret of this game, so I keep it until your teacher presses **Reveal**."))
		}
	}
	return err
}

package core

import (
	"context"
	"slices"
	"unicode/utf8"

	"referee/commands/internal/chat"
	"referee/render"
	"referee/rules"
)

// PressBoard posts a board afresh, at the foot of the channel.
func (s *Service) PressBoard(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	r.Message = ""
	return s.UpdateBoard(ctx, r, c.Subject, func(e *Edit) error {
		if e.SeatOf(r.User) == rules.Spectator && !slices.Contains(e.Expected(), r.User) {
			return chat.ErrUnknownControl
		}
		return nil
	})
}

// Illustrate adds a picture to a message, and reports whether its description
// is too long for the platform. A game can go on without its picture.
func (s *Service) Illustrate(m *chat.Message, b render.Board) (wordy bool) {
	picture, err := Recovering(func() (render.Picture, error) { return s.config.Draw(b) })
	if err != nil {
		s.config.Log.Error("draw a board", "game", b.Game.Name, "err", err)
		return false
	}
	m.Files = chat.Picture("board", picture)
	return utf8.RuneCountInString(picture.Text) > s.config.Platform.Limits.Alt
}

package core

import (
	"context"
	"errors"
	"slices"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// Each of these asks the features in turn, so that neither the core nor any
// feature need know which of them has something to add.

func (s *Service) boardMessage(t *LoadedMatch, board int, draft string) (chat.Message, error) {
	i := slices.IndexFunc(s.features, func(f Feature) bool { return f.Board != nil })
	m, err := s.features[i].Board(t, board, draft)
	m.Language = s.BoardLanguage(t, board)
	return m, err
}

// Captions returns the features' lines for the top of a match's board.
func (s *Service) Captions(t *LoadedMatch) []say.Text {
	var captions []say.Text
	for _, f := range s.features {
		if f.Caption != nil {
			captions = append(captions, f.Caption(t))
		}
	}
	return captions
}

// UnplayedButtons returns the features' buttons for a match that has had no play.
func (s *Service) UnplayedButtons(t *LoadedMatch) []chat.Button {
	var buttons []chat.Button
	for _, f := range s.features {
		if t.Play == nil && f.UnplayedButtons != nil {
			buttons = append(buttons, f.UnplayedButtons(t)...)
		}
	}
	return buttons
}

// AfterButtons returns the features' buttons for a finished match.
func (s *Service) AfterButtons(t *LoadedMatch) []chat.Button {
	var buttons []chat.Button
	for _, f := range s.features {
		if f.AfterButtons != nil {
			buttons = append(buttons, f.AfterButtons(t)...)
		}
	}
	return buttons
}

func (s *Service) noteAdvanced(e *Edit) {
	for _, f := range s.features {
		if f.Advanced != nil {
			f.Advanced(e)
		}
	}
}

func (s *Service) noteUserLeft(e *Edit, seat rules.Seat) {
	for _, f := range s.features {
		if f.UserLeft != nil {
			f.UserLeft(e, seat)
		}
	}
}

// NoteConfigured lets the features add to a change of a server's settings.
func (s *Service) NoteConfigured(change *store.Change, server *store.Server) {
	for _, f := range s.features {
		if f.Configured != nil {
			f.Configured(change, server)
		}
	}
}

// noticesNaming returns the tasks that redraw whatever shows the name of a request's user.
func (s *Service) noticesNaming(ctx context.Context, r chat.Request) (tasks []store.TaskID, err error) {
	for _, f := range s.features {
		if f.Notices != nil {
			more, failed := f.Notices(ctx, r)
			tasks, err = append(tasks, more...), errors.Join(err, failed)
		}
	}
	return tasks, err
}

// NoteLeaving tells the features of a user who is about to be forgotten.
func (s *Service) NoteLeaving(ctx context.Context, user string) (err error) {
	for _, f := range s.features {
		if f.Leaving != nil {
			err = errors.Join(err, f.Leaving(ctx, user))
		}
	}
	return err
}

// NoteForgetting lets the features take a user out of a document.
func (s *Service) NoteForgetting(change *store.Change, doc store.Document, user string) {
	for _, f := range s.features {
		if f.Forgetting != nil {
			f.Forgetting(change, doc, user)
		}
	}
}

// ExportPart returns a user's part of a document, if any feature knows its kind.
func (s *Service) ExportPart(doc store.Document, user string) (part any, known bool) {
	for _, f := range s.features {
		if f.Exporting == nil {
			continue
		}
		if part, known := f.Exporting(doc, user); known {
			return part, true
		}
	}
	return nil, false
}

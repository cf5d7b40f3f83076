package commands

import (
	"context"
	"errors"
	"slices"

	"referee/rules"
	"referee/store"
)

// Each of these asks the features in turn, so that neither the core nor any
// feature need know which of them has something to add.

func (s *Service) boardMessage(t *table, board int, draft string) (Message, error) {
	i := slices.IndexFunc(s.features, func(f feature) bool { return f.board != nil })
	return s.features[i].board(t, board, draft)
}

// captions returns the features' lines for the top of a match's board.
func (s *Service) captions(t *table) []string {
	var captions []string
	for _, f := range s.features {
		if f.caption != nil {
			captions = append(captions, f.caption(t))
		}
	}
	return captions
}

// unplayedButtons returns the features' buttons for a match that has had no play.
func (s *Service) unplayedButtons(t *table) []Button {
	var buttons []Button
	for _, f := range s.features {
		if t.play == nil && f.unplayedButtons != nil {
			buttons = append(buttons, f.unplayedButtons(t)...)
		}
	}
	return buttons
}

// afterButtons returns the features' buttons for a finished match.
func (s *Service) afterButtons(t *table) []Button {
	var buttons []Button
	for _, f := range s.features {
		if f.afterButtons != nil {
			buttons = append(buttons, f.afterButtons(t)...)
		}
	}
	return buttons
}

func (s *Service) noteAdvanced(e *edit) {
	for _, f := range s.features {
		if f.advanced != nil {
			f.advanced(e)
		}
	}
}

func (s *Service) noteUserLeft(e *edit, seat rules.Seat) {
	for _, f := range s.features {
		if f.userLeft != nil {
			f.userLeft(e, seat)
		}
	}
}

// noteConfigured lets the features add to a change of a server's settings.
func (s *Service) noteConfigured(change *store.Change, server *store.Server) {
	for _, f := range s.features {
		if f.configured != nil {
			f.configured(change, server)
		}
	}
}

// noticesNaming returns the tasks that redraw whatever shows the name of a request's user.
func (s *Service) noticesNaming(ctx context.Context, r Request) (tasks []store.TaskID, err error) {
	for _, f := range s.features {
		if f.notices != nil {
			more, failed := f.notices(ctx, r)
			tasks, err = append(tasks, more...), errors.Join(err, failed)
		}
	}
	return tasks, err
}

// noteLeaving tells the features of a user who is about to be forgotten.
func (s *Service) noteLeaving(ctx context.Context, user string) (err error) {
	for _, f := range s.features {
		if f.leaving != nil {
			err = errors.Join(err, f.leaving(ctx, user))
		}
	}
	return err
}

// noteForgetting lets the features take a user out of a document.
func (s *Service) noteForgetting(change *store.Change, doc store.Document, user string) {
	for _, f := range s.features {
		if f.forgetting != nil {
			f.forgetting(change, doc, user)
		}
	}
}

// exportPart returns a user's part of a document, if any feature knows its kind.
func (s *Service) exportPart(doc store.Document, user string) (part any, known bool) {
	for _, f := range s.features {
		if f.exporting == nil {
			continue
		}
		if part, known := f.exporting(doc, user); known {
			return part, true
		}
	}
	return nil, false
}

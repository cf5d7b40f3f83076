package core

import (
	"context"

	"referee/store"
)

// conclude records the result of a match that has just ended, with everything
// that it earns.
func (s *Service) conclude(ctx context.Context, e *Edit) error {
	e.Stage = store.Finished
	e.Cancel(taskTurn)
	if e.Result == nil {
		e.Result = &store.Result{}
	}
	server, err := s.store.Server(ctx, e.Guild)
	if err != nil {
		return err
	}
	e.Result.Season = server.Season()
	e.Result.Ended = e.Now()
	e.decide()
	for _, f := range s.features {
		if f.Concluded == nil {
			continue
		}
		if err := f.Concluded(ctx, e); err != nil {
			return err
		}
	}
	return nil
}

package canvas

import "sync"

// MostAtOnce is how many pictures may be drawn at once without making new buffers.
const MostAtOnce = 3

// A spares keeps large buffers for the next picture. A [sync.Pool] would keep one
// for every core, and make them all again after each collection.
type spares[T any] struct {
	fresh func() *T

	mu   sync.Mutex
	idle []*T
}

func (s *spares[T]) take() *T {
	s.mu.Lock()
	defer s.mu.Unlock()
	last := len(s.idle) - 1
	if last < 0 {
		return s.fresh()
	}
	spare := s.idle[last]
	s.idle[last], s.idle = nil, s.idle[:last]
	return spare
}

func (s *spares[T]) giveBack(spare *T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.idle) < MostAtOnce {
		s.idle = append(s.idle, spare)
	}
}

package core

import (
	"errors"
	"sync"
)

const (
	// workers is how many tasks run at once. A task that waits for an engine
	// stops counting as one, so that thinking never holds up a board.
	workers = 64

	// mostThinkingTasks bounds the memory that those tasks hold.
	mostThinkingTasks = 256
)

var errTooManyThinking = errors.New("too many tasks are waiting for an engine")

// A crew counts the tasks in flight.
type crew struct {
	mu                sync.Mutex
	working, thinking int
}

// idle is how many more tasks may start.
func (c *crew) idle() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return workers - c.working
}

// start counts a task in. The task calls stepAside before it waits for an
// engine, and done when it ends.
func (c *crew) start() (stepAside func() error, done func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.working++
	countedIn := &c.working
	stepAside = func() error {
		c.mu.Lock()
		defer c.mu.Unlock()
		if countedIn == &c.working && c.thinking >= mostThinkingTasks {
			return errTooManyThinking
		}
		*countedIn--
		countedIn = &c.thinking
		*countedIn++
		return nil
	}
	return stepAside, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		*countedIn--
	}
}

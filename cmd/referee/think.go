package main

import (
	"context"
	"fmt"
	"time"

	"referee/cmd/referee/internal/progress"
)

// startThinking returns a context that ends after the time that --think allows, and
// shows the time passing until done is called.
func startThinking(ctx context.Context, term terminal, allowed time.Duration) (_ context.Context, done func(), _ error) {
	if allowed <= 0 {
		return nil, nil, usageError{fmt.Errorf("--think must be a time above zero, such as 2s, not %s", allowed)}
	}
	ctx, cancel := context.WithTimeout(ctx, allowed)
	began := time.Now()
	stop := progress.Show(term.err, func() string {
		return fmt.Sprintf("Thinking: %.1fs of at most %s", time.Since(began).Seconds(), allowed)
	})
	return ctx, func() {
		stop()
		cancel()
	}, nil
}

// Package progress shows how a long command is getting on, to someone who is
// watching it on a terminal.
package progress

import (
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"
)

const every = 200 * time.Millisecond

// Show keeps one line up to date until stop is called, which rubs it out. It
// writes nothing unless w is a terminal, and nothing for a quick command.
func Show(w io.Writer, line func() string) (stop func()) {
	if file, ok := w.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return func() {}
	}
	return show(w, line)
}

func show(w io.Writer, line func() string) (stop func()) {
	done := make(chan struct{})
	var showing sync.WaitGroup
	showing.Go(func() {
		// Spaces rub out what was there: not every console knows escape codes.
		var width int
		for tick := time.Tick(every); ; {
			select {
			case <-tick:
				text := line()
				width = max(width, len(text))
				fmt.Fprintf(w, "\r%-*s", width, text)
			case <-done:
				if width > 0 {
					fmt.Fprintf(w, "\r%*s\r", width, "")
				}
				return
			}
		}
	})
	return func() {
		close(done)
		showing.Wait()
	}
}

// A Meter counts the bytes written to it. It is safe for concurrent use.
type Meter struct{ atomic.Int64 }

func (m *Meter) Write(p []byte) (int, error) {
	m.Add(int64(len(p)))
	return len(p), nil
}

// String gives the count for people to read.
func (m *Meter) String() string {
	if n := float64(m.Load()); n < 1e6 {
		return fmt.Sprintf("%.1f kB", n/1e3)
	}
	return fmt.Sprintf("%.1f MB", float64(m.Load())/1e6)
}

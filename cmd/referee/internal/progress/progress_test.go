package progress

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgress(t *testing.T) {
	for name, test := range map[string]struct {
		show  func(w io.Writer, line func() string) func()
		lasts time.Duration
		want  string
	}{
		"is rewritten and rubbed out": {show, every * 5 / 2, "\r10%\r9% \r   \r"},
		"spares a quick command":      {show, every / 2, ""},
		"is for terminals alone":      {Show, every * 5 / 2, ""},
	} {
		synctest.Test(t, func(t *testing.T) {
			var screen strings.Builder
			lines := []string{"10%", "9%"}
			stop := test.show(&screen, func() (line string) {
				line, lines = lines[0], lines[1:]
				return line
			})
			time.Sleep(test.lasts)
			if stop(); screen.String() != test.want {
				t.Errorf("progress %s: got %q, want %q", name, &screen, test.want)
			}
		})
	}
}

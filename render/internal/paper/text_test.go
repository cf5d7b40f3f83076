package paper

import (
	"slices"
	"strings"
	"testing"
)

func TestTextIsWrapped(t *testing.T) {
	for _, tt := range []struct {
		markdown string
		width    float64
		want     []string
	}{
		{"Take **two** coins, *not* `3`.", 100, []string{"Take two coins, not 3."}},
		{"Take **two**, not three.", 20, []string{"Take two, ", "not three."}},
		{`A \*name\* and ` + "`a*b`", 100, []string{"A *name* and a*b"}},
		{"- 💡 Gagné\u202f!", 100, []string{"•  Gagné\u00a0!"}},
		{"Take two — not 3.", 20, []string{"Take ", "two — not ", "3."}},
		{"拿走两颗，（对手）就输。", 17, []string{"拿走两", "颗，（对", "手）就", "输。"}},
	} {
		var got []string
		for _, line := range wrap(New("", "en", false).pieces(tt.markdown, Body), tt.width) {
			var text strings.Builder
			for _, p := range line {
				text.WriteString(p.text)
			}
			got = append(got, text.String())
		}
		if !slices.Equal(got, tt.want) {
			t.Errorf("%q is laid out as %q, want %q", tt.markdown, got, tt.want)
		}
	}
}

package words

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

func FuzzPiecesAgreeWithTheirPattern(f *testing.F) {
	pattern := regexp.MustCompile(`\d+\^\d+|\d*\.\d+|\d+/\d+|\d+|\pL[\pL\pM]*|@`)
	for _, text := range []string{"", "take 2 from b", "a1-a2,", "10^15^2 ^3 4^", "2.5.5 .5 5. 1/2/3 /2 2/", "@@x", "e\u0301 \u0301e 取2个", "\xff1\xff"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var got []string
		var joined strings.Builder
		for gap, piece := range pieces(text) {
			if joined.WriteString(gap + piece); piece != "" {
				got = append(got, piece)
			}
		}
		if want := pattern.FindAllString(text, -1); !slices.Equal(got, want) || joined.String() != text {
			t.Errorf("%q gives %q, and with its gaps %q; want %q", text, got, &joined, want)
		}
	})
}

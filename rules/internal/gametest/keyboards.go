package gametest

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"referee/rules"
)

// keyboards retype text as a phone would, and as Japanese, Russian, Greek,
// Arabic and Hindi keyboards would.
var keyboards = []*strings.Replacer{
	keyboard(" -12=", "\u00a0−１２:"),
	keyboard(" -(),=0123456789abc", "\u3000ー（），＝０１２３４５６７８９ａｂｃ"),
	keyboard("aceopxyABCEHKMT", "асеорхуАВСЕНКМТ"),
	keyboard("oABEHIKMNT", "οΑΒΕΗΙΚΜΝΤ"),
	keyboard(",0123456789", "،٠١٢٣٤٥٦٧٨٩"),
	keyboard("0123456789", "०१२३४५६७८९"),
}

func keyboard(ours, theirs string) *strings.Replacer {
	var pairs []string
	for i, r := range []rune(theirs) {
		pairs = append(pairs, ours[i:i+1], string(r))
	}
	return strings.NewReplacer(pairs...)
}

func onOtherKeyboards(text string) (spellings []string) {
	for _, k := range keyboards {
		spellings = append(spellings, k.Replace(text), k.Replace(strings.ToUpper(text)))
	}
	return spellings
}

var number = regexp.MustCompile(`\d+`)

// strays are ways to spoil a number, none of which any game can read.
var strays = []string{"%s²", "⁻%s", "%s½", "%s.5", ".%s", "%s/2", "%s%%", "±%s", "√%s", "<%s", "_%s", "%s^", "+-%s", "%s'7", "%s🐶"}

// withStraySigns spoils text in many ways, at each number.
func withStraySigns(text string) (spoilt []string) {
	for _, at := range number.FindAllStringIndex(text, -1) {
		for _, format := range strays {
			spoilt = append(spoilt, text[:at[0]]+fmt.Sprintf(format, text[at[0]:at[1]])+text[at[1]:])
		}
	}
	return spoilt
}

// checkSigns checks that no sign in a move is dropped.
func (r *run) checkSigns(mover rules.Seat, move rules.Move) {
	s, text := r.m.State(), string(move)
	for _, spoilt := range append(withStraySigns(text), text+"-", text+" +", text+" ©") {
		if got, err := rules.ReadMove(s, mover, spoilt); !isRefusal(err) {
			r.failf("%q reads as %q, %v; want a refusal", spoilt, got, err)
		}
	}
	// A minus sign counts however it is spaced, unless it could be a hyphen.
	for _, at := range number.FindAllStringIndex(text, -1) {
		before, after := text[:at[0]], text[at[0]:]
		want, wantErr := rules.ReadMove(s, mover, before+" -"+after)
		for _, minus := range []string{", - ", "(− ", " ー"} {
			if got, err := rules.ReadMove(s, mover, before+minus+after); err == nil && (wantErr != nil || got != want) {
				r.failf("%q reads as %q; want %q, %v", before+minus+after, got, want, wantErr)
			}
		}
	}
}

// checkSetupSigns checks that setups can be typed on any keyboard, and that no
// sign is dropped from a number in them.
func checkSetupSigns(t *testing.T, g *rules.Game) {
	t.Helper()
	games, want := rules.Catalogue{g}, g.FeaturedSetup().String()
	for _, text := range onOtherKeyboards(want) {
		if got, err := games.ParseSetup(text); err != nil || got.String() != want {
			t.Errorf("setup %q gives an error or another setup (%v); want %q", text, err, want)
		}
	}
	for _, text := range withStraySigns(want) {
		if got, err := games.ParseSetup(text); !isRefusal(err) {
			t.Errorf("setup %q reads as %q, %v; want a refusal", text, got, err)
		}
	}
}

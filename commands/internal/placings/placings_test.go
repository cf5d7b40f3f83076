package placings

import (
	"fmt"
	"strings"
	"testing"

	"referee/rules/pairing"
	"referee/store"
)

// played builds a tournament of entrants A, B, … from rounds such as "AB20 C=".
// A result is two entrants and their points, with "-" for one who was absent
// and "/" for one who lost a game and missed the other. "C=" is a bye.
func played(format store.Format, entrants int, left string, rounds ...string) *store.Tournament {
	t := &store.Tournament{Format: format, Entrants: make([]store.Entrant, entrants), Round: len(rounds)}
	for _, name := range left {
		t.Entrants[name-'A'].Out = true
	}
	for round, results := range rounds {
		for result := range strings.FieldsSeq(results) {
			p := store.Pairing{Round: round + 1, Scored: GamesPerPairing, Entrants: [2]int{int(result[0] - 'A'), pairing.Bye}}
			scores := "2"
			if result[1] != '=' {
				p.Entrants[1], scores = int(result[1]-'A'), result[2:]
			}
			for side, score := range scores {
				switch p.Came[side] = score != '-'; score {
				case '-':
				case '/':
					p.Missed[side] = 1
				default:
					p.Points[side] = float64(score - '0')
				}
				t.Entrants[p.Entrants[side]].Points += p.Points[side]
			}
			t.Pairings = append(t.Pairings, p)
		}
	}
	return t
}

// spell writes each row as its place, name and points, and the tie-break if it decides.
func spell(table Table) string {
	var rows []string
	for _, row := range table {
		text := fmt.Sprintf("%d%c:%g", row.Place, 'A'+row.Entrant, row.Points)
		if row.Separated {
			text += fmt.Sprintf("(%g)", row.TieBreak)
		}
		rows = append(rows, text)
	}
	return strings.Join(rows, " ")
}

func TestOf(t *testing.T) {
	for name, tc := range map[string]struct {
		tournament *store.Tournament
		want       string
	}{
		"one who played under half is left out": {
			played(store.RoundRobin, 4, "A", "AB20 CD11", "AC-2 BD11", "AD-2 BC11"), "1B:2 1C:2 1D:2 0A:2",
		},
		"as soon as they leave": {
			played(store.RoundRobin, 4, "B", "AB20 CD11"), "1C:1 1D:1 3A:0 0B:0",
		},
		"or if they never leave, but seldom come": {
			played(store.RoundRobin, 4, "", "AB-2 CD11", "AC20 BD11", "AD-2 BC11"), "1B:2 1C:2 1D:2 0A:2",
		},
		"exactly half is enough": {
			played(store.RoundRobin, 4, "A", "AB20 CD11", "AC/2 BD11", "AD-2 BC11"), "1C:4 1D:4 3A:2 3B:2",
		},
		"a leader who leaves stays first": {
			played(store.Swiss, 4, "A", "AB20 CD20", "AC20 BD20"), "1A:4 2B:2 2C:2 4D:0",
		},
		"the tie-break is shown where it decides": {
			played(store.Swiss, 6, "", "AB20 CD20 EF11", "AE20 CF20 BD20"), "1A:4(3) 2C:4(1) 3B:2 4E:1 4F:1 6D:0",
		},
		// E has its own 2 for the bye, and A's 4. B has A's 4 and C's 2.
		"a bye counts as an opponent on the same points": {
			played(store.Swiss, 5, "", "AB20 CD20 E=", "AE20 BC20 D="), "1A:4 2B:2(6) 2E:2(6) 4C:2(4) 4D:2(4)",
		},
		// A has its own 4 for the forfeit, not B's 2, and E's 1.
		"so does a forfeit": {
			played(store.Swiss, 6, "", "AB2- CD20 EF11", "AE20 CF20 BD20"), "1A:4(5) 2C:4(1) 3B:2 4E:1 4F:1 6D:0",
		},
		// B is worth 1 to A, for the round that B was away, while D is worth 0 to C.
		"an opponent who left draws the rest": {
			played(store.Swiss, 7, "BG", "AB20 CD20 EF20 G=", "AE11 CF11 DG02"), "1G:4 2A:3(4) 2E:3(4) 4C:3(1) 5F:1 6D:0(7) 7B:0(3)",
		},
	} {
		if got := spell(Of(tc.tournament)); got != tc.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, tc.want)
		}
	}
}

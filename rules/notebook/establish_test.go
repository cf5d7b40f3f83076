package notebook_test

import (
	"testing"

	"referee/rules/notebook"
)

func TestOnlyWhatFollowsIsEstablished(t *testing.T) {
	for _, c := range []struct {
		name                    string
		met                     []notebook.Entry
		claims                  []notebook.Claim
		safe, unsafe, unsettled string
	}{
		{"one game", []notebook.Entry{"0.6", "0.5", "0.3", "0.1", "0.0"}, nil, "1", "0 3", "5 6"},
		{"every move from 5 is known", []notebook.Entry{"0.6", "0.5", "0.4", "0.3", "0.2", "0.1"}, nil, "1 5", "2 3 4 6", ""},
		{"a defended claim", []notebook.Entry{"0.11", "0.13"}, []notebook.Claim{{Entry: "0.9", Defended: true}}, "9", "11", "13"},
		{"a mere claim", []notebook.Entry{"0.11"}, []notebook.Claim{{Entry: "0.9"}}, "", "", "11"},
	} {
		sheet := open(t, "poison").Pages(nil)[0].Establish(c.met, c.claims)
		got := [3]string{labels(sheet, notebook.Safe), labels(sheet, notebook.Unsafe), labels(sheet, notebook.Unsettled)}
		if want := [3]string{c.safe, c.unsafe, c.unsettled}; got != want {
			t.Errorf("%s: safe, unsafe and unsettled are %q; want %q", c.name, got, want)
		}
	}
}

func TestMeetingEverythingEstablishesWhatTheSolverSays(t *testing.T) {
	for _, setup := range []string{"coins", "houses", "puppies", "subdivvy", "thirtyseven", "thirtyseven squares=5"} {
		page := open(t, setup).Pages(nil)[0]
		var met []notebook.Entry
		for _, cell := range page.Establish(nil, nil).Cells {
			met = append(met, notebook.EntryOf(cell.State()))
		}
		got, want := page.Establish(met, nil), page.Fill(t.Context(), met, budget())
		for _, mark := range []notebook.Mark{notebook.Safe, notebook.Unsafe} {
			if got, want := labels(got, mark), labels(want, mark); got != want || want == "" {
				t.Errorf("%s: mark %d is on %s; want %s", setup, mark, got, want)
			}
		}
	}
}

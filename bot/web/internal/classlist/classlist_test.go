package classlist

import (
	"strings"
	"testing"
)

func TestNamesAreFoundHoweverTheyWerePasted(t *testing.T) {
	const both = "Ada Lovelace|Zoë O'Neil"
	for name, test := range map[string]struct{ pasted, names, leftOut string }{
		"one to a line":       {"Ada Lovelace\nZoë O'Neil\n", both, ""},
		"untidy":              {"\ufeff  Ada\u00a0 Lovelace \r\n\r\nZoe\u0308 O'Neil\r", both, ""},
		"numbered":            {"1. Ada Lovelace\n2) Zoë O'Neil", both, ""},
		"bullets":             {"• Ada Lovelace\n- Zoë O'Neil", both, ""},
		"on one line":         {"Ada Lovelace, Zoë O'Neil,", both, ""},
		"from an email":       {"Ada Lovelace <ada@example.org>; Zoë O'Neil <z@example.org>", both, ""},
		"cells":               {"1\tAda\tLovelace\t5B\tada@example.org\n2\tZoë\tO'Neil\t5B\t\n\t\t", both, ""},
		"headed":              {"Class 5B\nSurname;First name;House\nLovelace;Ada;Red\nO'Neil;Zoë;Blue", both, "Class 5B|Surname;First name;House"},
		"quoted":              {"\"Name\",\"Born\"\n\"Ada Lovelace\",\"10 Dec\"\n\"Zoë O'Neil\",", both, `"Name","Born"`},
		"a note of two lines": {"Name\tNote\nAda Lovelace\t\"Sits at\r\nthe front\"\nZoë O'Neil\t", both, "Name Note"},
		"German headings":     {"Name;Vorname\nLovelace;Ada\nO'Neil;Zoë", both, "Name;Vorname"},
		"heading repeated":    {"Name\nAda Lovelace\nName\nZoë O'Neil\n12", both, "Name|Name|12"},
		"surname first":       {"Lovelace, Ada\nO'Neil, Zoë", "Lovelace Ada|O'Neil Zoë", ""},
		"numbers for names":   {"Pupil 1\nPupil 2", "Pupil 1|Pupil 2", ""},
		"Chinese":             {"王芳，李伟", "王芳|李伟", ""},
		"nothing":             {" \n", "", ""},
	} {
		names, leftOut := Read(test.pasted)
		if got, lost := strings.Join(names, "|"), strings.Join(leftOut, "|"); got != test.names || lost != test.leftOut {
			t.Errorf("%s: found %q and left out %q; want %q and %q", name, got, lost, test.names, test.leftOut)
		}
	}
}

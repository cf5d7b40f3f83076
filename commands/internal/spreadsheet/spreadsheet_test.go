package spreadsheet

import "testing"

func TestNamesCannotRunAsFormulas(t *testing.T) {
	for name, want := range map[string]string{
		"Ada": "Ada", "Anne-Marie": "Anne-Marie", "ليلى 🦊": "ليلى 🦊",
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", "＝1": "'＝1",
		"\t=1": "' =1", "\u200b =1": "'\u200b =1", "a;=1": "a;'=1", "a\r\n=1": "a  =1",
	} {
		if got := Inert(name); got != want {
			t.Errorf("Inert(%q) = %q; want %q", name, got, want)
		}
	}
}

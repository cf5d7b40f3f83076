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

func TestAnswersStayAsTheyWereTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"21": "21", "leave 1, 5, 9": "leave 1, 5, 9", "3/4": "'3/4", "1-2": "'1-2", "1,500": "'1,500", "007": "'007", "(5)": "'(5)", "=4n+1": "'=4n+1",
	} {
		if got := Verbatim(typed); got != want {
			t.Errorf("Verbatim(%q) = %q; want %q", typed, got, want)
		}
	}
}

package chat

import (
	"testing"

	"referee/rules"
)

func TestAPostedFormButtonOutlivesItsNumber(t *testing.T) {
	first, second := &rules.Form{Title: "first"}, &rules.Form{Title: "second"}
	menu := rules.Menu{Groups: []rules.Group{{Choices: []rules.Choice{{Move: "1"}, {Form: first}}}, {Choices: []rules.Choice{{Form: second}}}}}
	for n, want := range map[int]*rules.Form{0: nil, 1: first, 2: first, 3: second, 16: first} {
		if got := ChoiceNumbered(menu, n).Form; got != want {
			t.Errorf("button %d opens %v; want %v", n, got, want)
		}
	}
}

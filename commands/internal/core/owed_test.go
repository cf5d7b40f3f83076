package core

import (
	"slices"
	"testing"

	"referee/rules/say"
	"referee/store"
)

func TestOwedMessagesOfEveryFormatAreRead(t *testing.T) {
	for name, note := range map[string]string{
		"format 1": "10 101 102\nYour game has started.\nGood {luck}.",
		"format 2": owedMessage{Channel: "10", Alert: []string{"101", "102"}, Text: say.Lines(say.T("Your game has started."), say.Plain("Good {luck}."))}.note(),
	} {
		m, err := owedIn(store.Task{Note: note})
		if err != nil || m.Channel != "10" || !slices.Equal(m.Alert, []string{"101", "102"}) || m.Text.String() != "Your game has started.\nGood {luck}." {
			t.Errorf("%s gives %+v, %v", name, m, err)
		}
	}
}

func TestARemarkStoredAsEnglishStillShows(t *testing.T) {
	const remark = "Not rated: it is a friendly."
	old := &LoadedMatch{Match: &store.Match{Result: &store.Result{Remark: remark}}}
	if got := old.Remark().String(); got != remark {
		t.Errorf("got %q; want %q", got, remark)
	}
}

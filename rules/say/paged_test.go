package say_test

import (
	"encoding/json"
	"testing"

	"referee/rules/say"
)

func TestPagedTextsSuitTheirPlatform(t *testing.T) {
	typed, tapped := say.Plain("Type it."), say.Plain("Tap it.")
	text := say.Lines(say.Paged(typed, tapped), say.Paged(typed, say.Text{}), say.Sentences(say.Paged(say.Text{}, tapped), say.Plain("Go.")))
	stored, err := json.Marshal(text)
	if err != nil {
		t.Fatal(err)
	}
	var loaded say.Text
	if err := json.Unmarshal(stored, &loaded); err != nil {
		t.Fatal(err)
	}
	for pages, want := range map[bool]string{false: "Type it.\nType it.\nGo.", true: "Tap it.\nTap it. Go."} {
		if got := (*say.Language)(nil).Write(loaded, say.Markup{Pages: pages}); got != want {
			t.Errorf("with pages %v: got %q, want %q", pages, got, want)
		}
	}
}

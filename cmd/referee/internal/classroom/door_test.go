package classroom_test

import (
	"testing"

	"referee/cmd/referee/internal/classroom"
)

func TestAPupilIsRememberedAfterARestart(t *testing.T) {
	school := classroom.Start(t)
	ada := school.NewClass("5B").Join("Ada")
	school.Restart()
	if got := ada.Get("//").Find(`data-person="(\w+)"`); got != ada.ID {
		t.Errorf("the first page is that of %q; want Ada's, %q", got, ada.ID)
	}
}

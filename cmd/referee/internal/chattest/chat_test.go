package chattest_test

import (
	"bytes"
	"errors"
	"image/png"
	"slices"
	"strings"
	"sync"
	"testing"

	"referee/bot/sandbox"
	"referee/cmd/referee/internal/chattest"
)

func wantText(t *testing.T, m chattest.Message, text string) {
	t.Helper()
	if !strings.Contains(m.Content, text) {
		t.Errorf("got %v, want it to say %q", m, text)
	}
}

func TestConversation(t *testing.T) {
	t.Parallel()
	_, chat := startToy(t, sandbox.Config{})
	ada, ben := chat.User("Ada"), chat.User("Ben")

	first := ada.Type("/play 2 opponent:@Ben")
	if want := []string{"1", "2", "Set…", "Small", "Large"}; !slices.Equal(first.Labels(), want) {
		t.Errorf("labels: got %q, want %q", first.Labels(), want)
	}
	if want := []string{ben.ID}; !slices.Equal(first.Pinged, want) || !slices.Equal(first.Notified, want) {
		t.Errorf("pinged %v and notified %v, want %v", first.Pinged, first.Notified, want)
	}
	if size, err := png.DecodeConfig(bytes.NewReader(chat.Picture(first.Message))); err != nil || size.Width != 800 {
		t.Errorf("picture: got %+v, %v", size, err)
	}

	refilled := ben.Press(first.Message, "Large")
	wantText(t, refilled.Message, "**30** left")
	if !refilled.Updated || refilled.ID != first.ID || len(refilled.Files) != 1 || refilled.Files[0].Alt != "30 counters" {
		t.Errorf("a deferred update gave %v, updated %t", refilled, refilled.Updated)
	}
	wantText(t, ada.Press(first.Message, "1").Message, "**1** left") // as it was in the snapshot

	form := ada.Press(first.Message, "Set…")
	if _, err := ada.TrySubmit(form, "100"); err == nil {
		t.Error("a value over the input's length was sent")
	}
	wantText(t, ada.Submit(form, "12").Message, "**12** left")
	wantText(t, ben.Reload(first.Message), "**12** left")
	wantText(t, ben.PressID(first.Message, "forged").Message, "Unknown: forged")

	ada.Delete(first.Message)
	if left := ada.Messages(); len(left) != 0 {
		t.Errorf("Ada still sees %v", left)
	}
}

func TestPrivacyAndPlaces(t *testing.T) {
	t.Parallel()
	_, chat := startToy(t, sandbox.Config{})
	ada, zoe := chat.User("Ada"), chat.User("Zoë 🦊")

	hint := zoe.Type("/hint")
	wantText(t, hint.Message, "multiple")
	if _, err := ada.TryReload(hint.Message); !hint.Private || err == nil || len(ada.Messages()) != 0 {
		t.Errorf("Ada can see %v", hint)
	}
	for _, place := range []string{"puzzles", "thread", "dm"} {
		there := ada.In(place)
		there.Type("/say in " + place)
		if got := there.Messages(); len(got) != 1 || got[0].Content != "in "+place {
			t.Errorf("%s holds %v", place, got)
		}
	}

	zoe.CloseDMs()
	wantText(t, zoe.Type("/report").Message, "50007")
	zoe.OpenDMs()
	zoe.Type("/report")
	report := zoe.In("dm").Await("the report", func(m chattest.Message) bool { return len(m.Files) == 1 })
	if got := string(chat.Download(report.Files[0])); !strings.HasPrefix(got, "game,wins") {
		t.Errorf("the report holds %q", got)
	}

	chat.DeleteChannel("general")
	if _, err := ada.In("thread").TryType("/hint"); err == nil {
		t.Error("the thread outlived its channel")
	}
}

func TestRolesThreadsAndRemoval(t *testing.T) {
	t.Parallel()
	_, chat := startToy(t, sandbox.Config{})
	ada, ben := chat.User("Ada"), chat.User("Ben")

	wantText(t, ben.Type("/class @Teacher under:#general").Message, "One of them: true")
	wantText(t, ada.Type("/class teacher under:#general").Message, "One of them: false")
	role := ada.GiveRole("Head of maths")
	class := ada.Type("/class under:#puzzles teachers:<@&" + role + ">").Message
	wantText(t, class, "One of them: true")

	inClass := ben.Follow(class)
	wantText(t, class, "<#"+inClass.Type("/say here").ChannelID+">")

	chat.RemoveBot()
	if _, err := inClass.TryType("/say anyone?"); !errors.Is(err, chattest.ErrNoAnswer) {
		t.Errorf("a bot that was removed gave %v", err)
	}
	ben.In("dm").Type("/say still here")
	chat.AddBot()
	inClass.Type("/say back")
}

func TestSuggest(t *testing.T) {
	t.Parallel()
	_, chat := startToy(t, sandbox.Config{})
	for line, want := range map[string]chattest.Choice{
		"/play 2":              {Name: "21 counters", Value: "21"},
		"/class tea":           {Name: "@Teacher", Value: "@Teacher"},
		"/play 2 level:h":      {Name: "hard", Value: "hard"},
		"/play 2 opponent:@cl": {Name: "@Cleo", Value: "@Cleo"},
	} {
		if got := chat.User("Ada").Suggest(line); len(got) != 1 || got[0] != want {
			t.Errorf("%s: got %v, want %v", line, got, want)
		}
	}
}

func TestConcurrentPresses(t *testing.T) {
	t.Parallel()
	_, chat := startToy(t, sandbox.Config{})
	ada := chat.User("Ada")
	board := ada.Type("/play 21").Message
	var presses sync.WaitGroup
	for range 4 {
		presses.Go(func() {
			if _, err := ada.TryPress(board, "1"); err != nil {
				t.Error(err)
			}
		})
	}
	presses.Wait()
	if got := ada.Reload(board).Revision; got != 5 {
		t.Errorf("revision: got %d, want 5", got)
	}
}

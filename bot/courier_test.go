package bot

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"
	"sync"
	"testing"
	"time"

	"referee/commands"
)

var hello = commands.Message{Text: "hello"}

// passing lists the faults that a second try may not meet.
var passing = map[string]object{
	"429":        {"status": 429, "retryAfter": 0.01},
	"global 429": {"status": 429, "retryAfter": 0.01, "global": true},
	"500":        {"status": 500},
	"502":        {"status": 502},
	"cut":        {},
	"late 500":   {"status": 500, "late": true},
	"late 502":   {"status": 502, "late": true},
	"late cut":   {"late": true},
}

// on aims a fault at some calls.
func on(route string, times int, fault object) object {
	aimed := object{"route": route, "times": times}
	maps.Copy(aimed, fault)
	return aimed
}

func TestAPostSurvivesAPassingFaultAndShowsOnce(t *testing.T) {
	f := newFixture(t).start()
	for name, fault := range passing {
		before := len(f.messages())
		f.fail(on("POST /channels", 2, fault))
		id, err := f.courier.Post(t.Context(), general, name, hello)
		if added := f.messages()[before:]; err != nil || len(added) != 1 || added[0].ID != id {
			t.Errorf("%s: got %q, %v, and the messages %v", name, id, err, added)
		}
	}
}

func TestRetriesAreBounded(t *testing.T) {
	f := newFixture(t).start()
	for name, fault := range passing {
		before := len(f.with("call POST /channels"))
		f.fail(on("POST /channels", 3, fault))
		_, err := f.courier.Post(t.Context(), general, name, hello)
		f.note(err)
		if err == nil || errors.Is(err, commands.ErrRefused) {
			t.Errorf("%s: got %v, want an error that may pass", name, err)
		}
		f.want("call POST /channels", before+3)
	}
	f.want("rest error 502 0", 6)
	f.want("rest error 429 0", 6)
	f.want("rest error 0 0", 6)
}

func TestACallThatHangsIsTriedAgain(t *testing.T) {
	f := newFixture(t)
	f.pace.response = time.Second
	f.start().fail(object{"route": "POST /channels", "hang": true, "late": true})
	if _, err := f.courier.Post(t.Context(), general, "n", hello); err != nil || len(f.messages()) != 1 {
		t.Errorf("got %v, and the messages %v", err, f.messages())
	}
}

func TestAPostWithNoNonceIsNotRisked(t *testing.T) {
	f := newFixture(t).start()
	f.fail(on("POST /channels", 1, passing["late 502"]))
	if _, err := f.courier.Post(t.Context(), general, "", hello); err == nil || len(f.messages()) != 1 {
		t.Errorf("got %v, and the messages %v", err, f.messages())
	}
}

func TestAThreadIsStartedOnce(t *testing.T) {
	f := newFixture(t).start()
	for name, fault := range passing {
		f.fail(on("POST /channels/{channel}/threads", 1, fault))
		id, err := f.courier.StartThread(t.Context(), general, name)
		if err != nil { // as its task would
			id, err = f.courier.StartThread(t.Context(), general, name)
		}
		var started []string
		for _, p := range page[struct{ Places []struct{ ID, Name string } }](f, "GET /page/state", nil).Places {
			if p.Name == name {
				started = append(started, p.ID)
			}
		}
		if err != nil || len(started) != 1 || started[0] != id {
			t.Errorf("%s: got %q, %v, and the threads %v", name, id, err, started)
		}
	}
}

func TestALongRateLimitIsNeitherWaitedOutNorHammered(t *testing.T) {
	f := newFixture(t).start()
	f.fail(object{"route": "POST /channels", "status": 429, "retryAfter": 3600})
	for range 3 {
		if _, err := f.courier.Post(t.Context(), general, "n", hello); err == nil || errors.Is(err, commands.ErrRefused) {
			t.Errorf("got %v, want an error that may pass", err)
		}
	}
	f.want("call POST /channels", 1)
	_, err := f.courier.Post(t.Context(), thread, "n", hello)
	f.must(err)

	f.fail(object{"route": "POST /channels", "status": 429, "retryAfter": 3600, "global": true})
	_, _ = f.courier.Post(t.Context(), thread, "m", hello)
	if _, err := f.courier.OpenDM(t.Context(), ada); err == nil {
		t.Error("a call was made in spite of the global limit")
	}
	f.answers() // an interaction's routes are exempt
}

func TestManyCallsAtOnceKeepUnderTheGlobalLimit(t *testing.T) {
	f := newFixture(t).start()
	var posts sync.WaitGroup
	for i := range 110 {
		// Each has a bucket of its own, as the threads of a tournament's round do.
		posts.Go(func() { f.note(f.courier.Edit(context.Background(), fmt.Sprint(i+1), "1", hello)) })
	}
	f.answers()
	posts.Wait()
	f.want("the channel is gone", 110)
	f.want("rest error 429", 0)
}

func TestEveryErrorCodeIsUnderstood(t *testing.T) {
	f := newFixture(t).start()
	for _, tt := range []struct {
		status, code int
		want         error // nil if it may pass
		names        string
	}{
		{404, 10003, commands.ErrChannelGone, ""},
		{404, 10004, commands.ErrChannelGone, ""},
		{404, 10008, commands.ErrMessageGone, ""},
		{400, 50083, commands.ErrMessageGone, ""},
		{429, 30046, commands.ErrMessageGone, ""},
		{403, 50007, commands.ErrRefused, ""},
		{403, 50278, commands.ErrUserGone, ""},
		{403, 50001, commands.ErrRefused, "View Channel"},
		{403, 50013, commands.ErrRefused, "Send Messages"},
		{403, 160005, commands.ErrRefused, ""},
		{400, 50006, commands.ErrRefused, ""},
		{400, 50035, commands.ErrRefused, ""},
		{413, 40005, commands.ErrRefused, ""},
		{400, 200000, commands.ErrRefused, ""},
		{400, 40003, nil, ""},
	} {
		before := len(f.with("call PATCH"))
		f.fail(object{"route": "PATCH /channels", "status": tt.status, "code": tt.code})
		err := f.courier.Edit(t.Context(), general, "1", hello)
		f.note(err)
		f.want("call PATCH", before+1)
		for _, kind := range []error{commands.ErrChannelGone, commands.ErrMessageGone, commands.ErrRefused, commands.ErrUserGone} {
			if err == nil || errors.Is(err, kind) != errors.Is(tt.want, kind) || !strings.Contains(err.Error(), tt.names) {
				t.Errorf("code %d: got %v, want %v naming %q", tt.code, err, tt.want, tt.names)
			}
		}
		f.want(fmt.Sprint("rest error ", tt.status, " ", tt.code), 1)
	}
}

func TestOneOldBoardDoesNotHoldUpTheOthers(t *testing.T) {
	f := newFixture(t).start()
	id, err := f.courier.Post(t.Context(), general, "n", hello)
	f.must(err)
	f.fail(object{"route": "PATCH /channels", "status": 429, "code": 30046, "retryAfter": 3600})
	if err := f.courier.Edit(t.Context(), general, "1", hello); !errors.Is(err, commands.ErrMessageGone) {
		t.Errorf("the old board's edit gave %v", err)
	}
	f.must(f.courier.Edit(t.Context(), general, id, hello))
}

package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/match"
)

// longMatch has text in it that looks like the start of the actions.
func longMatch(actions int, verb string) *Match {
	m := &Match{ID: "long", Channel: string(actionsStart), Record: &match.Record{Setup: "grundy 10000", Deal: "a,"}}
	for i := range actions {
		m.Record.Actions = append(m.Record.Actions, match.Action{
			Kind: match.Moved, Seat: rules.Seat(i % 2), At: time.UnixMilli(int64(i)).UTC(), Move: rules.Move(fmt.Sprint(verb, i)),
		})
	}
	return m
}

func TestALongMatchIsWrittenAndReadAsPlainJSONWouldBe(t *testing.T) {
	// One ID is used for records that grow, shrink and differ.
	matches := []*Match{
		longMatch(settleEvery, "a"), longMatch(settleEvery+1, "a"), longMatch(2*settleEvery, "a"), longMatch(3*settleEvery+5, "a"),
		longMatch(settleEvery+9, "a"), longMatch(3*settleEvery, `"b"`), longMatch(mostSettled+2*settleEvery, "a"), longMatch(0, "a"),
	}
	for i, m := range matches {
		want, _ := json.Marshal(m)
		if got, err := marshal(m); err != nil || !bytes.Equal(got, want) {
			t.Fatalf("match %d is written differently (%v)", i, err)
		}
		for j, other := range matches[max(i-1, 0):min(i+2, len(matches))] {
			text, _ := json.Marshal(other)
			got := &Match{ID: other.ID}
			if err := unmarshal(text, got); err != nil || !reflect.DeepEqual(got, other) {
				t.Fatalf("after match %d is written, its neighbour %d is read differently (%v)", i, j, err)
			}
		}
	}
}

func TestLongMatchesAreKeptWithinTheLimit(t *testing.T) {
	defer LimitCache(settledRoom.Load())
	write := func(id string) {
		m := longMatch(10*settleEvery+1, "a")
		m.ID = id
		if _, err := marshal(m); err != nil {
			t.Fatal(err)
		}
	}
	write("first")
	one, _ := settledByID.Peek("first")
	LimitCache(2 * one.bytes())
	write("second")
	write("third")
	if got, want := settledByID.Keys(), []string{"second", "third"}; !reflect.DeepEqual(got, want) {
		t.Errorf("with room for two, %q are kept; want %q", got, want)
	}
	if LimitCache(one.bytes() - 1); settledByID.Len() > 0 {
		t.Errorf("with room for none, %q are kept", settledByID.Keys())
	}
}

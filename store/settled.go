package store

import (
	"bytes"
	"encoding/json"
	"slices"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"referee/rules/match"
)

// A record is only appended to, so in a match of thousands of moves nearly all
// the JSON is the same from one press to the next. This file keeps that settled
// part both as text and decoded, so that a press reads and writes only the rest.
// It is compared before it is used, and what is stored is the same either way.

// A settled is the first actions of a record. It never changes.
type settled struct {
	actions []match.Action
	text    []byte // their JSON, with a comma after each
}

const (
	settleEvery = 128    // actions; a shorter record is not worth keeping
	mostSettled = 10_240 // actions, which take under 2 MB
)

// bytes is about how much memory a settled part takes. Its moves are in it twice.
func (s settled) bytes() int64 {
	const actionBytes = 72
	return int64(actionBytes*len(s.actions) + len(s.text)*5/4)
}

var (
	// settledByID holds the latest long matches. New fails only for a size below 1.
	settledByID, _ = lru.New[string, settled](64)
	settledRoom    atomic.Int64
)

func init() { LimitCache(4 << 20) }

// LimitCache bounds what the whole process keeps of long matches, to read and
// write them quickly. It is 4 MB at first.
func LimitCache(bytes int64) {
	settledRoom.Store(bytes)
	trimSettled()
}

// trimSettled drops the matches that were used longest ago, until the rest fit.
func trimSettled() {
	var used int64
	for _, id := range slices.Backward(settledByID.Keys()) {
		s, _ := settledByID.Peek(id)
		if used += s.bytes(); used > settledRoom.Load() {
			settledByID.Remove(id)
		}
	}
}

// actionsStart cannot occur inside a string, where its quotes would be escaped.
var actionsStart = []byte(`,"actions":[`)

// marshal is [json.Marshal], but quicker for a long match.
func marshal(value any) ([]byte, error) {
	m, ok := value.(*Match)
	if !ok || m.Record == nil || len(m.Record.Actions) <= settleEvery {
		return json.Marshal(value)
	}
	s, err := settle(m)
	if err != nil {
		return nil, err
	}
	short, record := *m, *m.Record
	short.Record, record.Actions = &record, record.Actions[len(s.actions):]
	text, err := json.Marshal(&short)
	before, after, _ := bytes.Cut(text, actionsStart)
	return slices.Concat(before, actionsStart, s.text, after), err
}

// settle brings a match's settled part up to date. It leaves out at least one action.
func settle(m *Match) (settled, error) {
	actions := m.Record.Actions
	actions = actions[:min((len(actions)-1)/settleEvery*settleEvery, mostSettled)]
	s, _ := settledByID.Get(m.ID)
	if len(s.actions) > len(actions) || !slices.Equal(s.actions, actions[:len(s.actions)]) {
		s = settled{}
	}
	if len(s.actions) == len(actions) {
		return s, nil
	}
	list, err := json.Marshal(actions[len(s.actions):])
	if err != nil {
		return s, err
	}
	s = settled{slices.Clone(actions), slices.Concat(s.text, list[1:len(list)-1], []byte(","))}
	settledByID.Add(m.ID, s)
	trimSettled()
	return s, nil
}

// unmarshal is [json.Unmarshal], but quicker for a long match whose ID is set.
func unmarshal(text []byte, value any) error {
	m, ok := value.(*Match)
	if !ok {
		return json.Unmarshal(text, value)
	}
	s, known := settledByID.Get(m.ID)
	if !known {
		return json.Unmarshal(text, m)
	}
	before, after, _ := bytes.Cut(text, actionsStart)
	rest, same := bytes.CutPrefix(after, s.text)
	if !same {
		return json.Unmarshal(text, m)
	}
	if err := json.Unmarshal(slices.Concat(before, actionsStart, rest), m); err != nil || m.Record == nil {
		return err
	}
	m.Record.Actions = slices.Concat(s.actions, m.Record.Actions)
	return nil
}

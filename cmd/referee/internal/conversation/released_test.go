package conversation

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"referee/rules/catalogue"
	"referee/rules/match"
	"referee/store"
)

// A released store is never written again. Beside it is a listing of what it
// held then, one document to a line.
const releasedStores = "../../testdata/stores"

type listed struct {
	Kind string         `json:"kind"`
	Doc  map[string]any `json:"doc"`
}

func (r *rig) listing() (docs []store.Document, lines []listed) {
	r.must(r.store.Verify(r.tb.Context(), func(doc store.Document) error {
		line := listed{Kind: store.KindOf(doc)}
		text, err := json.Marshal(doc)
		err = errors.Join(err, json.Unmarshal(text, &line.Doc))
		docs, lines = append(docs, doc), append(lines, line)
		return err
	}))
	return docs, lines
}

// holds reports whether got has everything that want has. It may have more.
func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range want {
			if !holds(fields[name], value) {
				return false
			}
		}
		return true
	case []any:
		items, _ := got.([]any)
		return slices.EqualFunc(items, want, holds)
	}
	return reflect.DeepEqual(got, want)
}

// openReleased puts a released store in the place of the rig's, and checks that it
// still holds all that it did. So must a store that is restored from its backup.
func (r *rig) openReleased(name string) []store.Document {
	r.halt()
	backup, err := os.Open(filepath.Join(releasedStores, name+".backup"))
	r.must(err)
	defer backup.Close()
	_, err = store.Restore(r.tb.Context(), r.path, backup, true)
	r.must(err)
	r.openAsListed(name)
	r.must(r.store.Close())

	released, err := os.ReadFile(filepath.Join(releasedStores, name+".db"))
	r.must(errors.Join(err, os.WriteFile(r.path, released, 0o600)))
	return r.openAsListed(name)
}

func (r *rig) openAsListed(name string) []store.Document {
	listing, err := os.ReadFile(filepath.Join(releasedStores, name+".jsonl"))
	r.must(err)
	r.store, err = store.Open(r.path)
	r.must(err)

	docs, lines := r.listing()
	for text := range strings.Lines(string(listing)) {
		var want listed
		r.must(json.Unmarshal([]byte(text), &want))
		if !slices.ContainsFunc(lines, func(got listed) bool { return got.Kind == want.Kind && holds(got.Doc, want.Doc) }) {
			r.tb.Errorf("this is lost or changed: %s", text)
		}
	}
	return docs
}

func TestTheStoreOfFormat2OpensWhole(t *testing.T) {
	r := start(t)
	kinds, games := map[string]bool{}, map[string]bool{}
	for _, doc := range r.openReleased("format2") {
		kinds[store.KindOf(doc)] = true
		if m, ok := doc.(*store.Match); ok && m.Record != nil {
			play, err := match.Replay(catalogue.Games(), *m.Record)
			r.must(err)
			if games[m.Terms.Game] = true; play.Over() != (m.Result != nil) {
				t.Errorf("%s replays to %+v; it ended as %+v", m.Record.Setup, play.Outcome(), m.Result)
			}
		}
	}
	if len(games) != 30 || !kinds["proposals"] || !kinds["classrooms"] {
		t.Errorf("it holds the kinds %v, and matches of %v; want a class, and all 30 games", kinds, games)
	}
}

// This store was used on Matrix, and then on Discord.
func TestAClubOfFormat2GoesOn(t *testing.T) {
	r := start(t)
	r.openReleased("format2-club")
	r.AwaitBots(0)
	r.addBot()
	help := r.ada.Type("/help").Message

	// The IDs are those of buttons that were posted then.
	r.says(r.ada.PressID(help, "m|ulj3itojdtvw|0|3|take 4").Message, "Dragons", "`take 4`")
	r.says(r.ada.PressID(help, "Lt|2burjs4bfn7d||0|").Message, "could be luck or help (1):** Ben")
	r.says(r.ben.PressID(r.ben.Type("/help").Message, "Tm|phjnfhxybzq2||0|").Message, "You have a bye")

	r.privately(r.ada.Type("/markbook"), "Homework: Coins", "Cleo")
	r.privately(r.cleo.Type("/help"), "У кожної гри є секрет")
}

func TestTheStoreOfFormat1OpensWhole(t *testing.T) {
	r := start(t)
	docs := r.openReleased("format1")
	r.AwaitBots(0)
	r.addBot()
	help, live, finished := r.ada.Type("/help").Message, map[string]bool{}, map[string]bool{}
	for _, doc := range docs {
		m, ok := doc.(*store.Match)
		if !ok || m.Record == nil {
			continue
		}
		play, err := match.Replay(catalogue.Games(), *m.Record)
		r.must(err)
		switch outcome := play.Outcome(); {
		case m.Result != nil && (!outcome.Over || !slices.Equal(outcome.Winners, m.Result.Winners) || !slices.Equal(outcome.Scores, m.Result.Scores)):
			t.Errorf("%s replays to %+v; it ended as %+v", m.Record.Setup, outcome, m.Result)
		case m.Result != nil:
			finished[m.Terms.Game] = true
		case m.Terms.Host == r.ada.ID && m.Terms.Part.Kind == "" && !live[m.Terms.Game] && m.Terms.Level == "easy":
			// The ID is that of the Hint button which was posted then.
			r.privately(r.ada.PressID(help, "h|"+m.ID+"||0|"), "Hint ")
			live[m.Terms.Game] = true
		}
	}
	if len(live) != 21 || len(finished) != 21 {
		t.Errorf("it holds live matches of %v, and finished ones of %v; want all 21 games", live, finished)
	}
	r.says(r.ada.Press(r.ada.Type("/leaderboard coins").Message, "Season 1").Message, "**1662**", "*a player*")
}

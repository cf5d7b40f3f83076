package store

import (
	"reflect"
	"slices"
	"testing"
)

// eachText visits every text that a value holds, with the path of its field.
// It first gives one element to each empty list, and a value to each nil pointer.
func eachText(v reflect.Value, path string, visit func(path string, text reflect.Value)) {
	switch v.Kind() {
	case reflect.String:
		visit(path, v)
	case reflect.Pointer:
		if v.IsNil() {
			v.Set(reflect.New(v.Type().Elem()))
		}
		eachText(v.Elem(), path, visit)
	case reflect.Slice:
		if v.Len() == 0 {
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		}
		eachText(v.Index(0), path, visit)
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				eachText(value, path+"."+field.Name, visit)
			}
		}
	default:
	}
}

// Every text in each document is "easy", which is the user's ID and also a level.
func TestForgettingReplacesOnlyTheFieldsThatHoldUsers(t *testing.T) {
	const user, other = "easy", "ben"
	shared := map[string]struct {
		addOther func(Document)
		want     []string
	}{
		matchBucket: {
			func(d Document) { d.(*Match).Players = []string{user, other} },
			[]string{".Advised", ".Boards.User", ".Players", ".Terms.Chooser", ".Terms.Host", ".Terms.Invited", ".Terms.Seating"},
		},
		standingBucket: {
			func(d Document) { d.(*Standing).User = other },
			[]string{".Meetings.Opponent"},
		},
		lessonBucket: {
			func(d Document) { d.(*Lesson).Desks[0].Pupils = []string{user, other} },
			[]string{".Claims.By", ".Desks.Pupils", ".Games.Pupils", ".Games.Winners", ".Teacher"},
		},
		tournamentBucket: {
			func(d Document) { d.(*Tournament).Entrants = []Entrant{{User: user, Name: user}, {User: other}} },
			[]string{".Entrants.User", ".Organiser"},
		},
	}
	for bucket, blank := range kinds {
		t.Run(bucket, func(t *testing.T) {
			doc := blank()
			eachText(reflect.ValueOf(doc), "", func(_ string, text reflect.Value) { text.SetString(user) })
			var alone, together Change
			must(t, alone.Forget(doc, user))
			if holdsUser := len(UsersOf(doc)) > 0; (len(alone.Delete) == 1) != holdsUser {
				t.Fatalf("forgetting deletes %d documents whose users are %q", len(alone.Delete), UsersOf(doc))
			}
			test, ok := shared[bucket]
			if !ok {
				return
			}
			test.addOther(doc)
			must(t, together.Forget(doc, user))
			var got []string
			eachText(reflect.ValueOf(together.Put[0]), "", func(path string, text reflect.Value) {
				if Forgotten(text.String()) {
					got = append(got, path)
				}
			})
			if slices.Sort(got); !slices.Equal(got, test.want) {
				t.Errorf("the alias is in %q; want %q", got, test.want)
			}
			if left := UsersOf(together.Put[0]); !slices.Equal(left, []string{other}) {
				t.Errorf("its users are now %q; want only %q", left, other)
			}
		})
	}
}

func TestAStandingGoesWithItsOwnerThoughItNamesOthers(t *testing.T) {
	var change Change
	must(t, change.Forget(&Standing{User: "ada", Meetings: []Meeting{{Opponent: "ben"}}}, "ada"))
	if len(change.Delete) != 1 || len(change.Put) != 0 {
		t.Errorf("the change deletes %v and puts %v; want just the standing deleted", change.Delete, change.Put)
	}
}

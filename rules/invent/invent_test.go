package invent_test

import (
	"errors"
	"testing"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/invent"
)

// eachDraft visits a draft, and all that its offered answers lead to.
func eachDraft(d invent.Draft, visit func(invent.Draft)) {
	visit(d)
	q, _ := d.Next()
	for _, choice := range q.Choices {
		eachDraft(d.With(choice.Value), visit)
	}
	if q.Example != "" {
		visit(d.With(q.Example))
	}
}

func TestEveryOfferedAnswerMakesAGame(t *testing.T) {
	games := catalogue.Games()
	for _, beside := range []string{"", "nim 2 3"} {
		for _, kind := range invent.Kinds() {
			made := map[string]invent.Draft{}
			eachDraft(invent.Draft{Beside: beside, Kind: kind.ID}, func(d invent.Draft) {
				back, ok := invent.ParseDraft(d.String())
				setup, err := back.Setup(games)
				if !ok || err != nil {
					t.Errorf("%q gives %v, %v", d, ok, err)
					return
				}
				if _, more := d.Next(); !more {
					made[setup.String()] = d
				}
			})
			if len(made) < 3 {
				t.Errorf("%s beside %q makes only %d games", kind.ID, beside, len(made))
			}
		}
	}
}

func TestAnswersBecomeSetups(t *testing.T) {
	games := catalogue.Games()
	for _, tt := range []struct {
		kind    string
		answers []string
		want    string // "" for a refusal
	}{
		{"pile", []string{"21", "1, 3", "loses"}, "coins 21 take=1,3 last=loses"},
		{"pile", []string{"21", "1, 3 and 4"}, "coins 21 take=1,3,4"},
		{"pile", []string{"21", "1 3 4"}, "coins 21 take=1,3,4"},
		{"pile", []string{"21", "2 to 4, or 7"}, "coins 21 take=2,3,4,7"},
		{"piles", []string{"3, 5", "1 or 4"}, "nim 3 5 take=1,4"},
		{"corner", []string{"7, 5", "1/0 or 2/1"}, "corner 7 5 steps=1/0,2/1"},
		{"pile", []string{"21", "and"}, ""},
		{"pile", []string{"21", "0"}, ""},
		{"pile", []string{"lots"}, ""},
		{"beads", []string{"12", "1 or 2", "7"}, "octal 12 code=0.77"},
		{"beads", []string{"12", "3,1", "3"}, "octal 12 code=0.303"},
		{"beads", []string{"12", "1-3"}, ""},
		{"beads", []string{"12", "99"}, ""},
		{"corner", []string{"7 5", "1/0, 0/1, 2/1"}, "corner 7 5 steps=1/0,0/1,2/1"},
		{"corner", []string{"7 5", "0/0"}, ""},
		{"dominoes", []string{"..#/...", "domineering"}, "domineering board=..#/..."},
		{"dominoes", []string{"3 by 4"}, "cram 3 4"},
		{"toads", []string{"TT.F.."}, "toads row=TT.F.."},
	} {
		d := invent.Draft{Kind: tt.kind}
		for _, answer := range tt.answers {
			d = d.With(answer)
		}
		got, err := d.Setup(games)
		if tt.want == "" {
			if _, refused := errors.AsType[*rules.Refusal](err); !refused {
				t.Errorf("%q gives %v, want a refusal", d, err)
			}
			continue
		}
		if want, wantErr := games.ParseSetup(tt.want); err != nil || wantErr != nil || got.String() != want.String() {
			t.Errorf("%q gives %v, %v; want %s (%v)", d, got, err, tt.want, wantErr)
		}
	}
}

package thinking

import (
	"testing"

	"referee/rules/catalogue"
	"referee/rules/match"
)

func TestMatchesThatStartAlikeShareWhetherTheyAreTrivial(t *testing.T) {
	withPool(t, func(r *rig) {
		games := catalogue.Games()
		trivial := func(m *match.Match) bool {
			answer, err := r.Trivial(r.as("ada"), m)
			if err != nil {
				t.Fatal(err)
			}
			return answer
		}
		// However slowly it is played, the first move could have won this one.
		if !trivial(play(t, games, "poison 6 take=5", "1", "1", "1", "1", "1")) {
			t.Error("poison 6 take=5 is not trivial")
		}
		if trivial(play(t, games, "poison 21", "1", "1")) {
			t.Fatal("poison 21 is trivial")
		}
		// A false answer is planted, to see who is given it.
		r.answers.Put(question{about: Now(play(t, games, "poison 21")).name, topic: topicTrivialStart}, true, 1)
		if !trivial(play(t, games, "poison 21", "3", "2", "1")) {
			t.Error("another match of poison 21 was searched afresh")
		}
		if trivial(play(t, games, "poison 22", "3", "2", "1")) {
			t.Error("poison 22 was given the answer for poison 21")
		}
	})
}

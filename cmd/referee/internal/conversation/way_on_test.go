package conversation

import (
	"strings"
	"testing"
)

func TestTheAnswerIsAHintInARatedGame(t *testing.T) {
	r := start(t)
	lost := r.ada.Press(r.ada.Type("/play coins 4 level:expert").Message, "2").Message
	r.duel(r.ada, r.ben, "coins 10")
	asked := r.ada.Press(lost, "Show the answer")
	r.privately(asked, "your rated game of `coins 10`")
	r.says(r.ada.Press(asked.Message, "Count it as a hint").Message, "the good numbers")
	appears(r.ben, r.ada.Mention()+" took a hint")
	r.privately(r.cleo.Press(lost, "Show the answer"), "the good numbers")
}

func TestAgreeingTwiceToAHintKeepsWhatItBrought(t *testing.T) {
	r := start(t)
	_, first, _ := r.duel(r.ada, r.ben, "coins 10")
	elsewhere := first.In("dm")
	elsewhere.Type("/play coins 10")
	question := elsewhere.Type("/hint").Message
	elsewhere.Press(question, "Count it as a hint")
	r.privately(elsewhere.Press(question, "Count it as a hint"), "That is settled")
	r.says(elsewhere.Reload(question), "Hint 1 of 3")
}

func TestAGameThatHasNotStartedOffersItsBoard(t *testing.T) {
	r := start(t)
	r.ada.Type("/contest nim")
	r.ben.Type("/play nim open:true")
	for _, line := range []string{"/move 1 A", "/hint", "/resign"} {
		r.says(r.ada.Press(r.ada.Type(line).Message, "Show the board").Message, "choose who starts")
		r.says(r.ben.Press(r.ben.Type(line).Message, "Show the board").Message, "`nim 3 5 7`", r.ben.Mention())
	}
}

func TestResigningLeadsOnToTheResult(t *testing.T) {
	r := start(t)
	for _, setup := range []string{"nim", "sonar players=3"} {
		lobby := r.ada.Type("/play " + setup).Message
		if strings.Contains(lobby.Content, "gathering") {
			r.ada.Press(lobby, "Start now")
		}
		if result := r.ada.Press(r.ada.Type("/resign").Message, "Show the board").Message; !finished(result) {
			t.Errorf("want a finished board; got %v", result)
		}
	}
}

func TestContestSuggestsOnlyWhatItPlays(t *testing.T) {
	r := start(t)
	var games []string
	for _, choice := range r.ada.Suggest("/contest ") {
		games = append(games, choice.Value)
	}
	if all := strings.Join(games, "; "); !strings.Contains(all, "poison") || strings.Contains(all, "sonar") || strings.Contains(all, "train") {
		t.Errorf("it suggests %s", all)
	}
}

func TestAClockMayBeTypedAfterTheSetup(t *testing.T) {
	r := start(t)
	r.says(r.ada.Type("/play poison 21 hard 3+2").Message, "`poison 21`", "(hard)", "time runs out")
	r.says(r.ada.Type("/tournament nim 10m").Message, "`nim 3 5 7`", "⏱️ 10m")
	r.privately(r.ada.Type("/play nim 5m clock:10m"), "`clock` twice")
}

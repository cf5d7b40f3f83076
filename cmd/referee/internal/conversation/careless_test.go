package conversation

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"referee/cmd/referee/internal/chattest"
)

// playRound has the earlier in the list win both games of each pairing of "coins 2".
func (r *rig) playRound(notice chattest.Message, players ...*chattest.User) {
	pairs := map[string][]*chattest.User{}
	for _, player := range players {
		if there := r.threadOf(player, notice); there != nil {
			pairs[there.ChannelID] = append(pairs[there.ChannelID], there)
		}
	}
	for _, pair := range pairs {
		r.firstWins(pair, 1)
		r.firstWins(pair, 2)
	}
}

// finishes checks the places, names and points with which a tournament's download starts.
func (r *rig) finishes(notice chattest.Message, want string) {
	r.tb.Helper()
	sheet := r.Download(r.ada.Press(becomes(r.ada, notice, "Final standings"), "Download").Files[0])
	rows, err := csv.NewReader(strings.NewReader(string(sheet))).ReadAll()
	r.must(err)
	var places []string
	for _, row := range rows[1:] {
		places = append(places, strings.Join(row[:3], " ")+"; ")
	}
	if got := strings.Join(places, ""); !strings.HasPrefix(got, want) {
		r.tb.Fatalf("it finished %q; want %q", got, want)
	}
	appears(r.ada, "🏆 The Coins")
}

func TestACarelessSwiss(t *testing.T) {
	r := start(t)
	dev, eli, fay := r.User("Dev"), r.User("Eli"), r.User("Fay")
	notice := r.ada.Type("/tournament coins 2 rounds:3 deadline:1h30m").Message
	for _, u := range []*chattest.User{r.ben, r.cleo, dev, eli, fay} {
		u.Press(notice, "Join")
	}
	r.privately(r.ben.Press(notice, "Join"), "already")
	fay.Press(fay.Type("/forget").Message, "Yes, forget me")
	r.says(becomes(r.ada, notice, "4 players so far"), "no hints", "It has 3 rounds", "1h 30m")
	r.ada.Press(notice, "Start")
	r.privately(r.ada.Press(notice, "Start"), "already")
	notice = becomes(r.ada, notice, "Round 1 of 3")
	r.says(r.cleo.Press(r.cleo.Press(notice, "Leave").Message, "No").Message, "Nothing has changed")
	r.privately(r.ada.Press(notice, "Join"), "from round 2")
	r.playRound(notice, r.ben, r.cleo, dev, eli)

	notice = becomes(r.ada, notice, "Round 2 of 3")
	r.restart()
	r.playRound(notice, r.ben, r.cleo, dev, eli, r.ada)

	notice = becomes(r.ada, notice, "Round 3 of 3")
	r.privately(fay.Press(notice, "Join"), "Too late")
	r.playRound(notice, r.ben, r.cleo, dev, eli, r.ada)
	r.finishes(notice, "1 Ben 6; ")
	r.privately(r.ben.Press(notice, "Leave"), "is over")
}

func TestACarelessRoundRobin(t *testing.T) {
	r := start(t)
	dev, eli := r.User("Dev"), r.User("Eli")
	notice := r.ada.Type("/tournament coins 2 format:round robin hints:true").Message
	stayers := []*chattest.User{r.ben, r.cleo, dev, r.ada}
	for _, u := range append(stayers, eli) {
		u.Press(notice, "Join")
	}
	r.ada.Press(notice, "Start")
	notice = becomes(r.ada, notice, "Round 1 of 5")
	r.playRound(notice, append([]*chattest.User{eli}, stayers...)...)
	notice = becomes(r.ada, notice, "Round 2 of 5")
	question := eli.Press(notice, "Leave").Message
	r.says(question, "at least half")
	eli.Press(question, "Yes, leave")
	r.privately(eli.Press(notice, "My game"), "You have left")
	r.Eventually("Eli's game to be forfeited", func() bool {
		table := r.ada.Reload(notice).Content
		return strings.Contains(table, "played under half") && strings.Count(table, "playing")%2 == 0
	})
	for round := 2; round <= 5; round++ {
		notice = becomes(r.ada, notice, fmt.Sprintf("Round %d of 5", round))
		r.playRound(notice, stayers...)
	}
	// Each has two points for a bye, and none for beating Eli.
	r.finishes(notice, "1 Ben 8; 2 Cleo 6; 3 Dev 4; 4 Ada 2;  Eli")
}

package conversation

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"referee/cmd/referee/internal/chattest"
)

// threadOf takes a player to their game, or returns nil if they have none this round.
func (r *rig) threadOf(u *chattest.User, notice chattest.Message) *chattest.User {
	var link chattest.Message
	r.Eventually("a pairing to start", func() bool {
		link = u.Press(notice, "My game").Message
		return !strings.Contains(link.Content, "about to start")
	})
	if !strings.Contains(link.Content, "<#") {
		return nil
	}
	return u.Follow(link)
}

// firstWins plays a pairing's game of "coins 2", which the first of the pair wins.
func (r *rig) firstWins(pair []*chattest.User, game int) {
	board := appears(pair[0], fmt.Sprintf("game %d of 2", game))
	if len(board.Notified) != 2 {
		r.tb.Fatalf("%v alerted %v", board, board.Notified)
	}
	if awaits(board, pair[0]) {
		pair[0].Press(board, "2")
	} else {
		r.alternate(board, pair[1], pair[0], "1", "1")
	}
}

func TestAClassOf31GetsThroughFiveRounds(t *testing.T) {
	r := start(t)
	notice := r.ada.Type("/tournament coins 2 format:swiss").Message
	var class []*chattest.User
	for i := range 31 {
		class = append(class, r.User(fmt.Sprint("=Pupil(", i, ")")))
		r.privately(class[i].Press(notice, "Join"), "You are in")
	}
	r.privately(class[0].Press(notice, "Start"), "for the organiser")
	r.ada.Press(notice, "Start")

	for round := 1; round <= 5; round++ {
		notice = becomes(r.ada, notice, fmt.Sprintf("Round %d of 5", round))
		pairs := map[string][]*chattest.User{}
		for _, pupil := range class {
			if there := r.threadOf(pupil, notice); there != nil {
				pairs[there.ChannelID] = append(pairs[there.ChannelID], there)
			}
		}
		if len(pairs) != 15 {
			t.Fatalf("round %d has %d threads", round, len(pairs))
		}
		for game := 1; game <= 2; game++ {
			for _, pair := range pairs {
				r.firstWins(pair, game)
			}
			if round == 3 && game == 1 {
				r.restart()
			}
		}
	}
	notice = becomes(r.ada, notice, "Final standings")
	r.says(notice, `**1.** \=Pupil\(0\) · 10`, `\=Pupil\(30\)`)
	appears(r.ada, `is won by \=Pupil\(0\)`)

	sheet := r.Download(r.ada.Press(notice, "Download").Files[0])
	rows, err := csv.NewReader(bytes.NewReader(sheet)).ReadAll()
	r.must(err)
	total := 0
	for _, row := range rows[1:] {
		points, _ := strconv.Atoi(row[2])
		total += points
		met := []string{row[7], row[9], row[11], row[13], row[15]}
		if slices.Sort(met); len(slices.Compact(met)) != 5 || !strings.HasPrefix(row[1], "'=Pupil") {
			t.Errorf("want five different opponents and an inert name in %q", row)
		}
	}
	if len(rows) != 32 || total != 5*16*2 {
		t.Errorf("the sheet has %d rows and %d points", len(rows), total)
	}
}

func TestARoundRobinWithNoThreadsADropOutAndAnImpatientOrganiser(t *testing.T) {
	r := start(t)
	r.SetPermissions("general", 52224)
	notice := r.ada.Type("/tournament coins format:round robin").Message
	r.ada.Press(notice, "Join")
	r.privately(r.ada.Press(notice, "Start"), "at least two")
	r.ben.Press(notice, "Join")
	r.cleo.Press(notice, "Join")
	r.ada.Press(notice, "Start")
	r.privately(r.User("Dev").Press(notice, "Join"), "Too late")

	// The first pairing is played out, and is rated.
	for game := 1; game <= 2; game++ {
		board := appears(r.ada, fmt.Sprintf("Round 1, board 1: Coins round robin · game %d of 2", game))
		players := slices.DeleteFunc([]*chattest.User{r.ada, r.ben, r.cleo}, func(u *chattest.User) bool { return !strings.Contains(board.Content, u.Mention()) })
		if awaits(board, players[1]) {
			slices.Reverse(players)
		}
		r.says(r.alternate(board, players[0], players[1], starterWins...), "Rating:")
	}
	board := appears(r.ada, "Round 2, board 1")
	r.ada.Press(r.ada.Press(becomes(r.ada, notice, "Round 2 of 3"), "End the round").Message, "Yes, end it")
	becomes(r.ada, board, "The round has ended")

	board = appears(r.ada, "Round 3, board 1")
	leaver := r.ada
	if !strings.Contains(board.Content, r.ada.Mention()) {
		leaver = r.ben
	}
	leaver.Press(leaver.Press(notice, "Leave").Message, "Yes, leave")
	becomes(r.ada, board, "has left the tournament")
	r.says(becomes(r.ada, notice, "Final standings"), " · 5\n", " · 4\n", leaver.Name+" · 3 · left")
}

func TestBadTournamentsAreRefused(t *testing.T) {
	r := start(t, withWager)
	for line, want := range map[string]string{
		"/tournament":                                        "Name the game",
		"/tournament wager":                                  "for two",
		"/tournament nim rounds:99":                          "1 to 15",
		"/tournament nim deadline:soon":                      "`20m`",
		"/tournament nim format:ladder ends:2001-01-01":      "within the next year",
		"/tournament nim format:ladder clock:5m deadline:1d": "at most `1h`",
		"/tournament nim ends:7d":                            "for a ladder",
		"/tournament houses seed=1 fresh:true":               "`seed=`",
	} {
		r.privately(r.ada.Type(line), want)
	}
}

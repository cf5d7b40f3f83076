package conversation

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/commands"
)

func TestARatedDuelAndItsRematch(t *testing.T) {
	r := start(t)
	challenge := r.ada.Type("/play coins opponent:@Ben").Message
	if !slices.Equal(challenge.Notified, []string{r.ben.ID}) {
		t.Errorf("the challenge alerted %v; want only Ben", challenge.Notified)
	}
	r.privately(r.cleo.Press(challenge, "Accept"), r.ben.Mention())
	r.privately(r.ada.Press(challenge, "Accept"), "your own")
	board := r.ben.Press(challenge, "Accept").Message
	first, second := r.ada, r.ben
	if awaits(board, r.ben) {
		first, second = second, first
	}

	board = r.alternate(board, first, second, starterWins...)
	r.says(board, first.Mention()+" **wins!**", "**1662** (+162)", "**1338** (-162)")
	for _, line := range []string{"/leaderboard", "/leaderboard coins"} {
		r.says(r.cleo.Type(line).Message, "**1.** "+first.Name+" · **1662**? · 1–0–0", "**2.** "+second.Name)
	}
	r.says(r.cleo.Type("/leaderboard poison").Message, "Nobody is here yet")

	// Both press Rematch, and get one game, with seats swapped.
	r.privately(r.cleo.Press(board, "Rematch"), "not playing")
	rematch := first.Press(board, "Rematch").Message
	r.privately(second.Press(board, "Rematch"), "accepted")
	rematch = becomes(first, rematch, second.Mention()+", your turn")
	r.says(r.alternate(rematch, second, first, starterWins...), "Rating:")
	r.privately(first.Press(board, "Rematch"), "has had its rematch")
}

func TestAReturnGameHasTheSameDeal(t *testing.T) {
	r := start(t)
	board, first, second := r.duel(r.ada, r.ben, "houses")
	heading, _, _ := strings.Cut(board.Content, "\n")
	first.Type("/resign")
	rematch := first.Press(becomes(first, board, "resigned"), "Rematch").Message
	r.says(second.Press(rematch, "Accept").Message, heading, "seed=", "the game before it was not played out")
}

func TestChallengesThatComeToNothing(t *testing.T) {
	r := start(t)
	declined := r.ada.Type("/play nim opponent:@Ben").Message
	withdrawn := r.ada.Type("/play nim opponent:@Ben").Message
	r.privately(r.cleo.Press(declined, "Decline"), "not in this game")
	r.says(r.ben.Press(declined, "Decline").Message, "declined")
	r.privately(r.ben.Press(withdrawn, "Withdraw"), "Only")
	r.says(r.ada.Press(withdrawn, "Withdraw").Message, "withdrawn")
	r.privately(r.ben.Press(declined, "Accept"), "declined")
	r.privately(r.ben.Press(withdrawn, "Accept"), "withdrawn")
	r.privately(r.ada.Type("/board"), "no game here")
}

func TestAnOpenChallengeGoesToTheFirstToAccept(t *testing.T) {
	r := start(t)
	challenge := r.ada.Type("/play nim open:true").Message
	r.says(r.cleo.Press(challenge, "Accept").Message, r.cleo.Mention(), "your turn")
	r.privately(r.ben.Press(challenge, "Accept"), "has started")
}

func TestChallengesAndMatchesLapse(t *testing.T) {
	r := start(t, func(c *commands.Config) { c.ChallengeLapse, c.MatchLapse = 3*time.Second, 3*time.Second })
	challenge := r.ada.Type("/play nim opponent:@Cleo").Message
	unplayed, _, _ := r.duel(r.cleo, r.User("Dev"), "coins")
	played, first, second := r.duel(r.ada, r.ben, "coins")
	r.alternate(played, first, second, "1", "1")

	if lapsed := becomes(r.ada, challenge, "lapsed"); len(lapsed.Labels()) > 0 {
		t.Errorf("a lapsed challenge offers %q", lapsed.Labels())
	}
	r.privately(r.cleo.Press(challenge, "Accept"), "lapsed")
	r.says(becomes(r.ada, unplayed, "ran out of time"), "does not count")
	r.says(becomes(r.ada, played, first.Mention()+" ran out of time"), second.Mention()+" **wins!**", "Rating:")
	r.omits(r.ada.Type("/leaderboard").Message, r.cleo.Name)
}

func TestDuelsThatEarnNoRating(t *testing.T) {
	for _, tc := range []struct {
		name, setup string
		moves       []string
		why         string
	}{
		{"a friendly", "coins rated:false", starterWins, "friendly"},
		{"a chosen starter", "coins first:me", starterWins, "who starts was chosen"},
		{"a chosen seed", "coins seed=4", starterWins, "seed was chosen"},
		{"a trivial setup", "coins 4", []string{"1", "1", "2"}, "won by force"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			r := start(t)
			board, first, second := r.duel(r.ada, r.ben, tc.setup)
			r.says(r.alternate(board, first, second, tc.moves...), "Not rated", tc.why)
			r.says(r.ada.Type("/leaderboard").Message, first.Name+" · unrated · 1–0–0", second.Name)
		})
	}
}

func TestAnInstantResignationEarnsNothing(t *testing.T) {
	r := start(t)
	board, first, second := r.duel(r.ada, r.ben, "coins")
	r.alternate(board, first, second, "1", "1")
	first.Type("/resign")
	r.says(becomes(first, board, "resigned"), "Not rated", "before it had got going")
}

func TestEndlessRematchesStopEarning(t *testing.T) {
	r := start(t)
	for game := 1; game <= 7; game++ {
		board, first, second := r.duel(r.ada, r.ben, "coins 7")
		board = r.alternate(board, first, second, "1", "1", "2", "1", "2")
		if rated := strings.Contains(board.Content, "Rating:"); rated != (game <= 6) {
			t.Fatalf("game %d ended with %v", game, board)
		}
	}
}

func TestAHintIsAnnouncedAndForfeitsTheGain(t *testing.T) {
	r := start(t)
	board, first, second := r.duel(r.ada, r.ben, "coins")
	r.privately(second.Type("/hint"), "not your turn")
	r.privately(first.Type("/hint"), "not gain")
	if notice := appears(second, "took a hint"); len(notice.Notified) > 0 {
		t.Errorf("the notice alerted %v", notice.Notified)
	}
	board = r.alternate(becomes(second, board, "1 hint"), first, second, starterWins...)
	r.says(board, first.Mention()+" **1500** (+0)", second.Mention()+" **1500** (+0), no loss")
}

func TestALevelIsBeatenOnceAndWithoutHints(t *testing.T) {
	r := start(t)
	win := func(hint bool) string {
		board := r.ada.Type("/play coins 10 level:hard").Message
		if hint {
			r.ada.Type("/hint")
		}
		for left := 10; !strings.Contains(board.Content, "wins!"); {
			board = r.ada.Press(board, fmt.Sprint(left%3)).Message
			_, after, _ := strings.Cut(board.Content, "\n**")
			_, _ = fmt.Sscan(after, &left) // there is no count once it is over
		}
		return board.Content
	}
	for _, tc := range []struct {
		hint bool
		want string
	}{{true, "you took a hint"}, {false, "you have beaten hard at Coins"}, {false, "No new level"}} {
		if got := win(tc.hint); !strings.Contains(got, tc.want) {
			t.Errorf("want %q in %q", tc.want, got)
		}
	}
	r.says(r.ada.Type("/leaderboard").Message, "**3 levels** beaten · 3–0–0")
	r.says(r.ada.Type("/leaderboard coins").Message, "beat **hard**")
}

func TestTheLeaderboardHasPages(t *testing.T) {
	r := start(t)
	for i := range 12 {
		u := r.User(fmt.Sprint("@everyone **pupil** ", i))
		u.Press(u.Type("/play coins 1").Message, "1")
	}
	page := r.ada.Type("/leaderboard").Message
	r.says(page, `**1.** \@everyone \*\*pupil\*\* 9 · `)
	r.omits(page, " 10 · ")
	if len(page.Pinged) > 0 {
		t.Errorf("the table pings %v", page.Pinged)
	}
	page = r.ben.Press(page, "Next").Message
	r.says(page, `**1.** \@everyone \*\*pupil\*\* 10 · `, " 11 · ")
	if !slices.Equal(page.Labels(), []string{"Previous"}) {
		t.Errorf("the last page offers %q", page.Labels())
	}
}

package conversation

import (
	"bytes"
	"image/gif"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/cmd/referee/internal/chattest"
	"referee/commands"
	"referee/rules"
	"referee/rules/match"
	"referee/store"
)

func timeToProve(c *commands.Config) { c.Think = 20 * time.Second }

func (r *rig) judge(m *match.Match) rules.Verdict {
	return m.View(m.Movers()[0]).Judge(r.tb.Context(), rules.Budget{Bytes: 16 << 20, Rand: rand.New(rand.NewPCG(1, 1))})
}

// position returns u's newest live match as it stands, or as it will start.
func (r *rig) position(u *chattest.User) *match.Match {
	live, err := r.store.Live(r.tb.Context(), u.ID)
	r.must(err)
	if len(live) == 0 {
		return nil
	}
	stored, err := r.store.Match(r.tb.Context(), live[0].Match)
	r.must(err)
	if stored.Record == nil {
		stored.Record = stored.Terms.From
	}
	m, err := match.Replay(r.config.Games, *stored.Record)
	r.must(err)
	return m
}

// playBest has u make the engine's moves until their match ends.
func (r *rig) playBest(u *chattest.User, board chattest.Message) chattest.Message {
	for m := r.position(u); m != nil; m = r.position(u) {
		u.Type("/move " + string(r.judge(m).Best[0]))
	}
	return becomes(u, board, "🏆")
}

func (r *rig) chooseRightly(u *chattest.User, board chattest.Message) (started bool) {
	started = r.judge(r.position(u)).Result == rules.Win
	u.Press(board, map[bool]string{true: "I start", false: "Referee starts"}[started])
	return started
}

func TestAReviewFindsTheSlip(t *testing.T) {
	r := start(t)
	r.privately(r.ada.Type("/review"), "no finished game")
	board := pressAll(r.ada, r.ada.Type("/play poison 11 level:expert").Message, "1", "1", "1", "1")
	overview := r.ada.Type("/review")
	r.privately(overview, "At the start, 🔵 "+r.ada.Mention()+" could force a win", "Move 1: 🔵 `take 1` threw away the win")
	r.privately(r.ben.Press(board, "Review"), "threw away the win")

	r.restart()
	step := r.ada.Press(overview.Message, "My first slip").Message
	r.says(step, "Before move 1 of 7", "Better: `take 2`", "to leave **9**")
	next := r.ada.Press(step, "Next ▶").Message
	r.says(next, "✅ 🔶 Referee played `take 1`")
	r.says(r.ada.Press(r.ada.Press(next, "Next ▶").Message, "Why?").Message, "No move could have saved it", "No move wins")

	again := r.playBest(r.ada, r.ada.Press(step, "Play from here").Message)
	r.says(again, r.ada.Mention()+" **wins!**")
	r.says(r.ada.Type("/leaderboard").Message, "0–0–1")

	export := r.ada.Press(overview.Message, "Export")
	film, err := gif.DecodeAll(bytes.NewReader(r.Download(export.Files[0])))
	r.must(err)
	const want = `referee solve "poison 11 take=3 last=loses" "take 1" "take 1" "take 1" "take 3" "take 1" "take 3" "take 1"` + "\n"
	if text := string(r.Download(export.Files[1])); text != want || len(film.Image) != 8 {
		t.Errorf("%d frames and %q; want 8 and %q", len(film.Image), text, want)
	}
}

func TestOnlyAFinishedGameInSightIsReviewed(t *testing.T) {
	r := start(t)
	board, first, second := r.duel(r.ada, r.ben, "sonar")
	first.Type("/move random")
	live, err := r.store.Live(t.Context(), first.ID)
	r.must(err)
	elsewhere := r.cleo.In("puzzles").Type("/help").Message
	refused := func(u *chattest.User, on chattest.Message) {
		for _, verb := range []string{"kr", "kt", "ky", "ko", "kx"} {
			r.privately(u.PressID(on, verb+"|"+live[0].Match+"||0|"), "no longer works")
		}
	}
	refused(second, board)

	second.Type("/move random")
	second.Type("/move ready")
	first.Type("/move ready")
	for _, u := range []*chattest.User{first, second, first} {
		u.Type("/move spy (3,3)") // one of which is out of turn
	}
	first.Type("/resign")
	refused(r.cleo, elsewhere)
	step := pressAll(r.cleo, becomes(r.cleo, board, "resigned"), "Review", "Step through", "Next ▶")
	r.says(step, "Move 1 of", "`spy (3,3)` → **", "of the 144")
	if slices.Contains(step.Labels(), "Play from here") {
		t.Error("a game whose secrets are out can be played on")
	}
}

func TestALessonKeepsItsSecretFromTheCoach(t *testing.T) {
	r := start(t)
	board := pressAll(r.ben, r.ben.Type("/play poison 7 level:expert").Message, "1", "1", "1")
	r.says(r.ben.Type("/review").Message, "threw away")
	r.ben.Press(r.ada.Type("/lesson poison 6").Message, "Join")
	step := r.ben.Press(board, "Review").Message
	r.says(step, "played `take 1`.", "No judgements for now", "Reveal")
	r.omits(step, "threw", "force", "Better")
	page := r.ben.Press(board, "Notebook").Message
	r.says(page, "Safe to leave: **1**.", "not settled: **5**, **6** and **7**")
	r.says(pressAll(r.ben, page, "Sieve", "5"), "You claim that **5** is safe")
	r.privately(r.ben.Press(r.ben.Type("/puzzle coins").Message, "1"), "Reveal")
}

func TestAReviewThatBearsOnARatedGameIsAHint(t *testing.T) {
	r := start(t)
	board, first, second := r.duel(r.ada, r.ben, "coins")
	r.alternate(board, first, second, starterWins...)
	for u, command := range map[*chattest.User]string{r.ada: "/review", r.ben: "/notebook coins"} {
		r.duel(u, r.cleo, "coins")
		u.Press(u.Type(command).Message, "Count it as a hint")
		appears(r.cleo, u.Mention()+" took a hint")
	}
	card := first.Type("/profile")
	r.privately(card, "`coins` **1662**?")
	if alt := card.Files[0].Alt; !strings.Contains(alt, "Rating: 1662?, from 1500. Duels: 1 won") {
		t.Errorf("the card says %q", alt)
	}
}

func TestANotebookKnowsPilesInAnyOrder(t *testing.T) {
	r := start(t)
	r.ada.Type("/play nim 2 4 6")
	r.ada.Type("/resign")
	r.duel(r.ada, r.ben, "nim 4 2 7")
	r.says(r.ada.Press(r.ada.Type("/notebook nim").Message, "Count it as a hint").Message, "**(6, 4)** and **(4, 6)**")
	appears(r.ben, r.ada.Mention()+" took a hint")
}

func TestTheNotebookFillsAndTheSieveIsDefended(t *testing.T) {
	r := start(t)
	r.privately(r.ada.Type("/notebook boxes"), "has no notebook")
	r.privately(r.ada.Type("/notebook coins"), "blank so far")
	board := pressAll(r.ada, r.ada.Type("/play coins 12 take=3 level:expert").Message, "1", "2", "3")
	r.privately(r.ben.Press(board, "Notebook"), "blank so far")
	page := r.ada.In("dm").Type("/notebook coins").Message
	r.says(page, "take=3", "**0**, **4**, **8** and **12**")
	if alt := page.Files[0].Alt; !strings.Contains(alt, "The mover wins: 1, 6, 11. The rest is blank") {
		t.Errorf("the page says %q", alt)
	}

	sieve := pressAll(r.ada, page, "Rows of 4", "Sieve", "0", "4")
	r.says(sieve, "**4** is safe", "crosses out 3 more")
	if labels := sieve.Labels(); labels[0] != "8" {
		t.Errorf("the sieve offers %q", labels)
	}
	form := r.ada.Press(sieve, "Another position…")
	r.privately(r.ada.Submit(form, "400"), "from 0 to 39")
	clash := r.ada.Submit(r.ada.Press(sieve, "Another position…"), "6").Message
	r.says(clash, "One move leads from **6**")
	dm := r.ada.In("dm")
	r.says(r.playBest(dm, dm.Press(clash, "Defend 6").Message), "Referee **wins!**", "not safe")
	defended := r.playBest(dm, pressAll(dm, clash, "Rub out 6", "Defend 4"))
	r.says(defended, "Defended")
	r.says(dm.Press(defended, "Back to the sieve").Message, "You have defended **4**")
}

func TestThreeWinsEarnABadge(t *testing.T) {
	r := start(t, timeToProve)
	r.privately(r.ada.Type("/master sonar"), "has no badge")
	board := r.ada.Type("/master houses").Message
	var choices []bool
	var sizes []int64
	for _, next := range []string{"Next position", "Next position", "My profile"} {
		piles := r.position(r.ada).Setup().Numbers
		sizes, choices = append(sizes, piles[0]+piles[1]), append(choices, r.chooseRightly(r.ada, board))
		r.privately(r.ada.Type("/hint"), "turned off")
		board = r.ada.Press(r.playBest(r.ada, board), next).Message
	}
	if !slices.Contains(choices, true) || !slices.Contains(choices, false) || sizes[0] >= sizes[1] || sizes[1] >= sizes[2] {
		t.Errorf("started %v, on sizes %v; want both choices, and growth", choices, sizes)
	}
	r.says(board, "Mastered: `houses`")
	appears(r.ben, r.ada.Mention()+" has mastered **Two Houses**")
	r.says(r.ben.Type("/leaderboard").Message, "1 badge")
	r.says(r.ben.Type("/leaderboard houses").Message, "1 badge")
}

func TestAnAttemptGetsNoHelpAndNoSecondDeal(t *testing.T) {
	r := start(t, timeToProve)
	board := r.ada.Type("/master poison").Message
	r.chooseRightly(r.ada, board)
	r.ada.Press(r.playBest(r.ada, board), "Next position")
	setup := r.position(r.ada).Setup().String()
	r.says(r.ada.Type("/master poison").Message, "Position 2 of 3", r.position(r.ada).Setup().Short())
	board = r.ada.Type("/board").Message

	dm := r.ada.In("dm")
	r.privately(dm.Type("/notebook coins"), "hints off")
	r.says(dm.Type("/review").Message, "No judgements for now")
	dm.Type("/play " + setup + " level:expert")
	r.privately(dm.Type("/hint"), "hints off")
	r.privately(dm.Type("/move take 1"), "Nothing was played", "hints off")
	dm.Type("/resign")
	r.chooseRightly(r.ada, board)
	board = r.playBest(r.ada, board)
	r.says(board, "That is 2 of 3")

	board = r.ada.Press(board, "Next position").Message
	r.says(r.ada.Press(board, "I start").Message, "Position 3 of 3")
	r.ada.Type("/resign")
	r.says(r.ada.Press(becomes(r.ada, board, "starts again"), "Try again").Message, "Position 1 of 3")
}

func TestPuzzlesFollowThePlayer(t *testing.T) {
	r := start(t, timeToProve)
	r.privately(r.ada.Type("/puzzle sonar"), "has no puzzles")
	answer := func(page chattest.Message, move rules.Move) chattest.Message {
		return r.ada.Submit(r.ada.Press(page, "Type a move"), string(move)).Message
	}
	open := func() (*match.Match, []rules.Move) {
		docs, err := r.store.OfUser(t.Context(), r.ada.ID, 1)
		r.must(err)
		m, err := match.Replay(r.config.Games, docs[0].(*store.Progress).Own.From)
		r.must(err)
		return m, r.judge(m).Best
	}

	// A broken daisy can often be won in two mirrored ways.
	page := r.ada.Type("/puzzle daisy").Message
	_, wins := open()
	for ; len(wins) < 2; _, wins = open() {
		page = r.ada.Type("/puzzle daisy").Message
	}
	if data := r.Download(r.ada.Type("/mydata").Files[0]); bytes.Contains(data, []byte(`"answers"`)) || !bytes.Contains(data, []byte("daisy")) {
		t.Errorf("/mydata gives %s", data)
	}
	r.says(answer(page, "pick 99"), "no petal 99")
	r.privately(r.ben.PressID(r.ben.Type("/help").Message, page.Rows[len(page.Rows)-1][1].CustomID), "newer one")
	r.restart()
	r.says(answer(page, wins[1]), "★☆", "Solved!", "can you find")
	r.says(answer(page, wins[1]), "already")
	for _, win := range slices.Delete(wins, 1, 2) {
		page = answer(page, win)
	}
	r.says(page, "no other move does", "💡")

	page = r.ada.Press(page, "Next puzzle").Message
	m, wins := open()
	moves, _ := rules.FirstMoves(m.State().Moves(m.Movers()[0]), rules.MaxListed)
	r.says(answer(page, moves[slices.IndexFunc(moves, func(move rules.Move) bool { return !slices.Contains(wins, move) })]), "★★☆", "does not win: the reply")
	page = r.ada.Press(page, "Show the answer").Message
	r.says(page, string(wins[0]))
	r.says(r.ada.Press(page, "Next puzzle").Message, " ★☆")
}

func TestTheCoachOnThePage(t *testing.T) {
	r := start(t)
	page := chattest.OpenPage(t, r.server.URL())
	page.Emulate(360, 740, "dark")
	page.Type("/play coins 4 level:expert")
	page.Click("2")
	page.Click("Review")
	page.Click("My first slip")
	page.AwaitText("Better: take 1")
	page.Click("Overview")
	page.Click("Export")
	page.Await("the animation to be shown", `[...document.images].some(i => i.naturalWidth === 800 && i.alt.includes("animation"))`)
	page.Await("nothing to stick out sideways", `document.documentElement.scrollWidth <= 360`)
}

package commands

import (
	"context"
	"encoding/csv"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/store"
)

func TestALessonOfQuestions(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		notice := r.typed(ada, "lesson", "games", "poison 6; who wins: poison 13; winning moves: puppies 169 212; safe: poison 12; ask: Is it hard, @everyone?; poison 9")
		board := r.playPerfectly(ben, r.press(ben, notice, "Join"))
		r.press(ada, notice, "Next step")

		page := r.press(ben, board, "Open the question")
		stale := *page
		r.says(r.press(ben, page, "The player to move wins"), "Not this time")
		r.press(ben, &stale, "The other player wins")
		r.says(page, "Not this time") // there is no second guess
		for range 3 {
			r.stands(ben, 1, "trying")
			r.answerOne(ben, r.press(ben, page, "Another question"), true)
		}
		r.stands(ben, 1, "succeeded")
		r.says(notice, "done by 1")
		r.press(ben, page, "Another question")
		r.press(ada, notice, "Next step")

		page = r.press(ben, r.press(ben, page, "The other player wins"), "Go there")
		wins := r.openQuestion(ben).Right
		if len(wins) != 2 {
			t.Fatalf("the winning moves are %q; want two", wins)
		}
		r.says(r.fillIn(ben, page, "Type them", "500 puppies"), "169")
		r.says(r.press(ben, r.fillIn(ben, page, "Type them", wins[0]), "Hand it in"), "Not yet", "Something is missing")
		r.neverSays(page, wins[1])
		if data := string(r.typed(ben, "mydata").Files[0].Data); strings.Contains(data, wins[1]) {
			t.Errorf("/mydata gives away %s", wins[1])
		}
		r.says(r.press(ben, r.fillIn(ben, r.press(ben, page, "Try again"), "Type them", strings.Join(wins, "; ")), "Hand it in"), "Right")
		r.press(ada, notice, "Next step")

		page = r.press(ben, notice, "Join")
		for _, label := range []string{"1", "4", "5", "⭐ 4", "9"} {
			r.press(ben, page, label)
		}
		r.says(r.press(ben, page, "Hand it in"), "Right")
		r.press(ada, notice, "Next step")

		page = r.press(ben, notice, "Join")
		r.says(page, `Is it hard\, \@everyone\?`)
		r.fillIn(ben, page, "Write my answer", "Not once you *see* it")
		r.says(r.press(ada, notice, "Teacher's view"), "Answered (1)")
		r.press(ada, notice, "Next step")
		r.says(board, "`poison 9`", "step 6 of 6")

		// Next step has wiped nothing.
		marks := r.pickItem(ada, r.typed(ada, "markbook"), ben)
		r.says(r.pickItem(ada, marks, "5."), `Not once you \*see\* it`)
		r.says(r.pickItem(ada, r.press(ada, marks, "Back"), "3."), "2 attempts", "First slip", wins[1])
		r.says(r.press(ada, marks, "Review"), "Their answer:** `"+wins[0])
	})
}

func TestHomeworkGoesAtEachPupilsPace(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		r.typed(ada, "settings", "timezone", "Tokyo")
		lesson := r.typed(ada, "lesson", "games", "nim 3 5")
		r.press(dev, lesson, "Join")
		r.wait(time.Minute)
		notice := r.typed(ada, "homework", "games", "poison 6; coordinates: sonar; extension: poison 10", "due", "Friday")
		// Fake time starts on a Saturday.
		r.says(notice, "Friday 7 January", timestamp(time.Date(2000, 1, 7, 14, 59, 59, 0, time.UTC)))
		r.says(r.typed(ada, "lesson"), "nim 3 5")

		board := r.press(cleo, notice, "Join")
		r.chooseSide(cleo, board, false)
		r.finish(cleo, board)
		r.says(r.typed(cleo, "homework"), "🔒 **2.**")
		r.says(r.press(cleo, board, "Play again"), "`poison 6`")

		page := r.press(ben, r.playPerfectly(ben, r.press(ben, notice, "Join")), "Next task")
		for range 2 {
			r.press(ben, r.answerOne(ben, page, true), "Another question")
		}
		r.says(r.press(ben, r.answerOne(ben, page, true), "Next task"), "`poison 10`", "step 3 of 3")
		r.says(r.press(ada, notice, "Teacher's view"), "2 pupils have not finished", "came before (1):** "+mention(dev), "On step 1 (1):** "+mention(cleo), "Finished (1):** "+mention(ben))

		if r.core.CheckSecret(context.Background(), Request{User: cleo}, r.config.Games[0]) == nil {
			t.Error("the secret is out before the homework is due")
		}
		r.downFor(7 * oneDay)
		r.must(r.core.CheckSecret(context.Background(), Request{User: cleo}, r.config.Games[0]))
		r.playPerfectly(cleo, r.press(cleo, notice, "Join"))
		if mark := r.markOf(cleo, 0); !mark.Late || r.markOf(ben, 0).Late {
			t.Errorf("Cleo's mark is %+v, and Ben's %+v", mark, r.markOf(ben, 0))
		}
		r.press(ada, r.press(ada, r.typed(ada, "homework"), "Close the homework"), "Yes, close it")
		r.says(notice, "closed")
		r.stands(ben, 1, "succeeded")
	})
}

func TestAStuckPupilMayGoOn(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		page := r.press(ben, r.typed(ada, "lesson", "games", "shapes: sonar; who wins: nim 1 2 3", "pace", "own"), "Join")
		for range 4 {
			r.press(ben, r.answerOne(ben, page, false), "Another question")
		}
		r.says(r.press(ben, r.answerOne(ben, page, false), "Next task"), "nim 1 2 3")
		r.says(r.typed(ada, "lesson"), "Stuck on step 1")
	})
}

func TestTheMarkbookIsItsTeachersAlone(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		ctx := context.Background()
		notice := r.typed(ada, "lesson", "games", "poison 6", "title", "=Week 1")
		r.put(&store.Member{Guild: guild, User: ben, Name: "@Zoë"})
		board := r.press(ben, r.press(ben, r.press(ben, notice, "Join"), "I start"), "2")
		r.finish(ben, board)
		r.fillIn(ben, r.press(ben, board, "My tasks"), "Write my rule", "=4n+1", "because, \"you\"\nadd to 4")

		view := r.press(ada, notice, "Teacher's view")
		sheet := string(r.press(ada, view, "Download").Files[0].Data)
		rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(sheet, "\ufeff"))).ReadAll()
		want := []string{
			"'@Zoë", "2000-01-01", "Lesson: =Week 1", "", "1", "poison 6", "Still trying", "", "1", "0", "",
			"At move 1 of poison 6, played take 2 where take 1 was right.", "'=4n+1", `because, "you" add to 4`,
		}
		if r.must(err); len(rows) != 2 || !slices.Equal(rows[1], want) || !strings.HasPrefix(sheet, "\ufeff") {
			t.Errorf("the download is %q; want the row %q", sheet, want)
		}

		// The teacher reviews it from any channel. Nobody else reads it, though they manage the server.
		cell := r.markOf(ben, 0).Control
		elsewhere := Request{User: ada, Guild: guild, Channel: "11", Control: cell}
		rowsOfCell := r.Handle(ctx, elsewhere).Message.Rows
		if elsewhere.Control = rowsOfCell[1].Buttons[1].ID; r.Handle(ctx, elsewhere).Refused {
			t.Error("the teacher cannot open the review")
		}
		for _, control := range []string{cell, view.Rows[1].Buttons[0].ID, view.Rows[1].Buttons[1].ID} {
			for _, request := range []Request{{User: cleo, Guild: guild, Manager: true}, {User: ben, Guild: guild}, {User: ada, Guild: "2", Manager: true}} {
				if request.Channel, request.Control = general, control; !r.Handle(ctx, request).Refused {
					t.Errorf("%+v is not refused", request)
				}
			}
		}

		if data := string(r.typed(ben, "mydata").Files[0].Data); !strings.Contains(data, "=4n+1") {
			t.Errorf("/mydata lacks the rule: %s", data)
		}
		r.forgets(ben)
		docs, err := r.store.OfGuild(ctx, guild, 100)
		if r.must(err); slices.ContainsFunc(docs, func(doc store.Document) bool { return store.KindOf(doc) == "work" }) {
			t.Error("the work outlasts /forget")
		}
		r.says(r.typed(ada, "markbook"), "Nobody has joined")
	})
}

func TestAPlanIsSavedAndUsedAgain(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		r.typed(ada, "lesson", "games", `fifteen > 5 > 2; ask: "Is it easy; or hard?"`)
		view := r.typed(ada, "lesson")
		r.says(r.fillIn(ada, view, "Save the plan", "nim"), "is a lesson already")
		r.says(r.fillIn(ada, view, "Save the plan", "Nim is hard"), "Saved")
		r.says(r.typed(ada, "plans", "name", "nim is HARD", "games", "coins"), "another plan")
		offered := r.Suggest(context.Background(), Request{User: ada, Guild: guild, Command: "homework"}, "games")[0].Value
		notice := r.typed(ada, "homework", "games", offered)
		r.says(notice, "Homework: Nim is hard", "`fifteen > claim 5 > claim 2`", `easy\; or hard`, "Extension")
		r.press(ben, notice, "Join")
		if first, _ := r.liveGame(ben).FirstPosition(); len(first.Record().Opening) != 2 {
			t.Errorf("the game starts at %+v", first.Record())
		}
		r.says(r.typed(ben, "plans"), "no saved plans")
		plan := r.pickItem(ada, r.typed(ada, "plans"), "Nim")
		r.says(r.press(ada, r.press(ada, plan, "Delete"), "Yes, delete it"), "no saved plans")
	})
}

func TestTheClassMakesAndChallengesClaims(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		notice := r.typed(ada, "lesson", "games", "poison 10")
		page := r.press(ben, notice, "Class claims")
		r.pickItem(ben, page, "5 is")
		r.says(r.pickItem(ben, page, "10 is"), "`5` is safe to leave · not yet challenged")
		r.neverSays(page, ben)

		// Cleo's own board is not the game in question.
		r.press(cleo, r.press(cleo, r.press(cleo, r.press(cleo, notice, "Join"), "I start"), "Resign"), "Yes, resign")
		for _, claim := range []string{"5", "10"} {
			page = r.press(cleo, notice, "Class claims")
			board := r.pickItem(cleo, page, claim+" is")
			r.says(board, "Challenging")
			r.finish(cleo, board)
			page = r.press(cleo, board, "Class claims")
		}
		r.says(page, "`5` is safe to leave · has stood 1 challenge", "`10` is safe to leave · shown to be wrong")
	})
}

func TestRevealComesInStagesAtTheTeachersPace(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		notice := r.typed(ada, "lesson", "games", "daisy 7")
		r.press(ben, notice, "Join")
		r.press(ada, notice, "Reveal")
		answer := r.saidOnce("The secret of")
		r.says(r.press(ben, answer, "Next"), "Part 2")
		r.says(answer, "Part 1")
		r.press(ada, answer, "Next")
		r.says(answer, "Part 2")
	})
}

func TestALessonOfTheReleaseIsMarked(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		notice := r.typed(ada, "lesson", "games", "poison 6")
		board := r.press(ben, notice, "Join")
		lessons, err := r.store.LessonsOf(context.Background(), ben)
		r.must(err)
		work, err := r.store.Work(context.Background(), lessons[0], ben)
		r.must(err)
		lessons[0].Created, lessons[0].Steps, lessons[0].Revealed, work.Steps = time.Time{}, nil, []string{"poison"}, nil
		r.put(lessons[0], work)
		r.playPerfectly(ben, board)
		r.stands(ben, 0, "succeeded")
		r.must(r.core.CheckSecret(context.Background(), Request{User: ben}, r.config.Games[0]))
	})
}

func TestAPlanCanNameAnInvention(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		r.put(&store.Server{Guild: guild, Inventions: []store.Invention{{ID: "1", Name: "Dragon eggs", Setup: "coins 10 take=1,3,4 last=wins"}}})
		notice := r.typed(ada, "lesson", "games", "safe: Dragon eggs; who wins: dragon eggs 14 > take 3")
		r.says(notice, "`coins 10 take=1,3,4`", "`coins 14 take=1,3,4 > take 3`")
		r.press(ben, notice, "Join")
		if safe := r.openQuestion(ben).Right; !slices.Equal(safe, []string{"2", "7", "9"}) {
			t.Errorf("the safe piles are %q", safe)
		}
	})
}

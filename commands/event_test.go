package commands

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/commands/internal/chat"
	"referee/store"
)

// storedTournament loads the tournament that a notice shows.
func (r *rig) storedTournament(notice *posted) *store.Tournament {
	c, _ := chat.ParseControl(notice.Rows[0].Buttons[0].ID)
	t := &store.Tournament{ID: c.Subject}
	r.must(r.store.Load(context.Background(), t))
	return t
}

// pairsNow lists the users of each pairing that is being played.
func (r *rig) pairsNow(notice *posted) (pairs [][2]string) {
	t := r.storedTournament(notice)
	for _, p := range t.Pairings {
		if p.Scored < 2 {
			pairs = append(pairs, [2]string{t.Entrants[p.Entrants[0]].User, t.Entrants[p.Entrants[1]].User})
		}
	}
	return pairs
}

// playPairing plays both games of "coins 2". The starter wins each, unless the other is Ben.
func (r *rig) playPairing(pair [2]string) {
	for game, starter := range pair {
		if other := pair[1-game]; other == ben {
			r.press(other, r.press(starter, r.boardOf(starter), "1"), "1")
		} else {
			r.press(starter, r.boardOf(starter), "2")
		}
	}
}

func (r *rig) leaves(user string, notice *posted) {
	r.press(user, r.press(user, notice, "Leave"), "Yes, leave")
}

func (r *rig) forgets(user string) {
	r.says(r.press(user, r.typed(user, "forget"), "Yes, forget me"), "Done")
}

func (r *rig) neverSays(p *posted, parts ...string) {
	r.tb.Helper()
	for _, part := range parts {
		if strings.Contains(p.Text, part) {
			r.tb.Fatalf("want no %q in %q", part, p.Text)
		}
	}
}

func (r *rig) saidOnce(text string) *posted {
	r.tb.Helper()
	all := r.saying(text)
	if len(all) != 1 {
		r.tb.Fatalf("%d messages say %q; want 1", len(all), text)
	}
	return all[0]
}

func TestALeaderWhoLeavesKeepsTheTrophy(t *testing.T) {
	for format, rounds := range map[string]int{"swiss": 2, "round robin": 3} {
		t.Run(format, func(t *testing.T) {
			onFakeTime(t, func(r *rig) {
				notice := r.tournament([]string{ada, ben, cleo, dev}, "game", "coins 2", "format", format)
				r.press(ada, notice, "Start")
				for round := 1; round <= rounds; round++ {
					pairs := r.pairsNow(notice)
					if slices.Contains(pairs[1][:], ben) {
						slices.Reverse(pairs)
					}
					if r.playPairing(pairs[0]); round == rounds {
						r.leaves(ben, notice)
					}
					r.playPairing(pairs[1])
				}
				r.says(notice, "Final standings**\n**1.** "+mention(ben), "left")
				r.saidOnce("is won by " + mention(ben) + "!")
				if row := strings.Split(string(r.press(ada, notice, "Download").Files[0].Data), "\r\n")[1]; !strings.HasPrefix(row, "1,") || !strings.HasSuffix(row, ",left") {
					r.tb.Errorf("the download starts with %q", row)
				}
			})
		})
	}
}

func TestAnEarlyLeaverDecidesNothingInARoundRobin(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		notice := r.tournament([]string{ada, ben, cleo, dev}, "game", "coins 2", "format", "round robin")
		r.press(ada, notice, "Start")
		for round := range 3 {
			for _, pair := range r.pairsNow(notice) {
				r.playPairing(pair)
			}
			if round == 0 {
				r.leaves(ben, notice)
			}
		}
		r.says(notice, "Final standings", "**–** "+mention(ben)+" · played under half", "do not count")
		for _, user := range []string{ada, cleo, dev} {
			r.says(notice, "**1.** "+mention(user)+" · 2\n")
			r.says(r.saidOnce("robin is won by"), mention(user))
		}
		if sheet := string(r.press(ada, notice, "Download").Files[0].Data); strings.Count(sheet, "\r\n1,") != 3 || strings.Count(sheet, "(not counted)") != 3 {
			t.Errorf("the download is %q", sheet)
		}
	})
}

func TestTheLongestTableFitsItsMessage(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		tournament := &store.Tournament{
			ID: "long", Guild: guild, Notice: store.Board{Channel: general}, Organiser: ada, Setup: "nim", Format: store.Swiss, Stage: store.Playing, Round: 1, Rounds: 2,
		}
		for i := range 128 {
			tournament.Entrants = append(tournament.Entrants, store.Entrant{User: strings.Repeat("9", 20), Points: float64(1000-i%2*i) + 0.5})
			if i%2 == 1 {
				tournament.Pairings = append(tournament.Pairings, store.Pairing{Round: 1, Entrants: [2]int{i - 1, i}, Scored: 2, Came: [2]bool{true, true}})
			}
		}
		r.put(tournament)
		m := r.Handle(context.Background(), Request{User: ada, Guild: guild, Channel: general, Command: "tournament"}).Message
		r.says(&posted{Message: m}, "tie-break 999", "who are in the download", "of a player's opponents.")
	})
}

func TestATournamentHasHintsOnlyIfAllowed(t *testing.T) {
	for name, tc := range map[string]struct {
		options  []string
		released bool
		want     bool
	}{
		"by default":            {[]string{"game", "coins"}, false, false},
		"allowed":               {[]string{"game", "coins", "hints", "true"}, false, true},
		"allowed in a team":     {[]string{"game", "train", "hints", "true"}, false, true},
		"as released":           {[]string{"game", "coins"}, true, true},
		"a team's, as released": {[]string{"game", "train"}, true, false},
	} {
		t.Run(name, func(t *testing.T) {
			onFakeTime(t, func(r *rig) {
				ctx := context.Background()
				notice := r.tournament([]string{ben, cleo}, tc.options...)
				if tc.released {
					stored := r.storedTournament(notice)
					stored.Hints = nil
					r.put(stored)
				}
				r.press(ada, notice, "Start")
				r.says(notice, map[bool]string{true: "hints allowed", false: "no hints"}[tc.want])
				game, err := r.core.LoadMatch(ctx, r.storedTournament(notice).Pairings[0].Match)
				if r.must(err); game.Terms.NoHints == tc.want {
					r.tb.Errorf("NoHints is %t", game.Terms.NoHints)
				}
			})
		})
	}
	t.Run("against the server's setting", func(t *testing.T) {
		onFakeTime(t, func(r *rig) {
			r.typed(ada, "settings", "hints", "false")
			r.says(r.typed(ada, "tournament", "game", "coins", "hints", "true"), "Hints in duels are off")
		})
	})
}

func TestAChallengeLosesItsButtonsHoweverItEnds(t *testing.T) {
	for want, end := range map[string]func(r *rig, notice *posted){
		"did not reply in time to": func(r *rig, _ *posted) {
			r.wait(5*time.Minute + time.Second)
			if told := r.saidOnce(mention(cleo) + " is now on rung 1").alerted; len(told) != 2 {
				r.tb.Errorf("the announcement alerted %v", told)
			}
		},
		"accepted":        func(r *rig, notice *posted) { r.press(ben, r.press(ben, notice, "My game"), "Accept") },
		"gave up":         func(r *rig, notice *posted) { r.press(ben, r.press(ben, notice, "My game"), "Give up the rung") },
		"is off":          func(r *rig, notice *posted) { r.leaves(cleo, notice) },
		"is off.":         func(r *rig, notice *posted) { r.press(ada, r.press(ada, notice, "Cancel"), "Yes, cancel it") },
		"a former player": func(r *rig, _ *posted) { r.forgets(ben) },
	} {
		t.Run(want, func(t *testing.T) {
			onFakeTime(t, func(r *rig) {
				notice := r.tournament([]string{ben, cleo}, "game", "coins", "format", "ladder", "deadline", "5m")
				challenge := r.press(cleo, r.press(cleo, notice, "Challenge"), "Rung 1")
				stale := *challenge
				end(r, notice)
				if r.says(challenge, want); challenge.Rows != nil {
					r.tb.Errorf("the challenge still has %v", challenge.Rows)
				}
				r.press(ben, &stale, "Give up the rung")
				r.says(challenge, want)
			})
		})
	}
}

func TestTheForgottenLeaveNoGhost(t *testing.T) {
	for name, test := range map[string]func(r *rig){
		"an entrant before the start": func(r *rig) {
			notice := r.tournament([]string{ben, cleo}, "game", "coins")
			r.forgets(ben)
			r.says(notice, "1 player so far")
			r.neverSays(notice, "former")
			r.says(r.press(ada, notice, "Start"), "at least two")
		},
		"an entrant who has yet to choose": func(r *rig) {
			notice := r.tournament([]string{ben, cleo}, "game", "coins", "fresh", "true")
			r.press(ada, notice, "Start")
			r.forgets(ben)
			r.says(notice, "**1.** "+mention(cleo)+" · 2", "a former player · 0")
			if boards := r.saying("game 2 of 2"); len(boards) > 0 {
				r.tb.Errorf("another game began: %q", boards[0].Text)
			}
		},
		"a player on a ladder": func(r *rig) {
			notice := r.tournament([]string{ben, cleo}, "game", "coins", "format", "ladder")
			r.forgets(ben)
			r.says(notice, "**1.** "+mention(cleo))
			r.neverSays(notice, "former")
		},
		"an organiser before the start": func(r *rig) {
			notice := r.tournament([]string{ben, cleo}, "game", "coins")
			r.forgets(ada)
			r.says(notice, "cancelled")
		},
		"an organiser after it": func(r *rig) {
			notice := r.tournament([]string{ben, cleo}, "game", "coins 2")
			r.press(ada, notice, "Start")
			r.forgets(ada)
			r.says(r.press(ben, notice, "Cancel"), "Manage Server")
			r.playPairing(r.pairsNow(notice)[0])
			r.says(notice, "Final standings")
			r.neverSays(notice, "former")
		},
		"an organiser and teacher alone": func(r *rig) {
			notices := []*posted{r.tournament(nil, "game", "coins"), r.typed(ada, "lesson", "games", "poison")}
			r.forgets(ada)
			for _, notice := range notices {
				if r.says(notice, "has ended"); notice.Rows != nil {
					r.tb.Errorf("the notice still has %v", notice.Rows)
				}
			}
		},
		"a teacher": func(r *rig) {
			notice := r.typed(ada, "lesson", "games", "poison")
			r.press(ben, notice, "Join")
			r.forgets(ada)
			r.says(notice, "This lesson is over")
			r.must(r.core.CheckSecret(context.Background(), Request{User: ben}, r.config.Games[0]))
			r.says(r.typed(ada, "lesson", "games", "nim"), "Lesson: Nim")
		},
		"a pupil with a partner": func(r *rig) {
			notice := r.typed(ada, "lesson", "games", "coins 4; coins 5", "pairs", "true")
			r.press(ben, notice, "Join")
			r.press(cleo, notice, "Join")
			r.forgets(ben)
			r.says(notice, "1 pupil")
			r.says(r.press(dev, notice, "Join"), mention(cleo))
			r.neverSays(r.press(ada, notice, "Next step"), "former")
		},
	} {
		t.Run(name, func(t *testing.T) { onFakeTime(t, test) })
	}
}

// tapTwice has Ada press a button, and then whatever has taken its place.
func (r *rig) tapTwice(on *posted, label string) *posted {
	r.tb.Helper()
	row := slices.IndexFunc(on.Rows, func(row Row) bool {
		return slices.ContainsFunc(row.Buttons, func(b Button) bool { return b.Label == label })
	})
	place := slices.IndexFunc(on.Rows[row].Buttons, func(b Button) bool { return b.Label == label })
	answer := r.press(ada, on, label)
	if now := on.Rows[min(row, len(on.Rows)-1)].Buttons; place < len(now) && !now[place].Disabled {
		return r.press(ada, on, now[place].Label)
	}
	return answer
}

func TestASecondTapByATeacherCostsNothing(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		notice := r.typed(ada, "lesson", "games", "poison 10; poison 11; poison 12")
		r.press(ben, notice, "Join")
		question := r.tapTwice(notice, "Next step")
		r.says(question, "on step 2", "Skip it?")
		view := r.tapTwice(question, "Yes, skip it")
		r.says(view, "Step 3 of 3")
		r.says(notice, "hints stop at a nudge")

		r.says(r.tapTwice(view, "End the lesson"), "Step 3 of 3")
		r.neverSays(notice, "over")
		r.says(r.press(ada, r.press(ada, view, "End the lesson"), "Yes, end it"), "over")

		contest := r.tournament([]string{ben, cleo}, "game", "coins")
		before := *contest
		r.says(r.tapTwice(contest, "Start"), "The standings")
		r.says(r.press(ada, &before, "Start"), "started already")
		r.says(r.press(ada, r.press(ada, contest, "End the round"), "No"), "Nothing has changed")
		r.says(contest, "Round 1 of 1")
	})
}

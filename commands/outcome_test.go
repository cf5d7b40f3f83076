package commands

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/render"
	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/say"
	"referee/store"
)

// A trial is one match that a test takes to its end.
type trial struct {
	*rig
	id    string
	board *posted
	rng   *rand.Rand
}

// startTrial starts a match between some users, with the referee in any seat left.
func (r *rig) startTrial(setup string, users []string, options ...string) *trial {
	options = append(options, "game", setup, "level", "easy", "first", "me")
	if len(users) > 1 {
		options = append(options, "open", "true")
	}
	board := r.typed(users[0], "play", options...)
	m := &trial{rig: r, id: chat.IDFrom(fmt.Sprint(r.requests)), board: board, rng: rand.New(rand.NewPCG(1, 1))}
	for _, user := range users[1:] {
		m.use(user, verbJoin)
	}
	if m.table().Play == nil {
		m.use(users[0], verbBegin)
	}
	return m
}

func (m *trial) table() *core.LoadedMatch {
	t, err := m.core.LoadMatch(context.Background(), m.id)
	m.must(err)
	return t
}

// use presses one of the match's controls, on its board.
func (m *trial) use(user string, v chat.Verb) *posted {
	defer m.wait(0)
	return m.ask(Request{User: user, Control: chat.Control{Verb: v, Subject: m.id}.String(), Message: m.board.id}, m.board)
}

// move makes a quick move for the first person awaited.
func (m *trial) move() {
	t := m.table()
	seat := t.Awaited()[0]
	move := t.Play.View(seat).Choose(context.Background(), rules.Medium, rules.Budget{Nodes: 50, Bytes: 1 << 20, Rand: m.rng})
	m.typed(t.Players[seat], "move", "move", string(move))
	if m.table().Play.Stamp(seat) == t.Play.Stamp(seat) {
		m.tb.Fatalf("%q was not played", move)
	}
}

func (m *trial) live() bool { return m.table().Stage.Live() }

// getGoing plays until every person has moved.
func (m *trial) getGoing() {
	for t := m.table(); m.live() && slices.ContainsFunc(t.People(), func(seat rules.Seat) bool { return t.Play.Moves(seat) == 0 }); t = m.table() {
		m.move()
	}
}

func (m *trial) playOut() {
	for m.live() {
		m.move()
	}
}

// leaveInTurn has one person after another leave, for as long as the rest play on.
func (m *trial) leaveInTurn(leave func(user string)) {
	for t := m.table(); t.Stage.Live(); t = m.table() {
		leave(t.Players[t.Stayed()[0]])
	}
}

func (m *trial) resignInTurn() { m.leaveInTurn(func(user string) { m.typed(user, "resign") }) }

func (m *trial) waitOut() { m.leaveInTurn(func(string) { m.wait(shortLapse) }) }

const shortLapse = 16 * time.Second

// An ending is one way for a match to end.
type ending struct {
	name    string
	options []string
	reach   func(*trial)
	void    func(people int) bool
}

func endings() []ending {
	never, always := func(int) bool { return false }, func(int) bool { return true }
	ofRivals := func(people int) bool { return people > 1 }
	later := func(then func(*trial)) func(*trial) {
		return func(m *trial) {
			if m.getGoing(); m.live() {
				then(m)
			}
		}
	}
	return []ending{
		{"played out", nil, (*trial).playOut, never},
		{"resigned at once", nil, (*trial).resignInTurn, ofRivals},
		{"resigned later", nil, later((*trial).resignInTurn), never},
		{"flag", []string{"clock", "15s"}, later((*trial).waitOut), never},
		{"lapsed at once", nil, (*trial).waitOut, always},
		{"lapsed later", nil, later((*trial).waitOut), never},
		{"called off", nil, later(func(m *trial) {
			_, err := m.core.UpdateMatch(context.Background(), m.id, "", func(e *core.Edit) error { return e.Stop(say.Plain("It was stopped.")) })
			m.must(err)
			m.wait(0)
		}), always},
		{"forgotten", nil, later(func(m *trial) {
			if t := m.table(); len(t.People()) > 1 {
				user := t.Players[t.People()[0]]
				m.press(user, m.typed(user, "forget"), "Yes, forget me")
			}
			m.resignInTurn()
		}), never},
		{"after Undo", nil, later(func(m *trial) {
			if t := m.table(); len(t.People()) == 1 && !t.Terms.Secret && len(t.Players) <= 2 {
				m.press(t.Players[t.People()[0]], m.board, "Undo")
				m.playOut()
			}
			m.resignInTurn()
		}), never},
	}
}

// drawingResults draws only finished boards, which are all that these tests read.
// It allows no time to think, since a result does not depend on how a review judges the moves.
func drawingResults(c *Config) {
	c.Pace, c.MatchLapse, c.Think = 1_000_000, shortLapse, 0
	c.Draw = func(b render.Board) (render.Picture, error) {
		if !b.Outcome.Over {
			return render.Picture{}, nil
		}
		return render.Draw(b)
	}
}

func TestEveryEndingOfEveryGameIsToldTheSameEverywhere(t *testing.T) {
	type seating struct {
		setup  string
		people int
	}
	seatings := []seating{{"sonar players=3", 1}, {"sonar players=3", 2}, {"sonar players=3", 3}, {"train", 3}}
	for _, game := range catalogue.Games() {
		seatings = append(seatings, seating{game.Name, 1}, seating{game.Name, 2})
	}
	for _, s := range seatings {
		t.Run(fmt.Sprint(s.setup, " for ", s.people), func(t *testing.T) {
			onFakeTime(t, func(r *rig) {
				for i, e := range endings() {
					users := []string{fmt.Sprint(i, "001"), fmt.Sprint(i, "002"), fmt.Sprint(i, "003")}
					m := r.startTrial(s.setup, users[:s.people], e.options...)
					e.reach(m)
					// A short game can be played out before there is time to end it otherwise.
					playedOut := len(m.table().Play.State().Movers()) == 0 && len(m.table().Stayed()) == s.people
					if void := m.table().Result.Void; void != (e.void(s.people) && !playedOut) {
						r.tb.Errorf("%s: void is %v in %q", e.name, void, m.board.Text)
					}
					m.checkTellings(e.name)
				}
			}, drawingResults)
		})
	}
}

var (
	wonBy  = regexp.MustCompile(`Won by ([^.]*)\.`)
	digits = regexp.MustCompile(`\d`)
)

// resultInAlt reads a picture's description as "void", or as its winners' numbers.
func resultInAlt(alt string) string {
	switch won := wonBy.FindStringSubmatch(alt); {
	case strings.Contains(alt, "To move: "):
	case won != nil:
		return fmt.Sprint(digits.FindAllString(won[1], -1))
	case strings.Contains(alt, "Over, with no result."):
		return "void"
	case strings.Contains(alt, "Over, with no winner."):
		return "[]"
	}
	return "unfinished"
}

// resultInText reads a message in the same way.
func resultInText(t *core.LoadedMatch, text string) string {
	_, trophy, won := strings.Cut(text, "🏆")
	trophy, _, _ = strings.Cut(trophy, "!")
	switch {
	case !won && strings.Contains(text, "with no result"):
		return "void"
	case !won && !regexp.MustCompile(`It is a draw|You lose|The team loses`).MatchString(text):
		return "unfinished"
	}
	var numbers []int
	for i, user := range t.Players {
		seat := rules.Seat(i)
		if strings.Contains(trophy, render.Mark(seat)) || strings.Contains(trophy, "The team") && t.Play.Left(seat) == "" ||
			strings.Contains(trophy, "The referee") && user == store.Referee {
			numbers = append(numbers, seat.Number())
		}
	}
	return fmt.Sprint(numbers)
}

// checkTellings compares all that tells of a finished match with its stored result.
func (m *trial) checkTellings(ending string) {
	t := m.table()
	want := fmt.Sprint(chat.Each(t.Result.Winners, rules.Seat.Number))
	if t.Result.Void && t.Result.Winners == nil {
		want = "void"
	}
	course, err := t.LayOutReview()
	m.must(err)
	lastStep := m.Handle(context.Background(), Request{User: ada, Channel: general, Control: chat.Control{Verb: "kt", Subject: t.ID, N: course.Moves()}.String()}).Message
	for where, got := range map[string]string{
		"the board's text":         resultInText(t, m.board.Text),
		"the board's alt text":     resultInAlt(m.board.Files[0].Alt),
		"the review's text":        resultInText(t, lastStep.Text),
		"the review's alt text":    resultInAlt(lastStep.Files[0].Alt),
		"the animation's alt text": resultInAlt(render.DescribeAnimation(course)),
	} {
		if got != want {
			m.tb.Errorf("%s: %s gives %s, and the stored result is %s\n%s", ending, where, got, want, m.board.Text)
		}
	}
	picture, err := render.Draw(render.Board{
		Game: t.Game(), Scene: t.Play.View(rules.Spectator).Scene(), Seats: len(t.Players), NoResult: t.Result.Void,
		Outcome: rules.Outcome{Over: true, Winners: t.Result.Winners, Scores: t.Result.Scores},
	})
	if m.must(err); !bytes.Equal(m.board.Files[0].Data, picture.PNG) {
		m.tb.Errorf("%s: the picture is not that of the stored result, %s", ending, want)
	}
	m.checkTables(ending, t)
}

// checkTables checks each person's row, given that this match is their only one.
func (m *trial) checkTables(ending string, t *core.LoadedMatch) {
	var pages []string
	for page := range 3 {
		turn := chat.Control{Verb: "lb", N: page, Text: t.Game().Name}
		pages = append(pages, m.Handle(context.Background(), Request{User: ada, Guild: guild, Control: turn.String()}).Message.Text)
	}
	tables := strings.Join(pages, "\n")
	for _, seat := range t.People() {
		var got, want string
		if row := regexp.MustCompile(mention(t.Players[seat]) + `.* (\d+–\d+–\d+)\n`).FindStringSubmatch(tables); row != nil {
			got = row[1]
		}
		switch won := slices.Contains(t.Result.Winners, seat); {
		case t.Result.Void, store.Forgotten(t.Players[seat]), won && t.Undone(), !tookPart(t, seat):
		case won:
			want = "1–0–0"
		case t.Result.Winners == nil && !t.Game().Team:
			want = "0–1–0"
		default:
			want = "0–0–1"
		}
		if got != want {
			m.tb.Errorf("%s: seat %d has the record %q; want %q\n%s\n%s", ending, seat.Number(), got, want, m.board.Text, tables)
		}
	}
}

func TestADrawIsToldTheSameEverywhere(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		m := r.startTrial("fifteen", []string{ada, ben})
		for i, card := range strings.Fields("5 2 6 4 9 1 7 3 8") {
			r.typed([]string{ada, ben}[i%2], "move", "move", card)
		}
		r.says(m.board, "It is a draw")
		m.checkTellings("a draw")
	}, drawingResults)
}

func TestAWinAfterUndoPutsNobodyOnTheTable(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		m := r.startTrial("coins 4", []string{ada})
		r.press(ada, r.press(ada, m.board, "1"), "Undo")
		r.press(ada, m.board, "1")
		m.playOut()
		r.says(m.board, "A win after Undo earns nothing")
		m.checkTellings("a win after Undo")
		r.says(r.typed(ada, "leaderboard"), "Nobody is here yet")
	}, drawingResults)
}

func TestADuelResignedAtOnceHasNoWinner(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		m := r.startTrial("nim", []string{ada, ben})
		m.move()
		r.typed(ben, "resign")
		r.says(m.board, "no result")
		r.says(r.press(ada, m.board, "Review"), "no result")
		export := m.use(ada, verbExport)
		if r.says(export, "no result"); resultInAlt(export.Files[0].Alt) != "void" {
			t.Errorf("the animation is described as %q", export.Files[0].Alt)
		}

		// The first release stored a winner with such a result.
		old := m.table()
		old.Result.Winners = []rules.Seat{0}
		if winners := old.Picture(nil).Outcome.Winners; winners != nil {
			t.Errorf("an old result is drawn as won by %v", winners)
		}
	}, drawingResults)
}

func TestHintsCostTheOpponentNoRating(t *testing.T) {
	for name, test := range map[string]struct {
		winnerHints, loserHints bool
		want                    []string
	}{
		"nobody":     {false, false, []string{"(+162) · ", "(-162)"}},
		"the winner": {true, false, []string{"(+0), no gain after a hint · ", "(+0), no loss as their opponent took a hint"}},
		"the loser":  {false, true, []string{"(+162) · ", "(-162)"}},
		"both":       {true, true, []string{"(+0), no gain after a hint · ", "(+0), no loss as their opponent took a hint"}},
	} {
		t.Run(name, func(t *testing.T) {
			onFakeTime(t, func(r *rig) {
				board, winner, loser := r.duel("coins 21")
				for range 2 {
					for _, user := range []string{winner, loser} {
						if user == winner && test.winnerHints || user == loser && test.loserHints {
							r.typed(user, "hint")
						}
						r.press(user, board, "1")
					}
				}
				r.typed(loser, "resign")
				r.says(board, test.want...)
				overall, err := r.store.Standing(context.Background(), store.Scope{Guild: guild}, loser)
				if r.must(err); (overall.Rating.Value == 1500) != test.winnerHints {
					t.Errorf("the loser's overall rating is %.0f", overall.Rating.Value)
				}
			})
		})
	}
}

// tookPart reports whether a person played alone, stayed, or moved before leaving.
func tookPart(t *core.LoadedMatch, seat rules.Seat) bool {
	return len(t.People()) == 1 || t.Play.Left(seat) == "" || t.Play.Moves(seat) > 0
}

func TestOnlyThoseWhoChoseASetupAreToldToTryAnother(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		own := r.typed(dev, "play", "game", "coins 2", "first", "me")
		r.says(r.press(dev, own, "2"), "No new level", "Try a bigger one.")

		set := r.playPerfectly(dev, r.press(dev, r.typed(ada, "lesson", "games", "coins 2"), "Join"))
		r.says(set, "wins!")
		r.neverSays(set, "No new level")

		r.press(ada, r.tournament([]string{ben, cleo}, "game", "coins 4"), "Start")
		board := r.boardOf(ben)
		r.playCoins(ben, cleo)
		r.says(board, "Not rated: this setup is won by force")
		r.neverSays(board, "Try a bigger one.")
	})
}

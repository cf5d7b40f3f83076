package commands

import (
	"context"
	"slices"
	"sync"
	"testing"
	"time"

	"referee/commands/internal/core"
)

const offerText, warningText = "is still waiting for", "the others are waiting for you"

// leastPatience is how long anyone may take before they are overdue.
const leastPatience = 15 * time.Minute

func aWeeksLapse(c *Config) { c.MatchLapse = 7 * core.OneDay }

func (r *rig) neverSaid(text string) {
	r.tb.Helper()
	if found := r.saying(text); len(found) > 0 {
		r.tb.Fatalf("want nothing said of %q; got %q", text, found[0].Text)
	}
}

// stalledDuel is a duel in which both have moved, and Ada has kept Ben waiting
// until he is offered a way on.
func (r *rig) stalledDuel() (m *trial, offer *posted) {
	m = r.startTrial("coins 30", []string{ada, ben})
	m.getGoing()
	r.wait(leastPatience - time.Second)
	r.neverSaid(offerText)
	r.wait(2 * time.Second)
	return m, r.saidOnce(offerText)
}

func TestAGameOfThreeGoesOnWithoutAnAbsentPlayer(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		m := r.startTrial("sonar players=3", []string{ada, ben, cleo})
		m.getGoing()
		r.wait(leastPatience + time.Second)
		offer := r.saidOnce(offerText)
		r.says(r.press(dev, offer, "Go on without them"), "You are not playing")
		r.says(r.press(ada, offer, "Go on without them"), "for the players who are waiting")
		twice := *offer
		r.press(ben, offer, "Go on without them")
		r.press(cleo, &twice, "Go on without them")
		r.saidOnce("no longer stands")

		warning := r.saidOnce(warningText)
		r.says(warning, timestamp(time.Now().Add(5*time.Minute)))
		if !slices.Equal(warning.alerted, []string{ada}) {
			t.Errorf("the warning alerts %q; want Ada", warning.alerted)
		}
		r.wait(4 * time.Minute)
		r.downFor(time.Hour)
		r.neverSaid("did not come back")
		r.wait(time.Minute + core.BeatEvery)
		r.saidOnce("goes on without them")
		r.says(m.board, mention(ada)+" (left)", mention(ben)+", your turn")
	}, aWeeksLapse)
}

func TestGoingOnWithoutAnOpponentWinsNothing(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		m, offer := r.stalledDuel()
		r.press(ben, offer, "Go on without them")
		r.wait(5*time.Minute + time.Second)
		r.says(m.board, "no result")
		m.checkTellings("gone on without")
		r.says(r.press(ada, r.saidOnce(warningText), "I am still playing"), "This game is over")
	}, drawingResults, aWeeksLapse)
}

func TestAWarnedPlayerCanSayThatTheyAreHere(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		m, offer := r.stalledDuel()
		r.press(ben, offer, "Go on without them")
		warning := r.saidOnce(warningText)
		r.says(r.press(ben, warning, "I am still playing"), "no warning to answer")
		r.says(r.press(ada, warning, "I am still playing"), "the game waits for them")
		r.wait(leastPatience + time.Minute)
		r.says(r.ask(Request{User: ben, Control: m.table().Control(verbWarn).String()}, nil), "no longer stands")
		r.neverSaid(offerText)
		r.says(m.board, "your turn")
	}, aWeeksLapse)
}

func TestAMoveLiftsAWarningAndSetsASlowerPace(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		m, offer := r.stalledDuel()
		r.press(ben, offer, "Go on without them")
		m.move()
		m.move()
		r.wait(2*leastPatience - time.Minute)
		r.says(m.board, "your turn")
		r.neverSaid(offerText)
		r.wait(2 * time.Minute)
		r.saidOnce(offerText)
	}, aWeeksLapse)
}

func TestOnlyPeopleWaitingWithNoClockGetAnOffer(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		r.startTrial("coins", []string{ada})
		r.startTrial("coins", []string{ben, cleo}, "clock", "1d")
		r.startTrial("sonar", []string{"105", "106"}) // both are awaited
		r.tournament([]string{ada, dev}, "game", "nim", "deadline", "1d")
		r.wait(leastPatience + time.Minute)
		r.neverSaid(offerText)
	}, aWeeksLapse)
}

// A deserted courier cannot reach a user who has left the server.
type deserted struct {
	*rig
	by string
}

func (c deserted) OpenDM(ctx context.Context, user string) (string, error) {
	if user == c.by {
		return "", ErrUserGone
	}
	return c.rig.OpenDM(ctx, user)
}

func TestTheOfferComesAtOnceForAPlayerWhoHasLeftTheServer(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		r.stop()
		service, err := New(context.Background(), r.config, r.store)
		r.must(err)
		ctx, cancel := context.WithCancel(context.Background())
		var running sync.WaitGroup
		running.Go(func() { service.Run(ctx, deserted{r, cleo}) })
		r.Service, r.stop = service, func() { cancel(); running.Wait() }

		m := r.startTrial("sonar players=3", []string{ada, ben, cleo})
		r.typed(ada, "move", "move", "random")
		r.typed(ada, "move", "move", "ready")
		offer := r.saidOnce(offerText)
		r.says(offer, "waiting for "+onDiscord(m.table().Name(2))+".", "left for good")
		r.press(ada, offer, "Go on without them")
		r.wait(5*time.Minute + time.Second)
		r.says(m.board, mention(cleo)+" (left)", mention(ben)+", your turn")
	}, aWeeksLapse)
}

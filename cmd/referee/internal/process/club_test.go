//go:build unix

package process

import (
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"referee/cmd/referee/internal/chattest"
)

// A club plays many duels at once, whatever becomes of the bot, and remembers
// what it tried and what it was told.
type club struct {
	tb      testing.TB
	members []*chattest.User
	racers  int // how many times each move is pressed, at once

	steps   atomic.Int64 // interactions that were answered
	playing sync.WaitGroup

	mu    sync.Mutex
	all   []*duel
	ready []*duel // those that are not over, and await no answer
}

type duel struct {
	players [2]*chattest.User // the second was challenged
	board   chattest.Message
	pile    int // at the start

	mu           sync.Mutex
	tried, heard []move
	over         bool // the board has said so
}

type move struct {
	user       string
	from, take int
}

func newClub(h *host, racers int) *club {
	c, chat := &club{tb: h.tb, racers: racers}, chattest.Open(h.tb, h.discord.URL())
	h.tb.Cleanup(c.playing.Wait)
	for i := range 16 {
		c.members = append(c.members, chat.User(fmt.Sprint("Member", i)))
	}
	return c
}

// play keeps some interactions in flight until stop is called. Those that the
// bot leaves unanswered take three seconds to end, which stop does not wait for.
func (c *club) play(mayStart bool) (stop func()) {
	ctx, stop := context.WithCancel(c.tb.Context())
	for range 6 {
		c.playing.Go(func() {
			for ctx.Err() == nil {
				if d := c.next(mayStart); d != nil {
					c.step(d)
				} else {
					time.Sleep(5 * time.Millisecond)
				}
			}
		})
	}
	return stop
}

// awaitSteps waits until the bot has answered so many more times.
func (c *club) awaitSteps(n int) {
	c.tb.Helper()
	want := c.steps.Load() + int64(n)
	if !eventually(func() bool { return c.steps.Load() >= want }) {
		c.tb.Fatal("the bot has stopped answering")
	}
}

// finish plays every duel to its end.
func (c *club) finish() {
	c.tb.Helper()
	c.playing.Wait()
	stop := c.play(false)
	var left []chattest.Message
	eventually(func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		left = nil
		for _, d := range c.all {
			if d.mu.Lock(); !d.over {
				left = append(left, d.board)
			}
			d.mu.Unlock()
		}
		return left == nil
	})
	stop()
	if c.playing.Wait(); left != nil {
		c.tb.Fatalf("%d boards never showed an end, such as %v", len(left), left[0])
	}
}

func (c *club) next(mayStart bool) *duel {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.ready) == 0 && mayStart {
		pair := rand.Perm(len(c.members))
		return &duel{players: [2]*chattest.User{c.members[pair[0]], c.members[pair[1]]}, pile: 11 + rand.N(3)}
	}
	if len(c.ready) == 0 {
		return nil
	}
	d := c.ready[0]
	c.ready = c.ready[1:]
	return d
}

// step does the next thing in a duel, and puts it back for another.
func (c *club) step(d *duel) {
	if d.board.ID == "" {
		c.challenge(d)
		return
	}
	board, err := d.players[0].TryReload(d.board)
	if err != nil {
		c.tb.Error(err)
	}
	d.mu.Lock()
	d.board, d.over = board, strings.Contains(board.Content, "wins!")
	d.mu.Unlock()
	mover := slices.IndexFunc(d.players[:], func(u *chattest.User) bool { return strings.Contains(board.Content, u.Mention()+", your turn") })
	switch {
	case d.over:
		return
	case mover < 0:
		c.press(d.players[1], board, "Accept")
	default:
		var presses sync.WaitGroup
		for range c.racers {
			presses.Go(func() { c.move(d, d.players[mover], board) })
		}
		presses.Wait()
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.ready = append(c.ready, d)
}

func (c *club) challenge(d *duel) {
	game := []string{"poison", "coins"}[rand.N(2)]
	answer, err := d.players[0].TryType(fmt.Sprintf("/play %s %d take=3 opponent:@%s", game, d.pile, d.players[1].Name))
	if err != nil || answer.Private {
		return
	}
	c.steps.Add(1)
	d.board = answer.Message
	c.mu.Lock()
	defer c.mu.Unlock()
	c.all, c.ready = append(c.all, d), append(c.ready, d)
}

var pileInAlt = regexp.MustCompile(`: (\d+)\.`)

func (c *club) move(d *duel, u *chattest.User, board chattest.Message) {
	from, _ := strconv.Atoi(pileInAlt.FindStringSubmatch(board.Files[0].Alt)[1])
	m := move{user: u.ID, from: from, take: 1 + rand.N(min(3, from))}
	heard := c.press(u, board, strconv.Itoa(m.take))
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.tried = append(d.tried, m); heard {
		d.heard = append(d.heard, m)
	}
}

// press reports whether the bot acknowledged a press, by changing the board.
func (c *club) press(u *chattest.User, board chattest.Message, label string) bool {
	answer, err := u.TryPress(board, label)
	if answer.Updated {
		c.steps.Add(1)
	} else if c.racers == 1 || err != nil {
		time.Sleep(20 * time.Millisecond) // the board is behind, or the bot is away
	}
	return answer.Updated
}

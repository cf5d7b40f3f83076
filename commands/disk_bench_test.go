package commands

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"referee/commands/internal/chat"
	"referee/store"
)

// BenchmarkDisk plays rated duels of poison 21 from challenge to result, and
// reports how much the store's file has grown for each. All of them are within
// the hour for which a request's ID is kept. Use -benchtime 5000x or more, as
// the file grows in steps; -v says where the bytes are.
func BenchmarkDisk(b *testing.B) {
	r := newRig(b, func(c *Config) { c.Pace = 1_000_000 })
	r.stop()
	path := filepath.Join(b.TempDir(), "club.db")
	st, err := store.Open(path)
	r.must(err)
	r.boot(r.config, st)

	c := &club{rig: r, chance: rand.New(rand.NewPCG(1, 1))}
	for b.Loop() {
		c.playPoison()
	}
	r.stop()
	r.must(st.Close())

	info, err := os.Stat(path)
	r.must(err)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(info.Size())/float64(b.N), "B/match")
	b.ReportMetric(float64(c.moves)/float64(b.N), "moves/match")
	r.must(logBuckets(b, path))
}

// A club is 30 members of one server, with IDs as long as Discord's.
type club struct {
	*rig
	chance *rand.Rand
	moves  int
}

const clubGuild, clubChannel = "1187402958163245117", "1187402959434129532"

// freshID returns an ID that rises with time, as Discord's do.
func (c *club) freshID() string {
	const discordEpoch = 1_420_070_400_000
	return strconv.FormatInt((time.Now().UnixMilli()-discordEpoch)<<22|c.chance.Int64N(1<<22), 10)
}

func (c *club) playPoison() {
	member := func(i int) string { return fmt.Sprint(1e18 + rand.NewPCG(uint64(i%30), 0).Uint64()%3e17) }
	host := c.chance.IntN(30)
	challenger, opponent, board := member(host), member(host+1+c.chance.IntN(29)), c.freshID()
	challenge := c.send(Request{User: challenger, Command: "play", Options: map[string]string{"game": "poison 21", "opponent": opponent}}, board)
	accept := challenge.Rows[0].Buttons[0].ID
	c.send(Request{User: opponent, Control: accept, Message: board}, board)
	pressed, _ := chat.ParseControl(accept)
	for left := 21; ; {
		t, err := c.core.LoadMatch(c.tb.Context(), pressed.Subject)
		if c.must(err); t.Stage != store.Playing {
			return
		}
		seat, take := t.Play.Movers()[0], 1+c.chance.IntN(min(3, left))
		left -= take
		press := chat.Control{Verb: verbMove, Subject: t.ID, Stamp: t.Play.Stamp(seat), Text: fmt.Sprint("take ", take)}
		c.send(Request{User: t.Players[seat], Control: press.String(), Message: board}, board)
		c.moves++
	}
}

// send makes a request whose reply becomes, or replaces, a message.
func (c *club) send(request Request, message string) Message {
	request.ID, request.Guild, request.Channel = c.freshID(), clubGuild, clubChannel
	reply := c.Handle(c.tb.Context(), request)
	if reply.Mode == Private {
		c.tb.Fatal(reply.Message.Text)
	}
	reply.Sent(c.tb.Context(), message, nil)
	return reply.Message
}

// logBuckets logs the bytes of each of a file's buckets, for each match.
func logBuckets(b *testing.B, path string) error {
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{ReadOnly: true})
	if err != nil {
		return err
	}
	defer db.Close()
	return db.View(func(tx *bbolt.Tx) error {
		return tx.ForEach(func(name []byte, bucket *bbolt.Bucket) error {
			if s := bucket.Stats(); s.LeafAlloc >= b.N {
				b.Logf("%-10s %4d B of data in %4d B of pages", name, s.LeafInuse/b.N, (s.LeafAlloc+s.BranchAlloc)/b.N)
			}
			return nil
		})
	})
}

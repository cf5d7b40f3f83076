package world

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"referee/bot/sandbox/internal/wire"
)

// inbox is a gateway that keeps the last interaction.
type inbox struct{ last *wire.Interaction }

func (b *inbox) Offer(in *wire.Interaction) bool { b.last = in; return true }
func (*inbox) Broadcast(wire.ID, string, any)    {}

func TestWait(t *testing.T) {
	for _, tt := range []struct {
		name     string
		callback wire.CallbackType
		want     Outcome
		rejected string
		waited   time.Duration
		retry    error
	}{
		{"refused answer", wire.Reply, Ignored, "empty message", answerWithin, wire.ErrUnknownInteraction},
		{"deferral left unfinished", wire.DeferReply, Deferred, "", time.Minute, wire.ErrAlreadyAnswered},
	} {
		t.Run(tt.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				time.Sleep(time.Until(time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC))) // a bubble starts before IDs do
				var bot inbox
				w, err := Open("", "", time.Now, &bot)
				if err != nil {
					t.Fatal(err)
				}
				pending, err := w.Type(Seat{User: firstUser, Channel: firstChannel}, "/a", wire.CommandData{})
				if err != nil {
					t.Fatal(err)
				}
				answer := func() error {
					defer w.Release(bot.last.Token)
					_, err := w.Answer(bot.last.ID, bot.last.Token, &wire.Callback{Type: tt.callback})
					return err
				}
				if err := answer(); (err != nil) != (tt.rejected != "") {
					t.Errorf("the first answer gave %v", err)
				}

				began := time.Now()
				got, err := pending.Wait(t.Context(), time.Minute)
				if err != nil || got.Outcome != tt.want || !strings.Contains(got.Rejected, tt.rejected) || time.Since(began) != tt.waited {
					t.Errorf("got %+v, %v after %v; want %s after %v", got, err, time.Since(began), tt.want, tt.waited)
				}
				if err := answer(); !errors.Is(err, tt.retry) {
					t.Errorf("a second answer: got %v, want %v", err, tt.retry)
				}
			})
		})
	}
}

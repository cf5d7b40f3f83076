package world

import (
	"cmp"
	"context"
	"crypto/rand"
	"strings"
	"time"

	"referee/bot/sandbox/internal/wire"
)

const (
	answerWithin = 3 * time.Second
	tokenLife    = 15 * time.Minute
)

// An Outcome says what came of an interaction.
type Outcome string

// The outcomes of an interaction. After Deferred comes a second one.
const (
	Offline   Outcome = "offline"   // no bot is connected
	Ignored   Outcome = "ignored"   // the bot did not answer in time
	Deferred  Outcome = "deferred"  // it promised an answer
	Replied   Outcome = "replied"   // it sent Message
	Updated   Outcome = "updated"   // it changed the pressed message to Message
	Removed   Outcome = "removed"   // it deleted the pressed message
	Asked     Outcome = "asked"     // it opened Form
	Suggested Outcome = "suggested" // it offered Choices
)

// An Answer is what a user gets for an interaction.
type Answer struct {
	Outcome Outcome       `json:"outcome"`
	Message *Message      `json:"message,omitempty"`
	Form    *Form         `json:"form,omitempty"`
	Choices []wire.Choice `json:"choices,omitempty"`
	// Rejected is why the bot's last attempt to answer was refused, if it was.
	Rejected string `json:"rejected,omitempty"`
}

// A Form is a modal, as a user sees it.
type Form struct {
	ID     wire.ID      `json:"id"` // of the interaction that opened it
	Title  string       `json:"title"`
	Inputs []wire.Input `json:"inputs"`
}

// An interaction is remembered for as long as its token lives.
type interaction struct {
	Cause
	question wire.Question
	token    string
	channel  wire.ID
	source   wire.ID // the message that was pressed, if any
	pick     pick    // what was picked, if that was a select

	callback wire.CallbackType // zero until the bot answers
	lapsed   bool              // the user has been told that it did not
	original wire.ID           // the message that "@original" means
	modal    *wire.Modal
	rejected string

	settled bool
	held    []Answer    // waiting for Release
	answers chan Answer // has room for both a deferral and what follows it
}

// tell holds an answer for the user, unless they have had their last.
func (in *interaction) tell(a Answer) {
	if !in.settled {
		in.settled = a.Outcome != Deferred
		in.held = append(in.held, a)
	}
}

// noteRejection keeps err to explain a silence.
func (in *interaction) noteRejection(err *error) {
	if *err != nil {
		in.rejected = (*err).Error()
	}
}

// Release passes on to the user what the bot has done with a token. It is a
// step of its own so that a call can be logged before anyone acts on it.
func (w *World) Release(token string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if in := w.byToken(token); in != nil {
		for _, a := range in.held {
			in.answers <- a
		}
		in.held = nil
	}
}

// tokenID returns the interaction that a token claims to be for. A token
// carries it so that its age is known after the interaction is forgotten.
func tokenID(token string) wire.ID {
	id, _, _ := strings.Cut(token, "-")
	return wire.ParseID(id)
}

func (w *World) byToken(token string) *interaction {
	if in := w.interactions[tokenID(token)]; in != nil && in.token == token {
		return in
	}
	return nil
}

// A Pending is an interaction that has been sent to the bot.
type Pending struct {
	world *World
	in    *interaction
}

// start sends the bot an interaction, of which the caller has filled in the
// question and the line. source is nil unless a message was pressed.
func (w *World) start(in *interaction, s Seat, source *Message, data any) *Pending {
	const serverLocale = "en-GB"
	w.sweep()
	u, c := w.roster.user(s.User), w.roster.channel(s.Channel)
	in.ID, in.Type, in.User, in.channel = w.newID(), in.question.Type, u.ID, c.ID
	in.token = in.ID.String() + "-" + rand.Text()
	in.answers = make(chan Answer, 2)

	event := &wire.Interaction{
		ID:             in.ID,
		ApplicationID:  BotID,
		Type:           in.Type,
		Token:          in.token,
		Version:        1,
		Data:           data,
		ChannelID:      c.ID,
		Channel:        w.wireChannel(c),
		AppPermissions: w.roster.permissions(c),
		Locale:         cmp.Or(s.Locale, serverLocale),
		SizeLimit:      wire.MaxFileSize,
	}
	if user := new(w.wireUser(u.ID)); c.Type == wire.DMChannel {
		event.Context, event.User = wire.InBotDM, user
	} else {
		event.GuildID, event.GuildLocale, event.Member = GuildID, serverLocale, new(member(user, u.Roles, u.permissions()))
	}
	if source != nil {
		in.source, in.question.OnMessage = source.ID, true
		event.Message = w.wireMessage(source)
	}

	if w.roster.admitsBot(c) && w.bots.Offer(event) {
		w.interactions[in.ID] = in
	} else {
		in.answers <- Answer{Outcome: Offline}
	}
	return &Pending{w, in}
}

// Wait returns the bot's answer. If that is a deferral, it waits as long as
// patience for what follows, and returns the deferral if nothing does.
func (p *Pending) Wait(ctx context.Context, patience time.Duration) (Answer, error) {
	timer := time.NewTimer(answerWithin)
	defer timer.Stop()
	latest := Answer{Outcome: Ignored}
	for {
		select {
		case latest = <-p.in.answers:
			if latest.Outcome != Deferred || patience == 0 {
				return latest, nil
			}
			timer.Reset(patience)
		case <-timer.C:
			if p.giveUp(&latest) {
				return latest, nil
			}
		case <-ctx.Done():
			return Answer{}, ctx.Err()
		}
	}
}

// giveUp ends the wait, unless a first answer came just in time and has yet
// to be released.
func (p *Pending) giveUp(latest *Answer) bool {
	p.world.mu.Lock()
	defer p.world.mu.Unlock()
	if latest.Outcome == Ignored && p.in.callback != 0 {
		return false
	}
	p.in.lapsed = p.in.callback == 0
	latest.Rejected = p.in.rejected
	return true
}

package world

import (
	"cmp"
	"slices"
	"time"

	"referee/bot/sandbox/internal/quota"
	"referee/bot/sandbox/internal/wire"
)

// nonceLife is Discord's "few minutes".
const nonceLife = 3 * time.Minute

// Commands lists the bot's commands.
func (w *World) Commands() []wire.Command {
	w.mu.Lock()
	defer w.mu.Unlock()
	return append([]wire.Command{}, w.roster.Commands...)
}

// Register replaces the bot's commands. One that keeps its name keeps its ID.
func (w *World) Register(commands wire.Commands) ([]wire.Command, error) {
	if err := commands.Check(); err != nil {
		return nil, err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	isEntryPoint := func(c wire.Command) bool { return c.Type == wire.EntryPoint }
	if slices.ContainsFunc(w.roster.Commands, isEntryPoint) && !slices.ContainsFunc(commands, isEntryPoint) {
		return nil, wire.ErrDropsEntryPoint
	}
	next, created := []wire.Command{}, 0
	for _, c := range commands {
		c.ApplicationID, c.Type, c.Version = BotID, cmp.Or(c.Type, wire.SlashCommand), w.newID()
		if old := find(w.roster.Commands, func(old wire.Command) bool { return old.Name == c.Name }); old != nil {
			c.ID = old.ID
		} else {
			c.ID = w.newID()
			created++
		}
		next = append(next, c)
	}
	if !w.creates.Take(w.now(), created) {
		return nil, wire.ErrTooManyCreates
	}
	return next, w.amend(func(r *roster) { r.Commands = next })
}

// OpenDM returns a user's DM with the bot. It succeeds even if they have
// closed their DMs: only sending fails.
func (w *World) OpenDM(user wire.ID) (wire.Channel, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	u := w.roster.user(user)
	if u == nil {
		return wire.Channel{}, wire.ErrBadRecipient
	}
	return w.wireChannel(w.roster.channel(u.DM)), nil
}

// StartThread starts a public thread in a text channel. The bot never has the
// permission to start a private one.
func (w *World) StartThread(parent wire.ID, req *wire.ThreadRequest) (wire.Channel, error) {
	if err := req.Check(); err != nil {
		return wire.Channel{}, err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	c, held, err := w.enter(parent)
	switch {
	case err != nil:
		return wire.Channel{}, err
	case c.Type != wire.TextChannel:
		return wire.Channel{}, wire.ErrWrongChannelType
	case req.Private() || !held.Has(wire.CreateThreads):
		return wire.Channel{}, wire.ErrMissingPermissions
	}
	thread := Channel{ID: w.newID(), Type: wire.PublicThread, Name: req.Name, Parent: parent, StartedByBot: true}
	if err := w.amend(func(r *roster) { r.Channels = append(r.Channels, thread) }); err != nil {
		return wire.Channel{}, err
	}
	w.broadcast(&thread, "CREATE")
	return w.wireChannel(&thread), nil
}

// Channel describes a channel that the bot can see.
func (w *World) Channel(id wire.ID) (wire.Channel, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	c, _, err := w.enter(id)
	if err != nil {
		return wire.Channel{}, err
	}
	return w.wireChannel(c), nil
}

// ActiveThreads lists a server's threads that are not archived.
func (w *World) ActiveThreads(guild wire.ID) ([]wire.Channel, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if guild != GuildID || w.roster.BotRemoved {
		return nil, wire.ErrUnknownGuild
	}
	threads := w.guild().Threads
	for i := range threads {
		err := w.shelf.walk(threads[i].ID, func(m *Message) bool {
			threads[i].LastMessageID = m.ID
			return false
		})
		if err != nil {
			return nil, err
		}
	}
	return threads, nil
}

// enter returns a channel that the bot can see, and its permissions there.
func (w *World) enter(channel wire.ID) (*Channel, wire.Permissions, error) {
	c := w.roster.channel(channel)
	if c == nil {
		return nil, 0, wire.ErrUnknownChannel
	}
	held := w.roster.permissions(c)
	if !held.Has(wire.ViewChannel) || !w.roster.admitsBot(c) || c.shutsOutBot(held) {
		return nil, 0, wire.ErrMissingAccess
	}
	return c, held, nil
}

// needs returns the permissions that the content of req calls for.
func needs(req *wire.MessageRequest) (p wire.Permissions) {
	if len(req.Uploads) > 0 {
		p |= wire.AttachFiles
	}
	if len(req.Embeds.Value) > 0 {
		p |= wire.EmbedLinks
	}
	return p
}

// Post sends a message to a channel.
func (w *World) Post(channel wire.ID, req *wire.MessageRequest) (*wire.Message, error) {
	if err := req.Check(); err != nil {
		return nil, err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.sweep()
	c, held, err := w.enter(channel)
	if err != nil {
		return nil, err
	}
	send := wire.SendMessages
	if c.Parent != 0 {
		send = wire.SendInThreads
	}
	switch earlier := w.nonces[req.Nonce]; {
	case !held.Has(send | needs(req)):
		return nil, wire.ErrMissingPermissions
	case c.Recipient != 0 && w.roster.user(c.Recipient).DMsClosed:
		return nil, wire.ErrDMsClosed
	case req.Reference != nil && !held.Has(wire.ReadHistory):
		return nil, wire.ErrReplyNeedsHistory
	case req.EnforceNonce && earlier != nil && w.age(earlier.ID) <= nonceLife:
		return w.wireMessage(earlier), nil
	}
	replyTo, err := w.referent(channel, req.Reference)
	if err != nil {
		return nil, err
	}
	m, err := w.write(Message{Channel: channel, Nonce: req.Nonce, ReplyTo: replyTo}, req, wire.ChannelMentions)
	if err != nil {
		return nil, err
	}
	if m.Nonce != "" {
		w.nonces[m.Nonce] = m
	}
	return w.wireMessage(m), nil
}

// referent returns the message that a new one replies to, or zero.
func (w *World) referent(channel wire.ID, ref *wire.Reference) (wire.ID, error) {
	if ref == nil {
		return 0, nil
	}
	m, err := w.shelf.message(channel, ref.MessageID)
	switch {
	case err != nil:
		return 0, err
	case m != nil && m.Viewer == 0:
		return m.ID, nil
	case ref.MustExist():
		return 0, wire.Invalid("message_reference", "MESSAGE_REFERENCE_UNKNOWN_MESSAGE", "Unknown message")
	default:
		return 0, nil
	}
}

// public returns a message for the channel routes, which cannot reach a
// private one.
func (w *World) public(channel, id wire.ID, need wire.Permissions) (*Message, error) {
	_, held, err := w.enter(channel)
	if err != nil {
		return nil, err
	}
	m, err := w.shelf.message(channel, id)
	switch {
	case err != nil:
		return nil, err
	case m == nil || m.Viewer != 0:
		return nil, wire.ErrUnknownMessage
	case !held.Has(need):
		return nil, wire.ErrMissingPermissions
	}
	return m, nil
}

// Fetch returns a message of a channel.
func (w *World) Fetch(channel, id wire.ID) (*wire.Message, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	m, err := w.public(channel, id, wire.ReadHistory)
	if err != nil {
		return nil, err
	}
	return w.wireMessage(m), nil
}

// Edit changes a message of a channel.
func (w *World) Edit(channel, id wire.ID, req *wire.MessageRequest) (*wire.Message, error) {
	if err := req.Check(); err != nil {
		return nil, err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	m, err := w.public(channel, id, needs(req))
	if err != nil {
		return nil, err
	}
	if err := w.limitOldEdits(m); err != nil {
		return nil, err
	}
	if m, err = w.edit(m, req, wire.ChannelMentions); err != nil {
		return nil, err
	}
	return w.wireMessage(m), nil
}

// limitOldEdits counts an edit to a message that is over an hour old. Discord
// does not say how many it allows, so the number here is a guess.
func (w *World) limitOldEdits(m *Message) error {
	if w.age(m.ID) <= time.Hour {
		return nil
	}
	if w.oldEdits[m.Channel] == nil {
		w.oldEdits[m.Channel] = &quota.Quota{Limit: 3, Per: 10 * time.Second}
	}
	if q := w.oldEdits[m.Channel]; !q.Take(w.now(), 1) {
		_, wait := q.Left(w.now())
		return wire.TooManyEdits(wait)
	}
	return nil
}

// Delete removes a message from a channel.
func (w *World) Delete(channel, id wire.ID) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	m, err := w.public(channel, id, 0)
	if err != nil {
		return err
	}
	return w.remove(m)
}

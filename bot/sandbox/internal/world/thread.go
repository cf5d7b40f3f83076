package world

import "referee/bot/sandbox/internal/wire"

// shutsOutBot reports whether c is a private thread that the bot has not been
// let into. It can still answer interactions there.
func (c *Channel) shutsOutBot(held wire.Permissions) bool {
	return c.Type == wire.PrivateThread && !c.BotLetIn && !held.Has(wire.ManageThreads)
}

// StartPrivateThread starts a thread that has every user in it, but not the bot.
func (w *World) StartPrivateThread(parent wire.ID, name string) (Channel, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if c := w.roster.channel(parent); c == nil || c.Type != wire.TextChannel {
		return Channel{}, errNoChannel
	}
	thread := Channel{ID: w.newID(), Type: wire.PrivateThread, Name: name, Parent: parent}
	return thread, w.amend(func(r *roster) { r.Channels = append(r.Channels, thread) })
}

// LetBotIn makes the bot a member of a private thread, as mentioning it there does.
func (w *World) LetBotIn(thread wire.ID) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if c := w.roster.channel(thread); c == nil || c.Type != wire.PrivateThread {
		return Refusal("That is not a private thread.")
	}
	if err := w.amend(func(r *roster) { r.channel(thread).BotLetIn = true }); err != nil {
		return err
	}
	w.broadcast(w.roster.channel(thread), "CREATE")
	return nil
}

// ArchiveThread archives or reopens a thread, which the bot may do to its own.
func (w *World) ArchiveThread(thread wire.ID, archived *bool) (wire.Channel, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if _, err := w.managed(thread, true); err != nil {
		return wire.Channel{}, err
	}
	err := w.configure(thread, ChannelSettings{Archived: archived})
	return w.wireChannel(w.roster.channel(thread)), err
}

// DeleteThread deletes a thread. That takes Manage Threads, even for the bot's own.
func (w *World) DeleteThread(thread wire.ID) (wire.Channel, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	c, err := w.managed(thread, false)
	if err != nil {
		return wire.Channel{}, err
	}
	return w.wireChannel(c), w.deleteChannel(thread)
}

// managed returns a thread if the bot has Manage Threads there or, if that is
// enough, started it.
func (w *World) managed(thread wire.ID, startingIsEnough bool) (*Channel, error) {
	c, held, err := w.enter(thread)
	if err != nil {
		return nil, err
	}
	if allowed := held.Has(wire.ManageThreads) || startingIsEnough && c.StartedByBot; !allowed || c.Parent == 0 {
		return nil, wire.ErrMissingPermissions
	}
	return c, nil
}

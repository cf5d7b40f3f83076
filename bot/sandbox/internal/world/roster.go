package world

import (
	"slices"
	"strings"
	"unicode/utf8"

	"referee/bot/sandbox/internal/wire"
)

// Every sandbox starts with the same IDs, so a bot's store stays meaningful
// beside a sandbox that lives in memory.
const (
	// GuildID names the one server.
	GuildID wire.ID = 1_000_000_000_000_000_000
	// BotID names both the bot and its application.
	BotID = GuildID + 1

	teacherRole  = GuildID + 50
	firstChannel = GuildID + 100
	firstUser    = GuildID + 200
	firstDM      = GuildID + 300
)

// BotName is what the bot is called.
const BotName = "Referee"

// usualPermissions is what the bot and the users hold until that is changed.
const usualPermissions = wire.ViewChannel | wire.SendMessages | wire.EmbedLinks | wire.AttachFiles |
	wire.ReadHistory | wire.MentionEveryone | wire.UseCommands | wire.CreateThreads | wire.SendInThreads

// A User is a person on the server.
type User struct {
	ID        wire.ID   `json:"id"`
	Name      string    `json:"name"`
	DM        wire.ID   `json:"dm"`
	Manager   bool      `json:"manager"`
	Roles     []wire.ID `json:"roles,omitempty"`
	DMsClosed bool      `json:"dmsClosed"`
}

// A Channel is a text channel, a thread or a DM.
type Channel struct {
	ID           wire.ID          `json:"id"`
	Type         wire.ChannelType `json:"type"`
	Name         string           `json:"name"`
	Parent       wire.ID          `json:"parent,omitempty"`
	Recipient    wire.ID          `json:"recipient,omitempty"`
	Archived     bool             `json:"archived"`
	Locked       bool             `json:"locked"`
	StartedByBot bool             `json:"startedByBot,omitempty"`
	BotLetIn     bool             `json:"botLetIn,omitempty"` // the bot is a member of this private thread
	// Granted replaces the bot's usual permissions, or those of a thread's parent.
	Granted *wire.Permissions `json:"granted,omitempty"`
}

func (c *Channel) visibleTo(user wire.ID) bool { return c.Recipient == 0 || c.Recipient == user }

// A roster is everything that is kept, other than messages and files.
type roster struct {
	Users      []User         `json:"users"`
	Channels   []Channel      `json:"channels"`
	Commands   []wire.Command `json:"commands"`
	Roles      []wire.Role    `json:"roles"`
	BotRemoved bool           `json:"botRemoved,omitempty"`
}

func founders() roster {
	r := roster{Channels: []Channel{
		{ID: firstChannel, Name: "general"},
		{ID: firstChannel + 1, Name: "thread", Type: wire.PublicThread, Parent: firstChannel},
		{ID: firstChannel + 2, Name: "puzzles"},
	}}
	for i, name := range []string{"Ada", "Ben", "Cleo", "Dev", "Eli", "Fay"} {
		r.add(User{ID: firstUser + wire.ID(i), DM: firstDM + wire.ID(i), Name: name, Manager: i == 0})
	}
	r.Roles = []wire.Role{{ID: teacherRole, Name: "Teacher"}}
	r.Users[1].Roles = []wire.ID{teacherRole}
	return r
}

func (r *roster) add(u User) {
	r.Users = append(r.Users, u)
	r.Channels = append(r.Channels, Channel{ID: u.DM, Type: wire.DMChannel, Name: BotName, Recipient: u.ID})
}

func (r *roster) user(id wire.ID) *User {
	return find(r.Users, func(u User) bool { return u.ID == id })
}

func (r *roster) channel(id wire.ID) *Channel {
	return find(r.Channels, func(c Channel) bool { return c.ID == id })
}

// find returns the first element that matches, or nil.
func find[T any](list []T, match func(T) bool) *T {
	if i := slices.IndexFunc(list, match); i >= 0 {
		return &list[i]
	}
	return nil
}

func (r *roster) admitsBot(c *Channel) bool { return !r.BotRemoved || c.Type == wire.DMChannel }

// permissions returns what the bot may do in c.
func (r *roster) permissions(c *Channel) wire.Permissions {
	switch {
	case c.Granted != nil:
		return *c.Granted
	case c.Parent != 0:
		return r.permissions(r.channel(c.Parent))
	default:
		return usualPermissions
	}
}

func (u *User) permissions() wire.Permissions {
	if u.Manager {
		return usualPermissions | wire.ManageServer | wire.ManageMessages | wire.ManageThreads
	}
	return usualPermissions
}

// amend changes a copy of the roster, and adopts it once it is saved. The
// messages of the purged channels go in the same commit.
func (w *World) amend(edit func(*roster), purge ...wire.ID) error {
	next := w.roster
	next.Users, next.Channels, next.Roles = slices.Clone(next.Users), slices.Clone(next.Channels), slices.Clone(next.Roles)
	edit(&next)
	if err := w.commit(change{roster: &next, purge: purge}); err != nil {
		return err
	}
	w.roster = next
	w.publish(Event{})
	return nil
}

const (
	errNoUser    Refusal = "There is no such user."
	errNoChannel Refusal = "That channel is gone."
	errNoMessage Refusal = "That message is gone."
)

// Users lists everyone on the server but the bot.
func (w *World) Users() []User {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.roster.Users // amend never writes to a list in use
}

// Join returns the user with the given display name, who is added if new.
func (w *World) Join(name string) (User, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if strings.TrimSpace(name) == "" || utf8.RuneCountInString(name) > 32 {
		return User{}, Refusal("A name has 1 to 32 characters.")
	}
	if u := find(w.roster.Users, func(u User) bool { return u.Name == name }); u != nil {
		return *u, nil
	}
	u := User{ID: w.newID(), DM: w.newID(), Name: name}
	return u, w.amend(func(r *roster) { r.add(u) })
}

// SetDMsClosed decides whether the bot may write to a user unasked.
func (w *World) SetDMsClosed(user wire.ID, closed bool) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.roster.user(user) == nil {
		return errNoUser
	}
	return w.amend(func(r *roster) { r.user(user).DMsClosed = closed })
}

// ChannelSettings are changes to a channel; nil leaves a setting alone.
type ChannelSettings struct {
	Permissions *wire.Permissions `json:"permissions"`
	Archived    *bool             `json:"archived"`
	Locked      *bool             `json:"locked"`
}

// Configure changes a channel or thread of the server.
func (w *World) Configure(channel wire.ID, s ChannelSettings) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.configure(channel, s)
}

func (w *World) configure(channel wire.ID, s ChannelSettings) error {
	old := w.roster.channel(channel)
	switch {
	case old == nil || old.Type == wire.DMChannel:
		return errNoChannel
	case old.Parent == 0 && (s.Archived != nil || s.Locked != nil):
		return Refusal("Only a thread can be archived or locked.")
	}
	c := *old
	if s.Permissions != nil {
		c.Granted = s.Permissions
	}
	if s.Archived != nil {
		c.Archived = *s.Archived
	}
	if s.Locked != nil {
		c.Locked = *s.Locked
	}
	if err := w.amend(func(r *roster) { *r.channel(channel) = c }); err != nil {
		return err
	}
	w.broadcast(&c, "UPDATE")
	return nil
}

// DeleteChannel deletes a channel or thread, and all that is in it.
func (w *World) DeleteChannel(channel wire.ID) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.deleteChannel(channel)
}

func (w *World) deleteChannel(channel wire.ID) error {
	c := w.roster.channel(channel)
	if c == nil || c.Type == wire.DMChannel {
		return errNoChannel
	}
	var kept []Channel
	var gone []wire.ID
	for _, other := range w.roster.Channels {
		if other.ID == channel || other.Parent == channel {
			gone = append(gone, other.ID)
		} else {
			kept = append(kept, other)
		}
	}
	if err := w.amend(func(r *roster) { r.Channels = kept }, gone...); err != nil {
		return err
	}
	w.broadcast(c, "DELETE")
	return nil
}

// broadcast tells the bots of a channel's CREATE, UPDATE or DELETE.
func (w *World) broadcast(c *Channel, verb string) {
	noun := "CHANNEL_"
	if c.Parent != 0 {
		noun = "THREAD_"
	}
	if !w.roster.BotRemoved && !c.shutsOutBot(w.roster.permissions(c)) {
		w.bots.Broadcast(GuildID, noun+verb, w.wireChannel(c))
	}
}

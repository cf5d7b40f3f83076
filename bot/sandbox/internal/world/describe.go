package world

import (
	"referee/bot/sandbox/internal/wire"
)

// Bot returns the bot's own user.
func (*World) Bot() wire.User {
	return wire.User{ID: BotID, Username: BotName, Discriminator: "0", Bot: true}
}

// Guild describes the server to a bot that has just connected. Without a
// privileged intent, the only member that a bot is told of is itself.
func (w *World) Guild() wire.Guild {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.guild()
}

func (w *World) guild() wire.Guild {
	g := wire.Guild{
		ID:          GuildID,
		Name:        "Maths club",
		OwnerID:     firstUser,
		JoinedAt:    GuildID.Time(),
		MemberCount: len(w.roster.Users) + 1,
		Members:     []wire.Member{member(new(w.Bot()), nil, 0)},
		Roles:       append([]wire.Role{}, w.roster.Roles...),
		Channels:    []wire.Channel{},
		Threads:     []wire.Channel{},
	}
	for _, c := range w.roster.Channels {
		switch {
		case c.Type == wire.TextChannel:
			g.Channels = append(g.Channels, w.wireChannel(&c))
		case c.Parent != 0 && !c.Archived:
			g.Threads = append(g.Threads, w.wireChannel(&c))
		}
	}
	return g
}

func member(u *wire.User, roles []wire.ID, p wire.Permissions) wire.Member {
	return wire.Member{User: u, Roles: append([]wire.ID{}, roles...), JoinedAt: GuildID.Time(), Permissions: p}
}

// wireUser describes the bot or a user. As on Discord, a person's username is
// not the name that others see.
func (w *World) wireUser(id wire.ID) wire.User {
	u := w.roster.user(id)
	if u == nil {
		return w.Bot()
	}
	return wire.User{ID: id, Username: "user" + id.String(), GlobalName: &u.Name, Discriminator: "0"}
}

func (w *World) wireChannel(c *Channel) wire.Channel {
	if c.Type == wire.DMChannel {
		return wire.Channel{ID: c.ID, Type: c.Type, Recipients: []wire.User{w.wireUser(c.Recipient)}}
	}
	out := wire.Channel{ID: c.ID, Type: c.Type, GuildID: GuildID, ParentID: c.Parent, Name: c.Name}
	if c.Parent != 0 {
		out.Thread = &wire.ThreadMetadata{
			Archived: c.Archived, Locked: c.Locked, AutoArchiveDuration: 1440, ArchiveTimestamp: c.ID.Time(),
		}
	}
	return out
}

// Discord's types of message, besides the plain one.
const (
	replyMessage   = 19
	commandMessage = 20
)

func (w *World) wireMessage(m *Message) *wire.Message {
	out := &wire.Message{
		ID:              m.ID,
		ChannelID:       m.Channel,
		Author:          w.Bot(),
		Content:         m.Content,
		Timestamp:       m.Created,
		EditedTimestamp: m.Edited,
		Mentions:        []wire.User{},
		MentionEveryone: m.Everyone,
		Attachments:     append([]wire.Attachment{}, m.Files...),
		Embeds:          append([]wire.Embed{}, m.Embeds...),
		Components:      append([]wire.Component{}, m.Rows...),
		Nonce:           m.Nonce,
	}
	for i := range out.Attachments {
		out.Attachments[i].URL = w.origin + out.Attachments[i].URL
	}
	for _, id := range m.Pinged {
		out.Mentions = append(out.Mentions, w.wireUser(id))
	}
	if m.Viewer != 0 {
		out.Flags |= wire.Ephemeral
	}
	if m.Thinking {
		out.Flags |= wire.Loading
	}
	if m.ReplyTo != 0 {
		out.Type, out.Reference = replyMessage, &wire.Reference{MessageID: m.ReplyTo, ChannelID: m.Channel}
	}
	if c := m.Cause; c != nil {
		out.WebhookID = BotID
		out.Interaction = &wire.InteractionMetadata{ID: c.ID, Type: c.Type, User: w.wireUser(c.User)}
		if c.Line != "" {
			out.Type = commandMessage
		}
	}
	return out
}

// resolve describes the users, channels and roles among a command's arguments.
func (w *World) resolve(args []wire.Argument, in *Channel) *wire.Resolved {
	r := wire.Resolved{
		Users: map[wire.ID]wire.User{}, Members: map[wire.ID]wire.Member{},
		Channels: map[wire.ID]wire.Channel{}, Roles: map[wire.ID]wire.Role{},
	}
	for _, arg := range args {
		id, ok := arg.Value.(wire.ID)
		if !ok {
			continue
		}
		if c := w.roster.channel(id); c != nil {
			r.Channels[id] = w.wireChannel(c)
			continue
		}
		if role := find(w.roster.Roles, func(role wire.Role) bool { return role.ID == id }); role != nil {
			r.Roles[id] = *role
			continue
		}
		r.Users[id] = w.wireUser(id)
		if in.Type == wire.DMChannel {
			continue
		}
		r.Members[id] = member(nil, nil, w.roster.permissions(in))
		if u := w.roster.user(id); u != nil {
			r.Members[id] = member(nil, u.Roles, u.permissions())
		}
	}
	if len(r.Users)+len(r.Channels)+len(r.Roles) == 0 {
		return nil
	}
	return &r
}

package wire

import "time"

// A User is a person or a bot.
type User struct {
	ID            ID      `json:"id"`
	Username      string  `json:"username"`
	GlobalName    *string `json:"global_name"`
	Discriminator string  `json:"discriminator"`
	Avatar        *string `json:"avatar"`
	Bot           bool    `json:"bot,omitempty"`
}

// A Member is a user's membership of a server.
type Member struct {
	User        *User       `json:"user,omitempty"`
	Roles       []ID        `json:"roles"`
	JoinedAt    time.Time   `json:"joined_at"`
	Permissions Permissions `json:"permissions,omitempty"`
}

// A Role is a group of members.
type Role struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
}

// A ChannelType tells text channels, DMs and threads apart.
type ChannelType int

// The kinds of channel in the sandbox.
const (
	TextChannel   ChannelType = 0
	DMChannel     ChannelType = 1
	PublicThread  ChannelType = 11
	PrivateThread ChannelType = 12
)

// A Channel is a place that holds messages.
type Channel struct {
	ID            ID              `json:"id"`
	Type          ChannelType     `json:"type"`
	GuildID       ID              `json:"guild_id,omitempty"`
	ParentID      ID              `json:"parent_id,omitempty"`
	Name          string          `json:"name,omitempty"`
	LastMessageID ID              `json:"last_message_id,omitempty"`
	Recipients    []User          `json:"recipients,omitempty"`
	Thread        *ThreadMetadata `json:"thread_metadata,omitempty"`
}

// ThreadMetadata is what only a thread has.
type ThreadMetadata struct {
	Archived            bool      `json:"archived"`
	Locked              bool      `json:"locked"`
	AutoArchiveDuration int       `json:"auto_archive_duration"`
	ArchiveTimestamp    time.Time `json:"archive_timestamp"`
}

// A Guild is a server, as GUILD_CREATE describes it.
type Guild struct {
	ID          ID        `json:"id"`
	Name        string    `json:"name"`
	OwnerID     ID        `json:"owner_id"`
	JoinedAt    time.Time `json:"joined_at"`
	MemberCount int       `json:"member_count"`
	Members     []Member  `json:"members"`
	Roles       []Role    `json:"roles"`
	Channels    []Channel `json:"channels"`
	Threads     []Channel `json:"threads"`
}

// A ThreadRequest starts a thread.
type ThreadRequest struct {
	Name                string       `json:"name"`
	Type                *ChannelType `json:"type"`
	AutoArchiveDuration int          `json:"auto_archive_duration"`
}

// Private reports whether the thread would be private, which is the default.
func (r *ThreadRequest) Private() bool { return valueOr(r.Type, PrivateThread) == PrivateThread }

// Check returns Discord's objection to r, if it has one.
func (r *ThreadRequest) Check() error {
	return check(func(f field) {
		f.at("name").text(r.Name, 1, 100)
		if !r.Private() && *r.Type != PublicThread {
			f.at("type").notAChoice(*r.Type)
		}
		switch r.AutoArchiveDuration {
		case 0, 60, 1440, 4320, 10080:
		default:
			f.at("auto_archive_duration").notAChoice(r.AutoArchiveDuration)
		}
	})
}

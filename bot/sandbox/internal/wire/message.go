package wire

import (
	"encoding/json"
	"slices"
	"strings"
	"time"
)

// Limits on what a message carries.
const (
	MaxFiles       = 10
	MaxFileSize    = 10 << 20
	MaxRequestSize = 25 << 20
)

// Flags are the switches on a message.
type Flags int

// The flags that the sandbox knows.
const (
	Ephemeral    Flags = 1 << 6
	Loading      Flags = 1 << 7
	Silent       Flags = 1 << 12
	componentsV2 Flags = 1 << 15
)

// A Message is a message as a bot receives it.
type Message struct {
	ID              ID                   `json:"id"`
	Type            int                  `json:"type"`
	ChannelID       ID                   `json:"channel_id"`
	Author          User                 `json:"author"`
	Content         string               `json:"content"`
	Timestamp       time.Time            `json:"timestamp"`
	EditedTimestamp *time.Time           `json:"edited_timestamp"`
	Flags           Flags                `json:"flags"`
	Mentions        []User               `json:"mentions"`
	MentionEveryone bool                 `json:"mention_everyone"`
	Attachments     []Attachment         `json:"attachments"`
	Embeds          []Embed              `json:"embeds"`
	Components      []Component          `json:"components"`
	Nonce           Nonce                `json:"nonce,omitempty"`
	WebhookID       ID                   `json:"webhook_id,omitempty"`
	Reference       *Reference           `json:"message_reference,omitempty"`
	Interaction     *InteractionMetadata `json:"interaction_metadata,omitempty"`
}

// InteractionMetadata names the interaction that a message answers.
type InteractionMetadata struct {
	ID   ID              `json:"id"`
	Type InteractionType `json:"type"`
	User User            `json:"user"`
}

// An Attachment is a file on a message. In a request only the first three
// fields count, and ID may be the number of an upload.
type Attachment struct {
	ID          ID     `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
	ContentType string `json:"content_type"`
	Size        int    `json:"size"`
	URL         string `json:"url"`
	Width       int    `json:"width,omitempty"`
	Height      int    `json:"height,omitempty"`
}

// An Upload is the part files[Index] of a multipart request.
type Upload struct {
	Index    ID
	Filename string
	Data     []byte
}

// A Reference makes a message a reply.
type Reference struct {
	MessageID       ID    `json:"message_id"`
	ChannelID       ID    `json:"channel_id,omitempty"`
	FailIfNotExists *bool `json:"fail_if_not_exists,omitempty"`
}

// MustExist reports whether a reply to a missing message is an error.
func (r *Reference) MustExist() bool { return valueOr(r.FailIfNotExists, true) }

// A Nonce lets a bot repeat a request without repeating the message.
type Nonce string

// UnmarshalJSON accepts a string or a number.
func (n *Nonce) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(n))
	}
	return json.Unmarshal(data, (*json.Number)(n))
}

// A MessageRequest creates or edits a message.
type MessageRequest struct {
	Content         Optional[string]       `json:"content"`
	Embeds          Optional[[]Embed]      `json:"embeds"`
	Components      Optional[[]Component]  `json:"components"`
	Attachments     Optional[[]Attachment] `json:"attachments"`
	AllowedMentions *AllowedMentions       `json:"allowed_mentions"`
	Flags           Flags                  `json:"flags"`
	Nonce           Nonce                  `json:"nonce"`
	EnforceNonce    bool                   `json:"enforce_nonce"`
	Reference       *Reference             `json:"message_reference"`

	Uploads []Upload `json:"-"`
}

// Check returns Discord's objection to r, if it has one. Whether the message
// ends up empty, or with too many files, depends on what r edits.
func (r *MessageRequest) Check() error { return check(r.check) }

func (r *MessageRequest) check(f field) {
	f.at("content").text(r.Content.Value, 0, 2000)
	f.at("nonce").text(string(r.Nonce), 0, 25)
	checkEmbeds(f.at("embeds"), r.Embeds.Value)
	checkRows(f.at("components"), r.Components.Value)
	if r.AllowedMentions != nil {
		r.AllowedMentions.check(f.at("allowed_mentions"))
	}
	if r.Flags&componentsV2 != 0 {
		f.at("flags").fail("SANDBOX_UNSUPPORTED", "The sandbox has no layout components.")
	}
	f.at("attachments").count(len(r.Attachments.Value), 0, MaxFiles)
	ids := nameSet{}
	for i, a := range r.Attachments.Value {
		f := f.at("attachments").item(i)
		f.at("id").unique(ids, a.ID.String(), "ATTACHMENT_ID_DUPLICATED")
		f.at("filename").text(a.Filename, 0, 1024)
		f.at("description").text(a.Description, 0, 1024)
	}
}

// An Embed is a card under a message's text.
type Embed struct {
	Title       string       `json:"title,omitempty"`
	Description string       `json:"description,omitempty"`
	URL         string       `json:"url,omitempty"`
	Color       int          `json:"color,omitempty"`
	Author      EmbedPart    `json:"author,omitzero"`
	Footer      EmbedPart    `json:"footer,omitzero"`
	Image       EmbedPart    `json:"image,omitzero"`
	Thumbnail   EmbedPart    `json:"thumbnail,omitzero"`
	Fields      []EmbedField `json:"fields,omitempty"`
}

// An EmbedPart is an embed's author (Name), footer (Text) or picture (URL).
type EmbedPart struct {
	Name string `json:"name,omitempty"`
	Text string `json:"text,omitempty"`
	URL  string `json:"url,omitempty"`
}

// An EmbedField is a named paragraph of an embed.
type EmbedField struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Inline bool   `json:"inline,omitempty"`
}

func checkEmbeds(list field, embeds []Embed) {
	list.count(len(embeds), 0, 10)
	total := 0
	for i, e := range embeds {
		f := list.item(i)
		size := f.at("title").text(e.Title, 0, 256) +
			f.at("description").text(e.Description, 0, 4096) +
			f.at("author", "name").text(e.Author.Name, 0, 256) +
			f.at("footer", "text").text(e.Footer.Text, 0, 2048)
		f.at("color").number(e.Color, 0, 0xFFFFFF)
		f.at("fields").count(len(e.Fields), 0, 25)
		for j, part := range e.Fields {
			f := f.at("fields").item(j)
			size += f.at("name").text(part.Name, 1, 256) + f.at("value").text(part.Value, 1, 1024)
		}
		f.at("url").link(e.URL, 2048, "http", "https")
		f.at("image", "url").link(e.Image.URL, 2048, "http", "https", "attachment")
		f.at("thumbnail", "url").link(e.Thumbnail.URL, 2048, "http", "https", "attachment")
		if size == 0 && e.Image.URL == "" && e.Thumbnail.URL == "" {
			f.at("description").missing()
		}
		total += size
	}
	if total > 6000 {
		list.fail("MAX_EMBED_SIZE_EXCEEDED", "Embed size exceeds maximum size of 6000")
	}
}

// link checks a URL that may be absent.
func (f field) link(url string, most int, schemes ...string) {
	f.text(url, 0, most)
	if scheme, _, ok := strings.Cut(url, "://"); url != "" && (!ok || !slices.Contains(schemes, scheme)) {
		f.fail("URL_TYPE_INVALID_SCHEME", "Scheme must be one of "+strings.Join(schemes, ", ")+".")
	}
}

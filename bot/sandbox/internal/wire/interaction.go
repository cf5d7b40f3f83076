package wire

// An InteractionType says what a user did.
type InteractionType int

// The things that a user can do.
const (
	Typed      InteractionType = 2
	Pressed    InteractionType = 3
	Completing InteractionType = 4
	Submitted  InteractionType = 5
)

// An Interaction is the payload of INTERACTION_CREATE. In a server it has a
// Member, and in a DM a User.
type Interaction struct {
	ID             ID              `json:"id"`
	ApplicationID  ID              `json:"application_id"`
	Type           InteractionType `json:"type"`
	Token          string          `json:"token"`
	Version        int             `json:"version"`
	Data           any             `json:"data"`
	Context        int             `json:"context"`
	GuildID        ID              `json:"guild_id,omitempty"`
	ChannelID      ID              `json:"channel_id"`
	Channel        Channel         `json:"channel"`
	Member         *Member         `json:"member,omitempty"`
	User           *User           `json:"user,omitempty"`
	Message        *Message        `json:"message,omitempty"`
	AppPermissions Permissions     `json:"app_permissions"`
	Locale         string          `json:"locale"`
	GuildLocale    string          `json:"guild_locale,omitempty"`
	SizeLimit      int             `json:"attachment_size_limit"`
}

// CommandData is the Data of a command, whole or still being typed.
type CommandData struct {
	ID       ID         `json:"id"`
	Type     int        `json:"type"`
	Name     string     `json:"name"`
	Options  []Argument `json:"options,omitempty"`
	Resolved *Resolved  `json:"resolved,omitempty"`
}

// An Argument is the value given to an option, or a subcommand with its own
// arguments. The Value of a user, channel or role is an [ID]; that of the
// focused option is a string, whatever its type.
type Argument struct {
	Name    string     `json:"name"`
	Type    OptionType `json:"type"`
	Value   any        `json:"value,omitempty"`
	Focused bool       `json:"focused,omitempty"`
	Options []Argument `json:"options,omitempty"`
}

// Arguments returns the arguments of the command, or of its subcommand.
func (d *CommandData) Arguments() []Argument {
	args := d.Options
	for len(args) == 1 && args[0].Value == nil {
		args = args[0].Options
	}
	return args
}

// Resolved describes the users, channels and roles that a command's arguments name.
type Resolved struct {
	Users    map[ID]User    `json:"users,omitempty"`
	Members  map[ID]Member  `json:"members,omitempty"`
	Channels map[ID]Channel `json:"channels,omitempty"`
	Roles    map[ID]Role    `json:"roles,omitempty"`
}

// ComponentData is the Data of a press.
type ComponentData struct {
	CustomID string        `json:"custom_id"`
	Type     ComponentType `json:"component_type"`
	Values   []string      `json:"values,omitzero"`
}

// ModalData is the Data of a submitted form.
type ModalData struct {
	CustomID   string      `json:"custom_id"`
	Components []Component `json:"components"`
}

// A CallbackType says how a bot answers an interaction.
type CallbackType int

// The ways to answer.
const (
	Reply        CallbackType = 4
	DeferReply   CallbackType = 5
	DeferUpdate  CallbackType = 6
	Update       CallbackType = 7
	OfferChoices CallbackType = 8
	OpenModal    CallbackType = 9
)

// A Callback is a bot's first answer to an interaction.
type Callback struct {
	Type CallbackType `json:"type"`
	Data CallbackData `json:"data"`
}

// CallbackData is a message, a modal or a list of choices.
type CallbackData struct {
	MessageRequest
	Choices  []Choice `json:"choices"`
	CustomID string   `json:"custom_id"`
	Title    string   `json:"title"`
}

// Modal returns d as a modal.
func (d *CallbackData) Modal() *Modal {
	return &Modal{CustomID: d.CustomID, Title: d.Title, Components: d.Components.Value}
}

// A Question is as much of an interaction as decides which answers fit it.
type Question struct {
	Type      InteractionType
	OnMessage bool       // it came from a component, or from a modal opened by one
	Focused   OptionType // the type of the option being completed
}

func (q Question) takes(answer CallbackType) bool {
	switch answer {
	case Reply, DeferReply:
		return q.Type != Completing
	case Update, DeferUpdate:
		return q.OnMessage
	case OfferChoices:
		return q.Type == Completing
	case OpenModal:
		return q.Type == Typed || q.Type == Pressed
	default:
		return false
	}
}

// Check returns Discord's objection to c as an answer to q, if it has one.
func (c *Callback) Check(q Question) error {
	return check(func(f field) {
		switch data := f.at("data"); {
		case !q.takes(c.Type):
			f.at("type").notAChoice(c.Type)
		case c.Type == OfferChoices:
			checkChoices(data.at("choices"), c.Data.Choices, q.Focused)
		case c.Type == OpenModal:
			c.Data.Modal().check(data)
		default:
			c.Data.check(data)
		}
	})
}

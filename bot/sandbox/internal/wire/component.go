package wire

import (
	"strings"
	"unicode"
)

// A ComponentType tells the kinds of component apart.
type ComponentType int

// The kinds of component that the sandbox knows.
const (
	Row       ComponentType = 1
	Button    ComponentType = 2
	Select    ComponentType = 3
	TextInput ComponentType = 4
	Label     ComponentType = 18
)

const linkStyle = 5

// A Component is a control, or a row or label that holds controls. Which
// fields count depends on Type.
type Component struct {
	Type        ComponentType  `json:"type"`
	Components  []Component    `json:"components,omitempty"`
	Component   *Component     `json:"component,omitempty"`
	CustomID    string         `json:"custom_id,omitempty"`
	Style       int            `json:"style,omitempty"`
	Label       string         `json:"label,omitempty"`
	Emoji       Emoji          `json:"emoji,omitzero"`
	URL         string         `json:"url,omitempty"`
	Disabled    bool           `json:"disabled,omitempty"`
	Placeholder string         `json:"placeholder,omitempty"`
	Options     []SelectOption `json:"options,omitempty"`
	MinValues   *int           `json:"min_values,omitempty"`
	MaxValues   *int           `json:"max_values,omitempty"`
	MinLength   int            `json:"min_length,omitempty"`
	MaxLength   *int           `json:"max_length,omitempty"`
	Required    *bool          `json:"required,omitempty"`
	Value       *string        `json:"value,omitempty"`
}

// A SelectOption is one line of a select.
type SelectOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Emoji       Emoji  `json:"emoji,omitzero"`
	Default     bool   `json:"default,omitempty"`
}

// An Emoji adorns a button or an option.
type Emoji struct {
	ID   ID     `json:"id,omitempty"`
	Name string `json:"name,omitempty"`
}

// Picks returns how few and how many options a select lets a user pick.
func (c *Component) Picks() (least, most int) {
	return valueOr(c.MinValues, 1), valueOr(c.MaxValues, 1)
}

func checkRows(list field, rows []Component) {
	list.count(len(rows), 0, 5)
	ids := nameSet{}
	for i, row := range rows {
		if row.Type != Row {
			list.item(i).at("type").notAChoice(row.Type)
			continue
		}
		controls := list.item(i).at("components")
		controls.count(len(row.Components), 1, 5)
		for j, c := range row.Components {
			f := controls.item(j)
			switch c.Type {
			case Button:
				c.checkButton(f, ids)
			case Select:
				c.checkSelect(f, ids)
				if len(row.Components) > 1 {
					f.fail("COMPONENT_LAYOUT_WIDTH_EXCEEDED", "The specified component exceeds the maximum width")
				}
			default:
				f.at("type").notAChoice(c.Type)
			}
		}
	}
}

func (c *Component) checkCustomID(f field, ids nameSet) {
	f.at("custom_id").text(c.CustomID, 1, 100)
	f.at("custom_id").unique(ids, c.CustomID, "COMPONENT_CUSTOM_ID_DUPLICATED")
}

func (c *Component) checkButton(f field, ids nameSet) {
	f.at("style").number(c.Style, 1, linkStyle)
	c.Emoji.check(f.at("emoji"))
	if c.Emoji == (Emoji{}) {
		f.at("label").text(c.Label, 1, 80)
	} else {
		f.at("label").text(c.Label, 0, 80)
	}
	switch {
	case c.URL != "" && c.CustomID != "":
		f.fail("BUTTON_COMPONENT_CUSTOM_ID_URL_MUTUALLY_EXCLUSIVE", "A custom id and url cannot both be specified")
	case c.Style != linkStyle:
		c.checkCustomID(f, ids)
	case c.URL == "":
		f.at("url").missing()
	default:
		f.at("url").link(c.URL, 512, "http", "https", "discord")
	}
}

func (c *Component) checkSelect(f field, ids nameSet) {
	c.checkCustomID(f, ids)
	f.at("placeholder").text(c.Placeholder, 0, 150)
	f.at("options").count(len(c.Options), 1, 25)
	least, most := c.Picks()
	f.at("min_values").number(least, 0, most)
	f.at("max_values").number(most, 1, max(1, len(c.Options)))
	values, chosen := nameSet{}, 0
	for i, o := range c.Options {
		f := f.at("options").item(i)
		f.at("label").text(o.Label, 1, 100)
		f.at("value").text(o.Value, 1, 100)
		f.at("value").unique(values, o.Value, "SELECT_COMPONENT_OPTION_VALUE_DUPLICATED")
		f.at("description").text(o.Description, 0, 100)
		o.Emoji.check(f.at("emoji"))
		if o.Default {
			chosen++
		}
	}
	if chosen > most {
		f.at("options").fail("SELECT_COMPONENT_TOO_MANY_DEFAULT_VALUES", "More options are default than may be picked.")
	}
}

// check catches a name, such as ":smile:", given in place of the emoji itself.
func (e Emoji) check(f field) {
	beyondASCII := func(r rune) bool { return r > unicode.MaxASCII }
	if e.ID == 0 && e.Name != "" && !strings.ContainsFunc(e.Name, beyondASCII) {
		f.at("name").fail("BUTTON_COMPONENT_INVALID_EMOJI", "Invalid emoji")
	}
}

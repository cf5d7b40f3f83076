package wire

const maxInputLength = 4000

// A Modal is a form that a bot opens in answer to an interaction.
type Modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []Component `json:"components"`
}

// An Input is a text input of a modal, with its defaults spelled out.
type Input struct {
	Label       string `json:"label"`
	Placeholder string `json:"placeholder"`
	Value       string `json:"value"`
	Required    bool   `json:"required"`
	Paragraph   bool   `json:"paragraph"`
	MinLength   int    `json:"minLength"`
	MaxLength   int    `json:"maxLength"`
}

// input returns the text input in a row or label that has passed its check.
func (c *Component) input() Component {
	if c.Type == Row {
		return c.Components[0]
	}
	input := *c.Component
	input.Label = c.Label
	return input
}

// Inputs lists what a user fills in.
func (m *Modal) Inputs() []Input {
	inputs := make([]Input, len(m.Components))
	for i, holder := range m.Components {
		c := holder.input()
		inputs[i] = Input{
			Label:       c.Label,
			Placeholder: c.Placeholder,
			Value:       valueOr(c.Value, ""),
			Required:    valueOr(c.Required, true),
			Paragraph:   c.Style == 2,
			MinLength:   c.MinLength,
			MaxLength:   valueOr(c.MaxLength, maxInputLength),
		}
	}
	return inputs
}

// Filled returns the components of a submission, given a value for each input.
func (m *Modal) Filled(values []string) []Component {
	filled := make([]Component, len(m.Components))
	for i, holder := range m.Components {
		input := Component{Type: TextInput, CustomID: holder.input().CustomID, Value: &values[i]}
		if holder.Type == Row {
			filled[i] = Component{Type: Row, Components: []Component{input}}
		} else {
			filled[i] = Component{Type: Label, Component: &input}
		}
	}
	return filled
}

func (m *Modal) check(f field) {
	f.at("custom_id").text(m.CustomID, 1, 100)
	f.at("title").text(m.Title, 1, 45)
	f.at("components").count(len(m.Components), 1, 5)
	ids := nameSet{}
	for i, holder := range m.Components {
		f := f.at("components").item(i)
		switch {
		case holder.Type == Row && len(holder.Components) == 1:
			holder.input().checkInput(f.at("components").item(0), ids)
		case holder.Type == Row:
			f.at("components").count(len(holder.Components), 1, 1)
		case holder.Type == Label && holder.Component != nil:
			holder.input().checkInput(f.at("component"), ids)
		case holder.Type == Label:
			f.at("component").missing()
		default:
			f.at("type").notAChoice(holder.Type)
		}
	}
}

func (c Component) checkInput(f field, ids nameSet) {
	if c.Type != TextInput {
		f.at("type").notAChoice(c.Type)
		return
	}
	c.checkCustomID(f, ids)
	most := valueOr(c.MaxLength, maxInputLength)
	f.at("style").number(c.Style, 1, 2)
	f.at("label").text(c.Label, 1, 45)
	f.at("placeholder").text(c.Placeholder, 0, 100)
	f.at("value").text(valueOr(c.Value, ""), 0, most)
	f.at("min_length").number(c.MinLength, 0, most)
	f.at("max_length").number(most, 1, maxInputLength)
}

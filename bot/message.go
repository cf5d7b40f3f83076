package bot

import (
	"strconv"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"referee/commands"
	"referee/rules/say"
)

// A message is always sent whole, empty lists too, so that an edit leaves
// nothing of what was there before.
type message struct {
	Content         string                 `json:"content"`
	Components      []component            `json:"components"`
	Attachments     []attachment           `json:"attachments"`
	AllowedMentions allowedMentions        `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags `json:"flags,omitempty"`
	Nonce           string                 `json:"nonce,omitempty"`
	EnforceNonce    bool                   `json:"enforce_nonce,omitempty"`
}

type attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type allowedMentions struct {
	Parse []string `json:"parse"`
	Users []string `json:"users,omitempty"`
}

// labelComponent holds an input of a form. discordgo does not know it.
const labelComponent discordgo.ComponentType = 18

// A component is a row, a label, a button, a select or a text input.
type component struct {
	Type        discordgo.ComponentType `json:"type"`
	Components  []component             `json:"components,omitempty"`
	Component   *component              `json:"component,omitempty"`
	CustomID    string                  `json:"custom_id,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Style       uint                    `json:"style,omitempty"`
	Disabled    bool                    `json:"disabled,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Options     []selectOption          `json:"options,omitempty"`
}

type selectOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
}

var buttonStyles = map[commands.Style]discordgo.ButtonStyle{
	commands.Plain:  discordgo.SecondaryButton,
	commands.Bold:   discordgo.PrimaryButton,
	commands.Agree:  discordgo.SuccessButton,
	commands.Danger: discordgo.DangerButton,
}

func messageOf(m commands.Message) message {
	body := message{
		Content:         m.Text,
		Components:      make([]component, len(m.Rows)),
		Attachments:     []attachment{},
		AllowedMentions: allowedMentions{Parse: []string{}, Users: m.Notify},
	}
	for i, file := range m.Files {
		body.Attachments = append(body.Attachments, attachment{ID: strconv.Itoa(i), Filename: file.Name, Description: file.Alt})
	}
	for i, row := range m.Rows {
		body.Components[i] = component{Type: discordgo.ActionsRowComponent, Components: controlsOf(row)}
	}
	return body
}

func controlsOf(row commands.Row) []component {
	if list := row.List; list != nil {
		menu := component{Type: discordgo.SelectMenuComponent, CustomID: list.ID, Placeholder: list.Prompt}
		for _, item := range list.Items {
			menu.Options = append(menu.Options, selectOption{Label: item.Label, Value: item.Value, Description: item.Detail})
		}
		return []component{menu}
	}
	buttons := make([]component, len(row.Buttons))
	for i, b := range row.Buttons {
		buttons[i] = component{
			Type: discordgo.ButtonComponent, CustomID: b.ID, Label: b.Label,
			Style: uint(buttonStyles[b.Style]), Disabled: b.Disabled,
		}
	}
	return buttons
}

type modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []component `json:"components"`
}

func modalOf(form *commands.Form) modal {
	m := modal{CustomID: form.ID, Title: form.Title}
	for i, field := range form.Fields {
		m.Components = append(m.Components, component{Type: labelComponent, Label: field.Label, Component: &component{
			Type: discordgo.TextInputComponent, CustomID: strconv.Itoa(i),
			Style: uint(discordgo.TextInputShort), Placeholder: field.Example,
		}})
	}
	return m
}

// withoutFiles puts each picture's description in its place.
func withoutFiles(m commands.Message) commands.Message {
	for _, file := range m.Files {
		if file.Alt != "" {
			m.Text += "\n> " + file.Alt
		}
	}
	m.Files = nil
	return withNote(m, say.T("I need the **Attach Files** permission here to send pictures and files."))
}

// withNote ends a message with small print, making room for it if need be.
func withNote(m commands.Message, note say.Text) commands.Message {
	text, ending := []rune(m.Text), "\n-# "+m.Language.Say(note)
	m.Text = string(text[:min(len(text), commands.MaxText-utf8.RuneCountInString(ending))]) + ending
	return m
}

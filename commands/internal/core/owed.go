package core

import (
	"encoding/json"
	"strings"

	"referee/rules/say"
	"referee/store"
)

// An owedMessage is what a task keeps in its note, until it can be sent.
type owedMessage struct {
	Guild   string   `json:"guild,omitempty"`
	Channel string   `json:"channel"`
	Alert   []string `json:"alert,omitempty"`
	Text    say.Text `json:"text"`
}

func (m owedMessage) note() string {
	note, _ := json.Marshal(m) // strings and texts always can be
	return string(note)
}

// owedIn reads the note of a task. In format 1, that was a line with the channel
// and the users to alert, and then the message in English.
func owedIn(task store.Task) (m owedMessage, err error) {
	if strings.HasPrefix(task.Note, "{") {
		err = json.Unmarshal([]byte(task.Note), &m)
		return m, err
	}
	address, text, _ := strings.Cut(task.Note, "\n")
	channel, alert, _ := strings.Cut(address, " ")
	return owedMessage{Channel: channel, Alert: strings.Fields(alert), Text: say.Plain(text)}, nil
}

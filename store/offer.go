package store

import "time"

// An Offer holds the controls of one message that were sent as short handles,
// and says who may use them.
type Offer struct {
	Version
	Key string `json:"key"` // what the handles start with, after the platform's prefix

	Controls  []string `json:"controls"` // their IDs
	Channel   string   `json:"channel"`
	OnPrivate bool     `json:"on_private,omitempty"` // a press counts as one on a private message
	Form      bool     `json:"form,omitempty"`       // its one control sends a form, so text must come with it

	// Asker is whom a private reply answers. Only they may use its controls. With
	// no asker, anyone in the channel may.
	Asker Asker `json:"asker,omitzero"`

	Named []string `json:"named,omitempty"` // the users whose IDs are in the controls

	Made time.Time `json:"made"`
}

// An Asker is a user, as they were when last seen in a channel.
type Asker struct {
	User    string    `json:"user"`
	Guild   string    `json:"guild,omitempty"`
	Parent  string    `json:"parent,omitempty"`
	Roles   []string  `json:"roles,omitempty"`
	Manager bool      `json:"manager,omitempty"`
	Seen    time.Time `json:"seen"`
}

const offerBucket = "offers" // key: Offer

func (o *Offer) address() (bucket string, key []byte) { return offerBucket, keyOf(o.Key) }
func (o *Offer) indexes() []row                       { return nil }

func (o *Offer) owners() (guild string, users []string) {
	if o.Asker.User == "" {
		return "", o.Named
	}
	return o.Asker.Guild, append([]string{o.Asker.User}, o.Named...)
}

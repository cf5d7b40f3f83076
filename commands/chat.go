package commands

import "referee/commands/internal/chat"

// What users do, and what they are shown.
type (
	Request = chat.Request
	Reply   = chat.Reply
	Mode    = chat.Mode
	Message = chat.Message
	File    = chat.File
	Row     = chat.Row
	Button  = chat.Button
	Style   = chat.Style
	List    = chat.List
	Item    = chat.Item
	Form    = chat.Form
	Field   = chat.Field
)

const (
	Self     = chat.Self
	OtherBot = chat.OtherBot
	Private  = chat.Private
	Public   = chat.Public
	Replace  = chat.Replace
	MaxText  = chat.MaxText
	MaxAlt   = chat.MaxAlt
	Plain    = chat.Plain
	Bold     = chat.Bold
	Agree    = chat.Agree
	Danger   = chat.Danger
)

var (
	ErrMessageGone = chat.ErrMessageGone
	ErrChannelGone = chat.ErrChannelGone
	ErrRefused     = chat.ErrRefused
	ErrUserGone    = chat.ErrUserGone
)

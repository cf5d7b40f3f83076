package world

import (
	"referee/bot/sandbox/internal/wire"
)

// A Receipt is what a bot gets for a callback if it asks for a response.
type Receipt struct {
	Interaction struct {
		ID        wire.ID              `json:"id"`
		Type      wire.InteractionType `json:"type"`
		MessageID wire.ID              `json:"response_message_id,omitempty"`
		Loading   bool                 `json:"response_message_loading"`
		Ephemeral bool                 `json:"response_message_ephemeral"`
	} `json:"interaction"`
	Resource struct {
		Type    wire.CallbackType `json:"type"`
		Message *wire.Message     `json:"message,omitempty"`
	} `json:"resource"`
}

// Answer takes the bot's first answer to an interaction. One that is refused
// leaves the interaction open for another try.
func (w *World) Answer(id wire.ID, token string, cb *wire.Callback) (_ *Receipt, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	in := w.byToken(token)
	switch {
	case in == nil || in.ID != id:
		return nil, wire.ErrUnknownInteraction
	case in.callback != 0:
		return nil, wire.ErrAlreadyAnswered
	case in.lapsed || w.age(id) > answerWithin:
		return nil, wire.ErrUnknownInteraction
	}
	defer in.noteRejection(&err)
	if err := cb.Check(in.question); err != nil {
		return nil, err
	}
	a, err := w.perform(in, cb)
	if err != nil {
		return nil, err
	}
	in.callback = cb.Type
	if in.pick != (pick{}) {
		w.picks[in.User] = in.pick
	}
	in.tell(a)

	var r Receipt
	r.Interaction.ID, r.Interaction.Type, r.Resource.Type = id, in.Type, cb.Type
	if m := a.Message; m != nil {
		in.original = m.ID
		r.Interaction.MessageID, r.Interaction.Loading, r.Interaction.Ephemeral = m.ID, m.Thinking, m.Viewer != 0
		if a.Outcome != Deferred {
			r.Resource.Message = w.wireMessage(m)
		}
	}
	return &r, nil
}

// perform carries out a callback that has passed its check.
func (w *World) perform(in *interaction, cb *wire.Callback) (Answer, error) {
	req := &cb.Data.MessageRequest
	switch cb.Type {
	case wire.Reply:
		m, err := w.write(in.blank(req, in.Line), req, wire.InteractionMentions)
		return Answer{Outcome: Replied, Message: m}, err
	case wire.DeferReply:
		thinking := in.blank(req, in.Line)
		thinking.Thinking = true
		m, err := w.write(thinking, &wire.MessageRequest{}, wire.InteractionMentions)
		return Answer{Outcome: Deferred, Message: m}, err
	case wire.DeferUpdate:
		in.original = in.source
		return Answer{Outcome: Deferred}, nil
	case wire.Update:
		m, err := w.lookUp(in.channel, in.source)
		if err == nil {
			m, err = w.edit(m, req, wire.InteractionMentions)
		}
		return Answer{Outcome: Updated, Message: m}, err
	case wire.OpenModal:
		in.modal, in.original = cb.Data.Modal(), in.source
		return Answer{Outcome: Asked, Form: &Form{in.ID, in.modal.Title, in.modal.Inputs()}}, nil
	default:
		return Answer{Outcome: Suggested, Choices: cb.Data.Choices}, nil
	}
}

// blank returns a new message in answer to in, private if req says so.
func (in *interaction) blank(req *wire.MessageRequest, line string) Message {
	m := Message{Channel: in.channel, Cause: &Cause{in.ID, in.Type, in.User, line}}
	if req.Flags&wire.Ephemeral != 0 {
		m.Viewer = in.User
	}
	return m
}

func (w *World) lookUp(channel, id wire.ID) (*Message, error) {
	m, err := w.shelf.message(channel, id)
	if err == nil && m == nil {
		return nil, wire.ErrUnknownMessage
	}
	return m, err
}

// Original stands for "@original" where a token's message is named.
const Original = ^wire.ID(0)

// webhook returns the interaction behind a token, which works only from the
// first answer until it is 15 minutes old.
func (w *World) webhook(token string) (*interaction, error) {
	if id := tokenID(token); id != 0 && w.age(id) > tokenLife {
		return nil, wire.ErrExpiredToken
	}
	in := w.byToken(token)
	if in == nil || in.callback == 0 || in.Type == wire.Completing {
		return nil, wire.ErrUnknownWebhook
	}
	return in, nil
}

// answerOf returns a message that a token can reach: its original, or one of
// its follow-ups.
func (w *World) answerOf(token string, id wire.ID) (*interaction, *Message, error) {
	in, err := w.webhook(token)
	if err != nil {
		return nil, nil, err
	}
	if id == Original {
		id = in.original
	}
	m, err := w.lookUp(in.channel, id)
	if err == nil && id != in.original && (m.Cause == nil || m.Cause.ID != in.ID) {
		return nil, nil, wire.ErrUnknownMessage
	}
	return in, m, err
}

// FollowUp sends a further answer. While the bot is still thinking, it takes
// the place of that message instead, and is private only if that was.
func (w *World) FollowUp(token string, req *wire.MessageRequest) (_ *wire.Message, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	in, err := w.webhook(token)
	if err != nil {
		return nil, err
	}
	defer in.noteRejection(&err)
	if err := req.Check(); err != nil {
		return nil, err
	}
	m, err := w.shelf.message(in.channel, in.original)
	if err != nil {
		return nil, err
	}
	if m != nil && m.Thinking {
		m, err = w.edit(m, req, wire.InteractionMentions)
	} else {
		m, err = w.write(in.blank(req, ""), req, wire.InteractionMentions)
	}
	if err != nil {
		return nil, err
	}
	in.tell(Answer{Outcome: Replied, Message: m})
	return w.wireMessage(m), nil
}

// FetchAnswer returns one of a token's messages.
func (w *World) FetchAnswer(token string, id wire.ID) (*wire.Message, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	_, m, err := w.answerOf(token, id)
	if err != nil {
		return nil, err
	}
	return w.wireMessage(m), nil
}

// EditAnswer changes one of a token's messages.
func (w *World) EditAnswer(token string, id wire.ID, req *wire.MessageRequest) (_ *wire.Message, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	in, m, err := w.answerOf(token, id)
	if err != nil {
		return nil, err
	}
	defer in.noteRejection(&err)
	if err := req.Check(); err != nil {
		return nil, err
	}
	if m, err = w.edit(m, req, wire.InteractionMentions); err != nil {
		return nil, err
	}
	if m.ID == in.source {
		in.tell(Answer{Outcome: Updated, Message: m})
	} else {
		in.tell(Answer{Outcome: Replied, Message: m})
	}
	return w.wireMessage(m), nil
}

// DeleteAnswer removes one of a token's messages.
func (w *World) DeleteAnswer(token string, id wire.ID) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	in, m, err := w.answerOf(token, id)
	if err != nil {
		return err
	}
	if err := w.remove(m); err != nil {
		return err
	}
	if m.ID == in.source {
		in.tell(Answer{Outcome: Removed})
	}
	return nil
}

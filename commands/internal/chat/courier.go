package chat

import (
	"context"
	"errors"
	"fmt"
)

// A Courier sends the messages that are not replies.
type Courier interface {
	// OpenDM returns the channel that reaches a user directly.
	OpenDM(ctx context.Context, user string) (channel string, err error)

	// Post sends a message. A second post with the same nonce returns the
	// first message instead of sending another.
	Post(ctx context.Context, channel, nonce string, m Message) (id string, err error)

	Edit(ctx context.Context, channel, id string, m Message) error

	// StartThread opens a public thread in a channel, and returns it as a
	// channel of its own. Each call makes another.
	StartThread(ctx context.Context, channel string, name string) (thread string, err error)
}

// What a courier reports when trying again will not help. Any other error is
// taken to be passing.
var (
	ErrMessageGone = errors.New("the message can no longer be edited")
	ErrChannelGone = errors.New("the channel is gone")
	ErrRefused     = errors.New("the message was refused")
)

// ErrUserGone is the [ErrRefused] of a direct message to someone who shares no
// server with the bot.
var ErrUserGone = fmt.Errorf("%w: the user has left", ErrRefused)

package commands

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/rules/say"
)

// route gets a reply to those whom it is for, and returns what the adapter
// should show where the request was made. On a platform with private replies
// and forms, that is just the reply.
func (s *Service) route(ctx context.Context, v visit, reply chat.Reply) Reply {
	has := s.core.Platform().Has
	if has.Pages {
		return s.publish(ctx, v.Request, reply)
	}
	if reply.Form != nil && !has.Forms {
		reply = s.askInWords(v, reply)
	}
	if reply.Mode == Public || reply.Mode == Replace && !v.OnPrivate {
		p := s.presenter(s.core.PublicLanguage(v.Request))
		p.audience = audience{channel: v.Channel}
		if v.elsewhere {
			return s.postBack(ctx, v, p.reply(reply))
		}
		return p.reply(reply)
	}

	if reply.Needless && !has.PrivateReplies && !v.OnPrivate {
		return Reply{Mode: Public, Sent: reply.Sent}
	}

	overheard := !has.PrivateReplies && !v.direct && s.mayBeOverheard(ctx, v, reply)
	p := s.presenter(s.core.OwnLanguage(v.Request))
	p.audience = audience{channel: v.Channel, asker: v.asker, onPrivate: reply.Form == nil || v.OnPrivate}
	if overheard && reply.Form == nil && !reply.Refused && !isRisky(reply.Message) {
		p.audience = audience{channel: v.Channel} // whoever can read it may use it
	}
	shown := p.reply(reply)
	switch {
	case has.PrivateReplies || reply.Form != nil || (v.direct || overheard) && reply.Mode == Replace:
		return shown
	case v.direct || overheard:
		shown.Mode = Public
		return shown
	}
	return s.sendDirectly(ctx, v, shown)
}

// mayBeOverheard reports whether a private reply is harmless or a plain refusal,
// and is to someone who has nothing to hide.
func (s *Service) mayBeOverheard(ctx context.Context, v visit, reply chat.Reply) bool {
	plainRefusal := reply.Refused && !v.OnPrivate && len(reply.Message.Files) == 0
	return (reply.Harmless || plainRefusal) && !s.core.HoldsSecrets(ctx, v.User)
}

// isRisky reports whether a message has a button that cannot be undone.
func isRisky(m chat.Message) bool {
	return slices.ContainsFunc(m.Rows, func(row chat.Row) bool {
		return slices.ContainsFunc(row.Buttons, func(b chat.Button) bool { return b.Style == Danger })
	})
}

// sendDirectly sends a private reply by direct message. What it returns is for
// the whole channel, and holds nothing of the reply.
func (s *Service) sendDirectly(ctx context.Context, v visit, reply Reply) Reply {
	err := s.withCourier(ctx, func(c courier) error {
		channel, err := c.OpenDM(ctx, s.core.Platform().Bare(v.User))
		if err == nil {
			_, err = c.Post(ctx, channel, chat.IDFrom(v.ID), reply.Message)
		}
		return err
	})
	if reply.Sent != nil {
		reply.Sent(ctx, "", err)
	}
	if err == nil {
		return s.notice(v, say.T("{user}, I have answered in a direct message.", "user", say.User(v.User)), reply.Refused)
	}
	return s.notice(v, say.T("{user}, my answer is for you alone, and I could not send you a direct message. "+
		"Allow direct messages from me. Any move that you made has counted, and `/board` shows where things stand.", "user", say.User(v.User)), true)
}

// postBack posts a public reply in its own channel, when the press was made in
// a direct message.
func (s *Service) postBack(ctx context.Context, v visit, reply Reply) Reply {
	var id string
	err := s.withCourier(ctx, func(c courier) (err error) {
		id, err = c.Post(ctx, s.core.Platform().Bare(v.Channel), cmp.Or(reply.Nonce, chat.IDFrom(v.ID)), reply.Message)
		return err
	})
	if reply.Sent != nil {
		reply.Sent(ctx, id, err)
	}
	if err != nil {
		return s.notice(v, say.T("I could not post my answer in {channel}. There, `/board` shows where things stand.", "channel", say.Place(v.Channel)), true)
	}
	return s.notice(v, say.T("I have answered in {channel}.", "channel", say.Place(v.Channel)), false)
}

// notice is a reply that says where the real one has gone.
func (s *Service) notice(v visit, text say.Text, refused bool) Reply {
	return s.presenter(s.core.PublicLanguage(v.Request)).reply(chat.Reply{Mode: Public, Message: chat.Message{Text: text}, Refused: refused})
}

// withCourier lends out the courier that [Service.Run] was given. A request can
// arrive just before that is called, so it waits a moment.
func (s *Service) withCourier(ctx context.Context, send func(courier) error) error {
	const patience = 5 * time.Second
	var err error
	select {
	case <-s.running:
		err = send(s.courier)
	case <-ctx.Done():
		err = ctx.Err()
	case <-time.After(patience):
		err = errors.New("the service is not running")
	}
	if !errors.Is(err, ErrRefused) {
		s.core.Report("send a reply elsewhere", err)
	}
	return err
}

package core

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/store"
)

// A link lets a player in a chat play one match on a web page. Its secret opens
// the page for a few minutes, any number of times, so that nothing which looks at
// a link can use it up. Each browser that opens it gets a pass, which lasts longer.

const (
	// LinkLife is how long a link can be opened.
	LinkLife = 10 * time.Minute

	passLife = 3 * time.Hour

	// mostSecrets is how many of a seat's latest links, and passes, are good.
	mostSecrets = 4

	// taskUnlink deletes the link of the seat that is its detail.
	taskUnlink = "unlink"
)

// OffersLinks reports whether boards can be opened on the web.
func (s *Service) OffersLinks() bool { return s.config.WebURL != "" && !s.config.Platform.Has.Pages }

// NewLink returns an address at which a seat's player can play. Its secret comes
// after "#", so that a browser sends it to no proxy's log.
func (s *Service) NewLink(ctx context.Context, t *LoadedMatch, seat rules.Seat) (string, error) {
	secret := rand.Text()
	err := s.reviseLink(ctx, t.ID, seat, func(link *store.BoardLink) error {
		link.Guild, link.User = t.Guild, t.Players[seat]
		link.Invitations = withSecret(link.Invitations, secret, LinkLife)
		return nil
	})
	return fmt.Sprintf("%s/open/%s/%d#%s", strings.TrimSuffix(s.config.WebURL, "/"), t.ID, seat, secret), err
}

// RedeemLink returns a pass for a link's secret, or [chat.ErrNoBoard].
func (s *Service) RedeemLink(ctx context.Context, match string, seat rules.Seat, secret string) (string, error) {
	pass := rand.Text()
	return pass, s.reviseLink(ctx, match, seat, func(link *store.BoardLink) error {
		if !s.config.Platform.Owns(link.User) || !holdsSecret(link.Invitations, secret) {
			return chat.ErrNoBoard
		}
		link.Passes = withSecret(link.Passes, pass, passLife)
		return nil
	})
}

// LinkedMatch returns the match in which a pass is good for a seat, or [chat.ErrNoBoard].
func (s *Service) LinkedMatch(ctx context.Context, match string, seat rules.Seat, pass string) (*LoadedMatch, error) {
	link, err := s.store.BoardLink(ctx, match, seat)
	if err != nil {
		return nil, err
	}
	if !holdsSecret(link.Passes, pass) {
		return nil, chat.ErrNoBoard
	}
	t, err := s.LoadMatch(ctx, match)
	if errors.Is(err, chat.ErrUnknownControl) || err == nil && t.SeatOf(link.User) != seat {
		return nil, chat.ErrNoBoard
	}
	return t, err
}

func (s *Service) reviseLink(ctx context.Context, match string, seat rules.Seat, act func(*store.BoardLink) error) error {
	load := func() (*store.BoardLink, error) { return s.store.BoardLink(ctx, match, seat) }
	_, err := Revise(ctx, s, "", load, func(link *store.BoardLink, change *store.Change) error {
		Schedule(change, match, fmt.Sprint(taskUnlink, ":", int(seat)), s.GameTime().Add(passLife))
		return act(link)
	})
	return err
}

// unlink is the task of deleting a link, once all its secrets have expired.
func (s *Service) unlink(ctx context.Context, _ chat.Courier, task store.Task) error {
	seat, err := strconv.Atoi(TaskDetail(task))
	if err != nil {
		return err
	}
	link, err := s.store.BoardLink(ctx, task.Subject, rules.Seat(seat))
	if err != nil || link.Revision == 0 || slices.ContainsFunc(slices.Concat(link.Invitations, link.Passes), unexpired) {
		return err // a newer secret has brought a task of its own
	}
	change := NewChange("")
	change.Delete = []store.Document{link}
	return s.Save(ctx, change)
}

func withSecret(kept []store.LinkSecret, secret string, life time.Duration) []store.LinkSecret {
	hash := sha256.Sum256([]byte(secret))
	kept = append(kept, store.LinkSecret{Hash: hash[:], Expires: time.Now().Add(life).UTC()})
	return kept[max(0, len(kept)-mostSecrets):]
}

func holdsSecret(kept []store.LinkSecret, secret string) bool {
	hash := sha256.Sum256([]byte(secret))
	return slices.ContainsFunc(kept, func(k store.LinkSecret) bool { return subtle.ConstantTimeCompare(k.Hash, hash[:]) == 1 && unexpired(k) })
}

func unexpired(k store.LinkSecret) bool { return time.Now().Before(k.Expires) }

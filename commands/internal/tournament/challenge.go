package tournament

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// How a ladder's challenge stopped awaiting its reply. These are stored.
const (
	challengeAccepted = "accepted"
	challengeConceded = "conceded"
	challengeTimedOut = "timed out"
	challengeVoid     = "void" // a player left, or the ladder ended
)

// answerChallenge notes how a challenge ended, if a pairing is one that awaits its reply.
func answerChallenge(p *store.Pairing, answer string) {
	if p.Offered {
		p.Offered, p.Answer = false, answer
	}
}

func pairingNumbered(t *store.Tournament, number string) *store.Pairing {
	i := slices.IndexFunc(t.Pairings, func(p store.Pairing) bool { return strconv.Itoa(p.Number) == number })
	if i < 0 || t.Format != store.Ladder {
		return nil
	}
	return &t.Pairings[i]
}

func awaitsReply(p *store.Pairing) bool { return p != nil && p.Offered && unfinished(*p) }

// challengeMessage shows a challenge with its buttons, or else what became of it.
func (s *service) challengeMessage(t *store.Tournament, p *store.Pairing) chat.Message {
	closed := say.T("This challenge no longer awaits a reply.")
	if p == nil {
		return chat.Message{Text: closed}
	}
	challenger, defender := chat.Mention(t.Entrants[p.Entrants[0]].User), chat.Mention(t.Entrants[p.Entrants[1]].User)
	switch {
	case awaitsReply(p):
		c := chat.Control{Subject: t.ID, Text: strconv.Itoa(p.Number)}
		return chat.Message{
			Text: say.T("{challenger} challenges {defender} on the {tournament}. With no reply, the rung is forfeited {when}.",
				"challenger", challenger, "defender", defender, "tournament", s.tournamentTitle(t), "when", say.Time(s.WallTime(p.Deadline))),
			Rows: chat.ButtonRows(c.With(verbDefend).Button(say.T("Accept"), chat.Agree), c.With(verbStandAside).Button(say.T("Give up the rung"), chat.Plain)),
		}
	case p.Answer == challengeAccepted:
		return chat.Message{Text: say.T("{defender} accepted the challenge from {challenger}.", "defender", defender, "challenger", challenger)}
	case p.Answer == challengeConceded:
		return chat.Message{Text: say.T("{defender} gave up their rung to {challenger}.", "defender", defender, "challenger", challenger)}
	case p.Answer == challengeTimedOut:
		return chat.Message{Text: say.T("{defender} did not reply in time to the challenge from {challenger}.", "defender", defender, "challenger", challenger)}
	case p.Answer == challengeVoid:
		return chat.Message{Text: say.T("The challenge from {challenger} to {defender} is off.", "challenger", challenger, "defender", defender)}
	}
	return chat.Message{Text: closed}
}

// noteChallengePosted keeps the ID of a challenge's message, so that its buttons can be removed.
func (s *service) noteChallengePosted(ctx context.Context, id string, number int, message string) error {
	_, err := s.tournaments().Update(ctx, id, "", func(t *store.Tournament, _ *store.Change) error {
		p := pairingNumbered(t, strconv.Itoa(number))
		if p == nil {
			return core.ErrUnchanged
		}
		p.Message = message
		return nil
	})
	return err
}

// closeChallenge has a challenge's message say what became of it.
func (s *service) closeChallenge(t *store.Tournament, p *store.Pairing, change *store.Change) {
	s.CloseMessage(change, t.ID, t.Guild, store.Board{Channel: t.Notice.Channel, Message: p.Message}, s.challengeMessage(t, p).Text)
	p.Message = ""
}

// announceTimeOut tells both players, since an edit of the challenge would alert neither.
func (s *service) announceTimeOut(t *store.Tournament, p *store.Pairing, change *store.Change) {
	challenger, defender := t.Entrants[p.Entrants[0]].User, t.Entrants[p.Entrants[1]].User
	text := say.T("⏰ {defender} did not reply in time, so {challenger} is now on rung {rung} of the {tournament}.",
		"defender", chat.Mention(defender), "challenger", chat.Mention(challenger), "rung", slices.Index(t.Ladder, p.Entrants[0])+1, "tournament", s.tournamentTitle(t))
	core.OweMessage(change, t.ID, fmt.Sprint("timeout ", p.Number), s.GameTime(), t.Guild, t.Notice.Channel, text, challenger, defender)
}

// pressDefend answers a challenge, in the challenge's place.
func (s *service) pressDefend(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, err := s.tournaments().Update(ctx, c.Subject, r.ID, func(t *store.Tournament, _ *store.Change) error {
		p := pairingNumbered(t, c.Text)
		switch {
		case r.Guild != t.Guild:
			return chat.ErrUnknownControl
		case !awaitsReply(p):
			return core.ErrUnchanged
		case !t.Stage.Live() || !s.GameTime().Before(p.Deadline):
			return rules.RefuseWith(say.T("That challenge no longer awaits a reply."))
		case r.User != t.Entrants[p.Entrants[1]].User:
			return rules.RefuseWith(say.T("That is for {player} to answer.", "player", chat.Mention(t.Entrants[p.Entrants[1]].User)))
		case c.Verb == verbStandAside:
			answerChallenge(p, challengeConceded)
			forfeit(t, p, 1, nil)
		default:
			answerChallenge(p, challengeAccepted)
			p.Deadline = s.GameTime().Add(pairingTime(t)).UTC()
		}
		if p.Message == r.Message {
			p.Message = "" // the reply removes its buttons
		}
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Mode: chat.Replace, Message: s.challengeMessage(t, pairingNumbered(t, c.Text))}, nil
}

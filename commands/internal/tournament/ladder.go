package tournament

import (
	"context"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/pairing"
	"referee/rules/say"
	"referee/store"
)

const (
	// reach is how many rungs above them a player may challenge.
	reach = 3

	// keptChallenges is how many finished challenges a ladder remembers. Its
	// entrants keep their own totals.
	keptChallenges = 200
)

// engaged returns the pairing that an entrant is in, if any.
func engaged(t *store.Tournament, entrant int) *store.Pairing {
	for i, p := range t.Pairings {
		if entrant >= 0 && unfinished(p) && slices.Contains(p.Entrants[:], entrant) {
			return &t.Pairings[i]
		}
	}
	return nil
}

// rivals lists the entrants whom a user may challenge now, highest first.
func (s *service) rivals(t *store.Tournament, user string) ([]int, error) {
	me := entrantOf(t, user)
	rung := slices.Index(t.Ladder, me)
	switch {
	case !t.Stage.Live() || !time.Now().Before(t.Ends):
		return nil, rules.RefuseWith(say.T("That ladder has ended."))
	case rung < 0:
		return nil, rules.RefuseWith(say.T("You are not on this ladder. Press **Join** first."))
	case rung == 0:
		return nil, rules.RefuseWith(say.T("You are at the top, so it is for the others to challenge you."))
	case engaged(t, me) != nil:
		return nil, rules.RefuseWith(say.T("You are in a challenge already. Finish that first: **My game** leads to it."))
	}
	free := slices.DeleteFunc(slices.Clone(t.Ladder[max(0, rung-reach):rung]), func(i int) bool {
		// One who has held their rung gets a rest from that challenger.
		held := func(p store.Pairing) bool {
			return p.Entrants == pairing.Pair{me, i} && p.Points[0] <= p.Points[1] && s.GameTime().Before(p.Deadline.Add(t.Allowed-pairingTime(t)))
		}
		return engaged(t, i) != nil || slices.ContainsFunc(t.Pairings, held)
	})
	if len(free) == 0 {
		return nil, rules.RefuseWith(say.T("You may challenge up to {reach} rungs above you, and everyone there is in a challenge, or has just seen you off. Try again later.",
			"reach", reach))
	}
	return free, nil
}

// pressRivals privately offers the players within reach.
func (s *service) pressRivals(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, err := s.tournaments().Load(ctx, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	free, err := s.rivals(t, r.User)
	text := chat.Lines{say.T("Whom do you challenge? Score more than they do in two games, and you take their rung.")}
	var buttons []chat.Button
	for _, i := range free {
		rung := slices.Index(t.Ladder, i) + 1
		text.Add(say.T("Rung {rung}: {player}", "rung", rung, "player", s.Lister(ctx, t.Guild, reach)(t.Entrants[i].User)))
		buttons = append(buttons, chat.Control{Verb: verbChallenge, Subject: t.ID, N: i}.Button(say.T("Rung {rung}", "rung", rung), chat.Bold))
	}
	return chat.Reply{Message: chat.Message{Text: text.Text(), Rows: chat.ButtonRows(buttons...)}}, err
}

func (s *service) pressChallenge(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, err := s.tournaments().Update(ctx, c.Subject, r.ID, func(t *store.Tournament, _ *store.Change) error {
		free, err := s.rivals(t, r.User)
		switch {
		case err != nil:
			return err
		case r.Guild != t.Guild:
			return chat.ErrUnknownControl
		case !slices.Contains(free, c.N):
			return rules.RefuseWith(say.T("You may challenge a free player up to {reach} rungs above you, and that is no longer one. Press **Challenge** again.",
				"reach", reach))
		}
		t.Pairings = slices.DeleteFunc(t.Pairings, func(p store.Pairing) bool { return !unfinished(p) && p.Number+keptChallenges < t.Paired })
		s.addPairing(t, pairing.Pair{entrantOf(t, r.User), c.N}).Offered = true
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	p := engaged(t, c.N)
	message := s.challengeMessage(t, p)
	message.Notify = []string{t.Entrants[c.N].User}
	return chat.Reply{Mode: chat.Public, Message: message, Sent: func(ctx context.Context, posted string, err error) {
		if err == nil && posted != "" {
			s.Report("note a challenge", s.noteChallengePosted(ctx, t.ID, p.Number, posted))
		}
	}}, nil
}

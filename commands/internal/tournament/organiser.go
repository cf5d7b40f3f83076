package tournament

import (
	"cmp"
	"context"
	"math/bits"
	"strconv"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/pairing"
	"referee/rules/say"
	"referee/store"
)

func (s *service) checkOrganises(r chat.Request, t *store.Tournament) error {
	switch {
	case r.User == t.Organiser || r.Manager:
		return nil
	case store.Forgotten(t.Organiser):
		return rules.RefuseWith(say.T("The organiser has gone, so that takes the **{permission}** permission.", "permission", s.Platform().ManagerRight))
	}
	return rules.RefuseWith(say.T("That is for the organiser, {organiser}.", "organiser", chat.Mention(t.Organiser)))
}

// pressAdvance starts a tournament, or ends its round or its ladder now.
func (s *service) pressAdvance(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, err := s.tournaments().Load(ctx, c.Subject)
	if err == nil && c.N == 0 && s.checkOrganises(r, t) == nil && t.Stage == store.Playing && c.Stamp == strconv.Itoa(t.Round) {
		question := say.T("End round {round} now? Unfinished games are shared, unless one player came and the other did not.", "round", t.Round)
		if t.Format == store.Ladder {
			question = say.T("End the ladder now? Whoever is on the top rung wins it.")
		}
		return chat.Confirm(question, say.T("Yes, end it"), c), nil
	}
	return s.updateTournament(ctx, r, c.Subject, func(t *store.Tournament) (say.Text, error) {
		switch err := s.checkOrganises(r, t); {
		case err != nil:
			return say.Text{}, err
		case c.Stamp == "0" && t.Round > 0:
			return say.Text{}, rules.RefuseWith(say.T("The tournament has started already."))
		case c.Stamp != strconv.Itoa(t.Round):
			return say.Text{}, rules.RefuseWith(say.T("The tournament has moved on already, to round {round}.", "round", t.Round))
		case t.Format == store.Ladder:
			t.Ends = time.Now().UTC()
			return say.T("The ladder is ending."), nil
		case t.Stage == store.Gathering:
			return say.T("Round 1 is starting."), s.startTournament(t)
		}
		for i := range t.Pairings {
			t.Pairings[i].Deadline = s.GameTime().UTC()
		}
		return say.T("The round is ending."), nil
	})
}

func (s *service) startTournament(t *store.Tournament) error {
	clearGhosts(t)
	n := len(t.Entrants)
	if n < 2 {
		return rules.RefuseWith(say.T("A tournament needs at least two players. They press **Join**."))
	}
	core.NewRand().Shuffle(n, func(i, j int) { t.Entrants[i], t.Entrants[j] = t.Entrants[j], t.Entrants[i] })
	if t.Format == store.RoundRobin {
		t.Rounds = pairing.RoundRobinRounds(n)
	}
	// Enough, unless the organiser has said, for one player alone to win them all.
	t.Stage, t.Rounds = store.Playing, cmp.Or(t.Rounds, bits.Len(uint(n-1)))
	s.pairRound(t)
	return nil
}

func (s *service) pressCancel(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	if t, err := s.tournaments().Load(ctx, c.Subject); err == nil && s.checkOrganises(r, t) == nil && t.Stage.Live() && len(t.Entrants) > 0 && c.N == 0 {
		return chat.Confirm(say.T("Cancel this tournament? Its games in progress are called off."), say.T("Yes, cancel it"), c), nil
	}
	return s.updateTournament(ctx, r, c.Subject, func(t *store.Tournament) (say.Text, error) {
		t.Stage = store.Withdrawn
		return say.T("The tournament is cancelled."), s.checkOrganises(r, t)
	})
}

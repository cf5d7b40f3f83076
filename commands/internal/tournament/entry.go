package tournament

import (
	"context"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

func (s *service) pressEnter(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	return s.updateTournament(ctx, r, c.Subject, func(t *store.Tournament) (say.Text, error) {
		i, most := entrantOf(t, r.User), maxEntrants
		if t.Format == store.RoundRobin {
			most = maxRoundRobin
		}
		switch {
		case i >= 0 && !t.Entrants[i].Out:
			return say.Text{}, rules.RefuseWith(say.T("You have joined already."))
		case i >= 0:
			t.Entrants[i].Out, t.Entrants[i].Absences = false, 0
		case t.Format == store.RoundRobin && t.Stage != store.Gathering:
			return say.Text{}, rules.RefuseWith(say.T("Too late: a round robin cannot take more players once it has started."))
		case t.Round > 0 && t.Round == t.Rounds:
			return say.Text{}, rules.RefuseWith(say.T("Too late: the last round has started."))
		case len(t.Entrants) >= most:
			return say.Text{}, rules.RefuseWith(say.T("This tournament has {n} players, which is the most that a {format} can have.", "n", most, "format", say.Code(t.Format)))
		default:
			i, t.Entrants = len(t.Entrants), append(t.Entrants, store.Entrant{User: r.User, Name: r.Name})
		}
		switch {
		case t.Format == store.Ladder:
			t.Ladder = append(t.Ladder, i)
			return say.T("You are on rung {rung}. Press **Challenge** to climb.", "rung", len(t.Ladder)), nil
		case t.Round > 0 && t.Round == t.Rounds:
			return say.T("You are back in, but this is the last round, and any game that you forfeited stays so."), nil
		case t.Round > 0:
			return say.Paged(say.T("You are in, from round {round}. I will mention you when your game is ready.", "round", t.Round+1),
				say.T("You are in, from round {round}. I will tell you when your game is ready.", "round", t.Round+1)), nil
		}
		return say.Paged(say.T("You are in. I will mention you when your game is ready."),
			say.T("You are in. I will tell you when your game is ready.")), nil
	})
}

func (s *service) pressDropOut(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	if t, err := s.tournaments().Load(ctx, c.Subject); err == nil && t.Stage == store.Playing && takesPart(t, r.User) && c.N == 0 {
		return chat.Confirm(map[store.Format]say.Text{
			store.Swiss:      say.T("Leave this tournament? You keep your points, and forfeit any game that you are in."),
			store.RoundRobin: say.T("Leave this tournament? You forfeit the games that you have left. You keep your place only if you have played at least half of yours."),
			store.Ladder:     say.T("Leave this ladder? You lose your rung, and forfeit any game that you are in."),
		}[t.Format], say.T("Yes, leave"), c), nil
	}
	return s.updateTournament(ctx, r, c.Subject, func(t *store.Tournament) (say.Text, error) {
		if !takesPart(t, r.User) {
			return say.Text{}, rules.RefuseWith(say.T("You are not in this tournament."))
		}
		leave(t, r.User)
		return say.T("You have left the tournament."), nil
	})
}

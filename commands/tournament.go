package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"time"

	"referee/commands/internal/calendar"
	"referee/commands/internal/placings"
	"referee/rules"
	"referee/rules/deal"
	"referee/rules/pairing"
	"referee/store"
)

const (
	maxEntrants    = 128
	maxRoundRobin  = 32
	maxRounds      = 15 // of a Swiss
	maxTournaments = 20 // live on one server

	shortestRound, longestRound = 5 * time.Second, 60 * oneDay
	longestLadder               = 366 * oneDay

	partTournament = "tournament"
)

const (
	verbEnter      verb = "Tj"
	verbDropOut    verb = "Tl" // asks first, unless n is 1
	verbAdvance    verb = "Ta" // from the round in its stamp; asks first, unless n is 1
	verbCancel     verb = "Tx" // asks first, unless n is 1
	verbMyGame     verb = "Tm"
	verbResults    verb = "Tc"
	verbRivals     verb = "Tr"
	verbChallenge  verb = "Th" // entrant n
	verbDefend     verb = "Ty" // the pairing that its text numbers
	verbStandAside verb = "Tn"
)

var errTournamentOver = rules.Refuse("That tournament is over.")

func (s *Service) tournaments() event[*store.Tournament] {
	return event[*store.Tournament]{
		host:   s,
		store:  s.store,
		kind:   partTournament,
		named:  func(id string) *store.Tournament { return &store.Tournament{ID: id} },
		notice: func(t *store.Tournament) *store.Board { return &t.Notice },
		show:   s.standingsNotice,
		step:   s.stepTournament,
		alarm:  s.tournamentAlarm,
	}
}

func (s *Service) tournamentFeature() feature {
	return feature{
		commands: []Command{{Name: "tournament", About: "Run a tournament or a ladder, or bring back this channel's", Public: true, run: s.tournament, Options: []Option{
			{Name: "game", About: "The game and its size, such as: nim 3 5 7", suggest: s.suggestSetups},
			{Name: "format", About: "How players are paired (swiss, unless you say)", Choices: []string{string(store.RoundRobin), string(store.Swiss), string(store.Ladder)}},
			{Name: "rounds", About: "How many rounds a Swiss has", Kind: NumberOption},
			{Name: "deadline", About: "How long a round lasts (30m), or a ladder's challenge waits (1d)"},
			{Name: "ends", About: "When a ladder ends: 7d, or a date such as 2027-03-31"},
			s.clockOption(),
			{Name: "fresh", About: "Deal a fresh position for each game, and take turns at choosing who starts", Kind: SwitchOption},
			{Name: "hints", About: "Let the players take hints (they cannot, unless you say)", Kind: SwitchOption},
		}}},
		verbs: verbTable{
			verbEnter:      s.pressEnter,
			verbDropOut:    s.pressDropOut,
			verbAdvance:    s.pressAdvance,
			verbCancel:     s.pressCancel,
			verbMyGame:     s.pressMyGame,
			verbResults:    s.pressResults,
			verbRivals:     s.pressRivals,
			verbChallenge:  s.pressChallenge,
			verbDefend:     s.pressDefend,
			verbStandAside: s.pressDefend,
		},
		tasks:      taskTable{partTournament: s.tournaments().work},
		notices:    s.noticesOfEntrant,
		leaving:    s.leaveTournaments,
		ended:      s.tournaments().wake,
		vacated:    s.cancelTournamentsIn,
		caption:    partCaption(partTournament),
		exporting:  exportTournament,
		forgetting: s.forgetInTournament,
	}
}

// tournament is /tournament.
func (s *Service) tournament(ctx context.Context, r Request) (Reply, error) {
	if r.Guild == "" {
		return Reply{}, rules.Refuse("A tournament needs other people, so start it in a server's channel.")
	}
	live, err := s.store.Tournaments(ctx, r.Guild, maxTournaments)
	here := slices.IndexFunc(live, func(t *store.Tournament) bool { return t.Notice.Channel == r.Channel })
	switch {
	case err != nil:
		return Reply{}, err
	case len(r.Options) == 0 && here >= 0:
		return s.tournaments().repost(ctx, live[here].ID, live[here])
	case r.Options["game"] == "":
		return Reply{}, rules.Refuse("Name the game, as in `/tournament %s`.", s.config.Games[0].Default().Short())
	case len(live) >= maxTournaments:
		return Reply{}, rules.Refuse("This server has %d tournaments going, which is the most that one can have.", maxTournaments)
	}
	t := &store.Tournament{
		ID: idFrom(r.ID), Guild: r.Guild, Organiser: r.User, Notice: store.Board{Channel: r.Channel}, Stage: store.Gathering,
		Format: cmp.Or(store.Format(r.Options["format"]), store.Swiss), Fresh: r.Options["fresh"] == "true",
		Hints: new(r.Options["hints"] == "true"),
	}
	server, err := s.store.Server(ctx, r.Guild)
	if err != nil {
		return Reply{}, err
	}
	if err := cmp.Or(s.readGame(t, r.Options, server), readSchedule(t, r.Options, calendar.Of(server))); err != nil {
		return Reply{}, err
	}
	if t.Format == store.Ladder {
		t.Stage = store.Playing
	}
	return s.tournaments().create(ctx, r, t.ID, t)
}

func entrantOf(t *store.Tournament, user string) int {
	return slices.IndexFunc(t.Entrants, func(e store.Entrant) bool { return e.User == user })
}

// updateTournament changes a live tournament for a request, and answers with
// what act says.
func (s *Service) updateTournament(ctx context.Context, r Request, id string, act func(*store.Tournament) (string, error)) (Reply, error) {
	var said string
	_, err := s.tournaments().update(ctx, id, r.ID, func(t *store.Tournament, _ *store.Change) (err error) {
		switch {
		case r.Guild != t.Guild:
			return errUnknownControl
		case !t.Stage.Live():
			return errTournamentOver
		}
		said, err = act(t)
		return err
	})
	return replacing(r, privately(said)), err
}

func (s *Service) pressEnter(ctx context.Context, r Request, c control) (Reply, error) {
	return s.updateTournament(ctx, r, c.subject, func(t *store.Tournament) (string, error) {
		i, most := entrantOf(t, r.User), maxEntrants
		if t.Format == store.RoundRobin {
			most = maxRoundRobin
		}
		switch {
		case i >= 0 && !t.Entrants[i].Out:
			return "", rules.Refuse("You have joined already.")
		case i >= 0:
			t.Entrants[i].Out, t.Entrants[i].Absences = false, 0
		case t.Format == store.RoundRobin && t.Stage != store.Gathering:
			return "", rules.Refuse("Too late: a round robin cannot take more players once it has started.")
		case t.Round > 0 && t.Round == t.Rounds:
			return "", rules.Refuse("Too late: the last round has started.")
		case len(t.Entrants) >= most:
			return "", rules.Refuse("This tournament has %d players, which is the most that a %s can have.", most, t.Format)
		default:
			i, t.Entrants = len(t.Entrants), append(t.Entrants, store.Entrant{User: r.User, Name: r.Name})
		}
		switch {
		case t.Format == store.Ladder:
			t.Ladder = append(t.Ladder, i)
			return "You are on rung " + strconv.Itoa(len(t.Ladder)) + ". Press **Challenge** to climb.", nil
		case t.Round > 0 && t.Round == t.Rounds:
			return "You are back in, but this is the last round, and any game that you forfeited stays so.", nil
		case t.Round > 0:
			return fmt.Sprintf("You are in, from round %d. I will mention you when your game is ready.", t.Round+1), nil
		}
		return "You are in. I will mention you when your game is ready.", nil
	})
}

func takesPart(t *store.Tournament, user string) bool {
	i := entrantOf(t, user)
	return i >= 0 && !t.Entrants[i].Out
}

func (s *Service) pressDropOut(ctx context.Context, r Request, c control) (Reply, error) {
	if t, err := s.tournaments().load(ctx, c.subject); err == nil && t.Stage == store.Playing && takesPart(t, r.User) && c.n == 0 {
		return confirm(map[store.Format]string{
			store.Swiss:      "Leave this tournament? You keep your points, and forfeit any game that you are in.",
			store.RoundRobin: "Leave this tournament? You forfeit the games that you have left. You keep your place only if you have played at least half of yours.",
			store.Ladder:     "Leave this ladder? You lose your rung, and forfeit any game that you are in.",
		}[t.Format], "Yes, leave", c), nil
	}
	return s.updateTournament(ctx, r, c.subject, func(t *store.Tournament) (string, error) {
		if !takesPart(t, r.User) {
			return "", rules.Refuse("You are not in this tournament.")
		}
		leave(t, r.User)
		return "You have left the tournament.", nil
	})
}

// leave takes a user out of a live tournament. Before the start, that leaves no trace.
func leave(t *store.Tournament, user string) {
	switch i := entrantOf(t, user); {
	case i < 0:
	case t.Stage == store.Gathering:
		t.Entrants = slices.Delete(t.Entrants, i, i+1)
	case t.Stage == store.Playing:
		dropOut(t, i)
	}
}

func dropOut(t *store.Tournament, entrant int) {
	t.Entrants[entrant].Out = true
	t.Ladder = slices.DeleteFunc(t.Ladder, func(i int) bool { return i == entrant })
}

func checkOrganises(r Request, t *store.Tournament) error {
	switch {
	case r.User == t.Organiser || r.Manager:
		return nil
	case store.Forgotten(t.Organiser):
		return rules.Refuse("The organiser has gone, so that takes the **Manage Server** permission.")
	}
	return rules.Refuse("That is for the organiser, %s.", mention(t.Organiser))
}

// pressAdvance starts a tournament, or ends its round or its ladder now.
func (s *Service) pressAdvance(ctx context.Context, r Request, c control) (Reply, error) {
	t, err := s.tournaments().load(ctx, c.subject)
	if err == nil && c.n == 0 && checkOrganises(r, t) == nil && t.Stage == store.Playing && c.stamp == strconv.Itoa(t.Round) {
		question := fmt.Sprintf("End round %d now? Unfinished games are shared, unless one player came and the other did not.", t.Round)
		if t.Format == store.Ladder {
			question = "End the ladder now? Whoever is on the top rung wins it."
		}
		return confirm(question, "Yes, end it", c), nil
	}
	return s.updateTournament(ctx, r, c.subject, func(t *store.Tournament) (string, error) {
		switch err := checkOrganises(r, t); {
		case err != nil:
			return "", err
		case c.stamp == "0" && t.Round > 0:
			return "", rules.Refuse("The tournament has started already.")
		case c.stamp != strconv.Itoa(t.Round):
			return "", rules.Refuse("The tournament has moved on already, to round %d.", t.Round)
		case t.Format == store.Ladder:
			t.Ends = time.Now().UTC()
			return "The ladder is ending.", nil
		case t.Stage == store.Gathering:
			return "Round 1 is starting.", s.startTournament(t)
		}
		for i := range t.Pairings {
			t.Pairings[i].Deadline = s.uptime().UTC()
		}
		return "The round is ending.", nil
	})
}

func (s *Service) startTournament(t *store.Tournament) error {
	clearGhosts(t)
	n := len(t.Entrants)
	if n < 2 {
		return rules.Refuse("A tournament needs at least two players. They press **Join**.")
	}
	chance().Shuffle(n, func(i, j int) { t.Entrants[i], t.Entrants[j] = t.Entrants[j], t.Entrants[i] })
	if t.Format == store.RoundRobin {
		t.Rounds = pairing.RoundRobinRounds(n)
	}
	// Enough, unless the organiser has said, for one player alone to win them all.
	t.Stage, t.Rounds = store.Playing, cmp.Or(t.Rounds, bits.Len(uint(n-1)))
	s.pairRound(t)
	return nil
}

func (s *Service) pairRound(t *store.Tournament) {
	var pairs []pairing.Pair
	if t.Format == store.RoundRobin {
		pairs = pairing.RoundRobin(len(t.Entrants), t.Round)
	} else {
		in := each(placings.Of(t), func(row placings.Row) int { return row.Entrant })
		in = slices.DeleteFunc(in, func(i int) bool { return t.Entrants[i].Out })
		history := each(t.Pairings, func(p store.Pairing) pairing.Pair { return p.Entrants })
		pairs = pairing.SwissRound(in, history, t.Rounds-t.Round-1)
	}
	t.Round++
	for _, pair := range pairs {
		s.addPairing(t, pair)
	}
}

func (s *Service) addPairing(t *store.Tournament, pair pairing.Pair) *store.Pairing {
	t.Paired++
	t.Pairings = append(t.Pairings, store.Pairing{
		Number: t.Paired, Round: t.Round, Entrants: pair, Seed: deal.Seed(chance()), Deadline: s.uptime().Add(t.Allowed).UTC(),
	})
	return &t.Pairings[len(t.Pairings)-1]
}

func (s *Service) pressCancel(ctx context.Context, r Request, c control) (Reply, error) {
	if t, err := s.tournaments().load(ctx, c.subject); err == nil && checkOrganises(r, t) == nil && t.Stage.Live() && len(t.Entrants) > 0 && c.n == 0 {
		return confirm("Cancel this tournament? Its games in progress are called off.", "Yes, cancel it", c), nil
	}
	return s.updateTournament(ctx, r, c.subject, func(t *store.Tournament) (string, error) {
		t.Stage = store.Withdrawn
		return "The tournament is cancelled.", checkOrganises(r, t)
	})
}

func (s *Service) cancelTournamentsIn(ctx context.Context, guild, channel string) error {
	live, err := s.store.Tournaments(ctx, guild, math.MaxInt32)
	for _, t := range live {
		if channel == "" || channel == t.Notice.Channel {
			_, failed := s.tournaments().update(ctx, t.ID, "", func(t *store.Tournament, _ *store.Change) error {
				t.Stage = store.Withdrawn
				return nil
			})
			err = errors.Join(err, failed)
		}
	}
	return err
}

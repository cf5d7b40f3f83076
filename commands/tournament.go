package commands

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"time"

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

func tournaments() event[*store.Tournament] {
	return event[*store.Tournament]{
		kind:   partTournament,
		named:  func(id string) *store.Tournament { return &store.Tournament{ID: id} },
		notice: func(t *store.Tournament) *store.Board { return &t.Notice },
		show:   (*Service).standingsNotice,
		step:   (*Service).stepTournament,
		alarm:  (*Service).tournamentAlarm,
	}
}

func tournamentFeature() feature {
	return feature{
		commands: []Command{{Name: "tournament", About: "Run a tournament or a ladder, or bring back this channel's", Public: true, run: (*Service).tournament, Options: []Option{
			{Name: "game", About: "The game and its size, such as: nim 3 5 7", suggest: (*Service).suggestSetups},
			{Name: "format", About: "How players are paired (swiss, unless you say)", Choices: []string{string(store.RoundRobin), string(store.Swiss), string(store.Ladder)}},
			{Name: "rounds", About: "How many rounds a Swiss has", Kind: NumberOption},
			{Name: "deadline", About: "How long a round lasts (30m), or a ladder's challenge waits (1d)"},
			{Name: "ends", About: "When a ladder ends: 7d, or a date such as 2027-03-31"},
			clockOption(),
			{Name: "fresh", About: "Deal a fresh position for each game, and take turns at choosing who starts", Kind: SwitchOption},
		}}},
		verbs: verbTable{
			verbEnter:      (*Service).pressEnter,
			verbDropOut:    (*Service).pressDropOut,
			verbAdvance:    (*Service).pressAdvance,
			verbCancel:     (*Service).pressCancel,
			verbMyGame:     (*Service).pressMyGame,
			verbResults:    (*Service).pressResults,
			verbRivals:     (*Service).pressRivals,
			verbChallenge:  (*Service).pressChallenge,
			verbDefend:     (*Service).pressDefend,
			verbStandAside: (*Service).pressDefend,
		},
		tasks:      taskTable{partTournament: tournaments().work},
		ended:      tournaments().wake,
		vacated:    (*Service).cancelTournamentsIn,
		caption:    partCaption(partTournament),
		exporting:  exportTournament,
		forgetting: forgetEntrant,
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
		return tournaments().repost(ctx, s, live[here].ID, live[here])
	case r.Options["game"] == "":
		return Reply{}, rules.Refuse("Name the game, as in `/tournament %s`.", s.config.Games[0].Default().Short())
	case len(live) >= maxTournaments:
		return Reply{}, rules.Refuse("This server has %d tournaments going, which is the most that one can have.", maxTournaments)
	}
	t := &store.Tournament{
		ID: idFrom(r.ID), Guild: r.Guild, Organiser: r.User, Notice: store.Board{Channel: r.Channel}, Stage: store.Gathering,
		Format: cmp.Or(store.Format(r.Options["format"]), store.Swiss), Fresh: r.Options["fresh"] == "true",
	}
	if err := cmp.Or(s.readGame(t, r.Options), readSchedule(t, r.Options)); err != nil {
		return Reply{}, err
	}
	if t.Format == store.Ladder {
		t.Stage = store.Playing
	}
	return tournaments().create(ctx, s, r, t.ID, t)
}

func entrantOf(t *store.Tournament, user string) int {
	return slices.IndexFunc(t.Entrants, func(e store.Entrant) bool { return e.User == user })
}

// updateTournament changes a live tournament for a request, and answers with
// what act says.
func (s *Service) updateTournament(ctx context.Context, r Request, id string, act func(*store.Tournament) (string, error)) (Reply, error) {
	var said string
	_, err := tournaments().update(ctx, s, id, r.ID, func(t *store.Tournament, _ *store.Change) (err error) {
		switch {
		case r.Guild != t.Guild:
			return errUnknownControl
		case !t.Stage.Live():
			return rules.Refuse("That tournament is over.")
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
		case len(t.Entrants) >= most:
			return "", rules.Refuse("This tournament has %d players, which is the most that a %s can have.", most, t.Format)
		default:
			i, t.Entrants = len(t.Entrants), append(t.Entrants, store.Entrant{User: r.User, Name: r.Name})
		}
		if t.Format == store.Ladder {
			t.Ladder = append(t.Ladder, i)
			return "You are on rung " + strconv.Itoa(len(t.Ladder)) + ". Press **Challenge** to climb.", nil
		}
		return "You are in. I will mention you when your game is ready.", nil
	})
}

// confirm asks before a press that cannot be undone.
func confirm(question, yes string, c control) Reply {
	c.n = 1
	return Reply{Message: Message{Text: question + " If not, just dismiss this message.", Rows: buttonRows(c.button(yes, Danger))}}
}

func (s *Service) pressDropOut(ctx context.Context, r Request, c control) (Reply, error) {
	if t, err := tournaments().load(ctx, s, c.subject); err == nil && t.Stage == store.Playing && entrantOf(t, r.User) >= 0 && c.n == 0 {
		return confirm("Leave this tournament? You forfeit any game that you are in.", "Yes, leave", c), nil
	}
	return s.updateTournament(ctx, r, c.subject, func(t *store.Tournament) (string, error) {
		switch i := entrantOf(t, r.User); {
		case i < 0 || t.Entrants[i].Out:
			return "", rules.Refuse("You are not in this tournament.")
		case t.Stage == store.Gathering:
			t.Entrants = slices.Delete(t.Entrants, i, i+1)
		default:
			dropOut(t, i)
		}
		return "You have left the tournament.", nil
	})
}

func dropOut(t *store.Tournament, entrant int) {
	t.Entrants[entrant].Out = true
	t.Ladder = slices.DeleteFunc(t.Ladder, func(i int) bool { return i == entrant })
}

func checkOrganises(r Request, t *store.Tournament) error {
	if r.User != t.Organiser && !r.Manager {
		return rules.Refuse("That is for the organiser, %s.", mention(t.Organiser))
	}
	return nil
}

// pressAdvance starts a tournament, or ends its round or its ladder now.
func (s *Service) pressAdvance(ctx context.Context, r Request, c control) (Reply, error) {
	if c.n == 0 {
		if t, err := tournaments().load(ctx, s, c.subject); err == nil && checkOrganises(r, t) == nil && t.Stage == store.Playing {
			return confirm("End it now? Unfinished games are shared, unless one player came and the other did not.", "Yes, end it", c), nil
		}
	}
	return s.updateTournament(ctx, r, c.subject, func(t *store.Tournament) (string, error) {
		switch err := checkOrganises(r, t); {
		case err != nil:
			return "", err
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
		met := map[pairing.Pair]bool{}
		for _, p := range t.Pairings {
			met[p.Entrants], met[pairing.Pair{p.Entrants[1], p.Entrants[0]}] = true, true
		}
		in := slices.DeleteFunc(ranking(t), func(i int) bool { return t.Entrants[i].Out })
		pairs = pairing.Swiss(in, func(a, b int) bool { return met[pairing.Pair{a, b}] })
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
	if t, err := tournaments().load(ctx, s, c.subject); err == nil && checkOrganises(r, t) == nil && len(t.Entrants) > 0 && c.n == 0 {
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
			_, failed := tournaments().update(ctx, s, t.ID, "", func(t *store.Tournament, _ *store.Change) error {
				t.Stage = store.Withdrawn
				return nil
			})
			err = errors.Join(err, failed)
		}
	}
	return err
}

func exportTournament(doc store.Document, user string) (any, bool) {
	t, ok := doc.(*store.Tournament)
	if !ok {
		return nil, false
	}
	part := map[string]any{"id": t.ID, "guild": t.Guild, "organiser": t.Organiser, "setup": t.Setup, "format": t.Format}
	if i := entrantOf(t, user); i >= 0 {
		part["entrant"] = t.Entrants[i]
	}
	return part, true
}

func forgetEntrant(s *Service, change *store.Change, doc store.Document, user string) {
	t, ok := doc.(*store.Tournament)
	if !ok {
		return
	}
	if i := entrantOf(t, user); i >= 0 {
		t.Entrants[i].Name = ""
		if t.Stage.Live() {
			dropOut(t, i)
		}
	}
	schedule(change, t.ID, partTournament, s.uptime())
	schedule(change, t.ID, partTournament+":"+detailNotice, s.uptime())
}

package tournament

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"referee/commands/internal/calendar"
	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/placings"
	"referee/rules"
	"referee/rules/deal"
	"referee/rules/pairing"
	"referee/rules/say"
	"referee/store"
)

const (
	maxEntrants    = 128
	maxRoundRobin  = 32
	maxRounds      = 15 // of a Swiss
	maxTournaments = 20 // live on one server

	shortestRound, longestRound = 5 * time.Second, 60 * core.OneDay
	longestLadder               = 366 * core.OneDay

	partTournament = "tournament"
)

const (
	verbEnter      chat.Verb = "Tj"
	verbDropOut    chat.Verb = "Tl" // asks first, unless n is 1
	verbAdvance    chat.Verb = "Ta" // from the round in its stamp; asks first, unless n is 1
	verbCancel     chat.Verb = "Tx" // asks first, unless n is 1
	verbMyGame     chat.Verb = "Tm"
	verbResults    chat.Verb = "Tc"
	verbRivals     chat.Verb = "Tr"
	verbChallenge  chat.Verb = "Th" // entrant n
	verbDefend     chat.Verb = "Ty" // the pairing that its text numbers
	verbStandAside chat.Verb = "Tn"
)

var errTournamentOver = rules.RefuseWith(say.T("That tournament is over."))

func (s *service) tournaments() core.Event[*store.Tournament] {
	return core.Event[*store.Tournament]{
		Host:   s,
		Store:  s.Store,
		Kind:   partTournament,
		Named:  func(id string) *store.Tournament { return &store.Tournament{ID: id} },
		Notice: func(t *store.Tournament) *store.Board { return &t.Notice },
		Show:   s.standingsNotice,
		Step:   s.stepTournament,
		Alarm:  s.tournamentAlarm,

		Concluded: func(t *store.Tournament) bool { return t.Stage == store.Finished },
	}
}

func (s *service) tournamentFeature() core.Feature {
	return core.Feature{
		Commands: []chat.Command{{Name: "tournament", About: say.Paged(say.T("Run a tournament or a ladder, or bring back this channel's"),
			say.T("Run a tournament or a ladder")), Public: true, Run: s.tournamentCommand, Options: []chat.Option{
			{Name: "game", About: say.T("The game and its size, such as: nim 3 5 7"), Suggest: s.SuggestSetups},
			{Name: "format", About: say.T("How players are paired (swiss, unless you say)"), Choices: []string{string(store.RoundRobin), string(store.Swiss), string(store.Ladder)}},
			{Name: "rounds", About: say.T("How many rounds a Swiss has"), Kind: chat.NumberOption},
			{Name: "deadline", About: say.T("How long a round lasts (30m), or a ladder's challenge waits (1d)")},
			{Name: "ends", About: say.T("When a ladder ends: 7d, or a date such as 2027-03-31")},
			s.ClockOption(),
			{Name: "fresh", About: say.T("Deal a fresh position for each game, and take turns at choosing who starts"), Kind: chat.SwitchOption},
			{Name: "hints", About: say.T("Let the players take hints (they cannot, unless you say)"), Kind: chat.SwitchOption},
		}}},
		Verbs: core.VerbTable{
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
		Tasks:      core.TaskTable{partTournament: s.tournaments().Work},
		Notices:    s.noticesOfEntrant,
		Pinned:     s.pinned,
		Resumed:    s.resumed,
		Leaving:    s.leaveTournaments,
		Ended:      s.tournaments().Wake,
		Vacated:    s.cancelTournamentsIn,
		Caption:    func(t *core.LoadedMatch) say.Text { return say.Small(t.CaptionIn(partTournament)) },
		Exporting:  exportTournament,
		Forgetting: s.forgetInTournament,
	}
}

// tournamentCommand is /tournament.
func (s *service) tournamentCommand(ctx context.Context, r chat.Request) (chat.Reply, error) {
	if r.Guild == "" {
		return chat.Reply{}, rules.RefuseWith(say.T("A tournament needs other people, so start it in a server's channel."))
	}
	live, err := s.Store.Tournaments(ctx, r.Guild, maxTournaments)
	here := slices.IndexFunc(live, func(t *store.Tournament) bool { return t.Notice.Channel == r.Channel })
	switch {
	case err != nil:
		return chat.Reply{}, err
	case len(r.Options) == 0 && here >= 0 && !r.OnPage:
		return s.tournaments().Repost(ctx, live[here].ID, live[here])
	case s.Platform().Has.Pages && !r.Manager:
		return chat.Reply{}, rules.RefuseWith(say.T("That is for the teacher."))
	case r.Options["game"] == "":
		return chat.Reply{}, rules.RefuseWith(say.Paged(say.T("Name the game, as in `/tournament {setup}`.", "setup", s.Games[0].Default().Short()),
			say.T("Choose the game first.")))
	case len(live) >= maxTournaments:
		return chat.Reply{}, rules.RefuseWith(say.Paged(say.T("There are {n} tournaments going here, which is the most that there can be.", "n", maxTournaments),
			say.T("This class has {n} tournaments going, which is the most that one can have.", "n", maxTournaments)))
	}
	t := &store.Tournament{
		ID: chat.IDFrom(r.ID), Guild: r.Guild, Organiser: r.User, Notice: store.Board{Channel: r.Channel}, Stage: store.Gathering,
		Format: cmp.Or(store.Format(r.Options["format"]), store.Swiss), Fresh: r.Options["fresh"] == "true",
		Hints: new(r.Options["hints"] == "true"),
	}
	server, err := s.Store.Server(ctx, r.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := cmp.Or(s.readGame(t, r.Options, server), readSchedule(t, r.Options, calendar.Of(server))); err != nil {
		return chat.Reply{}, err
	}
	if t.Format == store.Ladder {
		t.Stage = store.Playing
	}
	return s.tournaments().Create(ctx, r, t.ID, t)
}

func entrantOf(t *store.Tournament, user string) int {
	return slices.IndexFunc(t.Entrants, func(e store.Entrant) bool { return e.User == user })
}

// updateTournament changes a live tournament for a request, and answers with
// what act says.
func (s *service) updateTournament(ctx context.Context, r chat.Request, id string, act func(*store.Tournament) (say.Text, error)) (chat.Reply, error) {
	var said say.Text
	_, err := s.tournaments().Update(ctx, id, r.ID, func(t *store.Tournament, _ *store.Change) (err error) {
		switch {
		case r.Guild != t.Guild:
			return chat.ErrUnknownControl
		case !t.Stage.Live():
			return errTournamentOver
		case s.isPaused(ctx, t):
			return core.ErrPaused
		}
		said, err = act(t)
		return err
	})
	return chat.Replacing(r, chat.Reply{Message: chat.Message{Text: said}, Harmless: true}), err
}

func takesPart(t *store.Tournament, user string) bool {
	i := entrantOf(t, user)
	return i >= 0 && !t.Entrants[i].Out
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

func (s *service) pairRound(t *store.Tournament) {
	var pairs []pairing.Pair
	if t.Format == store.RoundRobin {
		pairs = pairing.RoundRobin(len(t.Entrants), t.Round)
	} else {
		in := chat.Each(placings.Of(t), func(row placings.Row) int { return row.Entrant })
		in = slices.DeleteFunc(in, func(i int) bool { return t.Entrants[i].Out })
		history := chat.Each(t.Pairings, func(p store.Pairing) pairing.Pair { return p.Entrants })
		pairs = pairing.SwissRound(in, history, t.Rounds-t.Round-1)
	}
	t.Round++
	for _, pair := range pairs {
		s.addPairing(t, pair)
	}
}

func (s *service) addPairing(t *store.Tournament, pair pairing.Pair) *store.Pairing {
	t.Paired++
	t.Pairings = append(t.Pairings, store.Pairing{
		Number: t.Paired, Round: t.Round, Entrants: pair, Seed: deal.Seed(core.NewRand()), Deadline: s.GameTime().Add(t.Allowed).UTC(),
	})
	return &t.Pairings[len(t.Pairings)-1]
}

func (s *service) cancelTournamentsIn(ctx context.Context, guild, channel string) error {
	live, err := s.Store.Tournaments(ctx, guild, math.MaxInt32)
	for _, t := range live {
		if channel == "" || channel == t.Notice.Channel {
			_, failed := s.tournaments().Update(ctx, t.ID, "", func(t *store.Tournament, _ *store.Change) error {
				t.Stage = store.Withdrawn
				return nil
			})
			err = errors.Join(err, failed)
		}
	}
	return err
}

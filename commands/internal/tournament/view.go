package tournament

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/placings"
	"referee/render"
	"referee/rules"
	"referee/rules/pairing"
	"referee/rules/timetext"
	"referee/store"
)

func (s *service) tournamentTitle(t *store.Tournament) string {
	title := map[store.Format]string{store.Ladder: "ladder", store.RoundRobin: "round robin", store.Swiss: "Swiss"}[t.Format]
	if game, err := s.Games.Find(t.Setup); err == nil {
		return game.Title + " " + title
	}
	return title
}

func (s *service) pairingTitle(t *store.Tournament, p *store.Pairing) string {
	if t.Format == store.Ladder {
		return fmt.Sprintf("Challenge %d: %s", p.Number, s.tournamentTitle(t))
	}
	board := 0
	for _, other := range t.Pairings {
		if other.Round == p.Round && other.Number <= p.Number && other.Entrants[1] != pairing.Bye {
			board++
		}
	}
	return fmt.Sprintf("Round %d, board %d: %s", p.Round, board, s.tournamentTitle(t))
}

// standingsNotice is a tournament's message, from joining to the final table.
func (s *service) standingsNotice(ctx context.Context, t *store.Tournament) (chat.Message, error) {
	setup, err := s.Games.ParseSetup(t.Setup)
	if err != nil {
		return chat.Message{}, err
	}
	server, err := s.Store.Server(ctx, t.Guild)
	if err != nil {
		return chat.Message{}, err
	}
	terms := []string{chat.Code(chat.Clip(setup.Short(), 60))}
	if !store.Forgotten(t.Organiser) {
		terms = append(terms, "run by "+chat.Mention(t.Organiser))
	}
	if allowsHints(t, setup.Game, server) {
		terms = append(terms, "hints allowed")
	} else {
		terms = append(terms, "no hints")
	}
	if t.Fresh {
		terms = append(terms, "fresh positions")
	}
	if t.Clock.Time > 0 {
		terms = append(terms, "⏱️ "+t.Clock.String())
	}
	text := chat.Lines{"## " + s.tournamentTitle(t), chat.Dotted(terms...), s.tournamentStatus(t)}
	if t.Stage == store.Gathering || t.Stage.Live() && t.Format == store.Ladder {
		text.Add(scheduleNote(t), core.SecretsNote(setup.Game))
	}
	text.Add(s.tableLines(ctx, t, chat.MaxText-utf8.RuneCountInString(text.String()))...)
	return chat.Message{Text: text.String(), Rows: tournamentRows(t)}, nil
}

// scheduleNote shows how the organiser's `rounds` and `deadline` were read.
func scheduleNote(t *store.Tournament) string {
	allowed := timetext.Spell(t.Allowed)
	switch {
	case t.Format == store.Ladder:
		return chat.Small("A challenge waits " + allowed + " for its reply.")
	case t.Rounds > 0:
		return chat.Small(fmt.Sprintf("It has %s, of at most %s each.", chat.Count(t.Rounds, "round"), allowed))
	}
	return chat.Small("A round lasts at most " + allowed + ".")
}

// tableLines lists as many of the entrants as fit in so many characters, and
// explains what is unusual about their places.
func (s *service) tableLines(ctx context.Context, t *store.Tournament, room int) chat.Lines {
	const mostListed, roomForRest = 32, 60
	table := placings.Of(t)
	var text, notes chat.Lines
	if slices.ContainsFunc(table, func(row placings.Row) bool { return row.Separated }) {
		notes.Add(chat.Small("On equal points, the higher tie-break comes first. It adds up the points of a player's opponents."))
	}
	if slices.ContainsFunc(table, func(row placings.Row) bool { return row.Place == 0 }) {
		notes.Add(chat.Small("Whoever plays under half of their games has no place, and points against them do not count."))
	}
	if slices.ContainsFunc(t.Pairings, func(p store.Pairing) bool { return p.Entrants[1] == pairing.Bye }) {
		notes.Add(chat.Small("A bye is a round with no opponent. It scores 2 points."))
	}
	room -= utf8.RuneCountInString(notes.String()) + roomForRest
	listed := s.Lister(ctx, t.Guild, min(len(table), mostListed))
	for n, row := range table {
		name := listed(t.Entrants[row.Entrant].User)
		line := fmt.Sprintf("**%d.** %s", row.Place, chat.Dotted(name, entrantNote(t, row)))
		switch {
		case t.Round == 0 && t.Format != store.Ladder:
			line = "- " + name
		case row.Place == 0:
			line = "**–** " + chat.Dotted(name, "played under half")
		}
		if room -= utf8.RuneCountInString(line) + 1; room < 0 || n == mostListed {
			text.Add(chat.Small(fmt.Sprintf("And %d more, who are in the download.", len(table)-n)))
			break
		}
		text.Add(line)
	}
	return append(text, notes...)
}

func (s *service) tournamentStatus(t *store.Tournament) string {
	switch {
	case t.Stage == store.Gathering:
		return fmt.Sprintf("Press **Join**. Each pairing is two games, with seats swapped. %s so far.", chat.Count(len(t.Entrants), "player"))
	case t.Stage == store.Finished:
		return "**Final standings**"
	case t.Stage == store.Lapsed:
		return "**It was never started, and has lapsed.**"
	case t.Stage != store.Playing:
		return "**It was cancelled.**"
	case t.Format == store.Ladder:
		return fmt.Sprintf("**Join** at any time, and **Challenge** up to %d rungs above you. Ends %s.", reach, chat.Timestamp(t.Ends))
	}
	deadline := t.Pairings[len(t.Pairings)-1].Deadline
	return fmt.Sprintf("**Round %d of %d** ends %s, or when all its games have.", t.Round, t.Rounds, chat.Timestamp(s.WallTime(deadline)))
}

func entrantNote(t *store.Tournament, row placings.Row) string {
	entrant, e := row.Entrant, t.Entrants[row.Entrant]
	score := render.Score(row.Points)
	switch {
	case t.Format == store.Ladder:
		score = core.TallyText(e.Games)
	case row.Separated:
		score = chat.Dotted(score, "tie-break "+render.Score(row.TieBreak))
	}
	switch {
	case e.Out:
		return chat.Dotted(score, "left")
	case t.Stage != store.Playing:
	case hasBye(t, entrant):
		return chat.Dotted(score, "bye")
	case engaged(t, entrant) != nil:
		return chat.Dotted(score, "playing")
	}
	return score
}

// hasBye reports whether an entrant sits the present round out.
func hasBye(t *store.Tournament, entrant int) bool {
	return slices.ContainsFunc(t.Pairings, func(p store.Pairing) bool {
		return p.Round == t.Round && p.Entrants == pairing.Pair{entrant, pairing.Bye}
	})
}

func tournamentRows(t *store.Tournament) []chat.Row {
	c := chat.Control{Subject: t.ID}
	download := c.With(verbResults).Button("Download", chat.Plain)
	if !t.Stage.Live() {
		if t.Paired == 0 {
			return nil
		}
		return chat.ButtonRows(download)
	}
	game, _, _ := strings.Cut(t.Setup, " ")
	players := []chat.Button{c.With(verbEnter).Button("Join", chat.Agree)}
	advance := "End the round"
	switch {
	case t.Stage == store.Gathering:
		advance = "Start"
	case t.Format == store.Ladder:
		advance, players = "End the ladder", append(players, c.With(verbRivals).Button("Challenge", chat.Bold))
		fallthrough
	default:
		players = append(players, c.With(verbMyGame).Button("My game", chat.Bold))
	}
	players = append(players, c.With(verbDropOut).Button("Leave", chat.Plain), chat.Control{Verb: chat.VerbRules, Text: game}.Button("Rules", chat.Plain))
	organiser := []chat.Button{chat.Control{Verb: verbAdvance, Subject: t.ID, Stamp: strconv.Itoa(t.Round)}.Button(advance, chat.Plain), c.With(verbCancel).Button("Cancel", chat.Plain)}
	if t.Stage == store.Playing {
		// Download takes the place of Start, since a second tap on it does no harm.
		organiser = []chat.Button{download, organiser[1], organiser[0]}
	}
	return []chat.Row{{Buttons: players}, {Buttons: organiser}}
}

// pressMyGame privately leads a player to their pairing.
func (s *service) pressMyGame(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, err := s.tournaments().Load(ctx, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	me := entrantOf(t, r.User)
	switch p := engaged(t, me); {
	case me < 0:
		return chat.Reply{}, rules.Refuse("You are not in this tournament.")
	case !t.Stage.Live():
		return chat.Reply{}, errTournamentOver
	case t.Entrants[me].Out:
		return chat.Reply{}, rules.Refuse("You have left this tournament. **Join** takes you back in.")
	case hasBye(t, me):
		return chat.Privately("You have a bye: no opponent this round, and 2 points."), nil
	case p == nil:
		return chat.Privately("You have no game to play just now. I will mention you when you do."), nil
	case p.Offered:
		return chat.Reply{Message: s.challengeMessage(t, p)}, nil
	case p.Match == "":
		return chat.Privately("Your next game is about to start."), nil
	case s.takesTurns(t) && p.Entrants[p.Scored] != me:
		return chat.Privately("Each of you has one board, and it is your opponent's that is being played, in " + chat.ChannelLink(p.Channel) + "."), nil
	case p.Channel == r.Channel:
		return s.PressBoard(ctx, r, chat.Control{Subject: p.Match})
	default:
		return chat.Privately(fmt.Sprintf("You are playing %s in %s.", chat.Mention(t.Entrants[p.Entrants[1-sideOf(t, p, r.User)]].User), chat.ChannelLink(p.Channel))), nil
	}
}

// takesTurns reports whether the two of a pairing each have a board alone.
func (s *service) takesTurns(t *store.Tournament) bool {
	game, err := s.Games.Find(t.Setup)
	return err == nil && game.Team
}

// noticesOfEntrant returns the tasks that redraw the notices of a user's
// tournaments, on the server of their request.
func (s *service) noticesOfEntrant(ctx context.Context, r chat.Request) (tasks []store.TaskID, err error) {
	running, err := s.Store.Tournaments(ctx, r.Guild, maxTournaments)
	for _, t := range running {
		if entrantOf(t, r.User) >= 0 {
			tasks = append(tasks, s.tournaments().Redraw(t.ID))
		}
	}
	return tasks, err
}

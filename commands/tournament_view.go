package commands

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"referee/commands/internal/placings"
	"referee/render"
	"referee/rules"
	"referee/rules/pairing"
	"referee/rules/timetext"
	"referee/store"
)

func (s *Service) tournamentTitle(t *store.Tournament) string {
	title := map[store.Format]string{store.Ladder: "ladder", store.RoundRobin: "round robin", store.Swiss: "Swiss"}[t.Format]
	if game, err := s.config.Games.Find(t.Setup); err == nil {
		return game.Title + " " + title
	}
	return title
}

func (s *Service) pairingTitle(t *store.Tournament, p *store.Pairing) string {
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
func (s *Service) standingsNotice(ctx context.Context, t *store.Tournament) (Message, error) {
	setup, err := s.config.Games.ParseSetup(t.Setup)
	if err != nil {
		return Message{}, err
	}
	server, err := s.store.Server(ctx, t.Guild)
	if err != nil {
		return Message{}, err
	}
	terms := []string{code(clip(setup.Short(), 60))}
	if !store.Forgotten(t.Organiser) {
		terms = append(terms, "run by "+mention(t.Organiser))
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
	text := lines{"## " + s.tournamentTitle(t), dotted(terms...), s.tournamentStatus(t)}
	if t.Stage == store.Gathering || t.Stage.Live() && t.Format == store.Ladder {
		text.add(scheduleNote(t), secretsNote(setup.Game))
	}
	text.add(s.tableLines(ctx, t, MaxText-utf8.RuneCountInString(text.String()))...)
	return Message{Text: text.String(), Rows: tournamentRows(t)}, nil
}

// scheduleNote shows how the organiser's `rounds` and `deadline` were read.
func scheduleNote(t *store.Tournament) string {
	allowed := timetext.Spell(t.Allowed)
	switch {
	case t.Format == store.Ladder:
		return small("A challenge waits " + allowed + " for its reply.")
	case t.Rounds > 0:
		return small(fmt.Sprintf("It has %s, of at most %s each.", count(t.Rounds, "round"), allowed))
	}
	return small("A round lasts at most " + allowed + ".")
}

// tableLines lists as many of the entrants as fit in so many characters, and
// explains what is unusual about their places.
func (s *Service) tableLines(ctx context.Context, t *store.Tournament, room int) lines {
	const mostListed, roomForRest = 32, 60
	table := placings.Of(t)
	var text, notes lines
	if slices.ContainsFunc(table, func(row placings.Row) bool { return row.Separated }) {
		notes.add(small("On equal points, the higher tie-break comes first. It adds up the points of a player's opponents."))
	}
	if slices.ContainsFunc(table, func(row placings.Row) bool { return row.Place == 0 }) {
		notes.add(small("Whoever plays under half of their games has no place, and points against them do not count."))
	}
	if slices.ContainsFunc(t.Pairings, func(p store.Pairing) bool { return p.Entrants[1] == pairing.Bye }) {
		notes.add(small("A bye is a round with no opponent. It scores 2 points."))
	}
	room -= utf8.RuneCountInString(notes.String()) + roomForRest
	listed := s.lister(ctx, t.Guild, min(len(table), mostListed))
	for n, row := range table {
		name := listed(t.Entrants[row.Entrant].User)
		line := fmt.Sprintf("**%d.** %s", row.Place, dotted(name, entrantNote(t, row)))
		switch {
		case t.Round == 0 && t.Format != store.Ladder:
			line = "- " + name
		case row.Place == 0:
			line = "**–** " + dotted(name, "played under half")
		}
		if room -= utf8.RuneCountInString(line) + 1; room < 0 || n == mostListed {
			text.add(small(fmt.Sprintf("And %d more, who are in the download.", len(table)-n)))
			break
		}
		text.add(line)
	}
	return append(text, notes...)
}

func (s *Service) tournamentStatus(t *store.Tournament) string {
	switch {
	case t.Stage == store.Gathering:
		return fmt.Sprintf("Press **Join**. Each pairing is two games, with seats swapped. %s so far.", count(len(t.Entrants), "player"))
	case t.Stage == store.Finished:
		return "**Final standings**"
	case t.Stage == store.Lapsed:
		return "**It was never started, and has lapsed.**"
	case t.Stage != store.Playing:
		return "**It was cancelled.**"
	case t.Format == store.Ladder:
		return fmt.Sprintf("**Join** at any time, and **Challenge** up to %d rungs above you. Ends %s.", reach, timestamp(t.Ends))
	}
	deadline := t.Pairings[len(t.Pairings)-1].Deadline
	return fmt.Sprintf("**Round %d of %d** ends %s, or when all its games have.", t.Round, t.Rounds, timestamp(s.wallTime(deadline)))
}

func entrantNote(t *store.Tournament, row placings.Row) string {
	entrant, e := row.Entrant, t.Entrants[row.Entrant]
	score := render.Score(row.Points)
	switch {
	case t.Format == store.Ladder:
		score = record(e.Games)
	case row.Separated:
		score = dotted(score, "tie-break "+render.Score(row.TieBreak))
	}
	switch {
	case e.Out:
		return dotted(score, "left")
	case t.Stage != store.Playing:
	case hasBye(t, entrant):
		return dotted(score, "bye")
	case engaged(t, entrant) != nil:
		return dotted(score, "playing")
	}
	return score
}

// hasBye reports whether an entrant sits the present round out.
func hasBye(t *store.Tournament, entrant int) bool {
	return slices.ContainsFunc(t.Pairings, func(p store.Pairing) bool {
		return p.Round == t.Round && p.Entrants == pairing.Pair{entrant, pairing.Bye}
	})
}

func tournamentRows(t *store.Tournament) []Row {
	c := control{subject: t.ID}
	download := c.with(verbResults).button("Download", Plain)
	if !t.Stage.Live() {
		if t.Paired == 0 {
			return nil
		}
		return buttonRows(download)
	}
	game, _, _ := strings.Cut(t.Setup, " ")
	players := []Button{c.with(verbEnter).button("Join", Agree)}
	advance := "End the round"
	switch {
	case t.Stage == store.Gathering:
		advance = "Start"
	case t.Format == store.Ladder:
		advance, players = "End the ladder", append(players, c.with(verbRivals).button("Challenge", Bold))
		fallthrough
	default:
		players = append(players, c.with(verbMyGame).button("My game", Bold))
	}
	players = append(players, c.with(verbDropOut).button("Leave", Plain), control{verb: verbRules, text: game}.button("Rules", Plain))
	organiser := []Button{control{verb: verbAdvance, subject: t.ID, stamp: strconv.Itoa(t.Round)}.button(advance, Plain), c.with(verbCancel).button("Cancel", Plain)}
	if t.Stage == store.Playing {
		// Download takes the place of Start, since a second tap on it does no harm.
		organiser = []Button{download, organiser[1], organiser[0]}
	}
	return []Row{{Buttons: players}, {Buttons: organiser}}
}

// pressMyGame privately leads a player to their pairing.
func (s *Service) pressMyGame(ctx context.Context, r Request, c control) (Reply, error) {
	t, err := s.tournaments().load(ctx, c.subject)
	if err != nil {
		return Reply{}, err
	}
	me := entrantOf(t, r.User)
	switch p := engaged(t, me); {
	case me < 0:
		return Reply{}, rules.Refuse("You are not in this tournament.")
	case !t.Stage.Live():
		return Reply{}, errTournamentOver
	case t.Entrants[me].Out:
		return Reply{}, rules.Refuse("You have left this tournament. **Join** takes you back in.")
	case hasBye(t, me):
		return privately("You have a bye: no opponent this round, and 2 points."), nil
	case p == nil:
		return privately("You have no game to play just now. I will mention you when you do."), nil
	case p.Offered:
		return Reply{Message: s.challengeMessage(t, p)}, nil
	case p.Match == "":
		return privately("Your next game is about to start."), nil
	case s.takesTurns(t) && p.Entrants[p.Scored] != me:
		return privately("Each of you has one board, and it is your opponent's that is being played, in " + channelLink(p.Channel) + "."), nil
	case p.Channel == r.Channel:
		return s.pressBoard(ctx, r, control{subject: p.Match})
	default:
		return privately(fmt.Sprintf("You are playing %s in %s.", mention(t.Entrants[p.Entrants[1-sideOf(t, p, r.User)]].User), channelLink(p.Channel))), nil
	}
}

// takesTurns reports whether the two of a pairing each have a board alone.
func (s *Service) takesTurns(t *store.Tournament) bool {
	game, err := s.config.Games.Find(t.Setup)
	return err == nil && game.Team
}

// noticesOfEntrant returns the tasks that redraw the notices of a user's
// tournaments, on the server of their request.
func (s *Service) noticesOfEntrant(ctx context.Context, r Request) (tasks []store.TaskID, err error) {
	running, err := s.store.Tournaments(ctx, r.Guild, maxTournaments)
	for _, t := range running {
		if entrantOf(t, r.User) >= 0 {
			tasks = append(tasks, s.tournaments().redraw(t.ID))
		}
	}
	return tasks, err
}

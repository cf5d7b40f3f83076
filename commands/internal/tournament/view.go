package tournament

import (
	"context"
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
	"referee/rules/say"
	"referee/rules/timetext"
	"referee/store"
)

func (s *service) tournamentTitle(t *store.Tournament) say.Text {
	name, _, _ := strings.Cut(t.Setup, " ")
	title := say.Plain(name)
	if game, err := s.Games.Find(t.Setup); err == nil {
		title = chat.Title(game)
	}
	switch t.Format {
	case store.Ladder:
		return say.T("{game} ladder", "game", title)
	case store.RoundRobin:
		return say.T("{game} round robin", "game", title)
	default:
		return say.T("{game} Swiss", "game", title)
	}
}

// length is how many characters some lines take in the channel.
func (s *service) length(t *store.Tournament, lines ...say.Text) int {
	return utf8.RuneCountInString(s.SharedLanguage(t.Guild).Write(say.Lines(lines...), s.Platform().Markup))
}

func (s *service) pairingTitle(t *store.Tournament, p *store.Pairing) say.Text {
	if t.Format == store.Ladder {
		return say.T("Challenge {number}: {tournament}", "number", p.Number, "tournament", s.tournamentTitle(t))
	}
	board := 0
	for _, other := range t.Pairings {
		if other.Round == p.Round && other.Number <= p.Number && other.Entrants[1] != pairing.Bye {
			board++
		}
	}
	return say.T("Round {round}, board {board}: {tournament}", "round", p.Round, "board", board, "tournament", s.tournamentTitle(t))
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
	terms := []say.Text{say.Code(chat.Clip(setup.Short(), 60))}
	if !store.Forgotten(t.Organiser) {
		terms = append(terms, say.T("run by {organiser}", "organiser", chat.Mention(t.Organiser)))
	}
	if allowsHints(t, setup.Game, server) {
		terms = append(terms, say.T("hints allowed"))
	} else {
		terms = append(terms, say.T("no hints"))
	}
	if t.Fresh {
		terms = append(terms, say.T("fresh positions"))
	}
	if t.Clock.Time > 0 {
		terms = append(terms, say.Plain("⏱️ "+t.Clock.String()))
	}
	text := chat.Lines{say.Heading(2, s.tournamentTitle(t)), say.Dotted(terms...), s.tournamentStatus(t)}
	if t.Stage == store.Gathering || t.Stage.Live() && t.Format == store.Ladder {
		text.Add(scheduleNote(t), core.SecretsNote(setup.Game))
	}
	text.Add(s.tableLines(ctx, t, s.Platform().Limits.Text-s.length(t, text...))...)
	return chat.Message{Text: text.Text(), Rows: tournamentRows(t)}, nil
}

// scheduleNote shows how the organiser's `rounds` and `deadline` were read.
func scheduleNote(t *store.Tournament) say.Text {
	allowed := timetext.Spell(t.Allowed)
	switch {
	case t.Format == store.Ladder:
		return say.Small(say.T("A challenge waits {time} for its reply.", "time", allowed))
	case t.Rounds > 0:
		return say.Small(say.T("It has {n, plural, one {# round} other {# rounds}}, of at most {allowed} each.", "n", t.Rounds, "allowed", allowed))
	}
	return say.Small(say.T("A round lasts at most {time}.", "time", allowed))
}

// tableLines lists as many of the entrants as fit in so many characters, and
// explains what is unusual about their places.
func (s *service) tableLines(ctx context.Context, t *store.Tournament, room int) chat.Lines {
	const mostListed, roomForRest = 32, 60
	table := placings.Of(t)
	var text, notes chat.Lines
	if slices.ContainsFunc(table, func(row placings.Row) bool { return row.Separated }) {
		notes.Add(say.Small(say.T("On equal points, the higher tie-break comes first. It adds up the points of a player's opponents.")))
	}
	if slices.ContainsFunc(table, func(row placings.Row) bool { return row.Place == 0 }) {
		notes.Add(say.Small(say.T("Whoever plays under half of their games has no place, and points against them do not count.")))
	}
	if slices.ContainsFunc(t.Pairings, func(p store.Pairing) bool { return p.Entrants[1] == pairing.Bye }) {
		notes.Add(say.Small(say.T("A bye is a round with no opponent. It scores 2 points.")))
	}
	room -= s.length(t, notes...) + roomForRest
	listed := s.Lister(ctx, t.Guild, min(len(table), mostListed))
	for n, row := range table {
		name := listed(t.Entrants[row.Entrant].User)
		line := chat.Placed(row.Place, say.Dotted(name, entrantNote(t, row)))
		switch {
		case t.Round == 0 && t.Format != store.Ladder:
			line = chat.Bulleted(name)
		case row.Place == 0:
			line = chat.After("**–**", say.Dotted(name, say.T("played under half")))
		}
		if room -= s.length(t, line) + 1; room < 0 || n == mostListed {
			text.Add(say.Small(say.T("And {n} more, who are in the download.", "n", len(table)-n)))
			break
		}
		text.Add(line)
	}
	return append(text, notes...)
}

func (s *service) tournamentStatus(t *store.Tournament) say.Text {
	switch {
	case t.Stage == store.Gathering:
		return say.T("Press **Join**. Each pairing is two games, with seats swapped. {n, plural, one {# player} other {# players}} so far.", "n", len(t.Entrants))
	case t.Stage == store.Finished:
		return say.T("**Final standings**")
	case t.Stage == store.Lapsed:
		return say.T("**It was never started, and has lapsed.**")
	case t.Stage != store.Playing:
		return say.T("**It was cancelled.**")
	case t.Format == store.Ladder:
		return say.T("**Join** at any time, and **Challenge** up to {reach} rungs above you. Ends {when}.",
			"reach", reach, "when", say.Time(t.Ends))
	}
	deadline := t.Pairings[len(t.Pairings)-1].Deadline
	return say.T("**Round {round} of {rounds}** ends {when}, or when all its games have.",
		"round", t.Round, "rounds", t.Rounds, "when", say.Time(s.WallTime(deadline)))
}

func entrantNote(t *store.Tournament, row placings.Row) say.Text {
	entrant, e := row.Entrant, t.Entrants[row.Entrant]
	score := say.Plain(render.Score(row.Points))
	switch {
	case t.Format == store.Ladder:
		score = core.TallyText(e.Games)
	case row.Separated:
		score = say.Dotted(score, say.T("tie-break {points}", "points", render.Score(row.TieBreak)))
	}
	switch {
	case e.Out:
		return say.Dotted(score, say.T("left"))
	case t.Stage != store.Playing:
	case hasBye(t, entrant):
		return say.Dotted(score, say.T("bye"))
	case engaged(t, entrant) != nil:
		return say.Dotted(score, say.T("playing"))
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
	download := c.With(verbResults).Button(say.T("Download"), chat.Plain)
	if !t.Stage.Live() {
		if t.Paired == 0 {
			return nil
		}
		return chat.ButtonRows(download)
	}
	players := []chat.Button{c.With(verbEnter).Button(say.T("Join"), chat.Agree)}
	advance := say.T("End the round")
	switch {
	case t.Stage == store.Gathering:
		advance = say.T("Start")
	case t.Format == store.Ladder:
		advance, players = say.T("End the ladder"), append(players, c.With(verbRivals).Button(say.T("Challenge"), chat.Bold))
		fallthrough
	default:
		players = append(players, c.With(verbMyGame).Button(say.T("My game"), chat.Bold))
	}
	players = append(players, c.With(verbDropOut).Button(say.T("Leave"), chat.Plain), chat.Control{Verb: chat.VerbRules, Text: t.Setup}.Button(say.T("Rules"), chat.Plain))
	organiser := []chat.Button{chat.Control{Verb: verbAdvance, Subject: t.ID, Stamp: strconv.Itoa(t.Round)}.Button(advance, chat.Plain), c.With(verbCancel).Button(say.T("Cancel"), chat.Plain)}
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
		return chat.Reply{}, rules.RefuseWith(say.T("You are not in this tournament."))
	case !t.Stage.Live():
		return chat.Reply{}, errTournamentOver
	case t.Entrants[me].Out:
		return chat.Reply{}, rules.RefuseWith(say.T("You have left this tournament. **Join** takes you back in."))
	case hasBye(t, me):
		return chat.Privately(say.T("You have a bye: no opponent this round, and 2 points.")), nil
	case p == nil:
		return chat.Privately(say.Paged(say.T("You have no game to play just now. I will mention you when you do."),
			say.T("You have no game to play just now. I will tell you when you do."))), nil
	case p.Offered:
		return chat.Reply{Message: s.challengeMessage(t, p)}, nil
	case p.Match == "":
		return chat.Privately(say.T("Your next game is about to start.")), nil
	case s.takesTurns(t) && p.Entrants[p.Scored] != me:
		return chat.Privately(say.T("Each of you has one board, and it is your opponent's that is being played, in {channel}.", "channel", say.Place(p.Channel))), nil
	case p.Channel == r.Channel:
		return s.PressBoard(ctx, r, chat.Control{Subject: p.Match})
	default:
		return chat.Privately(say.T("You are playing {player} in {channel}.",
			"player", chat.Mention(t.Entrants[p.Entrants[1-sideOf(t, p, r.User)]].User), "channel", say.Place(p.Channel))), nil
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

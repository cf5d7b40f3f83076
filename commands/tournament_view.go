package commands

import (
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"referee/render"
	"referee/rules"
	"referee/rules/pairing"
	"referee/store"
)

// opposition is the tie-break: the points of all whom each entrant has met.
func opposition(t *store.Tournament) []float64 {
	sums := make([]float64, len(t.Entrants))
	for _, p := range t.Pairings {
		if a, b := p.Entrants[0], p.Entrants[1]; b != pairing.Bye && t.Format == store.Swiss && !unfinished(p) {
			sums[a] += t.Entrants[b].Points
			sums[b] += t.Entrants[a].Points
		}
	}
	return sums
}

// ranking lists the entrants, best first. On a ladder, it is those still on it.
func ranking(t *store.Tournament) []int {
	if t.Format == store.Ladder {
		return slices.Clone(t.Ladder)
	}
	order, tieBreak := make([]int, len(t.Entrants)), opposition(t)
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(t.Entrants[b].Points, t.Entrants[a].Points), cmp.Compare(tieBreak[b], tieBreak[a]))
	})
	return order
}

// places numbers a ranking from 1, with equal entrants sharing a place.
func places(t *store.Tournament, order []int) []int {
	numbers, tieBreak := make([]int, len(order)), opposition(t)
	for n, i := range order {
		numbers[n] = n + 1
		if n > 0 && t.Format != store.Ladder && t.Entrants[i].Points == t.Entrants[order[n-1]].Points && tieBreak[i] == tieBreak[order[n-1]] {
			numbers[n] = numbers[n-1]
		}
	}
	return numbers
}

// leaders lists the users who stand highest, of those who have scored and stayed.
func leaders(t *store.Tournament) []string {
	var users []string
	order := slices.DeleteFunc(ranking(t), func(i int) bool {
		return t.Entrants[i].Out || t.Entrants[i].Points == 0 && t.Format != store.Ladder
	})
	for n, place := range places(t, order) {
		if place == 1 && len(users) < maxRoundRobin {
			users = append(users, t.Entrants[order[n]].User)
		}
	}
	return users
}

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
	const mostListed = 32
	setup, err := s.config.Games.ParseSetup(t.Setup)
	if err != nil {
		return Message{}, err
	}
	terms := []string{code(clip(setup.Short(), 60)), "run by " + mention(t.Organiser)}
	if t.Fresh {
		terms = append(terms, "fresh positions")
	}
	if t.Clock.Time > 0 {
		terms = append(terms, "⏱️ "+t.Clock.String())
	}
	text := lines{"## " + s.tournamentTitle(t), dotted(terms...), s.tournamentStatus(t)}
	if t.Stage == store.Gathering || t.Stage.Live() && t.Format == store.Ladder {
		text.add(secretsNote(setup.Game))
	}
	order := ranking(t)
	listed := s.lister(ctx, t.Guild, min(len(order), mostListed))
	for n, place := range places(t, order)[:min(len(order), mostListed)] {
		name := listed(t.Entrants[order[n]].User)
		if t.Stage == store.Gathering {
			text.add("- " + name)
		} else {
			text.addf("**%d.** %s", place, dotted(name, entrantNote(t, order[n])))
		}
	}
	if len(order) > mostListed {
		text.add(small(fmt.Sprintf("And %d more, who are in the download.", len(order)-mostListed)))
	}
	return Message{Text: text.String(), Rows: tournamentRows(t)}, nil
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

func entrantNote(t *store.Tournament, entrant int) string {
	e := t.Entrants[entrant]
	score := render.Score(e.Points)
	if t.Format == store.Ladder {
		score = record(e.Games)
	}
	bye := func(p store.Pairing) bool {
		return p.Round == t.Round && p.Entrants == pairing.Pair{entrant, pairing.Bye}
	}
	switch {
	case e.Out:
		return dotted(score, "left")
	case t.Stage != store.Playing:
	case slices.ContainsFunc(t.Pairings, bye):
		return dotted(score, "bye")
	case engaged(t, entrant) != nil:
		return dotted(score, "playing")
	}
	return score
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
		organiser = append(organiser, download)
	}
	return []Row{{Buttons: players}, {Buttons: organiser}}
}

// pressMyGame privately leads a player to their pairing.
func (s *Service) pressMyGame(ctx context.Context, r Request, c control) (Reply, error) {
	t, err := tournaments().load(ctx, s, c.subject)
	if err != nil {
		return Reply{}, err
	}
	me := entrantOf(t, r.User)
	switch p := engaged(t, me); {
	case me < 0:
		return Reply{}, rules.Refuse("You are not in this tournament.")
	case p == nil || p.Entrants[1] == pairing.Bye:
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

// pressResults privately sends the standings as a spreadsheet. Only the
// organiser sees the names of those who keep theirs off the tables.
func (s *Service) pressResults(ctx context.Context, r Request, c control) (Reply, error) {
	t, err := tournaments().load(ctx, s, c.subject)
	if err != nil {
		return Reply{}, err
	}
	if r.Guild != t.Guild {
		return Reply{}, errUnknownControl
	}
	names := each(t.Entrants, func(e store.Entrant) string {
		if r.User != t.Organiser && s.hidesName(ctx, e.User) {
			return "a player"
		}
		return inert(cmp.Or(e.Name, "a former player"))
	})
	// The byte-order mark makes Excel read the names as UTF-8.
	sheet := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(sheet)
	w.UseCRLF = true
	err = w.WriteAll(resultRows(t, names))
	return Reply{Message: Message{Text: "The standings of the " + s.tournamentTitle(t) + ".", Files: []File{{Name: "results.csv", Data: sheet.Bytes()}}}}, err
}

func resultRows(t *store.Tournament, names []string) [][]string {
	number := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	rows := [][]string{{"Place", "Name", "Points", "Won", "Drawn", "Lost", "Tie-break"}}
	for round := range t.Round {
		rows[0] = append(rows[0], fmt.Sprintf("Round %d opponent", round+1), fmt.Sprintf("Round %d points", round+1))
	}
	order, tieBreak := ranking(t), opposition(t)
	for n, place := range places(t, order) {
		i, rounds := order[n], make([]string, 2*t.Round)
		for _, p := range t.Pairings {
			if side := slices.Index(p.Entrants[:], i); side >= 0 && p.Round > 0 {
				rounds[2*p.Round-2], rounds[2*p.Round-1] = "(bye)", number(p.Points[side])
				if other := p.Entrants[1-side]; other != pairing.Bye {
					rounds[2*p.Round-2] = names[other]
				}
			}
		}
		e := t.Entrants[i]
		rows = append(rows, append([]string{
			strconv.Itoa(place), names[i], number(e.Points),
			strconv.Itoa(e.Games.Won), strconv.Itoa(e.Games.Drawn), strconv.Itoa(e.Games.Lost), number(tieBreak[i]),
		}, rounds...))
	}
	return rows
}

// formulaStart finds what would start a formula, at the start of a cell or
// where a spreadsheet that splits on another mark would take one to start.
var formulaStart = regexp.MustCompile(`(^|[;,])([\s\p{Z}\p{Cf}"]*[-+=@－＋＝＠])`)

// inert makes a name plain text to a spreadsheet.
func inert(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, name)
	return formulaStart.ReplaceAllString(name, "$1'$2")
}

package tournament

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

	"referee/commands/internal/chat"
	"referee/commands/internal/placings"
	"referee/rules/pairing"
	"referee/store"
)

// trophyText announces whoever is first in the final table. It is "" if nobody
// played, or those in first place never scored.
func (s *service) trophyText(ctx context.Context, t *store.Tournament) string {
	const mostNamed = 32
	top := placings.Of(t).Leaders()
	played := slices.ContainsFunc(t.Pairings, func(p store.Pairing) bool { return p.Came[0] || p.Came[1] })
	scored := slices.ContainsFunc(top, func(row placings.Row) bool { return t.Entrants[row.Entrant].Points > 0 })
	switch {
	case len(top) == 0 || t.Format != store.Ladder && (!played || !scored):
		return ""
	case len(top) > mostNamed:
		return fmt.Sprintf("🏆 The %s is shared by %d players!", s.tournamentTitle(t), len(top))
	}
	listed := s.Lister(ctx, t.Guild, len(top))
	names := chat.Series(chat.Each(top, func(row placings.Row) string { return listed(t.Entrants[row.Entrant].User) }), "and")
	if top[0].Separated {
		return fmt.Sprintf("🏆 The %s is won by %s, on the tie-break!", s.tournamentTitle(t), names)
	}
	return fmt.Sprintf("🏆 The %s is won by %s!", s.tournamentTitle(t), names)
}

// pressResults privately sends the standings as a spreadsheet. Only the
// organiser sees the names of those who keep theirs off the tables.
func (s *service) pressResults(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, err := s.tournaments().Load(ctx, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	if r.Guild != t.Guild {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	names := chat.Each(t.Entrants, func(e store.Entrant) string {
		if r.User != t.Organiser && s.HidesName(ctx, e.User) {
			return "a player"
		}
		return inert(cmp.Or(e.Name, "a former player"))
	})
	// The byte-order mark makes Excel read the names as UTF-8.
	sheet := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(sheet)
	w.UseCRLF = true
	err = w.WriteAll(resultRows(t, names))
	return chat.Reply{Message: chat.Message{Text: "The standings of the " + s.tournamentTitle(t) + ".", Files: []chat.File{{Name: "results.csv", Data: sheet.Bytes()}}}}, err
}

func resultRows(t *store.Tournament, names []string) [][]string {
	number := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	rows := [][]string{{"Place", "Name", "Points", "Won", "Drawn", "Lost", "Tie-break"}}
	for round := range t.Round {
		rows[0] = append(rows[0], fmt.Sprintf("Round %d opponent", round+1), fmt.Sprintf("Round %d points", round+1))
	}
	rows[0] = append(rows[0], "Note")
	table := placings.Of(t)
	for _, row := range table {
		e, rounds := t.Entrants[row.Entrant], make([]string, 2*t.Round)
		for _, p := range t.Pairings {
			if side := slices.Index(p.Entrants[:], row.Entrant); side >= 0 && p.Round > 0 {
				rounds[2*p.Round-2], rounds[2*p.Round-1] = opponentCell(table, p, side, names), number(p.Points[side])
			}
		}
		place, note := strconv.Itoa(row.Place), ""
		switch {
		case row.Place == 0:
			place, note = "", "played under half, so not counted"
		case e.Out:
			note = "left"
		}
		rows = append(rows, slices.Concat([]string{
			place, names[row.Entrant], number(row.Points),
			strconv.Itoa(e.Games.Won), strconv.Itoa(e.Games.Drawn), strconv.Itoa(e.Games.Lost), number(row.TieBreak),
		}, rounds, []string{note}))
	}
	return rows
}

func opponentCell(table placings.Table, p store.Pairing, side int, names []string) string {
	switch other := p.Entrants[1-side]; {
	case other == pairing.Bye:
		return "(bye)"
	case table.Annulled(other):
		return names[other] + " (not counted)"
	case placings.Forfeited(p):
		return names[other] + " (forfeit)"
	default:
		return names[other]
	}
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

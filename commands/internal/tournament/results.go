package tournament

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"referee/commands/internal/chat"
	"referee/commands/internal/placings"
	"referee/commands/internal/spreadsheet"
	"referee/rules/pairing"
	"referee/rules/say"
	"referee/store"
)

// trophyText announces whoever is first in the final table. It says nothing if nobody
// played, or those in first place never scored.
func (s *service) trophyText(ctx context.Context, t *store.Tournament) say.Text {
	const mostNamed = 32
	top := placings.Of(t).Leaders()
	played := slices.ContainsFunc(t.Pairings, func(p store.Pairing) bool { return p.Came[0] || p.Came[1] })
	scored := slices.ContainsFunc(top, func(row placings.Row) bool { return t.Entrants[row.Entrant].Points > 0 })
	switch {
	case len(top) == 0 || t.Format != store.Ladder && (!played || !scored):
		return say.Text{}
	case len(top) > mostNamed:
		return say.T("🏆 The {tournament} is shared by {n} players!", "tournament", s.tournamentTitle(t), "n", len(top))
	}
	listed := s.Lister(ctx, t.Guild, len(top))
	names := say.And(say.Each(top, func(row placings.Row) say.Text { return listed(t.Entrants[row.Entrant].User) })...)
	if top[0].Separated {
		return say.T("🏆 The {tournament} is won by {names}, on the tie-break!", "tournament", s.tournamentTitle(t), "names", names)
	}
	return say.T("🏆 The {tournament} is won by {names}!", "tournament", s.tournamentTitle(t), "names", names)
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
	language := s.OwnLanguage(r)
	names := chat.Each(t.Entrants, func(e store.Entrant) string {
		if r.User != t.Organiser && s.HidesName(ctx, e.User) {
			return language.T("a player")
		}
		return spreadsheet.Inert(cmp.Or(e.Name, language.T("a former player")))
	})
	sheet, err := spreadsheet.CSV(resultRows(t, names, language))
	text := say.T("The standings of the {tournament}.", "tournament", s.tournamentTitle(t))
	return chat.Reply{Message: chat.Message{Text: text, Files: []chat.File{{Name: "results.csv", Data: sheet}}}}, err
}

func resultRows(t *store.Tournament, names []string, l *say.Language) [][]string {
	number := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	rows := [][]string{{l.T("Place"), l.T("Name"), l.T("Points"), l.T("Won"), l.T("Drawn"), l.T("Lost"), l.T("Tie-break")}}
	for round := range t.Round {
		rows[0] = append(rows[0], l.T("Round {round} opponent", "round", round+1), l.T("Round {round} points", "round", round+1))
	}
	rows[0] = append(rows[0], l.T("Note"))
	table := placings.Of(t)
	for _, row := range table {
		e, rounds := t.Entrants[row.Entrant], make([]string, 2*t.Round)
		for _, p := range t.Pairings {
			if side := slices.Index(p.Entrants[:], row.Entrant); side >= 0 && p.Round > 0 {
				rounds[2*p.Round-2], rounds[2*p.Round-1] = opponentCell(table, p, side, names, l), number(p.Points[side])
			}
		}
		place, note := strconv.Itoa(row.Place), ""
		switch {
		case row.Place == 0:
			place, note = "", l.T("played under half, so not counted")
		case e.Out:
			note = l.T("left")
		}
		rows = append(rows, slices.Concat([]string{
			place, names[row.Entrant], number(row.Points),
			strconv.Itoa(e.Games.Won), strconv.Itoa(e.Games.Drawn), strconv.Itoa(e.Games.Lost), number(row.TieBreak),
		}, rounds, []string{note}))
	}
	return rows
}

func opponentCell(table placings.Table, p store.Pairing, side int, names []string, l *say.Language) string {
	switch other := p.Entrants[1-side]; {
	case other == pairing.Bye:
		return l.T("(bye)")
	case table.Annulled(other):
		return l.T("{name} (not counted)", "name", names[other])
	case placings.Forfeited(p):
		return l.T("{name} (forfeit)", "name", names[other])
	default:
		return names[other]
	}
}

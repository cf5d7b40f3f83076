package lesson

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"referee/commands/internal/calendar"
	"referee/commands/internal/chat"
	"referee/commands/internal/spreadsheet"
	"referee/rules/say"
	"referee/store"
)

func downloadButton() chat.Button {
	return chat.Control{Verb: verbDownload}.Button(say.T("Download"), chat.Plain)
}

// A termRow is one pupil's work in each lesson of a term, which is nil where they had no part.
type termRow struct {
	pupil, name string
	works       []*store.Work
}

// termRows returns the markbook of some lessons, by name. Namesakes are numbered.
func (s *service) termRows(ctx context.Context, term []class) ([]termRow, error) {
	var pupils []namedWork
	works := map[string][]*store.Work{}
	for i, l := range term {
		rows, err := s.rowsOf(ctx, l)
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			if works[row.Pupil] == nil {
				pupils, works[row.Pupil] = append(pupils, row), make([]*store.Work, len(term))
			}
			works[row.Pupil][i] = row.Work
		}
	}
	slices.SortFunc(pupils, byName)
	named := map[string]int{}
	return chat.Each(pupils, func(p namedWork) termRow {
		if named[p.name]++; named[p.name] > 1 {
			p.name = fmt.Sprintf("%s (%d)", p.name, named[p.name])
		}
		return termRow{p.Pupil, p.name, works[p.Pupil]}
	}), nil
}

// pressDownload privately sends a teacher their whole markbook, with a row for
// each pupil and task, so that a spreadsheet can sort and filter it.
func (s *service) pressDownload(ctx context.Context, r chat.Request, _ chat.Control) (chat.Reply, error) {
	term, err := s.term(ctx, r)
	if err == nil && len(term) == 0 {
		err = errEmptyMarkbook
	}
	if err != nil {
		return chat.Reply{}, err
	}
	rows, err := s.termRows(ctx, term)
	if err != nil {
		return chat.Reply{}, err
	}
	days, err := s.CalendarOf(ctx, r.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	t := s.OwnLanguage(r)
	table := [][]string{{
		t.T("Pupil"), t.T("Date"), t.T("Lesson or homework"), t.T("Due"), t.T("Step"), t.T("Task"), t.T("Standing"), t.T("Done at"), t.T("Attempts"), t.T("Hints"),
		t.T("Luck would match it 1 time in"), t.T("First slip"), t.T("Their rule or answer"), t.T("Why it works"),
	}}
	for i, l := range term {
		for _, row := range rows {
			for step := 0; row.works[i] != nil && step < len(l.steps); step++ {
				table = append(table, append([]string{spreadsheet.Verbatim(row.name)}, l.cells(row.works[i], step, days, t)...))
			}
		}
	}
	sheet, err := spreadsheet.CSV(table)
	text := say.T("Your markbook, with {pupils, plural, one {# pupil} other {# pupils}} and {n, plural, one {# lesson or homework} other {# lessons and sets of homework}}.", "pupils", len(rows), "n", len(term))
	return chat.Reply{Message: chat.Message{Text: text, Files: []chat.File{{Name: "markbook.csv", Data: sheet}}}}, err
}

// cells is a row of the download, after the pupil's name.
func (l class) cells(w *store.Work, step int, days calendar.Calendar, language *say.Language) []string {
	// Every spreadsheet reads this order of date, whatever its language.
	when := func(at time.Time, layout string) string {
		if at.IsZero() {
			return ""
		}
		return days.Local(at).Format(layout)
	}
	words := func(text say.Text) string { return spreadsheet.Verbatim(language.Say(text)) }
	const minutes = "2006-01-02 15:04"
	sum, work := l.summary(w, step), w.In(step)
	var odds string
	if sum.Run > 0 {
		odds = strconv.FormatInt(oneIn(sum), 10)
	}
	return []string{
		when(l.Created, time.DateOnly), words(l.title(say.Plain)), when(l.Due, minutes), strconv.Itoa(step + 1), words(plainLabel(l.steps[step])),
		words(l.verdictOn(w, step)), when(l.doneAt(w, step), minutes), strconv.Itoa(sum.Attempts), strconv.Itoa(sum.Hints), odds,
		words(slipText(sum, l.steps[step], say.Plain)), spreadsheet.Verbatim(work.Answer), spreadsheet.Verbatim(work.Why),
	}
}

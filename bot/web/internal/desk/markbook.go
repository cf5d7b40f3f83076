package desk

import (
	"cmp"
	"slices"
	"time"

	"referee/bot/web/internal/classpage"
	"referee/bot/web/internal/site"
	"referee/commands"
)

var markbookPage = classpage.Page{Templates: pages, Name: "markbook", Regions: []string{"marks"}, Gap: 2 * time.Second, Load: loadMarkbook}

// A markbook is the data of the template of that name.
type markbook struct {
	commands.Markbook
	Legend []commands.Mark // one of each standing that it holds
}

// loadMarkbook gives every pupil in the class a row, and puts the newest work first.
func loadMarkbook(v *site.Visit, _ classpage.View) (site.Page, error) {
	marks, err1 := v.Site.Service.Markbook(v.Context(), v.Request())
	pupils, err2 := pupilsOf(v)
	book := markbook{Markbook: commands.Markbook{Lessons: marks.Lessons, Download: marks.Download}}
	slices.Reverse(book.Lessons)
	for _, pupil := range pupils {
		row := commands.MarkbookRow{User: pupil.ID, Name: pupil.Name}
		if i := slices.IndexFunc(marks.Rows, func(r commands.MarkbookRow) bool { return r.User == pupil.ID }); i >= 0 {
			row.Marks = marks.Rows[i].Marks
			slices.Reverse(row.Marks)
		} else {
			for _, lesson := range book.Lessons {
				row.Marks = append(row.Marks, make([]commands.Mark, len(lesson.Tasks)))
			}
		}
		for _, mark := range slices.Concat(row.Marks...) {
			if mark.Control != "" && mark.Standing != notStarted && !slices.ContainsFunc(book.Legend, func(m commands.Mark) bool { return m.Standing == mark.Standing }) {
				book.Legend = append(book.Legend, mark)
			}
		}
		book.Rows = append(book.Rows, row)
	}
	return site.Page{Title: v.T("Markbook"), Layout: site.Wide, Styles: styles, Data: book}, cmp.Or(err1, err2)
}

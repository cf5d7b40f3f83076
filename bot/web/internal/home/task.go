package home

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"referee/bot/web/internal/classpage"
	"referee/bot/web/internal/site"
	"referee/commands"
)

// taskPage opens a pupil's present task in a lesson or a homework. A game leads on
// to its board, and a question stays here until the teacher moves the class on.
var taskPage = classpage.Page{Templates: pages, Name: "task", Regions: []string{"present-task"}, Gap: time.Second, Load: loadTask}

// A task is the data of the template of that name.
type task struct {
	Title string
	Key   string // changes when another task must be opened
	Open  string // the control that opens it, or "" if the lesson is over
}

func loadTask(v *site.Visit, _ classpage.View) (site.Page, error) {
	assignments, err := v.Site.Service.Assignments(v.Context(), v.Request())
	t := task{Title: v.T("Lesson")}
	if i := slices.IndexFunc(assignments, func(a commands.Assignment) bool { return a.ID == v.R.PathValue("lesson") }); i >= 0 {
		a := assignments[i]
		if t.Title, t.Key = a.Title, a.ID; !a.OwnPace {
			t.Key = fmt.Sprint(a.ID, " ", a.Step)
		}
		for _, action := range a.Actions {
			if action.Name == "open" {
				t.Open = action.Control
			}
		}
		if step, err := strconv.Atoi(v.R.FormValue("step")); err == nil && a.OwnPace && step >= 0 && step < len(a.Marks) {
			t.Open = cmp.Or(a.Marks[step].Control, t.Open)
		}
	}
	return site.Page{Title: t.Title, Layout: site.Wide, Styles: styles, Scripts: []string{"home/static/task.js"}, Data: t}, err
}

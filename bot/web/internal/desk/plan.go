package desk

import (
	"time"

	"referee/bot/web/internal/classpage"
	"referee/bot/web/internal/forms"
	"referee/bot/web/internal/site"
	"referee/commands"
)

// A planPage is the data of the template "plan".
type planPage struct {
	Homework     bool
	Due          string // a week from now, as a date field takes it
	Saved, Ready []commands.Plan
	Kinds        []commands.StepKind
	Levels       []commands.Item
}

func showPlan(v *site.Visit) error {
	r, service := v.Request(), v.Site.Service
	plans, err := service.Plans(v.Context(), r)
	if err != nil {
		return err
	}
	page := planPage{Homework: v.R.FormValue("for") == "homework", Kinds: service.StepKinds(r), Levels: forms.Items(v, "lesson", "level")}
	page.Due = time.Now().AddDate(0, 0, 7).Format(time.DateOnly)
	for _, plan := range plans {
		if plan.Saved {
			page.Saved = append(page.Saved, plan)
		} else {
			page.Ready = append(page.Ready, plan)
		}
	}
	title := v.T("Start a lesson")
	if page.Homework {
		title = v.T("Set homework")
	}
	return v.Page(pages, "plan", site.Page{Title: title, Data: page, Styles: classpage.Styles(styles...), Scripts: []string{"desk/static/plan.js"}})
}

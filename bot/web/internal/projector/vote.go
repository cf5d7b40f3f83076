package projector

import (
	"html/template"
	"time"

	"referee/bot/web/internal/classpage"
	"referee/bot/web/internal/panel"
	"referee/bot/web/internal/site"
	"referee/commands"
)

// A count is a vote as the big screen shows it.
type count struct {
	commands.Vote
	Picture *shownPicture
	Voters  int
}

func countOf(v *site.Visit) (*count, error) {
	const mostShown = 5
	vote, err := v.Site.Service.Vote(v.Context(), v.Request())
	if err != nil || vote.Round == "" {
		return nil, err
	}
	c := &count{Vote: vote}
	for _, move := range vote.Tally {
		c.Voters += move.Votes
	}
	if c.Tally = c.Tally[:min(len(c.Tally), mostShown)]; len(vote.Paper.Files) > 0 {
		c.Picture = pictureOf(vote.Paper.Files[0])
	}
	return c, nil
}

// A ballot is the data of the template of that name.
type ballot struct {
	Round string
	Paper template.HTML
}

// ballotPage looks at the vote only when its round changes, and not at every
// ballot that a classmate casts.
var ballotPage = classpage.Page{
	Templates: pages, Name: "ballot", Regions: []string{"paper"}, Gap: time.Second / 2,
	Changes: func(state commands.ClassState) string { return state.Vote },
	Load: func(v *site.Visit, view classpage.View) (site.Page, error) {
		vote, err := v.Site.Service.Vote(v.Context(), v.Request())
		data := ballot{vote.Round, panel.Own(view.Reader, vote.Paper)}
		return site.Page{Title: v.T("Class vote"), Layout: site.Wide, Styles: styles, Data: data}, err
	},
}

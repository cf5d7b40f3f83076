package commands

import (
	"context"
	"slices"
	"strings"

	"referee/render"
	"referee/rules"
	"referee/rules/rating"
	"referee/store"
)

// Both show the presser's own card.
const (
	verbProfile verb = "kf"
	verbShowOff verb = "kfs"
)

func (s *Service) profileFeature() feature {
	return feature{
		commands: []Command{{Name: "profile", About: "See your badges, ratings, results and puzzle streak", run: func(ctx context.Context, r Request) (Reply, error) {
			return s.pressProfile(ctx, r, control{})
		}}},
		verbs: verbTable{verbProfile: s.pressProfile, verbShowOff: s.pressProfile},
	}
}

// A profile is a user's record on one server. Results are of its present season.
type profile struct {
	card   render.Card
	rated  []*store.Standing // in single games, most played first
	server *store.Server
}

func (s *Service) pressProfile(ctx context.Context, r Request, c control) (Reply, error) {
	p, err := s.profileOf(ctx, r.Guild, r.User)
	if err != nil {
		return Reply{}, err
	}
	text := lines{"## " + mention(r.User)}
	var earned []string
	var next []Item
	for _, badge := range p.card.Badges {
		if badge.Wins == badge.Need {
			earned = append(earned, code(badge.Game))
		} else {
			next = append(next, Item{Label: badge.Game, Value: control{verb: verbMaster, text: badge.Game}.String()})
		}
	}
	if earned != nil {
		text.add(badgeEmoji + " Mastered: " + strings.Join(earned, " "))
	}
	if p.rated != nil {
		text.add("Ratings: " + dotted(each(p.rated, func(s *store.Standing) string { return code(s.Game) + " " + ratingOf(s) })...))
	}
	text.add(small(seasonNote(p.server, p.server.Season())))
	if r.Guild == "" {
		text.add(small("This is your card for direct messages, where results are not counted. Each server has its own."))
	}
	m := Message{Text: text.String(), Files: namedPicture("profile", render.DrawCard(p.card))}
	if c.verb == verbShowOff {
		_, err := s.admit(ctx, r)
		m.Rows = buttonRows(control{verb: verbProfile}.button("My profile", Plain))
		return Reply{Mode: Public, Message: m}, err
	}
	buttons := []Button{control{verb: verbDaily}.button("Daily puzzle", Bold)}
	if r.Guild != "" {
		buttons = append(buttons, control{verb: verbShowOff}.button("Show the channel", Plain))
	}
	if m.Rows = buttonRows(buttons...); next != nil {
		m.Rows = append(m.Rows, listRow("Go for a badge", next[:min(len(next), rules.RowOptions)], len(m.Rows)))
	}
	return Reply{Message: m}, nil
}

func (s *Service) profileOf(ctx context.Context, guild, user string) (p profile, err error) {
	progress, err := s.store.Progress(ctx, guild, user)
	if err != nil {
		return p, err
	}
	days, err := s.calendarOf(ctx, guild)
	if err != nil {
		return p, err
	}
	p.card = render.Card{Streak: days.Streak(progress, days.Today()), Solved: progress.Solved}
	for _, game := range gamesThat(s.config.Games, canBeMastered) {
		mastery, _, err := s.runOf(ctx, progress.Mastery[game.Name])
		if err != nil {
			return p, err
		}
		badge := render.Badge{Game: game.Name, Wins: len(mastery.Run), Need: len(masteryGrades)}
		if !mastery.Earned.IsZero() {
			badge.Wins = badge.Need
		}
		p.card.Badges = append(p.card.Badges, badge)
	}
	if p.server, err = s.store.Server(ctx, guild); err != nil {
		return p, err
	}
	overall, err := s.store.Standing(ctx, store.Scope{Guild: guild, Season: p.server.Season()}, user)
	if err != nil {
		return p, err
	}
	results := func(t store.Tally) [3]int { return [3]int{t.Won, t.Drawn, t.Lost} }
	p.card.Duels, p.card.Solo = results(overall.Duels), results(overall.Solo)
	if overall.Rated > 0 && !p.server.NoRatings {
		err = s.addRatings(ctx, &p, overall)
	}
	return p, err
}

// addRatings adds the history of an overall rating, and the rating in each game.
func (s *Service) addRatings(ctx context.Context, p *profile, overall *store.Standing) error {
	const lookBack = 300
	history, err := s.store.History(ctx, overall.User, lookBack)
	if err != nil {
		return err
	}
	var ratings []float64
	for _, m := range slices.Backward(history) {
		if m.Guild == overall.Guild && m.Result.Season == overall.Season && m.Result.Ratings != nil {
			ratings = append(ratings, m.Result.Ratings[slices.Index(m.Players, overall.User)].Overall.Value)
		}
	}
	switch len(ratings) {
	case overall.Rated:
		ratings = slices.Insert(ratings, 0, rating.Initial().Value)
	case 0:
		ratings = []float64{overall.Rating.Value}
	}
	p.card.Ratings, p.card.Unsure = ratings, strings.HasSuffix(ratingOf(overall), "?")

	for _, game := range s.config.Games {
		standing, err := s.store.Standing(ctx, store.Scope{Guild: overall.Guild, Season: overall.Season, Game: game.Name}, overall.User)
		if err != nil {
			return err
		}
		if standing.Rated > 0 {
			p.rated = append(p.rated, standing)
		}
	}
	slices.SortStableFunc(p.rated, func(a, b *store.Standing) int { return b.Rated - a.Rated })
	return nil
}

package coach

import (
	"context"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/render"
	"referee/rules/rating"
	"referee/rules/say"
	"referee/store"
)

// Both show the card of whoever presses: the first privately, the second to the channel.
const (
	verbProfile      chat.Verb = "kf"
	verbShareProfile chat.Verb = "kfs"
)

func (s *service) profileFeature() core.Feature {
	return core.Feature{
		Commands: []chat.Command{{Name: "profile", About: say.T("See your badges, ratings, results and puzzle streak"), Run: func(ctx context.Context, r chat.Request) (chat.Reply, error) {
			return s.pressProfile(ctx, r, chat.Control{})
		}}},
		Verbs: core.VerbTable{verbProfile: s.pressProfile, verbShareProfile: s.pressProfile},
	}
}

// A profile is a user's record on one server. Results are of its present season.
type profile struct {
	card   render.Card
	rated  []*store.Standing // in single games, most played first
	server *store.Server
}

func (s *service) pressProfile(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	p, err := s.profileOf(ctx, r.Guild, r.User)
	if err != nil {
		return chat.Reply{}, err
	}
	text := chat.Lines{say.Heading(2, chat.Mention(r.User))}
	var earned []say.Text
	var next []chat.Item
	for _, badge := range p.card.Badges {
		if badge.Wins == badge.Need {
			earned = append(earned, say.Code(badge.Game))
		} else {
			next = append(next, chat.Item{Label: say.Marked(badge.Title), Value: chat.Control{Verb: verbMaster, Text: badge.Game}.String()})
		}
	}
	if earned != nil {
		text.Add(chat.After(badgeEmoji, say.T("Mastered: {games}", "games", say.Joined(" ", earned...))))
	}
	if p.rated != nil {
		ratings := say.Each(p.rated, func(s *store.Standing) say.Text { return say.Joined(" ", say.Code(s.Game), core.RatingOf(s)) })
		text.Add(say.T("Ratings: {ratings}", "ratings", say.Dotted(ratings...)))
	}
	text.Add(say.Small(core.SeasonNote(p.server, p.server.Season())))
	if r.Guild == "" {
		text.Add(say.Small(say.T("This is your card for direct messages, where results are not counted. Each server has its own.")))
	}
	p.card.Language = s.OwnLanguage(r)
	if c.Verb == verbShareProfile {
		p.card.Language = s.PublicLanguage(r)
	}
	m := chat.Message{Text: text.Text(), Files: chat.Picture("profile", render.DrawCard(p.card))}
	if c.Verb == verbShareProfile {
		_, err := s.Admit(ctx, r)
		m.Rows = chat.ButtonRows(chat.Control{Verb: verbProfile}.Button(say.T("My profile"), chat.Plain))
		return chat.Reply{Mode: chat.Public, Message: m}, err
	}
	buttons := []chat.Button{chat.Control{Verb: verbDaily}.Button(say.T("Daily puzzle"), chat.Bold)}
	if r.Guild != "" && !r.OnPage {
		buttons = append(buttons, chat.Control{Verb: verbShareProfile}.Button(say.T("Show the channel"), chat.Plain))
	}
	if m.Rows = chat.ButtonRows(buttons...); next != nil {
		m.Rows = append(m.Rows, chat.ListRow(say.T("Go for a badge"), next[:min(len(next), s.Platform().Limits.ListItems)]))
	}
	return chat.Reply{Message: m}, nil
}

func (s *service) profileOf(ctx context.Context, guild, user string) (p profile, err error) {
	progress, err := s.Store.Progress(ctx, guild, user)
	if err != nil {
		return p, err
	}
	days, err := s.CalendarOf(ctx, guild)
	if err != nil {
		return p, err
	}
	p.card = render.Card{Streak: days.Streak(progress, days.Today()), Solved: progress.Solved}
	for _, game := range core.GamesThat(s.Games, canBeMastered) {
		mastery, _, err := s.currentRun(ctx, progress.Mastery[game.Name])
		if err != nil {
			return p, err
		}
		badge := render.Badge{Game: game.Name, Title: game.Title, Wins: len(mastery.Run), Need: len(masteryGrades)}
		if !mastery.Earned.IsZero() {
			badge.Wins = badge.Need
		}
		p.card.Badges = append(p.card.Badges, badge)
	}
	if p.server, err = s.Store.Server(ctx, guild); err != nil {
		return p, err
	}
	overall, err := s.Store.Standing(ctx, store.Scope{Guild: guild, Season: p.server.Season()}, user)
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
func (s *service) addRatings(ctx context.Context, p *profile, overall *store.Standing) error {
	const lookBack = 300
	history, err := s.Store.History(ctx, overall.User, lookBack)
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
	p.card.Ratings, p.card.Unsure = ratings, core.RatingIsUnsure(overall)

	for _, game := range s.Games {
		standing, err := s.Store.Standing(ctx, store.Scope{Guild: overall.Guild, Season: overall.Season, Game: game.Name}, overall.User)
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

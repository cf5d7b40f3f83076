package commands

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"referee/rules"
	"referee/store"
)

const pageSize = 10

// leaderboard is /leaderboard.
func (s *Service) leaderboard(ctx context.Context, r Request) (Reply, error) {
	message, err := s.tablesPage(ctx, r.Guild, control{verb: verbLeaderboard, text: r.Options["game"]})
	return Reply{Mode: Public, Message: message}, err
}

func (s *Service) pressLeaderboard(ctx context.Context, r Request, c control) (Reply, error) {
	message, err := s.tablesPage(ctx, r.Guild, c)
	return Reply{Mode: Replace, Message: message}, err
}

// tablesPage shows page c.n of both tables, for the game that c.text names or
// overall. The season is c.stamp, or the present one.
func (s *Service) tablesPage(ctx context.Context, guild string, c control) (Message, error) {
	if guild == "" {
		return Message{}, rules.Refuse("Leaderboards belong to servers, and games played here are on none. Use `/leaderboard` in a server.")
	}
	server, err := s.store.Server(ctx, guild)
	game := &rules.Game{Name: store.Overall, Title: "all games"}
	if c.text != "" && err == nil {
		game, err = s.config.Games.Find(c.text)
	}
	if err != nil {
		return Message{}, err
	}
	scope := store.Scope{Guild: guild, Season: server.Season(), Game: game.Name}
	if n, err := strconv.Atoi(c.stamp); err == nil && n >= 0 {
		scope.Season = min(n, scope.Season)
	}
	text := lines{"## Leaderboard: " + game.Title}
	text.add(small(seasonNote(server, scope.Season)))
	headings := len(text)
	if game.Team && c.n == 0 && scope.Season == server.Season() {
		if err := s.addRaces(ctx, &text, guild, game, c.text); err != nil {
			return Message{}, err
		}
	}
	more, err := s.addTables(ctx, &text, scope, c.n, server.NoRatings)
	if len(text) == headings {
		text.add("Nobody is here yet. Finish a game with `/play`, and you will be.")
	} else {
		text.add(small("Records are won–drawn–lost", "A rating with ? is still unsure"))
	}
	c.text, c.stamp = game.Name, strconv.Itoa(scope.Season)
	return Message{Text: text.String(), Rows: append(pageRows(c, c.n, more), seasonRows(c, scope.Season, server.Season())...)}, err
}

// addTables writes a page of each table, and reports whether either has another.
func (s *Service) addTables(ctx context.Context, text *lines, scope store.Scope, page int, noRatings bool) (more bool, err error) {
	type section struct {
		title string
		order tableOrder
		row   func(*store.Standing) string
	}
	duels := section{"Duels", byRating(), duelRow}
	if noRatings {
		duels = section{"Duels", byRecord(), func(s *store.Standing) string { return record(s.Duels) }}
	}
	listed := s.lister(ctx, scope.Guild, 2*pageSize)
	for _, section := range []section{duels, {"Against the referee", byLevels(), soloRow}} {
		start, end := page*pageSize, (page+1)*pageSize
		rows, err := s.topOf(ctx, scope, section.order, end+1)
		if err != nil {
			return false, err
		}
		if more = more || len(rows) > end; len(rows) <= start {
			continue
		}
		text.add("### " + section.title)
		for _, row := range rows[start:min(len(rows), end)] {
			text.addf("**%d.** %s", row.place, dotted(listed(row.User), section.row(row.Standing)))
		}
	}
	return more, nil
}

func seasonNote(server *store.Server, season int) string {
	switch {
	case server.Season() == 0:
		return ""
	case season == server.Season():
		return fmt.Sprintf("Season %d", season+1)
	}
	return fmt.Sprintf("Season %d, which ended %s", season+1, timestamp(server.SeasonEnds[season]))
}

// seasonRows leads to the seasons on either side of one.
func seasonRows(c control, season, latest int) []Row {
	var buttons []Button
	for _, other := range []int{season - 1, season + 1} {
		if c.n, c.stamp = 0, strconv.Itoa(other); other >= 0 && other <= latest {
			buttons = append(buttons, c.button(fmt.Sprintf("Season %d", other+1), Plain))
		}
	}
	return buttonRows(buttons...)
}

func pageRows(c control, page int, more bool) []Row {
	var buttons []Button
	if c.n = page - 1; c.n >= 0 {
		buttons = append(buttons, c.button("Previous", Plain))
	}
	if c.n = page + 1; more {
		buttons = append(buttons, c.button("Next", Plain))
	}
	return buttonRows(buttons...)
}

func duelRow(s *store.Standing) string {
	return dotted(ratingOf(s), record(s.Duels))
}

func ratingOf(s *store.Standing) string {
	const unsure = 150 // a deviation that some half a dozen duels get under
	switch {
	case s.Rated == 0:
		return "unrated"
	case s.Rating.Deviation > unsure:
		return fmt.Sprintf("**%d**?", shownRating(s))
	}
	return fmt.Sprintf("**%d**", shownRating(s))
}

func soloRow(s *store.Standing) string {
	var beaten string
	switch {
	case s.Levels == 0:
	case s.Game == store.Overall:
		beaten = "**" + count(s.Levels, "level") + "** beaten"
	default:
		beaten = "beat **" + string(rules.Levels()[s.Levels-1]) + "**"
	}
	var badges string
	if s.Badges > 0 {
		badges = "🏅 " + count(s.Badges, "badge")
	}
	return dotted(beaten, badges, record(s.Solo))
}

func record(t store.Tally) string { return fmt.Sprintf("%d–%d–%d", t.Won, t.Drawn, t.Lost) }

// addRaces compares the teams that played one deal: the one that asked names,
// or else the latest that more than one team has played.
func (s *Service) addRaces(ctx context.Context, text *lines, guild string, game *rules.Game, asked string) error {
	const lookBack, mostTeams = 50, 6
	setups, err := s.store.Races(ctx, guild, game.Name, lookBack)
	if err != nil || len(setups) == 0 {
		return err
	}
	race := setups[0]
	for i, setup := range slices.Backward(setups) {
		if slices.Contains(setups[i+1:], setup) {
			race = setup
		}
	}
	if setup, err := s.config.Games.ParseSetup(asked); err == nil && setup.Seeded {
		race = setup.String()
	}
	runs, err := s.store.Runs(ctx, guild, race, mostTeams)
	if len(runs) > 0 {
		text.add("### The race on " + code(race))
	}
	// The teams share their page with a table, so their names get less room.
	named := pageSize
	for _, m := range runs {
		named += len(m.Players)
	}
	listed, place := s.lister(ctx, guild, named), 0
	for i, m := range runs {
		run, how := m.Result.Run, "**won**"
		if i == 0 || *run != *runs[i-1].Result.Run {
			place = i + 1
		}
		team := each(m.Players, listed)
		if !run.Won {
			how = "stopped after " + count(run.Moves, "move")
		}
		text.addf("**%d.** %s", place, dotted(series(team, "and"), how, count(run.Hints, "hint"), run.Took.String()))
	}
	return err
}

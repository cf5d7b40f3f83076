package play

import (
	"context"
	"slices"
	"strconv"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

const pageSize = 10

// leaderboard is /leaderboard.
func (s *service) leaderboard(ctx context.Context, r chat.Request) (chat.Reply, error) {
	message, err := s.tablesPage(ctx, r.Guild, chat.Control{Verb: verbLeaderboard, Text: r.Options["game"]})
	return chat.Reply{Mode: chat.Public, Message: message}, err
}

func (s *service) pressLeaderboard(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	message, err := s.tablesPage(ctx, r.Guild, c)
	return chat.Reply{Mode: chat.Replace, Message: message}, err
}

// tablesPage shows page c.n of both tables, for the game that c.text names or
// overall. The season is c.stamp, or the present one.
func (s *service) tablesPage(ctx context.Context, guild string, c chat.Control) (chat.Message, error) {
	if guild == "" {
		return chat.Message{}, rules.RefuseWith(say.T("Leaderboards belong to servers, and games played here are on none. Use `/leaderboard` in a server."))
	}
	server, err := s.Store.Server(ctx, guild)
	game := &rules.Game{Name: store.Overall, Title: say.Mark("all games")}
	if c.Text != "" && err == nil {
		game, err = s.Games.Find(c.Text)
	}
	if err != nil {
		return chat.Message{}, err
	}
	scope := store.Scope{Guild: guild, Season: server.Season(), Game: game.Name}
	title, named := chat.Title(game), game.Name
	if i, ok := s.InventionNamed(server, c.Text); ok {
		scope.Game, title, named = core.TableOf(i), core.InventionName(i.Name), i.Setup
	}
	if n, err := strconv.Atoi(c.Stamp); err == nil && n >= 0 {
		scope.Season = min(n, scope.Season)
	}
	text := chat.Lines{say.Heading(2, say.T("Leaderboard: {game}", "game", title))}
	text.Add(say.Small(core.SeasonNote(server, scope.Season)))
	headings := len(text)
	if game.Team && c.N == 0 && scope.Season == server.Season() {
		if err := s.addRaces(ctx, &text, guild, game, c.Text); err != nil {
			return chat.Message{}, err
		}
	}
	more, err := s.addTables(ctx, &text, scope, c.N, server.NoRatings)
	if len(text) == headings {
		text.Add(say.T("Nobody is here yet. Finish a game with `/play`, and you will be."))
	} else {
		text.Add(say.Small(say.T("Records are won–drawn–lost"), say.T("A rating with ? is still unsure")))
	}
	c.Text, c.Stamp = named, strconv.Itoa(scope.Season)
	return chat.Message{Text: text.Text(), Rows: append(chat.PageRows(c, c.N, more), seasonRows(c, scope.Season, server.Season())...)}, err
}

// addTables writes a page of each table, and reports whether either has another.
func (s *service) addTables(ctx context.Context, text *chat.Lines, scope store.Scope, page int, noRatings bool) (more bool, err error) {
	type section struct {
		title say.Text
		order tableOrder
		row   func(*store.Standing) say.Text
	}
	duels := section{say.T("Duels"), byRating(), duelRow}
	if noRatings {
		duels = section{say.T("Duels"), byRecord(), func(s *store.Standing) say.Text { return core.TallyText(s.Duels) }}
	}
	listed := s.Lister(ctx, scope.Guild, 2*pageSize)
	for _, section := range []section{duels, {say.T("Against the referee"), byLevels(), soloRow}} {
		start, end := page*pageSize, (page+1)*pageSize
		rows, err := s.topOf(ctx, scope, section.order, end+1)
		if err != nil {
			return false, err
		}
		if more = more || len(rows) > end; len(rows) <= start {
			continue
		}
		text.Add(say.Heading(3, section.title))
		for _, row := range rows[start:min(len(rows), end)] {
			text.Add(chat.Placed(row.place, say.Dotted(listed(row.User), section.row(row.Standing))))
		}
	}
	return more, nil
}

// seasonRows leads to the seasons on either side of one.
func seasonRows(c chat.Control, season, latest int) []chat.Row {
	var buttons []chat.Button
	for _, other := range []int{season - 1, season + 1} {
		if c.N, c.Stamp = 0, strconv.Itoa(other); other >= 0 && other <= latest {
			buttons = append(buttons, c.Button(say.T("Season {n}", "n", other+1), chat.Plain))
		}
	}
	return chat.ButtonRows(buttons...)
}

func duelRow(s *store.Standing) say.Text {
	return say.Dotted(core.RatingOf(s), core.TallyText(s.Duels))
}

func soloRow(s *store.Standing) say.Text {
	var beaten say.Text
	switch {
	case s.Levels == 0:
	case s.Game == store.Overall:
		beaten = say.T("{n, plural, one {**# level**} other {**# levels**}} beaten", "n", s.Levels)
	default:
		beaten = say.T("beat **{level}**", "level", chat.LevelName(rules.Levels()[s.Levels-1]))
	}
	var badges say.Text
	if s.Badges > 0 {
		badges = say.T("🏅 {n, plural, one {# badge} other {# badges}}", "n", s.Badges)
	}
	return say.Dotted(beaten, badges, core.TallyText(s.Solo))
}

// addRaces compares the teams that played one deal: the one that asked names,
// or else the latest that more than one team has played.
func (s *service) addRaces(ctx context.Context, text *chat.Lines, guild string, game *rules.Game, asked string) error {
	const lookBack, mostTeams = 50, 6
	setups, err := s.Store.Races(ctx, guild, game.Name, lookBack)
	if err != nil || len(setups) == 0 {
		return err
	}
	race := setups[0]
	for i, setup := range slices.Backward(setups) {
		if slices.Contains(setups[i+1:], setup) {
			race = setup
		}
	}
	if setup, err := s.Games.ParseSetup(asked); err == nil && setup.Seeded {
		race = setup.String()
	}
	runs, err := s.Store.Runs(ctx, guild, race, mostTeams)
	if len(runs) > 0 {
		text.Add(say.Heading(3, say.T("The race on `{setup}`", "setup", race)))
	}
	// The teams share their page with a table, so their names get less room.
	named := pageSize
	for _, m := range runs {
		named += len(m.Players)
	}
	listed, place := s.Lister(ctx, guild, named), 0
	for i, m := range runs {
		run, how := m.Result.Run, say.T("**won**")
		if i == 0 || *run != *runs[i-1].Result.Run {
			place = i + 1
		}
		team := chat.Each(m.Players, listed)
		if !run.Won {
			how = say.T("stopped after {n, plural, one {# move} other {# moves}}", "n", run.Moves)
		}
		hints := say.T("{n, plural, one {# hint} other {# hints}}", "n", run.Hints)
		text.Add(chat.Placed(place, say.Dotted(say.And(team...), how, hints, say.Plain(run.Took.String()))))
	}
	return err
}

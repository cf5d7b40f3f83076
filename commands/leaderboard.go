package commands

import (
	"context"
	"fmt"
	"slices"

	"referee/rules"
	"referee/store"
)

const pageSize = 10

// leaderboard is /leaderboard.
func (s *Service) leaderboard(ctx context.Context, r Request) (Reply, error) {
	message, err := s.tablesPage(ctx, r.Guild, r.Options["game"], 0)
	return Reply{Mode: Public, Message: message}, err
}

func (s *Service) pressLeaderboard(ctx context.Context, r Request, c control) (Reply, error) {
	message, err := s.tablesPage(ctx, r.Guild, c.text, c.n)
	return Reply{Mode: Replace, Message: message}, err
}

// tablesPage shows one page of both tables, for the game named or overall.
func (s *Service) tablesPage(ctx context.Context, guild, name string, page int) (Message, error) {
	if guild == "" {
		return Message{}, rules.Refuse("Leaderboards belong to servers, and games played here are on none. Use `/leaderboard` in a server.")
	}
	game, title := &rules.Game{Name: store.Overall}, "all games"
	if name != "" {
		var err error
		if game, err = s.config.Games.Find(name); err != nil {
			return Message{}, err
		}
		title = game.Title
	}
	text := lines{"## Leaderboard: " + title}
	if game.Team && page == 0 {
		if err := s.addRaces(ctx, &text, guild, game, name); err != nil {
			return Message{}, err
		}
	}

	more := false
	for _, section := range []struct {
		kind  store.TableKind
		title string
		row   func(*store.Standing) string
	}{
		{store.DuelTable, "Duels", duelRow},
		{store.SoloTable, "Against the referee", soloRow},
	} {
		standings, err := s.store.Page(ctx, store.Table{Scope: store.Scope{Guild: guild, Game: game.Name}, Kind: section.kind}, page*pageSize, pageSize+1)
		if err != nil {
			return Message{}, err
		}
		more = more || len(standings) > pageSize
		if len(standings) > 0 {
			text.add("### " + section.title)
		}
		for i, standing := range standings[:min(len(standings), pageSize)] {
			text.addf("**%d.** %s", page*pageSize+i+1, section.row(standing))
		}
	}
	if len(text) == 1 {
		text.add("Nobody is here yet. Finish a game with `/play`, and you will be.")
	} else {
		text.add(small("Records are won–drawn–lost", "A rating with ? is still unsure"))
	}
	return Message{Text: text.String(), Rows: pageRows(control{verb: verbLeaderboard, text: game.Name}, page, more)}, nil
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
	return dotted(mention(s.User), ratingOf(s), record(s.Duels))
}

func ratingOf(s *store.Standing) string {
	const unsure = 150 // a deviation that some half a dozen duels get under
	switch {
	case s.Rated == 0:
		return "unrated"
	case s.Rating.Deviation > unsure:
		return fmt.Sprintf("**%.0f**?", s.Rating.Value)
	}
	return fmt.Sprintf("**%.0f**", s.Rating.Value)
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
	return dotted(mention(s.User), beaten, record(s.Solo))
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
	for i, m := range runs {
		run, how := m.Result.Run, "**won**"
		if !run.Won {
			how = "stopped after " + count(run.Moves, "move")
		}
		text.addf("**%d.** %s", i+1, dotted(mentions(m.Players), how, count(run.Hints, "hint"), run.Took.String()))
	}
	return err
}

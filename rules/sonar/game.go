// Package sonar is Sonar and Spies, in which each player hides four shapes on a
// coordinate grid, and the first to name the quadrant of every ship in a
// rival's fleet wins.
//
// A position holds every fleet. A view holds a copy from which other players'
// fleets and unheard answers have been removed, and the scenes, menus, hints
// and the referee's play are all made from that copy.
//
// The engine keeps proof and estimate apart. Evidence rules layouts out only by
// deduction over every legal ship; an estimate then weighs those that remain, by
// sampling fleets that fit.
package sonar

import (
	"fmt"

	"referee/rules"
	"referee/rules/say"
)

// Sonar returns the game.
func Sonar() *rules.Game {
	return &rules.Game{
		Name:    "sonar",
		Title:   say.Mark("Sonar and Spies"),
		Aliases: []string{"battleship", "battleships"},
		Family:  rules.Hidden,
		Summary: say.Mark("Hide four shapes on a grid, and be first to work out where a rival's are. For 2 to 6."),
		Manual:  manual(),
		Options: []rules.Option{
			{Name: "players", About: say.Mark("how many play"), Default: "2", Min: 2, Max: rules.MaxSeats},
			{Name: "series", About: say.Mark("the score that wins a series of rounds"), Min: 1, Max: 1000},
			{Name: "reports", About: say.Mark("the most reports that a player may ask about each fleet"), Max: 100},
			{Name: "answers", About: say.Mark("who hears answers (by default, private with more than two players)"), Default: "public", Words: []string{"public", "private"}},
		},
		Examples: []string{"sonar players=3", "sonar series=80"},
		Drills:   drills(),
		Private:  say.Mark("My fleet"),
		Seats:    func(s rules.Setup) (int, int) { return s.Int("players"), s.Int("players") },
		Settle:   settle,
		Start:    start,
		Next:     next,
	}
}

// settle keeps answers private among more than two, or whoever asked the
// deciding question would hand the win to the next player.
func settle(s *rules.Setup) error {
	if s.Options["answers"] == "" && s.Int("players") > 2 {
		s.Options["answers"] = "private"
	}
	return nil
}

// next offers a series, and fewer reports, to the same number of players.
func next(s rules.Setup) (offers []rules.Offer) {
	offer := func(label, option string) {
		offers = append(offers, rules.Offer{Label: label, Setup: fmt.Sprintf("sonar players=%d %s", s.Int("players"), option)})
	}
	if s.Options["series"] == "" {
		offer(s.Language.T("Try a series to 80"), "series=80")
	}
	if s.Options["reports"] == "3" {
		offer(s.Language.T("Try with no reports"), "reports=0")
	} else {
		offer(s.Language.T("Try with only 3 reports"), "reports=3")
	}
	return offers
}

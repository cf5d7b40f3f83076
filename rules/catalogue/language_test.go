package catalogue_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/internal/gametest"
	"referee/rules/match"
	"referee/rules/notebook"
	"referee/rules/say"
	"referee/rules/say/saytest"
	"referee/rules/takeaway"
)

// checkTranslated fails if a text has English in the made-up language, other than a game's name.
func checkTranslated(t *testing.T, game *rules.Game, text say.Text) {
	t.Helper()
	got := saytest.MadeUp().Say(text)
	names := []string{game.Name}
	for _, part := range game.Default().Parts {
		names = append(names, part.Game.Name)
	}
	if strings.ContainsAny(got, "{}") || slices.ContainsFunc(saytest.English(got), func(word string) bool { return !slices.Contains(names, word) }) {
		t.Errorf("%q is translated as %q", text, got)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestSetupsAreRefusedInAnyLanguage(t *testing.T) {
	eachGame(t, func(t *testing.T, game *rules.Game) {
		checkTranslated(t, game, game.Numbers.LimitsText())
		options := []string{"", "zzz=1", "sed=1", "seed=1 seed=2"}
		for _, o := range game.Options {
			checkTranslated(t, game, o.LimitsText())
			for _, value := range append([]string{"?", "1", "99"}, o.Words...) {
				options = append(options, o.Name+"="+value)
			}
		}
		for _, numbers := range []string{"", "what", "0", "1", "2", "1 1", "2+2", "3 30", "2 2 2", strings.Repeat("3 ", 30)} {
			for _, option := range options {
				if refusal, ok := errors.AsType[*rules.Refusal](errorOf(catalogue.Games().ParseSetup(game.Name + " " + numbers + " " + option))); ok {
					checkTranslated(t, game, refusal.Text())
				}
			}
		}
	})
}

func TestSharedRefusalsAreInAnyLanguage(t *testing.T) {
	games, game, long := catalogue.Games(), takeaway.Coins(), strings.Repeat("1", rules.MaxText+1)
	m, now := gametest.Start(t, game, "coins", 1), time.Time{}
	over, _ := m.Close(now)
	book, _ := notebook.Open(m.Setup())
	for i, err := range []error{
		errorOf(games.ParseSetup("")), errorOf(games.ParseSetup("coinz")), errorOf(games.ParseSetup("qqqqqqqq")),
		errorOf(games.ParseSetup(long)), errorOf(games.Find(long)), errorOf(games.ParseSetup("coins 1 2")),
		errorOf(m.Play(0, long, now, nil)), errorOf(m.Play(0, "take 1-", now, nil)),
		m.CheckTurn(1), m.CheckTurn(4), over.CheckTurn(0), m.CheckTakeBack(0), errorOf(over.Close(now)),
		errorOf(match.ParseTimeControl("?")), errorOf(match.ParseTimeControl("99d")),
		errorOf(match.ParseTimeControl("1s")), errorOf(match.ParseTimeControl("3+9999")),
		errorOf(book.Pages(nil)[0].ParseSpot("?")),
	} {
		refusal, ok := errors.AsType[*rules.Refusal](err)
		if !ok {
			t.Fatalf("case %d gives %v; want a refusal", i, err)
		}
		checkTranslated(t, game, refusal.Text())
	}
}

func TestAMatchKeepsItsLanguage(t *testing.T) {
	english := gametest.Start(t, takeaway.Coins(), "coins", 1)
	played, _ := english.In(saytest.MadeUp()).Play(0, "1", time.Time{}, nil)
	takenBack, _ := played.TakeBack(0, time.Time{})
	restarted, _ := match.Start(played.Setup(), 1)
	for name, m := range map[string]*match.Match{
		"played": played, "taken back": takenBack, "rewound": played.Rewind(), "forked": played.Fork().Rewind(), "restarted": restarted,
		"english": english, "back in english": played.In(nil), "rewound in english": played.Fork().In(nil).Rewind(),
	} {
		menu, _ := m.View(0).Menu("")
		if (saytest.English(menu.Prompt) != nil) != strings.HasSuffix(name, "english") {
			t.Errorf("%s: the prompt is %q", name, menu.Prompt)
		}
	}
}

package commands

import (
	"strings"
	"testing"

	"referee/commands/internal/chat"
	"referee/rules/catalogue"
	"referee/rules/say"
	"referee/rules/say/saytest"
)

// wordsOf lists a message's text, and the descriptions of its files.
func wordsOf(p *posted) string {
	return p.Text + "\n" + strings.Join(chat.Each(p.Files, func(f File) string { return f.Alt }), "\n")
}

// Reviews and hints are cached, so each page is read in English, then in another
// language, and then in English again.
func TestTwoReadersOfOneReviewEachKeepTheirLanguage(t *testing.T) {
	for _, name := range []string{"poison", "sonar"} {
		t.Run(name, func(t *testing.T) {
			onFakeTime(t, func(r *rig) {
				game, err := catalogue.Games().Find(name)
				r.must(err)
				r.storeLastMoves(game)
				for _, verb := range []chat.Verb{"kr", verbWhy, verbExport} {
					read := func(language *say.Language) string {
						control := chat.Control{Verb: verb, Subject: "finished", N: 1}
						return wordsOf(r.ask(Request{User: ada, Control: control.String(), Language: language}, nil))
					}
					english, madeUp := read(nil), read(saytest.MadeUp())
					if left := saytest.English(madeUp); left != nil || madeUp == english {
						r.tb.Errorf("%s left %q in English: %s", verb, left, madeUp)
					}
					if again := read(nil); again != english {
						r.tb.Errorf("%s was %q, and is now %q", verb, english, again)
					}
				}
			})
		})
	}
}

func TestTheCoachsOwnPagesAreInTheReadersLanguage(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		for name, request := range map[string]Request{
			"notebook": {Command: "notebook", Options: map[string]string{"game": "poison"}},
			"puzzle":   {Command: "puzzle", Options: map[string]string{"game": "daily"}},
			"profile":  {Command: "profile"},
			"sieve":    {Control: chat.Control{Verb: "kc", Subject: "0", Stamp: "0", Text: "poison"}.String()},
		} {
			request.User, request.Language = ada, saytest.MadeUp()
			page := r.ask(request, nil)
			if left := saytest.English(wordsOf(page)); left != nil || page.Files == nil {
				r.tb.Errorf("the %s has %d pictures, and left %q in English: %s", name, len(page.Files), left, wordsOf(page))
			}
		}
	}, onlyGames("poison"), func(c *Config) { c.Draw = nil })
}

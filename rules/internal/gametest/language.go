package gametest

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
	"referee/rules/say/saytest"
)

// checkLanguages plays each example in English and in the made-up language side
// by side. The second must have no English, and differ in nothing but its words.
func checkLanguages(t *testing.T, game *rules.Game) {
	if _, ok := Start(t, game, game.Name, 1).State().(rules.Translatable); !ok {
		t.Fatal("its state is not a rules.Translatable")
	}
	for _, setup := range append([]string{game.Name}, game.Examples...) {
		for seed, pick := range []func(*run, rules.Seat) rules.Move{(*run).engineMove, (*run).anyMove} {
			r := newRun(t, game, setup, uint64(seed))
			(&bilingualRun{r, r.m.In(saytest.MadeUp())}).playOut(pick)
		}
	}
}

// A bilingualRun is a run, and the same match in the made-up language.
type bilingualRun struct {
	*run
	madeUp *match.Match
}

func (r *bilingualRun) playOut(pick func(*run, rules.Seat) rules.Move) {
	for !r.m.Over() {
		mover := r.m.Movers()[0]
		if len(r.moves) < 4 || r.rng.IntN(len(r.moves)) < 3 {
			r.compareMenus(mover)
			r.compareMenus(rules.Spectator)
			r.compareAdvice(mover)
			r.checkRefusals(mover)
		}
		move, seed := pick(r.run, mover), r.rng.Uint64()
		play := func(m *match.Match) *match.Match {
			next, err := m.Play(mover, string(move), time.Time{}, Rand(seed))
			if err != nil {
				r.failf("%q: %v", move, err)
			}
			return next
		}
		r.m, r.madeUp, r.moves = play(r.m), play(r.madeUp), append(r.moves, string(move))
		if r.m.State().Key() != r.madeUp.State().Key() || dump(r.m.View(mover).Scene()) != dump(r.madeUp.View(mover).Scene()) {
			r.failf("the key or the scene depends on the language")
		}
	}
	r.compareMenus(rules.Spectator)
	r.checkWords("the outcome", r.madeUp.Outcome().Reason)
	if back := r.madeUp.In(nil).Outcome(); !reflect.DeepEqual(back, r.m.Outcome()) {
		r.failf("back in English, the outcome is %+v", back)
	}
	if setup := r.madeUp.Setup(); setup.Game.Next != nil {
		for _, offer := range setup.Game.Next(setup) {
			r.checkWords("an offer", offer.Label)
		}
	}
}

// checkWords fails if some texts have any English, other than the game's name.
func (r *bilingualRun) checkWords(what string, texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		english := slices.DeleteFunc(saytest.English(text), func(word string) bool { return word == r.m.Setup().Game.Name })
		if len(english) > 0 || strings.ContainsAny(text, "{}") {
			r.failf("%s has a broken template, or the English %q: %s", what, english, text)
		}
	}
}

// compareMenus wanders through a viewer's menus.
func (r *bilingualRun) compareMenus(viewer rules.Seat) {
	const steps = 8
	draft := ""
	for range steps {
		english, _ := r.m.View(viewer).Menu(draft)
		madeUp, _ := r.madeUp.View(viewer).Menu(draft)
		want, _ := withoutWords(english)
		got, words := withoutWords(madeUp)
		if r.checkWords("the menu of draft `"+draft+"`", words...); got != want {
			r.failf("draft %q gives\n%s\nand in English\n%s", draft, got, want)
		}
		var drafts []string
		for _, group := range english.Groups {
			for _, c := range group.Choices {
				if c.Draft != "" {
					drafts = append(drafts, c.Draft)
				}
			}
		}
		if drafts == nil && draft == "" {
			return
		}
		if draft = ""; drafts != nil {
			draft = drafts[r.rng.IntN(len(drafts))]
		}
	}
}

// withoutWords prints a menu with its words left out, and returns those too.
func withoutWords(menu rules.Menu) (rest string, words []string) {
	take := func(text *string) { words, *text = append(words, *text), "" }
	take(&menu.Prompt)
	take(&menu.TapPrompt)
	menu.Placements, menu.Groups = slices.Clone(menu.Placements), slices.Clone(menu.Groups)
	for i := range menu.Placements {
		take(&menu.Placements[i].Label)
	}
	menu.Taps = slices.Clone(menu.Taps)
	for i := range menu.Taps {
		take(&menu.Taps[i].Label)
	}
	for i := range menu.Groups {
		group := &menu.Groups[i]
		take(&group.Title)
		group.Choices = slices.Clone(group.Choices)
		for j := range group.Choices {
			c := &group.Choices[j]
			if take(&c.Label); c.Form == nil {
				continue
			}
			c.Form = &rules.Form{Title: c.Form.Title, Verb: c.Form.Verb, Fields: slices.Clone(c.Form.Fields)}
			take(&c.Form.Title)
			for k := range c.Form.Fields {
				take(&c.Form.Fields[k].Label)
				c.Form.Fields[k].Example = "" // it may be notation, or words such as "1 to 5"
			}
		}
	}
	return dump(menu), words
}

func (r *bilingualRun) compareAdvice(mover rules.Seat) {
	ctx, english, madeUp := r.t.Context(), r.m.View(mover), r.madeUp.View(mover)
	for step := rules.Nudge; step <= rules.Solution; step++ {
		want, got := english.Hint(ctx, step, Budget(conformNodes, 1)), madeUp.Hint(ctx, step, Budget(conformNodes, 1))
		if r.checkWords("a hint", got.Text); got.Move != want.Move || dump(got.Scene) != dump(want.Scene) {
			r.failf("the move or the scene of hint %d depends on the language", step)
		}
	}
	if sleuth, ok := madeUp.(rules.Sleuth); ok {
		odds, _ := sleuth.Odds(ctx, Budget(conformNodes, 1))
		r.checkWords("the odds", odds.Text)
	}
}

// checkRefusals tries nonsense, the moves already made, and legal moves gone wrong.
func (r *bilingualRun) checkRefusals(mover rules.Seat) {
	s := r.madeUp.State()
	texts := slices.Concat(nonsense, []string{"0", "1", "1 1", "999", "a1"}, r.moves[max(0, len(r.moves)-6):])
	move := string(r.engineMove(mover))
	texts = append(texts, move+"0", move+" 1", move[:len(move)-1], move+" "+move)
	for _, text := range texts {
		_, parseErr := s.Parse(mover, text)
		_, playErr := s.Play(mover, rules.Move(text))
		_, menuErr := s.View(mover).Menu(text)
		for _, err := range []error{parseErr, playErr, menuErr} {
			r.checkWords("a refusal of `"+text+"`", saytest.MadeUp().Say(reasonOf(err)))
		}
	}
}

func reasonOf(err error) say.Text {
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		return refusal.Text()
	}
	return say.Text{}
}

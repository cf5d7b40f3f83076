package thinking

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/match"
	"referee/rules/review"
	"referee/rules/say"
	"referee/rules/say/saytest"
)

// A speakingState is a slow game whose hints and odds are the tag of its language.
type speakingState struct {
	slowState
	language *say.Language
}

type speakingView struct {
	slowView
	language *say.Language
}

func (s speakingState) In(language *say.Language) rules.State {
	return speakingState{s.slowState, language}
}

func (s speakingState) View(seat rules.Seat) rules.View {
	return speakingView{slowView{s.State.View(seat), s.slowState}, s.language}
}

func (v speakingView) Hint(ctx context.Context, _ rules.HintStep, b rules.Budget) rules.Hint {
	v.search(ctx, b)
	return rules.Hint{Text: v.language.String()}
}

func (v speakingView) Odds(context.Context, rules.Budget) (rules.Odds, bool) {
	time.Sleep(time.Millisecond)
	return rules.Odds{Text: v.language.String()}, true
}

func (r *rig) speakingMatch() (m *match.Match, searches *atomic.Int64) {
	game, _ := catalogue.Games().Find("poison")
	searches = new(atomic.Int64)
	start := game.Start
	game.Start = func(s rules.Setup, deal string) (rules.State, error) {
		state, err := start(s, deal)
		return speakingState{slowState{state, time.Second, searches}, nil}, err
	}
	return play(r.t, rules.Catalogue{game}, game.Name), searches
}

// inBothLanguages has four users ask at one time, two in each language.
func (r *rig) inBothLanguages(ask func(context.Context, *say.Language)) {
	var users sync.WaitGroup
	for i, language := range []*say.Language{saytest.MadeUp(), nil, saytest.MadeUp(), nil} {
		users.Go(func() { ask(r.as(fmt.Sprint(i)), language) })
		time.Sleep(time.Microsecond)
	}
	users.Wait()
}

func TestHintsInTwoLanguagesShareOneSearch(t *testing.T) {
	withPool(t, func(r *rig) {
		m, searches := r.speakingMatch()
		for _, when := range []string{"during the search", "after it"} {
			r.inBothLanguages(func(ctx context.Context, language *say.Language) {
				if got := r.hint(ctx, m.In(language)).Text; got != language.String() {
					t.Errorf("%s, a reader of %s got a hint in %s", when, language, got)
				}
			})
		}
		if searches.Load() != 1 {
			t.Errorf("the hints took %d searches", searches.Load())
		}
	})
}

func TestASharedReviewKeepsItsReadersLanguage(t *testing.T) {
	withPool(t, func(r *rig) {
		m, searches := r.speakingMatch()
		r.inBothLanguages(func(ctx context.Context, language *say.Language) {
			bare, _ := review.Of(m.In(language))
			bare.Sleuthing = false
			judged, err := r.Review(ctx, m.In(language), bare)
			if got := judged.Positions[0].State.(speakingState).language; err != nil || !judged.Done() || got != language {
				t.Errorf("a reader of %s got a review in %s, and %v", language, got, err)
			}
		})
		if searches.Load() != 1 {
			t.Errorf("the reviews took %d searches", searches.Load())
		}
	})
}

func TestOddsAreInTheirReadersLanguage(t *testing.T) {
	withPool(t, func(r *rig) {
		m, _ := r.speakingMatch()
		r.inBothLanguages(func(ctx context.Context, language *say.Language) {
			bare, _ := review.Of(m.In(language))
			bare.Positions = append(bare.Positions, bare.Positions[0]) // only a move has odds
			judged, err := r.Review(ctx, m.In(language), bare)
			if err != nil || judged.Positions[1].Odds.Text != language.String() {
				t.Errorf("a reader of %s got %+v and %v", language, judged.Positions, err)
			}
		})
	})
}

func TestAFilmIsDrawnOnceInEachLanguage(t *testing.T) {
	withPool(t, func(r *rig) {
		m := play(t, catalogue.Games(), "poison", "take 1")
		var drawn atomic.Int64
		r.inBothLanguages(func(ctx context.Context, language *say.Language) {
			film, err := r.Film(ctx, "a", m.In(language), func() []byte {
				drawn.Add(1)
				time.Sleep(time.Second)
				return []byte(language.String())
			})
			if err != nil || string(film) != language.String() {
				t.Errorf("a reader of %s got a film in %s, and %v", language, film, err)
			}
		})
		if drawn.Load() != 2 {
			t.Errorf("%d films were drawn, want 2", drawn.Load())
		}
	})
}

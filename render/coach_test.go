package render

import (
	"testing"

	"referee/rules/notebook"
	"referee/rules/review"
	"referee/rules/say"
)

// coachPictures draws each kind of picture that is not just a board.
func coachPictures(t *testing.T, lang *say.Language) []namedPicture {
	var pictures []namedPicture
	add := func(name string, p Picture) { pictures = append(pictures, namedPicture{name, p}) }
	for _, setup := range []string{"coins", "puppies", "nim 3 4 5 6", "kayles 9", "thirtyseven"} {
		history := playAtRandom(t, setup)
		book, _ := notebook.Open(history[0].Setup())
		met, err := notebook.Met(history[len(history)-1])
		if err != nil {
			t.Fatal(err)
		}
		page := book.Pages(met)[0]
		sheet, sieve := page.Fill(t.Context(), met, budget()), page.Sieve([]notebook.Claim{{Entry: met[0], Defended: true}, {Entry: met[1]}, {Entry: met[2]}})
		sheet.Language, sieve.Language = lang, lang
		add(setup+" notebook", DrawSheet(sheet, 10))
		if setup == "coins" || setup == "thirtyseven" {
			established := page.Establish(met, nil)
			established.Language = lang
			add(setup+" established", DrawSheet(established, 10))
			add(setup+" sieve", DrawSheet(sieve, 10))
		}
	}
	for _, setup := range []string{"poison", "factor 12", "fifteen", "train", "sonar"} {
		r := reviewOf(t, setup, lang)
		add(setup+" review", DrawCourse(r))
		if setup == "poison" {
			step, err := DrawStep(r, 2, r.Scene(2))
			if err != nil {
				t.Fatal(err)
			}
			add(setup+" step", step)
			add(setup+" unjudged", DrawCourse(r.Bare()))
		}
	}
	cards := playAtRandom(t, "fifteen")[4]
	arranged, err := cards.State().(notebook.Arranger).Arrange("2769513485")
	if err != nil {
		t.Fatal(err)
	}
	add("fifteen arranged", draw(t, Board{Game: cards.Setup().Game, Scene: arranged.Scene, Language: lang}))
	add("new card", DrawCard(Card{Language: lang, Badges: []Badge{{Game: "15", Need: 3}}}))
	add("card", DrawCard(Card{
		Language: lang, Ratings: []float64{1500, 1620, 1580}, Unsure: true, Duels: [3]int{120, 10, 105}, Solo: [3]int{1, 0, 4},
		Streak: 3, Solved: 12_345, Badges: []Badge{{Game: "15", Wins: 3, Need: 3}, {Game: "37", Wins: 1, Need: 3}},
	}))
	return pictures
}

func reviewOf(t *testing.T, setup string, lang *say.Language) review.Review {
	history := playAtRandom(t, setup)
	r, err := review.Of(history[len(history)-1].In(lang))
	if err != nil {
		t.Fatal(err)
	}
	for !r.Done() {
		r = r.Judge(t.Context(), budget())
	}
	return r
}

func TestGoldenPicturesOfTheCoach(t *testing.T) {
	t.Parallel()
	checkGolden(t, "coach", coachPictures(t, nil))
}

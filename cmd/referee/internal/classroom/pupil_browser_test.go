package classroom_test

import (
	"testing"

	"referee/cmd/referee/internal/browser"
	"referee/cmd/referee/internal/classroom"
)

func TestAPupilReachesEverythingByTapping(t *testing.T) {
	t.Parallel()
	chromium := browser.Start(t)
	class := classroom.Start(t).NewClass("Maths Club")
	open := func(screen browser.Screen, user *classroom.User) *browser.Page {
		return chromium.Open(screen, user.URL("/"), user.Cookie())
	}
	ada, ben := open(browser.Phone, class.Join("Ada")), open(browser.Laptop, class.Join("Ben"))

	ada.Press("Games")
	ben.Press("Games")
	ada.AwaitText("Every game has a secret")
	ada.Check("games")
	ben.AwaitText("Every game has a secret")
	ben.Check("games")
	ada.PressOn(`a[href$="/games/poison"]`)
	ada.Press("Size and rules")
	ada.Fill(`[data-option=""]`, "5000")
	ada.Await("the mistake to be explained", `document.querySelector("#setup-problem").innerText.includes("5000")`)
	ada.Fill(`[data-option=""]`, "4")
	ada.Await("the picture to follow", `document.querySelector(".game-picture img").alt === "How poison 4 starts"`)
	ada.Press("A classmate")
	ada.Choose("[name=opponent]", "Ben")
	ada.Press("Clock, and who starts")
	ada.Choose("[name=first]", "I start")
	ada.Choose("[name=clock]", "10m · 10:00 each")
	checkOn(ada, "game", browser.Laptop, browser.Phone)
	ada.Press("Start the game")

	ben.AwaitText("Ada challenges you")
	ben.Check("challenge")
	ben.Press("Show me")
	ben.Press("Accept")
	tapOnBoard(ada, "2")
	tapOnBoard(ben, "1")
	ada.AwaitText("1 child")
	ada.Press("1")
	ada.Press("Review")
	ada.Await("the review", `document.querySelector(".sheet[open] img")`)
	checkOn(ada, "review", browser.Laptop, browser.Phone)
	ada.Press("Close this window")
	ada.Press("Home")
	ada.AwaitText("Look back")
	checkOn(ada, "home", browser.Laptop, browser.Phone)

	// A puzzle outlasts a reload, part way through.
	ada.Go(class.Teacher.URL("/do/puzzle?with=poison+7"))
	tapOnBoard(ada, "1")
	ada.AwaitText("take 1 does not win")
	ada.Reload()
	ada.AwaitText("take 1 does not win")
	checkOn(ada, "puzzle", browser.Laptop, browser.Phone)
	tapOnBoard(ada, "2")
	ada.AwaitText("Solved!")

	for _, page := range []string{"Notebook", "Profile", "Leaderboard", "Settings"} {
		ada.Press("Home")
		ada.Press(page)
		if page == "Notebook" {
			ada.Choose("[name=game]", "Poison")
			ada.Press("Go")
		}
		ada.Await(page, `document.querySelector("#reply .panel")`)
		ada.Check(page)
	}

	desk := open(browser.Laptop, class.Teacher)
	desk.Press("Run a tournament")
	desk.Await("the form to ask for a game", `document.querySelector("select[name=game]")?.validity.valueMissing`)
	desk.Choose("[name=game]", "Type something else…")
	desk.Fill("[name=game-typed]", "poison 4")
	desk.Press("Go")
	for _, pupil := range []*browser.Page{ada, ben} {
		pupil.Press("Home")
		pupil.Press("Join")
		pupil.Press("Close this window")
	}
	desk.Press("Start")
	ada.AwaitText("Your games and challenges")
	ada.Check("home-tournament")
	desk.Press("Close this window")
	desk.AwaitText("Being played now")
	desk.Check("desk-tournament")
	desk.Go(class.Teacher.URL("/projector"))
	checkOn(desk, "projector-tournament", browser.Projector)
}

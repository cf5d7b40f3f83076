package conversation

import (
	"testing"

	"referee/cmd/referee/internal/chattest"
)

func TestAGameOnThePage(t *testing.T) {
	r := start(t)
	page := chattest.OpenPage(t, r.server.URL())
	page.Emulate(360, 740, "dark")
	page.Type("/play poison 9 level:expert")
	page.AwaitText("9 children")
	page.Await("the board to be drawn", `[...document.images].some(i => i.naturalWidth === 800 && i.alt.includes("house: 9"))`)
	page.Await("nothing to stick out sideways", `document.documentElement.scrollWidth <= 360`)
	page.Click("3")
	page.AwaitText("5 children")
	page.Click("2")
	page.AwaitText("1 child in")
	page.Click("1")
	page.AwaitText("Referee wins!")
	page.SwitchUser("Ben")
	page.Type("/leaderboard")
	page.AwaitText("Ada")
}

package classroom_test

import (
	"strings"
	"testing"

	"referee/cmd/referee/internal/browser"
	"referee/cmd/referee/internal/classroom"
)

func TestAClassGetsInThroughItsBrowsers(t *testing.T) {
	t.Parallel()
	school, chromium := classroom.Start(t), browser.Start(t)
	checkOnBoth := func(p *browser.Page, name string) {
		p.Resize(browser.Phone)
		p.Check(name)
		p.Resize(browser.Laptop)
		p.Check(name)
	}
	teacher := chromium.Open(browser.Laptop, school.TeacherLink)
	teacher.AwaitText("Make your first class")
	checkOnBoth(teacher, "classes")
	teacher.Fill("[name=name]", "Year 5 maths club")
	teacher.Press("Make the class")
	code := browser.Poll[string](teacher, "the code", `document.querySelector(".wall-code")?.textContent`)

	const markup = `<img src=x onerror=console.error(1)>`
	pupil := chromium.Open(browser.Phone, school.URL)
	pupil.Fill("[name=code]", "aaaa aaaa")
	pupil.Press("Go in")
	pupil.AwaitText("That code is not right")
	pupil.Check("code")
	pupil.Fill("[name=code]", strings.ToLower(code))
	pupil.Press("Go in")
	pupil.Fill("[name=name]", markup)
	pupil.Check("nickname")
	pupil.Press("Join the class")
	teacher.AwaitText(markup)
	checkOnBoth(teacher, "wall-code")

	teacher.Press("Class list")
	teacher.Press("Paste a class list")
	teacher.Fill("[name=list]", "Name\nAda\nBen\nSam\nSam\nZoë\nمريم\n王芳\nMaximilian-Alexander Featherstonehaugh\nNia\nOmar\nPriya")
	teacher.Press("Check the names")
	teacher.AwaitText("came twice")
	checkOnBoth(teacher, "pasted")
	teacher.Press("Add these pupils")
	teacher.AwaitText("12 pupils")
	checkOnBoth(teacher, "class-list")
	teacher.Press("Print cards")
	card := browser.Poll[string](teacher, "Ada's card",
		`[...document.querySelectorAll(".pass")].find(card => card.innerText.includes("Ada"))?.querySelector(".pass-code").textContent`)
	checkOnBoth(teacher, "cards")
	teacher.Press("Back to the class list")
	teacher.AwaitText("12 pupils")
	teacher.Press("Ada")
	teacher.Press("Reset their card")
	checkOnBoth(teacher, "person")

	pupil.PressOn(".bar-me")
	pupil.Press("Show my card")
	pupil.AwaitText("Keep this card to yourself")
	pupil.Check("me")
	pupil.Press("Sign out")
	pupil.AwaitText("Join your class")
	pupil.Press("What Referee keeps about you")
	pupil.AwaitText("Who can see it?")
	pupil.Check("privacy")

	pupil.Go(school.URL + "/card#" + strings.ReplaceAll(card, "-", ""))
	pupil.Await("the secret to leave the address", `!location.hash`)
	pupil.Press("Go in")
	pupil.Await("Ada's page", `document.querySelector(".bar-me")?.textContent === "Ada"`)
}

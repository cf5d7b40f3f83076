package classroom_test

import (
	"fmt"
	"strings"
	"testing"

	"referee/cmd/referee/internal/browser"
	"referee/cmd/referee/internal/classroom"
)

// A lessonRoom is a class at its screens.
type lessonRoom struct {
	*testing.T
	class           *classroom.Class
	desk, projector *browser.Page
	ada, ben, cleo  *browser.Page // two phones and a laptop
}

// tapOnBoard touches the part of a picture that stands for a choice.
func tapOnBoard(p *browser.Page, label string) {
	p.TapAt(browser.Poll[browser.Point](p, "the target "+label, `!document.querySelector("[aria-busy=true]") && (target => {
		target?.scrollIntoView({block: "nearest"});
		const box = target?.getBoundingClientRect();
		return box && [box.x + box.width / 2, box.y + box.height / 2];
	})([...document.querySelectorAll(".picture-target")].findLast(t => t.ariaLabel === args[0] && t.checkVisibility())?.lastElementChild)`, label))
}

func checkOn(p *browser.Page, name string, screens ...browser.Screen) {
	for _, screen := range screens {
		p.Resize(screen)
		p.Check(name)
	}
}

func (r lessonRoom) mustNotName(p *browser.Page) {
	r.Helper()
	page := browser.Eval[string](p, "document.documentElement.outerHTML")
	for _, name := range []string{"Ada", "Ben", "Cleo"} {
		if strings.Contains(page, name) {
			r.Errorf("the projector names %s:\n%s", name, p.Text())
		}
	}
}

func TestALessonInChromium(t *testing.T) {
	t.Parallel()
	chromium := browser.Start(t)
	school := classroom.Start(t)
	r := lessonRoom{T: t, class: school.NewClass("Maths Club")}
	teacher := r.class.Teacher
	r.desk = chromium.Open(browser.Laptop, teacher.URL("/"), teacher.Cookie())
	r.projector = chromium.Open(browser.Projector, teacher.URL("/projector"), teacher.Cookie())
	r.desk.Check("desk-empty")
	r.projector.Check("projector-code")

	join := func(screen browser.Screen, name string) *browser.Page {
		p := chromium.Open(screen, school.URL+"/join/"+r.class.Code)
		p.Fill("[name=name]", name)
		p.Press("Join the class")
		p.AwaitText("Hello, " + name)
		return p
	}
	r.ada, r.ben, r.cleo = join(browser.Phone, "Ada"), join(browser.Phone, "Ben"), join(browser.Laptop, "Cleo")
	r.class.Join("Dev")
	r.desk.AwaitText("4 pupils")

	r.plan()
	r.play()
	r.pause()
	r.question()
	r.reveal(school)
	r.vote()
	r.homework()
	r.markbook()
}

func (r lessonRoom) plan() {
	r.desk.Press("Start a lesson")
	r.desk.Fill("[name=title]", "The poisoned drink")
	r.desk.Fill("#steps li:last-child .step-text", "poison 4")
	r.desk.Press("Add a task")
	r.desk.Choose("#steps li:last-child select", "Mark the safe positions")
	r.desk.Fill("#steps li:last-child .step-text", "poison 0")
	r.desk.Press("Start the lesson")
	r.desk.Await("the mistake to be explained", `document.querySelector(".complaint")`)
	r.desk.Fill("#steps li:last-child .step-text", "poison 10")
	r.desk.Reload()
	checkOn(r.desk, "plan", browser.Phone, browser.Laptop)
	r.desk.Press("Start the lesson")
	r.desk.AwaitText("Not begun (4)")
	r.projector.AwaitText("The poisoned drink")
	r.projector.Check("projector-lesson")
}

func (r lessonRoom) play() {
	r.ada.AwaitText("The poisoned drink")
	r.ada.Check("home-lesson")
	r.cleo.AwaitText("The poisoned drink")
	r.cleo.Check("home-lesson")
	for _, pupil := range []*browser.Page{r.ada, r.ben, r.cleo} {
		pupil.Press("Join")
		pupil.Press("I start")
		pupil.AwaitText("Your turn")
	}
	r.ben.Press("Hint")
	r.ben.AwaitText("a nudge")
	r.ben.Check("hint")
	r.ben.Press("Back to the game")
	tapOnBoard(r.ada, "3")
	tapOnBoard(r.cleo, "1")
	r.ada.AwaitText("Review")
	r.desk.Await("the wall", `document.querySelectorAll(".wall img").length === 3 && document.querySelector(".standing-succeeded")`)
	checkOn(r.desk, "desk-wall", browser.Phone, browser.Laptop)

	board := browser.Eval[string](r.ben, "location.pathname")
	for _, path := range []string{board, board + "/picture"} {
		if status := browser.Eval[int](r.ada, fmt.Sprintf(`fetch(%q).then(r => r.status)`, path)); status != 404 {
			r.Errorf("Ada asks for Ben's %s, and gets %d", path, status)
		}
	}
	r.projector.Go(browser.Eval[string](r.desk, `document.querySelectorAll(".wall .project")[1].href`))
	r.projector.AwaitText("Waiting for")
	r.projector.Check("projector-board")
	r.mustNotName(r.projector)
}

func (r lessonRoom) pause() {
	r.desk.Press("Pause the class")
	for _, pupil := range []*browser.Page{r.ada, r.ben} {
		pupil.AwaitText("Look at your teacher")
	}
	r.ben.Reload()
	r.ben.AwaitText("Look at your teacher")
	r.ben.Check("paused")
	r.desk.Press("Let the class go on")
	r.ben.Await("the pause to end", `!document.querySelector(".curtain[open]")`)
	tapOnBoard(r.ben, "3")
	r.projector.AwaitText("wins")
	r.mustNotName(r.projector)
	r.projector.Press("Follow the class")
}

func (r lessonRoom) question() {
	r.desk.Press("Next step")
	r.ada.Press("Show me")
	for _, soFar := range []string{"1", "1 and 5", "1, 5 and 9"} {
		tapOnBoard(r.ada, soFar[len(soFar)-1:])
		r.ada.AwaitText("Your answer so far: " + soFar)
	}
	r.ada.Reload()
	r.ada.AwaitText("1, 5 and 9")
	checkOn(r.ada, "question", browser.Laptop, browser.Phone)
	r.ada.Press("Hand it in")
	r.desk.Await("Ada's answer", `document.querySelector(".wall .task") && document.querySelector(".wall li:first-child:is(.standing-succeeded, .standing-found)")`)
	r.desk.Check("desk-question")
}

func (r lessonRoom) reveal(school *classroom.School) {
	r.cleo.AwaitText("The class has moved on")
	r.cleo.Press("Not now")
	r.desk.Press("Reveal")
	r.projector.AwaitText("The secret of")
	r.projector.Check("projector-reveal")
	stage := r.projector.Text()
	r.projector.Press("Next")
	r.projector.Await("the next stage", `document.body.innerText !== args[0] && !document.querySelector("dialog[open]")`, stage)
	r.cleo.AwaitText("The secret of")
	r.cleo.Press("Show me")
	r.cleo.Await("the secret", `document.querySelector(".sheet[open]")?.innerText.includes("The secret of")`)

	school.Restart()
	r.ben.Go(r.class.Teacher.URL("/"))
	r.ben.AwaitText("The secret of")
	r.ben.Check("home-reveal")
	r.desk.Press("End the lesson")
	r.desk.Press("Yes, end it")
	r.ben.Await("the lesson to go", `!document.body.innerText.includes("The poisoned drink")`)
}

func (r lessonRoom) vote() {
	r.desk.Press("Class vote")
	r.desk.Choose("[name=game]", "Type something else…")
	r.desk.Fill("[name=game-typed]", "poison 4")
	r.desk.Check("form")
	r.desk.Press("Go")
	r.projector.AwaitText("Tap your move")
	r.ada.Go(r.class.Teacher.URL("/vote"))
	r.ben.Press("Vote on the next move")
	r.cleo.Press("Close this window")
	r.cleo.Press("Vote")
	for pupil, move := range map[*browser.Page]string{r.ada: "3", r.ben: "1", r.cleo: "3"} {
		tapOnBoard(pupil, move)
		pupil.AwaitText("You voted for take " + move)
	}
	r.ada.Check("ballot")
	r.cleo.Check("ballot")
	r.projector.AwaitText("3 votes so far")
	checkOn(r.projector, "projector-vote", browser.Laptop, browser.Projector)
	r.mustNotName(r.projector)
	r.projector.Press("Play the class's choice")
	r.ben.AwaitText("The class wins!")
	r.projector.Press("End the vote")
	r.ben.Press("Home")
}

func (r lessonRoom) homework() {
	r.desk.Press("Set homework")
	r.desk.Choose("#steps select", "A question in your own words")
	r.desk.Fill(".step-text", `Why is "five" safe; always?`)
	r.desk.Press("Add a task")
	r.desk.Fill("#steps li:last-child .step-text", "poison 9")
	r.desk.Fill("[name=title]", "For Friday")
	r.desk.Press("Save the plan")
	r.desk.AwaitText("The plan is saved")
	r.desk.Press("Set the homework")
	r.ben.AwaitText("For Friday")
	r.ben.Check("home-homework")
	r.ben.Press("Join")
	r.ben.AwaitText(`Why is "five" safe; always?`)
	r.ben.Press("Write my answer")
	r.ben.Fill(".sheet textarea", "<b>Whatever they take</b>, I make it up to four.")
	r.ben.Check("writing")
	r.ben.Press("Send")
	r.desk.Await("Ben to be under way", `document.querySelector(".progress")?.innerText.includes("Ben")`)
	r.desk.Check("desk-homework")
}

func (r lessonRoom) markbook() {
	r.ben.AwaitText("Your teacher can read that now")
	r.desk.Press("Markbook")
	r.desk.AwaitText("<b>Whatever they take</b>")
	checkOn(r.desk, "markbook", browser.Phone, browser.Laptop)
	r.desk.PressOn("tbody tr:nth-child(3) button")
	r.desk.Await("Cleo's work", `document.querySelector(".sheet[open]")?.innerText.includes("Cleo")`)
	r.desk.Check("markbook-cell")
	r.desk.Press("Close this window")
	r.desk.Press("Download")
	if csv := browser.Poll[string](r.desk, "the download", `atob(document.querySelector("a[download]")?.href.split(",")[1] ?? "")`); !strings.Contains(csv, "Whatever they take") {
		r.Errorf("the download is %q", csv)
	}
}

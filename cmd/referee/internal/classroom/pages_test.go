package classroom_test

import (
	"encoding/json"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"referee/cmd/referee/internal/classroom"
	"referee/commands"
	"referee/rules/catalogue"
)

// A panelAnswer is what the server tells a page of a reply.
type panelAnswer struct {
	Match, HTML, Error     string
	Shown, Refused, Reload bool
}

func askForPanel(t *testing.T, user *classroom.User, path string, fields ...string) (answer panelAnswer) {
	t.Helper()
	form := url.Values{}
	for pair := range slices.Chunk(fields, 2) {
		form.Add(pair[0], pair[1])
	}
	user.Header.Set("Referee-Person", user.ID) // as a page's script does
	defer user.Header.Del("Referee-Person")
	if err := json.Unmarshal([]byte(user.Post(path, form).Body), &answer); err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return answer
}

var (
	markupInPage  = regexp.MustCompile(`(?s)<script.*?</script>|<[^>]*>`)
	controlInPage = regexp.MustCompile(`data-control="([^"]+)"`)
	talkOfChat    = regexp.MustCompile("(?i).{0,60}(?:\\s/[a-z]+|direct message|channel|\\bservers?\\b|mention you|dismiss|<[@#t]|\\*\\*|`).{0,60}")
)

// A crawler presses one control of each kind that it comes across, and reads all that it is shown.
type crawler struct {
	*testing.T
	pressed map[string]bool
}

func (c crawler) read(user *classroom.User, where, page string) {
	c.Helper()
	if found := talkOfChat.FindString(html.UnescapeString(markupInPage.ReplaceAllString(page, " "))); found != "" {
		c.Errorf("%s shows %s %q", where, user.Name, found)
	}
	for _, found := range controlInPage.FindAllStringSubmatch(page, -1) {
		control := html.UnescapeString(found[1])
		parts := strings.Split(control, "|")
		if kind := user.Name + parts[0] + parts[3][:1]; !c.pressed[kind] && parts[1] != "mylanguage" {
			c.pressed[kind] = true
			c.read(user, control, askForPanel(c.T, user, "/press", "control", control, "private", "1").HTML)
		}
	}
}

func TestEveryCommandHasAPageThatNeverTalksOfChat(t *testing.T) {
	t.Parallel()
	class := classroom.Start(t).NewClass("5B")
	ada, c := class.Join("Ada"), crawler{t, map[string]bool{}}
	for _, user := range []*classroom.User{class.Teacher, ada} {
		for _, command := range commands.Commands() {
			page := user.Get("/do/" + command.Name)
			if page.Status != http.StatusOK {
				t.Errorf("%s has no page for %s: %d", command.Name, user.Name, page.Status)
			}
			c.read(user, page.URL.Path, controlInPage.ReplaceAllString(page.Body, ""))
			if strings.Contains(page.URL.Path, "/do/") || slices.Contains([]string{"lesson", "homework", "rules"}, command.Name) {
				answer := askForPanel(t, user, "/do/"+command.Name, "game", "poison 6", "games", "poison 6; who wins: poison 7", "due", "3d")
				c.read(user, command.Name, answer.HTML)
			}
		}
	}
	c.read(ada, "home", ada.Get("/").Body)
	c.read(class.Teacher, "the markbook", class.Teacher.Get("/markbook").Body)
	c.read(class.Teacher, "the desk", class.Teacher.Get("/").Body)
	if len(c.pressed) < 40 {
		t.Errorf("only %d kinds of control were pressed", len(c.pressed))
	}
}

func TestEveryGameCanBeStartedFromItsPage(t *testing.T) {
	t.Parallel()
	class := classroom.Start(t).NewClass("5B")
	for _, game := range catalogue.Games() {
		pupil := class.Join(game.Name)
		if !strings.Contains(pupil.Get("/games").Body, "/games/"+game.Name+`"`) {
			t.Errorf("%s is not listed", game.Name)
		}
		page := pupil.Get("/games/" + game.Name)
		crawler{t, nil}.read(pupil, game.Name, page.Body)
		setup := page.Find(`name="game" value="([^"]+)"`)
		if cover := pupil.Get("/cover?setup=" + url.QueryEscape(setup)); cover.Header.Get("Content-Type") != "image/png" {
			t.Errorf("%q has no picture: %d", setup, cover.Status)
		}
		if answer := askForPanel(t, pupil, "/do/play", "game", setup, "level", "easy"); answer.Match == "" {
			t.Errorf("%q did not start: %+v", setup, answer)
		}
	}
}

func TestFormsExplainBadInput(t *testing.T) {
	t.Parallel()
	school := classroom.Start(t)
	ada, outsider := school.NewClass("5B").Join("Ada"), school.NewClass("6C").Join("Zoe")
	for _, c := range []struct {
		name   string
		fields []string
		want   string
	}{
		{"no game", nil, "Fill this in first"},
		{"somebody in another class", []string{"game", "nim", "opponent", outsider.ID}, "not in this class"},
		{"markup", []string{"game", "<img src=x>"}, "no game called <code>img</code>"},
		{"a level that there is not", []string{"game", "nim", "level", "silly"}, "silly"},
	} {
		if answer := askForPanel(t, ada, "/do/play", c.fields...); answer.Match != "" || !strings.Contains(answer.HTML+answer.Error, c.want) {
			t.Errorf("%s: got %+v, want %q", c.name, answer, c.want)
		}
	}
	for _, path := range []string{"/games/nothing-like-it", "/do/nothing", "/cover?setup=poison+0", "/notices/none"} {
		if status := ada.Get(path).Status; status != http.StatusNotFound {
			t.Errorf("%s gives %d", path, status)
		}
	}
	if page := ada.Get("/do/play?with=poison+0"); page.Status != http.StatusOK || page.Find(`id="setup-problem"[^>]*>(.+?)</div>`) == "" {
		t.Errorf("a link to a bad setup gives %d, and no reason", page.Status)
	}
}

func TestTheProjectorShowsNoFleet(t *testing.T) {
	t.Parallel()
	class := classroom.Start(t).NewClass("5B")
	teacher := class.Teacher
	match := teacher.Command("play", "game", "sonar").Message.Match
	const picture = `<img src="(data:[^"]+)" alt="[^"]*"`
	before := teacher.Get("/projector?match=" + match).Find(picture)
	if reply := teacher.Command("move", "move", "random"); reply.Refused {
		t.Fatal(reply.Message.Text)
	}
	if after := teacher.Get("/projector?match=" + match).Find(picture); before == "" || after != before {
		t.Error("placing the teacher's own fleet changed the projector's picture")
	}
}

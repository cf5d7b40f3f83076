package adaptertest

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"referee/bot/web"
	"referee/cmd/referee/internal/classroom"
	"referee/commands"
)

func TestWeb(t *testing.T) {
	// These use direct messages and channels, which the web lacks. Package classroom
	// tests that fleets stay secret, and that a pupil changes no setting.
	Run(t, newWebDriver, "AFormIsAnswered", "FleetsAndTheirHintsStaySecret", "OnlyAManagerChangesSettings")
}

// A webDriver is a class in which Ada teaches. What is shared is each match's
// page, and what is private is each panel that a user has been answered with.
type webDriver struct {
	t       *testing.T
	school  *classroom.School
	users   map[string]*classroom.User
	match   string
	private map[string][]string
}

func newWebDriver(t *testing.T) Driver {
	school := classroom.Start(t) // its own store keeps only the class list
	class := school.NewClass("5B")
	class.Teacher.Post("/people/"+class.Teacher.ID+"/name", url.Values{"name": {ada}})
	d := &webDriver{t: t, school: school, users: map[string]*classroom.User{ada: class.Teacher, ben: class.Join(ben)}, private: map[string][]string{}}
	school.Stop()
	return d
}

func (*webDriver) Platform() commands.Platform      { return web.Platform() }
func (d *webDriver) Start(s *commands.Service)      { d.school.ResumeWith(s) }
func (d *webDriver) Stop()                          { d.school.Stop() }
func (d *webDriver) TypeDirectly(user, line string) { d.Type(user, line) }

func (d *webDriver) DropConnection() {
	for _, u := range d.users {
		u.Client.CloseIdleConnections()
	}
}

// Type fills in a command's form.
func (d *webDriver) Type(user, line string) {
	words := strings.Fields(line[1:])
	var options, plain []string
	for _, word := range words[1:] {
		name, value, named := strings.Cut(word, ":")
		if person, mentioned := strings.CutPrefix(value, "@"); mentioned {
			value = d.users[person].ID
		}
		if named {
			options = append(options, name, value)
		} else {
			plain = append(plain, word)
		}
	}
	if all := commands.Commands(); plain != nil {
		command := all[slices.IndexFunc(all, func(c commands.Command) bool { return c.Name == words[0] })]
		options = append(options, command.Options[0].Name, strings.Join(plain, " "))
	}
	d.note(user, d.users[user].Run(words[0], options...))
}

func (d *webDriver) note(user string, a classroom.Answer) {
	if a.Match != "" {
		d.match = a.Match
	} else {
		d.private[user] = append(d.private[user], a.HTML)
	}
}

// Choose presses a control of a panel, or else of the match. A page offers moves
// only to the mover, so Ben's out of turn is one that he has copied from Ada's.
func (d *webDriver) Choose(user string, m Message, label, _ string) {
	controls := classroom.ControlsIn(m.ID)
	if m.ID == d.match {
		controls = slices.Concat(d.users[user].Board(d.match).Controls(), d.users[ada].Board(d.match).Controls())
	}
	i := slices.IndexFunc(controls, func(c classroom.Control) bool { return c.Label == label })
	if i < 0 {
		d.t.Fatalf("there is no %q in %v", label, controls)
	}
	d.note(user, d.users[user].PressInPanel(controls[i].Control))
}

// coinsLeft finds in a picture's description what a chat's board says in its text.
var coinsLeft = regexp.MustCompile(`Coins on the table: (\d+)`)

func (d *webDriver) Shared() []Message {
	if d.match == "" {
		return nil
	}
	m := Message{ID: d.match}
	for _, u := range d.users {
		board := u.Board(d.match)
		m.Text += asMarkdown(board.Parts["status"]+board.Parts["last"]) + coinsLeft.ReplaceAllString(board.Picture.Alt, "$1 coins")
		m.Labels = append(m.Labels, labelsOf(board.Controls())...)
	}
	return []Message{m}
}

func (d *webDriver) Private(user string) (messages []Message) {
	for _, panel := range d.private[user] {
		messages = append(messages, Message{ID: panel, Text: asMarkdown(panel), Labels: labelsOf(classroom.ControlsIn(panel))})
	}
	return messages
}

func labelsOf(controls []classroom.Control) (labels []string) {
	for _, c := range controls {
		labels = append(labels, c.Label)
	}
	return labels
}

// asMarkdown writes a piece of a page as the suite expects to read it.
func asMarkdown(page string) string {
	page = regexp.MustCompile(`</?strong>`).ReplaceAllString(page, "**")
	return classroom.TextIn(strings.NewReplacer("<code>", "`", "</code>", "`", "Your turn", "your turn").Replace(page))
}

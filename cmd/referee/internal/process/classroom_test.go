//go:build unix

package process

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"referee/cmd/referee/internal/classroom"
	"referee/store/pgtest"
)

const (
	printedAddress = `ready at (http://\S+)`
	printedLink    = `Teacher's link: (\S+)`
	noToken        = "DISCORD_TOKEN="
)

// school waits for a process to say where its classroom is.
func (p *process) school() *classroom.School {
	p.tb.Helper()
	return classroom.At(p.tb, p.await(printedAddress), p.await(printedLink+`\n`))
}

func (h *host) classroom(words ...string) *process {
	return h.start(append([]string{noToken, "classroom", "--listen", "127.0.0.1:0"}, words...)...)
}

func TestATeacherLooksAfterAClassroomByItsFolder(t *testing.T) {
	h := newHost(t)
	h.do(1, "has no classroom yet", "classroom", "--data", "year5", "--new-link")
	server := h.classroom("--data", "year5", "REFEREE_BACKUP_EVERY=1s")
	school := server.school()
	class := school.NewClass("5B")
	ada := class.Join("Ada")

	h.do(0, "a copy was checked.*Classes: 1. Pupils and teachers: 2", "check", "--data", "year5")
	h.do(0, "Backed up", "backup", "--data", "year5", "class.backup")
	h.do(1, "started with --data", "backup", "class.backup")
	if !eventually(func() bool {
		found, _ := filepath.Glob(filepath.Join(h.dir, "year5", "backups", "*.backup"))
		return len(found) > 0
	}) {
		t.Error("it took no backup of its own")
	}

	fresh := h.start("classroom", "--data", "year5", "--new-link").await(printedLink + `\n`)
	for what, test := range map[string]struct {
		got  classroom.Response
		want int
	}{
		"the teacher's device": {class.Teacher.Get("/people"), http.StatusUnauthorized},
		"the old link":         {school.Stranger().Enter(school.TeacherLink), http.StatusNotFound},
		"the new link":         {school.Stranger().Enter(fresh), http.StatusOK},
		"a pupil":              {ada.Get("/"), http.StatusOK},
	} {
		if test.got.Status != test.want || !strings.HasPrefix(fresh, school.URL) {
			t.Errorf("after the link became %s, %s gets %d; want %d", fresh, what, test.got.Status, test.want)
		}
	}
	stream := ada.Follow("/")
	defer stream.Close()
	server.stop()
	h.do(0, printedLink, "classroom", "--data", "year5", "--new-link")

	must(t, os.RemoveAll(filepath.Join(h.dir, "year5")))
	h.do(0, "Restored", "restore", "--data", "new laptop", "class.backup")
	moved := h.classroom("--data", "new laptop").school()
	for _, link := range []string{school.TeacherLink, moved.TeacherLink} {
		if page := moved.Stranger().Enter(link); !strings.Contains(page.Body, "5B") {
			t.Errorf("after the restore, a link leads to %s", page.Body)
		}
	}
}

func TestRunServesTheClassroomWithOrWithoutDiscord(t *testing.T) {
	h := newHost(t)
	const listen = "REFEREE_WEB_LISTEN=127.0.0.1:0"
	h.do(2, "set web_listen too", "run", "REFEREE_WEB_URL=https://maths.example.org")
	both := h.run(listen)
	ada := both.school().NewClass("5B").Join("Ada")
	both.stop()

	alone := h.start(noToken, listen, "run")
	alone.await("--new-link")
	if page := ada.Via(classroom.At(t, alone.await(printedAddress), "")).Get("/"); page.Status != http.StatusOK || strings.Contains(alone.said(), "#") {
		t.Errorf("Ada gets %d; and with a teacher signed in, it should print no link: %s", page.Status, alone.said())
	}
}

func TestTwoProcessesServeOneClass(t *testing.T) {
	h := newHost(t)
	h.store = pgtest.Start(t).URL(t)
	doomed := h.classroom()
	first, second := doomed.school(), h.classroom().school()
	class := first.NewClass("5B")
	ada, ben := class.Join("Ada"), class.Join("Ben").Via(second)
	match := ada.Challenge(ben, "coins 10")
	stream := ben.Follow("/match/" + match + "/events")
	defer stream.Close()

	var board classroom.Board
	stream.Next(&board)
	ada.Tap(match, ada.Board(match).Typed, "take 1")
	for !board.YourTurn {
		if !stream.Next(&board) {
			t.Fatal("Ben's stream ended before Ada's move came")
		}
	}
	ben.Tap(match, board.Typed, "take 1")

	class.Teacher.Post("/people/"+ben.ID+"/reset", nil)
	for stream.Next(&board) { // until the other process notices
	}
	doomed.kill()
	if board := ada.Via(second).Board(match); !board.YourTurn || !strings.Contains(board.Picture.Alt, "table: 8.") {
		t.Errorf("Ada's board is %q, and her turn %v; want her to move, with 8 coins", board.Picture.Alt, board.YourTurn)
	}
}

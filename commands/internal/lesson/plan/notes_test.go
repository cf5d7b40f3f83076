package plan

import (
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"referee/rules"
)

// notedStep matches a row of a page of notes: its minutes, step, winner and best move.
var notedStep = regexp.MustCompile("(?m)^\\| \\d+ \\| (\\d+) \\| `(.+?)` \\| (.+?) \\| (?:`(.+?)`|–) \\|")

func TestNotesAgreeWithTheCoursesAndTheSolver(t *testing.T) {
	const minutesForSteps = 30
	index := readNotes(t, "README")
	for _, game := range games {
		t.Run(game.Name, func(t *testing.T) {
			if !strings.Contains(index, "("+game.Name+".md) | `/lesson "+game.Name+"`") {
				t.Error("the index does not list it")
			}
			steps, err := read(game.Name)
			rows := notedStep.FindAllStringSubmatch(readNotes(t, game.Name), -1)
			if err != nil || len(rows) != len(steps) {
				t.Fatalf("the notes have %d steps, and the course has %d, %v", len(rows), len(steps), err)
			}
			total := 0
			for i, row := range rows {
				minutes, _ := strconv.Atoi(row[1]) // it matched as digits
				total += minutes
				text, winner, move := row[2], row[3], rules.Move(row[4])
				if text != game.Course[i] {
					t.Fatalf("step %d is noted as %q; want %q", i+1, text, game.Course[i])
				}
				want, best := whoWins(t, steps[i])
				if winner != want {
					t.Errorf("%s: the winner is noted as %q; want %q", text, winner, want)
				}
				if move != "" && !slices.Contains(best, move) {
					t.Errorf("%s: %q is not among the best moves, %q", text, move, best)
				}
			}
			if total != minutesForSteps {
				t.Errorf("the steps take %d minutes; want %d", total, minutesForSteps)
			}
		})
	}
}

func readNotes(t *testing.T, name string) string {
	t.Helper()
	page, err := os.ReadFile("../../../../docs/lessons/" + name + ".md")
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

// whoWins returns a step's winner as the notes word it, and its best moves.
func whoWins(t *testing.T, step Step) (string, []rules.Move) {
	t.Helper()
	if _, isDrill := step.Drill(); isDrill {
		return "No game", nil
	}
	if step.Fresh || !CanBeDealt(step.Setup) {
		return "Varies", nil
	}
	m, err := step.Start(1)
	if err != nil {
		t.Fatal(err)
	}
	verdict := m.View(m.Movers()[0]).Judge(t.Context(), rules.Budget{Bytes: 64 << 20, Rand: rand.New(rand.NewPCG(1, 1))})
	switch {
	case !verdict.Exact:
		t.Fatalf("%s is not proved", step)
	case step.Setup.Game.Team && verdict.Result == rules.Win:
		return "The team", verdict.Best
	}
	return map[rules.Result]string{rules.Win: "First", rules.Loss: "Second", rules.Draw: "Draw"}[verdict.Result], verdict.Best
}

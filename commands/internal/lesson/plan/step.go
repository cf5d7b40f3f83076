// Package plan reads and writes the steps of a lesson, as a teacher types them:
//
//	poison 6; who wins: poison 13; fifteen > 5 > 2; ask: Why does it work?
package plan

import (
	"slices"
	"strings"
	"time"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// The kinds of step that every game has. Any other kind is the name of a
// [rules.Drill]. They are typed and stored, so they never change.
const (
	Play         = ""
	WhoWins      = "who wins"
	WinningMoves = "winning moves"
	Safe         = "safe"
	Ask          = "ask"
)

// A Step is one task of a lesson. A question in the teacher's words has the
// setup of the nearest game.
type Step struct {
	store.LessonStep
	Setup rules.Setup
}

// Of returns a stored lesson's steps.
func Of(games rules.Catalogue, l *store.Lesson) ([]Step, error) {
	steps := make([]Step, len(l.Setups))
	for i, text := range l.Setups {
		var err error
		if steps[i].Setup, err = games.ParseSetup(text); err != nil {
			return nil, err
		}
		if i < len(l.Steps) {
			steps[i].LessonStep = l.Steps[i]
		}
	}
	return steps, nil
}

// Put gives a lesson its steps.
func Put(l *store.Lesson, steps []Step) {
	l.Setups = chat.Each(steps, func(s Step) string { return s.Setup.String() })
	l.Steps = chat.Each(steps, func(s Step) store.LessonStep { return s.LessonStep })
}

// Start returns the position that is set. Seed deals it, if the game deals.
func (s Step) Start(seed uint64) (*match.Match, error) {
	m, err := match.Start(s.Setup, seed)
	for i := 0; err == nil && i < len(s.Moves); i++ {
		m, err = m.Play(m.Movers()[0], string(s.Moves[i]), time.Time{}, nil)
	}
	if err != nil {
		return nil, err
	}
	return m.Fork(), nil
}

// Drill returns the game's own exercise, if the step is one.
func (s Step) Drill() (rules.Drill, bool) {
	drills := s.Setup.Game.Drills
	if i := slices.IndexFunc(drills, func(d rules.Drill) bool { return d.Name == s.Kind }); i >= 0 {
		return drills[i], true
	}
	return rules.Drill{}, false
}

// Position spells the position that is set.
func (s Step) Position() string {
	return strings.Join(append([]string{s.Setup.Short()}, chat.Each(s.Moves, func(m rules.Move) string { return string(m) })...), " > ")
}

// String spells a step so that it reads back.
func (s Step) String() string {
	var parts []string
	if s.Extension {
		parts = append(parts, extensionWord)
	}
	if s.Fresh {
		parts = append(parts, freshWord)
	}
	switch s.Kind {
	case Play:
		parts = append(parts, s.Position())
	case Ask:
		parts = append(parts, Ask, `"`+strings.ReplaceAll(s.Words, `"`, `""`)+`"`)
	default:
		parts = append(parts, s.Kind, s.Position())
	}
	return strings.Join(parts, ": ")
}

// Spell spells some steps so that they read back.
func Spell(steps []Step) string { return strings.Join(chat.Each(steps, Step.String), "; ") }

// Label says what a step is. Notation shows a position, and words shows the
// teacher's own question.
func (s Step) Label(notation, words func(string) say.Text) say.Text {
	position := notation(s.Position())
	if s.Fresh {
		position = say.T("positions like {position}", "position", position)
	}
	label := say.Capital(position)
	switch drill, isDrill := s.Drill(); {
	case isDrill:
		label = drill.Title
	case s.Kind == Play && !s.Fresh:
		label = position
	case s.Kind == Ask:
		label = words(s.Words)
	case s.Kind != Play:
		label = say.Dotted(KindTitle(s.Kind), position)
	}
	if s.Extension {
		return say.T("Extension: {task}", "task", label)
	}
	return label
}

// KindTitle names one of the kinds of step that every game has.
func KindTitle(kind string) say.Text {
	switch kind {
	case WhoWins:
		return say.T("Who wins?")
	case WinningMoves:
		return say.T("Find every winning move")
	case Safe:
		return say.T("Mark the safe positions")
	case Ask:
		return say.T("A question in your own words")
	}
	return say.T("Play a game")
}

// Extended returns some steps with an extension at their end, if they have none:
// what their last game offers to try next, or else fresh positions of it.
func Extended(games rules.Catalogue, steps []Step) []Step {
	last := steps[len(steps)-1]
	if last.Extension {
		return steps
	}
	// It follows on from the last game that is played, and not only asked about.
	for _, step := range steps {
		if step.Kind == Play {
			last = step
		}
	}
	extension := Step{LessonStep: store.LessonStep{Extension: true, Fresh: CanBeDealt(last.Setup)}, Setup: last.Setup}
	if next := last.Setup.Game.Next; next != nil {
		for _, offer := range next(last.Setup) {
			setup, err := games.ParseSetup(offer.Setup)
			if err == nil && !slices.ContainsFunc(steps, func(s Step) bool { return s.Setup.String() == setup.String() }) {
				extension.Setup, extension.Fresh = setup, false
				break
			}
		}
	}
	return append(slices.Clip(steps), extension)
}

// CanBeDealt reports whether best play can be asked of a setup's positions: it
// has no secrets, and is for two rivals or one team.
func CanBeDealt(setup rules.Setup) bool {
	_, most := setup.SeatRange()
	return setup.Game.Private == "" && (most == 2 || setup.Game.Team)
}

package plan

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// The limits of a plan.
const (
	MaxSteps = 12
	maxWords = 300 // characters in a teacher's question
)

// The words that may come before a step's kind.
const extensionWord, freshWord = "extension", "fresh"

// synonyms has each way to type a kind of step.
var synonyms = map[string]string{
	"play": Play, "game": Play,
	WhoWins: WhoWins, "who": WhoWins,
	WinningMoves: WinningMoves, "winning move": WinningMoves, "moves": WinningMoves, "find every winning move": WinningMoves,
	Safe: Safe, "safe positions": Safe, "mark the safe positions": Safe,
	Ask: Ask, "question": Ask,
}

var (
	keyword     = regexp.MustCompile(`^\s*([\pL ]+?)\s*(?:\?\s*[:：]?|[:：])\s*`)
	stepBreak   = regexp.MustCompile(`(?i)[;；|\n]|\bthen\b`)
	sentenceEnd = regexp.MustCompile(`[;；\n]`)
	quotedWords = regexp.MustCompile(`^["“„]((?:[^"“”]|"")*)["“”]\s*(?:[;；\n]|$)`)
	moveBreak   = regexp.MustCompile(`(?i)[>＞]|\bafter\b`)

	startsWithNumber = regexp.MustCompile(`^\PL*?\pN`).MatchString
)

// HoldsProse reports whether a plan has a question in the teacher's words.
var HoldsProse = regexp.MustCompile(`(?i)\b(?:ask|question)\s*[:：]`).MatchString

// Read reads a plan. A game's name alone is its ready-made lesson, and numbers
// alone belong to the game before them. Rng settles any deal that moves are made in.
func Read(games rules.Catalogue, text string, rng *rand.Rand) ([]Step, error) {
	return ReadTyped(games, text, rng, func(setup string) string { return setup })
}

// ReadTyped is [Read] for a plan that may call games by other names, which respell
// puts into the standard notation.
func ReadTyped(games rules.Catalogue, text string, rng *rand.Rand, respell func(setup string) string) ([]Step, error) {
	if game, err := games.Find(text); err == nil && game.Course != nil {
		if numbers, options := core.SpelledOut(game, strings.Trim(text, " ,;")); !numbers && !options && len(cut(games, text)) == 1 {
			text = strings.Join(game.Course, "\n")
		}
	}
	typed := cut(games, text)
	required := len(typed)
	if required > 1 && typed[required-1].Extension {
		required--
	}
	if required == 0 || required > MaxSteps {
		return nil, rules.RefuseWith(say.Paged(say.T("A lesson has 1 to {most} steps, as in `/lesson poison 10; who wins: poison 21`. A game's name alone, such as `/lesson {game}`, is a ready-made one.",
			"most", MaxSteps, "game", games[0].Name),
			say.T("A plan has 1 to {most} tasks.", "most", MaxSteps)))
	}
	steps := make([]Step, len(typed))
	var last rules.Setup
	for i, t := range typed {
		setup, _ := cutAt(moveBreak, t.position)
		t.position = respell(setup) + " " + t.position[len(setup):]
		var err error
		if steps[i], err = t.read(games, last, rng); err != nil {
			return nil, inStep(err, i, len(typed))
		}
		if t.Extension && i < required {
			return nil, rules.RefuseWith(say.T("An extension comes last, after at least one other step."))
		}
		last = steps[i].Setup
	}
	if last.Game == nil {
		return nil, rules.RefuseWith(say.T("A lesson needs a game as well as questions, as in `poison 10; ask: What is the secret?`."))
	}
	for i := len(steps) - 2; i >= 0; i-- {
		if steps[i].Setup.Game == nil {
			steps[i].Setup = steps[i+1].Setup
		}
	}
	return steps, nil
}

// inStep says which of several steps a refusal is about.
func inStep(err error, step, steps int) error {
	reason, fault := chat.RefusalIn(err)
	if fault != nil || steps == 1 {
		return err
	}
	return rules.RefuseWith(say.T("I cannot use step {n}.", "n", step+1), reason)
}

// A typedStep is a step whose position has yet to be read.
type typedStep struct {
	store.LessonStep
	position string
}

// cut splits a plan into steps.
func cut(games rules.Catalogue, text string) (steps []typedStep) {
	for text != "" {
		var step typedStep
		text = step.cutKeywords(games, text)
		if step.Kind == Ask {
			step.Words, text = cutWords(text)
			steps = append(steps, step)
			continue
		}
		step.position, text = cutAt(stepBreak, text)
		if strings.Trim(step.position, " ,\r\t") == "" && step.Kind == Play {
			continue
		}
		for _, step.position = range cutAtCommas(games, step.position) {
			steps = append(steps, step)
		}
	}
	return steps
}

// cutKeywords notes the words that a step starts with, and returns the rest.
func (t *typedStep) cutKeywords(games rules.Catalogue, text string) string {
	for t.Kind == Play {
		found := keyword.FindStringSubmatch(text)
		if found == nil {
			break
		}
		word := strings.Join(strings.Fields(strings.ToLower(found[1])), " ")
		switch kind, known := synonyms[word]; {
		case known:
			t.Kind = kind
		case word == extensionWord:
			t.Extension = true
		case word == freshWord:
			t.Fresh = true
		case gameWithDrill(games, word) != nil:
			t.Kind = word
		default:
			return text
		}
		text = text[len(found[0]):]
	}
	return text
}

func gameWithDrill(games rules.Catalogue, name string) *rules.Game {
	for _, g := range games {
		if slices.ContainsFunc(g.Drills, func(d rules.Drill) bool { return d.Name == name }) {
			return g
		}
	}
	return nil
}

func cutWords(text string) (words, rest string) {
	if found := quotedWords.FindStringSubmatch(text); found != nil {
		words, rest = strings.ReplaceAll(found[1], `""`, `"`), text[len(found[0]):]
	} else {
		words, rest = cutAt(sentenceEnd, text)
	}
	return strings.Join(strings.Fields(words), " "), rest
}

func cutAt(mark *regexp.Regexp, text string) (before, after string) {
	if at := mark.FindStringIndex(text); at != nil {
		return text[:at[0]], text[at[1]:]
	}
	return text, ""
}

// cutAtCommas starts a new setup at each comma that a game's name follows, unless
// the text has moves. So "nim 3, fifteen" is two games, and "nim 3, 15" is one.
func cutAtCommas(games rules.Catalogue, text string) (setups []string) {
	if moveBreak.MatchString(text) {
		return []string{text}
	}
	for i, piece := range strings.Split(text, ",") {
		firstPart, _, _ := strings.Cut(piece, "+")
		if _, err := games.Find(firstPart); i > 0 && (err != nil || startsWithNumber(piece)) {
			setups[len(setups)-1] += "," + piece
		} else {
			setups = append(setups, piece)
		}
	}
	return setups
}

// read reads a step. Last is the setup of the step before it, if any.
func (t typedStep) read(games rules.Catalogue, last rules.Setup, rng *rand.Rand) (step Step, err error) {
	step = Step{LessonStep: t.LessonStep, Setup: last}
	if t.Kind == Ask {
		step.Fresh = false
		if n := utf8.RuneCountInString(t.Words); n == 0 || n > maxWords {
			return step, rules.RefuseWith(say.T("After `ask:` comes your question, in 1 to {most} characters.", "most", maxWords))
		}
		return step, nil
	}
	parts := moveBreak.Split(t.position, -1)
	drilled := gameWithDrill(games, t.Kind)
	switch blank := strings.TrimSpace(parts[0]) == ""; {
	case blank && drilled != nil:
		parts[0] = drilled.Name
	case blank && last.Game != nil:
		parts[0] = last.String()
	case last.Game != nil && startsWithNumber(parts[0]):
		parts[0] = last.Game.Name + " " + parts[0]
	}
	if step.Setup, err = games.ParseSetup(parts[0]); err != nil {
		return step, withKinds(err, games, parts[0])
	}
	title := chat.Title(step.Setup.Game)
	switch _, isDrill := step.Drill(); {
	case drilled != nil && !isDrill:
		return step, rules.RefuseWith(say.T("{game} has no such exercise. Try `{step}`.", "game", title, "step", t.Kind+": "+drilled.Name))
	case isDrill:
		step.Fresh = false
		return step, nil
	case (t.Kind != Play || t.Fresh || len(parts) > 1) && !CanBeDealt(step.Setup):
		return step, rules.RefuseWith(say.T("`{setup}` has secrets or more than two sides, so it can only be played from its start.", "setup", step.Setup.Short()))
	case len(parts) == 1:
		return step, nil
	}
	return step, step.readMoves(parts[1:], rng)
}

// withKinds adds the kinds of step to a refusal, if the teacher seems to have tried one.
func withKinds(err error, games rules.Catalogue, text string) error {
	found := keyword.FindStringSubmatch(text)
	if _, unnamed := games.Find(text); found == nil || unnamed == nil {
		return err
	}
	kinds := []string{WhoWins, WinningMoves, Safe, Ask}
	for _, g := range games {
		kinds = append(kinds, chat.Each(g.Drills, func(d rules.Drill) string { return d.Name })...)
	}
	return rules.RefuseWith(say.T("{word} is no kind of step. The kinds are {kinds}.",
		"word", rules.Quoted(found[1]), "kinds", say.And(say.Each(kinds, func(kind string) say.Text { return say.Code(kind + ":") })...)))
}

// readMoves plays some typed moves, and keeps the deal that they were made in.
func (s *Step) readMoves(typed []string, rng *rand.Rand) error {
	m, err := match.Start(s.Setup, rng.Uint64N(1000))
	for i := 0; err == nil && i < len(typed) && !m.Over(); i++ {
		m, err = m.Play(m.Movers()[0], typed[i], time.Time{}, rng)
	}
	switch {
	case err != nil:
		return err
	case m.Over():
		return rules.RefuseWith(say.T("Those moves end the game, so they leave nothing to play."))
	}
	s.Setup, s.Moves = m.Setup(), chat.Each(m.Line(), func(a match.Action) rules.Move { return a.Move })
	return nil
}

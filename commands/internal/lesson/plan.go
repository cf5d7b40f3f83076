package lesson

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
)

var planBreak = regexp.MustCompile(`(?i)[;；|\n]|\bthen\b`)

// readPlan reads a list of setups. A game's name alone is its ready-made lesson,
// and numbers alone belong to the game before them.
func (s *service) readPlan(plan string) ([]string, error) {
	var texts []string
	for _, part := range planBreak.Split(plan, -1) {
		// A comma starts a new setup only if a game's name follows it.
		for i, piece := range strings.Split(part, ",") {
			if _, err := s.Games.Find(piece); i > 0 && (err != nil || startsWithNumber(piece)) {
				texts[len(texts)-1] += "," + piece
			} else {
				texts = append(texts, piece)
			}
		}
	}
	texts = slices.DeleteFunc(texts, func(text string) bool { return strings.Trim(text, " ,") == "" })
	if len(texts) == 1 {
		if game, err := s.Games.Find(texts[0]); err == nil && game.Course != nil {
			if numbers, options := core.SpelledOut(game, texts[0]); !numbers && !options {
				texts = game.Course
			}
		}
	}
	if len(texts) == 0 || len(texts) > maxSteps {
		return nil, rules.RefuseWith(say.T("A lesson has 1 to {most} setups, as in `/lesson poison 10; poison 21`. A game's name alone, such as `/lesson {game}`, is a ready-made one.",
			"most", maxSteps, "game", s.Games[0].Name))
	}
	var setups []string
	var last rules.Setup
	for _, text := range texts {
		if last.Game != nil && startsWithNumber(text) {
			text = last.Game.Name + " " + text
		}
		var err error
		if last, err = s.Games.ParseSetup(text); err != nil {
			return nil, err
		}
		setups = append(setups, last.String())
	}
	return setups, nil
}

var startsWithNumber = regexp.MustCompile(`^\PL*?\pN`).MatchString

func (s *service) suggestLessons(_ context.Context, _ chat.Request, typed string) []chat.Item {
	var items []chat.Item
	var numbers, options bool
	if game, err := s.Games.Find(typed); err == nil {
		numbers, options = core.SpelledOut(game, typed)
	}
	if numbers || options || strings.ContainsAny(typed, "0123456789;,") {
		return []chat.Item{{Label: say.Plain(typed), Value: typed}}
	}
	for _, g := range s.Games.Search(typed) {
		if g.Course != nil {
			steps := strings.ReplaceAll(strings.Join(g.Course, "; "), g.Name+" ", "")
			about := say.T("{game}: {steps}", "game", chat.Title(g), "steps", steps)
			items = append(items, chat.Item{Label: say.Dotted(say.Plain(g.Name), about), Value: g.Name})
		}
	}
	return items
}

package coach

import (
	"context"
	"slices"
	"strings"

	"referee/commands/internal/calendar"
	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/deal"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// The subject of each of these, except the first, is the ID of a puzzle. It is
// looked for only among the puzzles of whoever presses.
const (
	verbPuzzle       chat.Verb = "kp" // its text is a game or a setup, if any
	verbPuzzleMove   chat.Verb = "kpm"
	verbPuzzleDraft  chat.Verb = "kpd"
	verbPuzzleForm   chat.Verb = "kpf"
	verbPuzzleGiveUp chat.Verb = "kpg" // asks first where a streak is at stake, unless n is 1
)

var (
	errPuzzleGone = rules.RefuseWith(say.T("That puzzle has given way to a newer one. `/puzzle` deals another."))
	errNoPuzzles  = rules.RefuseWith(say.T("None of my games has puzzles."))
)

func (s *service) puzzleFeature() core.Feature {
	return core.Feature{
		Commands: []chat.Command{{Name: "puzzle", About: say.T("Find the winning move, in a puzzle of your own or in the daily one"), Options: []chat.Option{
			{Name: "game", About: say.T("A game, a setup such as nim 3 5 7, or: daily"), Suggest: s.suggestPuzzles},
		}, Run: func(ctx context.Context, r chat.Request) (chat.Reply, error) {
			return s.pressPuzzle(ctx, r, chat.Control{Text: r.Options["game"]})
		}}},
		Verbs: core.VerbTable{
			verbPuzzle:       s.pressPuzzle,
			verbPuzzleMove:   s.pressPuzzleMove,
			verbPuzzleDraft:  s.pressPuzzleDraft,
			verbPuzzleForm:   s.pressPuzzleForm,
			verbPuzzleGiveUp: s.pressPuzzleGiveUp,
		},
		Exporting: func(doc store.Document, _ string) (any, bool) {
			progress, ok := doc.(*store.Progress)
			if !ok {
				return nil, false
			}
			for _, p := range []*store.Puzzle{progress.Own, progress.Daily} {
				if p != nil {
					p.Answers = nil
				}
			}
			return progress, true
		},
	}
}

func (s *service) suggestPuzzles(ctx context.Context, r chat.Request, typed string) []chat.Item {
	items := s.SuggestGamesThat(deal.SuitsPuzzles)(ctx, r, typed)
	if game, err := s.Games.Find(typed); err == nil {
		// Taking the top suggestion must not throw a setup away.
		if numbers, options := core.SpelledOut(game, typed); numbers || options {
			return []chat.Item{{Label: say.Plain(strings.TrimSpace(typed)), Value: strings.TrimSpace(typed)}}
		}
	}
	daily := chat.Item{Label: say.T("The daily puzzle"), Value: dailyWord}
	if typed = say.Fold(typed); strings.HasPrefix(dailyWord, typed) {
		items = slices.Insert(items, 0, daily)
	} else if strings.Contains(say.Fold(s.OwnLanguage(r).Say(daily.Label)), typed) {
		items = append(items, daily) // a game that fits is more likely meant
	}
	return items
}

// A loadedPuzzle is a stored puzzle, with its position replayed.
type loadedPuzzle struct {
	*store.Puzzle
	position *match.Match

	// These are set if somebody is solving it.
	progress *store.Progress
	days     calendar.Calendar
	invented string // their server's name for the game, if it has one
}

func (s *service) replayPuzzle(p *store.Puzzle) (loadedPuzzle, error) {
	position, err := match.Replay(s.Games, p.From)
	return loadedPuzzle{Puzzle: p, position: position}, err
}

// in returns the puzzle with its menus, reasons and pictures in a language.
func (q loadedPuzzle) in(language *say.Language) loadedPuzzle {
	q.position = q.position.In(language)
	return q
}

func (q loadedPuzzle) game() *rules.Game { return q.position.Setup().Game }

func (q loadedPuzzle) mover() rules.Seat { return q.position.Movers()[0] }

func (q loadedPuzzle) daily() bool { return !q.Day.IsZero() }

// chosen reports whether the player named the position, and was not dealt it.
func (q loadedPuzzle) chosen() bool { return q.Grade == 0 }

// closed reports whether every answer has been found or shown.
func (q loadedPuzzle) closed() bool { return q.Shown || len(q.Found) == len(q.Answers) }

func (q loadedPuzzle) untried() bool { return q.Misses == 0 && len(q.Found) == 0 && !q.Shown }

func (s *service) reviseProgress(ctx context.Context, r chat.Request, act func(*store.Progress) error) (*store.Progress, error) {
	load := func() (*store.Progress, error) { return s.Store.Progress(ctx, r.Guild, r.User) }
	return core.Revise(ctx, s, r.ID, load, func(p *store.Progress, _ *store.Change) error { return act(p) })
}

// findPuzzle returns one of a user's puzzles, in their language.
func (s *service) findPuzzle(ctx context.Context, r chat.Request, progress *store.Progress, id string) (loadedPuzzle, error) {
	theirs := []*store.Puzzle{progress.Own, progress.Daily}
	i := slices.IndexFunc(theirs, func(p *store.Puzzle) bool { return p != nil && p.ID == id })
	if i < 0 {
		return loadedPuzzle{}, errPuzzleGone
	}
	q, err := s.replayPuzzle(theirs[i])
	if err != nil {
		return q, err
	}
	server, err := s.Store.Server(ctx, progress.Guild)
	if err != nil {
		return q, err
	}
	invention, _ := s.InventionOf(server, q.position.Setup())
	q.progress, q.days, q.invented = progress, calendar.Of(server), invention.Name
	return q.in(s.OwnLanguage(r)), nil
}

func (s *service) loadPuzzle(ctx context.Context, r chat.Request, id string) (loadedPuzzle, error) {
	progress, err := s.Store.Progress(ctx, r.Guild, r.User)
	if err != nil {
		return loadedPuzzle{}, err
	}
	return s.findPuzzle(ctx, r, progress, id)
}

package coach

import (
	"context"
	"errors"
	"fmt"
	"time"

	"referee/commands/internal/calendar"
	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/render"
	"referee/rules"
	"referee/rules/deal"
	"referee/rules/say"
	"referee/store"
)

// verbDaily opens today's puzzle, whichever day's post it is on.
const verbDaily chat.Verb = "kq"

const (
	dailyWord  = "daily" // in place of a game, in /puzzle
	dailyGrade = deal.Grade(3)
)

// taskDaily posts the daily puzzle of the server that is its subject.
const taskDaily = "daily"

func (s *service) dailyFeature() core.Feature {
	return core.Feature{
		Verbs: core.VerbTable{verbDaily: s.pressDaily},
		Tasks: core.TaskTable{taskDaily: s.runDailyTask},
		Configured: func(change *store.Change, server *store.Server) {
			if server.PuzzleChannel != "" {
				core.Schedule(change, server.Guild, taskDaily, s.GameTime())
			}
		},
	}
}

// todaysPuzzle returns a server's daily puzzle, and deals it if nobody has asked
// for it yet. If the server's time zone has been moved back, the puzzle lasts
// until a new date comes.
func (s *service) todaysPuzzle(ctx context.Context, guild string) (*store.Daily, error) {
	days, err := s.CalendarOf(ctx, guild)
	if err != nil {
		return nil, err
	}
	load := func() (*store.Daily, error) { return s.Store.Daily(ctx, guild) }
	return core.Revise(ctx, s, "", load, func(d *store.Daily, _ *store.Change) error {
		day := days.Today()
		if !d.Puzzle.Day.Before(day) {
			return core.ErrUnchanged
		}
		puzzle, err := s.dealDaily(ctx, day)
		if err == nil {
			puzzle.ID, puzzle.Day = chat.IDFrom(fmt.Sprint(guild, day)), day
			d.Puzzle, d.Posted = *puzzle, ""
		}
		return err
	})
}

// dealDaily deals from a different game each day. It tries another game if that
// one yields no puzzle, or a puzzle in which half of the moves or more win.
func (s *service) dealDaily(ctx context.Context, day time.Time) (puzzle *store.Puzzle, err error) {
	const tries = 3
	games := core.GamesThat(s.Games, deal.SuitsPuzzles)
	err = errNoPuzzles
	for try := range min(tries, len(games)) {
		// The substitute is far down the list, so that it is not tomorrow's game too.
		game := games[(int(day.Unix()/int64(core.OneDay.Seconds()))+try*max(len(games)/tries, 1))%len(games)]
		if puzzle, err = s.dealPuzzle(ctx, puzzleRequest{setup: game.Default(), anyRules: true}, dailyGrade); err != nil {
			continue
		}
		if q, err := s.replayPuzzle(puzzle); err == nil {
			if legal, _ := rules.CountMoves(q.position.State(), q.mover()); legal > 2*int64(len(q.Answers)) {
				break
			}
		}
	}
	return puzzle, err
}

// pressDaily gives a user their own copy of today's puzzle, as they left it.
func (s *service) pressDaily(ctx context.Context, r chat.Request, _ chat.Control) (chat.Reply, error) {
	daily, err := s.todaysPuzzle(ctx, r.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	progress, err := s.reviseProgress(ctx, r, func(p *store.Progress) error {
		if p.Daily != nil && p.Daily.ID == daily.Puzzle.ID {
			return core.ErrUnchanged
		}
		p.Daily = &daily.Puzzle
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return s.showPuzzle(ctx, r, progress, progress.Daily, say.Text{})
}

// runDailyTask posts today's puzzle if it is not posted yet, and schedules itself
// again whatever goes wrong. It runs at least hourly, since downtime delays tasks.
func (s *service) runDailyTask(ctx context.Context, c chat.Courier, task store.Task) error {
	server, err := s.Store.Server(ctx, task.Subject)
	if err != nil || server.PuzzleChannel == "" {
		return err
	}
	days := calendar.Of(server)
	wait := min(time.Hour, time.Until(days.End(days.Today())))
	if server.Left.IsZero() {
		err = s.postDaily(ctx, c, server)
	}
	if err != nil {
		s.Log.Warn("the daily puzzle was not posted", "server", server.Guild, "err", err)
		if !errors.Is(err, chat.ErrRefused) && !errors.Is(err, chat.ErrChannelGone) {
			wait = min(wait, time.Minute)
		}
	}
	// A change of settings meanwhile has scheduled this task for now, which must not be put off.
	if now, err := s.Store.Server(ctx, task.Subject); err == nil && now.Revision != server.Revision {
		wait = 0
	}
	change := core.NewChange("")
	core.Schedule(change, task.Subject, taskDaily, s.GameTime().Add(wait))
	return s.Save(ctx, change)
}

func (s *service) postDaily(ctx context.Context, c chat.Courier, server *store.Server) error {
	daily, err := s.todaysPuzzle(ctx, server.Guild)
	if err != nil || daily.Posted == server.PuzzleChannel {
		return err
	}
	q, err := s.replayPuzzle(&daily.Puzzle)
	if err != nil {
		return err
	}
	language := s.SharedLanguage(server.Guild)
	q = q.in(language)
	view := q.position.View(rules.Spectator)
	menu, err := view.Menu("")
	if err != nil {
		return err
	}
	text := chat.Lines{q.title(), say.Plain(menu.Prompt), q.task(), say.Small(say.T("Only you see your answer"), say.T("Get it right first time to build a streak"))}
	m := chat.Message{Text: text.Text(), Language: language, Rows: chat.ButtonRows(
		chat.Control{Verb: verbDaily}.Button(say.T("Solve today's puzzle"), chat.Bold),
		chat.Control{Verb: chat.VerbRules, Text: q.position.Setup().RulesName()}.Button(say.T("Rules"), chat.Plain),
	)}
	s.Illustrate(&m, render.BoardOf(q.position, view.Scene()))
	if _, err := c.Post(ctx, server.PuzzleChannel, chat.IDFrom(q.ID+server.PuzzleChannel), m); err != nil {
		return err
	}
	change := core.NewChange("")
	daily.Posted, change.Put = server.PuzzleChannel, []store.Document{daily}
	return s.Save(ctx, change)
}

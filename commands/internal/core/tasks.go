package core

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/thinking"
	"referee/store"
)

// The kinds of task. A task's name is its kind and, where one subject can have
// several of a kind, a colon and a detail that says which.
const (
	taskLapse    = "lapse"
	taskDiscard  = "discard"
	taskTurn     = "turn"
	taskBoard    = "board"  // the board's index; the note is the version that is owed
	taskRetire   = "retire" // a message that was a board; the note is an owedMessage
	taskAnnounce = "say"    // a topic; the note is an [owedMessage]
)

// OneDay is 24 hours.
const OneDay = 24 * time.Hour

const (
	// PollEvery is how often [Service.Run] looks for tasks that have fallen due.
	PollEvery = 250 * time.Millisecond
	taskLease = 2 * time.Minute

	// A task that keeps failing is tried less and less often, and dropped after a day.
	longestRetry = 10 * time.Minute
	giveUpAfter  = 24 * time.Hour

	// drainTime is how long tasks in flight get to finish, once Run is told to stop.
	drainTime = 5 * time.Second
)

// Run does the work that falls due, until ctx ends: it sends the messages that
// are owed, makes the referee's slow moves, and lets matches lapse. Afterwards
// the service thinks no more, unless a sibling is still running.
func (s *Service) Run(ctx context.Context, c chat.Courier) {
	work, abandon := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	defer func() {
		defer time.AfterFunc(drainTime, abandon).Stop()
		running.Wait()
		abandon()
		s.leave()
	}()

	var crew crew
	poll := time.NewTicker(PollEvery)
	defer poll.Stop()
	for ctx.Err() == nil {
		var tasks []store.Task
		if s.keepTime(work) {
			var err error
			now := s.GameTime()
			tasks, err = s.store.Claim(work, now, now.Add(taskLease), crew.idle())
			s.Report("claim tasks", err)
		}
		for _, task := range tasks {
			stepAside, done := crew.start()
			caller := thinking.Caller{BeforeWaiting: func() error {
				defer s.wakeWorkers()
				return stepAside()
			}}
			running.Go(func() {
				s.Report("release a task", s.attempt(thinking.For(work, caller), c, task))
				done()
				s.wakeWorkers()
			})
		}
		select {
		case <-ctx.Done():
		case <-poll.C:
		case <-s.wake:
		}
	}
}

// wakeWorkers makes Run look for tasks now.
func (s *Service) wakeWorkers() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// Report logs an error, if there is one, that no user need be told of.
func (s *Service) Report(doing string, err error) {
	if err != nil {
		s.config.Log.Error(doing, "err", err)
	}
}

// attempt does a task, and then finishes or postpones it.
func (s *Service) attempt(ctx context.Context, c chat.Courier, task store.Task) error {
	_, err := Recovering(func() (any, error) { return nil, s.do(ctx, c, task) })
	if err == nil || errors.Is(err, chat.ErrUnknownControl) { // its subject has been deleted
		return s.store.Finish(ctx, task)
	}
	if errors.Is(err, errTooManyThinking) {
		return s.store.Postpone(ctx, task, s.GameTime().Add(time.Second))
	}
	late := s.GameTime().Sub(task.Due)
	if errors.Is(err, chat.ErrRefused) || errors.Is(err, chat.ErrChannelGone) || late > giveUpAfter {
		s.config.Log.Warn("task dropped", "match", task.Subject, "task", task.Name, "err", err)
		return s.store.Finish(ctx, task)
	}
	if ctx.Err() == nil {
		s.config.Log.Warn("task postponed", "match", task.Subject, "task", task.Name, "err", err)
	}
	return s.store.Postpone(ctx, task, s.GameTime().Add(min(max(late, time.Second), longestRetry)))
}

func (s *Service) do(ctx context.Context, c chat.Courier, task store.Task) error {
	kind, _, _ := strings.Cut(task.Name, ":")
	for _, f := range s.features {
		if run := f.Tasks[kind]; run != nil {
			return run(ctx, c, task)
		}
	}
	return errors.New("unknown task")
}

// TaskDetail returns what follows the colon in a task's name.
func TaskDetail(task store.Task) string {
	_, after, _ := strings.Cut(task.Name, ":")
	return after
}

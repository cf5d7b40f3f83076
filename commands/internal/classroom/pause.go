package classroom

import (
	"context"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules/say"
	"referee/store"
)

const (
	// longestPause ends a pause that the teacher has forgotten, so that homework can be done.
	longestPause = time.Hour

	taskResume = "resume" // of a server
)

// pause holds every match of a class in one commit, but for the teacher's own.
func (s Room) pause(ctx context.Context, r chat.Request) (chat.Reply, error) {
	if !r.Manager {
		return chat.Reply{}, errForTeacher
	}
	_, err := s.UpdateServer(ctx, r.Guild, r.ID, func(server *store.Server, change *store.Change) error {
		if !server.Paused.IsZero() {
			return core.ErrUnchanged
		}
		server.Paused = s.GameTime().UTC()
		core.Schedule(change, r.Guild, taskResume, server.Paused.Add(longestPause))
		return s.editLive(ctx, r.Guild, change, (*core.Edit).Hold, func(t *core.LoadedMatch) bool {
			return t.Stage == store.Gathering || len(core.OthersThan(r.User, t.Players)) > 0
		})
	})
	return chat.Shown(say.T("The class is paused.")), err
}

func (s Room) resumeCommand(ctx context.Context, r chat.Request) (chat.Reply, error) {
	if !r.Manager {
		return chat.Reply{}, errForTeacher
	}
	return chat.Shown(say.T("The class is going on.")), s.resume(ctx, r.Guild)
}

func (s Room) resumeTask(ctx context.Context, _ chat.Courier, task store.Task) error {
	return s.resume(ctx, task.Subject)
}

func (s Room) resume(ctx context.Context, guild string) error {
	_, err := s.UpdateServer(ctx, guild, "", func(server *store.Server, change *store.Change) error {
		if server.Paused.IsZero() {
			return core.ErrUnchanged
		}
		length := s.GameTime().Sub(server.Paused)
		server.Paused = time.Time{}
		change.Cancel = append(change.Cancel, store.TaskID{Subject: guild, Name: taskResume})
		if err := s.NoteResumed(ctx, change, guild, length); err != nil {
			return err
		}
		return s.editLive(ctx, guild, change, (*core.Edit).Release, (*core.LoadedMatch).IsHeld)
	})
	return err
}

// editLive adds an edit of some of a server's live matches to a change.
func (s Room) editLive(ctx context.Context, guild string, change *store.Change, edit func(*core.Edit), wanted func(*core.LoadedMatch) bool) error {
	live, err := s.liveMatches(ctx, guild, wanted)
	for _, t := range live {
		edit(s.BeginEdit(t, change))
		change.Put = append(change.Put, t.Match)
	}
	return err
}

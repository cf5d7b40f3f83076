package admin

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"math"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules/say"
	"referee/store"
)

const (
	verbMyData chat.Verb = "md"
)

func (s *service) privacyFeature() core.Feature {
	return core.Feature{
		Commands: []chat.Command{
			{Name: "mydata", About: say.T("Get a copy of what Referee keeps about you"), Anywhere: true, Run: s.myData},
			{Name: "forget", About: say.T("Delete what Referee keeps about you"), Anywhere: true, Run: s.askForget},
		},
		Verbs: core.VerbTable{
			verbMyData:      func(ctx context.Context, r chat.Request, _ chat.Control) (chat.Reply, error) { return s.myData(ctx, r) },
			chat.VerbForget: s.pressForget,
		},
		Forget:     s.forget,
		Forgetting: s.forgetBoards,
	}
}

// myData is /mydata.
func (s *service) myData(ctx context.Context, r chat.Request) (chat.Reply, error) {
	docs, err := s.Store.OfUser(ctx, r.User, math.MaxInt)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(docs) == 0 {
		return chat.Privately(say.T("I keep nothing about you.")), nil
	}
	data := map[string][]any{}
	for _, doc := range docs {
		if part := s.partOf(doc, r.User); part != nil {
			data[store.KindOf(doc)] = append(data[store.KindOf(doc)], part)
		}
	}
	file, err := dataFile(map[string]any{"user": r.User, "data": data}, s.Platform().Limits.Download)
	text := chat.Lines{say.Paged(say.T("Here is what I keep about you, on every server. `/forget` deletes it."),
		say.T("Here is what I keep about you."))}
	text.Add(say.Small(say.T("The moves of a game with secrets are left out until it has ended.")))
	return chat.Reply{Message: chat.Message{Text: text.Text(), Files: []chat.File{file}}}, err
}

// partOf returns what a user may see of a document that holds data on them.
func (s *service) partOf(doc store.Document, user string) any {
	switch doc := doc.(type) {
	case *store.Match:
		if doc.Stage.Live() && (doc.Terms.Secret || doc.Record == nil) {
			// These would tell what the other players cannot know.
			doc.Record, doc.Terms.From, doc.Terms.Seed, doc.Revision = nil, nil, 0, 0
			doc.Boards, doc.Clock, doc.Absences = nil, nil, nil
		}
		return doc
	case *store.Person:
		doc.Cards, doc.Devices = nil, nil // hashes of secrets
		return doc
	case *store.Offer:
		if doc.Asker.User != user {
			return nil // it is somebody else's page, which lists them
		}
		return doc
	case *store.Standing:
		if doc.User != user {
			return nil // it only remembers a match with them
		}
		return doc
	}
	if part, known := s.ExportPart(doc, user); known {
		return part
	}
	if !slices.Equal(store.UsersOf(doc), []string{user}) {
		return nil
	}
	return doc
}

func dataFile(data any, limit int) (chat.File, error) {
	text, err := json.MarshalIndent(data, "", " ")
	if err != nil || len(text) <= limit {
		return chat.File{Name: "referee-data.json", Data: text}, err
	}
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	_, err = zipper.Write(text)
	err = errors.Join(err, zipper.Close())
	return chat.File{Name: "referee-data.json.gz", Data: packed.Bytes()}, err
}

// askForget is /forget.
func (s *service) askForget(_ context.Context, r chat.Request) (chat.Reply, error) {
	text := chat.Lines{
		say.T("Delete all that I keep about you, on every server? That is your name, ratings, results, badges, notebook, lesson work and settings. " +
			"You resign any game that you are in. **This cannot be undone.**"),
		say.Small(say.T("Your opponents keep their own records, without your name. Messages already posted stay in {platform}. To keep everything, just do nothing.",
			"platform", s.Platform().Title)),
	}
	return chat.Reply{Message: chat.Message{Text: text.Text(), Rows: chat.ButtonRows(
		chat.Control{Verb: chat.VerbForget, Subject: r.User}.Button(say.T("Yes, forget me"), chat.Danger),
		chat.Control{Verb: verbMyData}.Button(say.T("Send me a copy first"), chat.Plain),
	)}}, nil
}

func (s *service) pressForget(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	if c.Subject != r.User {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	if err := s.forget(ctx, r.User); err != nil {
		return chat.Reply{}, err
	}
	return chat.Replacing(r, chat.Privately(say.T("Done. I keep nothing about you now. If you play again, you start afresh."))), nil
}

func (s *service) forget(ctx context.Context, user string) error {
	if err := s.NoteLeaving(ctx, user); err != nil {
		return err
	}
	live, err := s.Store.Live(ctx, user)
	if err != nil {
		return err
	}
	for _, entry := range live {
		_, err := s.UpdateMatch(ctx, entry.Match, "", func(e *core.Edit) error { return walkOut(e, user) })
		// A match that cannot be replayed can still be forgotten.
		s.Report("leave a match", err)
	}
	for more := true; more; {
		if more, err = core.Retrying(func() (bool, error) { return s.forgetSome(ctx, user) }); err != nil {
			return err
		}
	}
	return nil
}

// walkOut takes a user out of a live match, at whatever stage it is.
func walkOut(e *core.Edit, user string) error {
	switch {
	case !e.Stage.Live() || e.Play != nil && e.Play.CheckPlaying(e.SeatOf(user)) != nil:
		return core.ErrUnchanged
	case e.Play != nil:
		return e.Advance(e.Play.Resign(e.SeatOf(user), e.Now()))
	case e.Stage == store.Gathering && user != e.Terms.Host:
		e.Players, e.Terms.Invited = core.OthersThan(user, e.Players), core.OthersThan(user, e.Terms.Invited)
	default:
		e.Stage = store.Withdrawn
	}
	e.Redraw[core.ChannelBoard] = true
	return nil
}

// forgetSome forgets a batch of a user's documents, and reports whether there were any.
func (s *service) forgetSome(ctx context.Context, user string) (bool, error) {
	const batch = 200
	docs, err := s.Store.OfUser(ctx, user, batch)
	if err != nil || len(docs) == 0 {
		return false, err
	}
	change := core.NewChange("")
	for _, doc := range docs {
		if _, isAccount := doc.(*store.Person); isAccount && len(docs) == batch {
			continue // it goes last, so that after a crash the rest can still be found
		}
		s.NoteForgetting(change, doc, user)
		if err := change.Forget(doc, user); err != nil {
			return false, err
		}
	}
	return true, s.Save(ctx, change)
}

// forgetBoards drops a user's DM from a match, since its channel would say who they were.
func (s *service) forgetBoards(_ *store.Change, doc store.Document, user string) {
	m, ok := doc.(*store.Match)
	for i := 0; ok && i < len(m.Boards); i++ {
		if m.Boards[i].User == user {
			m.Boards[i] = store.Board{User: user, Refused: true}
		}
	}
}

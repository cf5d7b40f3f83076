package commands

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"math"
	"slices"

	"referee/store"
)

const (
	verbMyData verb = "md"
	verbForget verb = "fg" // its subject is the user who was asked
)

// maxFile keeps a download well within what Discord takes.
const maxFile = 8 << 20

func (s *Service) privacyFeature() feature {
	return feature{
		commands: []Command{
			{Name: "mydata", About: "Get a copy of what Referee keeps about you", Anywhere: true, run: s.myData},
			{Name: "forget", About: "Delete what Referee keeps about you", Anywhere: true, run: s.askForget},
		},
		verbs: verbTable{
			verbMyData: func(ctx context.Context, r Request, _ control) (Reply, error) { return s.myData(ctx, r) },
			verbForget: s.pressForget,
		},
		forgetting: s.forgetBoards,
	}
}

// myData is /mydata.
func (s *Service) myData(ctx context.Context, r Request) (Reply, error) {
	docs, err := s.store.OfUser(ctx, r.User, math.MaxInt)
	if err != nil {
		return Reply{}, err
	}
	if len(docs) == 0 {
		return privately("I keep nothing about you."), nil
	}
	data := map[string][]any{}
	for _, doc := range docs {
		if part := s.partOf(doc, r.User); part != nil {
			data[store.KindOf(doc)] = append(data[store.KindOf(doc)], part)
		}
	}
	file, err := dataFile(map[string]any{"user": r.User, "data": data})
	text := lines{"Here is what I keep about you, on every server. `/forget` deletes it."}
	text.add(small("The moves of a game with secrets are left out until it has ended."))
	return Reply{Message: Message{Text: text.String(), Files: []File{file}}}, err
}

// partOf returns what a user may see of a document that holds data on them.
func (s *Service) partOf(doc store.Document, user string) any {
	switch doc := doc.(type) {
	case *store.Match:
		if doc.Stage.Live() && (doc.Terms.Secret || doc.Record == nil) {
			// These would tell what the other players cannot know.
			doc.Record, doc.Terms.From, doc.Terms.Seed, doc.Revision = nil, nil, 0, 0
			doc.Boards, doc.Clock, doc.Absences = nil, nil, nil
		}
		return doc
	case *store.Standing:
		if doc.User != user {
			return nil // it only remembers a match with them
		}
		return doc
	}
	if part, known := s.exportPart(doc, user); known {
		return part
	}
	if !slices.Equal(store.UsersOf(doc), []string{user}) {
		return nil
	}
	return doc
}

func dataFile(data any) (File, error) {
	text, err := json.MarshalIndent(data, "", " ")
	if err != nil || len(text) <= maxFile {
		return File{Name: "referee-data.json", Data: text}, err
	}
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	_, err = zipper.Write(text)
	err = errors.Join(err, zipper.Close())
	return File{Name: "referee-data.json.gz", Data: packed.Bytes()}, err
}

// askForget is /forget.
func (*Service) askForget(_ context.Context, r Request) (Reply, error) {
	text := lines{
		"Delete all that I keep about you, on every server? That is your name, ratings, results, badges, notebook and settings. " +
			"You resign any game that you are in. **This cannot be undone.**",
		small("Your opponents keep their own records, without your name. Messages already posted stay in Discord. To keep everything, dismiss this message."),
	}
	return Reply{Message: Message{Text: text.String(), Rows: buttonRows(
		control{verb: verbForget, subject: r.User}.button("Yes, forget me", Danger),
		control{verb: verbMyData}.button("Send me a copy first", Plain),
	)}}, nil
}

func (s *Service) pressForget(ctx context.Context, r Request, c control) (Reply, error) {
	if c.subject != r.User {
		return Reply{}, errUnknownControl
	}
	if err := s.noteLeaving(ctx, r.User); err != nil {
		return Reply{}, err
	}
	live, err := s.store.Live(ctx, r.User)
	if err != nil {
		return Reply{}, err
	}
	for _, entry := range live {
		_, err := s.update(ctx, entry.Match, "", func(e *edit) error { return e.walkOut(r.User) })
		// A match that cannot be replayed can still be forgotten.
		s.report("leave a match", err)
	}
	for more := true; more; {
		if more, err = retrying(func() (bool, error) { return s.forgetSome(ctx, r.User) }); err != nil {
			return Reply{}, err
		}
	}
	return replacing(r, privately("Done. I keep nothing about you now. If you play again, you start afresh.")), nil
}

// walkOut takes a user out of a live match, at whatever stage it is.
func (e *edit) walkOut(user string) error {
	switch {
	case !e.Stage.Live() || e.play != nil && e.play.CheckPlaying(e.seatOf(user)) != nil:
		return errUnchanged
	case e.play != nil:
		return e.advance(e.play.Resign(e.seatOf(user), e.now()))
	case e.Stage == store.Gathering && user != e.Terms.Host:
		e.Players, e.Terms.Invited = othersThan(user, e.Players), othersThan(user, e.Terms.Invited)
	default:
		e.Stage = store.Withdrawn
	}
	e.owed[channelBoard] = true
	return nil
}

// forgetSome forgets a batch of a user's documents, and reports whether there were any.
func (s *Service) forgetSome(ctx context.Context, user string) (bool, error) {
	const batch = 200
	docs, err := s.store.OfUser(ctx, user, batch)
	if err != nil || len(docs) == 0 {
		return false, err
	}
	change := newChange("")
	for _, doc := range docs {
		s.noteForgetting(change, doc, user)
		if err := change.Forget(doc, user); err != nil {
			return false, err
		}
	}
	return true, s.save(ctx, change)
}

// forgetBoards drops a user's DM from a match, since its channel would say who they were.
func (s *Service) forgetBoards(_ *store.Change, doc store.Document, user string) {
	m, ok := doc.(*store.Match)
	for i := 0; ok && i < len(m.Boards); i++ {
		if m.Boards[i].User == user {
			m.Boards[i] = store.Board{User: user, Refused: true}
		}
	}
}

package play

import (
	"context"
	"fmt"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/render"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// A board in a chat is one message for everybody. A page has one reader, so it
// speaks to them, and has only the controls that are theirs to press.

// boardPage shows a match, in any stage, to a request's user.
func (s *service) boardPage(ctx context.Context, r chat.Request, t *core.LoadedMatch, pressed string) (chat.BoardPage, error) {
	page := chat.BoardPage{
		Title: t.Title(), Setup: t.Setup.Short(), Stage: t.Stage, Revision: t.Revision,
		Seats: s.seatsOnPage(t, r.User), Moves: publicMoves(t),
		Notes: say.Lines(s.Captions(t)...), Tools: []chat.Button{rulesButton(t)},
	}
	var err error
	switch {
	case t.Stage == store.Choosing:
		err = s.choiceOnPage(&page, t, r.User)
	case t.Play == nil:
		err = s.invitationOnPage(&page, t, r.User)
	case t.Play.Over():
		s.endingOnPage(&page, t, r.User)
	default:
		err = s.playOnPage(&page, t, t.SeatOf(r.User), pressed)
	}
	if err == nil && !t.Stage.Live() && t.Involves(r.User) {
		err = s.sequelOnPage(ctx, &page, t, r.User)
	}
	return page, err
}

func (s *service) seatsOnPage(t *core.LoadedMatch, reader string) []chat.BoardSeat {
	seats := make([]chat.BoardSeat, len(t.Players))
	for i, user := range t.Players {
		seat, shown := rules.Seat(i), &seats[i]
		shown.Name, shown.You = chat.Mention(user), seat == t.SeatOf(reader)
		if t.Play == nil {
			continue // who sits where is not settled
		}
		outcome := t.Outcome()
		shown.Mark, shown.Notes, shown.ToMove, shown.Won = render.Mark(seat), t.NotesOn(seat), t.Play.Awaits(seat), outcome.Won(seat)
		if outcome.Scores != nil {
			shown.Score = render.Score(outcome.Scores[i])
		}
		if shown.Timed = t.Clock != nil && user != store.Referee; !shown.Timed {
			continue
		}
		if t.Play.Left(seat) != match.Flagged {
			shown.Left = t.Clock.Left[seat]
		}
		if t.OnTheClock(seat) {
			shown.Deadline = s.WallTime(t.Clock.Deadline(seat))
		}
	}
	return seats
}

// publicMoves lists the moves that stand, unless the game has secrets.
func publicMoves(t *core.LoadedMatch) (moves []chat.BoardMove) {
	if t.Play == nil || t.Terms.Secret {
		return nil
	}
	for _, action := range t.Play.Line() {
		if action.Kind == match.Moved {
			moves = append(moves, chat.BoardMove{Seat: action.Seat, Move: action.Move})
		}
	}
	return moves
}

func (s *service) invitationOnPage(page *chat.BoardPage, t *core.LoadedMatch, user string) error {
	cover, err := core.CoverOf(t.Setup, t.Setup.Language)
	if err != nil {
		return err
	}
	s.Illustrate(&page.Menu, cover)
	if !t.Stage.Live() {
		page.Status = whyUnplayed(t)
		if t.Involves(user) {
			page.Menu.Rows = chat.ButtonRows(s.UnplayedButtons(t)...)
		}
		return nil
	}
	host, joined, expected := user == t.Terms.Host, slices.Contains(t.Players, user), slices.Contains(t.Expected(), user)
	page.YourTurn, page.Status, page.Prompt = expected, invitationCall(t), summaryOf(t.Setup)
	page.Notes = say.Dotted(whoStarts(t), t.ClockNote(), ratedNote(t), s.lapsesNote(t))
	page.Menu.Rows = rowWith(invitationButtons(t), map[chat.Verb]bool{
		verbJoin: expected || t.Terms.Open && !joined, verbDecline: expected || joined && !host, verbBegin: host, verbWithdraw: host,
	})
	return nil
}

func (s *service) choiceOnPage(page *chat.BoardPage, t *core.LoadedMatch, user string) error {
	first, prompt, err := s.showFirstPosition(&page.Menu, t)
	page.Setup = first.Short()
	page.Prompt, page.Notes = prompt, say.Lines(page.Notes, say.Dotted(ratedNote(t), t.ClockNote()))
	page.Status = say.T("{player} is choosing who starts.", "player", chat.Mention(t.Terms.Chooser))
	if page.YourTurn = user == t.Terms.Chooser; page.YourTurn {
		page.Status = say.T("Look at the position, and choose who starts.")
	}
	if t.Involves(user) {
		page.Menu.Rows = rowWith(choiceButtons(t), map[chat.Verb]bool{verbChoose: page.YourTurn, verbWithdraw: true})
		page.Tools = append(page.Tools, s.UnplayedButtons(t)...)
	}
	return err
}

// rowWith keeps the buttons whose verbs are wanted.
func rowWith(buttons []chat.Button, wanted map[chat.Verb]bool) []chat.Row {
	return chat.ButtonRows(slices.DeleteFunc(buttons, func(b chat.Button) bool {
		c, _ := chat.ParseControl(b.ID)
		return !wanted[c.Verb]
	})...)
}

func (s *service) playOnPage(page *chat.BoardPage, t *core.LoadedMatch, viewer rules.Seat, pressed string) error {
	page.Last, page.Notes = lastTurns(t, viewer), say.Lines(page.Notes, ratedNote(t))
	if viewer != rules.Spectator && t.Play.Left(viewer) == "" {
		page.Tools, page.Question = toolsOnPage(t, viewer), takeBackOnPage(t, viewer)
	}
	if page.YourTurn = t.Play.Awaits(viewer); page.YourTurn {
		page.Status = say.T("Your turn.")
		return s.menuOnPage(page, t, viewer, pressed)
	}
	page.Status = say.T("Waiting for {players}.", "players", t.Names(t.Play.Movers()))
	if len(t.Awaited()) == 0 {
		page.Status = whoseTurn(t, viewer)
	}
	s.illustratePage(page, t, viewer)
	return nil
}

// illustratePage draws a match as it stands. Viewers who see the same share a picture.
func (s *service) illustratePage(page *chat.BoardPage, t *core.LoadedMatch, viewer rules.Seat) {
	scene := t.Play.View(viewer).Scene()
	if !t.Terms.Secret {
		viewer = rules.Spectator
	}
	s.IllustrateMatch(&page.Menu, t, viewer, scene)
}

// menuOnPage shows a mover their choices, going on from the control that they
// pressed last if that holds a draft which is still good.
func (s *service) menuOnPage(page *chat.BoardPage, t *core.LoadedMatch, mover rules.Seat, pressed string) error {
	view, base := t.Play.View(mover), chat.Control{Subject: t.ID, Stamp: t.Play.Stamp(mover)}
	var draft string
	if c, _ := chat.ParseControl(pressed); (c.Verb == verbDraft || c.Verb == verbPrivateDraft) && c.Subject == t.ID && c.Stamp == base.Stamp {
		draft = c.Text
	}
	menu, err := view.Menu(draft)
	if err != nil && draft != "" {
		return s.menuOnPage(page, t, mover, "")
	}
	if err != nil {
		return err
	}
	if menu.Scene == nil {
		s.illustratePage(page, t, mover)
	} else {
		s.Illustrate(&page.Menu, t.Picture(menu.Scene))
	}
	page.Menu.OfferOnPage(menu, boardVerbs, base, draft)
	page.Prompt, page.Stamp, page.Typed = say.Plain(chat.PromptOnPage(menu)), base.Stamp, base.With(verbMove).String()
	if draft != "" {
		base.Verb, base.Text = verbDraft, menu.Back
		page.Draft, page.Back = pressed, base.String()
	}
	return nil
}

// toolsOnPage keeps each tool in its place, disabled while it is of no use.
func toolsOnPage(t *core.LoadedMatch, seat rules.Seat) (tools []chat.Button) {
	if !t.Terms.NoHints {
		hint := t.Control(verbHint).Button(say.T("Hint"), chat.Agree)
		hint.Disabled = !t.Play.Awaits(seat)
		tools = append(tools, hint)
	}
	if allowsTakeBacks(t) {
		takeBack := takeBackControl(t)
		takeBack.Disabled = t.Play.CheckTakeBack(seat) != nil || takeBackAsked(t)
		tools = append(tools, takeBack)
	}
	return append(tools, rulesButton(t), t.Control(verbAskResign).Button(say.T("Resign"), chat.Plain))
}

// takeBackOnPage tells a player of a request to take a move back.
func takeBackOnPage(t *core.LoadedMatch, seat rules.Seat) chat.Message {
	switch {
	case !takeBackAsked(t), t.TakeBack.Refused && t.TakeBack.Seat != seat:
		return chat.Message{}
	case t.TakeBack.Refused:
		return chat.Message{Text: say.T("{player} would rather play on.", "player", t.Name(seat.Other()))}
	case t.TakeBack.Seat == seat:
		return chat.Message{Text: say.T("You have asked {player} to let you take your move back.", "player", t.Name(seat.Other()))}
	}
	question := say.T("{player} asks to take back their last move. Do you agree?", "player", t.Name(seat.Other()))
	if isRated(t) {
		question = say.Sentences(question, say.T("If you do, the game is not rated."))
	}
	return chat.Message{Text: question, Rows: consentRows(chat.Control{Subject: t.ID, Stamp: fmt.Sprint(t.TakeBack.Progress)})}
}

func (s *service) endingOnPage(page *chat.BoardPage, t *core.LoadedMatch, user string) {
	viewer := t.SeatOf(user)
	s.illustratePage(page, t, viewer)
	lines := verdict(t, true)
	page.Status, page.Prompt, page.Last = lines[0], say.Lines(lines[1:]...), lastTurns(t, viewer)
	buttons := s.AfterButtons(t)
	if viewer == rules.Spectator {
		buttons = slices.DeleteFunc(buttons, func(b chat.Button) bool { return b.ID == t.Control(verbRematch).String() })
	}
	page.Menu.Rows = chat.ButtonRows(buttons...)
}

// sequelOnPage leads a player of a match that is over to the one that follows
// it: a rematch, or their next in the same lesson or tournament.
func (s *service) sequelOnPage(ctx context.Context, page *chat.BoardPage, t *core.LoadedMatch, user string) error {
	if t.Terms.Part.ID == "" {
		if next := s.liveSequel(ctx, chat.IDFrom(t.ID)); next != nil && next.Stage == store.Gathering && slices.Contains(next.Terms.Invited, user) {
			accept := chat.Control{Verb: verbJoin, Subject: next.ID}.Button(say.T("Accept"), chat.Agree)
			page.Question = chat.Message{Text: say.T("{player} asks for a rematch.", "player", chat.Mention(next.Terms.Host)), Rows: chat.ButtonRows(accept)}
		}
		return nil
	}
	live, err := s.Store.Live(ctx, user)
	for _, entry := range live {
		if next, err := s.Store.Match(ctx, entry.Match); err == nil && next.Terms.Part.ID == t.Terms.Part.ID {
			show := chat.Control{Verb: chat.VerbBoard, Subject: next.ID}.Button(say.T("Show the board"), chat.Bold)
			page.Question = chat.Message{Text: say.T("Your next game is ready."), Rows: chat.ButtonRows(show)}
			if t.Result == nil || t.Result.Void {
				page.Next = next.ID // there is no result to look at first
			}
		}
	}
	return err
}

// liveSequel follows the IDs that [service.openSequel] tries, to a match that is live.
func (s *service) liveSequel(ctx context.Context, id string) *store.Match {
	for ; ; id = chat.IDFrom(id) {
		switch next, err := s.Store.Match(ctx, id); {
		case err != nil:
			return nil
		case next.Stage.Live():
			return next
		}
	}
}

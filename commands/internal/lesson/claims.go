package lesson

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/lesson/question"
	"referee/commands/internal/sheets"
	"referee/rules"
	"referee/rules/deal"
	"referee/rules/match"
	"referee/rules/notebook"
	"referee/rules/say"
	"referee/store"
)

// The class reasons together by claims. The referee never says whether one is right:
// a pupil who doubts it plays the position out, and the referee defends it. A claim
// is a position and a result, so no pupil's words reach another.

// The number of each of these is a step.
const (
	verbClaims    chat.Verb = "Lc"
	verbClaim     chat.Verb = "Lc+" // its text is a spot or a result; with none, a spot or a move is typed
	verbAskClaim  chat.Verb = "Lc?"
	verbChallenge chat.Verb = "Lcx" // its text is the claim's ID
	verbRubOut    chat.Verb = "Lc-" // likewise
)

const (
	partChallenge = "claim"

	maxClaims      = 120 // in a lesson
	maxClaimsOfOne = 8   // that stand, so that nobody fills the page alone
)

func (s *service) claimsFeature() core.Feature {
	return core.Feature{
		Verbs: core.VerbTable{
			verbClaims:    s.pressClaims,
			verbClaim:     s.pressClaims,
			verbRubOut:    s.pressClaims,
			verbAskClaim:  s.pressAskClaim,
			verbChallenge: s.pressChallenge,
		},
		Concluded: s.settleChallenge,
		Caption:   func(t *core.LoadedMatch) say.Text { return t.CaptionIn(partChallenge) },
		AfterButtons: func(t *core.LoadedMatch) []chat.Button {
			if t.Terms.Part.Kind != partChallenge {
				return nil
			}
			c, _ := chat.ParseControl(t.Terms.Part.Note)
			return []chat.Button{chat.Control{Verb: verbClaims, Subject: c.Subject, N: c.N}.Button(say.T("Class claims"), chat.Bold)}
		},
	}
}

func (l class) hasClaims(step int) bool { return deal.Suits(l.steps[step].Setup) }

func (l class) claimsButton(step int) chat.Button {
	return l.control(verbClaims, step).Button(say.T("Class claims"), chat.Plain)
}

// A debate is what the class's claims in one step are about: a page of a notebook
// if the game has one, and otherwise the position that is set.
type debate struct {
	class
	step    int
	set     *match.Match
	page    notebook.Page
	charted bool
}

func (s *service) loadDebate(ctx context.Context, r chat.Request, c chat.Control) (d debate, err error) {
	if d.class, err = s.loadAt(ctx, r, c, c.N); err != nil {
		return d, err
	}
	if d.step = c.N; !d.hasClaims(d.step) {
		return d, chat.ErrUnknownControl
	}
	if d.set, err = d.setPosition(d.step, 1); err != nil {
		return d, err
	}
	var book notebook.Book
	if book, d.charted = notebook.Open(d.set.Setup()); d.charted {
		d.page, _ = question.PageOf(book, d.set.State())
	}
	return d, nil
}

// topic is the same for all the steps whose claims belong together.
func (d debate) topic() string {
	if d.charted {
		return d.page.String() + " " + d.page.ID()
	}
	return d.set.Setup().String() + " " + d.steps[d.step].Position()
}

func (d debate) claims() []store.ClassClaim {
	return slices.DeleteFunc(slices.Clone(d.Claims), func(c store.ClassClaim) bool { return c.Topic != d.topic() })
}

func claimWithID(l *store.Lesson, id string) int {
	return slices.IndexFunc(l.Claims, func(c store.ClassClaim) bool { return strconv.Itoa(c.ID) == id })
}

// stampOf tells a claim from a later one that has taken its ID.
func stampOf(c store.ClassClaim) string { return chat.IDFrom(c.Topic + c.Label + string(c.Result)) }

var errClaimGone = rules.RefuseWith(say.T("That claim has been beaten or rubbed out."))

// pressClaims shows the class's claims, after making or rubbing out one if it is asked to.
func (s *service) pressClaims(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	d, err := s.loadDebate(ctx, r, c)
	if err == nil && c.Verb != verbClaims {
		err = s.takePart(ctx, r, d)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	var claim store.ClassClaim
	if c.Verb == verbClaim {
		if claim, err = s.readClaim(ctx, r, d, c.Text); err != nil {
			return chat.Reply{}, err
		}
	}
	d.Lesson, err = core.Revise(ctx, s, r.ID, func() (*store.Lesson, error) { return s.lessons().Load(ctx, d.ID) }, func(l *store.Lesson, _ *store.Change) error {
		switch d.Lesson = l; c.Verb {
		case verbClaim:
			return d.add(claim, r.User)
		case verbRubOut:
			return d.rubOut(r, c.Text)
		default:
			return core.ErrUnchanged
		}
	})
	if err != nil {
		return chat.Reply{}, err
	}
	m, err := s.claimsMessage(ctx, r, d)
	return chat.Panel(r, m), err
}

// takePart makes a user who claims or challenges one of the class, unless they teach it.
func (s *service) takePart(ctx context.Context, r chat.Request, d debate) error {
	switch {
	case d.Over:
		return d.errOver()
	case r.User == d.Teacher:
		return nil
	}
	return s.join(ctx, r, d.class, false)
}

// readClaim reads a claim that was picked or typed.
func (s *service) readClaim(ctx context.Context, r chat.Request, d debate, picked string) (store.ClassClaim, error) {
	entered := strings.Join(r.Values, " ")
	claim, position := store.ClassClaim{Topic: d.topic(), Result: rules.Loss}, d.set
	switch result := rules.Result(picked); {
	case d.charted:
		at, err := d.page.ParseSpot(cmp.Or(picked, entered))
		if err != nil {
			return claim, err
		}
		claim.Label, position = d.page.Label(at), d.page.Position(at)
		if position.Over() {
			// Nothing is left to play, so the rules themselves settle it.
			sheet, err := sheets.Fill(ctx, s.Thinker, d.page, []notebook.Entry{notebook.EntryOf(position.State())})
			if err != nil {
				return claim, err
			}
			claim.Beaten = len(sheet.Marked(notebook.Safe)) == 0
		}
	case result == rules.Win || result == rules.Loss || result == rules.Draw:
		claim.Result = result
	default:
		mover := position.Movers()[0]
		after, err := position.Play(mover, s.RespellMove(r, position.State(), mover, entered), time.Time{}, core.NewRand())
		if err != nil {
			return claim, err
		}
		claim.Label, position = string(after.Line()[0].Move), after.Fork()
		if claim.Beaten = after.Over() && !after.Outcome().Won(mover); after.Awaits(mover) {
			claim.Result = rules.Win
		}
	}
	claim.Position = position.Record()
	return claim, nil
}

func (d debate) add(claim store.ClassClaim, user string) error {
	own := 0
	for _, other := range d.Claims {
		if other.Topic == claim.Topic && other.Label == claim.Label && other.Result == claim.Result {
			return core.ErrUnchanged // it is on the page already, standing or beaten
		}
		if claim.ID = max(claim.ID, other.ID); other.By == user && !other.Beaten && other.Topic == claim.Topic {
			own++
		}
	}
	switch {
	case len(d.Claims) >= maxClaims:
		return rules.RefuseWith(say.T("The class has made {n} claims, which is the most that a lesson holds.", "n", maxClaims))
	case own >= maxClaimsOfOne && user != d.Teacher:
		return rules.RefuseWith(say.T("You have {n} claims standing. Leave some for the others, or challenge one of theirs.", "n", maxClaimsOfOne))
	}
	claim.ID, claim.By = claim.ID+1, user
	d.Claims = append(d.Claims, claim)
	return nil
}

func (d debate) mayRubOut(r chat.Request, claim store.ClassClaim) bool {
	return claim.By == r.User && !claim.Beaten || checkRunsLesson(r, d.Lesson) == nil
}

func (d debate) rubOut(r chat.Request, id string) error {
	i := claimWithID(d.Lesson, id)
	switch {
	case i < 0:
		return core.ErrUnchanged
	case !d.mayRubOut(r, d.Claims[i]):
		return rules.RefuseWith(say.T("Only whoever made a claim can rub it out. If you doubt it, challenge it."))
	}
	d.Claims = slices.Delete(d.Claims, i, i+1)
	return nil
}

func (s *service) pressAskClaim(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	d, err := s.loadDebate(ctx, r, c)
	if err != nil {
		return chat.Reply{}, err
	}
	form := &chat.Form{ID: c.With(verbClaim).String(), Title: say.T("Which move wins?"), Fields: []chat.Field{{Label: say.T("Your move")}}}
	if d.charted {
		form.Title, form.Fields = say.T("What is safe to leave?"), []chat.Field{{Label: d.page.TitleText(), Example: d.page.Label(notebook.Spot{X: 9, Y: 4})}}
	}
	return chat.Reply{Form: form}, nil
}

// pressChallenge starts a game in which the referee takes the side that a claim favours.
func (s *service) pressChallenge(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	d, err := s.loadDebate(ctx, r, c)
	if err == nil {
		err = s.takePart(ctx, r, d)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	i := claimWithID(d.Lesson, c.Text)
	if i < 0 || d.Claims[i].Beaten {
		return chat.Reply{}, errClaimGone
	}
	claim := d.Claims[i]
	position, err := match.Replay(s.Games, claim.Position)
	if err != nil || position.Over() {
		return chat.Reply{}, cmp.Or(err, chat.ErrUnknownControl)
	}
	// The note is this control, which says which claim it is, and leads back to the claims.
	c.Stamp = stampOf(claim)
	part := store.Part{Kind: partChallenge, ID: d.ID, Note: c.String(), Caption: say.T("⚔️ Challenging a claim of the class: {claim}", "claim", d.claimText(claim, say.Code))}
	live, err := s.Store.Live(ctx, r.User)
	for _, entry := range live {
		if t, err := s.LoadMatch(ctx, entry.Match); err == nil && t.Terms.Part.Note == part.Note {
			return s.PressBoard(ctx, r, t.Control(chat.VerbBoard))
		}
	}
	if err != nil {
		return chat.Reply{}, err
	}
	seat := position.Movers()[0]
	if claim.Result == rules.Win {
		seat = seat.Other()
	}
	seating := []string{store.Referee, store.Referee}
	seating[seat] = r.User
	return s.OpenMatch(ctx, r, chat.IDFrom(r.ID), store.Terms{
		Setup: claim.Position.Setup, From: &claim.Position, Seating: seating, Level: rules.Expert, Practice: true, Part: part,
	})
}

// settleChallenge notes how a claim fared in a game that was played out.
func (s *service) settleChallenge(ctx context.Context, e *core.Edit) error {
	if e.Terms.Part.Kind != partChallenge || !e.Play.State().Outcome().Over {
		return nil
	}
	l, err := s.lessons().Load(ctx, e.Terms.Part.ID)
	c, _ := chat.ParseControl(e.Terms.Part.Note)
	i := claimWithID(l, c.Text)
	if err != nil || i < 0 || c.Stamp != stampOf(l.Claims[i]) {
		_, fault := chat.RefusalIn(err)
		return fault // the lesson or the claim has gone
	}
	claim, points := &l.Claims[i], e.Points(e.People()[0])
	if claim.Beaten = claim.Beaten || points == 1 || points > 0 && claim.Result != rules.Draw; !claim.Beaten {
		claim.Stood++
	}
	e.Change.Put = append(e.Change.Put, l)
	return nil
}

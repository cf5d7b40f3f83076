package lesson

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/lesson/plan"
	"referee/commands/internal/lesson/question"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// The stamp of each of these is a step and an attempt at it, such as "2.0". The
// attempt is looked for only in the work of whoever presses.
const (
	verbPick     chat.Verb = "Lq"  // its text is an option or a move; where there are none, what is typed
	verbUnpick   chat.Verb = "Lq-" // its text is an option, or "" for all
	verbHandIn   chat.Verb = "Lq!"
	verbDraft    chat.Verb = "Lqd" // its text is the draft of a move, or the picture to look at
	verbAskPicks chat.Verb = "Lq?"
)

// maxPicks is more moves than any question has right.
const maxPicks = 20

var questionMenuVerbs = chat.MenuVerbs{Move: verbPick, Draft: verbDraft, PrivateDraft: verbDraft, Form: verbAskPicks}

func (s *service) questionFeature() core.Feature {
	return core.Feature{Verbs: core.VerbTable{
		verbPick:     s.pressAnswer,
		verbUnpick:   s.pressAnswer,
		verbHandIn:   s.pressAnswer,
		verbDraft:    s.pressAnswer,
		verbAskPicks: s.pressAskPicks,
	}}
}

// A paper is one attempt at a question.
type paper struct {
	class
	work        *store.Work
	step, index int
	positions   []*match.Match // the question's, in the reader's language
}

func (p paper) attempt() *store.Attempt { return &p.work.In(p.step).Attempts[p.index] }

func (p paper) question() *store.Question { return p.attempt().Question }

func (p paper) task() plan.Step { return p.steps[p.step] }

func (p paper) control(v chat.Verb, text string) chat.Control {
	return chat.Control{Verb: v, Subject: p.ID, Stamp: fmt.Sprint(p.step, ".", p.index), Text: text}
}

// paperAt finds the attempt that a stamp names.
func (s *service) paperAt(r chat.Request, l class, w *store.Work, stamp string) (paper, error) {
	p := paper{class: l, work: w}
	_, err := fmt.Sscanf(stamp, "%d.%d", &p.step, &p.index)
	if err != nil || p.step < 0 || p.step >= len(l.steps) || p.index < 0 || p.index >= len(w.In(p.step).Attempts) || p.question() == nil {
		return p, chat.ErrUnknownControl
	}
	for _, record := range p.question().Positions {
		m, err := match.Replay(s.Games, record)
		if err != nil {
			return p, err
		}
		p.positions = append(p.positions, m.In(s.OwnLanguage(r)))
	}
	return p, nil
}

// openQuestion shows a pupil their question of a step, posing one if none is open.
func (s *service) openQuestion(ctx context.Context, r chat.Request, v visit) (chat.Reply, error) {
	var posed store.Attempt
	if v.steps[v.step].Kind != plan.Ask && openAttempt(v.work, v.step) == nil {
		order, err := s.orderFor(ctx, v.class, v.step, []string{r.User})
		if order.Dealt = v.dealt; err == nil {
			posed, err = s.pose(ctx, order, v.work.In(v.step).Attempts)
		}
		if err != nil {
			return chat.Reply{}, err
		}
	}
	w, err := s.reviseWork(ctx, v.Lesson, r.User, "", func(w *store.Work) error {
		if w.Step = v.step; posed.Question != nil && openAttempt(w, v.step) == nil {
			begin(w, v.step, posed)
		}
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if v.steps[v.step].Kind == plan.Ask {
		return chat.Panel(r, v.teachersQuestion(w, v.step)), nil
	}
	p, err := s.paperAt(r, v.class, w, fmt.Sprint(v.step, ".", len(w.In(v.step).Attempts)-1))
	if err != nil {
		return chat.Reply{}, err
	}
	return s.showPaper(r, p, "")
}

// pose makes a new attempt. Another try at the question that is set has the same question.
func (s *service) pose(ctx context.Context, order question.Order, earlier []store.Attempt) (store.Attempt, error) {
	if i := slices.IndexFunc(earlier, func(a store.Attempt) bool { return !a.Dealt }); i >= 0 && !order.Dealt {
		again := *earlier[i].Question
		again.Picked = nil
		return store.Attempt{Question: &again, Position: earlier[i].Position}, nil
	}
	a, err := core.Think(ctx, s.Thinker, order.Pose)
	if err == nil && a.Question == nil {
		err = rules.RefuseWith(say.T("I ask only what I have proved, and I found no new question in time. Nothing is lost: please try again."))
	}
	return a, err
}

// pressAnswer changes what a pupil has picked, or hands it in, and shows the question.
func (s *service) pressAnswer(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	l, err := s.loadAt(ctx, r, c, 0)
	if err != nil {
		return chat.Reply{}, err
	}
	var p paper
	_, err = s.reviseWork(ctx, l.Lesson, r.User, r.ID, func(w *store.Work) (err error) {
		switch p, err = s.paperAt(r, l, w, c.Stamp); {
		case err != nil:
			return err
		case !p.attempt().Open() || c.Verb == verbDraft:
			return core.ErrUnchanged
		case l.Over:
			return l.errOver()
		case !l.mayOpen(w, p.step):
			return l.errMovedOn()
		case c.Verb == verbUnpick:
			p.question().Picked = slices.DeleteFunc(p.question().Picked, func(name string) bool { return c.Text == "" || name == c.Text })
			return nil
		case c.Verb == verbPick:
			if err := s.pick(r, p, c.Text); err != nil || !p.takesOneAnswer() {
				return err
			}
		}
		return s.handIn(ctx, r, p)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	draft := c.Text
	if c.Verb != verbDraft && p.task().Kind == plan.WinningMoves {
		draft = ""
	}
	return s.showPaper(r, p, draft)
}

func (p paper) takesOneAnswer() bool { return question.InARow(p.task()) > 1 }

// handIn marks a question. The mark tells something of its positions, so fair play
// may withhold it, though the lesson's own secret does not.
func (s *service) handIn(ctx context.Context, r chat.Request, p paper) error {
	game, setup := p.task().Setup.Game, p.task().Setup
	if len(p.positions) > 0 {
		setup = p.positions[0].Setup()
		if err := s.Advise(ctx, core.Advice{To: r, Game: game, Positions: chat.Each(p.positions, (*match.Match).State), Established: true}); err != nil {
			return err
		}
	}
	question.Mark(p.attempt(), setup.Short(), time.Now().UTC())
	p.attempt().Revealed = s.secretIsOut(p.class, game)
	return nil
}

// pick adds an option or a move to the answer, or whatever was typed.
func (s *service) pick(r chat.Request, p paper, text string) (err error) {
	q, names := p.question(), []string{text}
	switch entered := strings.Join(r.Values, " "); {
	case q.Options == nil:
		names, err = question.ReadMoves(p.positions[0], q, text+" "+entered, func(move string) string {
			return s.RespellMove(r, p.positions[0].State(), p.positions[0].Movers()[0], move)
		})
	case text == "":
		names, err = question.ReadOptions(q, entered)
	case !slices.Contains(q.Options, text):
		err = chat.ErrUnknownControl
	}
	if err != nil {
		return err
	}
	for _, name := range names {
		if !slices.Contains(q.Picked, name) {
			q.Picked = append(q.Picked, name)
		}
	}
	if q.Options == nil && len(q.Picked) > maxPicks {
		return rules.RefuseWith(say.T("Fewer moves win than that. Clear your list, and think again."))
	}
	return nil
}

// pressAskPicks opens one of the game's forms or, as number 0, one for a whole list.
func (s *service) pressAskPicks(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	l, err := s.loadAt(ctx, r, c, 0)
	if err != nil {
		return chat.Reply{}, err
	}
	w, err := s.Store.Work(ctx, l.Lesson, r.User)
	if err != nil {
		return chat.Reply{}, err
	}
	p, err := s.paperAt(r, l, w, c.Stamp)
	if err != nil {
		return chat.Reply{}, err
	}
	send := p.control(verbPick, "")
	if options := p.question().Options; options != nil {
		field := chat.Field{Label: say.T("The safe positions"), Example: strings.Join(options[:2], " ")}
		return chat.Reply{Form: &chat.Form{ID: send.String(), Title: plan.KindTitle(plan.Safe), Fields: []chat.Field{field}}}, nil
	}
	menu, err := p.positions[0].View(p.positions[0].Movers()[0]).Menu(c.Text)
	if err != nil {
		return chat.Reply{}, err
	}
	if form := chat.ChoiceNumbered(menu, c.N).Form; form != nil {
		return chat.Reply{Form: chat.FormOf(form, send)}, nil
	}
	field := chat.Field{Label: say.T("Moves, with ; between them")}
	return chat.Reply{Form: &chat.Form{ID: send.String(), Title: plan.KindTitle(plan.WinningMoves), Fields: []chat.Field{field}}}, nil
}

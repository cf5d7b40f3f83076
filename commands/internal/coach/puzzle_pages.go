package coach

import (
	"cmp"
	"context"
	"strconv"
	"strings"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/thinking"
	"referee/render"
	"referee/rules"
	"referee/rules/deal"
	"referee/rules/say"
	"referee/store"
)

var puzzleMenuVerbs = chat.MenuVerbs{Move: verbPuzzleMove, Draft: verbPuzzleDraft, PrivateDraft: verbPuzzleDraft, Form: verbPuzzleForm}

func (s *service) showPuzzle(ctx context.Context, r chat.Request, progress *store.Progress, p *store.Puzzle, remark say.Text) (chat.Reply, error) {
	q, err := s.findPuzzle(ctx, r, progress, p.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	m, err := s.puzzleMessage(q, "", remark, rules.Hint{})
	return chat.Panel(r, m), err
}

// showPuzzleAfterTry shows a puzzle after a try, and the reason once it is closed.
func (s *service) showPuzzleAfterTry(ctx context.Context, r chat.Request, q loadedPuzzle, remark say.Text) (chat.Reply, error) {
	var reason rules.Hint
	var err error
	if q.closed() {
		reason, err = s.Thinker.Hint(ctx, thinking.Now(q.position), q.mover(), rules.Solution)
		// The mark is saved, and matters more than the reason.
		s.Report("explain a puzzle", err)
		if _, right, _ := q.try(string(reason.Move)); !right {
			reason = rules.Hint{} // a hurried guess, which would contradict the mark
		}
	}
	m, err := s.puzzleMessage(q, "", remark, reason)
	return chat.Panel(r, m), err
}

func (s *service) pressPuzzleDraft(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	q, err := s.loadPuzzle(ctx, r, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	m, err := s.puzzleMessage(q, c.Text, say.Text{}, rules.Hint{})
	return chat.Panel(r, m), err
}

// pressPuzzleForm opens one of the game's forms, or as number 0, one for any move.
func (s *service) pressPuzzleForm(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	q, err := s.loadPuzzle(ctx, r, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	menu, err := q.position.View(q.mover()).Menu(c.Text)
	if err != nil {
		return chat.Reply{}, err
	}
	c.Verb, c.Text = verbPuzzleMove, ""
	if form := chat.ChoiceNumbered(menu, c.N).Form; form != nil {
		return chat.Reply{Form: chat.FormOf(form, c)}, nil
	}
	return chat.Reply{Form: &chat.Form{ID: c.String(), Title: say.T("Which move wins?"), Fields: []chat.Field{{Label: say.T("Your move")}}}}, nil
}

func (q loadedPuzzle) title() say.Text {
	title := say.T("🧩 **Puzzle**")
	switch {
	case q.daily():
		title = say.T("🧩 **Daily puzzle**, {date}", "date", dayOfYear(q.Day))
	case !q.chosen():
		stars := strings.Repeat("★", q.Grade) + strings.Repeat("☆", max(int(deal.Hardest)-q.Grade, 0))
		title = say.Joined(" ", title, say.Plain(stars))
	}
	return say.Dotted(title, core.HeadingOf(q.position.Setup(), q.invented))
}

// dayOfYear writes a date such as "2 January".
func dayOfYear(date time.Time) say.Text {
	return say.T("{day} {month, select, 1 {January} 2 {February} 3 {March} 4 {April} 5 {May} 6 {June} "+
		"7 {July} 8 {August} 9 {September} 10 {October} 11 {November} other {December}}",
		"day", date.Day(), "month", strconv.Itoa(int(date.Month())))
}

func (q loadedPuzzle) task() say.Text {
	if q.game().Team {
		return say.T("**Find a move after which the game can still be won.**")
	}
	return say.T("You are {mark}. **Find a move that wins against any defence.**", "mark", render.Mark(q.mover()))
}

func (s *service) puzzleMessage(q loadedPuzzle, draft string, remark say.Text, reason rules.Hint) (chat.Message, error) {
	view := q.position.View(q.mover())
	menu, err := view.Menu(draft)
	if err != nil {
		return chat.Message{}, err
	}
	scene := view.Scene()
	for _, other := range []any{menu.Scene, reason.Scene} {
		if other != nil {
			scene = other
		}
	}
	var m chat.Message
	board := render.BoardOf(q.position, scene)
	board.Title = q.invented
	s.Illustrate(&m, board)
	text := chat.Lines{q.title()}
	if !q.closed() {
		text.Add(say.Plain(menu.Prompt))
		m.Offer(s.Platform(), menu, puzzleMenuVerbs, chat.Control{Subject: q.ID}, draft)
	}
	text.Add(remark, q.status(), chat.After("💡", say.Plain(reason.Text)), q.streakNote())
	m.Text, m.Rows = text.Text(), append(m.Rows, q.toolRow(draft, menu.Back))
	return m, nil
}

// status says what has been found, and what is left to do.
func (q loadedPuzzle) status() say.Text {
	list := func(moves []rules.Move) say.Text { return say.And(say.Each(moves, say.Code)...) }
	switch left := len(q.Answers) - len(q.Found); {
	case q.Shown:
		return say.T("**The answer:** only {moves} {n, plural, one {wins} other {win}}.", "moves", list(q.Answers), "n", len(q.Answers))
	case left == 0:
		return say.T("✅ **Solved!** {moves} {n, plural, one {wins} other {win}}, and no other move does.", "moves", list(q.Found), "n", len(q.Found))
	case len(q.Found) == 0:
		return q.task()
	default:
		return say.Sentences(
			say.T("✅ **Solved!** {moves} {n, plural, one {wins} other {win}}.", "moves", list(q.Found), "n", len(q.Found)),
			say.T("{n, plural, =1 {So does one other move: can you find it?} other {So do # other moves: can you find another?}}", "n", left))
	}
}

func (q loadedPuzzle) streakNote() say.Text {
	day := q.days.Today()
	if q.Day.After(day) {
		day = q.Day // the server's clock has been put back
	}
	switch streak := q.days.Streak(q.progress, day); {
	case !q.daily():
		return say.Text{}
	case q.untried():
		return say.Small(say.T("Your first try counts for your streak, which stands at {n, plural, one {# day} other {# days}}", "n", streak))
	case streak > 0:
		return say.T("🔥 Your streak: **{n, plural, one {# day} other {# days}}**. The next puzzle comes {when}.", "n", streak, "when", say.Time(q.days.End(day)))
	}
	return say.Small(say.T("A streak needs the first try to be right. The next puzzle comes {when}", "when", say.Time(q.days.End(day))))
}

// toolRow keeps each button in one place while the puzzle is open, so that a
// second tap on any of them lands on nothing costly.
func (q loadedPuzzle) toolRow(draft, earlierDraft string) chat.Row {
	own := func(v chat.Verb) chat.Control { return chat.Control{Verb: v, Subject: q.ID} }
	manual := chat.Control{Verb: chat.VerbRules, Text: q.position.Setup().RulesName()}.Button(say.T("Rules"), chat.Plain)
	var onward []chat.Button
	if q.closed() || len(q.Found) > 0 {
		onward = append(onward, chat.Control{Verb: verbPuzzle, N: onlyItsRules, Text: cmp.Or(q.Rules, q.game().Name)}.Button(say.T("Next puzzle"), chat.Bold))
	}
	if seen := q.progress.Daily; draft == "" && !q.daily() && (seen == nil || seen.Day.Before(q.days.Today())) {
		onward = append(onward, chat.Control{Verb: verbDaily}.Button(say.T("Daily puzzle"), chat.Agree))
	}
	if q.closed() {
		return chat.Row{Buttons: append(onward, manual)}
	}
	first := manual
	if draft != "" {
		first = chat.Control{Verb: verbPuzzleDraft, Subject: q.ID, Text: earlierDraft}.Button(say.T("Back"), chat.Plain)
	}
	tools := []chat.Button{first, own(verbPuzzleForm).Button(say.T("Type a move"), chat.Plain), own(verbPuzzleGiveUp).Button(say.T("Show the answer"), chat.Plain)}
	return chat.Row{Buttons: append(tools, onward...)}
}

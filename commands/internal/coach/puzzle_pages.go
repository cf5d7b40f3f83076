package coach

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"referee/commands/internal/chat"
	"referee/commands/internal/thinking"
	"referee/render"
	"referee/rules"
	"referee/rules/deal"
	"referee/store"
)

func (s *service) showPuzzle(ctx context.Context, r chat.Request, progress *store.Progress, p *store.Puzzle, remark string) (chat.Reply, error) {
	q, err := s.findPuzzle(ctx, progress, p.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	m, err := s.puzzleMessage(q, "", remark, rules.Hint{})
	return chat.Panel(r, m), err
}

// markedPuzzle shows a puzzle after a try, and the reason once it is closed.
func (s *service) markedPuzzle(ctx context.Context, r chat.Request, q loadedPuzzle, remark string) (chat.Reply, error) {
	var reason rules.Hint
	var err error
	if q.closed() {
		reason, err = s.Thinker.Hint(ctx, thinking.Now(q.position), q.mover(), rules.Solution)
		// The mark is saved, and matters more than the reason.
		s.Report("explain a puzzle", err)
	}
	m, err := s.puzzleMessage(q, "", remark, reason)
	return chat.Panel(r, m), err
}

func (s *service) pressPuzzleDraft(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	q, err := s.loadPuzzle(ctx, r, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	m, err := s.puzzleMessage(q, c.Text, "", rules.Hint{})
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
	form := chat.ChoiceNumbered(menu, c.N).Form
	if form == nil {
		form = &rules.Form{Title: "Which move wins?", Fields: []rules.Field{{Label: "Your move"}}}
	}
	c.Verb, c.Text = verbPuzzleMove, form.Verb
	return chat.Reply{Form: &chat.Form{ID: c.String(), Title: form.Title, Fields: chat.Each(form.Fields, func(f rules.Field) chat.Field { return chat.Field(f) })}}, nil
}

func (q loadedPuzzle) title() string {
	if q.daily() {
		return "🧩 **Daily puzzle**, " + q.Day.Format("2 January") + " · " + chat.HeadingOf(q.position.Setup())
	}
	if q.chosen() {
		return "🧩 **Puzzle** · " + chat.HeadingOf(q.position.Setup())
	}
	stars := strings.Repeat("★", q.Grade) + strings.Repeat("☆", max(int(deal.Hardest)-q.Grade, 0))
	return "🧩 **Puzzle** " + stars + " · " + chat.HeadingOf(q.position.Setup())
}

func (q loadedPuzzle) task() string {
	if q.game().Team {
		return "**Find a move after which the game can still be won.**"
	}
	return "You are " + render.Mark(q.mover()) + ". **Find a move that wins against any defence.**"
}

func (s *service) puzzleMessage(q loadedPuzzle, draft, remark string, reason rules.Hint) (chat.Message, error) {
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
	s.Illustrate(&m, render.BoardOf(q.position, scene))
	text := chat.Lines{q.title()}
	if !q.closed() {
		text.Add(menu.Prompt)
		m.Rows = asPuzzle(chat.LayOut(menu, chat.Control{Subject: q.ID}, draft))
	}
	text.Add(remark, q.tally())
	if reason.Text != "" {
		text.Add("💡 " + reason.Text)
	}
	text.Add(q.streakNote())
	m.Text, m.Rows = text.String(), append(m.Rows, q.toolRow(draft, menu.Back))
	return m, nil
}

// tally says what has been found, and what is left to do.
func (q loadedPuzzle) tally() string {
	wins := func(moves []rules.Move) string {
		if len(moves) == 1 {
			return chat.Code(moves[0]) + " wins"
		}
		return chat.Series(chat.Each(moves, chat.Code), "and") + " win"
	}
	switch left := len(q.Answers) - len(q.Found); {
	case q.Shown:
		return "**The answer:** only " + wins(q.Answers) + "."
	case left == 0:
		return "✅ **Solved!** " + wins(q.Found) + ", and no other move does."
	case len(q.Found) == 0:
		return q.task()
	case left == 1:
		return "✅ **Solved!** " + wins(q.Found) + ". So does one other move: can you find it?"
	default:
		return fmt.Sprintf("✅ **Solved!** %s. So do %d other moves: can you find another?", wins(q.Found), left)
	}
}

func (q loadedPuzzle) streakNote() string {
	day := q.days.Today()
	if q.Day.After(day) {
		day = q.Day // the server's clock has been put back
	}
	switch streak := q.days.Streak(q.progress, day); {
	case !q.daily():
		return ""
	case q.untried():
		return chat.Small("Your first try counts for your streak, which stands at " + chat.Count(streak, "day"))
	case streak > 0:
		return "🔥 Your streak: **" + chat.Count(streak, "day") + "**. The next puzzle comes " + chat.Timestamp(q.days.End(day)) + "."
	}
	return chat.Small("A streak needs the first try to be right. The next puzzle comes " + chat.Timestamp(q.days.End(day)))
}

// toolRow keeps each button in one place while the puzzle is open, so that a
// second tap on any of them lands on nothing costly.
func (q loadedPuzzle) toolRow(draft, earlierDraft string) chat.Row {
	own := func(v chat.Verb) chat.Control { return chat.Control{Verb: v, Subject: q.ID} }
	manual := chat.Control{Verb: chat.VerbRules, Text: q.game().Name}.Button("Rules", chat.Plain)
	var onward []chat.Button
	if q.closed() || len(q.Found) > 0 {
		onward = append(onward, chat.Control{Verb: verbPuzzle, N: onlyItsRules, Text: cmp.Or(q.Rules, q.game().Name)}.Button("Next puzzle", chat.Bold))
	}
	if seen := q.progress.Daily; draft == "" && !q.daily() && (seen == nil || seen.Day.Before(q.days.Today())) {
		onward = append(onward, chat.Control{Verb: verbDaily}.Button("Daily puzzle", chat.Agree))
	}
	if q.closed() {
		return chat.Row{Buttons: append(onward, manual)}
	}
	first := manual
	if draft != "" {
		first = chat.Control{Verb: verbPuzzleDraft, Subject: q.ID, Text: earlierDraft}.Button("Back", chat.Plain)
	}
	tools := []chat.Button{first, own(verbPuzzleForm).Button("Type a move", chat.Plain), own(verbPuzzleGiveUp).Button("Show the answer", chat.Plain)}
	return chat.Row{Buttons: append(tools, onward...)}
}

// asPuzzle turns the controls that [chat.LayOut] made for a board into a puzzle's.
func asPuzzle(rows []chat.Row) []chat.Row {
	verbs := map[chat.Verb]chat.Verb{chat.VerbMove: verbPuzzleMove, chat.VerbDraft: verbPuzzleDraft, chat.VerbPrivateDraft: verbPuzzleDraft, chat.VerbForm: verbPuzzleForm}
	turn := func(id *string) {
		c, _ := chat.ParseControl(*id)
		c.Verb = verbs[c.Verb]
		*id = c.String()
	}
	for _, row := range rows {
		for i := range row.Buttons {
			turn(&row.Buttons[i].ID)
		}
		for i := 0; row.List != nil && i < len(row.List.Items); i++ {
			turn(&row.List.Items[i].Value)
		}
	}
	return rows
}

package commands

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"referee/commands/internal/thinking"
	"referee/render"
	"referee/rules"
	"referee/rules/deal"
	"referee/store"
)

func (s *Service) showPuzzle(ctx context.Context, r Request, progress *store.Progress, p *store.Puzzle, remark string) (Reply, error) {
	q, err := s.findPuzzle(ctx, progress, p.ID)
	if err != nil {
		return Reply{}, err
	}
	m, err := s.puzzleMessage(q, "", remark, rules.Hint{})
	return panel(r, m), err
}

// markedPuzzle shows a puzzle after a try, and the reason once it is closed.
func (s *Service) markedPuzzle(ctx context.Context, r Request, q loadedPuzzle, remark string) (Reply, error) {
	var reason rules.Hint
	var err error
	if q.closed() {
		reason, err = s.thinker.Hint(ctx, thinking.Now(q.position), q.mover(), rules.Solution)
		// The mark is saved, and matters more than the reason.
		s.report("explain a puzzle", err)
	}
	m, err := s.puzzleMessage(q, "", remark, reason)
	return panel(r, m), err
}

func (s *Service) pressPuzzleDraft(ctx context.Context, r Request, c control) (Reply, error) {
	q, err := s.loadPuzzle(ctx, r, c.subject)
	if err != nil {
		return Reply{}, err
	}
	m, err := s.puzzleMessage(q, c.text, "", rules.Hint{})
	return panel(r, m), err
}

// pressPuzzleForm opens one of the game's forms, or as number 0, one for any move.
func (s *Service) pressPuzzleForm(ctx context.Context, r Request, c control) (Reply, error) {
	q, err := s.loadPuzzle(ctx, r, c.subject)
	if err != nil {
		return Reply{}, err
	}
	menu, err := q.position.View(q.mover()).Menu(c.text)
	if err != nil {
		return Reply{}, err
	}
	form := choiceNumbered(menu, c.n).Form
	if form == nil {
		form = &rules.Form{Title: "Which move wins?", Fields: []rules.Field{{Label: "Your move"}}}
	}
	c.verb, c.text = verbPuzzleMove, form.Verb
	return Reply{Form: &Form{ID: c.String(), Title: form.Title, Fields: each(form.Fields, func(f rules.Field) Field { return Field(f) })}}, nil
}

func (q loadedPuzzle) title() string {
	if q.daily() {
		return "🧩 **Daily puzzle**, " + q.Day.Format("2 January") + " · " + headingOf(q.position.Setup())
	}
	if q.chosen() {
		return "🧩 **Puzzle** · " + headingOf(q.position.Setup())
	}
	stars := strings.Repeat("★", q.Grade) + strings.Repeat("☆", max(int(deal.Hardest)-q.Grade, 0))
	return "🧩 **Puzzle** " + stars + " · " + headingOf(q.position.Setup())
}

func (q loadedPuzzle) task() string {
	if q.game().Team {
		return "**Find a move after which the game can still be won.**"
	}
	return "You are " + render.Mark(q.mover()) + ". **Find a move that wins against any defence.**"
}

func (s *Service) puzzleMessage(q loadedPuzzle, draft, remark string, reason rules.Hint) (Message, error) {
	view := q.position.View(q.mover())
	menu, err := view.Menu(draft)
	if err != nil {
		return Message{}, err
	}
	scene := view.Scene()
	for _, other := range []any{menu.Scene, reason.Scene} {
		if other != nil {
			scene = other
		}
	}
	var m Message
	s.illustrate(&m, render.BoardOf(q.position, scene))
	text := lines{q.title()}
	if !q.closed() {
		text.add(menu.Prompt)
		m.Rows = asPuzzle(layOut(menu, control{subject: q.ID}, draft))
	}
	text.add(remark, q.tally())
	if reason.Text != "" {
		text.add("💡 " + reason.Text)
	}
	text.add(q.streakNote())
	m.Text, m.Rows = text.String(), append(m.Rows, q.toolRow(draft, menu.Back))
	return m, nil
}

// tally says what has been found, and what is left to do.
func (q loadedPuzzle) tally() string {
	wins := func(moves []rules.Move) string {
		if len(moves) == 1 {
			return code(moves[0]) + " wins"
		}
		return series(each(moves, code), "and") + " win"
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
		return small("Your first try counts for your streak, which stands at " + count(streak, "day"))
	case streak > 0:
		return "🔥 Your streak: **" + count(streak, "day") + "**. The next puzzle comes " + timestamp(q.days.End(day)) + "."
	}
	return small("A streak needs the first try to be right. The next puzzle comes " + timestamp(q.days.End(day)))
}

// toolRow keeps each button in one place while the puzzle is open, so that a
// second tap on any of them lands on nothing costly.
func (q loadedPuzzle) toolRow(draft, earlierDraft string) Row {
	own := func(v verb) control { return control{verb: v, subject: q.ID} }
	manual := control{verb: verbRules, text: q.game().Name}.button("Rules", Plain)
	var onward []Button
	if q.closed() || len(q.Found) > 0 {
		onward = append(onward, control{verb: verbPuzzle, n: onlyItsRules, text: cmp.Or(q.Rules, q.game().Name)}.button("Next puzzle", Bold))
	}
	if seen := q.progress.Daily; draft == "" && !q.daily() && (seen == nil || seen.Day.Before(q.days.Today())) {
		onward = append(onward, control{verb: verbDaily}.button("Daily puzzle", Agree))
	}
	if q.closed() {
		return Row{Buttons: append(onward, manual)}
	}
	first := manual
	if draft != "" {
		first = control{verb: verbPuzzleDraft, subject: q.ID, text: earlierDraft}.button("Back", Plain)
	}
	tools := []Button{first, own(verbPuzzleForm).button("Type a move", Plain), own(verbPuzzleGiveUp).button("Show the answer", Plain)}
	return Row{Buttons: append(tools, onward...)}
}

// asPuzzle turns the controls that [layOut] made for a board into a puzzle's.
func asPuzzle(rows []Row) []Row {
	verbs := map[verb]verb{verbMove: verbPuzzleMove, verbDraft: verbPuzzleDraft, verbPrivateDraft: verbPuzzleDraft, verbForm: verbPuzzleForm}
	turn := func(id *string) {
		c, _ := parseControl(*id)
		c.verb = verbs[c.verb]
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

package lesson

import (
	"slices"
	"strings"

	"referee/commands/internal/chat"
	"referee/commands/internal/lesson/plan"
	"referee/commands/internal/lesson/question"
	"referee/render"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/notebook"
	"referee/rules/say"
	"referee/store"
)

func (l class) teachersQuestion(w *store.Work, step int) chat.Message {
	text := chat.Lines{
		say.Heading(3, say.T("Step {n} of {total}: a question from your teacher", "n", step+1, "total", len(l.steps))),
		typed(l.steps[step].Words, 700),
	}
	if answer := w.In(step).Answer; answer != "" {
		text.Add(say.T("You wrote, for step {n}: {text}", "n", step+1, "text", typed(answer, 900)))
	}
	return chat.Message{Text: text.Text(), Rows: chat.ButtonRows(l.writeButton(step), l.tasksButton())}
}

func (l class) tasksButton() chat.Button {
	return l.control(verbTasks, 0).Button(say.T("My tasks"), chat.Plain)
}

// showPaper shows a pupil their question, or its mark. Draft is a move that is part
// way chosen, or the picture that they are looking at.
func (s *service) showPaper(r chat.Request, p paper, draft string) (chat.Reply, error) {
	m, back, err := s.drawPaper(r, p, draft)
	if err != nil {
		return chat.Reply{}, err
	}
	// Whatever brings a question is in a first row. So where one tap is final, the
	// answers are in the second, out of the way of a double tap.
	switch {
	case !p.attempt().Open():
		m.Text, m.Rows = say.Lines(m.Text, p.markLines()), slices.Insert(m.Rows, 0, p.markedTools())
	case p.takesOneAnswer():
		m.Rows = slices.Insert(m.Rows, 0, p.openTools(draft, back))
	default:
		m.Text, m.Rows = say.Lines(m.Text, p.pickedLine()), append(m.Rows, p.openTools(draft, back))
	}
	return chat.Panel(r, m), nil
}

// drawPaper composes a question, with the controls that pick its answer. Back is
// the draft before this one.
func (s *service) drawPaper(r chat.Request, p paper, draft string) (m chat.Message, back string, err error) {
	q, game := p.question(), p.task().Setup.Game
	m.Taps.Controls = map[string]string{}
	var prompt say.Text
	switch drill, isDrill := p.task().Drill(); {
	case isDrill:
		e := question.Exercise(drill, q.Seed)
		prompt = say.Bold(e.Prompt)
		s.Illustrate(&m, render.Board{Game: game, Scene: e.Scene, Language: s.OwnLanguage(r)})
		p.offerOptions(&m, 0)
	case p.task().Kind == plan.WhoWins:
		prompt = say.Lines(s.drawPosition(&m, p.positions[0]), whoWinsPrompt(p.positions[0]))
		p.offerOptions(&m, 0)
	case p.task().Kind == plan.WinningMoves:
		prompt, back, err = s.drawMoves(&m, p, draft)
	case q.Page != "":
		prompt, err = s.drawSpots(r, &m, p)
	default:
		prompt = s.drawPictures(&m, p, max(slices.Index(q.Options, draft), 0))
	}
	heading := say.T("Step {n} of {total}", "n", p.step+1, "total", len(p.steps))
	m.Text = say.Lines(say.Small(p.heading(), heading), prompt)
	return m, back, err
}

// drawPosition gives a message the picture of a position, and returns the lines that state it.
func (s *service) drawPosition(m *chat.Message, position *match.Match) say.Text {
	view := position.View(rules.Spectator)
	s.Illustrate(m, render.BoardOf(position, view.Scene()))
	menu, _ := view.Menu("") // the top menu is never refused
	return say.Lines(chat.HeadingOf(position.Setup()), say.Plain(menu.Prompt))
}

func whoWinsPrompt(position *match.Match) say.Text {
	if position.Setup().Game.Team {
		return say.T("**Can this game still be won?**")
	}
	return say.T("{mark} is to move. **Who wins, if both play as well as they can?**", "mark", render.Mark(position.Movers()[0]))
}

func (s *service) drawMoves(m *chat.Message, p paper, draft string) (prompt say.Text, back string, err error) {
	position := p.positions[0]
	view := position.View(position.Movers()[0])
	menu, err := view.Menu(draft)
	if err != nil {
		return prompt, "", err
	}
	if menu.Scene == nil {
		menu.Scene = view.Scene()
	}
	s.Illustrate(m, render.BoardOf(position, menu.Scene))
	if p.attempt().Open() {
		m.Offer(s.Platform(), menu, questionMenuVerbs, p.control("", ""), draft)
	}
	prompt = say.T("You are {mark}. **Find every move that wins against any defence.**", "mark", render.Mark(position.Movers()[0]))
	if position.Setup().Game.Team {
		prompt = say.T("**Find every move after which the game can still be won.**")
	}
	return say.Lines(chat.HeadingOf(position.Setup()), say.Plain(menu.Prompt), prompt), menu.Back, nil
}

func (s *service) drawSpots(r chat.Request, m *chat.Message, p paper) (say.Text, error) {
	q, setup := p.question(), p.task().Setup
	book, _ := notebook.Open(setup)
	page, ok := book.Page(q.Page)
	if !ok {
		return say.Text{}, chat.ErrUnknownControl
	}
	list := render.TickList{Title: page.TitleText(), Labels: q.Options, Columns: columnsFor(q.Options), Ticked: q.Picked, Language: s.OwnLanguage(r)}
	m.Files = chat.Picture("positions", render.DrawTickList(setup.Game, list))
	if p.attempt().Open() {
		p.offerOptions(m, list.Columns)
	}
	heading := say.Dotted(say.Bold(chat.Title(setup.Game)), say.Code(book.String()))
	return say.Lines(heading, say.T("**Mark every position that is safe to leave:** whoever must move from it loses, against best play.")), nil
}

// columnsFor lays a block of a grid out in its own rows, and any other positions in fives.
func columnsFor(labels []string) int {
	const usual = 5
	_, row, onGrid := strings.Cut(labels[0], ",")
	width := slices.IndexFunc(labels, func(label string) bool { return !strings.HasSuffix(label, ","+row) })
	switch {
	case onGrid && width > 2 && width <= usual && len(labels) <= usual*width:
		return width
	case onGrid && len(labels) <= 16:
		return usual - 1
	}
	return usual
}

// drawPictures shows one of a question's pictures, with a button for each of the others.
func (s *service) drawPictures(m *chat.Message, p paper, shown int) say.Text {
	q := p.question()
	letter := q.Options[shown]
	turn := chat.Each(q.Options, func(other string) chat.Button {
		button := p.control(verbDraft, other).Button(say.Plain(other), chat.Plain)
		button.Disabled = other == letter
		return button
	})
	mark := p.control(verbPick, letter).Button(say.T("Mark {position} as safe", "position", letter), chat.Bold)
	if slices.Contains(q.Picked, letter) {
		mark = p.control(verbUnpick, letter).Button(say.T("Unmark {position}", "position", letter), chat.Plain)
	}
	mark.Disabled = !p.attempt().Open()
	m.Rows = []chat.Row{{Buttons: append(turn, mark)}}
	prompt := say.T("**Mark every position that is safe to leave:** whoever must move from it loses, against best play.")
	if p.task().Setup.Game.Team {
		prompt = say.T("**Mark every position that is safe to leave:** the game can still be won from it.")
	}
	return say.Lines(prompt, say.T("This is position **{letter}**, of {letters}.", "letter", letter, "letters", say.And(say.Each(q.Options, say.Plain)...)), s.drawPosition(m, p.positions[shown]))
}

// offerOptions gives each option a button, and a tap wherever the picture has it.
// Once the question is marked, they are disabled.
func (p paper) offerOptions(m *chat.Message, columns int) {
	q, open := p.question(), p.attempt().Open()
	row := chat.Row{Columns: columns, Foldable: open, Title: say.T("Mark or unmark a position")}
	for _, name := range q.Options {
		button := p.control(verbPick, name).Button(optionLabel(p.task(), q, name), chat.Plain)
		switch {
		case !slices.Contains(q.Picked, name):
		case p.takesOneAnswer():
			button.Style = chat.Bold
		default:
			button = p.control(verbUnpick, name).Button(chat.After("⭐", say.Plain(name)), chat.Bold)
		}
		if button.Disabled = !open; open {
			m.Taps.Controls[name] = button.ID
		}
		row.Buttons = append(row.Buttons, button)
	}
	m.Rows = append(m.Rows, row)
}

func optionLabel(step plan.Step, q *store.Question, name string) say.Text {
	if drill, isDrill := step.Drill(); isDrill {
		for _, option := range question.Exercise(drill, q.Seed).Options {
			if option.Name == name {
				return option.Label
			}
		}
	}
	if step.Kind == plan.WhoWins {
		return resultLabel(step.Setup.Game, rules.Result(name))
	}
	return say.Plain(name)
}

func (p paper) list(names []string) say.Text {
	return answerText(p.task(), p.question(), names, say.Code)
}

func (p paper) pickedLine() say.Text {
	if picked := p.question().Picked; len(picked) > 0 {
		return say.T("Your answer so far: {list}.", "list", p.list(picked))
	}
	return say.Small(say.T("Pick them all, and then hand in your answer. If there are none, hand it in empty."))
}

func (p paper) openTools(draft, back string) chat.Row {
	tools := []chat.Button{rulesButton(p.task().Setup)}
	if p.task().Kind == plan.WinningMoves && draft != "" {
		tools[0] = p.control(verbDraft, back).Button(say.T("Back"), chat.Plain)
	}
	if p.takesOneAnswer() {
		return chat.Row{Buttons: append(tools, p.tasksButton())}
	}
	erase := p.control(verbUnpick, "").Button(say.T("Clear my answer"), chat.Plain)
	erase.Disabled = len(p.question().Picked) == 0
	return chat.Row{Buttons: append(tools, p.control(verbAskPicks, "").Button(say.T("Type them"), chat.Plain), erase,
		p.control(verbHandIn, "").Button(say.T("Hand it in"), chat.Agree))}
}

func rulesButton(setup rules.Setup) chat.Button {
	return chat.Control{Verb: chat.VerbRules, Text: setup.RulesName()}.Button(say.T("Rules"), chat.Plain)
}

// markLines tells a pupil their mark. The question that is set can be tried again,
// so a wrong answer to it is not put right.
func (p paper) markLines() say.Text {
	a, q := p.attempt(), p.question()
	var text chat.Lines
	switch {
	case a.Succeeded:
		text.Add(say.T("✅ **Right:** {answer}.", "answer", p.list(q.Right)))
	case a.Dealt || p.takesOneAnswer():
		text.Add(say.T("❌ **Not this time.** You answered: {picked}. The answer is: {right}.", "picked", p.list(q.Picked), "right", p.list(q.Right)))
	default:
		wrong, missed := len(question.Wrong(q)), len(question.Missed(q))
		text.Add(say.Sentences(say.T("❌ **Not yet.** You answered: {picked}.", "picked", p.list(q.Picked)),
			say.T("{wrong, plural, =0 {Nothing there is wrong.} one {# of those is wrong.} other {# of those are wrong.}}", "wrong", wrong),
			say.T("{missed, plural, =0 {Nothing is missing.} other {Something is missing.}}", "missed", missed)))
	}
	if drill, isDrill := p.task().Drill(); isDrill {
		text.Add(question.Exercise(drill, q.Seed).Why)
	}
	if a.Aided {
		text.Add(say.Small(say.T("You had advice on this position while the question was open, so it shows nothing")))
	}
	switch sum, needed := p.summary(p.work, p.step), question.InARow(p.task()); {
	case sum.Standing.Done():
		text.Add(say.Small(say.T("This task is done"), progressLine(sum)))
	case needed > 1:
		text.Add(say.Small(say.T("Right in a row: {n} of the {needed} that this task takes", "n", sum.Streak, "needed", needed)))
	}
	return text.Text()
}

func (p paper) markedTools() chat.Row {
	again := p.class.control(verbOpen, p.step)
	fresh := again
	fresh.Stamp = stampFresh
	tools := []chat.Button{fresh.Button(say.T("Another question"), chat.Bold)}
	if a := p.attempt(); a.Failed && !a.Dealt && !p.takesOneAnswer() {
		tools = []chat.Button{again.Button(say.T("Try again"), chat.Bold), fresh.Button(say.T("Another question"), chat.Plain)}
	}
	if p.OwnPace && (p.furthest(p.work) > p.step || p.summary(p.work, p.step).Standing.Done()) {
		tools = append(tools, p.class.control(verbOnward, 0).Button(say.T("Next task"), chat.Agree))
	}
	return chat.Row{Buttons: append(tools, p.tasksButton())}
}

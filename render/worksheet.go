package render

import (
	"bytes"
	"errors"
	"image/png"
	"slices"
	"strconv"

	"referee/render/internal/canvas"
	"referee/render/internal/coachpic"
	"referee/render/internal/paper"
	"referee/rules"
	"referee/rules/answer"
	"referee/rules/notebook"
	"referee/rules/say"
	"referee/rules/worksheet"
)

// A Handout is a worksheet to be printed, in black and white.
type Handout struct {
	worksheet.Sheet
	Language *say.Language
	Letter   bool // it is for US Letter paper, and not A4

	// Title and Story take the place of the game's own, if they are given.
	Title, Story say.Text
}

// Worksheet returns a PDF of the rules, the problems and the chart, with room to write.
func (h Handout) Worksheet() ([]byte, error) {
	p := h.begin(say.T("{game}: worksheet", "game", h.title()))
	p.Add(paper.Beside(p.toFill(say.T("Name|#a pupil writes theirs here"), paper.Column(2)), p.toFill(say.T("Date|#a pupil writes it here"), paper.Column(2))))
	p.addRules()
	p.addProblems(func(_ worksheet.Problem, width float64) paper.Block { return p.Lines(2, width) })
	p.addChart(h.Chart, say.T("A position is safe if you can be sure of winning when you leave it to your opponent. Start with the smallest. Star each safe one, and cross out the rest."))
	p.Add(p.heading(say.T("Find the rule")), p.text(answer.Question(h.Start), paper.Width), p.text(say.T("Write down what you have found, and why it works."), paper.Width), p.Lines(5, paper.Width))
	return p.end()
}

// Key returns a PDF of the worksheet's answers.
func (h Handout) Key() ([]byte, error) {
	p := h.begin(say.T("{game}: answers", "game", h.title()))
	p.addProblems(func(problem worksheet.Problem, width float64) paper.Block {
		if len(problem.Wins) == 0 {
			return p.text(say.T("**No.** No move is sure to win."), width)
		}
		return p.text(say.T("**Yes,** by {moves}.", "moves", say.Or(say.Each(problem.Wins, say.Code)...)), width)
	})
	p.addChart(h.Solved, say.T("A star is safe to leave. From a cross, whoever moves can win."))
	for i, stage := range h.Answer {
		blocks := []paper.Block{p.illustrated(say.Lines(say.Bold(stage.Title), stage.Text), stage.Scene)}
		if i == 0 {
			blocks = slices.Insert(blocks, 0, p.heading(say.T("Find the rule")), p.text(answer.Question(h.Start), paper.Width))
		}
		p.Add(blocks...)
	}
	return p.end()
}

// Blank returns a PDF of one page, filled with boards to play on.
func (h Handout) Blank() ([]byte, error) {
	p := h.begin(h.title())
	scene := h.game().Manual.Blank
	if scene == nil {
		scene = h.startScene()
	}
	board := p.scene(scene, paper.Column(2))
	for p.err == nil && p.Room() >= board.Height {
		p.Add(paper.Beside(board, board))
	}
	return p.end()
}

func (h Handout) game() *rules.Game { return h.Start.Setup().Game }

func (h Handout) title() say.Text {
	if h.Title.IsZero() {
		return say.Marked(h.game().Title)
	}
	return h.Title
}

func (h Handout) startScene() any { return h.Start.View(0).Scene() }

// A printing is a handout on its way to being a PDF.
type printing struct {
	Handout
	*paper.Document
	err error // of any picture
}

func (h Handout) begin(title say.Text) *printing {
	p := &printing{Handout: h, Document: paper.New(h.Language.Say(title), h.Language.String(), h.Letter)}
	p.Add(p.Text(h.Language.Say(say.Bold(title)), paper.Title, paper.Width), p.Text(h.Language.Say(say.Code(h.Start.Setup().Short())), paper.Small, paper.Width))
	return p
}

func (p *printing) end() ([]byte, error) {
	pdf, err := p.Bytes()
	return pdf, errors.Join(p.err, err)
}

func (p *printing) addRules() {
	story := p.Story
	if story.IsZero() {
		story = say.Marked(p.game().Manual.Story)
	}
	p.Add(p.illustrated(say.Joined("\n\n", story, p.Start.Setup().RulesText()), p.startScene()))
	if figures := p.game().Manual.Figures; len(figures) > 0 {
		p.Add(p.illustrated(say.Lines(say.Bold(say.Marked(figures[0].Title)), say.Marked(figures[0].Text)), figures[0].Scene))
	}
}

// addProblems shows each problem, above whatever stands for its answer.
func (p *printing) addProblems(below func(problem worksheet.Problem, width float64) paper.Block) {
	const columns = 3
	width := paper.Column(columns)
	question := say.T("In each picture, can the player whose turn it is be sure of winning? If so, write down a winning move.")
	if p.game().Team {
		question = say.T("In each picture, can the game still be won? If so, write down a move that keeps the win.")
	}
	blocks := []paper.Block{p.heading(say.T("What would you play?")), p.text(question, paper.Width)}
	number := 0
	for problems := range slices.Chunk(p.Problems, columns) {
		var row []paper.Block
		for _, problem := range problems {
			number++
			picture := p.board(BoardOf(problem.Match, problem.View(rules.Spectator).Scene()), width)
			row = append(row, paper.Stack(p.text(say.Bold(say.Plain(strconv.Itoa(number))), width), picture, below(problem, width)))
		}
		p.Add(append(blocks, paper.Beside(row...))...)
		blocks = nil
	}
}

func (p *printing) addChart(chart notebook.Sheet, about say.Text) {
	if len(chart.Cells) > 0 {
		chart.Language = p.Language
		p.Add(p.heading(say.T("Which positions are safe?")), paper.Beside(p.text(about, paper.Column(2)), p.printed(drawChart(chart), paper.Column(2))))
	}
}

func drawChart(chart notebook.Sheet) Picture {
	const columns = 10
	defer takeEasel()()
	return titled(say.Marked(chart.Page.Game().Title), coachpic.DrawChart(chart, columns))
}

func (p *printing) heading(text say.Text) paper.Block {
	return p.Text(p.Language.Say(say.Bold(text)), paper.Heading, paper.Width)
}

func (p *printing) text(text say.Text, width float64) paper.Block {
	return p.Text(p.Language.Say(text), paper.Body, width)
}

// toFill is a label, above a line to write on.
func (p *printing) toFill(label say.Text, width float64) paper.Block {
	return paper.Stack(p.Lines(1, width), p.Text(p.Language.Say(label), paper.Small, width))
}

func (p *printing) illustrated(text say.Text, scene any) paper.Block {
	const pictureWidth = 62
	return paper.Beside(p.text(text, paper.Width-pictureWidth-paper.Gap), p.scene(scene, pictureWidth))
}

func (p *printing) scene(scene any, width float64) paper.Block {
	return p.board(Board{Game: p.game(), Scene: scene}, width)
}

func (p *printing) board(b Board, width float64) paper.Block {
	b.Language = p.Language
	picture, err := Draw(b)
	p.err = errors.Join(p.err, err)
	return p.printed(picture, width)
}

func (p *printing) printed(picture Picture, width float64) paper.Block {
	coloured, err := png.Decode(bytes.NewReader(picture.PNG))
	if err != nil {
		p.err = errors.Join(p.err, err)
		return p.Lines(1, width)
	}
	return p.Picture(paper.BlackAndWhite(coloured, canvas.FooterHeight), width)
}

// Package handout gives worksheets, their keys and blank boards, to be printed.
package handout

import (
	"cmp"
	"context"
	"strings"
	"unicode"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/thinking"
	"referee/render"
	"referee/rules"
	"referee/rules/say"
	"referee/rules/worksheet"
	"referee/store"
)

// Needs is all that this package is given.
type Needs struct {
	Host
	Store   *store.Store
	Games   rules.Catalogue
	Thinker *thinking.Pool
}

// A Host is what this package asks of a [core.Service].
type Host interface {
	Advise(ctx context.Context, a core.Advice) error
	InventionOf(server *store.Server, setup rules.Setup) (store.Invention, bool)
	OwnLanguage(r chat.Request) *say.Language
	SuggestSetups(ctx context.Context, r chat.Request, typed string) []chat.Item
}

// A service answers this package's command.
type service Needs

// What can be printed.
const (
	printSheet   = "worksheet"
	printAnswers = "answers"
	printBlank   = "blank boards"

	paperA4     = "a4"
	paperLetter = "letter"
)

// Features returns what this package adds to the bot.
func Features(needs Needs) []core.Feature {
	s := (*service)(&needs)
	return []core.Feature{{Commands: []chat.Command{{
		Name: "sheet", About: say.T("A worksheet to print, its answers, or blank boards"), Anywhere: true, Run: s.sheet,
		Options: []chat.Option{
			{Name: "game", About: say.T("A game and its settings. Add seed= and any number for other problems"), Required: true, Suggest: s.SuggestSetups},
			{Name: "print", About: say.T("What to print (the worksheet, unless you say)"), Choices: []string{printSheet, printAnswers, printBlank}},
			{Name: "paper", About: say.T("The size of the paper (A4, unless you say)"), Choices: []string{paperA4, paperLetter}},
		},
	}}, Verbs: core.VerbTable{chat.VerbSheet: s.pressSheet}}}
}

// pressSheet is /sheet by a button. Its subject is what to print, and its stamp the paper.
func (s *service) pressSheet(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	r.Options = map[string]string{"game": c.Text, "print": c.Subject, "paper": c.Stamp}
	return s.sheet(ctx, r)
}

// otherPrints offers the rest of what can be printed of a setup.
func otherPrints(setup rules.Setup, options map[string]string) []chat.Row {
	button := func(label say.Text, what, paper string) chat.Button {
		return chat.Control{Verb: chat.VerbSheet, Subject: what, Stamp: paper, Text: setup.Short()}.Button(label, chat.Plain)
	}
	what, paper := cmp.Or(options["print"], printSheet), options["paper"]
	otherPaper := button(say.T("For US Letter paper"), what, paperLetter)
	if paper == paperLetter {
		otherPaper = button(say.T("For A4 paper"), what, paperA4)
	}
	var buttons []chat.Button
	if what != printAnswers {
		buttons = append(buttons, button(say.T("With answers"), printAnswers, paper))
	}
	if what != printBlank {
		buttons = append(buttons, button(say.T("Blank boards"), printBlank, paper))
	}
	return chat.ButtonRows(append(buttons, otherPaper)...)
}

// sheet is /sheet.
func (s *service) sheet(ctx context.Context, r chat.Request) (chat.Reply, error) {
	setup, err := s.Games.ParseSetup(r.Options["game"])
	if err != nil {
		return chat.Reply{}, err
	}
	h := printing{Handout: render.Handout{Language: s.OwnLanguage(r), Letter: r.Options["paper"] == paperLetter}, stem: setup.Game.Name}
	server, err := s.Store.Server(ctx, r.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	if i, ok := s.InventionOf(server, setup); ok {
		h.Title, h.Story = core.InventionName(i.Name), core.StoryOf(i)
		h.stem = cmp.Or(stemOf(i.Name), h.stem)
	}
	setup.Language = h.Language
	if h.Sheet, err = worksheet.New(setup); err != nil {
		return chat.Reply{}, err
	}
	switch r.Options["print"] {
	case printBlank:
		return s.download(ctx, r, h, say.T("Here are boards of {setup}, to play on with a pencil.", "setup", say.Code(setup.Short())), blankBoards)
	case printAnswers:
		if err := s.Advise(ctx, core.Advice{To: r, Game: setup.Game, Strategy: true}); err != nil {
			return chat.Reply{}, err
		}
	}
	for _, step := range worksheet.Steps() {
		sofar := h.Sheet
		if h.Sheet, err = thinking.Labour(ctx, s.Thinker, func(ctx context.Context, b rules.Budget) worksheet.Sheet { return step(ctx, b, sofar) }); err != nil {
			return chat.Reply{}, err
		}
	}
	if r.Options["print"] != printAnswers {
		return s.download(ctx, r, h, say.T("Here is a worksheet for {setup}.", "setup", say.Code(setup.Short())), sheet)
	}
	return s.download(ctx, r, h, say.T("Here is a worksheet for {setup}, and its answers.", "setup", say.Code(setup.Short())), sheet, key)
}

// A printing is a handout, with what the names of its files start with.
type printing struct {
	render.Handout
	stem string
}

// stemOf spells an invention's name for a file, as in "adas-dragons". It gives ""
// for a name in another alphabet, which not every platform keeps in a file's name.
func stemOf(name string) string {
	name = strings.ReplaceAll(core.FoldName(name), "'", "")
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if stem := strings.Join(words, "-"); !strings.ContainsFunc(stem, func(r rune) bool { return r > unicode.MaxASCII }) {
		return stem
	}
	return ""
}

// A document is one kind of PDF.
type document struct {
	suffix string // of its file's name
	write  func(render.Handout) ([]byte, error)
}

var (
	sheet       = document{"-worksheet.pdf", render.Handout.Worksheet}
	key         = document{"-answers.pdf", render.Handout.Key}
	blankBoards = document{"-boards.pdf", render.Handout.Blank}
)

// download writes PDFs where engines run, so that a whole class's requests take
// turns, and keep to the budget of memory.
func (s *service) download(ctx context.Context, r chat.Request, h printing, text say.Text, documents ...document) (chat.Reply, error) {
	type written struct {
		pdf []byte
		err error
	}
	reply := chat.Privately(text)
	reply.Message.Rows = otherPrints(h.Start.Setup(), r.Options)
	for _, d := range documents {
		w, err := thinking.Labour(ctx, s.Thinker, func(context.Context, rules.Budget) written {
			pdf, err := d.write(h.Handout)
			return written{pdf, err}
		})
		if err = cmp.Or(err, w.err); err != nil {
			return chat.Reply{}, err
		}
		reply.Message.Files = append(reply.Message.Files, chat.File{Name: h.stem + d.suffix, Data: w.pdf})
	}
	return reply, nil
}

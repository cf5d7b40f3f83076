package lesson

import (
	"context"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/sheets"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// pressClassNotebook pools the positions of a lesson's games. It is for
// the teacher, who may show it to the class, until the secret is out.
func (s *service) pressClassNotebook(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	l, err := s.lessons().Load(ctx, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	setup, err := s.setupAt(l, l.Step)
	if err != nil {
		return chat.Reply{}, err
	}
	notTeacher := checkRunsLesson(r, l)
	switch {
	case r.Guild != l.Guild || !sheets.IsCharted(setup.Game):
		return chat.Reply{}, chat.ErrUnknownControl
	case notTeacher != nil && (c.N == 1 || !l.Over && !slices.Contains(l.Revealed, setup.Game.Name)):
		return chat.Reply{}, rules.RefuseWith(say.T("The class notebook is filling up. {teacher} will show it when the time comes.", "teacher", chat.Mention(l.Teacher)))
	}
	var played []*match.Match
	var positions []rules.State
	for _, t := range s.lessonMatches(ctx, l, func(store.LessonGame) bool { return true }) {
		if t.Play != nil {
			line, _ := t.Play.Positions() // it has been replayed once already
			played, positions = append(played, t.Play), append(positions, chat.Each(line, (*match.Match).State)...)
		}
	}
	if err := s.Advise(ctx, core.Advice{To: r, Game: setup.Game, Positions: positions}); err != nil {
		return chat.Reply{}, err
	}
	language := s.OwnLanguage(r)
	if c.N == 1 {
		language = s.SharedLanguage(r.Guild)
	}
	m, err := sheets.Pooled(ctx, s.Thinker, setup, played, language)
	m = m.Under(say.T("📓 **The class notebook**, from {n, plural, one {# game} other {# games}}", "n", len(played)))
	if c.N == 1 {
		return chat.Reply{Mode: chat.Public, Message: m}, err
	}
	if c.N = 1; notTeacher == nil {
		m.Rows = chat.ButtonRows(c.Button(say.T("Show the class"), chat.Bold))
	}
	return chat.Reply{Message: m}, err
}

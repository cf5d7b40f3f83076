package commands

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/match"
	"referee/store"
)

// pressClassNotebook pools the positions of a lesson's games. It is for
// the teacher, who may show it to the class, until the secret is out.
func (s *Service) pressClassNotebook(ctx context.Context, r Request, c control) (Reply, error) {
	l, err := s.lessons().load(ctx, c.subject)
	if err != nil {
		return Reply{}, err
	}
	setup, err := s.setupAt(l, l.Step)
	if err != nil {
		return Reply{}, err
	}
	notTeacher := checkTeaches(r, l)
	switch {
	case r.Guild != l.Guild || !isCharted(setup.Game):
		return Reply{}, errUnknownControl
	case notTeacher != nil && (c.n == 1 || !l.Over && !slices.Contains(l.Revealed, setup.Game.Name)):
		return Reply{}, rules.Refuse("The class notebook is filling up. %s will show it when the time comes.", mention(l.Teacher))
	}
	var played []*match.Match
	var positions []rules.State
	for _, t := range s.lessonTables(ctx, l, func(store.LessonGame) bool { return true }) {
		if t.play != nil {
			line, _ := t.play.Positions() // it has been replayed once already
			played, positions = append(played, t.play), append(positions, each(line, (*match.Match).State)...)
		}
	}
	if err := s.advise(ctx, advice{to: r, game: setup.Game, positions: positions}); err != nil {
		return Reply{}, err
	}
	m, err := pooledNotebook(ctx, s.thinker, setup, played)
	m.Text = clip("📓 **The class notebook**, from "+count(len(played), "game")+"\n"+m.Text, MaxText)
	if c.n == 1 {
		return Reply{Mode: Public, Message: m}, err
	}
	if c.n = 1; notTeacher == nil {
		m.Rows = buttonRows(c.button("Show the class", Bold))
	}
	return Reply{Message: m}, err
}

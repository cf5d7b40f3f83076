package lesson

import (
	"context"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/sheets"
	"referee/rules/match"
	"referee/rules/say"
)

// pressClassNotebook pools the positions of a lesson's games. Until the secret is
// out, pupils see only what those games establish. The teacher sees every position
// judged, and may show that to the class.
func (s *service) pressClassNotebook(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	l, err := s.loadAt(ctx, r, c, 0)
	if err != nil {
		return chat.Reply{}, err
	}
	setup, notTeacher, forClass := l.steps[l.Step].Setup, checkRunsLesson(r, l.Lesson), c.N == 1
	switch {
	case !sheets.HasBook(setup):
		return chat.Reply{}, chat.ErrUnknownControl
	case forClass && notTeacher != nil:
		return chat.Reply{}, notTeacher
	}
	var played []*match.Match
	advice := core.Advice{To: r, Game: setup.Game, Established: notTeacher != nil && !l.Over && !s.secretIsOut(l, setup.Game)}
	for _, game := range l.Games {
		t, err := s.LoadMatchIfAny(ctx, game.Match)
		if s.Report("load a lesson's match", err); t != nil && t.Play != nil && t.Game().SameRules(setup.Game) {
			line, _ := t.Play.Positions() // it has been replayed once already
			played, advice.Positions = append(played, t.Play), append(advice.Positions, chat.Each(line, (*match.Match).State)...)
		}
	}
	if err := s.Advise(ctx, advice); err != nil {
		return chat.Reply{}, err
	}
	pool, language := sheets.Pooled, s.OwnLanguage(r)
	if advice.Established {
		// A classmate's work can settle a position that this pupil is being tested on.
		advice.Established, pool = false, sheets.PooledSoFar
		if err := s.noteAid(ctx, advice); err != nil {
			return chat.Reply{}, err
		}
	}
	if forClass {
		language = s.SharedLanguage(r.Guild)
	}
	m, err := pool(ctx, s.Thinker, setup, played, language)
	m = m.Under(say.T("📓 **The class notebook**, from {n, plural, one {# game} other {# games}}", "n", len(played)))
	if forClass {
		return chat.Reply{Mode: chat.Public, Message: m}, err
	}
	if c.N = 1; notTeacher == nil {
		m.Rows = chat.ButtonRows(c.Button(say.T("Show the class"), chat.Bold))
	}
	return chat.Reply{Message: m}, err
}

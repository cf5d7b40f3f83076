package coach

import (
	"context"
	"strings"

	"referee/commands/internal/chat"
	"referee/render"
	"referee/rules"
	"referee/rules/review"
	"referee/rules/say"
)

// pressExport sends a match as an animation, and as a command that replays it.
func (s *service) pressExport(ctx context.Context, r chat.Request, c chat.Control) (chat.Reply, error) {
	t, err := s.loadFinished(ctx, r, c.Subject)
	if err != nil {
		return chat.Reply{}, err
	}
	course, err := t.LayOutReview()
	if err != nil {
		return chat.Reply{}, err
	}
	film, err := s.Thinker.Film(ctx, t.ID, t.Play, func() []byte {
		film, err := render.Animate(course)
		s.Report("animate a match", err)
		return film
	})
	if err != nil {
		return chat.Reply{}, err
	}

	moves, whole := review.Script(t.Play)
	arguments := chat.Each(moves, func(m rules.Move) string { return shellWord(string(m)) })
	command := strings.Join(append([]string{"referee solve", shellWord(t.Record.Setup)}, arguments...), " ")
	var m chat.Message
	limits := s.Platform().Limits
	text := chat.Lines{chat.After("🎞️", t.Heading()), t.Ending()}
	if len(film) > 0 && len(film) <= limits.Download {
		m.Files = []chat.File{{Name: t.Game().Name + ".gif", Data: film, Alt: say.Plain(render.DescribeAnimation(course))}}
	} else {
		text.Add(say.T("I could not make an animation of this game."))
	}
	m.Files = append(m.Files, chat.File{Name: t.Game().Name + ".txt", Data: []byte(command + "\n")})
	if len(command) < limits.Text/2 {
		text.Add(say.Plain("```\n" + command + "\n```"))
	}
	text.Add(say.Small(say.T("The text is a command for the referee program. Leave moves off its end to judge an earlier position.")))
	if !whole {
		text.Add(say.Small(say.T("It stops where a player left.")))
	}
	m.Text = text.Text()
	return chat.Reply{Message: m}, nil
}

// shellWord quotes a setup or a move. Double quotes are the kind that every
// shell takes, but some characters still act within them.
func shellWord(text string) string {
	if strings.ContainsAny(text, "\"$!\\`") {
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	}
	return `"` + text + `"`
}

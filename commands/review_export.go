package commands

import (
	"context"
	"strings"

	"referee/render"
	"referee/rules"
	"referee/rules/review"
)

// pressExport sends a match as an animation, and as a command that replays it.
func (s *Service) pressExport(ctx context.Context, r Request, c control) (Reply, error) {
	t, err := s.loadFinished(ctx, r, c.subject)
	if err != nil {
		return Reply{}, err
	}
	course, err := t.layOutReview()
	if err != nil {
		return Reply{}, err
	}
	film, err := s.thinker.Film(ctx, t.ID, t.play, func() []byte {
		film, err := render.Animate(course)
		s.report("animate a match", err)
		return film
	})
	if err != nil {
		return Reply{}, err
	}

	moves, whole := review.Script(t.play)
	arguments := each(moves, func(m rules.Move) string { return shellWord(string(m)) })
	command := strings.Join(append([]string{"referee solve", shellWord(t.Record.Setup)}, arguments...), " ")
	var m Message
	text := lines{"🎞️ " + t.heading(), t.ending()}
	if len(film) > 0 && len(film) <= maxFile {
		m.Files = []File{{Name: t.game().Name + ".gif", Data: film, Alt: render.DescribeAnimation(course)}}
	} else {
		text.add("I could not make an animation of this game.")
	}
	m.Files = append(m.Files, File{Name: t.game().Name + ".txt", Data: []byte(command + "\n")})
	if len(command) < MaxText/2 {
		text.add("```\n" + command + "\n```")
	}
	text.add(small("The text is a command for the referee program. Leave moves off its end to judge an earlier position."))
	if !whole {
		text.add(small("It stops where a player left."))
	}
	m.Text = text.String()
	return Reply{Message: m}, nil
}

// shellWord quotes a setup or a move. Double quotes are the kind that every
// shell takes, but some characters still act within them.
func shellWord(text string) string {
	if strings.ContainsAny(text, "\"$!\\`") {
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	}
	return `"` + text + `"`
}

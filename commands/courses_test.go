package commands

import "testing"

func TestEveryGameHasACourseThatStarts(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		for _, game := range r.config.Games {
			if len(game.Course) < 3 {
				r.tb.Errorf("the course of %s is %q; want at least three steps", game.Name, game.Course)
			}
			notice := r.typed(ada, "lesson", "games", game.Name)
			r.says(notice, "Lesson: "+game.Title)
			if task := r.press(ben, notice, "Join"); len(task.Rows) == 0 {
				r.tb.Errorf("a pupil who joins the lesson on %s has nothing to press: %q", game.Name, task.Text)
			}
			r.forgets(ada) // which ends the lesson
		}
	}, func(c *Config) { c.Pace = 1_000_000 })
}

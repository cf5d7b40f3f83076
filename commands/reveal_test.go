package commands

import (
	"slices"
	"testing"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/sonar"
)

func TestResigningSonarToTwoRefereesLosesAndShowsTheFleets(t *testing.T) {
	onFakeTime(t, func(r *rig) {
		m := r.startTrial("sonar players=3", []string{ada})
		m.getGoing()
		m.move()
		m.move()
		r.typed(ada, "resign")
		r.says(m.board, "resigned", "The referee wins!")
		r.says(r.typed(ada, "leaderboard"), "0–0–1")

		course, err := m.table().LayOutReview()
		r.must(err)
		for where, scene := range map[string]any{"board": m.table().Play.View(rules.Spectator).Scene(), "review": course.Scene(course.Moves())} {
			if ships := chat.Each(scene.(sonar.Scene).Maps, func(m sonar.Map) int { return len(m.Ships) }); !slices.Equal(ships, []int{4, 4, 4}) {
				t.Errorf("the %s shows fleets of %v ships; want three of 4", where, ships)
			}
		}
	}, drawingResults)
}

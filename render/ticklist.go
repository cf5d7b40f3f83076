package render

import (
	"referee/render/internal/coachpic"
	"referee/rules"
	"referee/rules/say"
)

// A TickList is a page of positions, among which a pupil marks the safe ones.
type TickList = coachpic.TickList

// DrawTickList draws a list of a game's positions.
func DrawTickList(game *rules.Game, l TickList) Picture {
	defer takeEasel()()
	return titled(say.Marked(game.Title), coachpic.DrawTickList(l), coachpic.DescribeTickList(l))
}

package rules

import (
	"math/rand/v2"

	"referee/rules/say"
)

// A Drill practises something that a game needs, such as reading coordinates.
type Drill struct {
	Name  string // what a lesson's plan calls it: "coordinates"
	Title say.Text

	// Ask makes up an exercise. The same random numbers give the same one.
	Ask func(*rand.Rand) Exercise
}

// An Exercise is a question about a picture, with one right answer among a few.
type Exercise struct {
	Prompt  say.Text
	Scene   any // as from [View.Scene]
	Options []ExerciseOption
	Right   int      // the index of the right option
	Why     say.Text // is read once it has been answered
}

// An ExerciseOption is an answer that can be picked.
type ExerciseOption struct {
	Name  string // its notation, and its target if it is in the picture
	Label say.Text
}

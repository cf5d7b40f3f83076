package sonar

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// Each exercise is answered here from its prompt and its picture alone.
func TestAnExerciseHasJustOneRightOption(t *testing.T) {
	for _, drill := range drills() {
		for seed := range uint64(200) {
			e := drill.Ask(rand.New(rand.NewPCG(seed, 0)))
			quiz := e.Scene.(Scene).Quiz
			names := each(quiz.Points, spell)
			for _, shape := range quiz.Shapes {
				kind, _ := kindOf(shape)
				names = append(names, kind.String())
			}
			for i, option := range e.Options {
				right := option.Name == names[0]
				if len(names) > 1 {
					right = strings.Contains(e.Prompt.String(), " "+names[i])
				}
				if right != (i == e.Right) {
					t.Fatalf("%s of %v: option %s is marked wrongly", e.Prompt, names, option.Name)
				}
			}
		}
	}
}

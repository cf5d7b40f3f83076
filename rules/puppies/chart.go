package puppies

import (
	"referee/rules"
	"referee/rules/say"
)

func (position) Charts() []rules.Chart {
	return []rules.Chart{{Axes: []string{say.Mark("puppies"), say.Mark("kittens")}, Reach: reach}}
}

func (p position) Plot() (chart int, numbers []int64) { return 0, p.left.numbers() }

func reach(numbers []int64) ([]int64, []rules.Move) {
	if pets := (Pets{numbers[0], numbers[1]}); pets.total() == 0 {
		return puppy.numbers(), []rules.Move{pets.leave()}
	}
	return numbers, nil
}

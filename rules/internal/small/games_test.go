package small_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"referee/rules"
	"referee/rules/internal/small"
	"referee/rules/say"
)

// squares is a game with no score: take a square number of counters, and
// whoever takes the last one wins.
type squares struct {
	Left  int
	mover rules.Seat
}

func (p squares) Mover() rules.Seat { return p.mover }

var takes = func() (moves []rules.Move) {
	for n := 1; n <= 100; n++ {
		moves = append(moves, rules.Move(fmt.Sprint("take ", n*n)))
	}
	return moves
}()

func (p squares) Moves() []rules.Move { return takes[:int(math.Sqrt(float64(p.Left)))] }

func (p squares) Play(move rules.Move) squares {
	n := slices.Index(takes, move) + 1
	return squares{p.Left - n*n, p.mover.Other()}
}

func (p squares) Outcome() (rules.Outcome, say.Text) {
	return rules.Outcome{Winners: []rules.Seat{p.mover.Other()}}, say.T("Whoever takes the last counter wins.")
}

func (squares) Label(move rules.Move) say.Text { return say.Plain(move[len("take "):]) }

func (p squares) Key() string      { return strconv.Itoa(p.Left) }
func (p squares) Scene() any       { return p }
func (p squares) Prompt() say.Text { return say.T("Take a square number from {n}.", "n", p.Left) }

// row is a game with a score, draws and extra turns: keep the coin at either end
// of a row, and go again after a 1.
type row struct {
	Coins []int64
	Kept  [2]float64
	mover rules.Seat
}

func (p row) Mover() rules.Seat { return p.mover }

func (p row) Moves() []rules.Move {
	return []rules.Move{"keep the left", "keep the right"}[:min(len(p.Coins), 2)]
}

func (p row) Play(move rules.Move) row {
	coin, rest := p.Coins[0], p.Coins[1:]
	if last := len(p.Coins) - 1; move == "keep the right" {
		coin, rest = p.Coins[last], p.Coins[:last]
	}
	p.Coins, p.Kept[p.mover] = rest, p.Kept[p.mover]+float64(coin)/2
	if coin != 1 {
		p.mover = p.mover.Other()
	}
	return p
}

func (p row) Outcome() (rules.Outcome, say.Text) {
	outcome := rules.Outcome{Scores: p.Kept[:]}
	for seat := range rules.Seat(2) {
		if p.Kept[seat] > p.Kept[seat.Other()] {
			outcome.Winners = []rules.Seat{seat}
		}
	}
	return outcome, say.T("All the coins have gone.")
}

func (row) Label(move rules.Move) say.Text {
	if move == "keep the left" {
		return say.T("The coin on the left")
	}
	return say.T("The coin on the right")
}

func (p row) Key() string      { return fmt.Sprint(p.Coins) }
func (p row) Scene() any       { return p }
func (p row) Prompt() say.Text { return say.T("Keep the coin at either end.") }

func squaresGame() *rules.Game {
	g := gameOf("squares", func(n []int64) rules.State { return small.Start(squares{Left: int(n[0])}) })
	g.Numbers = rules.Numbers{Default: []int64{29}, Fewest: 1, Most: 1, Min: 1, Max: 10_000}
	g.Examples = []string{"squares 34"}
	return g
}

func rowGame() *rules.Game {
	g := gameOf("row", func(n []int64) rules.State { return small.Start(row{Coins: n}) })
	g.Numbers = rules.Numbers{Default: []int64{3, 9, 1, 2, 7, 4, 1, 8, 5, 5, 1, 6}, Fewest: 1, Most: 20, Min: 1, Max: 9}
	g.Examples = []string{"row 2 2"}
	return g
}

func gameOf(name string, start func(numbers []int64) rules.State) *rules.Game {
	const text = "For tests."
	return &rules.Game{
		Name: name, Title: name, Family: rules.Arithmetic, Summary: text,
		Manual: rules.Manual{Story: text, Rules: text, Moves: text, Credit: text, Question: text, Answer: text},
		Start:  func(s rules.Setup, _ string) (rules.State, error) { return start(s.Numbers), nil },
	}
}

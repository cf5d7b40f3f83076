package sum

import (
	"context"
	"maps"
	"slices"
	"strconv"

	"referee/rules"
	"referee/rules/internal/digest"
	"referee/rules/internal/lastmove"
	"referee/rules/internal/search"
	"referee/rules/internal/summand"
)

// A mix is a sum as the search sees it: the parts in which the players have
// different moves, and one Nim pile for all the others.
type mix struct {
	parts [maxParts]uint64
	pile  int32
	first bool // the search starts here
}

// A mixer has the rules of a mix.
type mixer struct {
	parts   []summand.Packed
	numbers []int // of those parts, in the sum

	// Beside parts that have fewer moves left than this, every larger pile plays as this one does.
	largest int64

	firstPiles []int64  // what the first move may leave of the pile
	next       []uint64 // scratch
}

func (p position) mixer(ws worths) *mixer {
	m := &mixer{numbers: ws.of(partisan), largest: 1}
	for _, i := range m.numbers {
		packed := p.part(i).(summand.Partisan).Packed()
		m.parts, m.largest = append(m.parts, packed), m.largest+int64(packed.Longest)
	}
	return m
}

// engine spells a move in the pile as the size that it leaves, in digits.
func (m *mixer) engine(pile int64) lastmove.Engine[mix] {
	first := mix{pile: int32(min(pile, m.largest)), first: true}
	for i, part := range m.parts {
		first.parts[i] = part.Position
	}
	return lastmove.Engine[mix]{
		Game:     lastmove.Game[mix]{Next: m.moves, Key: m.key, Estimate: m.estimate, Cost: int64(1 + 2*len(m.parts))},
		Position: first,
		Spell: func(next mix) rules.Move {
			for i, part := range m.parts {
				if next.parts[i] != part.Pass(part.Position) {
					return play{m.numbers[i], part.Spell(next.parts[i])}.spell()
				}
			}
			return rules.Move(strconv.Itoa(int(next.pile)))
		},
	}
}

func pileLeftBy(move rules.Move) (int64, bool) {
	size, err := strconv.ParseInt(string(move), 10, 64)
	return size, err == nil
}

func (m *mixer) moves(from mix, buffer []mix) []mix {
	passed := mix{pile: from.pile}
	for i, part := range m.parts {
		passed.parts[i] = part.Pass(from.parts[i])
	}
	for i, part := range m.parts {
		m.next = part.Next(from.parts[i], m.next[:0])
		for _, after := range m.next {
			next := passed
			next.parts[i] = after
			buffer = append(buffer, next)
		}
	}
	if from.first && m.firstPiles != nil {
		for _, size := range m.firstPiles {
			buffer = append(buffer, mix{parts: passed.parts, pile: int32(size)})
		}
		return buffer
	}
	for size := range from.pile {
		buffer = append(buffer, mix{parts: passed.parts, pile: size})
	}
	return buffer
}

func (m *mixer) key(of mix) search.Key {
	key := digest.Add(search.Key{}, uint64(of.pile))
	for i, part := range m.parts {
		key = digest.Add(key, part.Key(of.parts[i])[0])
	}
	return key
}

// estimate adds the parts' leads. A pile is worth less than any spare move, but
// decides a level game, since the mover can take it all and pass the turn on.
func (m *mixer) estimate(of mix) int {
	var total summand.Lead
	for i, part := range m.parts {
		lead := part.Lead(of.parts[i])
		total = summand.Lead{Least: total.Least + lead.Least, Most: total.Most + lead.Most, Guess: total.Guess + lead.Guess}
	}
	if of.pile > 0 {
		total = summand.Lead{Least: total.Least + 1, Most: total.Most + 1, Guess: total.Guess + summand.GuessPerMove/2}
	}
	return total.Estimate()
}

func (p position) adviseBySearch(ctx context.Context, ws worths, budget rules.Budget) lastmove.Advice {
	m := p.mixer(ws)
	engine := m.engine(ws.total())
	if len(engine.Next(engine.Position, nil)) == 0 {
		// The only moves are among piles that cancel, and each has an answer.
		return lastmove.Advice{Result: rules.Loss, Move: p.hardest()}
	}
	advice := engine.Advise(ctx, budget)
	if size, inPile := pileLeftBy(advice.Move); inPile {
		return p.lowering(ctx, ws, size, advice.Result, budget)
	}
	return advice
}

// winsBySearch also weighs moves that make the piles' nim-sum larger. They are
// never needed, since they can be undone, but they may win too.
func (p position) winsBySearch(ctx context.Context, ws worths, budget rules.Budget) (wins []rules.Move, complete bool) {
	m := p.mixer(ws)
	leaving, complete := p.movesByTotal(ctx, ws, m.largest, budget)
	m.firstPiles = slices.Sorted(maps.Keys(leaving))
	v := m.engine(ws.total()).Judge(ctx, budget)
	if v.Result != rules.Win {
		return nil, false
	}
	for _, move := range v.Best {
		if size, inPile := pileLeftBy(move); inPile {
			wins = append(wins, leaving[size]...)
		} else {
			wins = append(wins, move)
		}
	}
	return wins, complete && v.Complete
}

// movesByTotal sorts the moves in the piles' parts by the nim-sum that they leave, or by largest if that is less.
func (p position) movesByTotal(ctx context.Context, ws worths, largest int64, budget rules.Budget) (leaving map[int64][]rules.Move, complete bool) {
	leaving, complete = map[int64][]rules.Move{}, true
	for _, i := range p.open() {
		if ws[i].kind != pile {
			continue
		}
		moves, all := rules.FirstMoves(p.part(i).Moves(p.turn.Mover), rules.MaxListed)
		each := budget
		if complete = complete && all; budget.Nodes > 0 {
			each.Nodes = 1 + budget.Nodes/int64(len(moves))
		}
		for _, move := range moves {
			next, err := p.part(i).Play(p.turn.Mover, move)
			if err != nil || ctx.Err() != nil {
				return leaving, false
			}
			value, proved := next.(summand.Valued).NimValue(ctx, each)
			if total := min(value^ws[i].value^ws.total(), largest); proved {
				leaving[total] = append(leaving[total], play{i, move}.spell())
			}
			complete = complete && proved
		}
	}
	return leaving, complete
}

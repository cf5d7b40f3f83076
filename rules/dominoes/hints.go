package dominoes

import (
	"context"
	"slices"

	"referee/rules"
	"referee/rules/dominoes/internal/tiling"
	"referee/rules/internal/lastmove"
	"referee/rules/internal/search"
	"referee/rules/say"
)

func (p position) Hint(ctx context.Context, step rules.HintStep, budget rules.Budget) rules.Hint {
	coach := lastmove.Coach{
		Question: say.T("Look at the gaps that a domino would leave. Who could still use them?"),
		Idea:     p.domineeringIdea, Reason: p.domineeringReason,
	}
	if p.eitherWay {
		regions := func(free uint64) []Region { return valuedRegions(ctx, free, budget) }
		coach = lastmove.Coach{
			Question: say.T("Look at the shapes that a domino would leave. How many more dominoes might go into each?"),
			Idea:     func(lastmove.Advice) (say.Text, any) { return p.cramIdea(regions) },
			Reason:   func(a lastmove.Advice) (say.Text, any) { return p.cramReason(a, regions) },
		}
	}
	return coach.Hint(p.lang, step, p.engine().Advise(ctx, budget))
}

// advising returns the position after a hint's move, and a scene that marks the move.
func (p position) advising(a lastmove.Advice) (position, Scene) {
	domino, _ := p.read(string(a.Move))
	scene := p.scene()
	scene.Advised = new(dominoOn(domino))
	return p.after(domino), scene
}

// reserved lists as many places as fit at once, which only one seat can ever use.
func (p position) reserved(seat rules.Seat) (places []Laid) {
	way := wayOf(seat)
	for left := way.Reserved(p.free); left != 0; {
		first := left & -left
		domino := first | first<<way
		places, left = append(places, Laid{dominoOn(domino), seat}), left&^domino
	}
	return places
}

func (p position) domineeringIdea(lastmove.Advice) (say.Text, any) {
	mine, theirs, scene := p.reserved(p.turn.Mover), p.reserved(p.turn.Mover.Other()), p.scene()
	scene.Reserved = slices.Concat(mine, theirs)
	count := say.T("A place is **reserved** if only one of you can ever use it. You have {mine}, and your opponent has {theirs}.", "mine", len(mine), "theirs", len(theirs))
	if !p.turn.LastWins {
		return say.Sentences(count, say.T("Here you want to run out of moves, so use up your own room, and leave your opponent theirs.")), scene
	}
	return say.Sentences(count, say.T("Save yours for last. First look for a domino that reserves more, such as one a square away from a wall, or that takes room from your opponent.")), scene
}

func (p position) domineeringReason(a lastmove.Advice) (say.Text, any) {
	next, scene := p.advising(a)
	me, them := p.turn.Mover, next.turn.Mover
	if next.over() {
		return say.T("Your opponent then has no move."), scene
	}
	scene.Reserved = slices.Concat(next.reserved(me), next.reserved(them))
	return say.T("After it, you have room for at most {room, plural, one {# domino} other {# dominoes}}, with {reserved} reserved. Your opponent has room for {rivals}, with {theirs} reserved.",
		"room", wayOf(me).Room(next.free), "reserved", len(next.reserved(me)), "rivals", wayOf(them).Room(next.free), "theirs", len(next.reserved(them))), scene
}

// valuedRegions returns the regions of a board, if it has several and a short search finds all their values.
func valuedRegions(ctx context.Context, free uint64, budget rules.Budget) (regions []Region) {
	const nodes = 50_000
	all := slices.Collect(tiling.Regions(free))
	if len(all) < 2 {
		return nil
	}
	valuer, spend := tiling.NewValuer(budget), search.NewMeter(ctx, search.Cap(budget, nodes)).Spend
	defer valuer.Release()
	for _, region := range all {
		value, proved := valuer.Value(region, spend)
		if !proved {
			return nil
		}
		regions = append(regions, Region{squaresIn(region), value})
	}
	return regions
}

func listValues(regions []Region) say.Text {
	return say.And(say.Each(regions, func(r Region) say.Text { return say.Number(r.Value) })...)
}

// copyable reports whether every domino can be answered by its image after a half turn of the board.
func (p position) copyable() bool {
	return p.free == p.halfTurn(p.free) && !slices.ContainsFunc(p.dominoes(), func(domino uint64) bool { return domino&p.halfTurn(domino) != 0 })
}

func (p position) cramIdea(regions func(free uint64) []Region) (say.Text, any) {
	scene := p.scene()
	switch {
	case !p.turn.LastWins:
		return say.T("You want to leave an odd number of moves. Look for regions whose number of moves is fixed, and for one in which you can still choose."), nil
	case p.copyable():
		scene.Pivot = true
		return say.T("The board looks the same after a half turn, so your opponent can copy each of your dominoes on the far side of the middle."), scene
	case slices.ContainsFunc(p.dominoes(), func(domino uint64) bool { return p.after(domino).copyable() }):
		scene.Pivot = true
		return say.T("Imagine turning the board half way round. Which domino would leave it looking the same both ways up, with the middle out of play?"), scene
	}
	if scene.Regions = regions(p.free); scene.Regions != nil {
		return say.T("The board has fallen into regions, and each plays like a pile in Nim. These are worth piles of {values}. Whoever leaves piles that cancel, as in Nim, can win.",
			"values", listValues(scene.Regions)), scene
	}
	return say.T("Try to cut the board into regions. Two of the same shape cancel, since a domino in one can be copied in the other."), nil
}

func (p position) cramReason(a lastmove.Advice, regions func(free uint64) []Region) (say.Text, any) {
	next, scene := p.advising(a)
	switch {
	case a.Result != rules.Win:
		return say.Text{}, scene
	case next.over():
		return say.T("Your opponent then has no move."), scene
	case !p.turn.LastWins:
		return say.T("However your opponent plays, you can make them lay the last domino."), scene
	case next.copyable():
		scene.Pivot = true
		return say.T("The board then looks the same after a half turn. Copy each domino on the far side of the middle."), scene
	}
	if scene.Regions = regions(next.free); scene.Regions != nil {
		return say.T("That leaves regions worth Nim piles of {values}, which cancel.", "values", listValues(scene.Regions)), scene
	}
	return say.T("I have found an answer to every domino that your opponent can then lay."), scene
}

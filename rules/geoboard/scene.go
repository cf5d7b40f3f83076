package geoboard

import (
	"referee/rules"
	"referee/rules/internal/geom"
)

// A Shape is the corners of a polygon, in order.
type Shape []Peg

// A Territory is what a seat holds. It is empty until a corner is claimed.
type Territory struct {
	Band   Shape // every peg that it is on
	Inside []Peg
	Area   Area
}

// A Pocket is a piece of unclaimed ground.
type Pocket struct {
	Outline Shape // an obstacle may lie inside it
	Area    Area
	Shares  [2]Area // by seat
}

// A Gain is the ground that a move took.
type Gain struct {
	Seat   rules.Seat
	Ground Shape
	Peg    *Peg // the new peg of a stretch
}

// A Scene is what there is to draw. Each peg is a target, with a name such as "b2".
type Scene struct {
	Size        int // pegs a side
	Obstacles   []Shape
	Territories [2]Territory
	Open        Area // what neither the obstacles nor the bands cover
	Blocked     Area // the obstacles; and at the end, the pockets that count as obstacle
	Last        Gain
	Over        bool

	Pockets []Pocket // at the end, or in a hint

	Mover   rules.Seat
	Offered []Peg // the pegs that the mover may pick

	// A move part way chosen.
	Sketch Shape   // of an obstacle
	Ways   []Shape // to one peg: an end of a stretch, that peg, and the other end

	Advised Shape // the ground that a hint would take
}

func shapeOf(polygon geom.Polygon) Shape {
	var shape Shape
	for _, at := range polygon {
		shape = append(shape, Peg(at))
	}
	return shape
}

func (s pegSet) pegs() []Peg {
	var pegs []Peg
	for p := range s.all() {
		pegs = append(pegs, Peg(p.at()))
	}
	return pegs
}

func (p position) Scene() any { return p.scene() }

func (p position) scene() Scene {
	s := Scene{
		Size: p.size, Last: Gain{Seat: p.gainer, Ground: shapeOf(p.gained)}, Over: p.over(),
		Mover: p.mover, Offered: newPegs(p.legal).pegs(),
	}
	for _, obstacle := range p.obstacles {
		s.Obstacles, s.Blocked = append(s.Obstacles, shapeOf(obstacle)), s.Blocked+areaOf(obstacle)
	}
	s.Open = p.wholeArea() - s.Blocked
	for seat, t := range p.territories {
		s.Territories[seat] = Territory{Band: shapeOf(t.outline(nil)), Inside: (t.held &^ t.band).pegs(), Area: t.area()}
		s.Open -= t.area()
	}
	if !p.last.isCorner() {
		s.Last.Peg = new(Peg(p.last.peg.at()))
	}
	if s.Over {
		shares := p.shares()
		s.Pockets, s.Blocked = p.pocketsShown(), s.Blocked+s.Open-shares[0]-shares[1]
	}
	return s
}

func (p position) pocketsShown() []Pocket {
	var pockets []Pocket
	for _, pocket := range p.pockets() {
		share := pocket.Share()
		pockets = append(pockets, Pocket{shapeOf(pocket.Outline), Area(pocket.DoubleArea) * half, [2]Area{Area(share[0]), Area(share[1])}})
	}
	return pockets
}

func (p position) sceneAdvising(m action) Scene {
	s := p.scene()
	s.Advised, s.Offered = shapeOf(p.ground(m)), nil
	return s
}

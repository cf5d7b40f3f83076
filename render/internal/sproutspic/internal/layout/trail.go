package layout

import (
	"container/heap"
	"math"
	"slices"
)

// A trail is Dijkstra's search through the triangles of a mesh.
type trail struct {
	*mesh
	costs   []float64
	entries []Point // where each triangle is entered
	doors   []int   // and by which side of the one before, or wall at a start
	queue   queue
}

func (m *mesh) newTrail() *trail {
	n := len(m.sides) / 3
	return &trail{mesh: m, costs: slices.Repeat([]float64{math.Inf(1)}, n), entries: make([]Point, n), doors: make([]int, n)}
}

func (t *trail) start(triangle int, at Point) { t.reach(triangle, wall, at, 0) }

func (t *trail) reach(triangle, door int, at Point, cost float64) {
	if cost < t.costs[triangle] {
		t.costs[triangle], t.entries[triangle], t.doors[triangle] = cost, at, door
		heap.Push(&t.queue, visit{triangle, cost})
	}
}

// spread finds the way to every triangle. Narrow gaps count as longer.
func (t *trail) spread() {
	const narrow = 50 // pixels
	for t.queue.Len() > 0 {
		v := heap.Pop(&t.queue).(visit)
		if v.cost > t.costs[v.triangle] {
			continue
		}
		for side := 3 * v.triangle; side < 3*v.triangle+3; side++ {
			if t.across[side] == wall {
				continue
			}
			from := t.entries[v.triangle]
			a, b := t.ends(side)
			at := a.towards(b, clamp(along(from, a, b), 0.25, 0.75))
			squeeze := narrow / a.Distance(b)
			t.reach(t.across[side]/3, side, at, v.cost+from.Distance(at)*(1+squeeze*squeeze))
		}
	}
}

// to returns the sides crossed on the way to a triangle, and where that began.
func (t *trail) to(triangle int) (crossed []int, origin int) {
	for ; t.doors[triangle] != wall; triangle = t.doors[triangle] / 3 {
		crossed = append(crossed, t.doors[triangle])
	}
	slices.Reverse(crossed)
	return crossed, triangle
}

type visit struct {
	triangle int
	cost     float64
}

// A queue is a heap of visits, the cheapest first.
type queue []visit

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].cost < q[j].cost }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(v any)        { *q = append(*q, v.(visit)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

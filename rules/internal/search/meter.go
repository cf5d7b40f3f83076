package search

import (
	"context"
	"math"

	"referee/rules"
)

// pollEvery is how many nodes pass between looks at the context.
const pollEvery = 512

// A Meter counts one piece of thinking against its budget of nodes and its
// context. It is not safe to share between goroutines.
type Meter struct {
	ctx      context.Context
	limit    int64
	spent    int64
	nextPoll int64
	stopped  bool
}

// NewMeter starts a meter with nothing spent.
func NewMeter(ctx context.Context, budget rules.Budget) *Meter {
	m := &Meter{ctx: ctx, limit: budget.Nodes}
	if m.limit == 0 {
		m.limit = math.MaxInt64
	}
	return m
}

// Spend charges for some nodes, and reports whether they could be afforded.
// Once it has said no it always does.
func (m *Meter) Spend(nodes int64) bool {
	m.spent += nodes
	return m.spent < m.nextPoll || m.poll()
}

func (m *Meter) poll() bool {
	m.stopped = m.spent > m.limit || m.ctx.Err() != nil
	if !m.stopped {
		m.nextPoll = min(m.spent+pollEvery, m.limit)
	}
	return !m.stopped
}

// Stopped reports whether Spend has said no.
func (m *Meter) Stopped() bool { return m.stopped }

// Spent is how many nodes have been charged for.
func (m *Meter) Spent() int64 { return m.spent }

// Cap returns the budget with at most so many nodes.
func Cap(budget rules.Budget, nodes int64) rules.Budget {
	if budget.Nodes == 0 || budget.Nodes > nodes {
		budget.Nodes = nodes
	}
	return budget
}

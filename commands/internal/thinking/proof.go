package thinking

import (
	"context"
	"time"

	"referee/rules"
)

// proofBytes is about the most that a game keeps in a [rules.Proof].
const proofBytes = 2 << 10

// lendProof gives a budget whatever has been proved of a position, by a hint, a
// move or a review. Calling keep afterwards takes what the engine has added. A
// quick proof is not kept: it is worth less than the variety of a fresh search.
func (p *Pool) lendProof(about name, seat rules.Seat, b *rules.Budget) (keep func()) {
	q := question{about: about, topic: topicProof, seat: seat}
	if !q.shared() {
		return func() {}
	}
	known, _ := p.answers.Get(q)
	proof, began := &rules.Proof{Found: known}, time.Now()
	b.Proof = proof
	return func() {
		if proof.Found != nil && time.Since(began) > glanceTime {
			p.answers.Put(q, proof.Found, proofBytes)
		}
	}
}

// A provingState is a position of a review, which is judged with the pool's proofs.
type provingState struct {
	rules.State
	pool *Pool
	name name
}

func (s provingState) View(seat rules.Seat) rules.View {
	return provingView{s.State.View(seat), s.pool, s.name, seat}
}

type provingView struct {
	rules.View
	pool *Pool
	name name
	seat rules.Seat
}

func (v provingView) Judge(ctx context.Context, b rules.Budget) rules.Verdict {
	defer v.pool.lendProof(v.name, v.seat, &b)()
	return v.View.Judge(ctx, b)
}

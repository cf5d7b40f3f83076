// Package evidence marks a pupil's games, and weighs what their attempts show.
//
// Each right choice in a dealt position has a chance: that of making a right one
// at random. A run is the dealt attempts since the last that had a slip or any
// aid, and its chance is the product over its different positions. A pupil has
// found the strategy when a run is unlikely enough.
//
// Somebody who tries for long enough will have a lucky run. So the kth run must
// reach 1/(1000·k·(k+1)). These add up to 1/1000, which therefore bounds the chance
// that random play is ever taken for understanding, however often it is tried.
package evidence

import (
	"math"
	"slices"

	"referee/store"
)

// Threshold is the most that the chance can be of random play reaching [Found] in one step.
const Threshold = 1.0 / 1000

const (
	fewestPositions = 2 // in a run that counts
	stuckAfter      = 2 // failures, with no success
)

// A Standing is how a pupil is getting on with a step. Programs read these names.
type Standing string

// The standings.
const (
	NotStarted Standing = "not-started"
	Trying     Standing = "trying"
	Stuck      Standing = "stuck"
	Succeeded  Standing = "succeeded"  // which could be luck, or help
	NotJudged  Standing = "not-judged" // succeeded, where best play is not known
	Answered   Standing = "answered"   // a question in the teacher's words
	Found      Standing = "found"
)

// Done reports whether the step has been done.
func (s Standing) Done() bool { return s != NotStarted && s != Trying && s != Stuck }

// A Summary is what a pupil's attempts at one step add up to.
type Summary struct {
	Standing Standing

	Attempts, Hints, Failures int // an attempt counts once it has a result, a slip or a hint

	Streak   int     // successes since the last failure
	Run      int     // attempts in the present run
	Chance   float64 // that random play would match that run, or the one that reached Found
	Progress float64 // of that run towards Found, from 0 to 1

	// These point into the attempts, or are nil.
	FirstSlip *store.Attempt
	Success   *store.Attempt // with which the step was done
	Proof     *store.Attempt // with which Found was reached
}

// Weigh sums up some attempts. The step is done after so many successes in a row.
func Weigh(attempts []store.Attempt, inARow int) Summary {
	s := Summary{Chance: 1}
	run, started := newRun(1), map[string]bool{}
	for i := range attempts {
		a := &attempts[i]
		if a.Open() {
			continue
		}
		s.count(a, inARow)
		switch {
		case !a.Dealt || s.Proof != nil:
		case a.Slip != nil || a.Failed || a.Aided || a.Hints > 0 || a.Unproved:
			run = newRun(run.number + 1)
		case a.Succeeded && !started[a.Position]:
			if run.add(a); run.convinces() {
				s.Proof = a
			}
		}
		started[a.Position] = true
	}
	s.Run, s.Chance, s.Progress = run.attempts, run.chance, run.progress()
	judged := func(a store.Attempt) bool { return a.Succeeded && !a.Unproved }
	switch {
	case s.Proof != nil:
		s.Standing = Found
	case s.Success != nil && !slices.ContainsFunc(attempts, judged):
		s.Standing = NotJudged
	case s.Success != nil:
		s.Standing = Succeeded
	case s.Failures >= stuckAfter:
		s.Standing = Stuck
	case len(attempts) > 0:
		s.Standing = Trying
	default:
		s.Standing = NotStarted
	}
	return s
}

func (s *Summary) count(a *store.Attempt, inARow int) {
	if a.Succeeded || a.Failed || a.Slip != nil || a.Hints > 0 || a.Aided {
		s.Attempts++
	}
	s.Hints += a.Hints
	if a.Slip != nil && s.FirstSlip == nil {
		s.FirstSlip = a
	}
	switch {
	case a.Failed:
		s.Failures, s.Streak = s.Failures+1, 0
	case a.Succeeded:
		if s.Streak++; s.Streak >= inARow && s.Success == nil {
			s.Success = a
		}
	}
}

// A run is a pupil's dealt attempts since their last slip or aid.
type run struct {
	number   int // from 1
	attempts int
	chance   float64
	decided  map[string]bool
}

func newRun(number int) *run { return &run{number: number, chance: 1, decided: map[string]bool{}} }

// add counts each position once, since to repeat a move shows only memory.
func (r *run) add(a *store.Attempt) {
	r.attempts++
	for _, d := range a.Decisions {
		if !r.decided[d.Position] {
			r.decided[d.Position] = true
			r.chance *= d.Chance
		}
	}
}

func (r *run) goal() float64 { return Threshold / float64(r.number*(r.number+1)) }

func (r *run) convinces() bool { return r.attempts >= fewestPositions && r.chance < r.goal() }

func (r *run) progress() float64 {
	return min(math.Log(r.chance)/math.Log(r.goal()), float64(r.attempts)/fewestPositions, 1)
}

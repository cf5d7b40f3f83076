// Package quota counts uses against a limit such as "50 a second".
package quota

import "time"

// A Quota allows Limit uses in each period of length Per. A period begins at
// the first use after the last one ended. It is not safe for concurrent use.
type Quota struct {
	Limit int
	Per   time.Duration

	used int
	ends time.Time
}

// Left returns how many uses remain, and how long until they are all restored.
func (q *Quota) Left(now time.Time) (uses int, reset time.Duration) {
	if !now.Before(q.ends) {
		return q.Limit, q.Per
	}
	return q.Limit - q.used, q.ends.Sub(now)
}

// Take spends n uses if that many remain, and reports whether it did.
func (q *Quota) Take(now time.Time, n int) bool {
	left, reset := q.Left(now)
	if n > left {
		return false
	}
	q.used, q.ends = q.Limit-left+n, now.Add(reset)
	return true
}

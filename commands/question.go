package commands

import (
	"context"
	"time"

	"referee/rules"
)

// A question stops a request until its user has agreed to something. It is
// passed up as an error, so that nothing is changed, and is shown privately.
type question struct { //nolint:errname // To a player this is a question, not an error.
	text  string
	yes   control // its stamp is filled in, to find the stopped request again
	label string  // of the button that agrees
}

func (q *question) Error() string { return q.text }

// putQuestion asks a question, and keeps the request that it stopped for [Service.resume].
func (s *Service) putQuestion(r Request, q *question) Reply {
	yes := q.yes
	yes.stamp = idFrom(r.ID)
	s.stopped.Add(yes.stamp, r)
	return refused(q.text, yes.button(q.label, Danger))
}

// resume follows a press that agreed to a question, by trying the stopped
// request again. That request is only in memory: if it has been forgotten, the
// reply is the given text.
func (s *Service) resume(ctx context.Context, press Request, yes control, otherwise string) (Reply, error) {
	r, ok := s.stopped.Peek(yes.stamp)
	if !ok || r.User != press.User || r.Channel != press.Channel || !s.stopped.Remove(yes.stamp) {
		return replacing(press, privately(otherwise)), nil
	}
	// The message first pressed is out of reach now, so a board is posted afresh.
	r.Message, r.Received = "", time.Time{}
	reply := s.Handle(ctx, r)
	if reply.Mode != Public {
		reply.Mode = Private
		reply = replacing(press, reply)
	}
	return reply, nil
}

// A refusalWithButtons is a refusal that offers the user a way on.
type refusalWithButtons struct { //nolint:errname // It is named for the refusal that it wraps.
	*rules.Refusal
	buttons []Button
}

func (r refusalWithButtons) Unwrap() error { return r.Refusal }

func refuseWith(reason string, buttons ...Button) error {
	return refusalWithButtons{&rules.Refusal{Reason: reason}, buttons}
}

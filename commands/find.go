package commands

import (
	"context"
	"fmt"
	"slices"
	"time"

	"referee/rules"
	"referee/store"
)

// tablesOf loads the live matches that a user has joined and can reach from
// where they are, the most recently active first. If there is none, it refuses.
func (s *Service) tablesOf(ctx context.Context, r Request) ([]*table, error) {
	live, err := s.store.Live(ctx, r.User)
	if err != nil {
		return nil, err
	}
	var tables []*table
	var fault error
	for _, entry := range live {
		if entry.Channel != r.Channel && (r.Guild != "" || !entry.Secret) {
			continue
		}
		// One damaged match must not hide the others.
		t, err := s.load(ctx, entry.Match)
		if err != nil {
			fault = err
		} else if entry.Channel == r.Channel || t.play != nil {
			tables = append(tables, t)
		}
	}
	slices.SortStableFunc(tables, func(a, b *table) int { return b.Waiting.Compare(a.Waiting) })
	switch {
	case len(tables) > 0:
		return tables, nil
	case fault != nil:
		return nil, fault
	}
	switch offered := s.challengesTo(ctx, r); {
	case len(offered) > 0:
		t := offered[0]
		reason := fmt.Sprintf("You have no game here yet, but %s has challenged you to %s.", mention(t.Terms.Host), code(t.setup.Short()))
		return nil, refuseWith(reason, t.control(verbBoard).button("Show the challenge", Bold))
	case len(live) > 0 && live[0].Channel != r.Channel:
		return nil, rules.Refuse("You have no game here, but you have one in <#%s>. Go there, or start another with `/play`.", live[0].Channel)
	}
	return nil, rules.Refuse("You have no game here. Start one with `/play %s`, or browse them with `/games`.", s.config.Games[0].Default().Short())
}

// challengesTo lists the challenges in a channel that a user has yet to answer.
func (s *Service) challengesTo(ctx context.Context, r Request) []*table {
	if r.Guild == "" {
		return nil
	}
	ids, err := s.store.LiveIn(ctx, r.Guild, r.Channel, 0, maxLiveInServer)
	s.report("look for challenges", err)
	var offered []*table
	for _, id := range ids {
		// Most are other people's games, which need not be replayed.
		if m, err := s.store.Match(ctx, id); err != nil || m.Stage != store.Gathering {
			continue
		}
		if t, err := s.load(ctx, id); err == nil && slices.Contains(t.expected(), r.User) {
			offered = append(offered, t)
		}
	}
	return offered
}

// A shortlist holds the matches that a typed command could be carried out in.
type shortlist struct {
	tables []*table

	// doubt is set if the user has been busy since with a match in which it
	// cannot be carried out, and may have meant that one. It says so.
	doubt string
}

// only returns the match that was meant, if that is certain.
func (l shortlist) only() (*table, bool) { return l.tables[0], len(l.tables) == 1 && l.doubt == "" }

// ask asks which match was meant.
func (l shortlist) ask(question string, controlOf func(*table) control) Reply {
	reply := which(question, l.tables, controlOf)
	reply.Message = withHeadline(l.doubt, reply.Message)
	return reply
}

// shortlist finds the matches that check lets through. If there is none, it
// gives the refusal of the most recent.
func (s *Service) shortlist(ctx context.Context, r Request, check func(*table, string) (rules.Seat, error)) (shortlist, error) {
	tables, err := s.tablesOf(ctx, r)
	if err != nil {
		return shortlist{}, err
	}
	latest := tables[0]
	_, refusal := check(latest, r.User)
	l := shortlist{tables: slices.DeleteFunc(tables, func(t *table) bool {
		_, err := check(t, r.User)
		return err != nil
	})}
	switch {
	case len(l.tables) == 0:
		return l, refusal
	case refusal == nil:
		l.doubt = s.justEnded(ctx, r, latest)
	case latest.play == nil:
		l.doubt = fmt.Sprintf("Your latest game, %s, has not started.", code(latest.setup.Short()))
	default:
		l.doubt = fmt.Sprintf("Your latest game, %s, is waiting for %s.", code(latest.setup.Short()), latest.names(latest.play.Movers()))
	}
	return l, nil
}

// justEnded tells of a match that ended a moment ago, after the last action in a
// live one. Its player may not know yet.
func (s *Service) justEnded(ctx context.Context, r Request, live *table) string {
	const moment = time.Minute
	history, err := s.store.History(ctx, r.User, 1)
	if s.report("look for a match that has just ended", err); len(history) == 0 {
		return ""
	}
	last := history[0]
	if ended := last.Result.Ended; last.Channel != r.Channel || time.Since(ended) > moment || !ended.After(s.wallTime(live.Waiting)) {
		return ""
	}
	return fmt.Sprintf("Your latest game, of %s, has just ended.", code(last.Terms.Game))
}

// which asks a user to pick one of their matches.
func which(question string, tables []*table, controlOf func(*table) control) Reply {
	const mostListed, longestPosition = 6, 140
	text := lines{question}
	var buttons []Button
	for i, t := range tables[:min(len(tables), mostListed)] {
		players := mentions(slices.Compact(slices.Clone(t.Players)))
		if t.Stage == store.Gathering {
			players = "not started"
		}
		text.addf("%d. %s", i+1, dotted(code(clip(t.setup.Short(), 40)), players, timestamp(t.Created)))
		text.add(small(clip(t.position(), longestPosition)))
		buttons = append(buttons, controlOf(t).button(fmt.Sprintf("%d. %s", i+1, t.setup.Short()), Plain))
	}
	if len(tables) > mostListed {
		text.add(small(fmt.Sprintf("These are the latest %d of %d. The buttons on the others' boards still work.", mostListed, len(tables))))
	}
	return Reply{Message: Message{Text: text.String(), Rows: buttonRows(buttons...)}}
}

package play

import (
	"context"
	"fmt"
	"slices"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/store"
)

// matchesOf loads the live matches that a user has joined and can reach from
// where they are, the most recently active first. If there is none, it refuses.
func (s *service) matchesOf(ctx context.Context, r chat.Request) ([]*core.LoadedMatch, error) {
	live, err := s.Store.Live(ctx, r.User)
	if err != nil {
		return nil, err
	}
	var tables []*core.LoadedMatch
	var fault error
	for _, entry := range live {
		if entry.Channel != r.Channel && (r.Guild != "" || !entry.Secret) {
			continue
		}
		// One damaged match must not hide the others.
		t, err := s.LoadMatch(ctx, entry.Match)
		if err != nil {
			fault = err
		} else if entry.Channel == r.Channel || t.Play != nil {
			tables = append(tables, t)
		}
	}
	slices.SortStableFunc(tables, func(a, b *core.LoadedMatch) int { return b.Waiting.Compare(a.Waiting) })
	switch {
	case len(tables) > 0:
		return tables, nil
	case fault != nil:
		return nil, fault
	}
	switch offered := s.challengesTo(ctx, r); {
	case len(offered) > 0:
		t := offered[0]
		reason := fmt.Sprintf("You have no game here yet, but %s has challenged you to %s.", chat.Mention(t.Terms.Host), chat.Code(t.Setup.Short()))
		return nil, chat.RefuseWith(reason, t.Control(chat.VerbBoard).Button("Show the challenge", chat.Bold))
	case len(live) > 0 && live[0].Channel != r.Channel:
		return nil, rules.Refuse("You have no game here, but you have one in <#%s>. Go there, or start another with `/play`.", live[0].Channel)
	}
	return nil, rules.Refuse("You have no game here. Start one with `/play %s`, or browse them with `/games`.", s.Games[0].Default().Short())
}

// challengesTo lists the challenges in a channel that a user has yet to answer.
func (s *service) challengesTo(ctx context.Context, r chat.Request) []*core.LoadedMatch {
	if r.Guild == "" {
		return nil
	}
	ids, err := s.Store.LiveIn(ctx, r.Guild, r.Channel, 0, core.MaxLiveInServer)
	s.Report("look for challenges", err)
	var offered []*core.LoadedMatch
	for _, id := range ids {
		// Most are other people's games, which need not be replayed.
		if m, err := s.Store.Match(ctx, id); err != nil || m.Stage != store.Gathering {
			continue
		}
		if t, err := s.LoadMatch(ctx, id); err == nil && slices.Contains(t.Expected(), r.User) {
			offered = append(offered, t)
		}
	}
	return offered
}

// A shortlist holds the matches that a typed command could be carried out in.
type shortlist struct {
	matches []*core.LoadedMatch

	// doubt is set if the user has been busy since with a match in which it
	// cannot be carried out, and may have meant that one. It says so.
	doubt string
}

// only returns the match that was meant, if that is certain.
func (l shortlist) only() (*core.LoadedMatch, bool) {
	return l.matches[0], len(l.matches) == 1 && l.doubt == ""
}

// ask asks which match was meant.
func (l shortlist) ask(question string, controlOf func(*core.LoadedMatch) chat.Control) chat.Reply {
	reply := which(question, l.matches, controlOf)
	reply.Message = withHeadline(l.doubt, reply.Message)
	return reply
}

// shortlist finds the matches that check lets through. If there is none, it
// gives the refusal of the most recent.
func (s *service) shortlist(ctx context.Context, r chat.Request, check func(*core.LoadedMatch, string) (rules.Seat, error)) (shortlist, error) {
	tables, err := s.matchesOf(ctx, r)
	if err != nil {
		return shortlist{}, err
	}
	latest := tables[0]
	_, refusal := check(latest, r.User)
	l := shortlist{matches: slices.DeleteFunc(tables, func(t *core.LoadedMatch) bool {
		_, err := check(t, r.User)
		return err != nil
	})}
	switch {
	case len(l.matches) == 0:
		return l, refusal
	case refusal == nil:
		l.doubt = s.justEnded(ctx, r, latest)
	case latest.Play == nil:
		l.doubt = fmt.Sprintf("Your latest game, %s, has not started.", chat.Code(latest.Setup.Short()))
	default:
		l.doubt = fmt.Sprintf("Your latest game, %s, is waiting for %s.", chat.Code(latest.Setup.Short()), latest.Names(latest.Play.Movers()))
	}
	return l, nil
}

// justEnded tells of a match that ended a moment ago, after the last action in a
// live one. Its player may not know yet.
func (s *service) justEnded(ctx context.Context, r chat.Request, live *core.LoadedMatch) string {
	const moment = time.Minute
	history, err := s.Store.History(ctx, r.User, 1)
	if s.Report("look for a match that has just ended", err); len(history) == 0 {
		return ""
	}
	last := history[0]
	if ended := last.Result.Ended; last.Channel != r.Channel || time.Since(ended) > moment || !ended.After(s.WallTime(live.Waiting)) {
		return ""
	}
	return fmt.Sprintf("Your latest game, of %s, has just ended.", chat.Code(last.Terms.Game))
}

// which asks a user to pick one of their matches.
func which(question string, tables []*core.LoadedMatch, controlOf func(*core.LoadedMatch) chat.Control) chat.Reply {
	const mostListed, longestPosition = 6, 140
	text := chat.Lines{question}
	var buttons []chat.Button
	for i, t := range tables[:min(len(tables), mostListed)] {
		players := chat.Mentions(slices.Compact(slices.Clone(t.Players)))
		if t.Stage == store.Gathering {
			players = "not started"
		}
		text.Addf("%d. %s", i+1, chat.Dotted(chat.Code(chat.Clip(t.Setup.Short(), 40)), players, chat.Timestamp(t.Created)))
		text.Add(chat.Small(chat.Clip(position(t), longestPosition)))
		buttons = append(buttons, controlOf(t).Button(fmt.Sprintf("%d. %s", i+1, t.Setup.Short()), chat.Plain))
	}
	if len(tables) > mostListed {
		text.Add(chat.Small(fmt.Sprintf("These are the latest %d of %d. The buttons on the others' boards still work.", mostListed, len(tables))))
	}
	return chat.Reply{Message: chat.Message{Text: text.String(), Rows: chat.ButtonRows(buttons...)}}
}

package play

import (
	"context"
	"slices"
	"strconv"
	"time"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// matchesOf loads the live matches that a user has joined and can reach from
// where they are, the most recently active first. If there is none, it refuses.
func (s *service) matchesOf(ctx context.Context, r chat.Request) ([]*core.LoadedMatch, error) {
	live, err := s.Store.Live(ctx, r.User)
	if err != nil {
		return nil, err
	}
	var matches []*core.LoadedMatch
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
			matches = append(matches, t.In(s.OwnLanguage(r)))
		}
	}
	slices.SortStableFunc(matches, func(a, b *core.LoadedMatch) int { return b.Waiting.Compare(a.Waiting) })
	switch {
	case len(matches) > 0:
		return matches, nil
	case fault != nil:
		return nil, fault
	}
	switch offered := s.challengesTo(ctx, r); {
	case len(offered) > 0:
		t := offered[0]
		reason := say.T("You have no game here yet, but {host} has challenged you to {setup}.",
			"host", chat.Mention(t.Terms.Host), "setup", say.Code(t.Setup.Short()))
		return nil, chat.RefuseWithButtons(reason, t.Control(chat.VerbBoard).Button(say.T("Show the challenge"), chat.Bold))
	case len(live) > 0 && live[0].Channel != r.Channel:
		return nil, rules.RefuseWith(say.T("You have no game here, but you have one in {channel}. Go there, or start another with `/play`.",
			"channel", say.Place(live[0].Channel)))
	}
	return nil, rules.RefuseWith(say.T("You have no game here. Start one with `/play {setup}`, or browse them with `/games`.", "setup", s.Games[0].Default().Short()))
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
	doubt say.Text
}

// only returns the match that was meant, if that is certain.
func (l shortlist) only() (*core.LoadedMatch, bool) {
	return l.matches[0], len(l.matches) == 1 && l.doubt.IsZero()
}

// ask asks which match was meant.
func (l shortlist) ask(question say.Text, controlOf func(*core.LoadedMatch) chat.Control) chat.Reply {
	reply := which(question, l.matches, controlOf)
	reply.Message = reply.Message.Under(l.doubt)
	return reply
}

// shortlist finds the matches that check lets through. If there is none, it
// gives the refusal of the most recent.
func (s *service) shortlist(ctx context.Context, r chat.Request, check func(*core.LoadedMatch, string) (rules.Seat, error)) (shortlist, error) {
	matches, err := s.matchesOf(ctx, r)
	if err != nil {
		return shortlist{}, err
	}
	latest := matches[0]
	_, refusal := check(latest, r.User)
	l := shortlist{matches: slices.DeleteFunc(matches, func(t *core.LoadedMatch) bool {
		_, err := check(t, r.User)
		return err != nil
	})}
	switch {
	case len(l.matches) == 0:
		return l, refusal
	case refusal == nil:
		l.doubt = s.justEnded(ctx, r, latest)
	case latest.Play == nil:
		l.doubt = say.T("Your latest game, {setup}, has not started.", "setup", say.Code(latest.Setup.Short()))
	default:
		l.doubt = say.T("Your latest game, {setup}, is waiting for {players}.",
			"setup", say.Code(latest.Setup.Short()), "players", latest.Names(latest.Play.Movers()))
	}
	return l, nil
}

// justEnded tells of a match that ended a moment ago, after the last action in a
// live one. Its player may not know yet.
func (s *service) justEnded(ctx context.Context, r chat.Request, live *core.LoadedMatch) say.Text {
	const moment = time.Minute
	history, err := s.Store.History(ctx, r.User, 1)
	if s.Report("look for a match that has just ended", err); len(history) == 0 {
		return say.Text{}
	}
	last := history[0]
	if ended := last.Result.Ended; last.Channel != r.Channel || time.Since(ended) > moment || !ended.After(s.WallTime(live.Waiting)) {
		return say.Text{}
	}
	return say.T("Your latest game, of {game}, has just ended.", "game", say.Code(last.Terms.Game))
}

// which asks a user to pick one of their matches.
func which(question say.Text, matches []*core.LoadedMatch, controlOf func(*core.LoadedMatch) chat.Control) chat.Reply {
	const mostListed, longestPosition = 6, 140
	text := chat.Lines{question}
	var buttons []chat.Button
	for i, t := range matches[:min(len(matches), mostListed)] {
		players := chat.Mentions(slices.Compact(slices.Clone(t.Players)))
		if t.Stage == store.Gathering {
			players = say.T("not started")
		}
		number := strconv.Itoa(i+1) + "."
		text.Add(chat.After(number, say.Dotted(say.Code(chat.Clip(t.Setup.Short(), 40)), players, say.Time(t.Created))))
		text.Add(say.Small(say.Plain(chat.Clip(position(t), longestPosition))))
		buttons = append(buttons, controlOf(t).Button(chat.After(number, say.Plain(t.Setup.Short())), chat.Plain))
	}
	if len(matches) > mostListed {
		text.Add(say.Small(say.T("These are the latest {listed} of {n}. The buttons on the others' boards still work.", "listed", mostListed, "n", len(matches))))
	}
	return chat.Reply{Message: chat.Message{Text: text.Text(), Rows: chat.ButtonRows(buttons...)}}
}

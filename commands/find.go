package commands

import (
	"context"
	"fmt"
	"slices"

	"referee/rules"
	"referee/store"
)

// tablesOf loads a user's live matches that can be reached from where they
// are, newest first. If there is none, it refuses.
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
	switch {
	case len(tables) > 0:
		return tables, nil
	case fault != nil:
		return nil, fault
	case len(live) > 0 && live[0].Channel != r.Channel:
		return nil, rules.Refuse("You have no game here, but you have one in <#%s>. Go there, or start another with `/play`.", live[0].Channel)
	}
	return nil, rules.Refuse("You have no game here. Start one with `/play %s`, or browse them with `/games`.", s.config.Games[0].Default().Short())
}

// tablesWhere narrows [Service.tablesOf] to those that check lets through. If
// none is left, it gives the refusal of the newest.
func (s *Service) tablesWhere(ctx context.Context, r Request, check func(*table, string) (rules.Seat, error)) ([]*table, error) {
	tables, err := s.tablesOf(ctx, r)
	if err != nil {
		return nil, err
	}
	_, refusal := check(tables[0], r.User)
	tables = slices.DeleteFunc(tables, func(t *table) bool {
		_, err := check(t, r.User)
		return err != nil
	})
	if len(tables) == 0 {
		return nil, refusal
	}
	return tables, nil
}

// which asks a user to pick one of their matches.
func which(question string, tables []*table, controlOf func(*table) control) Reply {
	const mostListed = 10
	text := lines{question}
	var buttons []Button
	for i, t := range tables[:min(len(tables), mostListed)] {
		players := mentions(slices.Compact(slices.Clone(t.Players)))
		if t.Stage == store.Gathering {
			players = "not started"
		}
		text.addf("%d. %s", i+1, dotted(code(clip(t.setup.Short(), 40)), players, timestamp(t.Created)))
		buttons = append(buttons, controlOf(t).button(fmt.Sprintf("%d. %s", i+1, t.setup.Short()), Plain))
	}
	if len(tables) > mostListed {
		text.add(small(fmt.Sprintf("These are the newest %d of %d. The buttons on the others' boards still work.", mostListed, len(tables))))
	}
	return Reply{Message: Message{Text: text.String(), Rows: buttonRows(buttons...)}}
}

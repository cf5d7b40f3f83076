package commands

import (
	"context"
	"fmt"
	"slices"

	"referee/render"
	"referee/rules"
	"referee/rules/deal"
	"referee/rules/match"
	"referee/store"
)

// Once both players know a game's secret, whoever starts decides it. A contest
// is then a fresh position, which one player sees before choosing who starts.

const verbChoose verb = "c"

// What a chooser can say.
const (
	chooseToStart = iota
	chooseToFollow
)

func (s *Service) chooseFeature() feature {
	return feature{
		commands: []Command{{
			Name: "contest", About: "Play a fresh position, and take turns at choosing who starts", Public: true, run: s.contest,
			Options: slices.DeleteFunc(s.matchOptions(), func(o Option) bool { return o.Name == "first" }),
		}},
		verbs: verbTable{verbChoose: s.pressChoose},
	}
}

// contest is /contest.
func (s *Service) contest(ctx context.Context, r Request) (Reply, error) {
	terms, err := readTerms(r)
	if err != nil {
		return Reply{}, err
	}
	terms.Fresh = true
	return s.open(ctx, r, idFrom(r.ID), terms)
}

// checkFresh refuses a setup that no position can be dealt for. The refusal
// ends with what the user can do instead.
func checkFresh(setup rules.Setup, instead string) error {
	switch {
	case !deal.Suits(setup):
		return rules.Refuse("Fresh positions are for games of two with no secrets, and %s is different every time already. %s", setup.Game.Title, instead)
	case setup.Seeded:
		return rules.Refuse("A fresh position cannot have a `seed=`. %s", instead)
	}
	return nil
}

// dealFresh deals a position like a setup's start, for [store.Terms.From].
func (s *Service) dealFresh(ctx context.Context, setup rules.Setup) (*match.Record, error) {
	if err := checkFresh(setup, "Use `/play` for this one."); err != nil {
		return nil, err
	}
	dealt, err := think(ctx, s.thinker, func(ctx context.Context, b rules.Budget) *match.Match {
		m, _ := deal.Fresh(ctx, setup, b)
		return m
	})
	if err != nil || dealt == nil {
		return nil, fmt.Errorf("deal a position like %s: %w", setup, err)
	}
	return new(dealt.Record()), nil
}

// firstPosition returns the match as it will start.
func (t *table) firstPosition() (*match.Match, error) {
	if t.Terms.From != nil {
		return match.Replay(rules.Catalogue{t.game()}, *t.Terms.From)
	}
	setup := t.setup
	setup.Seats = len(t.Players)
	return match.Start(setup, t.Terms.Seed)
}

// choice is the board of a match whose chooser has yet to say who starts.
func (s *Service) choice(t *table) (Message, error) {
	first, err := t.firstPosition()
	if err != nil {
		return Message{}, err
	}
	view := first.View(rules.Spectator)
	menu, err := view.Menu("")
	if err != nil {
		return Message{}, err
	}
	var m Message
	s.illustrate(&m, render.BoardOf(first, view.Scene()))
	var text lines
	text.add(headingOf(first.Setup()), mentions(t.Players))
	text.add(s.captions(t)...)
	text.add(small(t.ratedNote(), t.clockNote(), "Lapses "+timestamp(s.wallTime(t.Lapses))))
	text.add(menu.Prompt, mention(t.Terms.Chooser)+", look at the position, and choose who starts.")

	follow := "They start"
	if slices.Contains(t.Players, store.Referee) {
		follow = "Referee starts"
	}
	choose := func(n int, label string) Button {
		return control{verb: verbChoose, subject: t.ID, n: n}.button(label, Bold)
	}
	buttons := []Button{choose(chooseToStart, "I start"), choose(chooseToFollow, follow), t.rulesButton()}
	if t.Terms.Part.Kind == "" {
		buttons = append(buttons, t.control(verbWithdraw).button("Withdraw", Plain))
	}
	m.Text, m.Rows = text.String(), buttonRows(append(buttons, s.unplayedButtons(t)...)...)
	return m, nil
}

func (s *Service) pressChoose(ctx context.Context, r Request, c control) (Reply, error) {
	return s.updateBoard(ctx, r, c.subject, func(e *edit) error {
		switch {
		case e.Stage != store.Choosing:
			return rules.Refuse("There is nothing left to choose in that game.")
		case r.User != e.Terms.Chooser:
			return rules.Refuse("It is for %s to choose who starts.", mention(e.Terms.Chooser))
		}
		first, err := e.firstPosition()
		if err != nil {
			return err
		}
		if starts := e.seatOf(r.User) == first.Movers()[0]; starts != (c.n == chooseToStart) {
			slices.Reverse(e.Players)
		}
		return e.startPlay()
	})
}

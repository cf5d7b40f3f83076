package gametest

import (
	"slices"
	"time"

	"referee/rules"
)

// controlsOf returns the view whose menu a mover would tap.
func (r *run) controlsOf(mover rules.Seat) rules.View {
	if len(r.m.Movers()) == 1 && r.rng.IntN(2) == 0 {
		if menu, _ := r.m.View(rules.Spectator).Menu(""); len(menu.Groups) > 0 {
			return r.m.View(rules.Spectator)
		}
	}
	return r.m.View(mover)
}

func (r *run) checkMenus(mover rules.Seat) {
	view := r.controlsOf(mover)
	for _, draft := range nonsense[1:] {
		if _, err := view.Menu(draft); !isRefusal(err) {
			r.failf("draft %q gives %v; want a refusal", draft, err)
		}
	}
	r.tappedMove(mover)
}

// tappedMove wanders through the menus until a tap makes a legal move. A tap
// may be refused, as some menus must not give the right answers away.
func (r *run) tappedMove(mover rules.Seat) rules.Move {
	view, draft := r.controlsOf(mover), ""
	for range 2000 {
		menu, err := view.Menu(draft)
		if err != nil {
			r.failf("menu of draft %q: %v", draft, err)
		}
		choices := r.checkMenu(draft, menu)
		if len(choices) == 0 {
			draft = ""
			continue
		}
		choice := choices[r.rng.IntN(len(choices))]
		// Like a player, lean towards the button that confirms.
		if i := slices.IndexFunc(choices, func(c rules.Choice) bool { return c.Primary }); i >= 0 && r.rng.IntN(2) == 0 {
			choice = choices[i]
		}
		if choice.Draft != "" {
			r.checkBack(view, draft, choice.Draft)
		}
		if draft = choice.Draft; choice.Move == "" {
			continue
		}
		_, err = r.m.Play(mover, string(choice.Move), time.Time{}, r.rng)
		if err == nil {
			return choice.Move
		}
		if !isRefusal(err) {
			r.failf("tapping %+v: %v", choice, err)
		}
	}
	r.failf("taps make no legal move")
	return ""
}

// checkMenu checks a menu's limits, and returns its moves and drafts.
func (r *run) checkMenu(draft string, menu rules.Menu) []rules.Choice {
	var taps []rules.Choice
	rows := 0
	for _, group := range menu.Groups {
		if len(group.Choices) == 0 || group.Columns > rules.RowButtons || group.Title != "" && !fits(group.Title, rules.MaxLabel) {
			r.failf("draft %q has the group %+v", draft, group)
		}
		rows += (len(group.Choices) + rules.RowOptions - 1) / rules.RowOptions
		for _, c := range group.Choices {
			if !wellFormed(c) {
				r.failf("draft %q has the choice %+v", draft, c)
			}
			if c.Move != "" || c.Draft != "" {
				taps = append(taps, c)
			}
		}
	}
	if rows > rules.MenuRows || draft == "" && menu.Back != "" {
		r.failf("draft %q needs %d rows, and goes back to %q", draft, rows, menu.Back)
	}
	r.checkFitsAPhone(draft, menu)
	return taps
}

func wellFormed(c rules.Choice) bool {
	ok := fits(c.Label, rules.MaxLabel) && len(c.Move)+len(c.Draft) <= rules.MaxPayload && (c.Move == "" || c.Draft == "")
	if f := c.Form; f != nil {
		badField := func(f rules.Field) bool { return !fits(f.Label, rules.MaxFormText) || len(f.Example) > 100 }
		ok = ok && c.Move == "" && c.Draft == "" && fits(f.Title, rules.MaxFormText) && len(f.Verb) <= rules.MaxPayload &&
			len(f.Fields) > 0 && len(f.Fields) <= rules.MaxFields && !slices.ContainsFunc(f.Fields, badField)
	}
	return ok
}

// wayBack follows Back from a draft, and returns the drafts that it passes
// through. The last is "", the top.
func (r *run) wayBack(view rules.View, draft string) (way []string) {
	const deepest = 64
	for at := draft; at != ""; {
		menu, err := view.Menu(at)
		if err != nil || len(menu.Back) > rules.MaxPayload || len(way) == deepest {
			r.failf("Back from draft %q goes through %q, and does not reach the top: %v", draft, way, err)
		}
		at = menu.Back
		way = append(way, at)
	}
	return way
}

// checkBack checks that Back undoes one step, after a tap has led from one
// draft to another. A tap may also lead sideways, as a nudge does, or backwards.
func (r *run) checkBack(view rules.View, from, to string) {
	before, after := r.wayBack(view, from), r.wayBack(view, to)
	if after[0] != from && !slices.Equal(after, before) && !slices.Contains(before, to) {
		r.failf("a tap leads from draft %q to %q, but Back goes to %q", from, to, after[0])
	}
}

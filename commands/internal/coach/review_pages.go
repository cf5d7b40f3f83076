package coach

import (
	"fmt"
	"slices"

	"referee/commands/internal/chat"
	"referee/render"
	"referee/rules"
	"referee/rules/review"
	"referee/rules/say"
)

func (w shownReview) title() say.Text { return say.Dotted(say.T("🔍 **Review**"), w.Heading()) }

// at returns a control for a position. Two controls on a message may lead to one
// position, so role keeps their IDs apart.
func (w shownReview) at(v chat.Verb, position int, role string) chat.Control {
	return chat.Control{Verb: v, Subject: w.ID, N: position, Stamp: role}
}

// explains reports whether the reader may be given a hint for a position.
func (w shownReview) explains(at int) bool {
	return w.withheld.IsZero() && !w.Sleuthing && len(w.Positions[at].State.Movers()) > 0
}

// overview is a review's first page. Own is the reader's seat.
func (w shownReview) overview(own rules.Seat) chat.Message {
	const mostShown = 5
	text := chat.Lines{w.title(), w.Roster(), w.Ending()}
	slips := w.Slips()
	switch {
	case w.Sleuthing:
		text.Add(say.T("Each line falls as that player's questions rule answers out. Step through to see the odds after each one."))
	case w.Positions[0].Proved:
		text.Add(w.standingAtStart())
	}
	for _, slip := range w.Worst(mostShown) {
		text.Add(chat.After(slipEmoji(slip), w.slipInBrief(slip)))
	}
	gaveUp := w.gaveUpNote()
	text.Add(gaveUp)
	var more say.Text
	switch unproved := w.Unproved(); {
	case len(slips) > mostShown:
		more = say.T("{n, plural, one {# more slip} other {# more slips}} in the list of moves", "n", len(slips)-mostShown)
	case w.Sleuthing || len(slips) > 0 || !gaveUp.IsZero():
	case unproved == 0:
		text.Add(say.Sentences(say.T("✅ No move threw anything away."), w.lostAtStartNote(own)))
	case unproved < w.Moves():
		text.Add(say.T("I found no slip in the moves that I could prove."))
	}
	text.Add(say.Small(more, w.unprovedNote()))

	buttons := []chat.Button{w.at(verbStep, 0, "").Button(say.T("Step through"), chat.Bold)}
	if len(slips) > 0 {
		first := max(slices.IndexFunc(slips, func(s review.Slip) bool { return s.Seat == own }), 0)
		label := say.T("First slip")
		if slips[first].Seat == own {
			label = say.T("My first slip")
		}
		buttons[0].Style = chat.Plain
		buttons = slices.Insert(buttons, 0, w.at(verbStep, slips[first].At, "slip").Button(label, chat.Bold))
	}
	if !gaveUp.IsZero() {
		buttons = append(buttons, w.at(verbStep, w.Moves(), "end").Button(say.T("The last position"), chat.Plain))
	}
	rows := chat.ButtonRows(append(buttons, w.Control(verbExport).Button(say.T("Export"), chat.Plain))...)
	return chat.Message{Text: text.Text(), Files: chat.Picture("review", render.DrawCourse(w.Review)), Rows: w.withMoveList(rows, 0)}
}

// lostAtStartNote explains the loss of a player who made no slip.
func (w shownReview) lostAtStartNote(own rules.Seat) say.Text {
	if own != rules.Spectator && !w.NoResult && w.Points(own) == 0 && w.For(own, w.Positions[0].Lead) < 0 && !w.Game().Team {
		return say.T("It was lost before you moved. What if you had taken the other side?")
	}
	return say.Text{}
}

func (w shownReview) unprovedNote() say.Text {
	switch n := w.Unproved(); {
	case !w.Done():
		return say.T("I have not reached the earliest moves yet. Each press takes me further")
	case w.Sleuthing || n == 0:
		return say.Text{}
	default:
		return say.T("Not proved: {n} of {moves, plural, one {# move} other {# moves}}, so there may be slips that I cannot see", "n", n, "moves", w.Moves())
	}
}

func slipEmoji(slip review.Slip) string {
	if slip.Decisive() {
		return "❗"
	}
	return "➖"
}

// step shows one position, with a reason or a slip's punishment if there is one to give.
func (w shownReview) step(at int, reason rules.Hint, punishment say.Text) (chat.Message, error) {
	p := w.Positions[at]
	scene, text := w.Scene(at), chat.Lines{w.title()}
	if w.Sleuthing {
		text.Add(w.finding(at))
	} else {
		text.Add(w.judgement(at), punishment)
	}
	switch {
	case reason.Scene != nil:
		scene = reason.Scene
	case p.Odds != nil && at < w.Moves():
		scene = p.Odds.Scene
	}
	if reason.Text != "" {
		text.Add(say.T("💡 **My hint for {mark} here:** {hint}", "mark", render.Mark(p.State.Movers()[0]), "hint", reason.Text))
	}
	if at == w.Moves() {
		text.Add(w.Ending())
	}
	if !w.withheld.IsZero() {
		text.Add(say.Small(say.Sentences(say.T("No judgements for now."), w.withheld)))
	}
	picture, err := render.DrawStep(w.Review, at, scene)
	return chat.Message{Text: text.Text(), Files: chat.Picture("review", picture), Rows: w.stepRows(at, reason.Text != "")}, err
}

func (w shownReview) stepRows(at int, explained bool) []chat.Row {
	back, next := w.at(verbStep, max(at-1, 0), "back").Button(say.T("◀ Back"), chat.Plain), w.at(verbStep, at+1, "next").Button(say.T("Next ▶"), chat.Bold)
	back.Disabled, next.Disabled = at == 0, at == w.Moves()
	steps := []chat.Button{back, next}
	slips := w.Slips()
	if i := slices.IndexFunc(slips, func(s review.Slip) bool { return s.At > at }); i >= 0 {
		steps = append(steps, w.at(verbStep, slips[i].At, "slip").Button(say.T("Next slip"), chat.Plain))
	}

	var tools []chat.Button
	if _, slipped := w.SlipAt(at); slipped && !w.Positions[at+1].State.Outcome().Over {
		tools = append(tools, w.at(verbPunish, at, "").Button(say.T("Watch it punished"), chat.Bold))
	}
	if p := w.Positions[at]; !w.Terms.Secret && len(p.State.Movers()) > 0 {
		tools = append(tools, w.at(verbPlayOn, p.Index, "").Button(say.T("Play from here"), chat.Agree))
	}
	if w.explains(at) && !explained {
		tools = append(tools, w.at(verbWhy, at, "").Button(say.T("Why?"), chat.Plain))
	}
	if w.withheld.IsZero() {
		tools = append(tools, w.Control(verbReview).Button(say.T("Overview"), chat.Plain))
	} else {
		tools = append(tools, w.Control(verbExport).Button(say.T("Export"), chat.Plain))
	}
	return w.withMoveList([]chat.Row{{Buttons: steps}, {Buttons: tools}}, at)
}

// withMoveList adds a list that jumps to a move. In a long match it holds the
// worst slips, the moves nearby, and some from all through.
func (w shownReview) withMoveList(rows []chat.Row, near int) []chat.Row {
	const mostSlips, spread = 10, 9
	var listed []int
	add := func(at int) {
		if at >= 0 && at < w.Moves() && len(listed) < w.mostListed && !slices.Contains(listed, at) {
			listed = append(listed, at)
		}
	}
	for _, slip := range w.Worst(mostSlips) {
		add(slip.At)
	}
	for i := range spread {
		add(i * (w.Moves() - 1) / (spread - 1))
	}
	for i := range w.mostListed {
		add(near + i)
		add(near - i)
	}
	if listed == nil {
		return rows
	}
	slices.Sort(listed)
	return append(rows, chat.ListRow(say.T("Go to a move"), chat.Each(listed, func(at int) chat.Item {
		played, page := w.Positions[at].Played, at
		if w.Sleuthing {
			page++ // what matters is the answer
		}
		item := chat.Item{Label: say.Plain(fmt.Sprintf("%d. %s %s", at+1, render.Mark(played.Seat), played.Move)), Value: w.at(verbStep, page, "list").String()}
		if slip, ok := w.SlipAt(at); ok {
			item.Detail = chat.After(slipEmoji(slip), render.CostText(slip))
		}
		return item
	})))
}

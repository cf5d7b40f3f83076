package coach

import (
	"fmt"
	"slices"

	"referee/commands/internal/chat"
	"referee/render"
	"referee/rules"
	"referee/rules/review"
)

func (w reviewing) title() string { return "🔍 **Review** · " + w.Heading() }

// at returns a control for a position. Role tells it from others that lead there.
func (w reviewing) at(v chat.Verb, position int, role string) chat.Control {
	return chat.Control{Verb: v, Subject: w.ID, N: position, Stamp: role}
}

// explains reports whether a position has a move that a hint could speak of.
func (w reviewing) explains(at int) bool {
	return w.withheld == "" && !w.Sleuthing && len(w.Positions[at].State.Movers()) > 0
}

// overview is a review's first page. Own is the reader's seat.
func (w reviewing) overview(own rules.Seat) chat.Message {
	const mostTold = 5
	text := chat.Lines{w.title(), w.Roster(), w.Ending()}
	slips := w.Slips()
	switch {
	case w.Sleuthing:
		text.Add("Each line falls as that player's questions rule answers out. Step through to see the odds after each one.")
	case w.Positions[0].Proved:
		text.Add("At the start, " + w.standing(0))
	}
	for _, slip := range w.Worst(mostTold) {
		text.Addf("%s Move %d: %s %s %s.", slipEmoji(slip), slip.At+1, render.Mark(slip.Seat), chat.Code(w.Positions[slip.At].Played.Move), render.Cost(slip))
	}
	var more string
	switch unproved := w.Unproved(); {
	case len(slips) > mostTold:
		more = chat.Count(len(slips)-mostTold, "more slip") + " in the list of moves"
	case w.Sleuthing || len(slips) > 0:
	case unproved == 0:
		text.Add("✅ No move threw anything away." + w.moral(own))
	case unproved < w.Moves():
		text.Add("I found no slip in the moves that I could prove.")
	}
	text.Add(chat.Small(more, w.unprovedNote()))

	buttons := []chat.Button{w.at(verbStep, 0, "").Button("Step through", chat.Bold)}
	if len(slips) > 0 {
		first := max(slices.IndexFunc(slips, func(s review.Slip) bool { return s.Seat == own }), 0)
		label := "First slip"
		if slips[first].Seat == own {
			label = "My first slip"
		}
		buttons[0].Style = chat.Plain
		buttons = slices.Insert(buttons, 0, w.at(verbStep, slips[first].At, "slip").Button(label, chat.Bold))
	}
	rows := chat.ButtonRows(append(buttons, w.Control(verbExport).Button("Export", chat.Plain))...)
	return chat.Message{Text: text.String(), Files: chat.NamedPicture("review", render.DrawCourse(w.Review)), Rows: w.withMoves(rows, 0)}
}

// moral is for a player who lost without a slip, and may wonder how.
func (w reviewing) moral(own rules.Seat) string {
	if own != rules.Spectator && !w.NoResult && w.Points(own) == 0 && w.For(own, w.Positions[0].Lead) < 0 && !w.Game().Team {
		return " It was lost before you moved. What if you had taken the other side?"
	}
	return ""
}

func (w reviewing) unprovedNote() string {
	switch n := w.Unproved(); {
	case !w.Done():
		return "I have not reached the earliest moves yet. Each press takes me further"
	case w.Sleuthing || n == 0:
		return ""
	default:
		return fmt.Sprintf("Not proved: %d of %s, so there may be slips that I cannot see", n, chat.Count(w.Moves(), "move"))
	}
}

func slipEmoji(slip review.Slip) string {
	if slip.Decisive() {
		return "❗"
	}
	return "➖"
}

// standing says how a proved position would end, as the rest of a sentence.
func (w reviewing) standing(at int) string {
	p := w.Positions[at]
	switch leader := p.Leader(); {
	case w.Game().Team && p.Lead > 0:
		return "the game could be won."
	case w.Game().Team:
		return "the game could no longer be won."
	case p.Lead == 0:
		return "best play led to a draw."
	case w.Scored:
		return fmt.Sprintf("%s could force a win by %s.", w.Name(leader), render.Score(w.For(leader, p.Lead)))
	default:
		return w.Name(leader) + " could force a win."
	}
}

// step shows one position, with a reason if there is one to give.
func (w reviewing) step(at int, reason rules.Hint) (chat.Message, error) {
	p := w.Positions[at]
	scene, text := w.Scene(at), chat.Lines{w.title()}
	if w.Sleuthing {
		text.Add(w.finding(at)...)
	} else {
		text.Add(w.judgement(at)...)
	}
	switch {
	case reason.Scene != nil:
		scene = reason.Scene
	case p.Odds != nil && at < w.Moves():
		scene = p.Odds.Scene
	}
	if reason.Text != "" {
		text.Add("💡 **My hint for " + render.Mark(p.State.Movers()[0]) + " here:** " + reason.Text)
	}
	if at == w.Moves() {
		text.Add(w.Ending())
	}
	if w.withheld != "" {
		text.Add(chat.Small("No judgements for now. " + w.withheld))
	}
	picture, err := render.DrawStep(w.Review, at, scene)
	return chat.Message{Text: text.String(), Files: chat.NamedPicture("review", picture), Rows: w.stepRows(at, reason.Text != "")}, err
}

// judgement tells how a position stood, and what the move from it did.
func (w reviewing) judgement(at int) chat.Lines {
	p := w.Positions[at]
	var text chat.Lines
	var stood string
	switch {
	case !w.explains(at):
	case p.Proved:
		stood = " Here " + w.standing(at)
	default:
		stood = " **Not proved:** I cannot tell who stood to win here."
	}
	if at == w.Moves() {
		text.Add("**The last position.**" + stood)
		return text
	}
	text.Addf("**Before move %d of %d.**%s", at+1, w.Moves(), stood)
	played, best := w.Name(p.Played.Seat)+" played "+chat.Code(p.Played.Move), chat.Series(chat.Each(p.Best, chat.Code), "or")
	switch slip, slipped := w.SlipAt(at); {
	case slipped:
		text.Addf("%s %s, which **%s**. Better: %s.", slipEmoji(slip), played, render.Cost(slip), best)
	case p.Proved && !w.Scored && w.For(p.Played.Seat, p.Lead) < 0:
		text.Add(played + ". No move could have saved it.")
	case p.Proved && w.Positions[at+1].Proved:
		text.Add("✅ " + played + ", and nothing was better.")
	case p.Proved:
		text.Addf("%s, which I cannot prove good or bad. Proved best: %s.", played, best)
	case best != "" && !slices.Contains(p.Best, p.Played.Move):
		text.Addf("%s. My guess would have been %s.", played, chat.Code(p.Best[0]))
	default:
		text.Add(played + ".")
	}
	return text
}

// finding tells what the move that led to a position found out.
func (w reviewing) finding(at int) chat.Lines {
	if at == 0 {
		return chat.Lines{"**The start.** Nobody knows anything yet."}
	}
	p, asked := w.Positions[at], w.Positions[at-1].Played
	told := fmt.Sprintf("**Move %d of %d.** %s played %s", at, w.Moves(), w.Name(asked.Seat), chat.Code(asked.Move))
	if s, ok := p.State.(rules.Secretive); ok && s.Answer(asked.Seat) != "" {
		told += " → **" + s.Answer(asked.Seat) + "**"
	}
	if p.Odds == nil {
		return chat.Lines{told}
	}
	return chat.Lines{told, p.Odds.Text}
}

func (w reviewing) stepRows(at int, explained bool) []chat.Row {
	back, next := w.at(verbStep, max(at-1, 0), "back").Button("◀ Back", chat.Plain), w.at(verbStep, at+1, "next").Button("Next ▶", chat.Bold)
	back.Disabled, next.Disabled = at == 0, at == w.Moves()
	steps := []chat.Button{back, next}
	slips := w.Slips()
	if i := slices.IndexFunc(slips, func(s review.Slip) bool { return s.At > at }); i >= 0 {
		steps = append(steps, w.at(verbStep, slips[i].At, "slip").Button("Next slip", chat.Plain))
	}

	var tools []chat.Button
	if p := w.Positions[at]; !w.Terms.Secret && len(p.State.Movers()) > 0 {
		tools = append(tools, w.at(verbPlayOn, p.Index, "").Button("Play from here", chat.Agree))
	}
	if w.explains(at) && !explained {
		tools = append(tools, w.at(verbWhy, at, "").Button("Why?", chat.Plain))
	}
	if w.withheld == "" {
		tools = append(tools, w.Control(verbReview).Button("Overview", chat.Plain))
	} else {
		tools = append(tools, w.Control(verbExport).Button("Export", chat.Plain))
	}
	return w.withMoves([]chat.Row{{Buttons: steps}, {Buttons: tools}}, at)
}

// withMoves adds a list that jumps to a move. In a long match it holds the
// worst slips, the moves nearby, and some from all through.
func (w reviewing) withMoves(rows []chat.Row, near int) []chat.Row {
	const mostSlips, spread = 10, 9
	var listed []int
	add := func(at int) {
		if at >= 0 && at < w.Moves() && len(listed) < rules.RowOptions && !slices.Contains(listed, at) {
			listed = append(listed, at)
		}
	}
	for _, slip := range w.Worst(mostSlips) {
		add(slip.At)
	}
	for i := range spread {
		add(i * (w.Moves() - 1) / (spread - 1))
	}
	for i := range rules.RowOptions {
		add(near + i)
		add(near - i)
	}
	if listed == nil {
		return rows
	}
	slices.Sort(listed)
	return append(rows, chat.ListRow("Go to a move", chat.Each(listed, func(at int) chat.Item {
		played, page := w.Positions[at].Played, at
		if w.Sleuthing {
			page++ // what matters is the answer
		}
		item := chat.Item{Label: chat.Clip(fmt.Sprintf("%d. %s %s", at+1, render.Mark(played.Seat), played.Move), rules.MaxLabel), Value: w.at(verbStep, page, "list").String()}
		if slip, ok := w.SlipAt(at); ok {
			item.Detail = slipEmoji(slip) + " " + render.Cost(slip)
		}
		return item
	}), len(rows)))
}

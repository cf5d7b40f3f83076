package coach

import (
	"context"
	"fmt"
	"slices"

	"referee/commands/internal/chat"
	"referee/commands/internal/sheets"
	"referee/render"
	"referee/rules"
	"referee/rules/notebook"
	"referee/rules/say"
)

func sieveMessage(sheet notebook.Sheet, claims []notebook.Claim, columns, mostListed int) chat.Message {
	page := sheet.Page
	at := func(v chat.Verb, cell notebook.Cell) chat.Control {
		c := pageControl(v, page, columns)
		c.Subject = fmt.Sprint(cell.X)
		if len(page.Axes()) > 1 {
			c.Subject += fmt.Sprint(",", cell.Y)
		}
		return c
	}
	here, open := pageControl(verbSieve, page, columns), sheet.Marked(notebook.Blank)
	latest, claimed := latestClaim(sheet, claims)
	text := chat.Lines{say.Dotted(say.T("📓 **Your sieve**"), say.Code(page.String()))}
	var buttons []chat.Button
	if claimed {
		label := page.Label(latest.Spot)
		text.Add(claimText(sheet, latest))
		if latest.Mark != notebook.Safe && len(latest.State().Movers()) > 0 {
			buttons = append(buttons, at(verbTestClaim, latest).Button(say.T("Defend {position}", "position", label), chat.Bold))
		}
		buttons = append(buttons, at(verbRubOut, latest).Button(say.T("Rub out {position}", "position", label), chat.Plain))
	} else {
		text.Add(say.T("Claim a position that is safe to leave. I cross out everything that can move to it, since from there the mover wins."))
	}
	switch clashes := sheet.Marked(notebook.Clashing); {
	case len(clashes) > 0:
		text.Add(say.T("⚠️ One move leads from {positions} to another of your claims, so they cannot all be safe.", "positions", sheets.Labels(page, clashes)))
	case len(open) == 0:
		text.Add(say.T("The page is full. 🤔 *Can you say where the next claim would go, without sieving?*"))
	case claimed:
		text.Add(say.T("🤔 *Look at the smallest position still open. Where can it move to?*"))
	default:
		text.Add(say.T("🤔 *Start at the very end. What would you most like to leave?*"))
	}

	slices.SortStableFunc(open, func(a, b notebook.Cell) int { return a.X + a.Y - b.X - b.Y })
	items := chat.Each(open[:min(len(open), mostListed-1)], func(cell notebook.Cell) chat.Item {
		return chat.Item{Label: say.Plain(page.Label(cell.Spot)), Value: at(verbClaim, cell).String()}
	})
	items = append(items, chat.Item{Label: say.T("Another position…"), Value: pageControl(verbAskClaim, page, columns).String()})
	buttons = append(buttons, pageControl(verbNotebook, page, columns).Button(say.T("Notebook"), chat.Plain))
	rows := append([]chat.Row{chat.ListRow(say.T("Claim that this is safe to leave"), items)}, chat.ButtonRows(buttons...)...)
	m := chat.Message{Text: text.Text(), Files: chat.Picture("sieve", render.DrawSheet(sheet, here.N)), Rows: withRowLengths(rows, sheet, here)}
	m.Taps.Controls = map[string]string{}
	for _, cell := range open {
		m.Taps.Controls[page.Label(cell.Spot)] = at(verbClaim, cell).String()
	}
	return m
}

// latestClaim finds the newest of the claims that are on a sheet.
func latestClaim(sheet notebook.Sheet, claims []notebook.Claim) (notebook.Cell, bool) {
	cells := sheet.Marked(notebook.Claimed, notebook.Clashing, notebook.Safe)
	for _, claim := range slices.Backward(claims) {
		if i := slices.IndexFunc(cells, func(c notebook.Cell) bool { return notebook.EntryOf(c.State()) == claim.Entry }); i >= 0 {
			return cells[i], true
		}
	}
	return notebook.Cell{}, false
}

func claimText(sheet notebook.Sheet, claim notebook.Cell) say.Text {
	label := sheet.Page.Label(claim.Spot)
	if claim.Mark == notebook.Safe {
		return say.T("⭐ You have defended **{position}**: it is safe to leave.", "position", label)
	}
	text := say.T("You claim that **{position}** is safe to leave.", "position", label)
	crossed := slices.DeleteFunc(sheet.Marked(notebook.Unsafe), func(c notebook.Cell) bool { return !c.Fresh })
	if claim.Fresh && len(crossed) > 0 {
		text = say.Sentences(text, say.T("That crosses out {n, plural, one {# more position} other {# more positions}}.", "n", len(crossed)))
	}
	if outcome := rules.In(claim.State(), sheet.Language).Outcome(); outcome.Over {
		text = say.Sentences(text, say.T("The game is over there, so check it against the rule: *{rule}*", "rule", outcome.Reason))
	}
	return text
}

func (s *service) pressAskClaim(_ context.Context, _ chat.Request, c chat.Control) (chat.Reply, error) {
	page, err := s.pageOf(c)
	if err != nil {
		return chat.Reply{}, err
	}
	axes := say.Each(page.Axes(), say.Marked)
	field := chat.Field{Label: axes[0], Example: page.Label(notebook.Spot{X: 9, Y: 4})}
	if len(axes) > 1 {
		field.Label = say.T("{first}, then {second}", "first", axes[0], "second", axes[1])
	}
	return chat.Reply{Form: &chat.Form{ID: pageControl(verbClaim, page, c.N).String(), Title: say.T("What is safe to leave?"), Fields: []chat.Field{field}}}, nil
}

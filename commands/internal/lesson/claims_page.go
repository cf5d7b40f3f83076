package lesson

import (
	"context"
	"slices"
	"strconv"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/commands/internal/sheets"
	"referee/render"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/notebook"
	"referee/rules/say"
	"referee/store"
)

// claimText states a claim. Notation shows its position or move.
func (d debate) claimText(c store.ClassClaim, notation func(string) say.Text) say.Text {
	switch {
	case d.charted:
		return say.T("{position} is safe to leave", "position", notation(c.Label))
	case c.Label != "":
		return say.T("The move {move} wins", "move", notation(chat.Clip(c.Label, 40)))
	}
	return resultLabel(d.set.Setup().Game, c.Result)
}

// claimsMessage shows the claims without their makers, so that nobody need be shy of one.
func (s *service) claimsMessage(ctx context.Context, r chat.Request, d debate) (chat.Message, error) {
	const mostShown = 14
	most := s.Platform().Limits.ListItems
	var m chat.Message
	text := chat.Lines{say.Heading(3, say.T("Class claims"))}
	var lines []say.Text
	var challenges, rubOuts []chat.Item
	var standing []notebook.Claim
	for _, claim := range slices.Backward(d.claims()) {
		position, err := match.Replay(s.Games, claim.Position)
		if err != nil {
			return m, err
		}
		lines = append(lines, d.claimLine(claim, position.Over()))
		item := func(v chat.Verb) chat.Item {
			return chat.Item{Label: d.claimText(claim, say.Plain), Value: d.controlFor(v, strconv.Itoa(claim.ID)).String()}
		}
		if !claim.Beaten {
			standing = slices.Insert(standing, 0, notebook.Claim{Entry: notebook.EntryOf(position.State())})
		}
		if !claim.Beaten && !position.Over() && len(challenges) < most {
			challenges = append(challenges, item(verbChallenge))
		}
		if d.mayRubOut(r, claim) && len(rubOuts) < most {
			rubOuts = append(rubOuts, item(verbRubOut))
		}
	}
	about, claims, err := s.drawDebate(ctx, r, &m, d, standing)
	text.Add(about)
	text.Add(lines[:min(len(lines), mostShown)]...)
	if len(lines) > mostShown {
		text.Add(say.Small(say.T("{n} more|#claims, on a line of its own", "n", len(lines)-mostShown)))
	}
	text.Add(say.Small(say.T("Claim what you believe. If you doubt a claim, challenge it: I defend it, and you try to beat me.")))
	for _, list := range []chat.List{{Prompt: say.T("Make a claim"), Items: claims}, {Prompt: say.T("Challenge a claim"), Items: challenges}, {Prompt: say.T("Rub out a claim"), Items: rubOuts}} {
		if len(list.Items) > 0 && !d.Over {
			m.Rows = append(m.Rows, chat.Row{List: &list})
		}
	}
	m.Text, m.Rows = text.Text(), append(m.Rows, chat.ButtonRows(d.control(verbClaims, d.step).Button(say.T("Refresh"), chat.Plain))...)
	return m, err
}

func (d debate) controlFor(v chat.Verb, text string) chat.Control {
	return chat.Control{Verb: v, Subject: d.ID, N: d.step, Text: text}
}

func (d debate) claimLine(claim store.ClassClaim, over bool) say.Text {
	text := d.claimText(claim, say.Code)
	switch {
	case claim.Beaten:
		return say.Dotted(chat.After("❌", text), say.T("shown to be wrong"))
	case over:
		return say.Dotted(chat.After("⭐", text), say.T("true by the rules"))
	case claim.Stood > 0:
		return say.Dotted(chat.After("🛡️", text), say.T("has stood {n, plural, one {# challenge} other {# challenges}}", "n", claim.Stood))
	}
	return say.Dotted(chat.After("❓", text), say.T("not yet challenged"))
}

// drawDebate gives a message its picture, and returns what to say of it and the claims
// that can be made. A sieve asks no engine, so it shows only what follows from the claims.
func (s *service) drawDebate(ctx context.Context, r chat.Request, m *chat.Message, d debate, standing []notebook.Claim) (say.Text, []chat.Item, error) {
	var items []chat.Item
	if !d.charted {
		for _, result := range []rules.Result{rules.Win, rules.Loss, rules.Draw} {
			items = append(items, chat.Item{Label: resultLabel(d.set.Setup().Game, result), Value: d.controlFor(verbClaim, string(result)).String()})
		}
		items = append(items, chat.Item{Label: say.T("This move wins…"), Value: d.controlFor(verbAskClaim, "").String()})
		return s.drawPosition(m, d.set.In(s.OwnLanguage(r))), items, nil
	}
	sheet, err := core.Study(ctx, s.Thinker, func(context.Context, rules.Budget) notebook.Sheet { return d.page.Sieve(standing) })
	if err != nil {
		return say.Text{}, nil, err
	}
	sheet.Language = s.OwnLanguage(r)
	m.Files, m.Taps.Controls = chat.Picture("sieve", render.DrawSheet(sheet, sheets.UsualColumns)), map[string]string{}
	open := sheet.Marked(notebook.Blank)
	slices.SortStableFunc(open, func(a, b notebook.Cell) int { return a.X + a.Y - b.X - b.Y })
	for _, cell := range open {
		label := d.page.Label(cell.Spot)
		if !d.Over {
			m.Taps.Controls[label] = d.controlFor(verbClaim, label).String()
		}
		if len(items) < s.Platform().Limits.ListItems-1 {
			items = append(items, chat.Item{Label: d.claimText(store.ClassClaim{Label: label}, say.Plain), Value: d.controlFor(verbClaim, label).String()})
		}
	}
	text := chat.Lines{say.Dotted(say.Bold(chat.Title(d.page.Game())), say.Code(d.page.String()))}
	if clashes := sheet.Marked(notebook.Clashing); len(clashes) > 0 {
		text.Add(say.T("⚠️ One move leads from {positions} to another claim, so they cannot all be safe.", "positions", sheets.Labels(d.page, clashes)))
	}
	return text.Text(), append(items, chat.Item{Label: say.T("Another position…"), Value: d.controlFor(verbAskClaim, "").String()}), nil
}

package sonar

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/say"
)

// A questionDraft is a question part way chosen. Its draft is the target's number,
// then a verb, then what has been chosen so far: "2 spy -3", "2 guess NE SW".
type questionDraft struct {
	view
	target rules.Seat
	draft  string
}

func (v view) askingMenu(draft string) (rules.Menu, error) {
	rivals := v.rivals(v.turn)
	draftFor := func(target rules.Seat) string { return strconv.Itoa(target.Number()) }
	if draft == "" && len(rivals) == 1 {
		return questionDraft{v, rivals[0], draftFor(rivals[0])}.verbs(), nil
	}
	if draft == "" {
		fleets := each(rivals, func(target rules.Seat) rules.Choice {
			return rules.Choice{
				Label: v.lang.T("Player {n}", "n", target.Number()), Player: &target,
				Draft: draftFor(target), Target: draftFor(target), Private: !v.public,
			}
		})
		return rules.Menu{Prompt: v.say(v.roundName(), say.T("Whose fleet will you ask about?")), Groups: []rules.Group{{Choices: fleets, Columns: 3}}}, nil
	}
	parts := strings.Split(draft, " ")
	i := slices.Index(each(rivals, draftFor), parts[0])
	if i < 0 {
		return rules.Menu{}, errDraft
	}
	menu, ok := questionDraft{v, rivals[i], draft}.menu(parts[1:])
	if !ok {
		return rules.Menu{}, errDraft
	}
	if menu.Scene == nil {
		menu.Scene = v.closeUp(rivals[i])
	}
	// With one rival, the top menu stands for the draft that only names them.
	if before := parts[:len(parts)-1]; len(before) > 1 || len(rivals) > 1 {
		menu.Back = strings.Join(before, " ")
	}
	return menu, nil
}

func (d questionDraft) menu(chosen []string) (rules.Menu, bool) {
	if len(chosen) == 0 {
		return d.verbs(), true
	}
	switch rest := chosen[1:]; chosen[0] {
	case "sweep":
		return d.sweeps(), len(rest) == 0
	case "spy":
		return d.spies(rest)
	case "report":
		menu, ok := d.reportMenu(rest)
		return menu, ok && d.reportsLeft(d.turn, d.target) != 0
	case "guess":
		return d.guesses(rest)
	}
	return rules.Menu{}, false
}

// step is a choice that goes on with the draft. Where answers are private it
// opens the player's own view, which is where the answer will appear.
func (d questionDraft) step(label, word string) rules.Choice {
	return rules.Choice{Label: label, Draft: d.draft + " " + word, Private: !d.public}
}

// choice asks a question, or shows the answer if the viewer has heard it.
func (d questionDraft) choice(label string, q Question) rules.Choice {
	for _, t := range d.turns {
		if t.Target == d.target && t.Question == q && t.Answer != Unheard {
			return rules.Choice{Label: d.lang.T("{question}: {answer}", "question", label, "answer", t.Answer.text())}
		}
	}
	return rules.Choice{Label: label, Move: d.buttonMove(q, d.target), Target: q.pictureTarget()}
}

// pictureTarget names the part of a map that stands for a sweep or a report.
func (q Question) pictureTarget() string {
	if q.Sort == Spy || q.Sort == Guess {
		return ""
	}
	_, name, _ := strings.Cut(q.String(), " ")
	return name
}

// buttonMove spells a question briefly enough for a button.
func (p position) buttonMove(q Question, target rules.Seat) rules.Move {
	if move := p.questionMove(q, target); len(move) <= rules.MaxPayload {
		return move
	}
	return p.withTarget("guess "+strings.Join(each(q.Layout[:], Quadrant.String), " "), target)
}

func (d questionDraft) verbs() rules.Menu {
	reports := d.step(d.lang.T("Report"), "report")
	var limit say.Text
	if left := d.reportsLeft(d.turn, d.target); left == 0 {
		reports, limit = rules.Choice{Label: reports.Label}, say.T("No reports are left.")
	} else if left != unlimited {
		limit = say.T("Reports left: {n}.", "n", left)
	}
	choices := []rules.Choice{d.step(d.lang.T("Sweep"), "sweep"), d.step(d.lang.T("Spy"), "spy"), reports, d.step(d.lang.T("Guess"), "guess")}
	return rules.Menu{
		Prompt: d.say(d.roundName(), say.T("Find the quadrant of each of **player {n}**'s ships.", "n", d.target.Number()), limit),
		Groups: []rules.Group{{Choices: choices}},
	}
}

// coordinates lists a choice for each coordinate that a ship can have, without
// those that have nothing left to ask.
func (d questionDraft) coordinates(title string, choice func(label string, n int) rules.Choice) []rules.Group {
	group := rules.Group{Title: title, List: true}
	for n := -Reach; n <= Reach; n++ {
		if c := choice(d.lang.Say(say.Number(n)), n); n != 0 && (c.Move != "" || c.Draft != "") {
			group.Choices = append(group.Choices, c)
		}
	}
	if group.Choices == nil {
		return nil
	}
	return []rules.Group{group}
}

func (d questionDraft) sweeps() rules.Menu {
	lines := func(title, name string, sort Sort) []rules.Group {
		return d.coordinates(title, func(label string, n int) rules.Choice { return d.choice(name+" = "+label, sweep(sort, n)) })
	}
	return rules.Menu{
		Prompt:    d.lang.T("Pick a line to sweep. The answer is yes if any ship has a **corner** on it."),
		TapPrompt: d.lang.T("Tap a number on an axis, to sweep its line. The answer is yes if any ship has a **corner** on it."),
		Groups:    append(lines(d.lang.T("An upright line, x = …"), "x", SweepX), lines(d.lang.T("A level line, y = …"), "y", SweepY)...),
	}
}

func (d questionDraft) spies(chosen []string) (rules.Menu, bool) {
	if len(chosen) == 0 {
		return rules.Menu{
			Prompt:     d.lang.T("A spy names the ship at one point. How far across is it?"),
			TapPrompt:  d.lang.T("A spy names the ship at one point. Put yours on the map."),
			Groups:     d.coordinates(d.lang.T("Across: x"), func(label string, x int) rules.Choice { return detour(d.step(label, strconv.Itoa(x))) }),
			Placements: d.draggableSpy(1),
		}, true
	}
	x, err := strconv.Atoi(chosen[0])
	if err != nil || len(chosen) > 1 || x == 0 || x < -Reach || x > Reach {
		return rules.Menu{}, false
	}
	return rules.Menu{
		Prompt:     d.lang.T("The spy goes to x = {x}. How far up or down?", "x", x),
		Groups:     d.coordinates(d.lang.T("Up: y"), func(label string, y int) rules.Choice { return d.choice(label, spy(geom.Pt(x, y))) }),
		Scene:      d.marking(sweep(SweepX, x), d.target),
		Placements: d.draggableSpy(x),
	}, true
}

// draggableSpy lets a player put a spy straight on the map. It starts in column x.
func (d questionDraft) draggableSpy(x int) []rules.Placement {
	return []rules.Placement{{Label: d.lang.T("Your spy"), Frame: mapFrame, Points: [][2]int{{x, 1}}, Move: d.withTarget("spy ({x},{y})", d.target)}}
}

// compass offers the quadrants as they lie on the map. Those not open are disabled.
func (d questionDraft) compass(open func(Quadrant) bool) []rules.Group {
	return []rules.Group{{Columns: 2, Choices: each([]Quadrant{NW, NE, SW, SE}, func(q Quadrant) rules.Choice {
		if !open(q) {
			return rules.Choice{Label: q.String()}
		}
		choice := d.step(q.String(), q.String())
		choice.Target = q.String()
		return choice
	})}}
}

func (d questionDraft) reportMenu(chosen []string) (rules.Menu, bool) {
	if len(chosen) == 0 {
		return rules.Menu{Prompt: d.lang.T("A report is a yes or no about the ships in one quadrant. Which?"), Groups: d.compass(func(Quadrant) bool { return true })}, true
	}
	q, ok := lookUp(chosen[0], quadrants)
	var choices []rules.Choice
	for t := range traits {
		choices = append(choices, d.choice(d.lang.Say(t.label()), report(q, t)))
	}
	return rules.Menu{
		Prompt: d.lang.T("Ask whether a ship in **{quadrant}** has such an angle, or two such sides.", "quadrant", q.text()),
		Groups: []rules.Group{{Choices: choices[:Parallel]}, {Choices: choices[Parallel:]}},
	}, ok && len(chosen) == 1
}

// guesses takes the ships one at a time, offering only what the layout rule
// allows, and then asks for the whole to be confirmed.
func (d questionDraft) guesses(chosen []string) (rules.Menu, bool) {
	allowed := func(names ...string) int {
		return slices.IndexFunc(layouts, func(l Layout) bool {
			return len(names) <= len(l) && slices.Equal(each(l[:len(names)], Quadrant.String), names)
		})
	}
	i := allowed(chosen...)
	if i < 0 {
		return rules.Menu{}, false
	}
	if len(chosen) == int(kinds) {
		q := guess(layouts[i])
		confirm := d.choice(d.lang.T("Make this guess"), q)
		confirm.Primary = confirm.Move != ""
		// This keeps the button that plays away from where the quadrants stood.
		again := rules.Choice{Label: d.lang.T("Choose again"), Draft: fmt.Sprint(d.target.Number(), " guess"), Private: !d.public}
		return rules.Menu{
			Prompt: d.lang.T("Your guess: {layout}.", "layout", layouts[i].phrase()),
			Groups: []rules.Group{{Choices: []rules.Choice{again, confirm}}},
			Scene:  d.marking(q, d.target),
		}, true
	}
	prompt := say.T("Which quadrant holds the **{ship}**?", "ship", Kind(len(chosen)).text())
	if len(chosen) > 0 {
		last := Kind(len(chosen) - 1)
		prompt = say.Sentences(say.T("You put the {ship} in {quadrant}.", "ship", last.text(), "quadrant", layouts[i][last].text()), prompt)
	}
	open := func(q Quadrant) bool { return allowed(append(slices.Clip(chosen), q.String())...) >= 0 }
	return rules.Menu{Prompt: d.lang.Say(prompt), Groups: d.compass(open)}, true
}

// phrase says where each ship is.
func (l Layout) phrase() say.Text {
	parts := make([]say.Text, kinds)
	for k := range kinds {
		parts[k] = say.T("{ship} **{quadrant}**", "ship", k.text(), "quadrant", l[k].text())
	}
	return say.And(parts...)
}

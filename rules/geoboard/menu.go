package geoboard

import (
	"strings"

	"referee/rules"
	"referee/rules/internal/geom"
	"referee/rules/internal/words"
	"referee/rules/say"
)

func (p position) Menu(draft string) (rules.Menu, error) {
	switch {
	case p.placingObstacles() && draft == "":
		return rules.Menu{
			Prompt: p.lang.T("Make an **obstacle** for both bands, with an area of at most {area}.", "area", p.obstacleLimit().text()),
			Groups: []rules.Group{{Choices: []rules.Choice{
				{Label: p.lang.T("Random obstacle"), Move: random, Primary: true},
				{Label: p.lang.T("Draw one"), Draft: sketching, Private: true},
			}}},
		}, nil
	case p.placingObstacles():
		return p.sketchMenu(draft)
	case draft != "":
		return p.stretchMenu(draft)
	case p.over():
		return rules.Menu{}, nil
	}
	prompt := say.T("Stretch your band over **one more peg**. The ringed ones are in reach.")
	var groups []rules.Group
	if p.claimingCorner() {
		prompt = say.T("Claim a **corner** to start your territory.")
	} else if p.mayFinish() {
		prompt = say.T("The other band is stuck. Pick a peg, or let me finish stretching yours.")
		groups = []rules.Group{{Choices: []rules.Choice{{Label: p.lang.T("Finish it for me"), Move: finish}}}}
	}
	group := rules.Group{Title: p.lang.T("Pick a peg")}
	for to := range newPegs(p.legal).all() {
		choice := rules.Choice{Label: to.String() + "…", Target: to.String(), Draft: to.String()}
		if ways := stretchesTo(to, p.legal); len(ways) == 1 {
			choice = rules.Choice{Label: to.String(), Target: to.String(), Move: ways[0].move()}
		}
		group.Choices = append(group.Choices, choice)
	}
	return rules.Menu{Prompt: p.lang.Say(prompt), Groups: append(groups, group)}, nil
}

// stretchMenu offers the stretches that reach one peg.
func (p position) stretchMenu(draft string) (rules.Menu, error) {
	for to := range newPegs(p.legal).all() {
		if to.String() != draft || p.claimingCorner() {
			continue
		}
		group, scene := rules.Group{Title: p.lang.T("Pick a stretch"), Columns: 2}, p.scene()
		scene.Offered = to.set().pegs()
		for _, m := range stretchesTo(to, p.legal) {
			first, second := m.ends()
			label := p.lang.T("{first} to {second} (+{gain})", "first", first.text(), "second", second.text(), "gain", m.gain().text())
			way := shapeOf(geom.Polygon{m.from.at(), to.at(), m.to.at()})
			group.Choices = append(group.Choices, rules.Choice{Label: label, Move: m.move(), Target: way[0].String() + "-" + way[2].String()})
			scene.Ways = append(scene.Ways, way)
		}
		return rules.Menu{Prompt: p.lang.T("Which stretch of your band goes to **{peg}**?", "peg", to.text()), Groups: []rules.Group{group}, Scene: scene}, nil
	}
	return rules.Menu{}, rules.NotOnOffer()
}

// sketching starts the draft of an obstacle. The pegs so far follow it.
const sketching = "draw"

func (p position) sketchMenu(draft string) (rules.Menu, error) {
	names, ok := strings.CutPrefix(draft, sketching)
	sketch, err := p.readPegs(words.Split(names))
	if !ok || err != nil || strings.TrimSpace(sketching+" "+pegNames(sketch)) != draft {
		return rules.Menu{}, rules.NotOnOffer()
	}
	for i, at := range sketch {
		if !p.extends(sketch[:i], at) {
			return rules.Menu{}, rules.NotOnOffer()
		}
	}
	scene, offered := p.scene(), p.extensions(sketch)
	scene.Sketch, scene.Offered = shapeOf(sketch), offered.pegs()
	menu := rules.Menu{Prompt: p.lang.T("Pick your obstacle's corners, in order round it. The ringed pegs can come next."), Scene: scene}
	if len(sketch) > 0 {
		menu.Back = draft[:strings.LastIndex(draft, " ")]
	}
	if offered != 0 {
		group := rules.Group{Title: p.lang.T("Pick a peg")}
		for next := range offered.all() {
			name := next.String()
			group.Choices = append(group.Choices, rules.Choice{Label: name, Target: name, Draft: draft + " " + name, Private: true})
		}
		menu.Groups = append(menu.Groups, group)
	}
	// The button is there from the start, so that it never appears under a finger.
	confirm := rules.Choice{Label: p.lang.T("Place it")}
	if len(sketch) >= 3 {
		menu.Prompt = p.lang.T("Your obstacle has an area of **{area}**, out of the {limit} allowed.", "area", areaOf(sketch).text(), "limit", p.obstacleLimit().text())
		confirm.Move, confirm.Primary = obstacleMove(sketch), true
	}
	menu.Groups = append(menu.Groups, rules.Group{Choices: []rules.Choice{confirm}})
	return menu, nil
}

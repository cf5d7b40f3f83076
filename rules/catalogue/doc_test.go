package catalogue_test

import (
	"fmt"
	"strings"
	"testing"

	"referee/rules"
	"referee/rules/catalogue"
)

const gamesPreface = `# The games

<!-- Written from the games' own manuals by: go test ./rules/catalogue -run GamesPage -update -->

These are the rules that ~/rules~ shows. The strategies are left out; [the engines' pages](architecture.md#engines) give them away.

A **setup** is a game's name, then any numbers, then any ~name=value~ options: ~poison 21~, ~nim 3 5 7 last=loses~. The same text works in ~/play~ and on the command line. Every game takes ~seed=~ and a number, which fixes what is dealt in the open; nothing secret ever comes from it.

Setups and moves may be typed loosely: in any letter case, with extra spaces or commas, ~name:value~, ~5x6~, no verb, no brackets, a phone's dashes and full-width digits, or a game's title for its name. Text that could mean two moves is refused, with both named.

The rules of the pile games can be changed. ~take=3~ means up to three, while ~take=1,3,4~, ~take=2-4~ and ~take=2-2~ mean exactly those amounts. In poison and coins a list of two needs its pile, as in ~coins 20 take=1,3~, since ~coins take=1,3~ is three coins. A player with no move loses, and ~last=loses~ turns that round. ~/rules~ words any such setup exactly, and its hints give the pattern that the referee has found for it.

A ~+~ before a game's name makes [a sum](#sums-of-games); between numbers it only separates them. In ~board=~ and ~row=~ every dot counts, even a final one, and a phone's ~…~ is three.

A **ruling** is a point that tradition leaves open and that this referee has decided. It is not the classic rule.
`

// TestGamesPage keeps the page on the games the same as their manuals.
func TestGamesPage(t *testing.T) {
	var b strings.Builder
	b.WriteString(strings.ReplaceAll(gamesPreface, "~", "`"))
	b.WriteString("\n| Game | Setup | In short |\n|---|---|---|\n")
	for _, g := range catalogue.Games() {
		fmt.Fprintf(&b, "| [%s](#%s) | `%s` | %s |\n", g.Title, anchor(g.Title), g.Default().Short(), g.Summary)
	}
	var family rules.Family
	for _, g := range catalogue.Games() {
		if g.Family != family {
			family = g.Family
			fmt.Fprintf(&b, "\n## %s\n", family)
		}
		describe(&b, g)
	}
	checkGolden(t, "../../docs/games.md", b.String())
}

func anchor(title string) string {
	return strings.NewReplacer(" ", "-", "'", "", "’", "", ",", "").Replace(strings.ToLower(title))
}

func describe(b *strings.Builder, g *rules.Game) {
	m := g.Manual
	fmt.Fprintf(b, "\n### %s\n\n<img src=\"gallery/%s.png\" alt=\"A game of %[1]s\" width=\"320\">\n\n*%[3]s*\n\n%s\n\n%s\n\n", g.Title, g.Name, m.Story, m.Rules, m.Moves)
	fmt.Fprintf(b, "`%s` is short for `%s`.", g.Name, g.Default())
	if len(g.Aliases) > 0 {
		fmt.Fprintf(b, " It is also called `%s`.", strings.Join(g.Aliases, "` or `"))
	}
	b.WriteString("\n")
	if g.Numbers.Most > 0 || len(g.Options) > 0 {
		b.WriteString("\n| Setting | Is | May be |\n|---|---|---|\n")
	}
	if g.Numbers.Most > 0 {
		fmt.Fprintf(b, "| after the name | %s | %s |\n", g.Numbers.About, g.Numbers.Limits())
	}
	for _, o := range g.Options {
		fmt.Fprintf(b, "| `%s=` | %s | %s |\n", o.Name, o.About, o.Limits())
	}
	if len(m.Rulings) > 0 {
		fmt.Fprintf(b, "\nRulings:\n\n- %s\n", strings.Join(m.Rulings, "\n- "))
	}
	fmt.Fprintf(b, "\n%s\n", m.Credit)
}

package sonarpic

import (
	"fmt"
	"strings"

	"referee/rules/say"
	"referee/rules/sonar"
)

func kindName(k sonar.Kind) say.Text { return say.Marked(k.String()) }

func answerName(a sonar.Answer) say.Text { return say.Marked(string(a)) }

// traitName is one template, so that a right angle is not translated as a right answer.
func traitName(t sonar.Trait) say.Text {
	return say.T("{trait, select, acute {acute} right {right} obtuse {obtuse} parallel {parallel} other {perpendicular}}", "trait", t.String())
}

func coordinates(p sonar.Point) string { return fmt.Sprintf("(%d,%d)", p.X, p.Y) }

// equation is the line of a sweep: "x=3". It is also the name of the sweep's target.
func equation(q sonar.Question) string {
	if q.Sort == sonar.SweepX {
		return fmt.Sprint("x=", q.At.X)
	}
	return fmt.Sprint("y=", q.At.Y)
}

func isSweep(q sonar.Question) bool { return q.Sort == sonar.SweepX || q.Sort == sonar.SweepY }

// questionName puts a question into words. In English they spell its move.
// Negative numbers start with the given minus sign.
func questionName(q sonar.Question, minus string) say.Text {
	switch q.Sort {
	case sonar.SweepX, sonar.SweepY:
		return say.T("sweep {line}", "line", strings.ReplaceAll(equation(q), "-", minus))
	case sonar.Spy:
		return say.T("spy {point}", "point", strings.ReplaceAll(coordinates(q.At), "-", minus))
	case sonar.Report:
		return say.T("report {quadrant} {trait}", "quadrant", q.Quadrant.String(), "trait", traitName(q.Trait))
	default:
		var places []say.Text
		for k, quadrant := range q.Layout {
			places = append(places, say.Joined("=", kindName(sonar.Kind(k)), say.Plain(quadrant.String())))
		}
		return say.T("guess {layout}", "layout", say.Joined(" ", places...))
	}
}

func withAnswer(question say.Text, a sonar.Answer) say.Text {
	return say.T("{question}: {answer}", "question", question, "answer", answerName(a))
}

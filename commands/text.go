package commands

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"referee/render"
	"referee/rules"
	"referee/store"
)

// lines builds the text of a message.
type lines []string

// add appends those of the texts that are not empty.
func (l *lines) add(texts ...string) { *l = append(*l, present(texts)...) }

func (l *lines) addf(format string, args ...any) { l.add(fmt.Sprintf(format, args...)) }

// String joins the lines, within the limit of a message.
func (l *lines) String() string { return clip(strings.Join(*l, "\n"), MaxText) }

func present(texts []string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" })
}

// dotted joins the parts that are not empty.
func dotted(parts ...string) string { return strings.Join(present(parts), " · ") }

// small is a line of small print.
func small(parts ...string) string {
	if text := dotted(parts...); text != "" {
		return "-# " + text
	}
	return ""
}

func clip(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return string([]rune(text)[:limit-1]) + "…"
}

// series writes "a, b and c".
func series(items []string, conjunction string) string {
	if n := len(items) - 1; n > 0 {
		return strings.Join(items[:n], ", ") + " " + conjunction + " " + items[n]
	}
	return strings.Join(items, "")
}

// count writes "1 hint" or "2 hints".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func each[T, U any](items []T, f func(T) U) []U {
	mapped := make([]U, len(items))
	for i, item := range items {
		mapped[i] = f(item)
	}
	return mapped
}

func code[S ~string](text S) string { return "`" + string(text) + "`" }

// mention names a user to those who are playing with them. A list that others
// read uses [Service.lister].
func mention(user string) string {
	switch {
	case user == store.Referee:
		return "Referee"
	case store.Forgotten(user):
		return "a former player"
	}
	return "<@" + user + ">"
}

func mentions(users []string) string { return series(each(users, mention), "and") }

// name is a seat's mark, and who sits there.
func (t *table) name(seat rules.Seat) string {
	return render.Mark(seat) + " " + mention(t.Players[seat])
}

func (t *table) names(seats []rules.Seat) string { return series(each(seats, t.name), "and") }

func channelLink(channel string) string { return "<#" + channel + ">" }

// timestamp shows as the time from now, and keeps itself up to date.
func timestamp(at time.Time) string { return fmt.Sprintf("<t:%d:R>", at.Unix()) }

func headingOf(setup rules.Setup) string {
	return "**" + setup.Game.Title + "** · " + code(setup.Short())
}

func (t *table) heading() string { return headingOf(t.setup) }

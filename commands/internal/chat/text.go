package chat

import (
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"referee/rules"
	"referee/store"
)

// Lines builds the text of a message.
type Lines []string

// Add appends those of the texts that are not empty.
func (l *Lines) Add(texts ...string) { *l = append(*l, present(texts)...) }

func (l *Lines) Addf(format string, args ...any) { l.Add(fmt.Sprintf(format, args...)) }

// String joins the lines, within the limit of a message.
func (l *Lines) String() string { return Clip(strings.Join(*l, "\n"), MaxText) }

func present(texts []string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" })
}

// Dotted joins the parts that are not empty.
func Dotted(parts ...string) string { return strings.Join(present(parts), " · ") }

// Small is a line of small print.
func Small(parts ...string) string {
	if text := Dotted(parts...); text != "" {
		return "-# " + text
	}
	return ""
}

func Clip(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return string([]rune(text)[:limit-1]) + "…"
}

// Series writes "a, b and c".
func Series(items []string, conjunction string) string {
	if n := len(items) - 1; n > 0 {
		return strings.Join(items[:n], ", ") + " " + conjunction + " " + items[n]
	}
	return strings.Join(items, "")
}

// Count writes "1 hint" or "2 hints".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func Each[T, U any](items []T, f func(T) U) []U {
	mapped := make([]U, len(items))
	for i, item := range items {
		mapped[i] = f(item)
	}
	return mapped
}

func Code[S ~string](text S) string { return "`" + string(text) + "`" }

// Mention names a user to those who are playing with them. A list that others
// read uses [core.Service.Lister].
func Mention(user string) string {
	switch {
	case user == store.Referee:
		return "Referee"
	case store.Forgotten(user):
		return "a former player"
	}
	return "<@" + user + ">"
}

func Mentions(users []string) string { return Series(Each(users, Mention), "and") }

func ChannelLink(channel string) string { return "<#" + channel + ">" }

// Timestamp shows as the time from now, and keeps itself up to date.
func Timestamp(at time.Time) string { return fmt.Sprintf("<t:%d:R>", at.Unix()) }

func HeadingOf(setup rules.Setup) string {
	return "**" + setup.Game.Title + "** · " + Code(setup.Short())
}

// IDFrom derives a short ID, so that the same cause always makes the same one.
func IDFrom(cause string) string {
	sum := sha256.Sum256([]byte(cause))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:]))[:12]
}

func RoleName(guild, role string) string {
	if role == guild {
		return "everyone"
	}
	return fmt.Sprintf("<@&%s>", role)
}

package chat

import (
	"strconv"
	"unicode/utf8"

	"referee/render"
	"referee/rules"
	"referee/rules/answer"
	"referee/rules/match"
	"referee/rules/say"
	"referee/store"
)

// Mention names a user to those who are playing with them. A list that others
// read shows names instead, since not everyone's app can make sense of a mention.
func Mention(user string) say.Text {
	switch {
	case user == store.Referee:
		return say.T("Referee")
	case store.Forgotten(user):
		return say.T("a former player")
	}
	return say.User(user)
}

// Mentions lists some users, with "and" before the last.
func Mentions(users []string) say.Text { return say.And(say.Each(users, Mention)...) }

// RoleName names a role. The role that everyone has shares its server's ID.
func RoleName(guild, role string) say.Text {
	if role == guild {
		return say.T("everyone")
	}
	return say.Role(role)
}

// After puts a text after a symbol, such as an emoji or a number in a list.
func After(symbol string, text say.Text) say.Text {
	if text.IsZero() {
		return text
	}
	return say.Joined(" ", say.Plain(symbol), text)
}

// Marked puts a text after a seat's mark.
func Marked(seat rules.Seat, text say.Text) say.Text { return After(render.Mark(seat), text) }

// Title is a game's title.
func Title(game *rules.Game) say.Text { return say.Marked(game.Title) }

// HeadingOf names a game and its setup.
func HeadingOf(setup rules.Setup) say.Text {
	return say.Dotted(say.Bold(Title(setup.Game)), say.Code(setup.Short()))
}

// LevelName is what a level is called. Typed as an option, it is always in English.
func LevelName(level rules.Level) say.Text {
	switch level {
	case rules.Easy:
		return say.T("easy")
	case rules.Medium:
		return say.T("medium")
	case rules.Hard:
		return say.T("hard")
	case rules.Expert:
		return say.T("expert")
	}
	return say.Plain(level)
}

// Clip cuts text to a number of characters, the last of which then is an ellipsis.
func Clip(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return string([]rune(text)[:limit-1]) + "…"
}

// Each returns what f makes of each item.
func Each[T, U any](items []T, f func(T) U) []U {
	mapped := make([]U, len(items))
	for i, item := range items {
		mapped[i] = f(item)
	}
	return mapped
}

// Placed is a row of a table, after its place.
func Placed(place int, row say.Text) say.Text { return After("**"+strconv.Itoa(place)+".**", row) }

// Bulleted is an item of a list.
func Bulleted(item say.Text) say.Text { return After("-", item) }

// PonderOver poses the question whose answer is the secret of a match's setup.
func PonderOver(m *match.Match) say.Text { return After("🤔", say.Italic(answer.Question(m))) }

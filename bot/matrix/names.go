package matrix

import (
	"slices"
	"strconv"
	"strings"

	"maunium.net/go/mautrix/id"

	"referee/bot/matrix/internal/cmdline"
	"referee/commands"
	"referee/rules/say"
)

// roomNames says what the names in a command stand for, in one room.
type roomNames struct {
	room    *room
	self    id.UserID
	channel string // as the service knows the room
}

// User finds a member by their ID, or by a name that is nobody else's.
func (n roomNames) User(typed string) (string, cmdline.Mistake) {
	typed = strings.TrimRight(typed, ":,") // some clients put a colon after a mention
	var found []id.UserID
	for user, name := range n.room.members {
		if user.String() == typed {
			found = []id.UserID{user}
			break
		}
		if bare := strings.TrimPrefix(typed, "@"); bare != "" && (strings.EqualFold(bare, name) || strings.EqualFold(bare, user.Localpart())) {
			found = append(found, user)
		}
	}
	switch {
	case len(found) == 0 || strings.Contains(found[0].String(), "|"):
		return "", say.T("Nobody in this room is called {name}. Type @, and pick them from the list.", "name", cmdline.Quoted(typed))
	case len(found) > 1:
		return "", say.T("Several people here are called {name}. Type @, and pick one from the list.", "name", cmdline.Quoted(typed))
	case found[0] == n.self:
		return commands.Self, cmdline.Mistake{}
	}
	return found[0].String(), cmdline.Mistake{}
}

// Channel takes only the room itself, since a club has no other.
func (n roomNames) Channel(typed string) (string, cmdline.Mistake) {
	if slices.Contains([]string{"here", n.room.id.String(), n.room.alias.String()}, typed) {
		return n.channel, cmdline.Mistake{}
	}
	return "", say.T("Each room is a club of its own, so the only room that you can name is `here`.")
}

// Role takes a power level. The role that everyone has shares the club's ID.
func (n roomNames) Role(typed string) (string, cmdline.Mistake) {
	switch level, err := strconv.Atoi(typed); {
	case strings.EqualFold(typed, "everyone"), err == nil && level == 0:
		return n.channel, cmdline.Mistake{}
	case err == nil && level > 0 && level <= moderator:
		return strconv.Itoa(level), cmdline.Mistake{}
	}
	return "", say.T("Give a power level from 1 to {most}, or `everyone`.", "most", moderator)
}

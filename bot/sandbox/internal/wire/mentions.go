package wire

import (
	"regexp"
	"slices"
	"strings"
)

// AllowedMentions says which of the mentions in a message's text may ping.
type AllowedMentions struct {
	Parse []string `json:"parse"`
	Users []ID     `json:"users"`
	Roles []ID     `json:"roles"`
}

// What may ping when a request does not say.
var (
	ChannelMentions     = &AllowedMentions{Parse: []string{"users", "roles", "everyone"}}
	InteractionMentions = &AllowedMentions{Parse: []string{"users"}}
)

var (
	codeSpan    = regexp.MustCompile("(?s)```.+?```|`[^`]+`")
	userMention = regexp.MustCompile(`<@!?(\d+)>`)
)

// Pings returns the users whom content pings, in order of first mention, and
// whether it pings everyone. A mention set as code pings nobody.
func (a *AllowedMentions) Pings(content string) (users []ID, everyone bool) {
	if len(a.Parse)+len(a.Users) == 0 || !strings.Contains(content, "@") {
		return nil, false
	}
	content = codeSpan.ReplaceAllString(content, " ")
	for _, match := range userMention.FindAllStringSubmatch(content, -1) {
		id := ParseID(match[1])
		allowed := slices.Contains(a.Parse, "users") || slices.Contains(a.Users, id)
		if allowed && !slices.Contains(users, id) {
			users = append(users, id)
		}
	}
	everyone = strings.Contains(content, "@everyone") || strings.Contains(content, "@here")
	return users, everyone && slices.Contains(a.Parse, "everyone")
}

func (a *AllowedMentions) check(f field) {
	f.at("users").count(len(a.Users), 0, 100)
	f.at("roles").count(len(a.Roles), 0, 100)
	for i, kind := range a.Parse {
		switch {
		case !slices.Contains(ChannelMentions.Parse, kind):
			f.at("parse").item(i).notAChoice(kind)
		case kind == "users" && len(a.Users) > 0, kind == "roles" && len(a.Roles) > 0:
			f.fail("MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE", `parse:["`+kind+`"] and `+kind+`: [ids...] are mutually exclusive.`)
		}
	}
}

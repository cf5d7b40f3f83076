package bot

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"

	"referee/rules/say"
)

// In a private thread that it has not been let into, the bot can answer
// interactions but cannot use the channel's routes, so a board does not follow
// a typed move. An interaction does not say so: the bot has to try a route.

// An accessBook remembers which channels the bot was lately let into or shut
// out of. It is only a cache.
type accessBook struct{ *lru.Cache[string, access] }

type access struct {
	shutOut bool
	learned time.Time
}

func newAccessBook() accessBook {
	cache, _ := lru.New[string, access](4096) // fails only for a size below 1
	return accessBook{cache}
}

// learn notes what came of a call on a channel's route.
func (book accessBook) learn(channel string, err error) {
	if err == nil || refusalIn(err).code == missingAccess {
		book.Add(channel, access{shutOut: err != nil, learned: time.Now()})
	}
}

// shutOutOf reports whether the channel's routes are closed to the bot where an
// interaction took place. It asks Discord only if there is cause for doubt.
func (r *rest) shutOutOf(ctx context.Context, in *interaction) bool {
	// Discord bans an address that gets too many refusals, so each is believed for a while.
	const believed = 30 * time.Second
	channel := in.channelID()
	known, _ := r.access.Get(channel)
	doubt := known.shutOut || in.Channel.Type == discordgo.ChannelTypeGuildPrivateThread
	if doubt && time.Since(known.learned) > believed {
		ctx, cancel := context.WithTimeout(ctx, r.pace.acknowledge*3/4)
		defer cancel()
		r.access.learn(channel, r.do(ctx, readChannel(channel, nil)))
		known, _ = r.access.Get(channel)
	}
	return known.shutOut
}

func readChannel(channel string, into any) call {
	return call{doing: "read a channel", method: http.MethodGet, path: "channels/" + channel, bucket: "read " + channel, into: into}
}

// obstacle tells the players what keeps the bot from updating boards here, and
// how to put it right. It says nothing if nothing does.
func (in *interaction) obstacle(shutOut bool) say.Text {
	var text say.Text
	switch missing := in.missingToPost(); {
	case missing != "":
		text = say.T("I need the **{permission}** permission here.", "permission", say.Marked(missing))
	case !shutOut || in.Guild == "":
		return say.Text{}
	case in.Channel.Type == discordgo.ChannelTypeGuildPrivateThread:
		text = say.T("I am not in this private thread. To let me in, send a message here that mentions me with @.")
	default:
		text = say.T("Discord does not let me into this channel. Someone who manages the server can give me the **View Channel** permission here, or add me to the server again.")
	}
	return say.Sentences(text, say.T("Until then, a board may change only when its buttons are pressed."))
}

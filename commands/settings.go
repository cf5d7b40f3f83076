package commands

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"referee/rules"
	"referee/store"
)

const verbSetting verb = "z" // its subject is a setting's key, and its text the new value

// The keys of the settings, which are also the options of /settings.
const (
	keyName      = "name"
	keyReminders = "reminders"

	keyChannel  = "channel"
	keyTeachers = "teachers"
	keyHints    = "hints"
	keyRatings  = "ratings"
	keyPuzzle   = "puzzle"
	keyTimeZone = "timezone"
	keySeason   = "season" // a button alone
)

const (
	maxChannels = 50
	maxSeasons  = 500
)

func (s *Service) settingsFeature() feature {
	return feature{
		commands: []Command{{Name: "settings", About: "Your own settings and, if you manage this server, its settings", Anywhere: true, run: s.settings, Options: []Option{
			{Name: keyChannel, About: "Add this channel to the only ones for games, or take it off", Kind: ChannelOption},
			{Name: keyTeachers, About: "Let this role run lessons", Kind: RoleOption},
			{Name: keyHints, About: "Whether duels have hints", Kind: SwitchOption},
			{Name: keyRatings, About: "Whether duels are rated", Kind: SwitchOption},
			{Name: keyPuzzle, About: "Post the daily puzzle in this channel", Kind: ChannelOption},
			{Name: keyTimeZone, About: "For the daily puzzle and for dates: a city, or an offset such as UTC+5:30", suggest: s.suggestZones},
		}}},
		verbs: verbTable{verbSetting: s.pressSetting},
	}
}

// settings is /settings.
func (s *Service) settings(ctx context.Context, r Request) (Reply, error) {
	if len(r.Options) > 0 {
		if err := s.configure(ctx, r, r.Options); err != nil {
			return Reply{}, err
		}
	}
	message, err := s.settingsPanel(ctx, r)
	return Reply{Message: message}, err
}

func (s *Service) pressSetting(ctx context.Context, r Request, c control) (reply Reply, err error) {
	reply = replacing(r, reply)
	switch c.subject {
	case "":
	case keyName:
		_, err = s.updatePreferences(ctx, r, func(p *store.Preferences) { p.Nameless = c.text != "true" })
	case keyReminders:
		_, err = s.updatePreferences(ctx, r, func(p *store.Preferences) { p.NoReminders = c.text != "true" })
	case keySeason:
		if c.n == 0 {
			reply.Message = confirmSeason(c)
			return reply, checkManager(r)
		}
		fallthrough
	default:
		err = s.configure(ctx, r, map[string]string{c.subject: c.text})
	}
	if err == nil {
		reply.Message, err = s.settingsPanel(ctx, r)
	}
	return reply, err
}

func (s *Service) updatePreferences(ctx context.Context, r Request, change func(*store.Preferences)) (*store.Preferences, error) {
	load := func() (*store.Preferences, error) { return s.store.Preferences(ctx, r.User) }
	return revise(ctx, s, r.ID, load, func(p *store.Preferences, _ *store.Change) error {
		change(p)
		return nil
	})
}

func checkManager(r Request) error {
	switch {
	case r.Guild == "":
		return rules.Refuse("Those settings belong to a server, so change them there.")
	case !r.Manager:
		return rules.Refuse("Changing this server's settings takes the **Manage Server** permission.")
	}
	return nil
}

// configure changes some of a server's settings, all or none.
func (s *Service) configure(ctx context.Context, r Request, values map[string]string) error {
	if err := checkManager(r); err != nil {
		return err
	}
	_, err := s.updateServer(ctx, r.Guild, r.ID, func(server *store.Server, change *store.Change) error {
		for key, value := range values {
			if err := set(server, change, key, value); err != nil {
				return err
			}
		}
		s.noteConfigured(change, server)
		return nil
	})
	return err
}

// set changes one setting. An empty value puts any but the time zone back to its default.
func set(server *store.Server, change *store.Change, key, value string) error {
	if key == keyTimeZone {
		return setTimeZone(server, value, change.At)
	}
	if _, err := strconv.ParseUint(value, 10, 64); err != nil && !slices.Contains([]string{"", "true", "false"}, value) {
		return errUnknownControl
	}
	switch key {
	case keyChannel:
		return toggleChannel(server, value)
	case keyTeachers:
		server.TeacherRole = value
	case keyHints:
		server.NoDuelHints = value == "false"
	case keyRatings:
		server.NoRatings = value == "false"
	case keyPuzzle:
		server.PuzzleChannel = value
	case keySeason:
		if value != strconv.Itoa(server.Season()) {
			return rules.Refuse("A new season has been started already.")
		}
		if server.Season() == maxSeasons {
			return rules.Refuse("A server can have at most %d past seasons.", maxSeasons)
		}
		server.SeasonEnds = append(server.SeasonEnds, change.At)
	default:
		return errUnknownControl
	}
	return nil
}

func toggleChannel(server *store.Server, channel string) error {
	switch {
	case channel == "":
		server.Channels = nil
	case slices.Contains(server.Channels, channel):
		server.Channels = othersThan(channel, server.Channels)
	case len(server.Channels) == maxChannels:
		return rules.Refuse("Games can be kept to at most %d channels. Take one off first, or allow them everywhere.", maxChannels)
	default:
		server.Channels = append(server.Channels, channel)
	}
	return nil
}

// admit returns the settings of the server that a request comes from, and
// refuses a channel that they keep games out of. A direct message has the defaults.
func (s *Service) admit(ctx context.Context, r Request) (*store.Server, error) {
	server, err := s.store.Server(ctx, r.Guild)
	if err != nil {
		return nil, err
	}
	if only := server.Channels; len(only) > 0 && !slices.Contains(only, r.Channel) && !slices.Contains(only, r.Parent) {
		return nil, rules.Refuse("This server keeps its games to %s.", series(each(only, channelLink), "and"))
	}
	return server, nil
}

// checkTeacher refuses a user who may not run lessons.
func checkTeacher(r Request, server *store.Server) error {
	const orManager = "the **Manage Server** permission"
	switch role := server.TeacherRole; {
	case r.Guild == "":
		return rules.Refuse("A lesson needs other people, so start it in a server's channel.")
	case r.Manager, role == r.Guild, slices.Contains(r.Roles, role): // the role of everyone has the server's ID
		return nil
	case role != "":
		return rules.Refuse("Running a lesson takes the role %s, or %s.", roleName(r.Guild, role), orManager)
	}
	return rules.Refuse("Running a lesson takes %s. Somebody who has it can let others, with `/settings teachers:`.", orManager)
}

func roleName(guild, role string) string {
	if role == guild {
		return "everyone"
	}
	return fmt.Sprintf("<@&%s>", role)
}

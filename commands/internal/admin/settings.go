package admin

import (
	"context"
	"maps"
	"slices"
	"strconv"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

const verbSetting chat.Verb = "z" // its subject is a setting's key, and its text the new value

// The keys of the settings, which are also the options of /settings.
const (
	keyName        = "name"
	keyReminders   = "reminders"
	keyOwnLanguage = "mylanguage" // a list alone

	keyChannel  = "channel"
	keyTeachers = "teachers"
	keyHints    = "hints"
	keyRatings  = "ratings"
	keyPuzzle   = "puzzle"
	keyTimeZone = "timezone"
	keyLanguage = "language"
	keySeason   = "season" // a button alone
)

const (
	maxChannels = 50
	maxSeasons  = 500
)

func (s *service) settingsFeature() core.Feature {
	return core.Feature{
		Commands: []chat.Command{{Name: "settings", About: say.Paged(say.T("Your own settings and, if you are in charge here, everybody's"),
			say.T("Settings")), Anywhere: true, Run: s.settingsCommand, Options: []chat.Option{
			{Name: keyChannel, About: say.T("Add this channel to the only ones for games, or take it off"), Kind: chat.ChannelOption},
			{Name: keyTeachers, About: say.T("Let this role run lessons"), Kind: chat.RoleOption},
			{Name: keyHints, About: say.T("Whether duels have hints"), Kind: chat.SwitchOption},
			{Name: keyRatings, About: say.T("Whether duels are rated"), Kind: chat.SwitchOption},
			{Name: keyPuzzle, About: say.T("Post the daily puzzle in this channel"), Kind: chat.ChannelOption},
			{Name: keyTimeZone, About: say.T("For the daily puzzle and for dates: a city, or an offset such as UTC+5:30"), Suggest: s.suggestZones},
			{Name: keyLanguage, About: say.Paged(say.T("Your language and, if you are in charge here, that of what everybody sees"),
				say.T("The language of the class")), Suggest: suggestLanguages},
			{Name: "for", About: say.T("Change the language only for me, or only of what everyone sees"), Choices: []string{forMe, forEveryone}},
		}}},
		Verbs: core.VerbTable{verbSetting: s.pressSetting},
	}
}

// settingsCommand is /settings.
func (s *service) settingsCommand(ctx context.Context, r chat.Request) (chat.Reply, error) {
	values := maps.Clone(r.Options)
	language, choosing := values[keyLanguage]
	delete(values, keyLanguage)
	delete(values, "for")
	_, err := readLanguage(language)
	if err == nil && len(values) > 0 {
		err = s.configure(ctx, r, values)
	}
	if err == nil && choosing {
		err = s.chooseLanguage(ctx, r, language, r.Options["for"])
	}
	if err != nil {
		return chat.Reply{}, err
	}
	message, err := s.settingsPanel(ctx, r)
	return chat.Reply{Message: message}, err
}

func (s *service) pressSetting(ctx context.Context, r chat.Request, c chat.Control) (reply chat.Reply, err error) {
	reply = chat.Replacing(r, reply)
	switch c.Subject {
	case "":
	case keyName:
		_, err = s.UpdatePreferences(ctx, r, func(p *store.Preferences) { p.Nameless = c.Text != "true" })
	case keyReminders:
		_, err = s.UpdatePreferences(ctx, r, func(p *store.Preferences) { p.NoReminders = c.Text != "true" })
	case keyOwnLanguage:
		err = s.chooseLanguage(ctx, r, c.Text, forMe)
	case keySeason:
		if c.N == 0 {
			reply.Message = confirmSeason(c)
			return reply, s.checkManager(r)
		}
		fallthrough
	default:
		err = s.configure(ctx, r, map[string]string{c.Subject: c.Text})
	}
	if err == nil {
		reply.Message, err = s.settingsPanel(ctx, r)
	}
	return reply, err
}

func (s *service) checkManager(r chat.Request) error {
	switch {
	case r.Guild == "":
		return rules.RefuseWith(say.T("Those settings belong to a server, so change them there."))
	case !r.Manager:
		return rules.RefuseWith(say.Paged(say.T("Changing everybody's settings takes the **{permission}** permission.", "permission", s.Platform().ManagerRight),
			say.T("That is for the teacher.")))
	}
	return nil
}

// configure changes some of a server's settings, all or none.
func (s *service) configure(ctx context.Context, r chat.Request, values map[string]string) error {
	if err := s.checkManager(r); err != nil {
		return err
	}
	_, err := s.UpdateServer(ctx, r.Guild, r.ID, func(server *store.Server, change *store.Change) error {
		for key, value := range values {
			if err := s.set(server, change, key, value); err != nil {
				return err
			}
		}
		s.NoteConfigured(change, server)
		return nil
	})
	return err
}

// set changes one setting. An empty value puts any but the time zone back to its default.
func (s *service) set(server *store.Server, change *store.Change, key, value string) (err error) {
	if key == keyTimeZone {
		return setTimeZone(server, value, change.At)
	}
	holdsID, isSwitch := key == keyChannel || key == keyTeachers || key == keyPuzzle, key == keyHints || key == keyRatings
	if value != "" && (holdsID && !s.Platform().IsID(value) || isSwitch && value != "true" && value != "false") {
		return chat.ErrUnknownControl
	}
	switch key {
	case keyChannel:
		return toggleChannel(server, value)
	case keyTeachers:
		server.TeacherRole = value
	case keyLanguage:
		server.Language, err = readLanguage(value)
	case keyHints:
		server.NoDuelHints = value == "false"
	case keyRatings:
		server.NoRatings = value == "false"
	case keyPuzzle:
		server.PuzzleChannel = value
	case keySeason:
		if value != strconv.Itoa(server.Season()) {
			return rules.RefuseWith(say.T("A new season has been started already."))
		}
		if server.Season() == maxSeasons {
			return rules.RefuseWith(say.Paged(say.T("A server can have at most {n} past seasons.", "n", maxSeasons),
				say.T("A class can have at most {n} past seasons.", "n", maxSeasons)))
		}
		server.SeasonEnds = append(server.SeasonEnds, change.At)
	default:
		return chat.ErrUnknownControl
	}
	return err
}

func toggleChannel(server *store.Server, channel string) error {
	switch {
	case channel == "":
		server.Channels = nil
	case slices.Contains(server.Channels, channel):
		server.Channels = core.OthersThan(channel, server.Channels)
	case len(server.Channels) == maxChannels:
		return rules.RefuseWith(say.T("Games can be kept to at most {n} channels. Take one off first, or allow them everywhere.", "n", maxChannels))
	default:
		server.Channels = append(server.Channels, channel)
	}
	return nil
}

package admin

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"referee/commands/internal/chat"
	"referee/store"
)

// settingsPanel shows a user's own settings and the server's, with buttons for
// those that they may change.
func (s *service) settingsPanel(ctx context.Context, r chat.Request) (chat.Message, error) {
	prefers, err := s.Store.Preferences(ctx, r.User)
	if err != nil {
		return chat.Message{}, err
	}
	text := chat.Lines{"### Your settings"}
	text.Add("- Your name on leaderboards: "+onOff(!prefers.Nameless), "- Reminders of your turn: "+onOff(!prefers.NoReminders))
	rows := chat.ButtonRows(
		switchButton(keyName, !prefers.Nameless, "Hide my name", "Show my name"),
		switchButton(keyReminders, !prefers.NoReminders, "Stop reminders", "Remind me"),
	)
	if r.Guild != "" {
		server, err := s.Store.Server(ctx, r.Guild)
		if err != nil {
			return chat.Message{}, err
		}
		text.Add(describeServer(server)...)
		if r.Manager {
			rows = append(rows, serverRows(server, cmp.Or(r.Parent, r.Channel))...)
			text.Add(chat.Small("The options of `/settings` pick another channel, a role for teachers, or a time zone."))
		}
	}
	text.Add(chat.Small("`/mydata` sends you what I keep about you, and `/forget` deletes it."))
	return chat.Message{Text: text.String(), Rows: rows}, nil
}

func describeServer(server *store.Server) []string {
	where, teachers, puzzle := "any channel", "those who manage the server", "only by `/puzzle`"
	if len(server.Channels) > 0 {
		where = chat.Series(chat.Each(server.Channels, chat.ChannelLink), "and")
	}
	if server.TeacherRole != "" {
		teachers += ", and " + chat.RoleName(server.Guild, server.TeacherRole)
	}
	if server.PuzzleChannel != "" {
		puzzle = "posted in " + chat.ChannelLink(server.PuzzleChannel)
	}
	return []string{
		"### This server",
		"- Games start in: " + where,
		"- Lessons are run by: " + teachers,
		"- Hints in duels: " + onOff(!server.NoDuelHints),
		"- Ratings: " + onOff(!server.NoRatings),
		"- The daily puzzle: " + puzzle,
		describeZone(server),
		"- Season: **" + strconv.Itoa(server.Season()+1) + "**",
	}
}

func serverRows(server *store.Server, here string) []chat.Row {
	var places []chat.Button
	switch {
	case len(server.Channels) == 0:
		places = append(places, settingButton(keyChannel, here, "Games only here"))
	case !slices.Contains(server.Channels, here):
		places = append(places, settingButton(keyChannel, here, "Games here too"))
		fallthrough
	default:
		places = append(places, settingButton(keyChannel, "", "Games anywhere"))
	}
	if server.PuzzleChannel == "" {
		places = append(places, settingButton(keyPuzzle, here, "Daily puzzle here"))
	} else {
		places = append(places, settingButton(keyPuzzle, "", "Stop the daily puzzle"))
	}
	teachers := settingButton(keyTeachers, server.Guild, "Anyone may teach")
	if server.TeacherRole != "" {
		teachers = settingButton(keyTeachers, "", "Only managers teach")
	}
	return []chat.Row{{Buttons: places}, {Buttons: []chat.Button{
		switchButton(keyHints, !server.NoDuelHints, "No hints in duels", "Allow hints in duels"),
		switchButton(keyRatings, !server.NoRatings, "Turn ratings off", "Turn ratings on"),
		teachers,
	}}, {Buttons: []chat.Button{
		// It has a row to itself, so that a second tap on its Back or its Yes changes no setting.
		settingButton(keySeason, strconv.Itoa(server.Season()), "New season"),
	}}}
}

func confirmSeason(c chat.Control) chat.Message {
	c.N = 1
	return chat.Message{
		Text: "Start a new season? Everyone's ratings, levels and records on this server start afresh. " +
			"The old tables stay readable under `/leaderboard`, but cannot be played on again.",
		Rows: chat.ButtonRows(settingButton("", "", "Back"), c.Button("Yes, start a new season", chat.Danger)),
	}
}

func settingButton(key, value, label string) chat.Button {
	return chat.Control{Verb: verbSetting, Subject: key, Text: value}.Button(label, chat.Plain)
}

func switchButton(key string, on bool, turnOff, turnOn string) chat.Button {
	if on {
		return settingButton(key, "false", turnOff)
	}
	return settingButton(key, "true", turnOn)
}

func onOff(on bool) string {
	if on {
		return "**on**"
	}
	return "**off**"
}

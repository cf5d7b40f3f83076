package admin

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"referee/commands/internal/chat"
	"referee/rules/say"
	"referee/store"
)

// settingsPanel shows a user's own settings and the server's, with buttons for
// those that they may change.
func (s *service) settingsPanel(ctx context.Context, r chat.Request) (chat.Message, error) {
	prefers, err := s.Store.Preferences(ctx, r.User)
	if err != nil {
		return chat.Message{}, err
	}
	text := chat.Lines{say.Heading(3, say.T("Your settings"))}
	text.Add(switchLine(say.T("Your name on leaderboards"), !prefers.Nameless), switchLine(say.T("Reminders of your turn"), !prefers.NoReminders))
	text.Add(languageLine(s.OwnLanguage(r), prefers.Language))
	rows := chat.ButtonRows(
		switchButton(keyName, !prefers.Nameless, say.T("Hide my name"), say.T("Show my name")),
		switchButton(keyReminders, !prefers.NoReminders, say.T("Stop reminders"), say.T("Remind me")),
	)
	rows = append(rows, languageRow())
	if r.Guild != "" {
		server, err := s.Store.Server(ctx, r.Guild)
		if err != nil {
			return chat.Message{}, err
		}
		text.Add(describeServer(server)...)
		text.Add(languageLine(s.SharedLanguage(r.Guild), server.Language))
		if r.Manager {
			rows = append(rows, serverRows(server, cmp.Or(r.Parent, r.Channel), s.Platform().Has.Pages)...)
			text.Add(say.Small(say.InChat(say.T("The options of `/settings` pick another channel, a role for teachers, a time zone, or a language for everyone."))))
		}
	}
	text.Add(say.Small(say.InChat(say.T("`/mydata` sends you what I keep about you, and `/forget` deletes it."))))
	return chat.Message{Text: text.Text(), Rows: rows}, nil
}

func describeServer(server *store.Server) []say.Text {
	where := say.T("Games start in: any channel")
	if len(server.Channels) > 0 {
		where = say.T("Games start in: {channels}", "channels", say.And(say.Each(server.Channels, say.Place)...))
	}
	teachers := say.T("Lessons are run by: those who manage the server")
	if server.TeacherRole != "" {
		teachers = say.T("Lessons are run by: those who manage the server, and {role}", "role", chat.RoleName(server.Guild, server.TeacherRole))
	}
	puzzle := say.T("The daily puzzle: only by `/puzzle`")
	if server.PuzzleChannel != "" {
		puzzle = say.T("The daily puzzle: posted in {channel}", "channel", say.Place(server.PuzzleChannel))
	}
	return []say.Text{
		say.Heading(3, say.Paged(say.T("Everybody's settings"),
			say.T("This class"))),
		say.InChat(chat.Bulleted(where)),
		say.InChat(chat.Bulleted(teachers)),
		switchLine(say.T("Hints in duels"), !server.NoDuelHints),
		switchLine(say.T("Ratings"), !server.NoRatings),
		say.InChat(chat.Bulleted(puzzle)),
		chat.Bulleted(describeZone(server)),
		chat.Bulleted(say.T("Season: **{n}**", "n", server.Season()+1)),
	}
}

func serverRows(server *store.Server, here string, onPages bool) []chat.Row {
	var places []chat.Button
	switch {
	case len(server.Channels) == 0:
		places = append(places, settingButton(keyChannel, here, say.T("Games only here")))
	case !slices.Contains(server.Channels, here):
		places = append(places, settingButton(keyChannel, here, say.T("Games here too")))
		fallthrough
	default:
		places = append(places, settingButton(keyChannel, "", say.T("Games anywhere")))
	}
	if server.PuzzleChannel == "" {
		places = append(places, settingButton(keyPuzzle, here, say.T("Daily puzzle here")))
	} else {
		places = append(places, settingButton(keyPuzzle, "", say.T("Stop the daily puzzle")))
	}
	teachers := settingButton(keyTeachers, server.Guild, say.T("Anyone may teach"))
	if server.TeacherRole != "" {
		teachers = settingButton(keyTeachers, "", say.T("Only managers teach"))
	}
	switches := []chat.Button{
		switchButton(keyHints, !server.NoDuelHints, say.T("No hints in duels"), say.T("Allow hints in duels")),
		switchButton(keyRatings, !server.NoRatings, say.T("Turn ratings off"), say.T("Turn ratings on")),
	}
	// It has a row to itself, so that a second tap on its Back or its Yes changes no setting.
	season := []chat.Button{settingButton(keySeason, strconv.Itoa(server.Season()), say.T("New season"))}
	if onPages {
		return []chat.Row{{Buttons: switches}, {Buttons: season}} // a class has no channels or roles
	}
	return []chat.Row{{Buttons: places}, {Buttons: append(switches, teachers)}, {Buttons: season}}
}

func confirmSeason(c chat.Control) chat.Message {
	c.N = 1
	return chat.Message{
		Text: say.Paged(say.T("Start a new season? Everyone's ratings, levels and records here start afresh. "+
			"The old tables stay readable under `/leaderboard`, but cannot be played on again."),
			say.T("Start a new season? Everyone's ratings, levels and records start afresh. The old tables stay readable, but cannot be played on again.")),
		Rows: chat.ButtonRows(settingButton("", "", say.T("Back")), c.Button(say.T("Yes, start a new season"), chat.Danger)),
	}
}

func settingButton(key, value string, label say.Text) chat.Button {
	return chat.Control{Verb: verbSetting, Subject: key, Text: value}.Button(label, chat.Plain)
}

func switchButton(key string, on bool, turnOff, turnOn say.Text) chat.Button {
	if on {
		return settingButton(key, "false", turnOff)
	}
	return settingButton(key, "true", turnOn)
}

// switchLine lists a setting that is on or off.
func switchLine(name say.Text, on bool) say.Text {
	if on {
		return chat.Bulleted(say.T("{setting}: **on**", "setting", name))
	}
	return chat.Bulleted(say.T("{setting}: **off**", "setting", name))
}

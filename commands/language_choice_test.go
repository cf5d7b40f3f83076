package commands

import (
	"testing"

	"referee/rules/say"
	"referee/rules/say/saytest"
)

func TestWhoReadsWhichLanguage(t *testing.T) {
	other, err := madeUp()
	if err != nil {
		t.Fatal(err)
	}
	english := say.English()
	for name, tt := range map[string]struct {
		reader, server *say.Language // as the platform says
		by             string        // who types the settings
		settings       []string
		own, shared    *say.Language // that Ben then reads
	}{
		"nothing is known":         {own: english, shared: english},
		"the reader's locale":      {reader: other, own: other, shared: english},
		"the server's locale":      {server: other, own: other, shared: other},
		"an English reader abroad": {reader: english, server: other, own: english, shared: other},
		"a player's choice":        {reader: english, by: ben, settings: []string{"language", "QAA"}, own: other, shared: english},
		"a choice of English":      {reader: other, server: other, by: ben, settings: []string{"language", "english"}, own: english, shared: other},
		"a choice taken back":      {reader: other, by: ben, settings: []string{"language", "auto"}, own: other, shared: english},
		"a manager's choice":       {reader: english, by: ada, settings: []string{"language", "qaa"}, own: english, shared: other},
		"a room with no locales":   {by: ada, settings: []string{"language", "qaa"}, own: other, shared: other},
		"a manager's own":          {by: ada, settings: []string{"language", "qaa", "for", "me"}, own: english, shared: english},
		"a player may not":         {by: ben, settings: []string{"language", "qaa", "for", "everyone"}, own: english, shared: english},
		"an unknown language":      {by: ada, settings: []string{"language", "klingon"}, own: english, shared: english},
	} {
		t.Run(name, func(t *testing.T) {
			onFakeTime(t, func(r *rig) {
				as := func(command string, options map[string]string) *posted {
					return r.ask(Request{User: ben, Language: tt.reader, GuildLanguage: tt.server, Command: command, Options: options}, nil)
				}
				board := as("play", map[string]string{"game": "poison"})
				if tt.by != "" {
					r.typed(tt.by, "settings", tt.settings...)
				}
				r.downFor(0)
				as("move", map[string]string{"move": "1"})
				r.wait(0) // a worker edits the board
				for p, want := range map[*posted]*say.Language{board: tt.shared, as("hint", nil): tt.own} {
					if isEnglish := saytest.English(p.Text) != nil; isEnglish != (want == english) {
						t.Errorf("want %s, and got %q", want, p.Text)
					}
				}
			})
		})
	}
}

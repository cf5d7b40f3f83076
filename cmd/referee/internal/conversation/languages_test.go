package conversation

import (
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"testing"

	"referee/bot/sandbox"
)

func TestEachReaderGetsTheLanguageOfTheirDiscordApp(t *testing.T) {
	r := start(t)
	ben, cleo := r.ben.WithLocale("es-419"), r.cleo.WithLocale("zh-CN")

	board := ben.Type("/play nim 3 5 7 first:me").Message
	r.says(board, "Choose a pile")
	r.privately(ben.Type("/move quitar 2 de C"), "Jugaste `take 2 from C`")
	r.privately(cleo.Press(r.ada.Reload(board), "Resign"), "你没有参加这一局")
	r.says(cleo.In("dm").Type("/play 点格棋").Message, "**点格棋** · `boxes 6 6`")
	if badges := cleo.Type("/profile").Rows[1][0].Options; badges[0].Label != "毒药" {
		t.Errorf("the first badge is offered as %+v", badges[0])
	}
	r.privately(r.User("Dev").WithLocale("zh-TW").Type("/help"), "Every game has a secret")

	r.privately(r.ada.WithLocale("de").Type("/settings language:Français for:everyone"), "Deine Einstellungen")
	r.says(ben.Type("/play veneno 21 first:me").Message, "**21 enfants**")
	r.privately(ben.Type("/settings language:uk"), "Твої налаштування")
	r.privately(ben.Type("/settings language:auto"), "Tus ajustes")
}

func TestDiscordIsGivenEveryDescriptionInEveryLanguage(t *testing.T) {
	r := start(t)
	type described struct {
		Name         string
		Descriptions map[string]string `json:"description_localizations"`
		Options      []described
	}
	calls := r.callsSince(0)
	i := slices.IndexFunc(calls, func(c sandbox.Call) bool { return c.Method == http.MethodPut })
	if i < 0 {
		t.Fatal("no commands were registered")
	}
	var commands []described
	r.must(json.Unmarshal(calls[i].Body, &commands))
	want := []string{"de", "es-419", "es-ES", "fr", "pt-BR", "uk", "zh-CN"}
	for _, c := range commands {
		for _, d := range append(c.Options, c) {
			if got := slices.Sorted(maps.Keys(d.Descriptions)); !slices.Equal(got, want) {
				t.Errorf("in /%s, %s is described in %q", c.Name, d.Name, got)
			}
		}
	}
}

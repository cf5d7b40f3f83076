package catalogue_test

import (
	"testing"

	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/match"
	"referee/rules/say"
)

func TestEveryTranslatedTitleNamesItsGame(t *testing.T) {
	games := catalogue.Games()
	for _, language := range say.Languages()[1:] {
		for _, game := range games {
			title := language.Say(say.Marked(game.Title))
			for _, typed := range []string{title, say.Fold(title) + " seed=3", game.Name} {
				if setup, err := games.ParseSetup(games.Respell(typed, language)); err != nil || setup.Game.Name != game.Name {
					t.Errorf("in %s, %q does not name %s (%v)", language, typed, game.Name, err)
				}
			}
		}
	}
}

func TestMovesAreUnderstoodInEachLanguage(t *testing.T) {
	for _, tt := range []struct {
		setup string
		want  rules.Move // "" for a refusal
		typed map[string]string
	}{
		{"nim 3 5 7", "take 2 from C", map[string]string{
			"es": "quitar 2 de C", "fr": "Retirer 2 du tas C", "de": "nimm 2 von C", "pt-BR": "tirar 2 da pilha C", "uk": "взяти 2 з купки С", "zh": "从C拿2",
		}},
		{"nim 3 5 7", "take 2 from A", map[string]string{
			"es": "quita dos de a", "fr": "prendre 2 dans A", "de": "take 2 from A", "pt-BR": "tire 2 de A", "uk": "візьми 2 з А", "zh": "从A堆拿走两颗",
		}},
		// Only C has five, but A was asked for.
		{"nim 3 4 7", "", map[string]string{"es": "quitar 5 de a", "fr": "prendre 5 de a", "pt-BR": "tirar 5 de a", "uk": "взяти 5 з В"}},
		{"puppies 5 6", "leave 3 4", map[string]string{
			"es": "comprar 2 de cada", "fr": "laisser 3 chiots et 4 chatons", "de": "kaufe 2 Welpen und 2 Kätzchen", "pt-BR": "deixar 3 e 4", "uk": "залишити 3 і 4", "zh": "留下3 4",
		}},
		{"grundy 13", "split 13 into 8 5", map[string]string{
			"es": "dividir 13 en 8 y 5", "fr": "diviser 13 en 8 et 5", "de": "teile 13 in 8 und 5", "pt-BR": "dividir 13 em 8 e 5", "uk": "розділити 13 на 8 і 5", "zh": "把13分成8和5",
		}},
		{"boxes", "a1-a2", map[string]string{
			"es": "unir a1 a a2", "fr": "relier a1 à a2", "de": "verbinde a1 und a2", "pt-BR": "ligar a1 a a2", "uk": "з’єднай a1 і a2", "zh": "连接a1和a2",
		}},
		{"fifteen", "claim 5", map[string]string{
			"es": "elegir el 5", "fr": "choisir le 5", "de": "wähle 5", "pt-BR": "escolher o 5", "uk": "обрати 5", "zh": "选5",
		}},
	} {
		setup, err := catalogue.Games().ParseSetup(tt.setup)
		if err != nil {
			t.Fatal(err)
		}
		m, err := match.Start(setup, 1)
		if err != nil {
			t.Fatal(err)
		}
		for tag, typed := range tt.typed {
			respelled := rules.RespellMove(m.State(), 0, typed, say.Find(tag))
			if got, err := rules.ReadMove(m.State(), 0, respelled); got != tt.want {
				t.Errorf("%s: %q is read as %q and then %q (%v), want %q", tt.setup, typed, respelled, got, err, tt.want)
			}
		}
	}
}

package say

import (
	"maps"
	"strings"
	"testing"
	"time"
)

func TestALocaleFindsItsLanguage(t *testing.T) {
	for accept, want := range map[string]string{
		"es-419": "es", "es-ES": "es", "fr-CA": "fr", "de-CH": "de", "pt": "pt-BR", "pt-PT": "pt-BR", "uk-UA": "uk",
		"zh": "zh-Hans", "zh-CN": "zh-Hans", "zh-SG": "zh-Hans",
		"zh-TW": "en", "ru": "en", "ca": "en", "*": "en", "und": "en", "%%%": "en", "en-GB": "en",
		"pl,de;q=0.8,en;q=0.9": "en", "pl, de;q=0.9, en;q=0.8": "de",
	} {
		if got := Negotiate(accept); got == nil || got.String() != want {
			t.Errorf("%q finds %v, want %s", accept, got, want)
		}
	}
	if got := Negotiate(""); got != nil {
		t.Errorf("no locale finds %s", got)
	}
}

func TestALanguageIsFoundByItsNames(t *testing.T) {
	for typed, want := range map[string]string{"ESPANOL": "es", "german": "de", "українська": "uk", "中文": "zh-Hans", "pt_br": "pt-BR", "English": "en"} {
		if got := Named(typed); got == nil || got.String() != want {
			t.Errorf("%q names %v, want %s", typed, got, want)
		}
	}
}

func TestACatalogueIsReadAsEditorsSaveIt(t *testing.T) {
	text := "\uFEFF" + strings.ReplaceAll(`# A comment.
msgid ""
msgstr "Language: it\n"

#: rules
msgid ""
"Take "
"\"two\"."
msgstr "Prendine\n"
"due."
msgctxt "a result"
msgid "Draw"
msgstr "Patta"

#, fuzzy, icu-message-format
msgid "Unsure"
msgstr "Incerto"

msgid "Missing"
msgstr ""

#, fuzzy
#~ msgid "Old"
#~ msgstr "Vecchio"

msgid "Last"
msgstr "Ultimo"`, "\n", "\r\n")
	got, err := ReadCatalogue(text)
	if want := map[string]string{`Take "two".`: "Prendine\ndue.", "Draw|#a result": "Patta", "Last": "Ultimo"}; err != nil || !maps.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	for _, bad := range []string{"msgid \"a\"\nmsgstr \"b", "msgid \"a\"\nmsgid_plural \"b\"", "#\n\"stray\"", "msgid \"a\"\nmsgstr \"caf\xe9\"", "msgid \"a\"\nmsgstr"} {
		if _, err := ReadCatalogue(bad); err == nil || !strings.HasPrefix(err.Error(), "line 2 ") {
			t.Errorf("%q gives %v, want an error about line 2", bad, err)
		}
	}
}

func TestACatalogueIsReadOnlyAsFarAsNeeded(t *testing.T) {
	file := strings.NewReader("msgid \"Yes\"\nmsgstr \"Ja\"\n" + strings.Repeat("# A comment.\n", 10_000) + "msgid \"No\"\nmsgstr \"Nein\"")
	read := func() int { return int(file.Size()) - file.Len() }
	l := catalogued(Find("de").tag, func() lookup { return newPOReader(file).find })
	if name := l.Name(); name != "Deutsch" || read() != 0 {
		t.Errorf("naming it gives %q, after reading %d bytes", name, read())
	}
	if got := l.T("Yes"); got != "Ja" || read() > 10_000 {
		t.Errorf("its first message is %q, after reading %d bytes", got, read())
	}
	if got := l.T("Draw|#a result") + l.T("No"); got != "DrawNein" {
		t.Errorf("a missing message and its last are %q", got)
	}
}

func TestDatesAreInTheirOwnZone(t *testing.T) {
	at := time.Date(2027, 1, 8, 23, 5, 0, 0, time.UTC).In(time.FixedZone("", 3600))
	if got, want := DateAndTime(at).String(), "Saturday 9 January at 00:05"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

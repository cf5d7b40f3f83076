package inventor

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// checkSetup returns a setup as it is stored, if the invention with an ID may have it.
func (s *service) checkSetup(server *store.Server, id, text string) (string, error) {
	setup, err := s.Games.ParseSetup(text)
	if err != nil {
		return "", err
	}
	setup.Seeded = false
	spelled := setup.String()
	if spelled == setup.Game.Default().String() || spelled == setup.Game.FeaturedSetup().String() {
		return "", rules.RefuseWith(say.T("That is {game}, just as it always is. Change a rule or the size to make it your own.", "game", say.Marked(setup.Game.Title)))
	}
	if other, taken := withSetup(server, spelled); taken && other.ID != id {
		return "", rules.RefuseWith(say.T("That game is saved already, as {name}.", "name", say.Bold(core.InventionName(other.Name))))
	}
	return spelled, nil
}

// check refuses an invention that a server cannot keep.
func (s *service) check(server *store.Server, i store.Invention) error {
	if _, err := s.checkSetup(server, i.ID, i.Setup); err != nil {
		return err
	}
	if n := utf8.RuneCountInString(i.Story); n > core.MaxStory {
		return rules.RefuseWith(say.T("A story can be at most {most} characters long, and that one has {n}.", "most", core.MaxStory, "n", n))
	}
	return s.checkName(server, i)
}

// checkName makes sure that a name can be typed wherever a setup can, and means nothing else.
func (s *service) checkName(server *store.Server, i store.Invention) error {
	const reserved = ";:=+`" // they part setups, options and steps
	if n := utf8.RuneCountInString(i.Name); n > core.MaxInventionName {
		return rules.RefuseWith(say.T("A name can be at most {most} characters long, and that one has {n}.", "most", core.MaxInventionName, "n", n))
	}
	hidden := func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }
	if !strings.ContainsFunc(i.Name, unicode.IsLetter) || strings.ContainsAny(i.Name, reserved) || strings.ContainsFunc(i.Name, hidden) {
		return rules.RefuseWith(say.T("A name needs at least one letter, and none of the signs `;` `:` `=` `+`."))
	}
	_, err := s.Games.ParseSetup(i.Name)
	taken := err == nil
	for _, other := range server.Inventions {
		taken = taken || other.ID != i.ID && core.FoldName(other.Name) == core.FoldName(i.Name)
	}
	if taken {
		return rules.RefuseWith(say.T("Another game is called {name}. Choose another name.", "name", say.Bold(core.InventionName(i.Name))))
	}
	return nil
}

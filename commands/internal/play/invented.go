package play

import (
	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules/say"
	"referee/store"
)

// inventionRows lists a server's own games, if it has any.
func inventionRows(server *store.Server) []chat.Row {
	if len(server.Inventions) == 0 {
		return nil
	}
	return []chat.Row{chat.ListRow(say.T("Games invented here"), chat.Each(server.Inventions, func(i store.Invention) chat.Item {
		return chat.Item{Label: say.Plain(i.Name), Value: chat.Control{Verb: chat.VerbRules, Subject: inPlace, Text: i.Setup}.String()}
	}))}
}

// explainInvention is the page of rules of a server's own game.
func (s *service) explainInvention(r chat.Request, c chat.Control, i store.Invention) (chat.Reply, error) {
	setup, err := s.Games.ParseSetup(i.Setup)
	if err != nil {
		return chat.Reply{}, err
	}
	cover, err := core.CoverOf(setup, s.OwnLanguage(r))
	if err != nil {
		return chat.Reply{}, err
	}
	m := chat.Message{Text: say.Joined("\n\n", core.DescribeInvention(i, setup), say.InChat(say.Marked(setup.Game.Manual.Moves)))}
	cover.Title = i.Name
	s.Illustrate(&m, cover)
	m.Rows = append(chat.ButtonRows(playButtons(setup.Short(), true)...), chat.ButtonRows(sheetButton(setup.Short()))...)
	return pageReply(r, c, m), nil
}

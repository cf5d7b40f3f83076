package commands

import (
	"context"

	"referee/rules"
)

func hasNotebook(rules.Setup) bool { return false }

func (s *Service) pressClassNotebook(context.Context, Request, control) (Reply, error) {
	return Reply{}, errUnknownControl
}

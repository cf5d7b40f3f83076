package core

import (
	"cmp"

	"referee/commands/internal/chat"
	"referee/rules/say"
)

// A [say.Text] finds its language as it leaves. But a game's menus and hints,
// and pictures, are made in one, so whoever asks for those must know who reads them.

// SharedLanguage is the language of whatever a whole channel sees.
func (s *Service) SharedLanguage() *say.Language { return s.config.Language }

// OwnLanguage is the language of a private reply to a request.
func (s *Service) OwnLanguage(r chat.Request) *say.Language {
	return cmp.Or(r.Language, s.config.Language)
}

// Platform says what the service's messages must fit.
func (s *Service) Platform() chat.Platform { return s.config.Platform }

// In returns a copy of a match, for showing only. Its menus, hints, outcome and
// pictures are in a language.
func (t *LoadedMatch) In(language *say.Language) *LoadedMatch {
	shown := *t
	shown.Setup.Language = language
	if t.Play != nil {
		shown.Play = t.Play.In(language)
	}
	return &shown
}

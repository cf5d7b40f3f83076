package core

import (
	"cmp"
	"context"
	"errors"
	"time"

	"referee/commands/internal/cache"
	"referee/commands/internal/chat"
	"referee/rules/say"
	"referee/store"
)

// A [say.Text] finds its language as it leaves. But a game's menus and hints,
// and pictures, are made in one, so whoever asks for those must know who reads them.

// languages keeps what is known of who reads what. A language is nil where
// nothing is known.
type languages struct {
	servers *cache.Cache[string, serverLanguage]
	chosen  *cache.Cache[string, *say.Language] // by user, in their settings
	seen    *cache.Cache[string, *say.Language] // by user, on their latest request
}

type serverLanguage struct {
	chosen *say.Language // in its settings
	told   *say.Language // by the platform, if that is not English
}

// languageLife is how long a choice that was made through another process can go unnoticed.
const languageLife = 10 * time.Second

func newLanguages() languages {
	const room = 256 << 10
	return languages{cache.New[string, serverLanguage](room), cache.New[string, *say.Language](room), cache.New[string, *say.Language](room)}
}

// SharedLanguage is the language of whatever a whole channel of a server sees.
func (s *Service) SharedLanguage(guild string) *say.Language {
	server := s.languageOfServer(guild)
	return cmp.Or(server.chosen, s.config.Language, server.told, say.English())
}

// OwnLanguage is the language of a private reply to a request.
func (s *Service) OwnLanguage(r chat.Request) *say.Language {
	var ofClass *say.Language // a school's browser may ask for English only because nobody has set it
	if s.config.Platform.Has.Pages && r.Language == say.English() {
		ofClass = s.languageOfServer(r.Guild).chosen
	}
	return cmp.Or(s.languageChosenBy(r.User), ofClass, r.Language, s.SharedLanguage(r.Guild))
}

// PublicLanguage is the language of a reply that stays where a request was made.
func (s *Service) PublicLanguage(r chat.Request) *say.Language {
	if r.Guild == "" {
		return s.OwnLanguage(r)
	}
	return s.SharedLanguage(r.Guild)
}

// BoardLanguage is the language of one of a match's boards. A board in a direct
// message has only one reader.
func (s *Service) BoardLanguage(t *LoadedMatch, board int) *say.Language {
	reader := t.Boards[board].User
	if t.Guild == "" {
		reader = t.Terms.Host
	}
	if reader == "" {
		return s.SharedLanguage(t.Guild)
	}
	seen, _ := s.languages.seen.Get(reader)
	return s.OwnLanguage(chat.Request{User: reader, Guild: t.Guild, Language: seen})
}

func (s *Service) languageOfServer(guild string) serverLanguage {
	return remembered(s.languages.servers, guild, func(ctx context.Context) (serverLanguage, error) {
		server, err := s.store.Server(ctx, guild)
		if err != nil {
			return serverLanguage{}, err
		}
		return serverLanguage{chosen: say.Find(server.Language), told: say.Find(server.Locale)}, nil
	})
}

func (s *Service) languageChosenBy(user string) *say.Language {
	return remembered(s.languages.chosen, user, func(ctx context.Context) (*say.Language, error) {
		prefers, err := s.store.Preferences(ctx, user)
		if err != nil {
			return nil, err
		}
		return say.Find(prefers.Language), nil
	})
}

// remembered returns what is stored about a user or a server. If the store does
// not answer soon, that is nothing: it is better to say so in any language.
func remembered[V any](kept *cache.Cache[string, V], id string, load func(context.Context) (V, error)) V {
	value, ok := kept.Get(id)
	if ok || id == "" {
		return value
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	life := languageLife
	value, err := load(ctx)
	if err != nil {
		life = time.Second
	}
	kept.PutUntil(id, value, 0, time.Now().Add(life))
	return value
}

// noteLanguages learns what a request says of its user's language, and its server's.
func (s *Service) noteLanguages(ctx context.Context, r chat.Request) {
	if r.Language != nil {
		s.languages.seen.Put(r.User, r.Language, 0)
	}
	if r.Guild == "" || r.GuildLanguage == nil || r.GuildLanguage == cmp.Or(s.languageOfServer(r.Guild).told, say.English()) {
		return
	}
	_, err := s.UpdateServer(ctx, r.Guild, "", func(server *store.Server, _ *store.Change) error {
		if server.Locale = r.GuildLanguage.String(); r.GuildLanguage == say.English() {
			server.Locale = ""
		}
		return nil
	})
	if !errors.Is(err, store.ErrFull) { // the request itself reports that
		s.Report("learn a server's language", err)
	}
}

// forget drops what a committed change may have outdated.
func (l languages) forget(change *store.Change) {
	for _, docs := range [][]store.Document{change.Put, change.Delete} {
		for _, doc := range docs {
			switch doc := doc.(type) {
			case *store.Server:
				l.servers.Remove(doc.Guild)
			case *store.Preferences:
				l.chosen.Remove(doc.User)
			}
		}
	}
}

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

package commands

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"referee/commands/internal/chat"
)

type (
	// A Platform says what a chat service can do, and how things are written
	// there. The service makes do without whatever it lacks.
	Platform = chat.Platform

	// Abilities are the things that not every platform has.
	Abilities = chat.Abilities

	// Limits are the most that a platform takes.
	Limits = chat.Limits
)

var platformName = regexp.MustCompile(`^[a-z]{1,16}$`)

// preparePlatform checks what an adapter has said of its platform, and returns
// it as the features use it.
func preparePlatform(p Platform) (Platform, error) {
	l := p.Limits
	var err error
	switch {
	case p.Name == "" && l == Limits{}:
		return discord, nil
	case !platformName.MatchString(p.Name):
		err = errors.New("its name must be 1 to 16 small letters")
	case min(l.Text, l.Alt, l.Download, l.Label, l.ListItems, l.ItemText, l.FormText) < 1:
		err = errors.New("it must give the limits Text, Alt, Download, Label, ListItems, ItemText and FormText")
	case p.Has.Buttons && (min(l.Rows, l.RowButtons, l.Prompt) < 1 || l.ControlID < longestHandle):
		err = fmt.Errorf("with buttons, it must give the limits Rows, RowButtons and Prompt, and a ControlID of at least %d", longestHandle)
	case p.Has.Threads && l.ThreadName < 1:
		err = errors.New("with threads, it must give the limit ThreadName")
	case p.Has.Taps && !p.Has.PrivateReplies:
		err = errors.New("taps on pictures need private replies")
	}
	if err != nil {
		return p, fmt.Errorf("platform %q: %w", p.Name, err)
	}
	p.Title, p.ManagerRight = cmp.Or(p.Title, p.Name), cmp.Or(p.ManagerRight, discord.ManagerRight)
	for _, write := range []*func(string) string{&p.Markup.User, &p.Markup.Place, &p.Markup.Role} {
		if own := *write; own == nil {
			*write = p.Bare
		} else {
			*write = func(id string) string { return own(p.Bare(id)) }
		}
	}
	return p, nil
}

// prefixed returns a request with the platform's name before each of its IDs,
// so that an adapter knows only its own and cannot name another platform's.
func (s *Service) prefixed(r Request) Request {
	p := s.core.Platform()
	if p.Name == "" {
		return r
	}
	for _, id := range []*string{&r.ID, &r.User, &r.Guild, &r.Channel, &r.Parent} {
		*id = p.Prefixed(*id)
	}
	r.Roles, r.Options = chat.Each(r.Roles, p.Prefixed), maps.Clone(r.Options)
	command, _ := s.core.CommandNamed(r.Command)
	for _, o := range command.Options {
		holdsID := slices.Contains([]OptionKind{UserOption, ChannelOption, RoleOption}, o.Kind)
		if value, given := r.Options[o.Name]; given && holdsID && value != Self && value != OtherBot {
			r.Options[o.Name] = p.Prefixed(value)
		}
	}
	return r
}

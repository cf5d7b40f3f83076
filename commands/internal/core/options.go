package core

import (
	"cmp"
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"

	"referee/commands/internal/chat"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// setupOptions are the options, of any command, that name games.
var setupOptions = []string{"game", "games"}

// readOptions returns a command's options as their user meant them, on a server
// with some inventions.
func (s *Service) readOptions(ctx context.Context, r chat.Request, c chat.Command, inventions []store.Invention) (map[string]string, error) {
	options := map[string]string{}
	maps.Copy(options, r.Options)
	for _, o := range c.Options {
		if value, given := options[o.Name]; given {
			options[o.Name] = s.ValueOfLabel(ctx, r, o, value)
		}
	}
	for _, name := range setupOptions {
		if typed, given := options[name]; given {
			options[name] = s.respellSetups(r, inventions, typed)
		}
		if err := s.liftOptions(c, options, name); err != nil {
			return nil, err
		}
	}
	for _, o := range c.Options {
		if value, given := options[o.Name]; given && o.Choices != nil && !slices.Contains(o.Choices, value) {
			return nil, rules.RefuseWith(say.T("`{option}` can be {choices}, not {typed}.", "option", o.Name, "choices", say.Or(say.Each(o.Choices, say.Plain)...), "typed", rules.Quoted(value)))
		}
	}
	return options, nil
}

// ValueOfLabel returns the value of the suggestion that text is the label of, or
// else the text. A chat client sometimes sends the one in place of the other, and
// its user may have edited the value that a label starts with.
func (s *Service) ValueOfLabel(ctx context.Context, r chat.Request, o chat.Option, text string) string {
	if !o.Suggests() || o.Unlabelled {
		return text
	}
	label := strings.TrimSpace(text)
	head, tail, described := strings.Cut(label, " · ")
	offered := o.Suggest(ctx, r, "")
	if described {
		offered = append(offered, o.Suggest(ctx, r, head)...)
	}
	labels := chat.Each(offered, func(item chat.Item) string { return s.OwnLanguage(r).Say(item.Label) })
	for i, item := range offered {
		if chat.Clip(labels[i], s.config.Platform.Limits.ItemText) == label || labels[i] == item.Value+" · "+label {
			return item.Value
		}
	}
	for _, offered := range labels {
		_, description, ok := strings.Cut(offered, " · ")
		if described && ok && strings.HasPrefix(description, strings.TrimSuffix(tail, "…")) {
			return head
		}
	}
	return text
}

var (
	typedOption = regexp.MustCompile(`(?i)\b([a-z]+) ?[:=] ?(\S+)`)
	typedWord   = regexp.MustCompile(`(?:[:=] +|[^ ])+ *`) // with its spaces; "totals: own" is one, and gives no pace
	typedClock  = regexp.MustCompile(`^\d+(\+\d+|[smhd])$`)
	typedRival  = regexp.MustCompile(`(?i)\b(?:vs?\b|versus\b|against\b|with\b|opponent ?[:=])|<?@`)
	ownNames    = regexp.MustCompile(`(?i)\b(?:vs?\b\.?|versus|against|with)\s+(?:the |a )?@?(?:referee|bot|computer|you)\b`)
)

// liftOptions finds options that were typed as part of a setup, as in "poison 21
// hard", and moves them to where they belong. One that names a person cannot be
// moved, so it is refused with the option to use.
func (s *Service) liftOptions(c chat.Command, options map[string]string, setupOption string) error {
	text := options[setupOption]
	if o, _ := c.Option(setupOption); o.IsProse != nil && o.IsProse(text) {
		return nil
	}
	game, err := s.config.Games.Find(text)
	if err != nil || len(c.Options) == 1 {
		return nil //nolint:nilerr // The command refuses a game that it cannot find.
	}
	if _, err := s.config.Games.ParseSetup(text); err == nil {
		return nil
	}
	var clash error
	lift := func(name, value string) bool {
		o, ok := c.Option(name)
		if !ok || name == setupOption || slices.ContainsFunc(game.Options, func(own rules.Option) bool { return own.Name == name }) {
			return false
		}
		if o.Kind == chat.SwitchOption {
			value = switchWords[value]
		}
		if value == "" || o.Kind != chat.TextOption && o.Kind != chat.SwitchOption && o.Kind != chat.NumberOption {
			return false
		}
		if earlier, given := options[name]; given && earlier != value {
			clash = rules.RefuseWith(say.T("That gives `{option}` twice, as {first} and as {second}. Keep one of them.",
				"option", name, "first", rules.Quoted(earlier), "second", rules.Quoted(value)))
		}
		options[name] = value
		return true
	}
	text = typedOption.ReplaceAllStringFunc(ownNames.ReplaceAllString(text, ""), func(pair string) string {
		if parts := typedOption.FindStringSubmatch(strings.ToLower(pair)); lift(parts[1], parts[2]) {
			return ""
		}
		return pair
	})
	words := slices.DeleteFunc(typedWord.FindAllString(text, -1), func(word string) bool {
		word = strings.ToLower(strings.Trim(word, ",. "))
		i := slices.IndexFunc(c.Options, func(o chat.Option) bool { return o.Name != "first" && slices.Contains(o.Choices, word) })
		return i >= 0 && lift(c.Options[i].Name, word) || typedClock.MatchString(word) && lift("clock", word)
	})
	text = strings.TrimSpace(strings.Join(words, ""))
	options[setupOption] = text
	return cmp.Or(clash, s.refuseTypedRival(c, text))
}

var switchWords = map[string]string{"true": "true", "yes": "true", "on": "true", "false": "false", "no": "false", "off": "false"}

// refuseTypedRival refuses a setup that goes on to name an opponent.
func (s *Service) refuseTypedRival(c chat.Command, text string) error {
	at := typedRival.FindStringIndex(text)
	if _, ok := c.Option("opponent"); !ok || at == nil {
		return nil
	}
	setup, err := s.config.Games.ParseSetup(text[:at[0]])
	if err != nil {
		return err
	}
	return rules.RefuseWith(say.Paged(say.T("To challenge somebody, type `/{command} {setup}`, then add the option `opponent:` and pick them from its list. To let anyone accept, add `open:true`.",
		"command", c.Name, "setup", setup.Short()),
		say.T("To challenge somebody, pick them from the list.")))
}

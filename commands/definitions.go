package commands

import (
	"context"
	"slices"

	"referee/rules"
)

// A Command describes a slash command, for an adapter to register.
type Command struct {
	Name, About string
	Options     []Option // the required ones first
	Public      bool     // unless it is refused, its reply is for the channel
	Anywhere    bool     // it works even in a channel that a server keeps games out of

	run func(context.Context, Request) (Reply, error)
}

// An Option is one input of a command.
type Option struct {
	Name, About string
	Kind        OptionKind
	Required    bool
	Choices     []string // if set, the only values allowed

	suggest func(ctx context.Context, r Request, typed string) []Item

	unlabelled bool // each suggestion's label is just its value
}

// Suggests reports whether [Service.Suggest] completes this option.
func (o Option) Suggests() bool { return o.suggest != nil }

// An OptionKind says what an option holds.
type OptionKind int

// The kinds of option.
const (
	TextOption OptionKind = iota
	UserOption
	SwitchOption
	NumberOption // a whole number
	ChannelOption
	RoleOption
)

// Who starts, in the words of whoever types /play.
const (
	firstMe     = "me"
	firstThem   = "them"
	firstRandom = "random"
)

// Commands lists the slash commands.
func Commands() []Command {
	var all []Command
	for _, f := range new(Service).allFeatures() {
		all = append(all, f.commands...)
	}
	return all
}

func levelNames() []string {
	return each(rules.Levels(), func(l rules.Level) string { return string(l) })
}

func (s *Service) clockOption() Option {
	return Option{Name: "clock", About: "Each player's time: 3+2, 10m, 15s, or 1d for a day a move", suggest: s.suggestClocks}
}

// matchOptions are those of /play, which other programs rely on: a new way to
// start a match is a new command.
func (s *Service) matchOptions() []Option {
	return []Option{
		{Name: "game", About: "The game and its size, such as: poison 21", Required: true, suggest: s.suggestSetups},
		{Name: "opponent", About: "Challenge this person", Kind: UserOption},
		{Name: "open", About: "Let anyone accept", Kind: SwitchOption},
		{Name: "level", About: "How well the referee plays (medium, unless you say)", Choices: levelNames()},
		{Name: "first", About: "Who starts", Choices: []string{firstMe, firstThem, firstRandom}},
		s.clockOption(),
		{Name: "rated", About: "Whether a duel changes ratings (it does, wherever that is fair)", Kind: SwitchOption},
	}
}

func (s *Service) playCommands() []Command {
	return []Command{
		{Name: "play", About: "Start a game, against the referee or a friend", Public: true, run: s.play, Options: s.matchOptions()},
		{Name: "move", About: "Type a move", Anywhere: true, run: s.move, Options: []Option{
			{Name: "move", About: "Your move, such as: take 2", Required: true, suggest: s.suggestMoves, unlabelled: true},
		}},
		{Name: "hint", About: "Get a private hint; ask again for a bigger one", Anywhere: true, run: s.hint},
		{Name: "board", About: "Post your game's board again", Public: true, Anywhere: true, run: s.board},
		{Name: "resign", About: "Give up your game", Anywhere: true, run: s.resign},
		{Name: "leaderboard", About: "See this server's tables", Public: true, run: s.leaderboard, Options: []Option{
			{Name: "game", About: "One game, instead of all together", suggest: s.suggestGames},
		}},
		{Name: "games", About: "Browse the games, and start one", run: s.games},
		{Name: "rules", About: "Read a game's rules", run: s.rules, Options: []Option{
			{Name: "game", About: "The game", Required: true, suggest: s.suggestGames},
		}},
		{Name: "help", About: "How to use Referee", Anywhere: true, run: s.help},
	}
}

func (s *Service) commandNamed(name string) (Command, bool) {
	for _, f := range s.features {
		if i := slices.IndexFunc(f.commands, func(c Command) bool { return c.Name == name }); i >= 0 {
			return f.commands[i], true
		}
	}
	return Command{}, false
}

func (s *Service) command(ctx context.Context, r Request) (Reply, error) {
	c, ok := s.commandNamed(r.Command)
	if !ok {
		return Reply{}, rules.Refuse("I do not know the command %s. `/help` lists the ones that I do.", rules.Quote("/"+r.Command))
	}
	var err error
	if r.Options, err = s.readOptions(ctx, r, c); err != nil {
		return Reply{}, err
	}
	if !c.Anywhere {
		if _, err := s.admit(ctx, r); err != nil {
			return Reply{}, err
		}
	}
	return c.run(ctx, r)
}

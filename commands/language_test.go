package commands

import (
	"context"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	"referee/commands/internal/chat"
	"referee/render"
	"referee/rules"
	"referee/rules/catalogue"
	"referee/rules/say"
	"referee/rules/say/saytest"
	"referee/store"
)

// madeUp translates only what is in the extracted template, as a translator would.
var madeUp = sync.OnceValues(func() (*say.Language, error) {
	template, err := os.ReadFile("../rules/say/locales/referee.pot")
	if err != nil {
		return nil, err
	}
	var catalogue strings.Builder
	for line := range strings.Lines(string(template)) {
		if quoted, ok := strings.CutPrefix(line, "msgid "); ok {
			english, _ := strconv.Unquote(strings.TrimSpace(quoted))
			line += "msgstr " + strconv.Quote(saytest.Translate(english)) + "\n"
		}
		if !strings.HasPrefix(line, "msgstr") {
			catalogue.WriteString(line)
		}
	}
	err = say.Install("qaa", catalogue.String())
	return say.Find("qaa"), err
})

// A stranger uses the bot in another language, and reads all that it shows.
type stranger struct {
	*rig
	madeUp   bool            // any English can then be told from it
	notation string          // moves and setups that labels may show
	tried    map[string]bool // the kinds of control pressed so far
	read     int             // messages
}

// abroad makes a visit in the made-up language, and one in each real language.
// Those have no pictures, and only their lengths are checked.
func abroad(t *testing.T, visit func(*stranger)) {
	t.Parallel()
	invented, err := madeUp()
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range say.Languages()[1:] {
		t.Run(language.String(), func(t *testing.T) {
			onFakeTime(t, func(r *rig) {
				s := &stranger{rig: r, madeUp: language == invented, tried: map[string]bool{}}
				// Only the server has the language, so a message that forgets to ask for it is in English.
				_, err := r.core.UpdateServer(t.Context(), guild, "", func(server *store.Server, _ *store.Change) error {
					server.Language = language.String()
					return nil
				})
				r.must(err)
				visit(s)
				if s.readAll(); s.read == 0 {
					t.Error("nothing was read")
				}
			}, func(c *Config) {
				if c.Pace, c.ChallengeLapse = 1_000_000, oneDay; language == invented {
					c.Draw = render.Draw
				}
			})
		})
	}
}

const oneDay = 24 * time.Hour

func (s *stranger) readAll() {
	s.wait(0)
	for _, p := range s.messages {
		s.check(p.Message)
	}
}

// check fails on English, and on anything that had to be cut short or does not fit.
func (s *stranger) check(m Message) {
	s.read++
	s.readText(m.Text, "", MaxText)
	for _, f := range m.Files {
		s.readText(f.Alt, s.notation, MaxAlt+1) // a Text button gives what is cut off
	}
	if len(m.Rows) > discord.Limits.Rows {
		s.tb.Errorf("%d rows on %q", len(m.Rows), m.Text)
	}
	for _, row := range m.Rows {
		for _, b := range row.Buttons {
			s.readText(b.Label, b.ID+s.notation, discord.Limits.Label)
		}
		if row.List == nil {
			continue
		}
		s.readText(row.List.Prompt, s.notation, discord.Limits.Prompt)
		for _, item := range row.List.Items {
			s.readText(item.Label, item.Value+s.notation, discord.Limits.ItemText)
			s.readText(item.Detail, "", discord.Limits.ItemText+1) // only a summary
		}
	}
}

func (s *stranger) readText(text, notation string, cutAt int) {
	var english []string
	if s.madeUp {
		english = slices.DeleteFunc(saytest.English(text), func(word string) bool { return strings.Contains(notation, word) || isAName(word) })
	}
	if key := "read " + text; !s.tried[key] && (len(english) > 0 || utf8.RuneCountInString(text) >= cutAt) {
		s.tried[key] = true
		s.tb.Errorf("the English %q, or a cut, is in %q", english, text)
	}
}

// isAName reports whether a word is part of the name of the platform or of a
// language, which is the same in every language.
func isAName(word string) bool {
	return word == "Discord" || slices.ContainsFunc(say.Languages(), func(l *say.Language) bool { return strings.Contains(l.Name(), word) })
}

// do makes a request, and reads the reply before a later one can replace it.
func (s *stranger) do(r Request, on *posted) *posted {
	answer := s.ask(r, on)
	s.wait(0)
	if title, isForm := strings.CutPrefix(answer.Text, "a form: "); isForm {
		answer.Text = title
		s.readText(title, "", discord.Limits.FormText)
	}
	s.check(answer.Message)
	return answer
}

func (s *stranger) command(user, name string, options ...string) *posted {
	r := Request{User: user, Command: name, Options: map[string]string{}}
	for pair := range slices.Chunk(options, 2) {
		r.Options[pair[0]] = pair[1]
	}
	return s.do(r, nil)
}

// controlsOn lists a message's buttons and the items of its lists.
func controlsOn(m Message) (controls []chat.Control) {
	for _, row := range m.Rows {
		ids := chat.Each(row.Buttons, func(b Button) string { return b.ID })
		if row.List != nil {
			ids = chat.Each(row.List.Items, func(i Item) string { return i.Value })
		}
		for _, id := range ids {
			c, _ := chat.ParseControl(id)
			controls = append(controls, c)
		}
	}
	return controls
}

// explore has some users press each kind of control on a message, and on all
// that those presses bring up.
func (s *stranger) explore(on *posted, users ...string) {
	s.pressEach(on, users, func(answer *posted) { s.explore(answer, users...) })
}

// pressEach has some users press each kind of control on a message that they have
// not yet tried, and passes on the answers.
func (s *stranger) pressEach(on *posted, users []string, then func(answer *posted)) {
	for _, c := range controlsOn(on.Message) {
		for _, user := range users {
			kind := user + string(c.Verb) + strconv.Itoa(min(c.N, 2))
			if !s.tried[kind] && c.Subject != "mylanguage" && c.Verb != chat.VerbSheet { // PDFs are slow, and have a command
				s.tried[kind] = true
				then(s.do(Request{User: user, Control: c.String(), Message: on.id, OnPrivate: on.private}, on))
			}
		}
	}
}

func TestEveryGameInAnotherLanguage(t *testing.T) {
	for _, game := range catalogue.Games() {
		t.Run(game.Name, func(t *testing.T) {
			abroad(t, func(s *stranger) {
				for page := range 2 + len(game.Manual.Figures) {
					s.do(Request{User: ada, Control: chat.Control{Verb: chat.VerbRules, N: page, Text: game.Name}.String()}, nil)
				}
				board := s.playThrough(game)
				s.do(Request{User: ada, Control: chat.Control{Verb: "a", Subject: board.Subject}.String()}, nil)
			})
		})
	}
}

// playThrough plays a duel by typing, with hints and a slip at its start, and
// gives it up if it is long. It returns a control of the match.
func (s *stranger) playThrough(game *rules.Game) chat.Control {
	const mostMoves = 12
	ctx, budget := context.Background(), rules.Budget{Nodes: 50, Bytes: 1 << 20, Rand: rand.New(rand.NewPCG(1, 1))}
	// The smallest setup is the quickest to give hints in.
	setup := game.Name
	if game.Name == "boxes" {
		setup = "boxes 3 3" // its course starts too small to have chains
	} else if _, err := s.config.Games.ParseSetup(game.Course[0]); err == nil {
		setup = game.Course[0]
	}
	board := s.command(ada, "play", "game", setup, "opponent", ben, "clock", "3+2")
	accept := controlsOn(board.Message)[0]
	s.do(Request{User: ben, Control: accept.String(), Message: board.id}, board)
	s.do(Request{User: ada, Control: accept.With(verbBegin).String(), Message: board.id}, board)
	for moves := 0; ; moves++ {
		t, err := s.core.LoadMatch(ctx, accept.Subject)
		if s.must(err); t.Play.Over() {
			return accept
		}
		seat := t.Awaited()[0]
		user, move := t.Players[seat], t.Play.View(seat).Choose(ctx, rules.Easy, budget)
		switch moves {
		case 1:
			s.command(user, "hint")
			s.command(user, "move", "move", "?")
		case mostMoves:
			s.command(user, "resign")
			return accept
		}
		s.notation += " " + string(move)
		s.command(user, "move", "move", string(move))
		s.check(board.Message)
	}
}

// finishOneAndStartAnother gives Ada a finished match and a live one, and returns
// every message so far.
func (s *stranger) finishOneAndStartAnother() []*posted {
	s.notation = notationOf(s.config.Games)
	s.playThrough(s.config.Games[0])
	s.command(ada, "play", "game", "poison 9")
	return slices.Clone(s.messages)
}

func TestEveryControlOfABoardInAnotherLanguage(t *testing.T) {
	abroad(t, func(s *stranger) {
		for _, p := range s.finishOneAndStartAnother() {
			s.explore(p, ada)
		}
		s.wait(5 * time.Minute)
	})
}

func TestEveryCommandInAnotherLanguage(t *testing.T) {
	variants := map[string][][]string{
		"play":       {{"game", "coins", "opponent", ben}, {"game", "sonar players=3"}, {"game", "nim 3 hard vs Ben"}, {"game", "chess"}},
		"contest":    {{"game", "nim"}},
		"move":       {{"move", "take 1"}},
		"lesson":     {{"games", "poison"}, {"games", "safe: nim 3 5; who wins: fifteen; winning moves: coins 7", "pace", "own"}, {"games", "shapes: sonar"}, {"games", "coins; nim", "pairs", "true"}},
		"tournament": {{"game", "coins"}, {"game", "coins", "format", "ladder"}, {"game", "coins", "format", "round robin", "deadline", "never"}},
		"puzzle":     {{"game", "poison"}, {"game", "daily"}},
		"settings":   {{}, {"timezone", "Tokyo", "teachers", "5", "puzzle", general}},
	}
	for _, c := range Commands() {
		tries, listed := variants[c.Name]
		if !listed {
			tries = [][]string{nil}
			if len(c.Options) > 0 {
				tries = [][]string{{c.Options[0].Name, "poison"}}
			}
		}
		for _, options := range tries {
			t.Run(c.Name+" "+strings.Join(options, " "), func(t *testing.T) {
				abroad(t, func(s *stranger) {
					earlier := s.finishOneAndStartAnother()
					s.explore(s.command(ada, c.Name, options...), ben, cleo, ada)
					for _, p := range slices.Clone(s.messages[len(earlier):]) {
						s.explore(p, ada)
					}
					// The command may have changed what these answer. Where they lead has a test of its own.
					for _, p := range earlier {
						s.pressEach(p, []string{ada}, func(*posted) {})
					}
					s.wait(5 * time.Minute)
				})
			})
		}
	}
}

func TestCommandsAreDescribedInAnotherLanguage(t *testing.T) {
	abroad(t, func(s *stranger) {
		for _, game := range s.config.Games {
			s.notation += strings.Join(game.Course, " ")
		}
		for _, f := range features(s.core, s.config, s.store, nil) {
			for _, c := range f.Commands {
				s.check(Message{Text: s.LanguageOf(guild).Say(c.About)})
				for _, o := range c.Options {
					s.check(Message{Text: s.LanguageOf(guild).Say(o.About)})
					for _, item := range s.Suggest(context.Background(), Request{User: ada, Guild: guild, Command: c.Name}, o.Name) {
						s.readText(item.Label, item.Value+s.notation, discord.Limits.ItemText+1)
					}
				}
			}
		}
	})
}

func TestAPrivateReplyIsInItsReadersLanguage(t *testing.T) {
	language, err := madeUp()
	if err != nil {
		t.Fatal(err)
	}
	onFakeTime(t, func(r *rig) {
		board := r.ask(Request{User: ada, Language: language, Command: "play", Options: map[string]string{"game": "poison"}}, nil)
		r.says(board, "21 children", "your turn")
		if hint := r.ask(Request{User: ada, Language: language, Command: "hint"}, nil); saytest.English(hint.Text) != nil {
			t.Errorf("the hint is %q", hint.Text)
		}
		r.typed(ben, "play", "game", "poison")
		r.says(r.typed(ben, "hint"), "Hint 1 of 3", "With 21 children left")
	})
}

// notationOf lists the games' names, and words of their moves, since a puzzle may be of any.
func notationOf(games rules.Catalogue) string {
	words := []string{}
	for _, game := range games {
		words = append(words, game.Name)
		words = append(words, regexp.MustCompile("`[^`]*`").FindAllString(game.Manual.Moves, -1)...)
	}
	return strings.Join(words, " ")
}

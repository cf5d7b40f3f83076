package conversation

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"referee/cmd/referee/internal/chattest"
	"referee/commands"
)

// The engine stops long before this, so no hint depends on the machine's load.
func timeToHunt(c *commands.Config) { c.Think = time.Minute }

var sonarShips = []string{
	"rectangle (4,5) (8,5) (8,8) (4,8)",
	"triangle (1,1) (5,1) (1,4)",
	"parallelogram (-8,-7) (-4,-7) (-2,-3) (-6,-3)",
	"trapezoid (2,-7) (8,-7) (6,-2) (3,-2)",
}

const sonarGuess = "guess rectangle=NE triangle=NE parallelogram=SW trapezoid=SE"

// readyFleet types sonarShips in.
func readyFleet(u *chattest.User) {
	for _, ship := range sonarShips {
		u.Type("/move place " + ship)
	}
	u.Type("/move ready")
}

func sonarDM(u *chattest.User) chattest.Message { return appears(u.In("dm"), "Sonar and Spies") }

// pressAll presses one label after another, each on the answer to the last.
func pressAll(u *chattest.User, m chattest.Message, labels ...string) chattest.Message {
	for _, label := range labels {
		m = u.Press(m, label).Message
	}
	return m
}

// pictures checks that the alt text of a message's picture holds every part.
func (r *rig) pictures(m chattest.Message, parts ...string) {
	r.tb.Helper()
	for _, part := range parts {
		if len(m.Files) != 1 || !strings.Contains(m.Files[0].Alt, part) {
			r.tb.Fatalf("want %q in the picture of %v", part, m)
		}
	}
}

// sonarForThree seats Ada, Ben and Cleo, in that order.
func (r *rig) sonarForThree() chattest.Message {
	r.tb.Helper()
	lobby := r.ada.Type("/play sonar players=3 first:me").Message
	r.says(lobby, "1 of 3", "direct message")
	return r.cleo.Press(r.ben.Press(lobby, "Join").Message, "Join").Message
}

func TestSonarFromLobbyToReveal(t *testing.T) {
	r := start(t, timeToHunt)
	r.cleo.CloseDMs()
	board := r.sonarForThree()
	r.says(board, "Nobody is ready")

	// Ada places by taps and a form, in her direct messages.
	adaDM := r.ada.Press(sonarDM(r.ada), "Triangle").Message
	form := r.ada.Press(adaDM, "Type it")
	r.privately(r.ada.Submit(form, "(1,1) (4,1) (1,4)"), "its area is 4.5, and must be at least 6")
	adaDM = r.ada.Submit(r.ada.Press(adaDM, "Type it"), "1,4 1,1 5,1").Message
	adaDM = pressAll(r.ada, adaDM, "Rectangle", "To SW", "←", "Wider", "Place it")
	r.pictures(adaDM, "triangle (1,1) (5,1) (1,4)", "rectangle (-7,-5) (-2,-5) (-2,-2) (-7,-2)")
	r.privately(r.ada.Press(adaDM, "Ready"), "parallelogram and trapezoid")
	adaDM = r.ada.Press(adaDM, "Random").Message

	// Cleo takes no direct messages, and uses the board's button.
	appears(r.cleo, "I cannot send you direct messages")
	panel := r.cleo.Press(board, "My fleet")
	r.privately(panel, "Hide your four ships")
	cleoPanel := r.cleo.Press(panel.Message, "Random").Message

	// Ben types in the channel.
	r.privately(r.ben.Type("/move place "+sonarShips[0]), "Only you can see this")
	if now := r.ada.Reload(board); now.Revision != board.Revision {
		t.Errorf("placing touched the channel's board: %v", now)
	}

	r.restart()
	readyFleet(r.ben)
	becomes(r.ada, board, "Ready: player 2.")
	r.cleo.Press(cleoPanel, "Ready")
	r.ada.Press(adaDM, "Ready")
	board = becomes(r.ada, board, "Whose fleet")

	// The answer goes to the asker and the one asked.
	r.says(pressAll(r.ada, board, "🔶 Player 2", "Spy", "2", "2"), "`spy (2,2) at 2` → **triangle**")
	r.pictures(becomes(r.ben.In("dm"), sonarDM(r.ben), "→ **triangle**"), "spy (2,2): triangle", sonarShips[1])
	board = becomes(r.ada, board, "`spy (2,2) at 2`")
	r.omits(board, "triangle")
	r.pictures(board, "answered in private")

	r.restart()
	r.says(r.ben.Type("/move report NE acute at 3").Message, "`report NE acute at 3` → **")
	board = becomes(r.ada, board, r.cleo.Mention()+", your turn")
	r.privately(r.cleo.Type("/move guess NE NW SW SE at 2"), "cost you nothing")
	pressAll(r.cleo, board, "🔶 Player 2", "Guess", "NE", "NE", "SW", "SE", "Make this guess")
	board = becomes(r.ada, board, r.cleo.Mention()+" **wins!**")
	r.pictures(board, "revealed", sonarShips[0], "Total area 56½")
	becomes(r.ada.In("dm"), adaDM, "wins!")
	if dms := r.ada.In("dm").Messages(); len(slices.DeleteFunc(dms, func(m chattest.Message) bool { return m.Private })) != 1 {
		t.Errorf("Ada's direct messages hold %v; want one board", dms)
	}
}

func TestSonarSeries(t *testing.T) {
	r := start(t, timeToHunt)
	first, second := r.ada, r.ben
	challenge := first.Type("/play sonar series=80 first:me opponent:@Ben").Message
	r.says(challenge, "direct message")
	board := second.Press(challenge, "Accept").Message
	readyFleet(first)
	readyFleet(second)
	first.Type("/move " + sonarGuess)
	board = becomes(first, board, "**Round 2**")
	r.says(board, first.Mention()+" **56½**")
	r.pictures(board, "Round 1", sonarShips[3])
	dm := becomes(second.In("dm"), sonarDM(second), "**Round 2**")
	r.pictures(dm, "Fleet of player 1 (circle). Ships")
	r.pictures(pressAll(second, dm, "Random", "Last round"), "Round 1", sonarShips[3])

	second.Type("/move ready")
	readyFleet(first)
	r.privately(first.Type("/move sweep x=1"), "not your turn")
	second.Type("/move " + sonarGuess)
	r.says(becomes(first, board, "**Round 3**"), "Player 2 won round 2")
}

func TestSonarGoesOnWithoutThoseWhoLeave(t *testing.T) {
	r := start(t, timeToHunt)
	lobby := r.ada.Type("/play sonar players=3 first:me level:easy").Message
	board := r.ada.Press(r.ben.Press(lobby, "Join").Message, "Start now").Message
	r.says(board, "3 Referee", "Ready: player 3.")
	readyFleet(r.ada)
	readyFleet(r.ben)
	r.ada.Type("/resign")
	board = becomes(r.ben, board, "(left)")
	if alt := board.Files[0].Alt; strings.Contains(alt, "Ships") || strings.Contains(alt, "Fleet of player 1") {
		t.Errorf("after Ada left, the channel sees %q", alt)
	}
	r.privately(r.ben.Type("/move sweep x=1 at 1"), "has left")
	r.says(r.ben.Type("/move sweep x=1").Message, "`sweep x=1 at 3` → **")
}

func TestSonarDoesNotWaitForEver(t *testing.T) {
	r := start(t, timeToHunt)
	board := r.sonarForThree()
	pressAll(r.ada, sonarDM(r.ada), "Random", "Ready")
	benDM := r.ben.Press(sonarDM(r.ben), "Random").Message

	// The wait starts afresh with each open move.
	r.config.MatchLapse = 2 * time.Second
	r.restart()
	r.ben.Press(benDM, "Ready")
	r.config.MatchLapse = time.Hour
	r.restart()
	r.says(becomes(r.ada, board, r.cleo.Mention()+" (left)"), r.ada.Mention()+", your turn")
	r.says(r.ada.Type("/move sweep x=3").Message, "`sweep x=3 at 2` → **")
}

// An eavesdropper keeps everything that Ben and an onlooker are sent.
type eavesdropper struct {
	*rig
	dev   *chattest.User
	heard []string
}

func (e *eavesdropper) note(m chattest.Message) {
	e.heard = append(e.heard, fmt.Sprintf("%q %v %v %v %+v", m.Content, m.Private, m.Pinged, m.Notified, m.Rows))
	for _, f := range m.Files {
		e.heard = append(e.heard, fmt.Sprintf("%q %q %x", f.Name, f.Alt, sha256.Sum256(e.Download(f))))
	}
}

// look waits for the two boards to say something, and notes all that is to be seen.
func (e *eavesdropper) look(inChannel, inDM string) {
	appears(e.dev, inChannel)
	appears(e.ben.In("dm"), inDM)
	for _, m := range slices.Concat(e.dev.Messages(), e.ben.In("dm").Messages()) {
		e.note(m)
	}
}

// transcript adds the log and the bot's posts and edits, but for those to the
// two who may know. IDs differ from match to match, and are taken out.
func (e *eavesdropper) transcript() []string {
	var sent []string
	for _, call := range e.callsSince(0) {
		toThem := func(u *chattest.User) bool { return strings.Contains(call.Path, u.In("dm").ChannelID) }
		if strings.HasPrefix(call.Path, "/channels/") && !toThem(e.ada) && !toThem(e.cleo) {
			sent = append(sent, fmt.Sprintf("%s %x", call.Body, sha256.Sum256(slices.Concat(call.Files...))))
		}
	}
	ids := regexp.MustCompile(`\b\d{15,}\b|\|[a-z2-7]{12}\||"nonce":"\w+"|time=\S+|<t:\d+|match=\w+`)
	scrub := func(texts []string) []string {
		for i, text := range texts {
			texts[i] = ids.ReplaceAllString(text, "#")
		}
		return texts
	}
	// An edit may be sent twice, and two boards in either order.
	sent = slices.Compact(slices.Sorted(slices.Values(scrub(sent))))
	return slices.Concat(scrub(slices.Clone(e.heard)), sent, scrub([]string{e.log()}))
}

// overhear plays a match in which Ada makes the given moves in placing. It
// returns all that was overheard before the end, and then the final board.
func overhear(t *testing.T, placing []string) (before []string, reveal string) {
	r := start(t, timeToHunt)
	e := &eavesdropper{rig: r, dev: r.User("Dev")}
	board := r.sonarForThree()
	e.look("Nobody is ready", "Hide your four ships")
	for _, move := range placing {
		r.ada.Type("/move " + move)
	}
	e.look("Nobody is ready", "Hide your four ships")
	r.ada.Type("/move ready")
	e.look("Ready: player 1.", "Hide your four ships")
	for _, ship := range sonarShips {
		e.note(r.ben.Type("/move " + ship).Message)
		r.ben.In("dm").Await(ship, func(m chattest.Message) bool { return strings.Contains(m.Files[0].Alt, ship) })
	}
	e.note(r.ben.Type("/move ready").Message)
	e.look("Ready: players 1 and 2.", "Waiting for")
	readyFleet(r.cleo)
	e.look("Whose fleet", "Waiting for 🔵")

	ask := func(u *chattest.User, move string) {
		if answer := u.Type("/move " + move); u == r.ben {
			e.note(answer.Message)
		}
		e.look(move, move)
	}
	ask(r.ada, "sweep x=5 at 2")
	ask(r.ben, "spy (2,2) at 1")
	ask(r.cleo, "spy (6,6) at 1") // the one answer that differs, which is private
	ask(r.ada, "report NE acute at 3")

	// Every other way to get something out of the bot.
	for hints := range 3 {
		e.note(r.ben.Type("/hint").Message)
		appears(e.dev, "took a hint")
		e.look(fmt.Sprintf("(%d hint", hints+1), "your turn")
	}
	for _, refused := range []string{"spy (0,10) at 1", "guess NE NE NE NE at 1", "random"} {
		e.note(r.ben.Type("/move " + refused).Message)
	}
	for _, typed := range []string{"", "spy 6", "guess rectangle=NE", "place"} {
		e.heard = append(e.heard, fmt.Sprint(r.ben.Suggest("/move "+typed)))
	}
	board = r.ben.Reload(board)
	e.note(e.dev.Press(board, "My fleet").Message)
	e.note(r.ben.Press(board, "My fleet").Message)
	e.note(pressAll(r.ben, board, "🔵 Player 1", "Report", "NE"))
	ask(r.ben, "guess rectangle=SW triangle=NE parallelogram=SW trapezoid=SE at 1")
	before = e.transcript()

	r.cleo.Type("/move " + sonarGuess + " at 2")
	return before, becomes(e.dev, board, "wins!").Files[0].Alt
}

func TestSonarKeepsAFleetSecret(t *testing.T) {
	t.Parallel()
	var heard [2][]string
	var reveals [2]string
	t.Run("matches", func(t *testing.T) {
		for i, placing := range [][]string{sonarShips, {
			"random", "clear", "triangle (1,1) (2,1) (1,2)", "triangle (1,1) (4,1) (1,9)", "rectangle (-9,1) (-2,1) (-2,2) (-9,2)",
			"parallelogram (-8,4) (-8,7) (-5,6) (-5,9)", "trapezoid (-9,-9) (-1,-9) (-1,-1) (-3,-1)",
		}} {
			t.Run(fmt.Sprint(i), func(t *testing.T) { heard[i], reveals[i] = overhear(t, placing) })
		}
	})
	if t.Failed() {
		return
	}
	for i := range min(len(heard[0]), len(heard[1])) {
		if heard[0][i] != heard[1][i] {
			t.Fatalf("item %d differs:\n%s\n%s", i, heard[0][i], heard[1][i])
		}
	}
	if len(heard[0]) != len(heard[1]) {
		t.Errorf("%d things were sent in one match, and %d in the other", len(heard[0]), len(heard[1]))
	}
	if reveals[0] == reveals[1] {
		t.Errorf("both matches end by revealing %q", reveals[0])
	}
}

func TestSonarOnThePage(t *testing.T) {
	r := start(t, timeToHunt)
	page := chattest.OpenPage(t, r.server.URL())
	page.Emulate(360, 740, "dark")
	page.Type("/play sonar players=3 first:me")
	page.SwitchUser("Ben")
	page.Click("Join")
	page.SwitchUser("Cleo")
	page.Click("Join")
	page.AwaitText("Nobody is ready")
	readyFleet(r.ben)
	readyFleet(r.cleo)

	page.SwitchUser("Ada")
	page.ClickAny("DM")
	page.AwaitText("Hide your four ships")
	page.Click("Random")
	page.Await("her fleet to be drawn", `[...document.images].some(i => i.naturalWidth === 800 && i.alt.includes("Total area"))`)
	page.Click("Trapezoid")
	page.Await("nothing to stick out sideways", `document.documentElement.scrollWidth <= 360`)
	page.Click("Back")
	page.Click("Ready")
	for _, label := range []string{"🔶 Player 2", "Report", "NE", "Acute"} {
		page.Click(label)
	}
	page.AwaitText("report NE acute at 2 → yes")
	r.ben.Type("/move sweep x=5 at 3")
	r.cleo.Type("/move spy (2,2) at 2")
	page.AwaitText("spy (2,2) at 2")
	page.Click("🔶 Player 2")
	page.Click("Guess")
	page.ClickWhen("holds the rectangle?", "NE")
	page.ClickWhen("holds the triangle?", "NE")
	page.ClickWhen("holds the parallelogram?", "SW")
	page.ClickWhen("holds the trapezoid?", "SE")
	page.Click("Make this guess")
	page.AwaitText("wins!")
	page.ClickAny("general")
	page.Await("every fleet to be revealed", `[...document.images].some(i => i.naturalWidth === 800 && i.alt.includes("revealed"))`)
}

package adaptertest

import "time"

const ada, ben = "Ada", "Ben"

var suite = map[string]func(*room){
	"ADuelIsPlayedByControls":         aDuelIsPlayedByControls,
	"ATypedMoveReachesTheBoard":       aTypedMoveReachesTheBoard,
	"AMistakeIsExplained":             aMistakeIsExplained,
	"HintsArePrivateAndCanBePlayed":   hintsArePrivateAndCanBePlayed,
	"AFormIsAnswered":                 aFormIsAnswered,
	"FleetsAndTheirHintsStaySecret":   fleetsAndTheirHintsStaySecret,
	"OnlyAManagerChangesSettings":     onlyAManagerChangesSettings,
	"PlayOutlivesALostConnection":     playOutlivesALostConnection,
	"ARestartLosesNothingAndIsUnpaid": aRestartLosesNothingAndIsUnpaid,
}

// duel starts a game of coins in which Ada moves first.
func (r *room) duel() {
	r.Type(ada, "/play coins 10 opponent:@Ben first:me")
	r.Choose(ben, r.shows("Accept"), "Accept", "")
}

func aDuelIsPlayedByControls(r *room) {
	r.duel()
	players := []string{ada, ben}
	for i, turn := range []struct{ position, take string }{
		{"10 coins", "2"}, {"8 coins", "2"}, {"6 coins", "2"}, {"4 coins", "2"}, {"2 coins", "2"},
	} {
		r.Choose(players[i%2], r.shows(turn.position, "your turn"), turn.take, "")
	}
	r.shows("wins", "Review")
	r.Type(ben, "/leaderboard")
	r.sees(ben, "**1.**", ada)
}

func aTypedMoveReachesTheBoard(r *room) {
	r.duel()
	r.Type(ada, "/move 1")
	r.shows("9 coins", "your turn")
}

func aMistakeIsExplained(r *room) {
	r.duel()
	board := r.shows("10 coins", "your turn")
	r.Choose(ben, board, "1", "")
	r.sees(ben, "It is not your turn")
	r.Type(ada, "/move 7")
	r.sees(ada, "not 7")
	r.Choose(ada, board, "2", "")
	r.shows("8 coins", "your turn")
}

func hintsArePrivateAndCanBePlayed(r *room) {
	r.Type(ada, "/play coins 10 level:expert first:me")
	r.Type(ada, "/hint")
	r.Choose(ada, r.tells(ada, "Hint 1 of 3"), "Show me the idea", "")
	r.Choose(ada, r.tells(ada, "Hint 2 of 3"), "Show me the move", "")
	hint := r.tells(ada, "Hint 3 of 3")
	r.Choose(ada, hint, hint.Labels[len(hint.Labels)-1], "")
	r.shows("Last:", "`take 1`", "your turn")
	r.hides(ben, "Hint 1 of 3", "Hint 2 of 3", "Hint 3 of 3")
}

// sonar starts a duel, and waits until Ada has been sent her own board.
func (r *room) sonar() Message {
	r.Type(ada, "/play sonar players=2 opponent:@Ben first:me")
	r.Choose(ben, r.shows("Accept"), "Accept", "")
	return r.tells(ada, "Sonar and Spies", "Triangle")
}

func aFormIsAnswered(r *room) {
	r.Choose(ada, r.sonar(), "Triangle", "")
	r.Choose(ada, r.tells(ada, "Type it"), "Type it", "1,4 1,1 5,1")
	r.tells(ada, "triangle (1,1) (5,1) (1,4)")
	r.hides(ben, "(5,1)")
}

func fleetsAndTheirHintsStaySecret(r *room) {
	r.sonar()
	ships := []string{
		"rectangle (4,5) (8,5) (8,8) (4,8)", "triangle (1,1) (5,1) (1,4)",
		"parallelogram (-8,-7) (-4,-7) (-2,-3) (-6,-3)", "trapezoid (2,-7) (8,-7) (6,-2) (3,-2)",
	}
	r.TypeDirectly(ada, "/move place "+ships[0])
	r.Type(ada, "/move place triangle (4,5) (8,5) (4,8)")
	r.tells(ada, "overlap")
	for _, ship := range ships[1:] {
		r.TypeDirectly(ada, "/move place "+ship)
	}
	r.TypeDirectly(ada, "/move ready")
	r.Choose(ben, r.tells(ben, "Random"), "Random", "")
	r.TypeDirectly(ben, "/move ready")

	r.Choose(ada, r.shows("Your own view is in your direct messages"), "My fleet", "")
	r.tells(ada, "Only you can see this copy", ships[0], "your turn")
	r.Type(ada, "/hint")
	r.tells(ada, "Hint 1 of 3")
	r.hides(ben, append(ships, "overlap", "Hint 1 of 3")...)
}

func onlyAManagerChangesSettings(r *room) {
	r.Type(ben, "/settings ratings:false")
	r.sees(ben, "settings takes the")
	r.Type(ada, "/settings")
	r.Choose(ada, r.tells(ada, "Ratings: **on**"), "Games only here", "")
	r.tells(ada, "Games anywhere", "Ratings: **on**")
	r.Type(ada, "/play coins 10 first:me")
	r.shows("10 coins")
}

func playOutlivesALostConnection(r *room) {
	r.duel()
	board := r.shows("10 coins", "your turn")
	r.DropConnection()
	r.Choose(ada, board, "1", "")
	r.Type(ben, "/move 2")
	r.shows("7 coins", "your turn")
}

func aRestartLosesNothingAndIsUnpaid(r *room) {
	r.duel()
	r.Choose(ada, r.shows("10 coins", "your turn"), "1", "")
	r.shows("9 coins")
	own := r.store.For(r.Platform().Name)
	r.Stop()
	before, _ := own.Downtime(time.Now())
	const away = 20 * time.Millisecond
	time.Sleep(away)
	r.start()
	if after, _ := own.Downtime(time.Now()); after-before < away {
		r.t.Errorf("after %v away, the downtime has gone from %v to %v", away, before, after)
	}
	r.Type(ben, "/move 2")
	r.Choose(ada, r.shows("7 coins", "your turn"), "1", "")
	r.shows("6 coins")
}

package rules

import "referee/rules/say"

// A moveWord is a word of the standard notation, with the ways to say it in another language.
type moveWord struct {
	english []string // tried in turn, since games differ in their verbs
	typed   say.Text // a list, with commas
}

func meaning(typed say.Text, english ...string) moveWord { return moveWord{english, typed} }

// moveWords is all that [RespellMove] understands. A translator lists every form
// that a child might type.
var moveWords = []moveWord{
	meaning(say.T("take, remove, pick, rescue, buy, subtract, eat|#typed in a move"), "take", "eat"),
	meaning(say.T("claim, choose, cross out|#typed in a move"), "claim", "take"),
	meaning(say.T("place, put, lay, add|#typed in a move"), "place", "add"),
	meaning(say.T("move, go, hop, jump|#typed in a move"), "move"),
	meaning(say.T("join, draw, connect|#typed in a move"), "join"),
	meaning(say.T("split, divide|#typed in a move"), "split"),
	meaning(say.T("cut|#typed in a move"), "cut", "split"),
	meaning(say.T("leave, remain|#typed in a move"), "leave"),
	meaning(say.T("pass|#typed in a move"), "pass"),
	meaning(say.T("random|#typed in a move"), "random"),
	meaning(say.T("ready|#typed in a move"), "ready"),
	meaning(say.T("clear|#typed in a move"), "clear"),
	meaning(say.T("finish|#typed in a move"), "finish"),
	meaning(say.T("sweep|#typed in a move"), "sweep"),
	meaning(say.T("spy|#typed in a move"), "spy"),
	meaning(say.T("report|#typed in a move"), "report"),
	meaning(say.T("guess|#typed in a move"), "guess"),

	meaning(say.T("from|#typed in a move"), "from", ""),
	meaning(say.T("to, into|#typed in a move"), "to", "into", ""),
	meaning(say.T("and|#typed in a move"), "and", ""),
	meaning(say.T("the, in, on, at, of|#typed in a move, and ignored"), ""),
	meaning(say.T("stone, coin, child, petal, bead, pile, house, square, spot, line, block, pencil, degrees|#typed in a move, and ignored"), ""),

	meaning(say.T("one|#typed in a move"), "1"),
	meaning(say.T("two|#typed in a move"), "2"),
	meaning(say.T("three|#typed in a move"), "3"),
	meaning(say.T("all|#typed in a move"), "all"),
	meaning(say.T("each, both|#typed in a move"), "each"),
	meaning(say.T("puppy, puppies|#typed in a move"), "puppies"),
	meaning(say.T("kitten, kittens|#typed in a move"), "kittens"),

	meaning(say.T("part|#typed in a move: one game of a sum"), "part"),
	meaning(say.T("toad, frog, domino|#typed in a move, and ignored"), ""),
	meaning(say.T("up|#typed in a move"), "up"),
	meaning(say.T("down|#typed in a move"), "down"),
	meaning(say.T("left|#typed in a move: the direction"), "left"),
	meaning(say.T("right|#typed in a move: the direction"), "right"),
	meaning(say.T("diagonal|#typed in a move"), "diagonal"),
	meaning(say.T("round, around|#typed in a move"), "round"),
	meaning(say.T("loop|#typed in a move"), "loop"),
	meaning(say.T("angle|#typed in a move"), "angle"),
	meaning(say.T("dot|#typed in a move"), "dot", ""),
	meaning(say.T("peg|#typed in a move"), "peg"),
	meaning(say.T("corner|#typed in a move"), "corner"),
	meaning(say.T("obstacle|#typed in a move"), "obstacle"),

	meaning(say.T("large|#typed in a move"), "large"),
	meaning(say.T("small|#typed in a move"), "small"),
	meaning(say.T("thick|#typed in a move"), "thick"),
	meaning(say.T("thin|#typed in a move"), "thin"),
	meaning(say.T("red|#typed in a move"), "red"),
	meaning(say.T("yellow|#typed in a move"), "yellow"),
	meaning(say.T("blue|#typed in a move"), "blue"),
	meaning(say.T("circle|#typed in a move"), "circle"),
	meaning(say.T("square|#typed in a move: the shape"), "square"),
	meaning(say.T("triangle|#typed in a move"), "triangle"),
	meaning(say.T("rectangle|#typed in a move"), "rectangle"),
	meaning(say.T("hexagon|#typed in a move"), "hexagon"),
	meaning(say.T("parallelogram|#typed in a move"), "parallelogram"),
	meaning(say.T("acute|#typed in a move: the angle"), "acute"),
	meaning(say.T("right|#typed in a move: the angle"), "right"),
	meaning(say.T("obtuse|#typed in a move: the angle"), "obtuse"),
	meaning(say.T("parallel|#typed in a move"), "parallel"),
	meaning(say.T("perpendicular|#typed in a move"), "perpendicular"),
	meaning(say.T("trapezoid|#typed in a move"), "trapezoid"),
}

package sum

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"referee/rules"
	"referee/rules/internal/lastmove"
	"referee/rules/internal/summand"
	"referee/rules/internal/words"
	"referee/rules/say"
)

var (
	// These leave no doubt about which part is meant.
	namingAPart = []*regexp.Regexp{
		regexp.MustCompile(`^(?:in )?(?:part|game) ?(?P<part>\d+)(?: ?[:,] ?| |$)(?P<move>.*)$`),
		regexp.MustCompile(`^(?P<part>\d+) ?: ?(?P<move>.*)$`),
		regexp.MustCompile(`^(?P<move>.*?),? (?:in |of )?(?:part|game) ?(?P<part>\d+)$`),
	}

	// Here the number may be a part's, or belong to the move.
	numberFirst = regexp.MustCompile(`^(\d)[ ,]+(.+)$`)
)

// read finds the legal move that text stands for. The part may be given by its
// number or its game's name, or be left out if the move fits only one.
func (p position) read(text string) (play, error) {
	text = words.Clean(text)
	for _, form := range namingAPart {
		if found := form.FindStringSubmatch(text); found != nil {
			return p.readNumbered(found[form.SubexpIndex("part")], found[form.SubexpIndex("move")])
		}
	}
	var readings []play
	var refusals []error // of the parts that the text may have named
	try := func(read play, err error) error {
		if err == nil && !slices.Contains(readings, read) {
			readings = append(readings, read)
		}
		return err
	}
	for i, part := range p.parts {
		if rest, named := words.CutName(text, part.setup.Game.Name); named {
			refusals = append(refusals, try(p.readIn(i, strings.TrimLeft(rest, " :,"))))
		}
	}
	if open := p.open(); readings == nil {
		for _, i := range open {
			if err := try(p.readIn(i, text)); len(open) == 1 {
				refusals = append(refusals, err)
			}
		}
	}
	if found := numberFirst.FindStringSubmatch(text); found != nil {
		refusals = append(refusals, try(p.readNumbered(found[1], found[2])))
	}
	switch {
	case len(readings) == 1:
		return readings[0], nil
	case len(readings) > 1:
		moves := say.Each(readings, func(read play) say.Text { return say.Code(read.spell()) })
		return play{}, rules.RefuseWith(say.T("That could mean {moves}. Type the one that you mean.", "moves", say.Or(moves...)))
	case refusals != nil:
		return play{}, refusals[0]
	}
	return play{}, p.refuse(say.T("{text} is not a move in any part, or could be several. Give the part's number, and I can tell you which.", "text", rules.Quoted(text)))
}

func (p position) readNumbered(number, move string) (play, error) {
	n, err := strconv.Atoi(number)
	if err != nil || n < 1 || n > len(p.parts) {
		return play{}, p.refuse(say.T("There is no part {part}. They run from 1 to {last}.", "part", rules.Quoted(number), "last", len(p.parts)))
	}
	return p.readIn(n-1, move)
}

func (p position) readIn(i int, text string) (play, error) {
	if !summand.HasMove(p.parts[i].state, p.turn.Mover) {
		return play{}, p.refuse(say.T("You have no move in part {n}.", "n", i+1))
	}
	move, err := p.part(i).Parse(p.turn.Mover, text)
	if err == nil {
		_, err = p.part(i).Play(p.turn.Mover, move)
	}
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		err = rules.RefuseWith(say.T("Part {n}: {reason}", "n", i+1, "reason", refusal.Text()))
	}
	return play{i, move}, err
}

// refuse gives a reason, and then a move that would do.
func (p position) refuse(reason say.Text) error {
	return lastmove.Refuse(reason, p.Moves(p.turn.Mover))
}

package desk

import (
	"errors"
	"slices"

	"referee/bot/web/internal/classpage"
	"referee/bot/web/internal/site"
	"referee/commands"
)

// notStarted is the standing of a pupil who has done nothing in a task.
const notStarted = "not-started"

// A wall is a lesson or a homework, with a place for everybody in the class.
type wall struct {
	commands.Wall
	Places []place  // in the order of the pupils' names, which does not shift as they work
	Absent []string // the names of those who have not begun
	Done   int      // how many pupils have finished
}

// A place is a pupil, or a pair who share a board.
type place struct {
	commands.WallPupil
	Names   string
	Task    string
	Listing commands.Listing // of their match, if its ID is set
}

func wallOf(v *site.Visit, view classpage.View, assignment commands.Assignment, pupils []site.Person) (w wall, err error) {
	if w.Wall, err = v.Site.Service.Wall(v.Context(), v.Request(), assignment.ID); err != nil {
		return w, err
	}
	for _, pupil := range pupils {
		i := slices.IndexFunc(w.Pupils, func(p commands.WallPupil) bool { return p.User == pupil.ID })
		if i < 0 || w.Homework && w.Pupils[i].Step == 0 && w.Pupils[i].Mark.Standing == notStarted {
			w.Absent = append(w.Absent, pupil.Name)
			continue
		}
		p := place{WallPupil: w.Pupils[i], Names: pupil.Name}
		if p.Finished {
			w.Done++
		}
		if p.Step < len(w.Tasks) {
			p.Task = w.Tasks[p.Step].Label
		}
		if p.Match != "" && !w.Homework {
			if w.shows(p.Match) {
				continue // their partner's place is theirs too
			}
			if p.Listing, err = v.Site.Service.Match(v.Context(), v.Request(), p.Match); err == nil {
				p.Names = view.Names(p.Listing.Players)
			} else if !errors.Is(err, commands.ErrNoBoard) {
				return w, err
			}
		}
		w.Places = append(w.Places, p)
	}
	return w, nil
}

func (w wall) shows(match string) bool {
	return slices.ContainsFunc(w.Places, func(p place) bool { return p.Listing.ID == match })
}

package commands

import (
	"context"
	"errors"
	"slices"

	"referee/render"
	"referee/rules"
	"referee/rules/match"
	"referee/store"
)

// coachFeatures are those that teach.
func (s *Service) coachFeatures() []feature {
	return []feature{s.reviewFeature(), s.notebookFeature(), s.sieveFeature(), s.masteryFeature(), s.puzzleFeature(), s.dailyFeature(), s.profileFeature()}
}

// suggestGamesThat completes the name of a game that suits a feature.
func (s *Service) suggestGamesThat(suits func(*rules.Game) bool) func(context.Context, Request, string) []Item {
	return func(_ context.Context, _ Request, typed string) []Item {
		return each(gamesThat(s.config.Games.Search(typed), suits), func(g *rules.Game) Item { return Item{Label: g.Title, Value: g.Name} })
	}
}

func gamesThat(games rules.Catalogue, suits func(*rules.Game) bool) rules.Catalogue {
	return slices.DeleteFunc(slices.Clone(games), func(g *rules.Game) bool { return !suits(g) })
}

// refusalIn tells a refusal, which it returns as its reason, from a fault.
func refusalIn(err error) (reason string, fault error) {
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		return refusal.Reason, nil
	}
	return "", err
}

func namedPicture(name string, p render.Picture) []File {
	file := pictureFile(p)
	file.Name = name + ".png"
	return []File{file}
}

// practise starts a match on no table, from a position, with the user in one
// seat and the referee playing its best in any other.
func (s *Service) practise(ctx context.Context, r Request, from *match.Match, seat rules.Seat, part store.Part) (Reply, error) {
	seating := slices.Repeat([]string{store.Referee}, from.Setup().Seats)
	seating[seat] = r.User
	record := from.Fork().Record()
	return s.open(ctx, r, idFrom(r.ID), store.Terms{
		Setup: record.Setup, From: &record, Seating: seating, Level: rules.Expert, Practice: true, Part: part,
	})
}

// livePosition loads a match, and returns where it stands or will start. The
// position is nil if the match is damaged or over, or is still gathering players.
func (s *Service) livePosition(ctx context.Context, id string) (*table, rules.State) {
	t, err := s.load(ctx, id)
	if err != nil || t.Stage == store.Gathering || !t.Stage.Live() {
		return nil, nil
	}
	now := t.play
	if now == nil {
		if now, err = t.firstPosition(); err != nil {
			return nil, nil
		}
	}
	return t, now.State()
}

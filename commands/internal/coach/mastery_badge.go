package coach

import (
	"cmp"
	"context"

	"referee/commands/internal/chat"
	"referee/commands/internal/core"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

const badgeEmoji = "🏅"

// markAttempt extends or breaks a run, and awards the badge.
func (s *service) markAttempt(ctx context.Context, e *core.Edit) error {
	if e.Terms.Part.Kind != partMastery {
		return nil
	}
	seat, name := e.People()[0], e.Game().Name
	progress, err := s.Store.Progress(ctx, e.Guild, e.Players[seat])
	if err != nil || progress.Mastery[name].Match != e.ID {
		return err
	}
	mastery := progress.Mastery[name]
	mastery.Match = ""
	if e.Points(seat) < 1 {
		mastery = store.Mastery{Earned: mastery.Earned}
		e.SetRemark(say.T("The run starts again. Was it the choice, or a move? Review shows which."))
	} else {
		mastery.Run, mastery.Opening = append(mastery.Run, e.Play.Rewind().Awaits(seat)), len(e.Record.Opening)
		e.SetRemark(say.T("That is {n} of {total}. Ready for the next?", "n", len(mastery.Run), "total", len(masteryGrades)))
	}
	if len(mastery.Run) == len(masteryGrades) {
		mastery = store.Mastery{Earned: cmp.Or(mastery.Earned, e.Now())}
		err = s.awardBadge(ctx, e, seat)
	}
	progress.Mastery[name] = mastery
	e.Change.Put = append(e.Change.Put, progress)
	return err
}

func (s *service) awardBadge(ctx context.Context, e *core.Edit, seat rules.Seat) error {
	e.Result.Badge = true
	e.SetRemark(chat.After(badgeEmoji, say.T("Three in a row: you have mastered {game}!", "game", chat.Title(e.Game()))))
	if e.Guild == "" {
		return nil
	}
	p, err := s.StandingsOf(ctx, e, seat, e.Game().Name)
	if err == nil && p.Game.Badges == 0 {
		p.Game.Badges++
		p.Overall.Badges++
		e.Announce("badge", chat.After(badgeEmoji, say.T("{player} has mastered **{game}**!", "player", chat.Mention(e.Players[seat]), "game", chat.Title(e.Game()))))
	}
	return err
}

package vote

import (
	"context"
	"slices"

	"referee/commands/internal/chat"
	"referee/render"
	"referee/rules"
	"referee/rules/say"
	"referee/store"
)

// A View is a vote as one user sees it.
type View struct {
	Round string       // names the move that is being voted on
	Paper chat.Message // the position, with the controls that vote
	Over  bool

	Title, Status say.Text // with nothing in them of the user's own

	// Only a teacher is given these.
	Tally []Count // the most wanted first
	End   string  // the control that ends the vote
}

// A Count is how many want one move.
type Count struct {
	Move  string
	Votes int
	Play  string // the control that plays it
}

// Round names the move that a class is voting on. It is "" if there is no vote.
func (s Hall) Round(ctx context.Context, guild string) (string, error) {
	v, err := s.Store.Vote(ctx, guild)
	if err != nil || v.ID == "" {
		return "", err
	}
	return round(v), nil
}

// View shows a request's user their class's vote. If there is none, its Round is "".
func (s Hall) View(ctx context.Context, r chat.Request) (View, error) {
	stored, err := s.Store.Vote(ctx, r.Guild)
	if err != nil || stored.ID == "" {
		return View{}, err
	}
	v, err := s.replay(stored)
	if err != nil {
		return View{}, err
	}
	view := View{Round: round(stored), Over: v.play.Over(), Title: chat.Title(v.play.Setup().Game), Status: v.in(s.OwnLanguage(r)).status()}
	if r.Manager {
		end := chat.Control{Verb: verbEnd}
		if view.Over {
			end.N = 1
		}
		view.Tally, view.End = tally(stored), end.String()
	}
	view.Paper, err = s.ballotPaper(r, v, "")
	return view, err
}

func (v loadedVote) in(language *say.Language) loadedVote {
	v.play = v.play.In(language)
	return v
}

// tally counts the ballots. Of two moves with as many, the one that was voted for first leads.
func tally(v *store.Vote) (counts []Count) {
	for _, b := range v.Ballots {
		if i := slices.IndexFunc(counts, func(c Count) bool { return c.Move == string(b.Move) }); i >= 0 {
			counts[i].Votes++
			continue
		}
		play := chat.Control{Verb: verbPlay, Stamp: round(v), Text: string(b.Move)}
		counts = append(counts, Count{Move: string(b.Move), Votes: 1, Play: play.String()})
	}
	slices.SortStableFunc(counts, func(a, b Count) int { return b.Votes - a.Votes })
	return counts
}

// status retells the last round, and says how the game has ended if it has.
func (v loadedVote) status() say.Text {
	var text chat.Lines
	for _, turn := range v.play.LastTurns() {
		moves := say.And(say.Each(turn.Moves, say.Code)...)
		if v.plays(turn.Seat) {
			text.Add(chat.Marked(turn.Seat, say.T("The class played {moves}.", "moves", moves)))
		} else {
			text.Add(chat.Marked(turn.Seat, say.T("The referee played {moves}.", "moves", moves)))
		}
	}
	switch outcome := v.play.Outcome(); {
	case !v.play.Over():
		return text.Text()
	case slices.ContainsFunc(outcome.Winners, v.plays):
		text.Add(say.T("🏆 **The class wins!**"))
	case v.play.Setup().Game.Team:
		text.Add(say.T("**The team loses.**"))
	case len(outcome.Winners) == 0:
		text.Add(say.T("🤝 **It is a draw.**"))
	default:
		text.Add(say.T("🏆 **The referee wins!**"))
	}
	return say.Lines(text.Text(), say.Plain(v.play.Outcome().Reason))
}

var menuVerbs = chat.MenuVerbs{Move: verbBallot, Draft: verbDraft, PrivateDraft: verbDraft, Form: verbForm}

// ballotPaper shows a user the position to vote on, part way through a draft.
func (s Hall) ballotPaper(r chat.Request, v loadedVote, draft string) (m chat.Message, err error) {
	v = v.in(s.OwnLanguage(r))
	if v.play.Over() {
		m.Text = v.status()
		s.Illustrate(&m, render.BoardOf(v.play, v.play.View(rules.Spectator).Scene()))
		return m, nil
	}
	view := v.play.View(v.mover())
	menu, err := view.Menu(draft)
	if err != nil {
		return m, err
	}
	if menu.Scene == nil {
		menu.Scene = view.Scene()
	}
	s.Illustrate(&m, render.BoardOf(v.play, menu.Scene))
	base := chat.Control{Stamp: round(v.Vote)}
	m.OfferOnPage(menu, menuVerbs, base, draft)
	if draft != "" {
		base.Verb, base.Text = verbDraft, menu.Back
		m.Rows = append(m.Rows, chat.ButtonRows(base.Button(say.T("Back"), chat.Plain))...)
	}
	call := say.T("**Which move should the class make?**")
	if move := ballotOf(v.Vote, r.User); move != "" {
		call = say.T("✅ **You voted for `{move}`.** You can still change your mind.", "move", move)
	}
	m.Text = say.Lines(call, say.Plain(chat.PromptOnPage(menu)), v.status())
	return m, nil
}

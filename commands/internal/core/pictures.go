package core

import (
	"hash/crc32"
	"reflect"
	"sync"
	"unicode/utf8"

	"referee/commands/internal/chat"
	"referee/render"
	"referee/rules"
	"referee/rules/match"
	"referee/rules/say"
)

// Illustrate adds a picture to a message, and reports whether its description
// is too long for the platform. A game can go on without its picture.
func (s *Service) Illustrate(m *chat.Message, b render.Board) (wordy bool) {
	picture, ok := s.draw(b)
	return ok && s.attach(m, picture)
}

// A matchView names one viewer's board in one match.
type matchView struct {
	match  string
	viewer rules.Seat
}

// A drawnBoard is a picture, with what it was drawn from.
type drawnBoard struct {
	board   render.Board
	picture render.Picture
}

// IllustrateMatch is [Service.Illustrate] for a viewer's board. Between people,
// a board's text often changes when its picture does not, as when one of them
// takes a hint; and pages ask for the same board again and again. So the last
// picture is kept, and used again for an equal scene.
func (s *Service) IllustrateMatch(m *chat.Message, t *LoadedMatch, viewer rules.Seat, scene any) (wordy bool) {
	picture, ok := s.drawOnce(matchView{t.ID, viewer}, t.Picture(scene), len(t.People()) > 1 || s.config.Platform.Has.Pages)
	return ok && s.attach(m, picture)
}

func (s *Service) drawOnce(view matchView, b render.Board, keep bool) (render.Picture, bool) {
	if s.config.Platform.Has.Pages {
		// One commit wakes all of a match's pages. The first draws, and the rest wait for that.
		drawing := &s.drawing[crc32.ChecksumIEEE([]byte(view.match))%uint32(len(s.drawing))]
		drawing.Lock()
		defer drawing.Unlock()
	}
	if last, ok := s.drawn.Get(view); ok && reflect.DeepEqual(last.board, b) {
		return last.picture, true
	}
	picture, ok := s.draw(b)
	if ok && keep {
		const sceneBytes = 16 << 10 // with the picture's text and targets
		s.drawn.Put(view, drawnBoard{b, picture}, sceneBytes+int64(cap(picture.PNG)))
	}
	return picture, ok
}

// drawAhead starts on the picture that pages will ask for once a move is
// committed, so that it is drawn while the disk is busy. It returns a way to
// wait for that. If the commit fails, no page's scene will match the picture.
func (s *Service) drawAhead(e *Edit) (wait func()) {
	var drawing sync.WaitGroup
	if s.config.Platform.Has.Pages && e.Play != nil && e.Play != e.Before && !e.Terms.Secret && len(e.WaitingFor()) > 0 {
		reader := e.WaitingFor()[0]
		seen, _ := s.languages.seen.Get(reader)
		t := e.In(s.OwnLanguage(chat.Request{User: reader, Guild: e.Guild, Language: seen}))
		view, b := matchView{t.ID, rules.Spectator}, t.Picture(t.Play.View(rules.Spectator).Scene())
		drawing.Go(func() { s.drawOnce(view, b, true) })
	}
	return drawing.Wait
}

// draw logs a failure, and reports whether there is a picture.
func (s *Service) draw(b render.Board) (render.Picture, bool) {
	picture, err := Recovering(func() (render.Picture, error) { return s.config.Draw(b) })
	if err != nil {
		s.config.Log.Error("draw a board", "game", b.Game.Name, "err", err)
	}
	return picture, err == nil
}

func (s *Service) attach(m *chat.Message, picture render.Picture) (wordy bool) {
	m.Files = chat.Picture("board", picture)
	return utf8.RuneCountInString(picture.Text) > s.config.Platform.Limits.Alt
}

// CoverOf is the picture that stands for a setup.
func CoverOf(setup rules.Setup, language *say.Language) (render.Board, error) {
	game := setup.Game
	cover := render.Board{Game: game, Language: language}
	if game.Private != "" && len(game.Manual.Figures) > 0 {
		cover.Scene = game.Manual.Figures[0].Scene // a spectator sees nothing of such a game's start
		return cover, nil
	}
	fewest, _ := setup.SeatRange()
	setup.Seats, setup.Language = max(setup.Seats, fewest), language
	first, err := match.Start(setup, 1)
	if err == nil {
		cover.Scene = first.View(rules.Spectator).Scene()
	}
	return cover, err
}

// Package board is the page of one match, for the members of its class and for
// a player who has followed a chat's Open board link.
//
// The page holds no state that matters. Each press is answered with the board as
// it then stands, and so is each change that anyone else makes.
package board

import (
	"context"
	"embed"
	"errors"
	"net/http"
	"reflect"

	"referee/bot/web/internal/live"
	"referee/bot/web/internal/markup"
	"referee/bot/web/internal/panel"
	"referee/bot/web/internal/site"
	"referee/commands"
	"referee/store"
)

//go:embed static templates
var files embed.FS

var pages = site.Templates(files, "templates/*.html")

// Mount adds the routes of matches and of links.
func Mount(s *site.Site) {
	s.Assets("board", files)
	route := func(path string, access site.Access, admit func(*site.Visit) (*viewer, error)) {
		handle := func(method, rest string, serve func(*viewer) error) {
			s.Handle(method+" "+path+rest, access, func(v *site.Visit) error {
				w, err := admit(v)
				if err == nil {
					err = serve(w)
				}
				switch {
				case !errors.Is(err, commands.ErrNoBoard):
					return err
				case access == site.Member:
					return site.ErrNotFound
				case rest == "":
					return showDoor(v)
				}
				return errDeadLink
			})
		}
		handle("GET", "", (*viewer).page)
		handle("GET", "/events", (*viewer).events)
		handle("GET", "/picture", (*viewer).picture)
		handle("POST", "/press", (*viewer).press)
	}
	route("/match/{match}", site.Member, member)
	route(linkPath, site.Anyone, linkHolder)
	s.Handle("POST "+linkPath+"/enter", site.Anyone, enter)
}

// A referee is a [commands.Service], or a [commands.Link] that stands in for one.
type referee interface {
	Board(context.Context, commands.Request, commands.BoardQuery) (commands.Board, error)
	WatchBoard(r commands.Request, match string) *store.Watch
	Handle(context.Context, commands.Request) commands.Reply
}

// A viewer is a visit to one match.
type viewer struct {
	*site.Visit
	referee referee
	reader  markup.Reader
	match   string
	path    string // of its page
}

func member(v *site.Visit) (*viewer, error) {
	match := v.R.PathValue("match")
	reader := markup.Reader{Language: v.Language, Name: v.NameOf, Commands: v.Path("/do/")}
	return &viewer{Visit: v, referee: v.Site.Service, reader: reader, match: match, path: v.Path("/match/", match)}, nil
}

func (w *viewer) page() error {
	state, err := w.state("")
	if err != nil {
		return err
	}
	return w.Page(pages, "match", site.Page{
		Title: state.Title, Layout: site.Full,
		Styles:  []string{"picture/static/picture.css", "panel/static/panel.css", "board/static/match.css"},
		Scripts: []string{"board/static/match.js"},
		Data:    map[string]any{"Path": w.path, "State": state},
	})
}

// events sends the board whenever it looks different. A rival's secret move
// changes the match but not this board, and so is not heard of at all.
func (w *viewer) events() error {
	var sent look
	return live.States(w.Visit, w.referee.WatchBoard(w.Request(), w.match), func(context.Context) (any, error) {
		state, err := w.state("")
		if err != nil || reflect.DeepEqual(state.look, sent) {
			return nil, err
		}
		sent = state.look
		return state, nil
	})
}

// press answers as a panel does, and with the board if the reply leads to that.
func (w *viewer) press() error {
	r := panel.ReadPress(w.R, w.Request())
	reply := w.referee.Handle(w.Context(), r)
	answer := struct {
		panel.Answer
		Board *state `json:"board,omitempty"`
	}{Answer: panel.Of(w.Context(), w.reader, reply)}
	if answer.Match == w.match {
		var err error
		if answer.Board, err = w.state(r.Control); err != nil {
			return err
		}
	}
	return w.JSON(answer)
}

// picture is the image alone, which holds no names. With ?public it is what anyone may see.
func (w *viewer) picture() error {
	query := commands.BoardQuery{Match: w.match, Watching: w.R.URL.Query().Has("public")}
	board, err := w.referee.Board(w.Context(), w.Request(), query)
	if err != nil {
		return err
	}
	if board.Picture.Data == nil {
		return site.ErrNotFound
	}
	w.W.Header().Set("Content-Type", "image/png")
	w.W.WriteHeader(http.StatusOK)
	_, _ = w.W.Write(board.Picture.Data) // there is nobody to tell that the client has gone
	return nil
}

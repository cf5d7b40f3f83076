package board

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"

	"referee/bot/web/internal/markup"
	"referee/bot/web/internal/site"
	"referee/commands"
	"referee/rules/say"
)

// linkPath is where Open board leads. A link's secret follows after "#", where
// only the page's script sees it. The script swaps it for a pass, in a cookie.
const linkPath = "/open/{match}/{seat}"

var errDeadLink = site.Refuse(http.StatusNotFound, say.T("This link has run out. Go back to your game, and choose Open board again."))

// A linkedSeat is what the path of a link names.
type linkedSeat commands.LinkKey

func seatIn(v *site.Visit) linkedSeat {
	seat, err := strconv.Atoi(v.R.PathValue("seat"))
	if err != nil {
		seat = -1 // which has no link
	}
	return linkedSeat{Match: v.R.PathValue("match"), Seat: seat}
}

func (l linkedSeat) path() string   { return fmt.Sprintf("/open/%s/%d", l.Match, l.Seat) }
func (l linkedSeat) cookie() string { return fmt.Sprintf("referee_board_%s_%d", l.Match, l.Seat) }

// askOthers tries each chat's service, until one knows the link.
func askOthers[T any](v *site.Visit, ask func(*commands.Service) (T, error)) (answer T, err error) {
	for _, service := range v.Site.Others {
		if answer, err = ask(service); !errors.Is(err, commands.ErrNoBoard) {
			return answer, err
		}
	}
	return answer, commands.ErrNoBoard
}

func linkHolder(v *site.Visit) (*viewer, error) {
	seat := seatIn(v)
	cookie, err := v.R.Cookie(seat.cookie())
	if err != nil {
		return nil, commands.ErrNoBoard
	}
	seat.Secret = cookie.Value
	link, err := askOthers(v, func(s *commands.Service) (*commands.Link, error) {
		return s.Link(v.Context(), commands.LinkKey(seat), v.Site.Service)
	})
	return &viewer{Visit: v, referee: link, reader: markup.Reader{Language: v.Language}, match: seat.Match, path: seat.path()}, err
}

// showDoor is the page of a link until the browser has a pass. It is the same for
// every link, and so is all that a preview gets.
func showDoor(v *site.Visit) error {
	return v.Page(pages, "link", site.Page{Title: v.T("Open board"), Scripts: []string{"board/static/link.js"}})
}

func enter(v *site.Visit) error {
	const cookieSeconds = 12 * 60 * 60 // the pass itself runs out sooner
	seat := seatIn(v)
	seat.Secret = v.R.PostFormValue("secret")
	pass, err := askOthers(v, func(s *commands.Service) (string, error) { return s.RedeemLink(v.Context(), commands.LinkKey(seat)) })
	switch {
	case errors.Is(err, commands.ErrNoBoard):
		return errDeadLink
	case err != nil:
		return err
	}
	v.SetCookie(seat.cookie(), pass, cookieSeconds)
	return v.JSON(struct{}{})
}

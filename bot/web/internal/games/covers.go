package games

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"referee/bot/web/internal/site"
)

// covers keeps the latest pictures of setups, since a whole class asks for the same ones.
type covers struct{ kept *lru.Cache[[2]string, []byte] }

func newCovers() covers {
	kept, _ := lru.New[[2]string, []byte](64) // fails only for a size below 1
	return covers{kept}
}

func (c covers) serve(v *site.Visit) error {
	setup := v.R.FormValue("setup")
	key := [2]string{v.Language.String(), setup}
	png, ok := c.kept.Get(key)
	if !ok {
		cover, err := v.Site.Service.Cover(v.Request(), setup)
		if err != nil {
			return refusedAs(site.ErrNotFound, err)
		}
		png = cover.Data
		c.kept.Add(key, png)
	}
	v.W.Header().Set("Content-Type", "image/png")
	v.W.Header().Set("Cache-Control", "private, max-age=3600")
	_, _ = v.W.Write(png) // there is nobody to tell that the client has gone
	return nil
}

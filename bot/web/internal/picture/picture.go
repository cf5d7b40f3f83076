// Package picture is a picture that can be touched: what a page is told of it,
// and the script that turns taps, drags and keys into presses on its controls.
package picture

import (
	"bytes"
	"embed"
	"encoding/base64"
	"image/png"

	"referee/bot/web/internal/site"
	"referee/commands"
)

//go:embed static
var files embed.FS

// Mount serves the script and its styles.
func Mount(s *site.Site) { s.Assets("picture", files) }

// A Picture is what the script's PictureView shows. The image travels with its
// targets, so the two always agree, and has no address for anyone else to ask for.
type Picture struct {
	Src     string            `json:"src"`
	Alt     string            `json:"alt"`
	Width   int               `json:"width"`
	Height  int               `json:"height"`
	Targets []commands.Target `json:"targets,omitempty"`
	Pieces  []commands.Piece  `json:"pieces,omitempty"`
}

// Of returns the picture in a file, or nil if the file holds none.
func Of(file commands.File) *Picture {
	size, err := png.DecodeConfig(bytes.NewReader(file.Data))
	if err != nil {
		return nil
	}
	return &Picture{
		Src: "data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Data), Alt: file.Alt,
		Width: size.Width, Height: size.Height, Targets: file.Targets, Pieces: file.Pieces,
	}
}

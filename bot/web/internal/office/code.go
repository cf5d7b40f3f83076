package office

import (
	"fmt"
	"html/template"
	"image/color"
	"io"
	"slices"
	"strings"

	"github.com/boombuler/barcode/qr"

	"referee/bot/web/internal/site"
)

// showCode is the page for the wall, while a class comes in.
func showCode(v *site.Visit) error {
	joined, err := pupilsIn(v)
	return show(v, "code", site.Page{Title: v.T("Join your class"), Layout: site.Wide}, joined, err)
}

func showJoined(v *site.Visit) error {
	joined, err := pupilsIn(v)
	if err != nil {
		return err
	}
	return v.Fragment(pages, "joined", joined)
}

// pupilsIn lists the pupils who are signed in.
func pupilsIn(v *site.Visit) ([]site.Person, error) {
	people, err := v.People()
	return slices.DeleteFunc(people, func(p site.Person) bool { return p.Teacher || p.Absent }), err
}

// spokenURL is an address as it is typed. Browsers supply the rest.
func spokenURL(url string) string { return strings.TrimPrefix(url, "http://") }

func sendQR(v *site.Visit) error {
	picture, err := qrCode(v.JoinURL())
	if err == nil {
		v.W.Header().Set("Content-Type", "image/svg+xml")
		_, _ = io.WriteString(v.W, string(picture)) // there is nobody to tell that the client has gone
	}
	return err
}

// qrCode draws a link as SVG: black on white in any theme, with the margin that scanners need.
func qrCode(link string) (template.HTML, error) {
	code, err := qr.Encode(link, qr.M, qr.Auto)
	if err != nil {
		return "", err
	}
	const margin = 4
	var path strings.Builder
	size := code.Bounds().Dx()
	dark := func(x, y int) bool { return x < size && color.GrayModel.Convert(code.At(x, y)) == color.Gray{} }
	for y := range size {
		for x := 0; x < size; x++ {
			start := x
			for dark(x, y) {
				x++
			}
			if x > start {
				fmt.Fprintf(&path, "M%d %dh%dv1H%[1]dz", start+margin, y+margin, x-start)
			}
		}
	}
	//nolint:gosec // It holds only numbers.
	return template.HTML(fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" class="qr" viewBox="0 0 %d %[1]d" shape-rendering="crispEdges" aria-hidden="true">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="%s"/></svg>`, size+2*margin, &path)), nil
}

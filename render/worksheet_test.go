package render

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"testing"

	"referee/render/internal/canvas"
	"referee/render/internal/paper"
	"referee/rules/catalogue"
	"referee/rules/notebook"
	"referee/rules/worksheet"
)

func TestAChartsNumbersPrintBlack(t *testing.T) {
	t.Parallel()
	setup, err := catalogue.Games().ParseSetup("poison")
	if err != nil {
		t.Fatal(err)
	}
	book, _ := notebook.Open(setup)
	chart := drawChart(book.Pages(nil)[0].Fill(t.Context(), nil, budget()))
	coloured, err := png.Decode(bytes.NewReader(chart.PNG))
	if err != nil || len(chart.Targets) == 0 {
		t.Fatalf("the chart has %d cells (%v)", len(chart.Targets), err)
	}
	printed := paper.BlackAndWhite(coloured, canvas.FooterHeight)
	for _, cell := range chart.Targets {
		const border = 10
		inside := image.Rect(cell.Points[0][0], cell.Points[0][1], cell.Points[2][0], cell.Points[2][1]).Inset(border)
		darkest := uint8(255)
		for y := inside.Min.Y; y < inside.Max.Y; y++ {
			darkest = min(darkest, slices.Min(printed.Pix[printed.PixOffset(inside.Min.X, y):][:inside.Dx()]))
		}
		if darkest > 0 {
			t.Errorf("the number %s prints no darker than %d", cell.Name, darkest)
		}
	}
}

func TestEveryGameHasBlankBoardsOnOnePage(t *testing.T) {
	t.Parallel()
	for _, game := range catalogue.Games() {
		sheet, err := worksheet.New(game.FeaturedSetup())
		if err != nil {
			t.Fatal(err)
		}
		pdf, err := Handout{Sheet: sheet}.Blank()
		if pages := bytes.Count(pdf, []byte("/Type /Page\n")); err != nil || pages != 1 || !bytes.Contains(pdf, []byte("/Subtype /Image")) {
			t.Errorf("%s has %d pages of blank boards, or no picture (%v)", game.Name, pages, err)
		}
	}
}

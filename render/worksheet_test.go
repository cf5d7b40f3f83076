package render

import (
	"bytes"
	"testing"

	"referee/rules/catalogue"
	"referee/rules/worksheet"
)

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

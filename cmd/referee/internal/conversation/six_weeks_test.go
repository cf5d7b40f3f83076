package conversation

import (
	"os"
	"regexp"
	"testing"
)

func TestTheSixWeekPlanCanBeTypedAsItStands(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/lessons/README.md")
	if err != nil {
		t.Fatal(err)
	}
	weeks := regexp.MustCompile(`(?m)^(/lesson .+)\n(/homework .+)\n(/sheet .+)$`).FindAllStringSubmatch(string(page), -1)
	if len(weeks) != 6 {
		t.Fatalf("the plan has %d weeks", len(weeks))
	}
	for _, week := range weeks {
		t.Run(week[1], func(t *testing.T) {
			r := start(t, timeToProve)
			r.says(r.ben.Press(r.ada.Type(week[1]).Message, "Join").Message, "step 1")
			r.says(r.ada.Type(week[2]).Message, "Homework")
			if sheet := r.ada.Type(week[3]).Message; len(sheet.Files) != 1 {
				t.Errorf("%s gives no worksheet: %s", week[3], sheet.Content)
			}
		})
	}
}

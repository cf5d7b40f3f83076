package bot

import (
	"fmt"
	"testing"

	"referee/commands"
)

var askingTwo = commands.Reply{Form: &commands.Form{ID: "form", Title: "Where?", Fields: []commands.Field{{Label: "Across"}, {Label: "Up"}}}}

func TestAnOptionCanBePickedTwiceRunning(t *testing.T) {
	t.Parallel()
	for name, reply := range map[string]commands.Reply{
		"a cancelled form": askingTwo,
		"a private reply":  {Message: hello},
		"a public reply":   {Mode: commands.Public, Message: hello, Nonce: "7"},
	} {
		for _, mode := range []commands.Mode{commands.Private, commands.Public} {
			t.Run(fmt.Sprint(name, mode), func(t *testing.T) {
				f := newFixture(t)
				list := f.offerList(mode, reply)
				for i := range 2 {
					if got := f.pick(list); got.Form.ID == "" && got.Message.Content != "hello" {
						t.Fatalf("got %+v", got)
					}
					f.await("answered press", i+1)
				}
				if got := f.messages()[0]; got.Content != "Pick" {
					t.Errorf("the list has become %+v", got)
				}
			})
		}
	}
}

func TestAFormsInputsAreInLabels(t *testing.T) {
	f := newFixture(t)
	form := f.pick(f.offerList(commands.Public, askingTwo)).Form
	if len(f.bodies.with(`"components":[{"type":18,`)) != 1 {
		t.Errorf("the form was sent as %s", f.bodies.with("Where?"))
	}
	got := page[outcome](f, "POST "+seat+"/submit?patience=30s", object{"form": form.ID, "values": []string{"3", "4"}})
	if got.Message.Content != "[3 4]" {
		t.Errorf("got %+v", got)
	}
}

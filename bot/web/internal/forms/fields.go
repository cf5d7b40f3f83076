package forms

import (
	"cmp"
	"slices"

	"referee/bot/web/internal/site"
	"referee/commands"
	"referee/rules/say"
)

// typedInstead is the choice of a list that stands for what is typed under it.
const typedInstead = "*"

// A field is an option, as a form shows it.
type field struct {
	commands.Option
	Items   []commands.Item // to pick from, if any
	Typed   bool            // a value can be typed
	Numeric bool
	Value   string
}

// choiceLabels words the choices of options, which are typed in English.
var choiceLabels = map[string]say.Text{
	"easy": say.T("easy"), "medium": say.T("medium"), "hard": say.T("hard"), "expert": say.T("expert"),
	"me": say.T("Only for me"), "everyone": say.T("For the whole class"),
	"worksheet": say.T("The worksheet"), "answers": say.T("The answers"), "blank boards": say.T("Blank boards"),
	"round robin": say.T("Round robin: everybody meets everybody"),
	"swiss":       say.T("Swiss: players with like scores meet"),
	"ladder":      say.T("Ladder: players challenge those above them"),
}

// Items lists what can be picked for one option of a command.
func Items(v *site.Visit, command, option string) []commands.Item {
	c, _ := v.Site.Service.Command(v.Request(), command)
	if i := slices.IndexFunc(c.Options, func(o commands.Option) bool { return o.Name == option }); i >= 0 {
		return itemsOf(v, c, c.Options[i])
	}
	return nil
}

// isOffered reports whether an option means anything in a class, which has no channels or roles.
func isOffered(o commands.Option) bool {
	return o.Kind != commands.ChannelOption && o.Kind != commands.RoleOption
}

// fieldsOf makes a command's form. With is the value of its first field, if any.
func fieldsOf(v *site.Visit, command commands.Command, with string) (fields []field) {
	for _, o := range command.Options {
		// The reply to /settings has buttons for its switches, and for all of a pupil's own.
		if !isOffered(o) || command.Name == "settings" && (o.Kind == commands.SwitchOption || !v.Person.Teacher) {
			continue
		}
		f := field{Option: o, Items: itemsOf(v, command, o), Numeric: o.Kind == commands.NumberOption}
		f.Typed = o.Choices == nil && (o.Kind == commands.TextOption || f.Numeric)
		if command.Name == "tournament" && o.Name == "game" {
			f.Required = true // only in a chat does the command alone mean something
		}
		if len(fields) == 0 && with != "" {
			if f.Value = with; f.Items != nil && !slices.ContainsFunc(f.Items, func(i commands.Item) bool { return i.Value == with }) {
				f.Items = append(f.Items, commands.Item{Label: with, Value: with})
			}
		}
		fields = append(fields, f)
	}
	return fields
}

func itemsOf(v *site.Visit, command commands.Command, o commands.Option) (items []commands.Item) {
	switch {
	case o.Kind == commands.SwitchOption:
		return []commands.Item{{Label: v.T("Yes"), Value: "true"}, {Label: v.T("No"), Value: "false"}}
	case o.Kind == commands.UserOption:
		people, _ := v.People() // the form does without those who cannot be read
		for _, person := range people {
			items = append(items, commands.Item{Label: person.Name, Value: person.ID})
		}
	case o.Suggests():
		r := v.Request()
		r.Command = command.Name
		return v.Site.Service.Suggest(v.Context(), r, o.Name)
	}
	for _, choice := range o.Choices {
		label := say.Capital(cmp.Or(choiceLabels[choice], say.Plain(choice)))
		items = append(items, commands.Item{Label: v.Language.Say(label), Value: choice})
	}
	return items
}

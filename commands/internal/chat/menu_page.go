package chat

import (
	"cmp"

	"referee/rules"
	"referee/rules/say"
)

// OfferOnPage is [Message.Offer] for a page, where the picture does most of the
// work and there is room under it for only a few controls.
func (m *Message) OfferOnPage(menu rules.Menu, verbs MenuVerbs, base Control, draft string) {
	const few, mostButtons = rules.RowButtons, 2 * rules.RowButtons
	m.Offer(Platform{Has: Abilities{Taps: true}}, menu, verbs, base, draft)
	m.Rows = nil
	for _, group := range menu.Groups {
		var buttons []Button
		var onPicture, onlyHere bool
		for _, choice := range group.Choices {
			base.N++
			if button := choiceButton(choice, verbs, base, draft); !choice.Detour {
				buttons = append(buttons, button)
				onPicture, onlyHere = onPicture || choice.Target != "", onlyHere || choice.Target == "" && !button.Disabled
			}
		}
		switch {
		case len(group.Choices) <= few && !group.List: // these help even if all can be tapped
			m.Rows = append(m.Rows, ButtonRows(buttons...)...)
		case !onlyHere:
		case onPicture || group.List || len(buttons) > mostButtons:
			m.Rows = append(m.Rows, ListOf(say.Plain(group.Title), buttons))
		default:
			m.Rows = append(m.Rows, Row{Buttons: buttons})
		}
	}
}

// PromptOnPage is what a menu asks of someone who can touch its picture.
func PromptOnPage(menu rules.Menu) string { return cmp.Or(menu.TapPrompt, menu.Prompt) }

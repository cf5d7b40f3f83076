package commands

import "context"

// verbNeverMind answers no to a question from [confirm].
const verbNeverMind verb = "Tk"

// confirm asks before a press that cannot be undone. Yes is the same control,
// with n set to 1. No comes first, where a second tap is most likely to land.
func confirm(question, yes string, c control) Reply {
	c.n = 1
	return Reply{Message: Message{Text: question, Rows: buttonRows(control{verb: verbNeverMind}.button("No", Plain), c.button(yes, Danger))}}
}

func (*Service) pressNeverMind(_ context.Context, r Request, _ control) (Reply, error) {
	return replacing(r, privately("Nothing has changed.")), nil
}

package chat

// VerbNeverMind answers no to a question from [Confirm].
const VerbNeverMind Verb = "Tk"

// Confirm asks before a press that cannot be undone. Yes is the same control,
// with n set to 1. No comes first, where a second tap is most likely to land.
func Confirm(question, yes string, c Control) Reply {
	c.N = 1
	return Reply{Message: Message{Text: question, Rows: ButtonRows(Control{Verb: VerbNeverMind}.Button("No", Plain), c.Button(yes, Danger))}}
}

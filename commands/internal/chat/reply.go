package chat

func PageRows(c Control, page int, more bool) []Row {
	var buttons []Button
	if c.N = page - 1; c.N >= 0 {
		buttons = append(buttons, c.Button("Previous", Plain))
	}
	if c.N = page + 1; more {
		buttons = append(buttons, c.Button("Next", Plain))
	}
	return ButtonRows(buttons...)
}

func Privately(text string) Reply { return Reply{Message: Message{Text: Clip(text, MaxText)}} }

// Replacing shows a reply in place of the private page that was pressed. A press
// on anything that others can see gets the reply as it is.
func Replacing(r Request, reply Reply) Reply {
	if r.OnPrivate {
		reply.Mode = Replace
	}
	return reply
}

// Panel shows a private page, in place of the one pressed if that is private too.
func Panel(r Request, m Message) Reply { return Replacing(r, Reply{Message: m}) }

func Refused(reason string, buttons ...Button) Reply {
	reply := Privately(reason)
	reply.Refused, reply.Message.Rows = true, ButtonRows(buttons...)
	return reply
}

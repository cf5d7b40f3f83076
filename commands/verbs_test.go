package commands

import "referee/commands/internal/chat"

// Some verbs of the features, spelled out as posted messages hold them.
const (
	verbMove         chat.Verb = "m"
	verbDraft        chat.Verb = "d"
	verbPrivateDraft chat.Verb = "p"
	verbAlone        chat.Verb = "Ls"
	verbAttend       chat.Verb = "Lj"
	verbBegin        chat.Verb = "b"
	verbChallenge    chat.Verb = "Th"
	verbDropOut      chat.Verb = "Tl"
	verbEnter        chat.Verb = "Tj"
	verbExport       chat.Verb = "kx"
	verbJoin         chat.Verb = "j"
	verbOffer        chat.Verb = "o"
	verbPlayOn       chat.Verb = "ko"
	verbSieve        chat.Verb = "ks"
	verbWarn         chat.Verb = "ab"
	verbWhy          chat.Verb = "ky"
)

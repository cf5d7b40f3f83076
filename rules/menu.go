package rules

// The most that any [Menu] needs, in English. A platform with this much room can
// show every menu as it is. Each platform folds menus for itself, and one with less
// room, or a longer language, pages the choices or cuts the labels.
//
// A group takes a row for every [RowButtons] buttons, or for every [RowOptions]
// choices once folded into a list.
const (
	MenuRows    = 4
	RowButtons  = 5
	RowOptions  = 25
	MaxLabel    = 80 // characters in a choice's label or a group's title
	MaxPayload  = 64 // bytes in a choice's move or draft, or a form's verb
	MaxFields   = 5  // fields in a form
	MaxFormText = 45 // characters in a form's title or a field's label
)

// A Menu is the controls of a position, as data, and is the authority on what can
// be tapped. Whoever lays it out adds the way back from a draft, and the controls
// that every game has.
type Menu struct {
	Prompt string // what to do now, in at most two lines of a phone
	Groups []Group
	Scene  any // if not nil, replaces the view's scene, to preview the draft

	// TapPrompt, if set, replaces the prompt where pictures can be touched.
	TapPrompt string

	// Taps are more choices, which are offered only by their targets, where
	// pictures can be tapped. Elsewhere the groups do the same work in other steps.
	Taps []Choice

	// Placements are the pieces that may be dragged, where pictures can be
	// touched. Elsewhere the groups do the same work.
	Placements []Placement

	// Back is the draft one step before this one, and "" is the top menu.
	// While a piece is being nudged about, it is where the nudging began.
	Back string
}

// A Group is a run of choices that starts on a row of its own. It is shown as
// buttons where they fit, and otherwise folded into lists.
type Group struct {
	Title   string // what a list shows until something is picked
	Choices []Choice
	Columns int  // buttons in a row, to match the picture; 0 is [RowButtons]
	List    bool // fold it even if buttons would fit
}

// A Choice is one thing to tap. It has a Move, a Draft or a Form; with none of
// them it is a disabled button that keeps its neighbours in place.
type Choice struct {
	Label string // a choice that picks a number is labelled with that number

	Move  Move   // plays this, which may be shorthand: see [Expander]
	Draft string // asks for the menu of this draft
	Form  *Form  // asks for text

	// Target, if set, names the part of the menu's picture that stands for this
	// choice, where pictures can be tapped. No other choice of the menu has it.
	Target string

	// Includes names the targets of up to two other choices of the menu, whose work
	// this one does too: taking 3 includes taking 2. A preview lights those, and
	// whatever they include in turn.
	Includes [2]string

	// Private moves the rest of a draft into a reply that only the mover
	// sees: for previews that the channel need not watch.
	Private bool

	// Detour is set if a touch of the picture does the same work better. A board
	// that can be touched then leaves the choice out.
	Detour bool

	// Primary makes the button stand out, as the one that confirms.
	Primary bool

	// Player, if set, is the player whom the choice is about. Their seat's
	// mark goes before the label.
	Player *Seat
}

// A Form asks for the rest of a move. What is played is Verb and the text of
// each field, with spaces between.
type Form struct {
	Title  string
	Verb   string
	Fields []Field
}

// A Field is one line of a [Form].
type Field struct {
	Label   string
	Example string
}

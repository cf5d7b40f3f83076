package train

import "referee/rules/say"

// Name is what the block is called in a sentence or on a button. It is one
// message, so that a translation can make the adjectives agree with the shape.
func (b Block) Name() say.Text {
	return say.T("{size, select, small {small} other {large}} {thickness, select, thin {thin} other {thick}} "+
		"{colour, select, red {red} blue {blue} other {yellow}} "+
		"{shape, select, circle {circle} square {square} triangle {triangle} rectangle {rectangle} other {hexagon}}",
		"size", b.Size, "thickness", b.Thickness, "colour", b.Colour, "shape", b.Shape)
}

// Values names the block's size, thickness, colour and shape, each on its own.
func (b Block) Values() [4]say.Text {
	return [...]say.Text{
		say.T("{size, select, small {small} other {large}}", "size", b.Size),
		say.T("{thickness, select, thin {thin} other {thick}}", "thickness", b.Thickness),
		say.T("{colour, select, red {red} blue {blue} other {yellow}}", "colour", b.Colour),
		say.T("{shape, select, circle {circle} square {square} triangle {triangle} rectangle {rectangle} other {hexagon}}", "shape", b.Shape),
	}
}

func (b block) name() say.Text { return b.plain().Name() }

// changes lists how two blocks differ: "size (small to large) and colour (red to blue)".
func changes(from, to block) say.Text {
	var list []say.Text
	before, after := from.plain().Values(), to.plain().Values()
	for i, a := range attributes {
		if a.of(from) != a.of(to) {
			list = append(list, say.T("{attribute, select, size {size} thickness {thickness} colour {colour} other {shape}} ({from} to {to})",
				"attribute", a.name, "from", before[i], "to", after[i]))
		}
	}
	return say.And(list...)
}

package sonarpic

import "referee/render/internal/canvas"

// A plan is a number of maps, and lays them out as large as they will go. One or
// two stand side by side, three or four are two by two, and five or six are three
// by two.
type plan int

// rowPitch is the height of each of two rows of maps.
const rowPitch = canvas.MaxHeight / 2

func (p plan) panel(i int) panel {
	var pn panel
	columns := (int(p) + 1) / 2
	switch {
	case p == 1:
		pn = panel{grid: grid{cell: 28}, top: 4, heading: 44, strip: 42, guesses: 2}
	case p == 2:
		pn, columns = panel{grid: grid{cell: 19}, top: 66, heading: 42, strip: 38, guesses: 2}, 2
	case p <= 4:
		pn = panel{grid: grid{cell: 15}, top: 2, heading: 40, guesses: 1, reports: besideMap}
	default:
		pn = panel{grid: grid{cell: 13}, top: 1, heading: 38, strip: 36, reports: answeredOnly}
	}
	pn.top += float64(i / columns * rowPitch)
	pn.x = (float64(i%columns) + 0.5) * float64(canvas.Width/columns)
	pn.y = pn.top + pn.heading + pn.strip + pn.half()
	return pn
}

// notes says where the caption and the key go, if the maps leave room for them.
func (p plan) notes() (left, width, captionY, keyY float64, ok bool) {
	const margin = 12
	switch p {
	case 2:
		return margin, canvas.Width - 2*margin, 35, canvas.MaxHeight - 94, true
	case 3:
		return middle + margin, middle - 2*margin, rowPitch + 36, rowPitch + 96, true
	}
	return 0, 0, 0, 0, false
}

func (p plan) drawBackdrop(c *canvas.Canvas) {
	for i := range int(p) {
		p.panel(i).drawBlank(c)
	}
	if p == 1 {
		p.panel(0).nameQuestions(c)
	}
	if left, width, _, y, ok := p.notes(); ok {
		drawKey(c, left, y, width)
	}
}

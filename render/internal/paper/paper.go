// Package paper lays text and pictures out on the pages of a PDF, from the top
// down. Lengths are in millimetres.
package paper

import (
	"bytes"
	"image"
	"image/png"
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"referee/render/internal/fonts"
)

// What is on a page fits both A4 and US Letter.
const (
	margin = 15.0
	bottom = 268.0

	// Width is that of a line of text.
	Width = 210 - 2*margin

	// Gap is the space between things.
	Gap = 4.0
)

// A Document is a PDF that is being written.
type Document struct {
	pdf      *fpdf.Fpdf
	y        float64 // where the next thing goes
	embedded map[*fonts.Font]bool
	pictures int
}

// New starts a document in the language with a tag, on A4 or else on Letter.
func New(title, language string, letter bool) *Document {
	size := "A4"
	if letter {
		size = "Letter"
	}
	d := &Document{pdf: fpdf.New("P", "mm", size, ""), embedded: map[*fonts.Font]bool{}}
	d.pdf.SetTitle(title, true)
	d.pdf.SetLang(language)
	d.pdf.SetAutoPageBreak(false, 0)
	d.pdf.SetDrawColor(150, 150, 150)
	d.newPage()
	return d
}

// Bytes finishes the document.
func (d *Document) Bytes() ([]byte, error) {
	var out bytes.Buffer
	err := d.pdf.Output(&out)
	return out.Bytes(), err
}

func (d *Document) newPage() {
	d.pdf.AddPage()
	d.y = margin
}

// Room is the height that is left on the page.
func (d *Document) Room() float64 { return bottom - d.y }

// A Block is something to put on a page, which is never split between two.
type Block struct {
	Width, Height float64
	draw          func(x, y float64)
}

// Add puts some blocks on the page, one under another, or on a new page if they
// do not all fit.
func (d *Document) Add(blocks ...Block) {
	all := Stack(blocks...)
	if all.Height > d.Room() && d.y > margin {
		d.newPage()
	}
	page, _ := d.pdf.GetPageSize()
	all.draw((page-Width)/2, d.y)
	d.y += all.Height + Gap
}

// Stack puts blocks one under another.
func Stack(blocks ...Block) Block {
	const between = Gap / 2
	stack := Block{Height: -between}
	for _, b := range blocks {
		stack.Width, stack.Height = max(stack.Width, b.Width), stack.Height+between+b.Height
	}
	stack.draw = func(x, y float64) {
		for _, b := range blocks {
			b.draw(x, y)
			y += b.Height + between
		}
	}
	return stack
}

// Beside puts blocks side by side, with their tops level.
func Beside(blocks ...Block) Block {
	row := Block{Width: -Gap}
	for _, b := range blocks {
		row.Width, row.Height = row.Width+Gap+b.Width, max(row.Height, b.Height)
	}
	row.draw = func(x, y float64) {
		for _, b := range blocks {
			b.draw(x, y)
			x += b.Width + Gap
		}
	}
	return row
}

// Column is the width of each of so many blocks that fill a line.
func Column(columns int) float64 { return (Width+Gap)/float64(columns) - Gap }

// Picture makes a block of a picture.
func (d *Document) Picture(picture *image.Gray, width float64) Block {
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture); err != nil {
		d.pdf.SetError(err)
	}
	d.pictures++
	name, options := strconv.Itoa(d.pictures), fpdf.ImageOptions{ImageType: "png"}
	info := d.pdf.RegisterImageOptionsReader(name, options, &file)
	if info == nil {
		return d.Lines(0, width) // Bytes gives the error
	}
	height := width * info.Height() / info.Width()
	return Block{width, height, func(x, y float64) {
		d.pdf.ImageOptions(name, x, y, width, height, false, options, 0, "")
		d.pdf.Rect(x, y, width, height, "D")
	}}
}

// Lines makes a block of ruled lines to write on.
func (d *Document) Lines(n int, width float64) Block {
	const spacing = 8.0
	return Block{width, float64(n) * spacing, func(x, y float64) {
		for range n {
			y += spacing
			d.pdf.Line(x, y, x+width, y)
		}
	}}
}

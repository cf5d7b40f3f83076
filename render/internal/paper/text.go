package paper

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"referee/render/internal/fonts"
)

// Sizes of text, in points.
const (
	Small   = 9.0
	Body    = 11.0
	Heading = 13.0
	Title   = 22.0
)

// A piece is some text in one font, within which no line may break.
type piece struct {
	font   *fonts.Font
	text   string
	width  float64
	breaks bool // a line may end after it
}

// Text makes a block of a message, wrapped to a width. It shows bold and notation
// as Markdown has them, and drops other emphasis and whatever has no glyph.
func (d *Document) Text(markdown string, size, width float64) Block {
	const millimetresPerPoint, leading = 25.4 / 72, 1.35
	var lines [][]piece
	for paragraph := range strings.SplitSeq(markdown, "\n") {
		lines = append(lines, wrap(d.pieces(paragraph, size), width)...)
	}
	lineHeight := size * millimetresPerPoint * leading
	return Block{width, float64(len(lines)) * lineHeight, func(left, y float64) {
		y += size * millimetresPerPoint
		for _, line := range lines {
			x := left
			for _, p := range line {
				d.use(p.font, size)
				d.pdf.Text(x, y, p.text)
				x += p.width
			}
			y += lineHeight
		}
	}}
}

// use selects a font. Only those that are used go into the file.
func (d *Document) use(font *fonts.Font, size float64) {
	if !d.embedded[font] {
		d.embedded[font] = true
		d.pdf.AddUTF8FontFromBytes(font.Name, "", append([]byte(nil), font.TTF...)) // fpdf may write on what it is given
	}
	d.pdf.SetFont(font.Name, "", size)
}

func (d *Document) pieces(paragraph string, size float64) (pieces []piece) {
	for _, s := range spans(paragraph) {
		for font, run := range s.style.Runs(s.text) {
			d.use(font, size)
			for _, word := range unbreakable(run) {
				if len(pieces) > 0 {
					pieces[len(pieces)-1].breaks = mayBreak(pieces[len(pieces)-1].text, word)
				}
				pieces = append(pieces, piece{font: font, text: word, width: d.pdf.GetStringWidth(word)})
			}
		}
	}
	return pieces
}

// A span is some text in one style.
type span struct {
	style fonts.Style
	text  string
}

// spans reads the emphasis in a line of Markdown.
func spans(line string) (all []span) {
	if item, ok := strings.CutPrefix(line, "- "); ok {
		line = "• " + item
	}
	line = strings.TrimPrefix(line, "-# ")
	bold, notation := false, false
	for line != "" {
		r, size := utf8.DecodeRuneInString(line)
		text := line[:size]
		switch {
		case r == '`':
			notation, text = !notation, ""
		case notation:
		case strings.HasPrefix(line, "**"):
			bold, text, size = !bold, "", 2
		case r == '*':
			text = ""
		case r == '\\' && len(line) > 1:
			_, escaped := utf8.DecodeRuneInString(line[1:])
			text, size = line[1:1+escaped], 1+escaped
		}
		line = line[size:]
		style := fonts.Regular
		if notation {
			style = fonts.Mono
		} else if bold {
			style = fonts.Bold
		}
		if last := len(all) - 1; last >= 0 && all[last].style[0] == style[0] {
			all[last].text += text
		} else {
			all = append(all, span{style, text})
		}
	}
	return all
}

// unbreakable splits text wherever a line may break.
func unbreakable(text string) (words []string) {
	start := 0
	for i := range text {
		if i > 0 && mayBreak(text[:i], text[i:]) {
			words, start = append(words, text[start:i]), i
		}
	}
	return append(words, text[start:])
}

// mayBreak allows a break after a space, unless a dash would then start the line,
// and beside a Chinese character, unless that would part it from its punctuation.
func mayBreak(before, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	opens := func(r rune) bool { return unicode.In(r, unicode.Ps, unicode.Pi) }
	switch {
	case last == ' ':
		return next != '—'
	case next == ' ' || opens(last) || unicode.IsPunct(next) && !opens(next):
		return false
	}
	const firstWide = '\u3000'
	return last >= firstWide || next >= firstWide
}

// wrap fills lines. An empty paragraph is one empty line.
func wrap(pieces []piece, width float64) [][]piece {
	lines, used := [][]piece{nil}, 0.0
	for len(pieces) > 0 {
		n, needed := 0, 0.0
		for ; n < len(pieces) && (n == 0 || !pieces[n-1].breaks); n++ {
			needed += pieces[n].width
		}
		if used > 0 && used+needed > width {
			lines, used = append(lines, nil), 0
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], pieces[:n]...)
		pieces, used = pieces[n:], used+needed
	}
	return lines
}

package paper

import (
	"image"
	"image/color"
	"image/draw"
)

// BlackAndWhite redraws a picture for a school's printer. Ink stays black, colours
// become pale greys or white, and wherever one ends it gets an outline, so that
// nothing depends on telling two greys apart. The last rows, so many of them,
// have light writing on a dark ground and are turned round.
func BlackAndWhite(picture image.Image, darkRows int) *image.Gray {
	bounds := picture.Bounds()
	light := brightness(picture)
	for i := len(light.Pix) - darkRows*light.Stride; i < len(light.Pix); i++ {
		light.Pix[i] = ^light.Pix[i]
	}
	printed := image.NewGray(bounds)
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			here := int(light.Pix[y*light.Stride+x])
			printed.Pix[y*printed.Stride+x] = uint8(max(0, min(paler(here), outline(brightestNear(light, x, y)-here))))
		}
	}
	return printed
}

func brightness(picture image.Image) *image.Gray {
	light := image.NewGray(picture.Bounds())
	paletted, ok := picture.(*image.Paletted)
	if !ok || len(paletted.Pix) != len(light.Pix) {
		draw.Draw(light, light.Rect, picture, light.Rect.Min, draw.Src)
		return light
	}
	var greys [256]uint8 // looking these up is many times quicker
	for i, colour := range paletted.Palette {
		greys[i] = color.GrayModel.Convert(colour).(color.Gray).Y
	}
	for i, index := range paletted.Pix {
		light.Pix[i] = greys[index]
	}
	return light
}

// paler maps a brightness, from 0 to 255, to that which is printed.
func paler(light int) int {
	const ink, colour, palest, ground = 52, 85, 185, 205
	switch {
	case light <= ink:
		return 0
	case light < colour:
		return (light - ink) * palest / (colour - ink)
	}
	return min(255, palest+(light-colour)*(255-palest)/(ground-colour))
}

// outline is how bright a pixel may be that is so much darker than a neighbour.
func outline(contrast int) int {
	const unseen = 14
	return 255 - 2*max(0, contrast-unseen)
}

func brightestNear(light *image.Gray, x, y int) (brightest int) {
	const reach = 2
	width, height := light.Rect.Dx(), light.Rect.Dy()
	for _, at := range [...][2]int{{x - reach, y}, {x + reach, y}, {x, y - reach}, {x, y + reach}} {
		if at[0] >= 0 && at[0] < width && at[1] >= 0 && at[1] < height {
			brightest = max(brightest, int(light.Pix[at[1]*light.Stride+at[0]]))
		}
	}
	return brightest
}
